# cython: auto_pickle=False
"""Which search suits a board, and the levels as a `Mind`, which a batch asks without Python."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import inf
from typing import Any

import cython

from quadcade.games.twenty48.bots import expectimax

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import Mind
    from quadcade.core.native import I64s, f64, flag, i32, u64
    from quadcade.games.twenty48.bots.bitboard_search import BitboardSearch
    from quadcade.games.twenty48.bots.cell_search import CellSearch
    from quadcade.games.twenty48.bots.expectimax import Expectimax
    from quadcade.games.twenty48.rules.bitboard import FULL_RANK, Ranks
    from quadcade.games.twenty48.rules.board import TileBoard
    from quadcade.games.twenty48.rules.tilting import top_rank

DEEPEST = cython.declare(i32, expectimax.DEEPEST)
NO_TIME_LIMIT = cython.declare(f64, inf)


def fits_word(ranks: Ranks, cells: i32) -> flag:
    """Whether a board fits a bitboard: it is 4 × 4, and no merge on it can make a 65536."""
    full: i32 = 0
    cell: i32
    for cell in range(cells):
        full += ranks[cell] == FULL_RANK
    return cells == 16 and top_rank(ranks, 4) <= FULL_RANK and full < 2


def fits_bitboard(ranks: bytes) -> bool:
    """`fits_word`, for Python."""
    return fits_word(ranks, len(ranks))


class TileMind(Mind):
    """Plays an environment's board with a player's `Searches`. Each budget of nodes is a level."""

    def __init__(self, board: TileBoard, searches: Any, budgets: Sequence[int], goal: f64) -> None:
        self.board, self.goal = board, goal
        self.bitboard: BitboardSearch = searches.bitboard
        self.cells: CellSearch = searches.cells
        self.budgets: I64s = array("q", budgets)
        Mind.__init__(self)

    def begin(self, level: i32, seed: u64) -> cython.void:
        self.level = level
        self.bitboard.forget()

    def choose(self, seat: i32, needs_action: flag) -> i32:
        self.board.write(self.board.cells)
        if fits_word(self.board.cells, self.board.size * self.board.size):
            return self.ask(self.bitboard)
        return self.ask(self.cells)

    def ask(self, search: Expectimax) -> i32:
        search.set_root(self.board.cells, self.board.size, self.budgets[self.level], NO_TIME_LIMIT)
        return search.decide(DEEPEST, NO_TIME_LIMIT, self.goal)
