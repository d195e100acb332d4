// The set-up page. The server has made its fields; this reads them, and makes the room.

import { write } from "../../browser/elements.js";
import { ask, find, ROOT, recall, remember, SECRET, sentence } from "./page.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const form = find("form", HTMLFormElement);
const { game, rules } = form.dataset;
const [name, isPublic] = [find("#name", HTMLInputElement), find("#public", HTMLInputElement)];
const clock = /** @type {HTMLSelectElement | null} */ (document.querySelector("#clock"));
const [seats, problem] = [find("#seats"), find("#problem")];
const play = find("#play", HTMLButtonElement);
const fields = /** @type {Field[]} */ ([...form.querySelectorAll("[data-default]")]);
const memory = `setup ${game} ${rules}`;
const last = recall(memory, { options: {}, seats: ["you"], clock: "", isPublic: true });
let checks = 0;

name.value = recall("name", "");
isPublic.checked = last.isPublic;
if (clock) choose(clock, last.clock);
showSeats(JSON.parse(seats.dataset.labels ?? ""));
setOptions(last.options);
play.disabled = false;

seats.addEventListener("change", nameTheButton);
for (const field of fields) field.addEventListener("change", check);
for (const preset of form.querySelectorAll("button[data-preset]")) {
  const options = JSON.parse(preset.getAttribute("data-preset") ?? "");
  preset.addEventListener("click", () => setOptions(options));
}
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  play.disabled = true;
  try {
    await check();
    const request = { secret: SECRET, name: name.value.trim() || "Player", seats: chosenSeats() };
    const { id } = await ask("rooms", { ...request, plan: await plan() });
    remember("name", name.value.trim());
    remember(memory, {
      options: typedOptions(),
      seats: chosenSeats(),
      clock: clock?.value ?? "",
      isPublic: isPublic.checked,
    });
    location.assign(new URL(`room/${id}`, ROOT));
  } catch (error) {
    complain(error);
  } finally {
    play.disabled = false;
  }
});

/** Asks the server whether the options are sound, and which seats they give. */
async function check() {
  const number = ++checks;
  try {
    const answer = await ask("seats", await plan());
    if (number !== checks) return;
    showSeats(answer.seats);
    write(problem, "");
  } catch (error) {
    if (number === checks) complain(error);
  }
}

async function plan() {
  const options = typedOptions();
  for (const field of fields) {
    const file = field instanceof HTMLInputElement && field.files?.[0];
    if (file) options[field.name] = await contentOf(file, field.accept);
  }
  return { game, rules, options, clock: clock?.value || null, is_public: isPublic.checked };
}

/** The options that have been changed, apart from files. */
function typedOptions() {
  const changed = fields.filter(
    (field) => field.type !== "file" && field.value !== field.dataset.default,
  );
  return Object.fromEntries(changed.map((field) => [field.name, field.value]));
}

/** @param {Record<string, unknown>} options */
function setOptions(options) {
  for (const field of fields) choose(field, String(options[field.name] ?? field.dataset.default));
  if (Object.keys(options).length) find("details", HTMLDetailsElement).open = true;
  if (Object.keys(options).length || checks) check();
}

/**
 * Sets a field, unless it is a list that no longer has that value.
 * @param {Field} field
 * @param {string} value
 */
function choose(field, value) {
  const isOffered =
    field instanceof HTMLInputElement || [...field].some((o) => o.getAttribute("value") === value);
  if (isOffered) field.value = value;
}

/** @param {string[]} labels */
function showSeats(labels) {
  while (seats.children.length > labels.length) seats.lastElementChild?.remove();
  while (seats.children.length < labels.length) {
    const number = seats.children.length;
    seats.append(find("#seat", HTMLTemplateElement).content.cloneNode(true));
    const list = seats.querySelectorAll("select")[number];
    list.value = "friend";
    choose(list, last.seats[number]);
  }
  for (const [number, label] of seats.querySelectorAll("span").entries())
    write(label, labels[number]);
  nameTheButton();
}

function chosenSeats() {
  return [...seats.querySelectorAll("select")].map((list) => list.value);
}

function nameTheButton() {
  const chosen = chosenSeats();
  find("#naming").hidden = !chosen.includes("you");
  write(
    play,
    chosen.includes("friend") ? "Make the room" : chosen.includes("you") ? "Play" : "Watch",
  );
}

/**
 * A file as a `data:` address.
 * @param {File} file
 * @param {string} type
 * @returns {Promise<string>}
 */
function contentOf(file, type) {
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, file.size, type));
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(new Error(`cannot read ${file.name}`)));
  });
}

/** @param {unknown} error */
function complain(error) {
  write(problem, sentence(/** @type {Error} */ (error).message));
}
