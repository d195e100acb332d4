// What every page needs: where the server is, what this browser remembers, notices and questions.

/** @import { Mount } from "../../browser/contract.js" */
import { make, write } from "../../browser/elements.js";

/** @typedef {{mount: Mount, look: any}} Kit What draws one rule set. */

/** The assets' root. This module is in its folder quadcade/web/static. */
const FILES = new URL("../../../", import.meta.url);
/** The server's root, with any prefix that a proxy gives it. */
export const ROOT = new URL("../../", FILES);

const NOTICE_MS = 3500;
let noticeTimer = 0;

/**
 * The element that a selector finds, which the page's template must have.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [_kind] Only for the type.
 */
export function find(selector, _kind) {
  return /** @type {Kind} */ (document.querySelector(selector));
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`quadcade ${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`quadcade ${name}`, JSON.stringify(value));
  } catch {
    say("This browser keeps no site data, so a reload would lose your seat.");
  }
}

/** What holds this browser's seats. All its tabs share it. */
export const SECRET = recall("secret", "") || newSecret();

function newSecret() {
  const secret = [...crypto.getRandomValues(new BigUint64Array(3))].join("-");
  remember("secret", secret);
  return secret;
}

/** @param {string} words */
export function sentence(words) {
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.!?…]$/.test(words) ? "" : ".");
}

/** @param {string} words */
export function say(words) {
  const notice = find("#notice");
  // An open dialog covers all that is not in it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.textContent = sentence(words);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/**
 * Asks the server for JSON, and posts `body` if there is one. A refusal is thrown as an error.
 * @param {string | URL} path
 * @param {unknown} [body]
 */
export async function ask(path, body) {
  const posting = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(new URL(path, ROOT), posting).catch(() => {
    throw new Error("the server does not answer");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.reason ?? `the server answers ${response.status}`);
  return answer;
}

/**
 * @param {{module?: string, look?: string}} paths
 * @returns {Promise<Kit>}
 */
export async function loadKit({ module = "", look = "" }) {
  const loaded = await Promise.all([
    import(new URL(module, FILES).href),
    ask(new URL(look, FILES)),
  ]);
  return { mount: loaded[0].mount, look: loaded[1] };
}

/** @param {string} id */
export function replayLink(id) {
  return new URL(`replay/${id}`, ROOT).href;
}

/**
 * @param {string} words
 * @param {() => void} act
 */
export function button(words, act, look = "") {
  const element = make("button", { class: look }, words);
  element.addEventListener("click", (event) => {
    if (event.detail) element.blur(); // after a click, Space and Enter should be the board's again
    act();
  });
  return element;
}

/**
 * Asks a question whose answer is No unless Yes is chosen.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(question) {
  const dialog = find("#question", HTMLDialogElement);
  write(find("#question h2"), question);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * Replaces an element's children, unless they would be the same: that would take the focus away,
 * and close a list that is open.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function refill(parent, children) {
  const old = [...parent.children];
  for (const [index, child] of children.entries()) {
    if (!old[index]) parent.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  }
  for (const child of old.slice(children.length)) child.remove();
}
