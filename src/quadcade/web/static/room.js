// The page of a room: the panel until the first game, and then the board with its bar.

/** @import { Request, RoomMessage } from "./protocol.js" */
import { iconButton, showMuted, write } from "../../browser/elements.js";
import { isTaken, now } from "../../browser/stage.js";
import { showBar } from "./bar.js";
import { find, loadKit, recall, remember, say } from "./page.js";
import { Panel } from "./panel.js";
import { namesOf, playsAlone, seatsInPlay } from "./place.js";
import { Table } from "./table.js";

const RECENT_ROOMS = 5;

const [lobby, board, veil] = [find("#lobby"), find("#board"), find("#veil")];
const sheet = find("#sheet", HTMLDialogElement);
const [id, title] = [lobby.dataset.room ?? "", document.title];
const panel = new Panel(send);
const table = new Table(board, id, await loadKit(board.dataset), render, document);
const deeds = {
  send,
  resign,
  togglePause,
  isPaused: () => isPaused,
  openRoom: () => sheet.showModal(),
};
const mute = iconButton("sound", "", () => {
  setMuted(!isMuted);
  mute.blur();
});
let isPaused = false;
let isMuted = recall("muted", false);
let timer = 0;
let shownLine = 0;
/** @type {RoomMessage | undefined} */
let shown;

find("#open-room").addEventListener("click", deeds.openRoom);
find("#tools").prepend(mute);
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
document.addEventListener("visibilitychange", render);
// On the window, so that the board gets each key first.
addEventListener("keydown", (event) => {
  if (isTaken(event) || event.repeat) return;
  if (event.key === "m") setMuted(!isMuted);
  else if (event.key === "u") takeBack();
  else if (event.key === "p" || event.key === "Escape") togglePause();
});
noteVisit();
render();

function render() {
  clearTimeout(timer);
  showOutage();
  const { place } = table;
  table.connection.setAway(document.hidden || isPaused);
  if (!place) return;
  if (place !== shown) showPlace(place);
  if (!table.board) return;
  showVeil(place);
  const toMove = table.board.frame()?.toMove ?? [];
  // The result waits until the last move has been shown.
  const suspense = toMove.length ? 0 : table.shownAt - now();
  if (suspense > 0) timer = setTimeout(render, 1000 * suspense);
  else if (toMove.length > 0 === Boolean(place.room.play)) {
    document.title = `${showBar(place, toMove, deeds) ? "● " : ""}${title}`;
  }
}

/** @param {RoomMessage} place */
function showPlace(place) {
  const hasBegun = Boolean(place.room.play) && !shown?.room.play;
  const hasSatDown = place.seats.length > (shown?.seats.length ?? 0) && Boolean(place.room.play);
  const offer = shown?.room.play?.offer;
  // A take-back that is granted begins a new line, and a draw ends the game.
  const hasLapsed = offer && place.room.play?.offer === null && table.line === shownLine;
  if (hasLapsed) say(`No ${offer.proposal}: the game goes on`);
  [shown, shownLine] = [place, table.line];
  panel.show(place);
  setMuted(isMuted);
  if (hasBegun || hasSatDown) sheet.close();
  if (hasBegun) isPaused = false;
  if (table.board && !lobby.hidden) {
    lobby.hidden = true;
    sheet.append(panel.element);
    for (const part of ["#table", "#tools"]) find(part).hidden = false;
  }
}

/**
 * Says over the board why the game stands still.
 * @param {RoomMessage} place
 */
function showVeil(place) {
  const { play } = place.room;
  const seconds = play && !play.is_paused ? table.resumesAt - now() : 0;
  const isCounting = seconds > 0 && (seconds > 2 || veil.className === "count");
  let words = isCounting ? String(Math.ceil(seconds)) : "";
  if (play?.is_paused && (play.is_real_time || play.clocks)) {
    words = isPaused ? "Paused" : `Waiting for ${namesOf(place, play.missing)}`;
  }
  write(veil, words);
  veil.hidden = !words;
  veil.className = isCounting ? "count" : "";
  if (isCounting) timer = setTimeout(render, 1000 * (seconds % 1) + 5);
}

function showOutage() {
  const { outage } = table;
  const sign = find("#offline");
  sign.hidden = !outage;
  write(sign, outage?.isFinal ? "Disconnected" : "Reconnecting…");
  if (outage?.reason) say(outage.reason);
  document.body.dataset.online = String(Boolean(table.place) && !outage);
}

/** @param {Request} request */
function send(request) {
  if (!table.connection.send(request)) say("There is no connection just now");
}

/** Of several own seats, it is the one to move that resigns. */
function resign() {
  const own = table.place ? seatsInPlay(table.place) : [];
  const seat = table.board?.frame()?.toMove.find((each) => own.includes(each)) ?? own[0];
  send({ type: "resign", line: table.line, seat });
}

function togglePause() {
  const { place } = table;
  isPaused = !isPaused && Boolean(place?.room.play?.is_real_time && playsAlone(place));
  render();
}

function takeBack() {
  if (table.place?.room.play?.can_take_back) send({ type: "propose", proposal: "take-back" });
}

/** @param {boolean} muted */
function setMuted(muted) {
  isMuted = muted;
  remember("muted", muted);
  table.board?.setMuted(muted);
  showMuted(mute, muted);
}

/** The home page lists these, for someone who has closed a tab by mistake. */
function noteVisit() {
  const others = recall("rooms", [{ id }]).filter((room) => room.id !== id);
  const visit = { id, label: find(".top h1").textContent, at: Date.now() };
  remember("rooms", [visit, ...others].slice(0, RECENT_ROOMS));
}
