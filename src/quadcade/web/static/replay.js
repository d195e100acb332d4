// The page of a finished game.

import { Player } from "../../browser/player.js";
import { ask, find, loadKit, say } from "./page.js";

const board = find("#board");
try {
  const [{ mount, look }, { setup, replay }] = await Promise.all([
    loadKit(board.dataset),
    ask(`replay/${find("#table").dataset.replay}/moves.json`),
  ]);
  new Player(board, mount, { ...setup, look }, replay, document);
} catch (error) {
  say(/** @type {Error} */ (error).message);
}
