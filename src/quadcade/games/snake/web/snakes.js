// Snakes as the server sends them, and the curve along which one lies between two ticks.
// A way is its index here: north is 0, and the rest follow clockwise.

/** @import { Sound } from "../../../browser/speaker.js" */
import { STEPS, WAYS } from "../../../browser/ways.js";

/**
 * The JSON of `__init__.py`.
 * @typedef {[x: number, y: number]} Point Whole coordinates are the middles of cells.
 * @typedef {object} Snake
 * @property {Point} head
 * @property {string} ways From each cell to the next, towards the tail.
 * @property {number} length It is greater than the number of cells while the tail is coiled up.
 * @property {number} heading
 * @property {number} [health]
 * @property {{cause: string, fate: string}} [death]
 * @typedef {object} State
 * @property {Record<number, Snake>} snakes
 * @property {Point[]} apples
 * @property {number} tick Seconds.
 * @property {number} score
 * @property {Record<string, string>} [figures]
 * @property {boolean} won
 * @typedef {{shades: string[], ink: string, marks: string, markInk: string}} Skin
 * @typedef {object} Look
 * @property {string[][]} keys A set for each person.
 * @property {number[]} keyWays The way of each key of a set.
 * @property {number} queuedTurns
 * @property {number} hungry
 * @property {string} apple
 * @property {string[]} grass
 * @property {Record<string, string>} colors
 * @property {Skin[]} skins
 * @property {Record<"radius" | "tip" | "taper" | "gradient" | "drop" | "stub", number>} body
 * @property {number} recoil
 * @property {Record<string, number>} reach
 * @property {number} tongueTicks
 * @property {number} blinkTicks
 * @property {number} fadingTicks
 * @property {Sound[]} turnSounds
 * @property {Record<string, Sound>} sounds
 * @typedef {import("../../../browser/stage.js").Stage<State, {}, Look>} SnakeStage
 */

const VECTORS = WAYS.map((way) => STEPS[way]);

/** @param {number} way */
export function opposite(way) {
  return way ^ 2;
}

/**
 * @param {Point} point
 * @param {number} way
 * @returns {Point}
 */
export function beside([x, y], way) {
  return [x + VECTORS[way][0], y + VECTORS[way][1]];
}

/**
 * The cells of a body. Where the walls wrap they run on past the edge, so that each touches the last.
 * @param {{head: Point, ways: string}} snake
 */
export function cellsOf({ head, ways }) {
  const cells = [head];
  for (const way of ways) cells.push(beside(cells[cells.length - 1], Number(way)));
  return cells;
}

/**
 * A snake at one moment. Distances along it are in cells, back from the middle of the cell that
 * its head is making for.
 */
export class Spine {
  #cells;
  #ways;

  /**
   * @param {Snake} snake As it was before the tick.
   * @param {number} stub The least length to show.
   * @param {{way: number, travel: number, tailMoves: boolean}} [move] How far it has gone, from 0 to 1.
   */
  constructor(snake, stub, move) {
    const track = move
      ? { head: beside(snake.head, move.way), ways: opposite(move.way) + snake.ways }
      : snake;
    this.#cells = cellsOf(track);
    const ways = [...track.ways].map((way) => opposite(Number(way)));
    /** The snake enters cell `i` going `#ways[i + 1]`, and leaves it going `#ways[i]`. */
    this.#ways = [ways[0] ?? snake.heading, ...ways, ways.at(-1) ?? snake.heading];
    this.head = move ? 1 - move.travel : 0;
    const tail = ways.length - (move?.tailMoves ? move.travel : 0);
    this.tail = Math.max(tail, this.head + stub);
    this.length = this.tail - this.head;
  }

  /**
   * The point at a distance, and the direction of travel there in radians.
   * @param {number} distance
   */
  at(distance) {
    // Each end is stiff for half a cell, so that it swings round a corner and rests straight.
    const neck = this.head + 0.5;
    const joint = Math.max(neck, Math.min(this.tail - 0.5, distance));
    const { x, y, angle } = this.#onTrack(joint);
    const beyond = distance - joint;
    return { x: x - beyond * Math.cos(angle), y: y - beyond * Math.sin(angle), angle };
  }

  /** @param {number} distance */
  #onTrack(distance) {
    const index = Math.max(0, Math.min(this.#cells.length - 1, Math.round(distance)));
    const [[x, y], behind] = [this.#cells[index], distance - index];
    const [leaving, entering] = [this.#ways[index], this.#ways[index + 1]];
    const [[outX, outY], [inX, inY]] = [VECTORS[leaving], VECTORS[entering]];
    const angle = Math.atan2(outY, outX);
    if (leaving % 2 === entering % 2) return { x: x - behind * outX, y: y - behind * outY, angle };
    // A quarter of a circle round the corner of the cell.
    const turn = (outX * inY - outY * inX) * (Math.PI / 2) * (behind + 0.5);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return {
      x: x + (outX - inX + inX * cos - inY * sin) / 2,
      y: y + (outY - inY + inX * sin + inY * cos) / 2,
      angle: angle + turn,
    };
  }
}
