// Snake: keys, swipes and taps become turns, and ticks become motion and sound.

/** @import { Board, Frame, Step } from "../../../browser/contract.js" */
/** @import { Actor } from "./cast.js" */
/** @import { Point, SnakeStage, State } from "./snakes.js" */
import { make, setVariables, write } from "../../../browser/elements.js";
import { now } from "../../../browser/stage.js";
import { hearSwipes, keyName, NO_MOUSE, WAYS } from "../../../browser/ways.js";
import { Beat } from "./beat.js";
import { Duellists, Figures } from "./cards.js";
import { Cast } from "./cast.js";
import { Lawn } from "./lawn.js";
import { Pilot } from "./pilot.js";

const KEY_NAMES = ["W A S D", "Arrow keys", "I J K L", "8 4 5 6"];

/** @param {SnakeStage} stage */
export function mount(stage) {
  return new SnakeBoard(stage);
}

/** @implements {Board} */
class SnakeBoard {
  /** @type {Pilot[]} */
  #pilots = [];
  /** Where each snake's head was last drawn. @type {Point[]} */
  #heads = [];
  #prompt = make("div", { class: "label prompt" });
  #stage;
  #beat;
  #cast;
  #lawn;
  #cards;
  #labels;

  /** @param {SnakeStage} stage */
  constructor(stage) {
    const { host, look, root, setup } = stage;
    this.#stage = stage;
    this.#beat = new Beat(host.lag && (() => host.lag?.() ?? 0));
    this.#cast = new Cast(stage);
    this.#lawn = new Lawn(stage);
    this.#cards = setup.seats.length > 1 ? new Duellists(stage) : new Figures(stage);
    this.#labels = setup.seats.map(() => make("div", { class: "label" }));
    this.#lawn.element.append(this.#prompt, ...this.#labels);
    const cards = make("div", { class: "cards" }, ...this.#cards.elements);
    const snake = make(
      "div",
      { class: `snake seats-${setup.seats.length}` },
      cards,
      this.#lawn.element,
    );
    setVariables(snake, {
      ...look.colors,
      columns: setup.options.width,
      rows: setup.options.height,
    });
    root.append(snake);
    hearSwipes(root, {
      swiped: (way) => this.#turn(stage.mover, WAYS.indexOf(way)),
      tapped: (event) => this.#turnTowards(this.#lawn.pointOf(event)),
      chains: true,
    });
  }

  jump() {
    this.#pilots = this.#stage.setup.seats.map((_, seat) => new Pilot(this.#stage, seat));
    this.#beat.stop(this.#stage.frame.number);
    this.#cast.jump();
  }

  /** The pilots notice for themselves when a turn is not played. */
  refused() {}

  /**
   * @param {Step} step
   * @param {Frame<State>} before
   */
  animate(step, before) {
    const { frame, speed } = this.#stage;
    this.#beat.strike(frame.number, frame.state.tick / speed, now());
    this.#cast.follow(step, before);
    for (const pilot of this.#pilots) pilot.follow();
    this.#sound(before.state);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { look, mover, seats } = this.#stage;
    const person = look.keys.findIndex((keys) => keys.includes(keyName(event)));
    if (person < 0 || mover === undefined) return false;
    const way = look.keyWays[look.keys[person].indexOf(keyName(event))];
    // Someone who plays alone may use any of the sets of keys.
    if (!event.repeat) this.#turn(seats[person % seats.length], way);
    return true;
  }

  /** @param {number} time */
  draw(time) {
    const { frame, look, seats, setup } = this.#stage;
    const [shown, foreseen] = [this.#beat.shown(time), this.#beat.foreseen(time)];
    const actors = setup.seats.flatMap((_, seat) => {
      const pilot = seats.includes(seat) ? this.#pilots[seat] : undefined;
      return this.#cast.actor(seat, pilot ? foreseen : shown, pilot) ?? [];
    });
    actors.sort((a, b) => Number(!a.face.dead) - Number(!b.face.dead));
    for (const { seat, spine } of actors) {
      const { x, y } = spine.at(spine.head);
      this.#heads[seat] = [x, y];
    }
    const appleMoment = setup.seats.length === 1 && seats.length ? foreseen : shown;
    if (setup.rules === "course") this.#lawn.drawBlocks();
    else this.#lawn.draw(actors, this.#cast.apples(appleMoment, actors));
    this.#cards.show();
    this.#label(actors);
    const ending = 1 + look.recoil / frame.state.tick;
    return this.#beat.isRunning && setup.rules !== "course" && shown < frame.number + ending;
  }

  /**
   * @param {number | undefined} seat
   * @param {number} way
   */
  #turn(seat, way) {
    const { frame, look } = this.#stage;
    if (seat === undefined || !frame.toMove.includes(seat)) return;
    if (this.#pilots[seat].turn(way, this.#beat.earliest(now())))
      this.#stage.play(look.turnSounds[way]);
  }

  /**
   * A tap to either side of the snake's line turns it that way.
   * @param {Point} point
   */
  #turnTowards([x, y]) {
    const { mover } = this.#stage;
    if (mover === undefined) return;
    const [headX, headY] = this.#heads[mover];
    const goesAcross = this.#pilots[mover].heading % 2 === 1;
    const aside = goesAcross ? y - headY : x - headX;
    const [lesser, greater] = goesAcross ? ["north", "south"] : ["west", "east"];
    const way = WAYS.findIndex((each) => each === (aside < 0 ? lesser : greater));
    if (Math.abs(aside) > 0.5) this.#turn(mover, way);
  }

  /**
   * Before the first move, says who is who, and how to steer.
   * @param {Actor[]} actors
   */
  #label(actors) {
    const { frame, players, seats, setup } = this.#stage;
    const waits = frame.number === 0 && this.#stage.mover !== undefined;
    this.#prompt.hidden = !waits || seats.length > 1;
    write(this.#prompt, NO_MOUSE.matches ? "Swipe to steer" : "Arrow keys or W A S D");
    this.#labels.forEach((label, seat) => {
      label.hidden = !waits || players.length === 1 || !actors.some((it) => it.seat === seat);
      if (label.hidden) return;
      const own = seats.length === 1 ? "You" : KEY_NAMES[seats.indexOf(seat)];
      write(label, seats.includes(seat) ? own : players[seat]);
      label.classList.toggle("ours", seats.includes(seat));
      const [x, y] = frame.state.snakes[seat].head;
      setVariables(label, { x: (x + 0.5) / setup.options.width, y: y / setup.options.height });
    });
  }

  /** @param {State} before */
  #sound(before) {
    const { frame, look } = this.#stage;
    const { snakes, tick, won } = frame.state;
    const pairs = Object.values(snakes).map((snake, seat) => [before.snakes[seat], snake]);
    const crashed = pairs.some(([was, is]) => is.death && !was.death);
    // A person's own snake is shown ahead, and has reached the apple already.
    const delay = this.#stage.seats.length ? 0 : 0.35 * tick;
    if (pairs.some(([was, is]) => is.length > was.length))
      this.#stage.play(look.sounds.crunch, delay);
    if (crashed) this.#stage.play(look.sounds.crash, delay);
    if (won) this.#stage.play(look.sounds.fanfare, tick + 0.2);
    else if (frame.toMove.length === 0 && !crashed) this.#stage.play(look.sounds.bell);
  }
}
