"""Expectimax with iterative deepening: one step deeper at a time, until the budget is spent.

The tree has two kinds of node, in turn. At a *choice node* the player tilts, and it costs as much
as its cheapest tilt. At a *chance node* a new tile appears, and it costs the average over all such
tiles, weighted by their probability. At the leaves a `Heuristic` gives the cost. A search is given
only the tiles and the odds, so it cannot foresee the real game's new tiles.

A new 2 uses up one step of depth and a new 4 two. That spends less on the rarer tile, and the
boards that are compared in the end hold about the same sum.
"""

from __future__ import annotations

from math import inf

import cython

from quadcade.games.twenty48.rules.board import size_of

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from time import perf_counter

    from quadcade.core.native import f64, flag, i32, i64, lsb
    from quadcade.games.twenty48.bots.heuristic import Heuristic
    from quadcade.games.twenty48.rules.bitboard import MOST_CELLS, Ranks
    from quadcade.games.twenty48.rules.tilting import VALUE, open_ways, tilt, top_rank

NO_MOVE = 1e300  # the cost of an illegal tilt: more than any other

DEEPEST = 24  # `CellSearch` has a board for each depth up to this
UNLIMITED = 2**62  # nodes
# The clock is slow to read, so it is not read at every node.
NODES_BETWEEN_CHECKS = cython.declare(i64, 2000 if cython.compiled else 20)
# After this share of its time, a deeper search would rarely finish, so none is begun.
LAST_START = cython.declare(f64, 0.5)


class Expectimax:
    """The budget and the deepening. A subclass walks the tree, in `tilt_cost`."""

    def __init__(self, heuristic: Heuristic, four_chance: f64) -> None:
        self.heuristic = heuristic
        self.four_chance = four_chance
        if not cython.compiled:  # compiled, the .pxd declares the arrays, which start as zeros
            self.root, self.trial = [0] * MOST_CELLS, [0] * MOST_CELLS
        self.is_busy = False

    def best_way(
        self,
        ranks: bytes,
        nodes: i64 = UNLIMITED,
        seconds: f64 = inf,
        depth: i32 = DEEPEST,
        goal: f64 = inf,
    ) -> int:
        """The best way to tilt that these limits let it find, or -1 if there is none."""
        self.begin(ranks, nodes, seconds)
        depth = min(depth, DEEPEST)
        way: i32
        try:
            with cython.nogil:
                way = self.decide(depth, seconds, goal)
        finally:
            self.is_busy = False
        return way

    def costs(self, ranks: bytes, depth: i32) -> dict[int, float]:
        """The expected cost of each legal way, at exactly this depth."""
        self.begin(ranks, UNLIMITED, inf)
        depth = min(depth, DEEPEST)
        found = {}
        way: i32
        try:
            for way in range(4):
                if open_ways(self.root, self.size) >> way & 1:
                    with cython.nogil:
                        cost: f64 = self.tilt_cost(way, depth)
                    found[way] = cost
        finally:
            self.is_busy = False
        return found

    def stop(self) -> None:
        """Makes a search in another thread return soon."""
        self.deadline = -inf

    def begin(self, ranks: bytes, nodes: i64, seconds: f64) -> cython.void:
        """`set_root`, with the board checked."""
        size = size_of(ranks)
        if self.heuristic is None or self.is_busy:
            raise RuntimeError("a search needs a heuristic, and runs once at a time")
        self.set_root(ranks, size, nodes, seconds)
        self.is_busy = True

    def set_root(self, ranks: Ranks, size: i32, nodes: i64, seconds: f64) -> cython.void:
        """Makes a board the `root`, and sets the budget."""
        cell: i32
        for cell in range(size * size):
            self.root[cell] = ranks[cell]
        self.size = size
        self.depth = self.nodes = self.next_check = 0
        self.most_nodes = nodes
        self.deadline = perf_counter() + seconds
        self.gave_up = False

    def decide(self, most_depth: i32, seconds: f64, goal: f64) -> i32:
        """The way to tilt `root`: one that reaches the goal at once, or else the search's best."""
        largest: f64 = VALUE[top_rank(self.root, self.size)]
        way: i32
        cell: i32
        for way in range(4 if largest < goal <= 2 * largest else 0):
            for cell in range(self.size * self.size):
                self.trial[cell] = self.root[cell]
            tilt(self.trial, self.size, way)
            if VALUE[top_rank(self.trial, self.size)] >= goal:
                return way
        return self.deepen(most_depth, seconds)

    def deepen(self, most_depth: i32, seconds: f64) -> i32:
        """The best way of the deepest search that was finished."""
        last_start: f64 = perf_counter() + seconds * LAST_START
        legal: i32 = open_ways(self.root, self.size)
        chosen: i32 = lsb(legal) if legal else -1
        if legal & (legal - 1) == 0:  # at most one bit is set, so there is no choice
            return chosen
        depth: i32
        way: i32
        for depth in range(most_depth + 1):
            best: i32 = chosen
            least: f64 = NO_MOVE
            for way in range(4):
                cost: f64 = self.tilt_cost(way, depth) if legal >> way & 1 else NO_MOVE
                if cost < least:
                    best, least = way, cost
            if self.gave_up:
                break
            chosen, self.depth = best, depth
            if perf_counter() > last_start:
                break
        return chosen

    def must_stop(self) -> flag:
        """Whether the budget is spent. Ask once `nodes` has reached `next_check`."""
        if self.nodes >= self.most_nodes or perf_counter() > self.deadline:
            self.gave_up = True
        else:
            self.next_check = min(self.nodes + NODES_BETWEEN_CHECKS, self.most_nodes)
        return self.gave_up

    def tilt_cost(self, way: i32, depth: i32) -> f64:
        """The expected cost of tilting `root` that way. At depth 0 it must not give up."""
        return 0
