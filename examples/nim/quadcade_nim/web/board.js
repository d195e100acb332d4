// Nim's board: the players, the sticks, and a button for each move. The keys 1, 2 and 3 press them.

/** @import { Board } from "../../quadcade/browser/contract.js" */
/** @import { Stage } from "../../quadcade/browser/stage.js" */
/** @typedef {{sticks: number, moves: number[]}} State The JSON of `__init__.py`. */

const PAGE = `<div class="nim">
  <div class="players"><p></p><p></p></div>
  <div class="heap" role="img"></div>
  <p class="words" role="status"></p>
  <div class="moves">
    <button value="1">Take 1</button><button value="2">Take 2</button><button value="3">Take 3</button>
  </div>
</div>`;

/**
 * @param {Stage<State>} stage
 * @returns {Board}
 */
export function mount(stage) {
  const { root } = stage;
  root.innerHTML = PAGE;
  const [heap, words] = root.querySelectorAll(".heap, .words");
  const buttons = [...root.querySelectorAll("button")];
  const count = Math.max(stage.setup.options.sticks, stage.frame.state.sticks);
  heap.innerHTML = "<i></i>".repeat(count);
  root.style.setProperty("--rows", `${Math.ceil(Math.sqrt(count / 4))}`);
  root.style.setProperty("--count", `${count}`);

  /** Whether a move has been sent, and the server has yet to answer. */
  let isSent = false;
  let lastMove = "";

  /** @param {HTMLButtonElement} button */
  function isOffered(button) {
    const isLegal = stage.frame.state.moves.includes(Number(button.value));
    return isLegal && stage.mover !== undefined && !isSent;
  }

  /** @param {HTMLButtonElement} button */
  function take(button) {
    if (stage.mover === undefined || !isOffered(button)) return;
    isSent = true;
    stage.host.send?.(stage.mover, button.value, stage.frame.number);
    stage.wake();
  }

  for (const button of buttons) button.addEventListener("click", () => take(button));

  return {
    jump() {
      isSent = false;
      lastMove = "";
    },

    animate(step) {
      const [[seat, taken]] = Object.entries(step.moves);
      isSent = false;
      lastMove = `${stage.players[Number(seat)]} took ${taken}.`;
    },

    press(event) {
      const button = buttons.find((each) => each.value === event.key);
      if (button && !event.repeat) take(button);
      return button !== undefined;
    },

    draw() {
      const { state, toMove } = stage.frame;
      root.querySelectorAll(".players p").forEach((card, seat) => {
        card.textContent = stage.players[seat]; // never as HTML: people choose their own names
        card.classList.toggle("to-move", toMove.includes(seat));
      });
      heap.querySelectorAll("i").forEach((stick, index) => {
        stick.classList.toggle("taken", index >= state.sticks);
      });
      heap.ariaLabel = `Sticks: ${state.sticks}`;
      words.textContent = `${lastMove} ${state.sticks} left.`;
      for (const button of buttons) button.disabled = !isOffered(button);
      return false; // CSS lifts the sticks away, so there is no next picture to draw
    },
  };
}
