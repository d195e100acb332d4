"""The `duel` rules: snakes that move at once, as in Battlesnake's standard game.

1. All move, and each loses 1 health.
2. A head on an apple gets full health, and its last segment is doubled.
3. Snakes that have no health or are off the board die, and block nobody. Then, all at once, a
   snake dies if its head is in any body, or on one cell with the head of a snake at least as long.
4. The apples are topped up, or else one may appear, never beside a living head.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cython

from quadcade.core.errors import OptionError, RuleError
from quadcade.core.seeds import check_seed

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, u64
    from quadcade.core.rng import Rng
    from quadcade.games.snake.rules.board import SnakeBoard, checked
    from quadcade.games.snake.rules.cells import ALL_WAYS, MOST_SNAKES

# Where several causes apply, the first in this list counts.
CAUSES = ("", "starved", "wall", "self", "body", "head", "retired")
ALIVE, STARVED, WALL, SELF, BODY, HEAD, RETIRED = range(len(CAUSES))
NOBODY = -1

# A name that the .pxd declares is hidden from Python, so other modules import the first of a pair.
MOST_HEALTH = FULL_HEALTH = 100
LONGEST_STACK = START_LENGTH = 3
START_CELLS = 4
SMALLEST_SIDE = 5


class Duel:
    """One game at a time. `reset` begins it, from `start` or, if that is empty, at random.

    For a turn, `steer` each snake and then `step`. The game is over when `living` is below 2.
    """

    def __cinit__(self, start: SnakeBoard, healths: Any, apples: Any, apple_chance: Any) -> None:
        snake: i32
        self.start: SnakeBoard = start
        self.snakes: i32 = start.snakes
        self.apples: i32 = checked(apples, 0, 2**16)
        self.apple_chance: f64 = apple_chance
        self.board: SnakeBoard = start.blank()
        self.rng: Rng = Rng(0)
        if not cython.compiled:  # compiled, the .pxd declares the arrays, which start as zeros
            self.first_health = [0] * MOST_SNAKES
            self.health = [0] * MOST_SNAKES
            self.heading = [0] * MOST_SNAKES
            self.cause = [0] * MOST_SNAKES
            self.killer = [0] * MOST_SNAKES
        checked(len(healths), self.snakes, self.snakes)
        for snake in range(self.snakes):
            self.first_health[snake] = checked(healths[snake], 0, FULL_HEALTH)
            if (start.length[snake] == 0) != (start.length[0] == 0):
                raise RuleError("a start has every snake, or none")
        if start.length[0] == 0:
            checked(self.snakes, 1, START_CELLS)
            if min(start.width, start.height) < SMALLEST_SIDE:
                raise OptionError(
                    f"a duel needs a width and a height of {SMALLEST_SIDE} or more, "
                    "or else a start position"
                )
        self.reset(0)

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def _rules(self) -> tuple[Any, ...]:
        healths = [self.first_health[snake] for snake in range(self.snakes)]
        return self.start, healths, self.apples, self.apple_chance

    def __reduce__(self) -> tuple[Any, ...]:
        return Duel, self._rules(), (self.board, self.rng.state, self.ticks, self.vitals())

    def __setstate__(self, saved: Any) -> None:
        board: SnakeBoard
        snake: i32
        board, luck, ticks, vitals = saved
        if board is None or board is self.board or not self.board.fits(board):
            raise RuleError("the saved board does not fit this game")
        for snake in range(self.snakes):
            checked(board.length[snake], 1, board.capacity)
        self.rng.state = check_seed(luck)
        self.ticks = checked(ticks, 0, 2**60)
        for snake in range(self.snakes):
            health, heading, cause, killer = vitals[snake]
            self.health[snake] = checked(health, 0, FULL_HEALTH)
            self.heading[snake] = checked(heading, 0, 3)
            self.cause[snake] = checked(cause, STARVED if board.lifted[snake] else ALIVE, RETIRED)
            self.killer[snake] = checked(killer, NOBODY, self.snakes - 1)
        self.board.copy_from(board)
        self.remove_dead()

    def copy(self) -> Duel:
        twin: Duel = Duel(*self._rules())
        twin.copy_from(self)
        return twin

    def vitals(self) -> list[tuple[int, int, int, int]]:
        """For each snake: its health, its heading, its cause of death and its killer."""
        return [
            (self.health[snake], self.heading[snake], self.cause[snake], self.killer[snake])
            for snake in range(self.snakes)
        ]

    def survivors(self) -> tuple[int, ...]:
        return tuple([snake for snake in range(self.snakes) if self.cause[snake] == ALIVE])

    def restart(self, seed: object) -> None:
        """`reset`, for Python."""
        self.reset(check_seed(seed))

    def play(self, ways: Sequence[int]) -> None:
        """`steer` and `step`, for Python: one way for each snake, living or not."""
        checked(len(ways), self.snakes, self.snakes)
        steering = [checked(ways[snake], 0, 3) for snake in range(self.snakes)]
        for snake in range(self.snakes):
            self.steer(snake, steering[snake])
        self.step()

    def retire(self, snake: object) -> None:
        """Takes a snake out between turns, as when its player resigns."""
        self.blame(checked(snake, 0, self.snakes - 1), RETIRED, NOBODY)
        self.remove_dead()

    def settle(self) -> None:
        """`eliminate`, for Python."""
        self.eliminate()

    def reset(self, seed: u64) -> cython.void:
        self.reset_like(self, seed)

    def reset_like(self, other: Duel, seed: u64) -> cython.void:
        """Begins from the start of another game with the same rules."""
        snake: i32
        self.rng.state = seed
        self.ticks = 0
        self.board.copy_from(other.start)
        if other.start.length[0] == 0:
            self.deal()
        for snake in range(self.snakes):
            self.health[snake] = other.first_health[snake]
            self.heading[snake] = self.board.facing(snake)
            self.cause[snake] = ALIVE if self.health[snake] else STARVED
            self.killer[snake] = NOBODY
        self.remove_dead()

    def deal(self) -> cython.void:
        """Stacks each snake on a start cell, with an apple near each and one in the centre."""
        snake: i32
        _: i32
        corners: flag = self.rng.next_below(2) == 0
        for snake in range(self.snakes):
            cell: i32 = self.start_cell(corners, self.rng.next_below(START_CELLS))
            while self.board.covered[cell]:
                cell = self.start_cell(corners, self.rng.next_below(START_CELLS))
            for _ in range(START_LENGTH):
                self.board.extend(snake, cell)
            self.drop_apple_near(cell)
        row: i32 = (self.board.height - 1) // 2
        self.board.add_apple(row * self.board.width + (self.board.width - 1) // 2)

    def start_cell(self, corners: flag, index: i32) -> i32:
        """One of the four cells that are one in from a corner, or from the middle of an edge."""
        x: i32 = self.board.width - 2 if index & 1 else 1
        y: i32 = self.board.height - 2 if index & 2 else 1
        if not corners and (index == 0 or index == 3):
            x = (self.board.width - 1) // 2
        elif not corners:
            y = (self.board.height - 1) // 2
        return y * self.board.width + x

    def drop_apple_near(self, cell: i32) -> cython.void:
        """Puts an apple diagonally beside a start cell: on the edge, but not in a corner."""
        way: i32
        chosen: i32 = self.board.outside
        seen: i32 = 0
        for way in range(4):
            near: i32 = self.board.neighbour(self.board.neighbour(cell, way), (way + 1) & 3)
            ahead: flag = self.board.neighbour(near, way) == self.board.outside
            aside: flag = self.board.neighbour(near, (way + 1) & 3) == self.board.outside
            if ahead != aside and self.board.is_free(near):
                # Reservoir sampling: taking the n-th with chance 1/n makes all as likely.
                seen += 1
                if self.rng.next_below(seen) == 0:
                    chosen = near
        self.board.add_apple(chosen)

    def copy_from(self, other: Duel) -> cython.void:
        """Takes on the progress of another game with the same rules."""
        snake: i32
        self.rng.state = other.rng.state
        self.ticks = other.ticks
        self.living: i32 = other.living
        self.board.copy_from(other.board)
        for snake in range(self.snakes):
            self.health[snake] = other.health[snake]
            self.heading[snake] = other.heading[snake]
            self.cause[snake] = other.cause[snake]
            self.killer[snake] = other.killer[snake]

    def legal_ways(self, snake: i32) -> i32:
        """One bit for each legal way."""
        return ALL_WAYS if self.living > 1 and self.cause[snake] == ALIVE else 0

    def steer(self, snake: i32, way: i32) -> cython.void:
        """Chooses a way, from 0 to 3, for the next step. Without this a snake goes straight on."""
        if self.legal_ways(snake):
            self.heading[snake] = way

    def step(self) -> cython.void:
        if self.living > 1:
            self.advance()
            self.add_apples()

    def advance(self) -> cython.void:
        """Steps 1 to 3 of a turn: all that involves no chance. A search plays only these."""
        snake: i32
        self.ticks += 1
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE:
                cell: i32 = self.board.ahead(snake, self.heading[snake])
                self.board.grow(snake, cell)
                self.board.shrink(snake)
                self.health[snake] -= 1
        self.feed()
        self.eliminate()

    def feed(self) -> cython.void:
        """Step 2 of a turn."""
        snake: i32
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE and self.board.has_apple[self.board.head(snake)]:
                self.health[snake] = FULL_HEALTH
                self.board.extend(snake, self.board.tip(snake))
        # Only now do the apples go, for two heads can eat the same one.
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE:
                self.board.remove_apple(self.board.head(snake))

    def eliminate(self) -> cython.void:
        """Step 3 of a turn. The dead are removed together, so two snakes can kill each other."""
        snake: i32
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE and self.health[snake] <= 0:
                self.cause[snake] = STARVED
            elif self.cause[snake] == ALIVE and self.board.head(snake) == self.board.outside:
                self.cause[snake] = WALL
        self.remove_dead()
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE and self.board.covered[self.board.head(snake)] > 1:
                self.find_collisions(snake)
        self.remove_dead()

    def find_collisions(self, snake: i32) -> cython.void:
        """Works out whether a snake dies of sharing its head's cell, and by whom."""
        other: i32
        for other in range(self.snakes):
            if self.board.lifted[other]:
                continue
            if self.bites(snake, other):
                self.blame(snake, SELF if other == snake else BODY, other)
            elif (
                other != snake
                and self.board.head(other) == self.board.head(snake)
                and self.board.length[other] >= self.board.length[snake]
            ):
                self.blame(snake, HEAD, other)

    def bites(self, snake: i32, other: i32) -> flag:
        """Whether a snake's head is on any segment of the other but its head."""
        index: i32 = 1
        head: i32 = self.board.head(snake)
        while index < self.board.length[other] and self.board.segment(other, index) != head:
            index += 1
        return index < self.board.length[other]

    def blame(self, snake: i32, cause: i32, other: i32) -> cython.void:
        """Notes a cause of death. Of several, the first in `CAUSES` and the longest killer stay."""
        if (
            self.cause[snake] == ALIVE
            or cause < self.cause[snake]
            or (
                cause == self.cause[snake]
                and other != NOBODY
                and self.board.length[other] > self.board.length[self.killer[snake]]
            )
        ):
            self.cause[snake] = cause
            self.killer[snake] = other

    def remove_dead(self) -> cython.void:
        """Lifts the dead snakes off the board, and counts the living."""
        snake: i32
        self.living = 0
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE:
                self.living += 1
            else:
                self.board.lift(snake)

    def add_apples(self) -> cython.void:
        """Step 4 of a turn."""
        wanted: i32 = self.apples - self.board.apple_count
        if wanted <= 0 and self.rng.next_fraction() < self.apple_chance:
            wanted = 1
        if wanted > 0:
            self.cover_beside_heads(1)
            while wanted > 0 and self.board.drop_apple(self.rng):
                wanted -= 1
            self.cover_beside_heads(-1)

    def cover_beside_heads(self, change: i32) -> cython.void:
        """Makes the cells beside the living heads count as taken (1), or undoes that (-1)."""
        snake: i32
        way: i32
        for snake in range(self.snakes):
            if self.cause[snake] == ALIVE:
                for way in range(4):
                    cell: i32 = self.board.ahead(snake, way)
                    self.board.covered[cell] = self.board.covered[cell] + change
