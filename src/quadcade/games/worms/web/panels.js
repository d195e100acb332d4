// What lies over a battle: the teams, the wind, whose turn it is, the weapons, the pad and advice.

/** @import { Aim } from "./aim.js" */
/** @import { Gallery } from "./brush.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Moment } from "./moment.js" */
/** @import { BattleStage, State } from "./types.js" */
import { make, setVariables, shape, write } from "../../../browser/elements.js";
import { NO_MOUSE } from "../../../browser/ways.js";
import { actionButton } from "./pad.js";

const PAD = {
  left: "◀\uFE0E",
  right: "▶\uFE0E",
  up: "▲",
  down: "▼",
  hop: "Hop",
  jump: "Jump",
  end: "End",
  fire: "Fire",
};

export class Panels {
  top = make("div", { class: "top" });
  bottom = make("div", { class: "bottom" });
  #wind = make("strong");
  #round = make("span");
  #name = make("strong");
  #points = make("span");
  #gauge = make("div", { class: "gauge" });
  #weapon = make("strong");
  #details = make("span");
  #advice = make("div", { class: "advice", role: "status" });
  #dial = make("span");
  #orders = make("div", { class: "orders" });
  #stage;
  #controls;
  #teams;
  #notches;
  #slots;

  /**
   * @param {BattleStage} stage
   * @param {Controls} controls
   * @param {Gallery} gallery
   * @param {{press: (action: string) => void, release: (action: string) => void}} hands
   */
  constructor(stage, controls, gallery, hands) {
    const { look, setup } = stage;
    this.#stage = stage;
    this.#controls = controls;
    this.#teams = setup.seats.map((name, seat) => teamRow(name, seat, look.teams[seat]));
    this.#notches = Array.from({ length: 2 * look.measures.mostWind }, () => make("i"));
    this.#slots = Object.entries(look.weapons).map(([name, { icon }]) => {
      const [image, stock] = [
        make("img", { src: gallery.url(icon, look.colors.alarm), alt: "", draggable: "false" }),
        make("b"),
      ];
      const button = actionButton(look, name, hands, image, stock);
      button.title = `${look.weapons[name].label}: ${look.weapons[name].summary}`;
      return { name, stock, button };
    });
    const weather = plate("weather", this.#wind, this.#round, make("div", {}, ...this.#notches));
    const map = actionButton(look, "overview", hands, "Map");
    this.top.append(plate("teams", ...this.#teams.map((row) => row.element)), map, weather);
    const dial = actionButton(look, "fuse", hands, this.#dial);
    const pad = Object.entries(PAD).map(([action, word]) =>
      actionButton(look, action, hands, word),
    );
    this.#orders.append(
      plate("weapons", ...this.#slots.map((slot) => slot.button), dial),
      plate("pad", ...pad),
    );
    const worm = plate("worm", this.#name, this.#points, this.#gauge);
    this.bottom.append(this.#advice, worm, plate("aim", this.#weapon, this.#details), this.#orders);
  }

  /**
   * @param {Moment} moment
   * @param {State} latest The state once all is shown, by which action points are paid already.
   * @param {Aim | undefined} aim
   * @param {boolean} isReady
   */
  show({ state, active }, latest, aim, isReady) {
    const { frame, look, seats } = this.#stage;
    this.#showTeams(state);
    this.#showWeather(state);
    this.bottom.hidden = !active;
    if (!active) return;
    const points = (latest.active === active.id ? latest.worms[active.id] : active).action_points;
    setVariables(this.bottom, { team: look.teams[active.team].color });
    setVariables(this.#gauge, { share: points / active.max_action_points });
    write(this.#name, active.name);
    write(this.#points, `${points} action points`);
    write(this.#weapon, aim?.arm.label ?? "");
    write(this.#details, aim?.details ?? "");
    write(this.#advice, isReady ? this.#advise() : "");
    this.#orders.hidden = seats.length === 0 || frame.toMove.length === 0;
    this.#orders.classList.toggle("idle", !seats.includes(active.team));
    if (!this.#orders.hidden)
      this.#showWeapons(latest, seats.includes(active.team) ? active.team : seats[0]);
  }

  /** @param {State} state */
  #showTeams({ worms, active }) {
    const { players, setup } = this.#stage;
    const healths = this.#teams.map((_, team) => {
      return Object.values(worms).reduce(
        (sum, worm) => sum + (worm.team === team ? worm.health : 0),
        0,
      );
    });
    const full = Math.max(setup.options.worms * setup.options.health, ...healths);
    this.#teams.forEach(({ element, player, health }, team) => {
      write(player, players[team] === setup.seats[team] ? "" : players[team]);
      write(health, `${healths[team]}`);
      setVariables(element, { share: healths[team] / full });
      element.classList.toggle("out", healths[team] === 0);
      element.classList.toggle("active", worms[active]?.team === team);
    });
  }

  /** @param {State} state */
  #showWeather({ wind, round }) {
    const lastDryRound = this.#stage.setup.options.sudden_death;
    const warning = round > lastDryRound - 5 ? `, flood after ${lastDryRound}` : "";
    write(this.#wind, wind ? `Wind ${Math.abs(wind)}` : "Calm");
    write(this.#round, round > lastDryRound ? "Sudden death!" : `Round ${round}${warning}`);
    this.#round.classList.toggle("alarm", round >= lastDryRound);
    this.#notches.forEach((notch, index) => {
      const place = index + 0.5 - this.#notches.length / 2;
      notch.classList.toggle("blows", place * wind > 0 && Math.abs(place) < Math.abs(wind));
    });
  }

  /**
   * @param {State} state
   * @param {number} team
   */
  #showWeapons({ ammunition, hasAttacked }, team) {
    const { aim } = this.#controls;
    const isIdle = this.#stage.mover === undefined;
    for (const { name, stock, button } of this.#slots) {
      const [left, { isAttack }] = [ammunition[team][name], this.#stage.look.weapons[name]];
      const isUsable = isIdle
        ? left !== 0
        : !this.#controls.lacks(name) && !(hasAttacked && isAttack);
      write(stock, left === undefined ? "" : `×${left}`);
      button.classList.toggle("unusable", !isUsable);
      const isChosen = `${isUsable && name === aim.weapon}`;
      if (button.ariaPressed !== isChosen) button.ariaPressed = isChosen;
    }
    write(this.#dial, aim.weapon === "girder" ? "Tilt" : `${aim.fuse} s`);
  }

  /** One line for the person who is to move. Their first turn teaches the controls. */
  #advise() {
    const { aim, stance, tried, isSpent, retreat } = this.#controls;
    const byTouch = NO_MOUSE.matches;
    if (stance === "crouching") {
      const isWet = (this.#controls.flight.at(-1)?.[1] ?? 0) < this.#stage.frame.state.water;
      return isWet ? "This jump ends in the water!" : "Let go to jump, with all action points.";
    }
    if (stance === "charging") return tried.has("fire") ? "" : "Let go to fire!";
    if (stance === "dragging")
      return "Drag farther for more power, and let go to fire. Back at the worm, it cancels.";
    if (isSpent && retreat !== undefined)
      return `Retreat now, or the turn ends in ${Math.ceil(retreat)}.`;
    if (isSpent) return `Take cover, then press ${byTouch ? "End" : "E"} to end the turn.`;
    if (aim.hasTarget)
      return `${aim.arm.summary} ${byTouch ? "Tap a place, then Fire." : "Click, or use the arrows and Space."}`;
    if (aim.weapon !== "rocket") return aim.arm.summary;
    if (tried.has("fire")) return "";
    if (tried.size === 0) return "Your turn! Walk with the arrows.";
    if (!tried.has("aim")) return "Aim with the up and down arrows, or drag from your worm.";
    return `Hold ${byTouch ? "Fire" : "Space"} to build up power, and let go. Mind the wind!`;
  }
}

/**
 * @param {string} name
 * @param {...Node} children
 */
function plate(name, ...children) {
  return make("div", { class: `plate ${name}` }, ...children);
}

/**
 * @param {string} name
 * @param {number} seat
 * @param {{color: string, emblem: string}} team
 */
function teamRow(name, seat, { color, emblem }) {
  const [player, health] = [make("span"), make("b")];
  const element = make(
    "div",
    { class: "team" },
    shape("svg", { viewBox: "0 0 10 10" }, shape("path", { d: emblem })),
    make("strong", {}, name),
    player,
    health,
    make("div", { class: "gauge" }),
    make("slot", { name: `clock-${seat}` }),
  );
  setVariables(element, { team: color });
  return { element, player, health };
}
