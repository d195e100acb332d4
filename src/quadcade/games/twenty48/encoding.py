# cython: auto_pickle=False
"""2048 as numbers, for training: an action is a way, and an observation the rank of each cell."""

from __future__ import annotations

from typing import Any

import cython

from quadcade.core.errors import PositionError
from quadcade.core.game import Game
from quadcade.games.twenty48.rules.side import SIDES
from quadcade.games.twenty48.rules.state import board_of, make_board

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import NO_MOVE_MADE, EncodedGame
    from quadcade.core.native import f64, i32, i64, u64
    from quadcade.core.pointers import Bytes, one_of_four, prefetch, write_four
    from quadcade.games.twenty48.rules.board import TileBoard
    from quadcade.games.twenty48.rules.tilting import tilt


class Encoded2048(EncodedGame):
    """The reward is the points of the tilt. An illegal action changes nothing."""

    def __init__(self, game: Game) -> None:
        self.board = make_board(game, bytes(game.options["size"] ** 2), 0)
        EncodedGame.__init__(self, len(SIDES), self.board.size * self.board.size, 1)
        self.points = 0.0
        self.refresh()

    def load(self, state: Any) -> None:
        board: TileBoard = board_of(state)
        if self.board is None or board is None or board.size != self.board.size:
            raise PositionError("the position is not of this environment's size")
        self.board.copy_from(board)
        self.points = float(state.scores[0])
        self.ways = board.legal if state.to_move else 0
        self.over = not self.ways

    def pack(self, move: Any) -> int:
        return SIDES.index(move)

    def unpack(self, code: int) -> Any:
        return SIDES[code & 3]

    def reset(self, seed: u64) -> cython.void:
        self.board.reset(seed)
        self.points = 0
        self.refresh()

    def reset_to(self, start: EncodedGame, seed: u64) -> cython.void:
        self.copy_from(start)
        self.board.rng.state = seed

    def copy_from(self, other: EncodedGame) -> cython.void:
        self.board.copy_from(cython.cast(Encoded2048, other).board)
        self.points = cython.cast(Encoded2048, other).points
        self.refresh()

    def refresh(self) -> cython.void:
        self.ways = self.board.legal
        self.over = self.ways == 0

    def fetch(self) -> cython.void:
        prefetch(self.board.rng.state)
        prefetch(self.board.cells[0])

    def decode(self, action: i64) -> i32:
        return action if self.ways >> action & 1 else NO_MOVE_MADE

    def play(self, code: i32) -> f64:
        points: f64 = self.board.step(code)
        self.points += points
        self.refresh()
        return points

    def score(self, seat: i32) -> f64:
        return self.points

    def ending(self) -> i32:
        """1 if a tile has reached a goal that ends the game."""
        return not self.board.settle()

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        self.board.write(out)

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        write_four(out, self.ways)

    def afterstate(self, action: i32, out: Bytes) -> f64:
        if not self.board.is_packed:
            self.board.write(out)
            return tilt(out, self.board.size, action)
        word: u64 = self.board.word
        points: f64 = self.board.slide(action)
        self.board.write(out)
        self.board.word = word
        return points

    def random_action(self, luck: u64) -> i64:
        return one_of_four(self.ways, luck)
