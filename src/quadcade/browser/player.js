// The replay player: a board, with buttons, a slider and keys to move through its match.

/** @import { Frame, Mount, Setup, Update } from "./contract.js" */
import { iconButton, make, setIcon, setVariables, showMuted, write } from "./elements.js";
import { patched } from "./patch.js";
import { adoptStyles, isTaken, now, openBoard } from "./stage.js";

/**
 * `replay_of` in replays.py.
 * @typedef {object} Replay
 * @property {string[]} players
 * @property {Frame} frame The first.
 * @property {Update[]} updates One for each move.
 * @property {string[]} [places] What each position is called, in a game that numbers its own way.
 * @property {Record<string, string>} [notes] A page may add these, by the number of moves played.
 * @property {string} result
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32];
const SHORTEST_MOVE = 0.02;
/** Seeking starts from a kept frame, of which there is one for so many moves. */
const STRIDE = 64;

export class Player {
  /** How many of the replay's updates have been shown. */
  #index = 0;
  #speed = 1;
  #timer = 0;
  #isMuted = true;
  #toggle = iconButton("play", "Play (Space)", () => this.toggle());
  #sound = iconButton("muted", "", () => this.#mute(!this.#isMuted));
  #slider = make("input", { type: "range", "aria-label": "Move" });
  #speeds = make("select", { "aria-label": "Speed" });
  #count = make("output");
  #result = make("strong");
  #note = make("pre", { class: "note", tabindex: "0", "aria-label": "Notes" });
  #replay;
  #rest;
  #kept;
  #board;

