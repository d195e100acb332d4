// A game's board, kept in step with a room. It holds the moves that are in flight, so that a
// dropped connection neither loses nor doubles one.

/** @import { OpenBoard } from "../../browser/contract.js" */
/** @import { Kit } from "./page.js" */
/** @import { GameMessage, Message, RefusedMessage, RoomMessage, UpdateMessage } from "./protocol.js" */
import { now, openBoard } from "../../browser/stage.js";
import { ClockFaces } from "./clocks.js";
import { Connection } from "./connection.js";
import { say } from "./page.js";

export class Table {
  /** @type {OpenBoard | undefined} */
  board;
  /** The room as of the last word from it. @type {RoomMessage | undefined} */
  place;
  line = 0;
  /** Why there is no connection, if there is none. @type {{reason: string, isFinal: boolean} | undefined} */
  outage;
  /** When the last move will have been shown, and when a game with a tick goes on. */
  shownAt = 0;
  resumesAt = 0;
  #gameId = "";
  /** False from the loss of a socket until the next one has brought the whole game. */
  #isInStep = false;
  /** @type {{type: "move", line: number, number: number, seat: number, move: string, thought: number}[]} */
  #inFlight = [];
  #positionAt = 0;
  /** The number of the last move that was refused, since this page sent one. */
  #refused = Number.NaN;
  #element;
  #kit;
  #changed;
  #keys;
  #clocks;

  /**
   * @param {HTMLElement} element
   * @param {string} room
   * @param {Kit} kit
   * @param {() => void} changed Called after each message, and when the connection is lost.
   * @param {EventTarget} [keys] Where keys are heard. With none, the table only watches.
   */
  constructor(element, room, kit, changed, keys) {
    this.#element = element;
    this.#kit = kit;
    this.#changed = changed;
    this.#keys = keys;
    this.#clocks = new ClockFaces(element);
    this.connection = new Connection(
      room,
      (message) => this.#receive(message),
      (reason, isFinal) => this.#lose(reason, isFinal),
    );
  }

  close() {
    this.connection.close();
    this.#clocks.stop();
    this.board?.destroy();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "game") this.#takeGame(message);
    else if (message.type === "update") this.#takeUpdate(message);
    else if (message.type === "room") this.#takeRoom(message);
    else this.#takeRefusal(message);
    // A game is always followed by its room, whose seats may have changed sides.
    if (message.type !== "game") this.#changed();
  }

  /** @param {GameMessage} game */
  #takeGame({ id, line, setup, frame, clocks }) {
    if (id !== this.#gameId || !this.board) {
      this.board?.destroy();
      this.board = openBoard(
        this.#element,
        this.#kit.mount,
        { ...setup, look: this.#kit.look },
        {
          send: (seat, move, number) => this.#send(seat, move, number),
          lag: () => this.connection.lag,
          say,
          keys: this.#keys,
        },
      );
    }
    [this.#gameId, this.#isInStep, this.shownAt] = [id, true, 0];
    this.#reach(line, frame.number);
    this.board.show(frame);
    this.#clocks.set(clocks);
    for (const [index, move] of this.#inFlight.entries()) {
      this.connection.send({ ...move, follows: index > 0 });
    }
  }

  /** @param {UpdateMessage} message */
  #takeUpdate({ line, update, clocks }) {
    const { number = this.board?.frame()?.number ?? 0 } = /** @type {{number?: number}} */ (
      update.patch
    );
    this.#reach(line, number);
    this.shownAt = now() + (update.step?.seconds ?? 0);
    this.#clocks.set(clocks);
    this.board?.update(update); // last, as the board may answer with a premove
  }

  /** @param {RoomMessage} place */
  #takeRoom(place) {
    const { play, seats } = place.room;
    const frame = this.board?.frame();
    // A board that runs ahead of the ticks goes back to where the game has stopped.
    if (frame && play?.is_real_time && play.is_paused && !this.place?.room.play?.is_paused) {
      this.board?.show(frame);
    }
    [this.place, this.outage] = [place, undefined];
    this.resumesAt = now() + (play?.countdown ?? 0);
    this.connection.isBrisk = Boolean(this.#keys && play?.is_real_time && place.seats.length);
    this.board?.setPlayers(seats.map((seat) => seat.name || "Free seat"));
    this.board?.setSeats(this.#keys ? place.seats : []);
    if (play && this.#inFlight.length === 0) this.#clocks.set(play.clocks);
  }

  /** @param {RefusedMessage} refusal */
  #takeRefusal({ reason, line, number }) {
    if (number === undefined) return say(reason);
    if (line !== this.line) return;
    // No notice for the moves that followed a refused one, nor for steering, which is often late.
    const isNews = number !== this.#refused + 1 && !this.place?.room.play?.is_real_time;
    this.#refused = number;
    this.#inFlight = this.#inFlight.filter((move) => move.number < number);
    this.board?.refused(number);
    if (isNews) say(reason);
  }

  /**
   * Notes the position that the server has got to. Moves for earlier ones are settled.
   * @param {number} line
   * @param {number} number
   */
  #reach(line, number) {
    [this.line, this.#positionAt] = [line, now()];
    this.#inFlight = this.#inFlight.filter((move) => move.line === line && move.number >= number);
  }

  /**
   * @param {number} seat
   * @param {string} move
   * @param {number} number
   */
  #send(seat, move, number) {
    const [line, thought] = [this.line, now() - this.#positionAt];
    const request = { type: /** @type {const} */ ("move"), line, number, seat, move, thought };
    const follows = this.#inFlight.length > 0;
    // Steering that could not be sent in time is of no use later.
    if (!this.place?.room.play?.is_real_time) this.#inFlight.push(request);
    if (this.#isInStep) this.connection.send({ ...request, follows });
    this.#refused = Number.NaN;
    this.#clocks.moved();
  }

  /**
   * @param {string} reason
   * @param {boolean} isFinal
   */
  #lose(reason, isFinal) {
    [this.#isInStep, this.outage] = [false, { reason, isFinal }];
    this.#clocks.stop();
    this.#changed();
  }
}
