// The room's panel: its seats, its invitation and its past games. Before the first game it fills
// the page, and after that it opens over the board.

/** @import { Request, RoomMessage, Seat } from "./protocol.js" */
import { make, write } from "../../browser/elements.js";
import { button, confirmed, find, recall, refill, remember, replayLink, say } from "./page.js";
import { canSayReady, freeSeat, isReady, points } from "./place.js";

export class Panel {
  element = find("#panel");
  #name = find("#name", HTMLInputElement);
  #ready = find("#ready");
  /** @type {RoomMessage | undefined} */
  #place;
  #send;

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.#send = send;
    this.#name.value = recall("name", "");
    this.#name.addEventListener("keydown", (event) => {
      const free = this.#place && freeSeat(this.#place);
      if (event.key === "Enter" && free !== undefined) this.#sit(free);
    });
    this.#ready.addEventListener("click", () => {
      send({ type: "ready", is_ready: !(this.#place && isReady(this.#place)) });
    });
    find("#copy").addEventListener("click", copyLink);
  }

  /** @param {RoomMessage} place */
  show(place) {
    const { room, seats } = place;
    this.#place = place;
    this.element.hidden = false;
    const rows = room.seats.map((seat, number) => this.#row(place, seat, number));
    refill(find("#seats"), rows);
    find("#naming").hidden = seats.length > 0 || freeSeat(place) === undefined;
    this.#ready.hidden = !canSayReady(place);
    this.#ready.classList.toggle("primary", !isReady(place));
    write(this.#ready, isReady(place) ? "Waiting for the others…" : "I'm ready");
    write(find("#spectators"), room.spectators ? `${room.spectators} watching` : "");
    const replays = room.past.map(({ id, result }) =>
      make("li", {}, make("a", { href: replayLink(id) }, `Replay: ${result}`)),
    );
    refill(find("#past"), replays);
  }

  /**
   * @param {RoomMessage} place
   * @param {Seat} seat
   * @param {number} number
   */
  #row({ room, seats, is_host }, seat, number) {
    const isOwn = seats.includes(number);
    const notes = [seat.label, isOwn && "you"];
    if (seat.kind === "person" && !seat.is_present) notes.push("not connected");
    if (room.past.length) notes.push(tallyText(seat.tally, room.seats.length));
    const name = make("strong", {}, seat.name || "Free seat");
    const who = make(
      "div",
      { class: "who" },
      name,
      make("small", {}, notes.filter(Boolean).join(" · ")),
    );
    const row = make("li", {}, who);
    if (seat.is_ready) row.append(make("span", { class: "is-ready" }, "✓ Ready"));
    if (seat.kind === "free" && !(room.play && seats.length)) {
      const look = seats.length ? "" : "primary";
      row.append(button("Sit here", () => this.#sit(number), look));
    }
    if (isOwn && !room.play) row.append(button("Leave", () => this.#send({ type: "stand" })));
    if (is_host && !(isOwn && !room.play)) row.append(this.#changer(room.computers, seat, number));
    return row;
  }

  /**
   * The list with which the host frees a seat, or gives it to the computer.
   * @param {Record<string, string>} computers
   * @param {Seat} seat
   * @param {number} number
   */
  #changer(computers, seat, number) {
    const list = make(
      "select",
      { "aria-label": `Change who plays ${seat.label}` },
      make("option", { value: "", hidden: "" }, "Change"),
      ...(seat.kind === "free" ? [] : [new Option("Free the seat", "")]),
      ...Object.entries(computers).map(([name, label]) => new Option(label, name)),
    );
    list.addEventListener("change", async () => {
      const computer = list.value;
      list.selectedIndex = 0;
      const isSure =
        seat.kind !== "person" || (await confirmed(`Take the seat from ${seat.name}?`));
      if (isSure) this.#send({ type: "assign", seat: number, computer });
    });
    return list;
  }

  /** @param {number} seat */
  #sit(seat) {
    const { room, seats = [] } = this.#place ?? {};
    const name = room?.seats[seats[0]]?.name ?? this.#name.value.trim();
    if (!name) {
      this.#name.focus();
      return say("Type your name first");
    }
    remember("name", name);
    this.#send({ type: "sit", seat, name });
  }
}

/**
 * @param {number} tally
 * @param {number} seats
 */
function tallyText(tally, seats) {
  if (seats === 1) return `best ${points(tally)}`;
  return `${points(tally)} ${tally > 0 && tally <= 1 ? "point" : "points"}`;
}

/** The clipboard's own interface needs HTTPS, which a classroom's network does not have. */
function copyLink() {
  find("#link", HTMLInputElement).select();
  say(document.execCommand("copy") ? "The link is copied" : "Copy the selected link");
}
