// The four ways of the compass, and the keys and swipes that choose one.

/** @typedef {"north" | "east" | "south" | "west"} Way */

/** Clockwise, as in core/compass.py. @type {Way[]} */
export const WAYS = ["north", "east", "south", "west"];

/** Each way as a step across the screen, with y downwards. @type {Record<Way, [number, number]>} */
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** It matches on a phone or a tablet, where advice should speak of touch. */
export const NO_MOUSE = matchMedia("(hover: none)");

/** How far a finger or the mouse must be dragged, in pixels. */
const SWIPE = 18;

/**
 * The name of a key as ui/controls.py has it. A letter goes by its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  return event.code.replace(/^(Key|Arrow|Digit|Numpad)/, "").toLowerCase();
}

/**
 * Calls `swiped` as soon as a drag has gone far enough, and not only when it ends.
 * @param {HTMLElement} element
 * @param {object} gestures
 * @param {(way: Way) => void} gestures.swiped
 * @param {(event: PointerEvent) => void} [gestures.tapped]
 * @param {boolean} [gestures.chains] Whether a drag that turns a corner is a further swipe.
 */
export function hearSwipes(element, { swiped, tapped, chains = false }) {
  /** @type {{pointer: number, x: number, y: number, way?: Way} | undefined} */
  let grip;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    grip = { pointer: event.pointerId, x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId || (grip.way && !chains)) return;
    const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE) return;
    const sideways = across > 0 ? "east" : "west";
    const way = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "south" : "north";
    if (way !== grip.way) swiped(way);
    grip = { ...grip, x: event.clientX, y: event.clientY, way };
  });
  element.addEventListener("pointerup", (event) => {
    if (grip?.pointer === event.pointerId && !grip.way) tapped?.(event);
  });
  element.addEventListener("lostpointercapture", (event) => {
    if (grip?.pointer === event.pointerId) grip = undefined;
  });
}
