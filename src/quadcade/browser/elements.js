// Making elements and changing them. Text only ever goes in as text.

/**
 * A new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Sets an element's text, if it differs: a change makes the browser lay the page out again.
 * @param {Element} element
 * @param {string} words
 */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * An address for the source of an SVG picture.
 * @param {string} source
 */
export function svgUrl(source) {
  return `data:image/svg+xml,${encodeURIComponent(source)}`;
}

/** Lines on a square of 24. */
const ICONS = {
  first: "M7 6V18M17 6L11 12L17 18",
  back: "M15 6L9 12L15 18",
  forward: "M9 6L15 12L9 18",
  last: "M17 6V18M7 6L13 12L7 18",
  play: "M8 5.5V18.5L18.5 12Z",
  pause: "M8.5 6V18M15.5 6V18",
  flip: "M8 19V5M4 9L8 5L12 9M16 5V19M12 15L16 19L20 15",
  sound: "M4 10V14H7L12 18V6L7 10ZM16 9Q18 12 16 15M19 6.5Q23 12 19 17.5",
  muted: "M4 10V14H7L12 18V6L7 10ZM16 9.5L21 14.5M21 9.5L16 14.5",
};

/**
 * A new element of an SVG drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(icon, label, action) {
  const picture = shape("svg", { viewBox: "0 0 24 24", class: "icon" }, shape("path", {}));
  const button = make("button", { type: "button" }, picture);
  button.addEventListener("click", action);
  setIcon(button, icon, label);
  return button;
}

/**
 * @param {HTMLButtonElement} button
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 */
export function setIcon(button, icon, label) {
  button.querySelector("path")?.setAttribute("d", ICONS[icon]);
  button.title = button.ariaLabel = label;
}

/**
 * Makes the button of the sound show how it stands.
 * @param {HTMLButtonElement} button
 * @param {boolean} isMuted
 */
export function showMuted(button, isMuted) {
  setIcon(button, isMuted ? "muted" : "sound", `Turn the sound ${isMuted ? "on" : "off"} (M)`);
}

/**
 * Sets CSS variables on an element: `{ fill: "red" }` sets `--fill`.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name.replace("_", "-")}`, `${value}`);
  }
}