  /**
   * Puts a replay into an element, which has a fitting size unless the page gives it one.
   * @param {HTMLElement} element
   * @param {Mount} mount
   * @param {Setup} setup
   * @param {Replay} replay
   * @param {EventTarget} [keys] Where keys are heard: by default, the element.
   */
  constructor(element, mount, setup, replay, keys = element) {
    this.#replay = replay;
    this.#rest = setup.rest;
    this.#kept = [replay.frame];
    const screen = make("div", { class: "screen" });
    const root = make("div", { class: "player" }, screen, this.#note, this.#bar());
    this.#note.hidden = Object.keys(replay.notes ?? {}).length === 0;
    for (const [name, light] of Object.entries(setup.look.themes.light)) {
      setVariables(root, { [name]: `light-dark(${light}, ${setup.look.themes.dark[name]})` });
    }
    adoptStyles(element, setup.look.css).replaceChildren(root);
    element.classList.add("quadcade-replay");
    if (keys === element) element.tabIndex = 0;

    // The player hears a key first, and leaves the board the rest.
    keys.addEventListener("keydown", (event) => this.#press(event));
    this.#board = openBoard(screen, mount, setup, { keys, seek: (number) => this.seek(number) });
    this.#board.setPlayers(replay.players);
    this.#mute(this.#isMuted);
    this.#board.show(replay.frame);
    this.#report();
  }

  /** How many of the match's moves have led to what is shown. */
  get number() {
    return this.#replay.frame.number + this.#index;
  }

  /**
   * Stops at the position after so many moves, or at the nearer end.
   * @param {number} number
   */
  seek(number) {
    this.pause();
    this.#go(number - this.#replay.frame.number);
  }

  toggle() {
    if (this.#timer) return this.pause();
    if (this.#index === this.#replay.updates.length) this.#go(0);
    setIcon(this.#toggle, "pause", "Pause (Space)");
    this.#playOn(now());
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    setIcon(this.#toggle, "play", "Play (Space)");
  }

  #bar() {
    const { frame, updates } = this.#replay;
    Object.assign(this.#slider, { min: frame.number, max: frame.number + updates.length });
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    this.#speeds.append(...SPEEDS.map((speed) => new Option(`×${speed}`, `${speed}`)));
    this.#speeds.value = "1";
    this.#speeds.addEventListener("change", () => this.#changeSpeed(0));
    const buttons = [
      iconButton("first", "Go to the start (Home)", () => this.seek(0)),
      iconButton("back", "One move back (←)", () => this.seek(this.number - 1)),
      this.#toggle,
      iconButton("forward", "One move on (→)", () => this.seek(this.number + 1)),
      iconButton("last", "Go to the end (End)", () => this.seek(Infinity)),
    ];
    this.#toggle.className = "main";
    return make(
      "div",
      { class: "bar" },
      this.#slider,
      make("div", { class: "buttons" }, ...buttons),
      make("div", { class: "words" }, this.#count, this.#result),
      make("div", { class: "buttons" }, this.#speeds, this.#sound),
    );
  }

  /**
   * Plays the move that was due at this time, and skips those that are over already.
   * @param {number} due
   */
  #playOn(due) {
    const { updates } = this.#replay;
    if (this.#index === updates.length) return this.pause();
    let [index, next] = [this.#index, Math.max(due, now() - 0.25)];
    do {
      const seconds = (updates[index++].step?.seconds ?? 0) + this.#rest;
      next += Math.max(SHORTEST_MOVE, seconds) / this.#speed;
    } while (next < now() && index < updates.length);
    this.#go(index);
    this.#timer = setTimeout(() => this.#playOn(next), 1000 * (next - now()));
  }

  /** @param {number} wanted */
  #go(wanted) {
    const { updates } = this.#replay;
    const index = Math.max(0, Math.min(updates.length, wanted));
    if (index === this.#index + 1) {
      const { patch, step } = updates[this.#index];
      this.#board.show(patched(this.#board.frame(), patch), step, this.#speed);
    } else if (index !== this.#index) {
      this.#board.show(this.#frameAt(index));
    }
    this.#index = index;
    this.#report();
  }

  /** @param {number} index */
  #frameAt(index) {
    const nearest = Math.min(Math.floor(index / STRIDE), this.#kept.length - 1);
    let frame = this.#kept[nearest];
    for (let done = nearest * STRIDE; done < index; ) {
      frame = patched(frame, this.#replay.updates[done++].patch);
      if (done === this.#kept.length * STRIDE) this.#kept.push(frame);
    }
    return frame;
  }

  #report() {
    const { notes, places, result, updates } = this.#replay;
    const [number, last] = [this.number, Number(this.#slider.max)];
    this.#slider.valueAsNumber = number;
    const count = `Move ${number.toLocaleString("en")} of ${last.toLocaleString("en")}`;
    write(this.#count, places?.[this.#index] ?? count);
    write(this.#result, this.#index === updates.length ? result : "");
    write(this.#note, notes?.[number] ?? "");
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    const index = Math.max(0, Math.min(SPEEDS.length - 1, this.#speeds.selectedIndex + notches));
    this.#speeds.selectedIndex = index;
    this.#speed = SPEEDS[index];
  }

  /** @param {boolean} isMuted */
  #mute(isMuted) {
    this.#isMuted = isMuted;
    this.#board.setMuted(isMuted);
    showMuted(this.#sound, isMuted);
  }

  /** @param {Event} event */
  #press(event) {
    if (!(event instanceof KeyboardEvent) || isTaken(event)) return;
    const tenth = Math.ceil(this.#replay.updates.length / 10);
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.seek(this.number - 1),
      ArrowRight: () => this.seek(this.number + 1),
      ArrowUp: () => this.seek(this.number - tenth),
      ArrowDown: () => this.seek(this.number + tenth),
      PageUp: () => actions.ArrowUp(),
      PageDown: () => actions.ArrowDown(),
      Home: () => this.seek(0),
      End: () => this.seek(Infinity),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      "-": () => this.#changeSpeed(-1),
      m: () => this.#mute(!this.#isMuted),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    actions[event.key]();
    event.preventDefault();
    event.stopPropagation(); // or a notebook would move to another cell
  }
}
