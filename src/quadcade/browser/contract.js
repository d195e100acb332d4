// What a page and a game's board promise each other. This file holds only types.
//
// A page, the *host*, imports `mount` from the module that `setup.module` names, and gives it to
// `openBoard` of stage.js. The board draws the game, the players' names, the scores and the list of
// moves. The host draws the rest: clocks, offers, the result, and the button that mutes.

/**
 * What stays the same through a match: `setup_of` in assets.py, with the look of `look_of`.
 * @template [Look=any]
 * @typedef {object} Setup
 * @property {string} game
 * @property {string} rules
 * @property {Record<string, any>} options
 * @property {string[]} seats The name of each seat, such as White.
 * @property {string} module The path of the board's module.
 * @property {number} rest Seconds that a replay lingers after each move.
 * @property {Look & {css: string, themes: Record<string, Record<string, string>>}} look
 */

/**
 * A match at one moment: `Feed.frame` in feed.py. It is never changed, and whatever a move leaves
 * alone is the same object in the next frame, so `===` tells what need not be drawn again.
 * @template [State=any], [Previews=any]
 * @typedef {object} Frame
 * @property {number} number How many moves have been played.
 * @property {number[]} toMove Empty once the game is over.
 * @property {State} state
 * @property {Partial<Previews>} [previews] A replay has none.
 */

/**
 * One move.
 * @template [Events=any]
 * @typedef {object} Step
 * @property {Record<string, string>} moves The text of the move of each seat that moved.
 * @property {number} seconds How long it takes to show.
 * @property {Events} events
 */

/**
 * A change: `Feed.update` in feed.py. A take-back or a resignation has no step.
 * @typedef {object} Update
 * @property {object} patch Turns the last frame into the next.
 * @property {Step} [step]
 */

/**
 * What a page does for a board. A replay needs none of it.
 * @typedef {object} Host
 * @property {(seat: number, move: string, number: number) => void} [send]
 *   Plays a move in the position after `number` moves. A board may send further moves before this
 *   one is answered, so keep their order. In a game of turns each is answered by an update or by
 *   `refused`. In a game with a tick, hold a move until its `number` comes, play a late one at the
 *   next tick (one a tick, in order), and drop one that is illegal by then.
 * @property {() => number} [lag] The seconds that a message takes to the server and back.
 * @property {(words: string) => void} [say] Shows a short notice.
 * @property {(number: number) => void} [seek] In a replay, goes to a move that was clicked.
 * @property {EventTarget} [keys] Where keys are heard: by default, the board's element.
 */

/**
 * What a page holds: the result of `openBoard`. The board fills its element, which the page must
 * give a width and a height. A child of that element with `slot="clock-0"` is shown beside the name
 * of seat 0, and so on. A content security policy must allow `img-src data:`.
 * @typedef {object} OpenBoard
 * @property {(frame: Frame, step?: Step, speed?: number) => void} show
 *   Jumps to a frame and forgets the moves in flight. Given the step from the frame shown last, it
 *   animates that instead.
 * @property {(update: Update) => void} update Takes the next change, without delay.
 * @property {(number: number) => void} refused The move sent for `number` was not played, nor will
 *   those after it be.
 * @property {(seats: number[]) => void} setSeats The seats that are steered from here; at first none.
 * @property {(names: string[]) => void} setPlayers Who sits in each seat.
 * @property {(muted: boolean) => void} setMuted
 * @property {() => Frame | undefined} frame The newest frame.
 * @property {() => void} destroy
 */

/**
 * What a game's `board.js` exports as `mount`.
 * @typedef {(stage: import("./stage.js").Stage) => Board} Mount
 */

/**
 * What a game's module does. It reads the newest frame, its seats, the players, the theme and its
 * size from the stage, which calls `draw` when any of them changes.
 * @typedef {object} Board
 * @property {() => void} jump The frame has changed with no move: forget what is under way.
 * @property {(step: Step, before: Frame) => void} animate A move has led to the frame. It may come
 *   while the last one is still being shown.
 * @property {(now: number) => boolean} draw Draws the moment `now`, in seconds, and says whether the
 *   next would differ. If not, nothing is drawn until `stage.wake()`.
 * @property {(number: number) => void} [refused] Without it, a refusal is a jump.
 * @property {(event: KeyboardEvent) => boolean} [press] Says whether it used the key.
 * @property {(event: KeyboardEvent) => void} [release]
 */

export {};
