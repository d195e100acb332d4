// The bar under the board: what is going on, and what this person can do about it.

/** @import { Play, Proposal, Request, RoomMessage } from "./protocol.js" */
import { make, write } from "../../browser/elements.js";
import { button, confirmed, find, refill, replayLink } from "./page.js";
import {
  canSayReady,
  freeSeat,
  isReady,
  namesOf,
  playsAlone,
  points,
  seatsInPlay,
} from "./place.js";

/**
 * What the buttons do.
 * @typedef {object} Deeds
 * @property {(request: Request) => void} send
 * @property {() => void} resign
 * @property {() => boolean} isPaused Whether this page has asked for a pause.
 * @property {() => void} togglePause
 * @property {() => void} openRoom
 */

/**
 * @typedef {object} Contents
 * @property {string} headline
 * @property {string} [detail]
 * @property {boolean} [calls] Whether it wants this person's attention.
 * @property {(HTMLElement | false)[]} [actions]
 */

const OFFERS = { draw: "offers a draw", "take-back": "asks to take a move back" };

/**
 * Fills the bar, and says whether this person should act now.
 * @param {RoomMessage} place
 * @param {number[]} toMove
 * @param {Deeds} deeds
 */
export function showBar(place, toMove, deeds) {
  const { play } = place.room;
  const contents = play ? during(place, play, toMove, deeds) : after(place, deeds);
  write(find("#status strong"), contents.headline);
  write(find("#status span"), contents.detail ?? "");
  find("#bar").classList.toggle("calls", Boolean(contents.calls));
  refill(
    find("#actions"),
    (contents.actions ?? []).filter((action) => action !== false),
  );
  return Boolean(contents.calls);
}

/**
 * @param {RoomMessage} place
 * @param {Play} play
 * @param {number[]} toMove
 * @param {Deeds} deeds
 * @returns {Contents}
 */
function during(place, play, toMove, deeds) {
  const { room, seats } = place;
  const own = seatsInPlay(place);
  const isOwnTurn = toMove.some((seat) => own.includes(seat));
  const hasTurns = room.seats.length > 1 && !play.is_real_time;
  const away = [...room.seats.keys()].filter(
    (n) => room.seats[n].kind === "person" && !room.seats[n].is_present,
  );
  const detail = away.length ? `${namesOf(place, away)}: not connected.` : tally(place);
  if (play.offer) return offered(place, play.offer.proposal, play.offer.by, deeds);
  if (own.length === 0 || (play.is_real_time && !isOwnTurn)) {
    const canSit = seats.length === 0 && freeSeat(place) !== undefined;
    const actions = [canSit && button("Take the free seat", deeds.openRoom, "primary")];
    return { headline: seats.length ? "You are out" : "Watching", detail, actions };
  }
  const mover = own.length > 1 ? `${room.seats[toMove[0]]?.label} to move` : "Your move";
  const turn = isOwnTurn ? mover : `${namesOf(place, toMove)} to move`;
  const role =
    room.seats.length > 1 && own.length === 1 ? `You are ${room.seats[own[0]].label}` : "";
  const leave = room.seats.length > 1 ? "Resign" : "Give up";
  /** @param {Proposal} proposal */
  const propose = (proposal) => () => deeds.send({ type: "propose", proposal });
  return {
    headline: hasTurns ? turn : role,
    detail,
    calls: hasTurns && isOwnTurn,
    actions: [
      play.is_real_time &&
        playsAlone(place) &&
        button(deeds.isPaused() ? "Resume" : "Pause", deeds.togglePause),
      play.can_take_back && button("Take back", propose("take-back")),
      play.can_draw && button("Offer a draw", propose("draw")),
      button(leave, async () => {
        if (await confirmed(`${leave} this game?`)) deeds.resign();
      }),
    ],
  };
}

/**
 * @param {RoomMessage} place
 * @param {Proposal} proposal
 * @param {number[]} by
 * @param {Deeds} deeds
 * @returns {Contents}
 */
function offered(place, proposal, by, deeds) {
  const headline = `${namesOf(place, by)} ${OFFERS[proposal]}`;
  /** @param {string} words */
  const reply = (words, accepts = false) => {
    const send = () => deeds.send({ type: "reply", proposal, accepts });
    // `refill` keeps a button that is equal to the new one, so each holds what it answers.
    return Object.assign(button(words, send, accepts ? "primary" : ""), { name: proposal });
  };
  if (place.seats.length === 0) return { headline };
  if (place.seats.includes(by[0])) {
    return { headline: "Waiting for an answer", actions: [reply("Withdraw")] };
  }
  return { headline, calls: true, actions: [reply("Accept", true), reply("Decline")] };
}

/**
 * @param {RoomMessage} place
 * @param {Deeds} deeds
 * @returns {Contents}
 */
function after(place, deeds) {
  const { room, seats } = place;
  const { headline = "", explanation = "", winners = [] } = room.result ?? {};
  const eager = [...room.seats.keys()].filter((n) => room.seats[n].is_ready && !seats.includes(n));
  const wish = eager.length ? `${namesOf(place, eager)}: ready for a rematch.` : explanation;
  const hasWon = seats.length === 1 && winners.includes(seats[0]);
  const hasFreeSeat = freeSeat(place) !== undefined;
  const wait = isReady(place);
  const words = wait ? "Cancel the rematch" : room.seats.length > 1 ? "Rematch" : "Play again";
  const again = () => deeds.send({ type: "ready", is_ready: !wait });
  return {
    headline: hasWon ? "You win!" : headline,
    detail: `${wish} ${tally(place)}`,
    calls: eager.length > 0 && seats.length > 0,
    actions: [
      canSayReady(place) && button(words, again, wait ? "" : "primary"),
      hasFreeSeat && button("Seats", deeds.openRoom),
      room.past.length > 0 &&
        make("a", { class: "button", href: replayLink(room.past[0].id) }, "Replay"),
    ],
  };
}

/** @param {RoomMessage} place */
function tally({ room }) {
  if (room.past.length === 0) return "";
  if (room.seats.length === 1) return `Best here: ${points(room.seats[0].tally)}`;
  return room.seats.map((seat) => `${seat.name || seat.label} ${points(seat.tally)}`).join(" · ");
}
