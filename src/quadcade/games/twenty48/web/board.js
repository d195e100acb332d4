// 2048. A tilt slides at once, from the frame's preview; only the new tile waits for the server.

/** @import { Board, Frame, Step } from "../../../browser/contract.js" */
/** @import { Sound } from "../../../browser/speaker.js" */
/** @import { Stage } from "../../../browser/stage.js" */
/** @import { Way } from "../../../browser/ways.js" */
import { make, setVariables, write } from "../../../browser/elements.js";
import { Best, Figure } from "../../../browser/figures.js";
import { hearSwipes, keyName, NO_MOUSE } from "../../../browser/ways.js";
import { Tray } from "./tray.js";

/**
 * The JSON of `__init__.py`.
 * @typedef {[start: number, end: number][]} Slides
 * @typedef {{ranks: number[], score: number, target: [word: string, rank: number]}} State
 * @typedef {Stage<State, Record<Way, Slides>, Look>} Twenty48Stage
 * @typedef {object} Look
 * @property {string} caption The name of the rules.
 * @property {Record<string, Way>} keys
 * @property {[label: string, fill: string, lip: string, ink: string][]} tiles By rank.
 * @property {Record<string, [frame: string, hollow: string]>} trays By theme.
 * @property {{veil: string, ink: string}} cheer
 * @property {number} gap
 * @property {number} rounding
 * @property {number} swell
 * @property {Record<string, number>} seconds
 * @property {Record<string, Sound>} sounds
 * @property {Sound[]} chimes For merging into a 4, an 8, and so on.
 */

/** How many tilts may wait for the new tile of the one before. */
const QUEUED_TILTS = 4;

/** @param {Twenty48Stage} stage */
export function mount(stage) {
  return new Twenty48Board(stage);
}

/** @implements {Board} */
class Twenty48Board {
  /** The tilt that has been shown and sent, but not answered. @type {Way | undefined} */
  #sent;
  /** @type {Way[]} */
  #queue = [];
  #hasAdvised = false;
  #score = new Figure();
  #moves = new Figure();
  #target = new Figure();
  #caption = make("span");
  #gain = make("b", { class: "gain" });
  #cheer = make("div", { class: "cheer", "aria-hidden": "true" });
  #stage;
  #tray;
  #best;

  /** @param {Twenty48Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#tray = new Tray(stage);
    this.#best = new Best(stage);
    this.#score.element.append(this.#gain);
    setVariables(this.#cheer, stage.look.cheer);
    const figures = [this.#score, this.#best, this.#moves, this.#target];
    const panel = make(
      "div",
      { class: "panel" },
      make("div", { class: "title" }, make("strong", {}, "2048"), this.#caption),
      ...figures.map((figure) => figure.element),
    );
    const table = make("div", { class: "table" }, this.#tray.element, this.#cheer);
    stage.root.append(make("div", { class: "twenty48" }, table, panel));
    hearSwipes(stage.root, { swiped: (way) => this.#tilt(way) });
  }

  jump() {
    this.#sent = undefined;
    this.#queue = [];
    this.#tray.settle(this.#stage.frame.state.ranks);
  }

  /**
   * @param {Step<{slides: Slides}>} step
   * @param {Frame<State>} before
   */
  animate(step, before) {
    const { state } = this.#stage.frame;
    if (this.#sent !== step.moves[0]) {
      this.#tray.settle(before.state.ranks); // another tab may have moved first
      this.#slide(step.events.slides);
    }
    this.#sent = undefined;
    this.#tray.settle(state.ranks, true);
    this.#announce(before.state);
    for (const way of this.#queue.splice(0)) this.#tilt(way);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const way = this.#stage.look.keys[keyName(event)];
    if (!way || this.#stage.mover === undefined) return false;
    // A held key must not pile up tilts, which would go on after it is let go.
    if (!(event.repeat && this.#sent)) this.#tilt(way);
    return true;
  }

  draw() {
    const { frame, look, isDark, players, seats, setup } = this.#stage;
    const [word, rank] = frame.state.target;
    this.#score.show("Score", figure(frame.state.score));
    this.#best.follow(frame.state.score);
    this.#moves.show("Moves", figure(frame.number));
    this.#target.show(word, look.tiles[rank][0]);
    const who = seats.length ? look.caption : players[0];
    write(this.#caption, `${who} · ${setup.options.size} × ${setup.options.size}`);
    const [tray, hollow] = look.trays[isDark ? "dark" : "light"];
    setVariables(this.#tray.element, { tray, hollow });
    this.#advise();
    return false;
  }

  /** Before the first move, says once how to play. */
  #advise() {
    const { frame, host, mover } = this.#stage;
    if (this.#hasAdvised || frame.number > 0 || mover === undefined) return;
    this.#hasAdvised = true;
    host.say?.(`${NO_MOUSE.matches ? "Swipe" : "Use the arrow keys"} to slide the tiles`);
  }

  /** @param {Way} way */
  #tilt(way) {
    const { frame, host, mover } = this.#stage;
    const slides = frame.previews?.[way];
    if (mover === undefined) return;
    if (this.#sent) {
      if (this.#queue.length < QUEUED_TILTS) this.#queue.push(way);
    } else if (slides) {
      this.#sent = way;
      this.#slide(slides);
      host.send?.(mover, way, frame.number);
    } else {
      this.#tray.shake(way);
    }
  }

  /** @param {Slides} slides */
  #slide(slides) {
    const { chimes, seconds, sounds } = this.#stage.look;
    const merged = this.#tray.slide(slides);
    this.#stage.play(sounds.slide);
    if (merged.length === 0) return;
    this.#stage.play(chimes[Math.min(Math.max(...merged) - 2, chimes.length - 1)], seconds.slide);
  }

  /**
   * Shows what the last move has gained, won or lost.
   * @param {State} before
   */
  #announce(before) {
    const { frame, look, seats, setup } = this.#stage;
    if (frame.state.score > before.score) {
      write(this.#gain, `+${figure(frame.state.score - before.score)}`);
      const rise = { opacity: [1, 0.8, 0], translate: ["0 0", "0 -0.9em"] };
      this.#gain.animate(rise, 1000 * look.seconds.gain);
    }
    const hasWon = (/** @type {State} */ state) =>
      2 ** Math.max(...state.ranks) >= setup.options.goal;
    const wins = hasWon(frame.state) && !hasWon(before);
    if (wins || frame.toMove.length === 0) {
      this.#stage.play(wins ? look.sounds.win : look.sounds.stuck, 2 * look.seconds.slide);
    }
    if (wins && frame.toMove.length > 0) {
      const cheer = make("strong", {}, seats.length ? "You win!" : "Won!");
      this.#cheer.replaceChildren(cheer, "The game goes on");
      const veil = { opacity: [0, 0, 1, 1, 0], offset: [0, 0.1, 0.2, 0.8, 1] };
      this.#cheer.animate(veil, 1000 * look.seconds.cheer);
    }
  }
}

/**
 * A score, kept short even if a set position has made it enormous.
 * @param {number} points
 */
function figure(points) {
  return points < 1e10 ? points.toLocaleString("en") : points.toExponential(2);
}
