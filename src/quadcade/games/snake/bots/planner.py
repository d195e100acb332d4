"""The `best` player under the standard rules: a Hamiltonian cycle, with safe short cuts.

Call a snake *sound* if it lies along a Hamiltonian cycle (see `cycle`): by following that it would
fill the board, though slowly. The planner asks the `Router` for several quick routes to the apple,
plays each out, and keeps only those that leave the snake sound. Of these it takes the shortest,
counting the mean distance to the next apple too. When there is none, it follows the cycle. So a
snake that is sound once stays so, and always wins.

A snake taken over from a person is seldom sound. It must *settle*: it is steered along the streets,
with its tail kept in reach, until the old body is gone.
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from time import perf_counter

    from quadcade.core.native import I32s, f64, flag, i32
    from quadcade.games.snake.bots.cycle import HamiltonianCycle
    from quadcade.games.snake.bots.geometry import steps_to_apple
    from quadcade.games.snake.bots.greedy import WAY_OUT, GreedySearch
    from quadcade.games.snake.bots.pathfinder import SAFE, Pathfinder
    from quadcade.games.snake.bots.router import Router
    from quadcade.games.snake.rules.board import SnakeBoard, checked
    from quadcade.games.snake.rules.cells import NONE
    from quadcade.games.snake.rules.solo import FULL, PLAYING, Solo

ATTEMPTS = 12  # routes tried for each apple; more gain nothing that can be measured
FRUITLESS_ATTEMPTS = 4  # it stops after this many, if none was sound
PLAIN_ATTEMPT = 1  # the attempt with no horizon, so that the ring rule counts the whole body
TOLL_MASK = 15  # a random toll is from 0 to this
SHORT_SHARE = 8  # a snake is short while the board has this many cells for each segment
WITHIN_GRASP = 3  # a short snake leaves the streets for an apple this few steps away
SETTLING_LAPS = 2  # laps of the board without an apple, after which the streets are given up
PATIENCE_LAPS = 20  # laps without an apple, after which an unsafe route will do

# What a settling move is worth. A random 0 or 1 breaks ties.
SOUND_BONUS = 4  # it makes the snake sound
RING_BONUS = 2  # it keeps the ring rule


class CyclePlanner:
    """Keeps its plan from move to move, and drops it if the game has gone another way."""

    def __cinit__(self, game: Solo, seed: object) -> None:
        checked(game.course, 0, 0)
        self.greedy: GreedySearch = GreedySearch(
            game, seed, WAY_OUT, PATIENCE_LAPS * game.board.area
        )
        self.pathfinder: Pathfinder = self.greedy.pathfinder
        self.router: Router = Router(game.board)
        self.next_router: Router = Router(game.board)  # searches from a route's end
        self.cycle: HamiltonianCycle = HamiltonianCycle(game.board)
        self.expected: SnakeBoard = game.board.blank()
        self.plan: I32s = array("i", [0]) * game.board.area  # the cells to go, the last one first
        self.steps_left: i32 = 0
        self.is_fallback: flag = False  # the plan only follows the cycle, so look for a better one
        self.deadline: f64 = 0

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def choose(self, game: Solo, seconds: f64) -> int:
        """The way to go. It always tries one route, and no more after half of its time."""
        self.pathfinder.check(game)
        self.deadline = perf_counter() + seconds / 2
        with cython.nogil:
            way: i32 = self.decide(game)
        return way

    def decide(self, game: Solo) -> i32:
        """The next step of the plan. It plans anew when the last plan is used up or out of date."""
        self.greedy.note_hunger(game)
        if self.steps_left == 0 or not self.is_expected(game.board):
            self.steps_left = 0
            self.expected.copy_from(game.board)
            if self.has_apple_within_grasp(game):
                return self.pathfinder.way_to(game, self.pathfinder.route[0])
        if self.steps_left == 0 or self.is_fallback:
            if self.find_plan(game):
                self.is_fallback = False
            elif self.steps_left == 0 and self.cycle.complete(game.board):
                self.follow_cycle(game.board)
        if self.steps_left == 0:
            return self.settle(game)
        self.steps_left -= 1
        self.expected.grow(0, self.plan[self.steps_left])
        self.expected.shrink(0)
        return self.pathfinder.way_to(game, self.plan[self.steps_left])

    def is_expected(self, board: SnakeBoard) -> flag:
        """Whether the game has gone as the plan foresaw."""
        index: i32
        if board.length[0] != self.expected.length[0]:
            return False
        for index in range(board.length[0]):
            if board.segment(0, index) != self.expected.segment(0, index):
                return False
        for index in range(board.apple_count):
            if not self.expected.has_apple[board.apples[index]]:
                return False
        return board.apple_count == self.expected.apple_count

    def has_apple_within_grasp(self, game: Solo) -> flag:
        """Whether a short snake that is not sound has a safe apple a few steps away.

        A person would be puzzled by a hint that led away from it.
        """
        if (
            SHORT_SHARE * game.board.length[0] > game.board.area
            or game.board.apple_count > WITHIN_GRASP
        ):
            return False
        if self.cycle.complete(game.board) or not self.pathfinder.find_route(game):
            return False
        self.pathfinder.simulate_route(game)
        return self.pathfinder.route_length <= WITHIN_GRASP and self.pathfinder.safety() >= SAFE

    def find_plan(self, game: Solo) -> flag:
        """Adopts the best of several routes to an apple, if any leaves the snake sound."""
        attempt: i32
        found: flag = False
        least: f64 = 0
        self.router.load(game.board)
        for attempt in range(ATTEMPTS):
            self.vary(game.board, attempt, found)
            if self.propose(game.board):
                self.pathfinder.simulate_route(game)
                if self.is_sound():
                    cost: f64 = self.pathfinder.route_length
                    cost += self.next_router.mean_distance(self.pathfinder.trial.board)
                    if not found or cost < least:
                        found, least = True, cost
                        self.adopt_route()
            if perf_counter() > self.deadline or (not found and attempt + 1 == FRUITLESS_ATTEMPTS):
                break
        return found

    def vary(self, board: SnakeBoard, attempt: i32, has_plan: flag) -> cython.void:
        """Changes the tolls, the horizon and the closed cell, so that the next route differs."""
        cell: i32
        for cell in range(board.area):
            self.router.toll[cell] = self.pathfinder.rng.next_bits() & TOLL_MASK if attempt else 0
        # Only the end of a route must be sound, and that is at least this far away.
        self.router.horizon = (
            steps_to_apple(board, board.head(0)) if attempt != PLAIN_ATTEMPT else 0
        )
        self.router.closed = NONE
        if has_plan:
            if self.pathfinder.rng.next_below(2):
                self.router.closed = self.plan[self.pathfinder.rng.next_below(self.steps_left)]
            if self.pathfinder.rng.next_below(2):
                self.router.horizon = self.pathfinder.rng.next_below(self.steps_left + 1)
        elif attempt > PLAIN_ATTEMPT:
            self.router.horizon += self.pathfinder.rng.next_below(board.width + 2 * board.height)

    def propose(self, board: SnakeBoard) -> flag:
        """Puts the router's way to an apple in `pathfinder.route`, if it finds one."""
        index: i32
        stop: i32 = self.router.search(board, True)
        if stop == NONE:
            return False
        self.pathfinder.route_length = self.router.arrival[stop]
        for index in range(self.pathfinder.route_length - 1, -1, -1):
            self.pathfinder.route[index] = self.router.cell_of(board, stop)
            stop = self.router.came_from[stop]
        return True

    def adopt_route(self) -> cython.void:
        """Makes `pathfinder.route` the plan."""
        index: i32
        self.steps_left = self.pathfinder.route_length
        for index in range(self.steps_left):
            self.plan[index] = self.pathfinder.route[self.steps_left - 1 - index]

    def is_sound(self) -> flag:
        """Whether the snake of the last trial has filled the board, or lies along a cycle."""
        if self.pathfinder.trial.ending != PLAYING:
            return self.pathfinder.trial.ending == FULL
        return self.cycle.complete(self.pathfinder.trial.board)

    def follow_cycle(self, board: SnakeBoard) -> cython.void:
        """Plans the slow, sure way to an apple: along the cycle that was last completed."""
        index: i32
        stop: i32 = self.router.stop(board.head(0))
        for index in range(board.area):
            stop = self.cycle.after(stop)
            self.pathfinder.route[index] = self.router.cell_of(board, stop)
            self.pathfinder.route_length = index + 1
            if self.router.has_apple(board, stop):
                break
        self.adopt_route()
        self.is_fallback = True

    def settle(self, game: Solo) -> i32:
        """A move for a snake that is not sound: along the streets, wherever that is safe."""
        kind: i32
        if self.greedy.hunger > SETTLING_LAPS * game.board.area:
            return self.greedy.decide(game)
        self.vary(game.board, PLAIN_ATTEMPT, False)
        if self.propose(game.board):
            self.pathfinder.simulate_route(game)
            if self.pathfinder.safety() >= SAFE:
                return self.pathfinder.way_to(game, self.pathfinder.route[0])
        head: i32 = self.router.stop(game.board.head(0))
        best: i32 = NONE
        most: i32 = -1
        for kind in range(2):
            ahead: i32 = self.router.cell_of(game.board, self.router.exits[2 * head + kind])
            way: i32 = self.pathfinder.way_to(game, ahead)
            if self.pathfinder.safety_after(game, way) >= SAFE or self.is_sound():
                value: i32 = SOUND_BONUS * self.is_sound()
                value += RING_BONUS * self.router.may_take(head, kind, 1)
                value += self.pathfinder.rng.next_below(2)
                if value > most:
                    best, most = way, value
        return best if best != NONE else self.greedy.stall(game)
