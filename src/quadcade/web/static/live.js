// The public games in play, side by side, for a projector.

/** @import { Kit } from "./page.js" */
import { make, write } from "../../browser/elements.js";
import { now } from "../../browser/stage.js";
import { ask, find, loadKit, ROOT, refill } from "./page.js";
import { Table } from "./table.js";

/** @typedef {{id: string, label: string, players: string[], module: string, look: string}} Listing */

const MOST_BOARDS = 12;
const POLL_MS = 2000;
/** Seconds for which a finished game stays, with its result. */
const LINGER = 10;

const boards = find("#boards");
/** @type {Map<string, {card: HTMLElement, table: Table, listedAt: number}>} */
const cards = new Map();
/** @type {Record<string, Kit>} */
const kits = {};

while (true) {
  // While the server is away the boards stay, and come back by themselves.
  if (!document.hidden) await ask("live.json").then(show).catch(console.warn);
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** @param {Listing[]} games */
async function show(games) {
  for (const game of games) {
    const known = cards.get(game.id);
    if (known) known.listedAt = now();
    else if (cards.size < MOST_BOARDS) await add(game);
  }
  for (const [id, { card, table, listedAt }] of cards) {
    if (now() - listedAt < LINGER) continue;
    table.close();
    card.remove();
    cards.delete(id);
  }
  boards.style.setProperty("--columns", String(Math.ceil(Math.sqrt(cards.size))));
  find("#empty").hidden = cards.size > 0;
  const others = games.filter((game) => !cards.has(game.id));
  refill(
    find("#others"),
    others.map((game) => make("li", {}, link(game))),
  );
}

/** @param {Listing} game */
async function add(game) {
  kits[game.look] ??= await loadKit(game);
  const [caption, board] = [link(game), make("div", { inert: "" })];
  const card = make("article", {}, caption, board);
  boards.append(card);
  const table = new Table(board, game.id, kits[game.look], () => {
    const { result, seats = [] } = table.place?.room ?? {};
    table.board?.setMuted(true);
    write(
      caption,
      `${game.label} · ${result?.headline ?? seats.map((seat) => seat.name).join(" – ")}`,
    );
  });
  cards.set(game.id, { card, table, listedAt: now() });
}

/** @param {Listing} game */
function link({ id, label, players }) {
  return make("a", { href: new URL(`room/${id}`, ROOT).href }, `${label} · ${players.join(" – ")}`);
}
