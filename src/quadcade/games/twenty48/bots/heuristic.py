"""The heuristic: how bad a board looks, as a cost. Lower is better.

Each row and each column is rated alone, by `line_cost`, and the board costs their sum. A line is
cheap if it is monotonic (its tiles only rise, or only fall), smooth (neighbours are alike) and
nearly empty. `Weights` says how much each of these counts.

Because lines are rated alone, the cost of every row of a bitboard can be worked out in advance.
A 4 × 4 board then takes eight look-ups.
"""

from __future__ import annotations

import math

import cython

from quadcade.games.twenty48.bots.weights import Weights

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, i32
    from quadcade.games.twenty48.rules.bitboard import ROW_COUNT, LazyTable, Ranks, Row

RANKS = cython.declare(i32, 256)  # the length of a curve
RANK_OF_256 = 8.0  # weights are given for a tile of 256
SCALE = 16  # costs are rounded to a sixteenth of a unit of weight
DEAREST_ROW = cython.declare(f64, 1e8)  # eight of them fit 32 bits


def curve(at_256: float, power: float, base: float = 0) -> list[int]:
    """A cost for each rank. Whole numbers add up alike on every machine."""
    costs = [base + at_256 * math.pow(rank / RANK_OF_256, power) for rank in range(1, RANKS)]
    return [0] + [round(SCALE * cost) for cost in costs]


class Heuristic:
    """The costs of one set of weights. `edge_rows` and `inner_rows` list them for rows of words."""

    def __init__(self, weights: Weights) -> None:
        w = weights
        # Each list holds a curve for a cell that touches no side, then one side, then two.
        self.zigzag = curve(w.inner_zigzag, w.zigzag_power) + curve(w.edge_zigzag, w.zigzag_power)
        self.step = curve(w.inner_step, w.step_power) + curve(w.edge_step, w.step_power)
        self.tile = [
            cost
            for place in (w.inner_tile, w.edge_tile, w.corner_tile)
            for cost in curve(place, w.tile_power, w.any_tile)
        ]
        self.pair = curve(w.pair, w.pair_power)
        self.ladder = curve(w.ladder, w.ladder_power)
        self.loss = curve(w.loss, 0)[1]
        self.hope = curve(w.hope, 0)[1]
        if not cython.compiled:
            self.edge_rows = LazyTable(lambda row: self.row_cost(row, 1))
            self.inner_rows = LazyTable(lambda row: self.row_cost(row, 0))
            return
        row: i32
        for row in range(ROW_COUNT):
            self.edge_rows[row] = self.row_cost(row, 1)
            self.inner_rows[row] = self.row_cost(row, 0)

    def line_cost(self, ranks: Ranks, first: i32, stride: i32, size: i32, on_edge: i32) -> f64:
        """The cost of the cells `first`, `first + stride`, ..., the same from either end."""
        place: i32 = on_edge * RANKS
        cost: f64 = 0
        rise: f64 = 0
        fall: f64 = 0
        last_cell: i32 = ranks[first]
        last_tile: i32 = 0
        index: i32
        for index in range(size):
            rank: i32 = ranks[first + index * stride]
            change: f64 = self.zigzag[place + rank] - self.zigzag[place + last_cell]
            rise += max(change, 0)
            fall += max(-change, 0)
            last_cell = rank
            if rank == 0:
                continue
            cost += self.tile[place + (index == 0 or index == size - 1) * RANKS + rank]
            if rank == last_tile:
                cost -= self.pair[rank]
            elif last_tile:
                cost += abs(self.step[place + rank] - self.step[place + last_tile])
                if rank - last_tile in (-1, 1):
                    cost -= self.ladder[max(rank, last_tile)]
            last_tile = rank
        return cost + min(rise, fall)  # a monotonic line has no rise, or no fall

    def cost(self, ranks: Ranks, size: i32) -> f64:
        """The cost of a board of any size."""
        cost: f64 = 0
        line: i32
        for line in range(size):
            on_edge: i32 = line == 0 or line == size - 1
            cost += self.line_cost(ranks, line * size, 1, size, on_edge)
            cost += self.line_cost(ranks, line, size, size, on_edge)
        return cost

    def row_cost(self, row: i32, on_edge: i32) -> i32:
        """`line_cost` for the 16 bits of a row of a bitboard."""
        ranks: Row = [row & 15, row >> 4 & 15, row >> 8 & 15, row >> 12]
        return int(min(self.line_cost(ranks, 0, 1, 4, on_edge), DEAREST_ROW))
