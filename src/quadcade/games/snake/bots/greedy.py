# cython: auto_pickle=False
"""Greedy play for one snake: go for the nearest apple, and plan no further.

The *foresight* says how much is checked first:

- "one move": only that the next step is not fatal.
- "to the apple": that there is a route, by breadth-first search.
- "a way out": also that the snake can reach its own tip afterwards.
- "wary": also that the route has few deadly bends (see `Pathfinder.deadly_bends`).

With no route that passes, the snake stalls: it makes the safest move, and looks again.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import Mind
    from quadcade.core.native import I64s, f64, flag, i32, i64, u64
    from quadcade.games.snake.bots.geometry import apple_cost, turned
    from quadcade.games.snake.bots.pathfinder import LONGEST_CORRIDOR, SAFE, WON, Pathfinder
    from quadcade.games.snake.rules.board import checked
    from quadcade.games.snake.rules.solo import FULL, PLAYING, Solo

FORESIGHTS = ("one move", "to the apple", "a way out", "wary")
ONE_MOVE, TO_APPLE, WAY_OUT, WARY = range(len(FORESIGHTS))

MOST_RISK = 0.2  # a wary snake stalls rather than take a riskier route
BEND_COST = 1 << 17  # the loss of safety for a deadly bend; no distance is worth as much


class GreedySearch:
    """The search. After `patience` ticks without an apple, it accepts a route that is not safe."""

    def __cinit__(self, game: Solo, seed: object, foresight: object, patience: object) -> None:
        self.pathfinder: Pathfinder = Pathfinder(game, seed)
        self.foresight: i32 = checked(foresight, ONE_MOVE, WARY)
        self.patience: i64 = checked(patience, 0, 2**60)
        self.last_length: i32 = 0
        self.hunger: i64 = 0

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def choose(self, game: Solo, seconds: float) -> int:
        """The way to go. A few searches of the board are all it takes, so time plays no part."""
        self.pathfinder.check(game)
        with cython.nogil:
            self.note_hunger(game)
            way: i32 = self.decide(game)
        return way

    def note_hunger(self, game: Solo) -> cython.void:
        """Counts, in `hunger`, the ticks since the snake last grew."""
        self.hunger = self.hunger + 1 if game.board.length[0] == self.last_length else 0
        self.last_length = game.board.length[0]

    def decide(self, game: Solo) -> i32:
        if self.foresight == ONE_MOVE:
            return self.straight_at_apple(game)
        if not self.pathfinder.find_route(game):
            return self.stall(game)
        if self.foresight >= WAY_OUT and self.hunger < self.patience:
            risk: f64 = self.pathfinder.simulate_route(game)
            if self.pathfinder.safety() < SAFE or (self.foresight == WARY and risk > MOST_RISK):
                return self.stall(game)
        return self.pathfinder.way_to(game, self.pathfinder.route[0])

    def straight_at_apple(self, game: Solo) -> i32:
        """Of the moves that are not fatal at once, the one that ends nearest to an apple."""
        turn: i32
        best: i32 = game.heading
        least: i32 = SAFE
        for turn in range(3):
            way: i32 = turned(game.heading, turn)
            self.pathfinder.start_trial(game)
            self.pathfinder.trial.step(way)
            if self.pathfinder.trial.ending == PLAYING or self.pathfinder.trial.ending == FULL:
                cost: i32 = apple_cost(game.board, game.board.ahead(0, way), self.pathfinder.rng)
                if cost < least:
                    best, least = way, cost
        return best

    def stall(self, game: Solo) -> i32:
        """The safest move, for when no apple can be had."""
        turn: i32
        best: i32 = game.heading
        most: i32 = 0
        for turn in range(3):
            way: i32 = turned(game.heading, turn)
            value: i32 = self.pathfinder.safety_after(game, way)
            if SAFE <= value < WON:
                if self.hunger > game.board.area:  # break out of going in circles
                    value = SAFE + self.pathfinder.rng.next_below(BEND_COST)
                if self.foresight == WARY:
                    value += BEND_COST * (LONGEST_CORRIDOR - self.pathfinder.deadly_bends())
            if value > most:
                best, most = way, value
        return best


class SoloMind(Mind):
    """`GreedySearch` for a batch of environments to ask without Python. A level is a foresight."""

    def __init__(self, game: Solo, foresights: Sequence[int], patience: int) -> None:
        self.game = game
        self.foresights: I64s = array("q", foresights)
        self.search = GreedySearch(game, 0, ONE_MOVE, patience)
        self.rng = self.search.pathfinder.rng

    def begin(self, level: i32, seed: u64) -> cython.void:
        self.rng.state = seed
        self.search.foresight = self.foresights[level]

    def choose(self, seat: i32, needs_action: flag) -> i32:
        self.search.hunger = self.game.ticks - self.game.fed_at
        way: i32 = self.search.decide(self.game)
        return way
