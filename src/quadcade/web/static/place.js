// Questions about a room and this person's place in it, which the bar and the panel both ask.

/** @import { RoomMessage } from "./protocol.js" */

/**
 * @param {RoomMessage} place
 * @param {number[]} seats
 */
export function namesOf({ room }, seats) {
  const names = seats.map((seat) => room.seats[seat].name || "a player");
  return new Intl.ListFormat("en").format(new Set(names));
}

/**
 * Whether this person is the only one in the game, so that a pause holds up nobody.
 * @param {RoomMessage} place
 */
export function playsAlone({ room, seats }) {
  return (
    seats.length > 0 && room.seats.every((seat, n) => seat.kind === "computer" || seats.includes(n))
  );
}

/**
 * This person's seats that are still in the game.
 * @param {RoomMessage} place
 */
export function seatsInPlay({ room, seats }) {
  return seats.filter((seat) => !room.play?.retired.includes(seat));
}

/**
 * The number of the first free seat, if there is one.
 * @param {RoomMessage} place
 */
export function freeSeat({ room }) {
  return [...room.seats.keys()].find((number) => room.seats[number].kind === "free");
}

/** @param {RoomMessage} place */
export function isReady({ room, seats }) {
  return seats.some((seat) => room.seats[seat].is_ready);
}

/**
 * Players can say "ready" between games. Where every seat is a computer's, the host can.
 * @param {RoomMessage} place
 */
export function canSayReady({ room, seats, is_host }) {
  const hasNoPeople = room.seats.every((seat) => seat.kind === "computer");
  return !room.play && (seats.length > 0 || (is_host && hasNoPeople));
}

/**
 * A tally as chess players write it, such as 1½.
 * @param {number} tally
 */
export function points(tally) {
  return tally % 1 ? `${Math.floor(tally) || ""}½` : tally.toLocaleString("en");
}
