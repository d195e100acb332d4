// The stage stands between a page and a game's board, and does what every board needs: it keeps the
// frame, the theme and the size, hears the keys, and asks for a drawing only while something moves.

/** @import { Board, Frame, Host, Mount, OpenBoard, Setup, Step, Update } from "./contract.js" */
/** @import { Sound } from "./speaker.js" */
import { setVariables } from "./elements.js";
import { patched } from "./patch.js";
import { play } from "./speaker.js";

/** Above this speed a replay's sounds would only be noise. */
const FASTEST_HEARD = 2;

/**
 * Puts a game's board into an element. It appears with the first `show`.
 * @param {HTMLElement} element
 * @param {Mount} mount
 * @param {Setup} setup
 * @param {Host} [host]
 * @returns {OpenBoard}
 */
export function openBoard(element, mount, setup, host = {}) {
  return new BoardHolder(element, mount, setup, host);
}

/**
 * An element's shadow root, which keeps these styles and the page's apart.
 * @param {HTMLElement} element
 * @param {string} css
 */
export function adoptStyles(element, css) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];
  return shadow;
}

/** The time in seconds, on the clock that `Board.draw` is given. */
export function now() {
  return performance.now() / 1000;
}

/**
 * What a board is given.
 * @template [State=any], [Previews=any], [Look=any]
 */
export class Stage {
  /** The seats that are steered from here. @type {number[]} */
  seats = [];
  /** How many times faster than life a replay shows its steps. */
  speed = 1;
  isDark = false;
  isMuted = false;

  /**
   * @param {HTMLElement} root The board's own element, which has the theme's colours as CSS
   *   variables, such as `--panel`, the class `dark` when it is, and `seated` for a player.
   * @param {Setup<Look>} setup
   * @param {Host} host
   * @param {Frame<State, Previews>} frame
   * @param {AbortSignal} signal Ends with the board: give it to listeners outside `root`.
   * @param {() => void} wake Asks for `draw` to be called.
   */
  constructor(root, setup, host, frame, signal, wake) {
    this.root = root;
    this.setup = setup;
    this.look = setup.look;
    this.host = host;
    this.frame = frame;
    this.signal = signal;
    this.wake = wake;
    this.players = setup.seats;
  }

  /** The colours of ui/theme.py. */
  get theme() {
    return this.look.themes[this.isDark ? "dark" : "light"];
  }

  /** The first seat that is steered from here and is to move. */
  get mover() {
    return this.frame.toMove.find((seat) => this.seats.includes(seat));
  }

  /** @param {Sound} sound */
  play(sound, delay = 0) {
    if (!this.isMuted && this.speed <= FASTEST_HEARD) play(sound, delay / this.speed);
  }
}

/** @implements {OpenBoard} */
class BoardHolder {
  /** @type {{stage: Stage, board: Board} | undefined} */
  #open;
  /** What the page has set, which may be before there is a stage. @type {Partial<Stage>} */
  #settings = {};
  #request = 0;
  #life = new AbortController();
  #system = matchMedia("(prefers-color-scheme: dark)");
  #root = document.createElement("div");
  #sizes = new ResizeObserver(() => this.#draw());
  #start;

  /**
   * @param {HTMLElement} element
   * @param {Mount} mount
   * @param {Setup} setup
   * @param {Host} host
   */
  constructor(element, mount, setup, host) {
    adoptStyles(element, setup.look.css).replaceChildren(this.#root);
    this.#root.className = "stage";
    this.#root.addEventListener("touchstart", claimTouch, { passive: false });
    if (!host.keys) element.tabIndex = 0;

    const { signal } = this.#life;
    const keys = host.keys ?? element;
    keys.addEventListener("keydown", (event) => this.#key(event, "press"), { signal });
    keys.addEventListener("keyup", (event) => this.#key(event, "release"), { signal });
    const repaint = () => this.#open && this.#paint(this.#open.stage);
    this.#system.addEventListener("change", repaint, { signal });

    this.#start = (/** @type {Frame} */ frame) => {
      const stage = new Stage(this.#root, setup, host, frame, signal, () => this.#wake());
      Object.assign(stage, this.#settings);
      this.#paint(stage);
      this.#sizes.observe(this.#root);
      return { stage, board: mount(stage) };
    };
  }

  /**
   * @param {Frame} frame
   * @param {Step} [step]
   */
  show(frame, step, speed = 1) {
    const before = this.frame();
    this.#open ??= this.#start(frame);
    const { stage, board } = this.#open;
    Object.assign(stage, { frame, speed });
    if (step && before) board.animate(step, before);
    else board.jump();
    this.#root.dataset.number = String(frame.number);
    this.#wake();
  }

  /** @param {Update} update */
  update({ patch, step }) {
    this.show(patched(this.frame(), patch), step);
  }

  /** @param {number} number */
  refused(number) {
    const board = this.#open?.board;
    if (board?.refused) board.refused(number);
    else board?.jump();
    this.#wake();
  }

  /** @param {number[]} seats */
  setSeats(seats) {
    this.#set({ seats });
  }

  /** @param {string[]} players */
  setPlayers(players) {
    this.#set({ players });
  }

  /** @param {boolean} isMuted */
  setMuted(isMuted) {
    this.#set({ isMuted });
  }

  frame() {
    return this.#open?.stage.frame;
  }

  destroy() {
    this.#life.abort();
    this.#sizes.disconnect();
    this.#root.remove();
    this.#open = undefined;
  }

  /** @param {Partial<Stage>} settings */
  #set(settings) {
    Object.assign(this.#settings, settings);
    if (this.#open) Object.assign(this.#open.stage, settings);
    this.#wake();
  }

  /** @param {Stage} stage */
  #paint(stage) {
    stage.isDark = this.#system.matches;
    this.#root.classList.toggle("dark", stage.isDark);
    setVariables(this.#root, stage.theme);
    this.#wake();
  }

  #wake() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#open) return;
    this.#root.classList.toggle("seated", this.#open.stage.seats.length > 0);
    if (this.#open.board.draw(now())) this.#wake();
  }

  /**
   * @param {Event} event
   * @param {"press" | "release"} kind
   */
  #key(event, kind) {
    if (!(event instanceof KeyboardEvent) || (kind === "press" && isTaken(event))) return;
    if (this.#open?.board[kind]?.(event)) event.preventDefault();
    this.#wake();
  }
}

/**
 * Keeps a touch from the browser wherever a board's CSS says `touch-action: none`. That alone stops
 * the scrolling, but Chromium still takes a quick swipe for a fling, and then swallows the next tap
 * anywhere on the page to end it. A touch that is claimed gives pointer events, and no `click`.
 * @param {TouchEvent} event
 */
function claimTouch(event) {
  const elements = event.composedPath().filter((each) => each instanceof Element);
  const isOurs = elements.some((each) => getComputedStyle(each).touchAction === "none");
  if (isOurs && event.cancelable) event.preventDefault();
}

/**
 * Whether a key belongs to the browser, a text box, a dialog or the button that has the focus.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  const activates = event.key === "Enter" || event.key === " ";
  const owners = `input:not([type=range]), textarea, select${activates ? ", button, a, summary" : ""}`;
  // A dialog has the keys, unless it is the page's own and has the listener inside it.
  const dialog = target.closest("dialog");
  const isInside = event.currentTarget instanceof Node && dialog?.contains(event.currentTarget);
  return target.closest(owners) !== null || (dialog !== null && !isInside);
}
