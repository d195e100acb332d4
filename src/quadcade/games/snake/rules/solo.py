"""The `standard` and `course` rules, for one snake.

Standard: eating keeps the tail for a tick and scores 1. The head may enter the cell that the
tail is leaving. The snake cannot turn back, and a fatal move leaves it where it was.

Course: eating makes the head jump a cell ahead, scores 100 and speeds the game up. The apple
sometimes moves, each tick scores the tail's length, and the game has a time limit.
"""

from __future__ import annotations

from typing import Any

import cython

from quadcade.core.errors import RuleError
from quadcade.core.seeds import check_seed

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, i64, u64
    from quadcade.core.rng import Rng
    from quadcade.games.snake.rules.board import SnakeBoard, checked
    from quadcade.games.snake.rules.cells import ALL_WAYS, opposite

ENDINGS = ("", "wall", "self", "time", "full")
PLAYING, WALL, SELF, TIME, FULL = range(len(ENDINGS))

APPLE_POINTS = 100
LARGEST = 2**60  # a limit for counts, with room to spare in 64 bits


class Solo:
    """One game at a time. Each begins with `reset`, from the snake and any apples of `start`."""

    def __cinit__(
        self,
        start: SnakeBoard,
        course: Any,
        apples: Any,
        delay_ms: Any,
        limit_ms: Any,
        apple_move_chance: Any,
    ) -> None:
        checked(start.snakes, 1, 1)
        checked(start.length[0], 2, start.area - 1)
        self.start: SnakeBoard = start
        self.course: flag = bool(course)
        self.apples: i32 = checked(apples, 1, 1 if self.course else 2**16)
        self.first_delay_ms: i64 = checked(delay_ms, 1, 2**31)
        self.limit_ms: i64 = checked(limit_ms, 0, LARGEST)
        self.apple_move_chance: f64 = apple_move_chance
        self.board: SnakeBoard = start.blank()
        self.rng: Rng = Rng(0)
        self.reset(0)

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def _rules(self) -> tuple[Any, ...]:
        timing = self.first_delay_ms, self.limit_ms
        return self.start, self.course, self.apples, *timing, self.apple_move_chance

    def __reduce__(self) -> tuple[Any, ...]:
        counts = self.eaten, self.score, self.ticks, self.fed_at, self.delay_ms, self.elapsed_ms
        return Solo, self._rules(), (self.board, self.rng.state, self.heading, self.ending, counts)

    def __setstate__(self, saved: Any) -> None:
        board: SnakeBoard
        board, luck, heading, ending, (eaten, score, ticks, fed_at, delay_ms, elapsed_ms) = saved
        if board is None or board is self.board or not self.board.fits(board):
            raise RuleError("the saved board does not fit this game")
        checked(board.length[0], 2, board.area if ending else board.area - 1)
        self.ending = checked(ending, PLAYING, FULL)
        self.board.copy_from(board)
        self.rng.state = check_seed(luck)
        self.heading = checked(heading, 0, 3)
        self.eaten = checked(eaten, 0, board.area)
        self.score = checked(score, 0, LARGEST)
        self.ticks = checked(ticks, 0, LARGEST)
        self.fed_at = checked(fed_at, 0, ticks)
        self.delay_ms = checked(delay_ms, 1, self.first_delay_ms)
        self.elapsed_ms = checked(elapsed_ms, 0, LARGEST)

    def copy(self) -> Solo:
        twin: Solo = Solo(*self._rules())
        twin.copy_from(self)
        return twin

    def restart(self, seed: object) -> None:
        """`reset`, with its argument checked. Python cannot call the unchecked C methods."""
        self.reset(check_seed(seed))

    def play(self, way: object) -> None:
        """`step`, with its argument checked."""
        self.step(checked(way, 0, 3))

    def mask(self) -> int:
        """`legal_ways`, for Python."""
        return self.legal_ways()

    def reset(self, seed: u64) -> cython.void:
        self.reset_like(self, seed)

    def reset_like(self, other: Solo, seed: u64) -> cython.void:
        """Begins from the start of another game with the same rules."""
        self.rng.state = seed
        self.board.copy_from(other.start)
        self.heading = self.board.facing(0)
        self.ending = PLAYING
        self.eaten = 0
        self.score = 0
        self.ticks = 0
        self.fed_at = 0  # the tick of the last apple
        self.delay_ms = self.first_delay_ms
        self.elapsed_ms = 0
        self.top_up()

    def copy_from(self, other: Solo) -> cython.void:
        """Takes on the progress of another game with the same rules."""
        self.rng.state = other.rng.state
        self.board.copy_from(other.board)
        self.heading = other.heading
        self.ending = other.ending
        self.eaten = other.eaten
        self.score = other.score
        self.ticks = other.ticks
        self.fed_at = other.fed_at
        self.delay_ms = other.delay_ms
        self.elapsed_ms = other.elapsed_ms

    def legal_ways(self) -> i32:
        """One bit for each legal way."""
        if self.ending != PLAYING:
            return 0
        return ALL_WAYS if self.course else ALL_WAYS ^ (1 << opposite(self.heading))

    def obstacle(self, cell: i32) -> i32:
        """The ending that a step onto this cell brings under the standard rules, if any."""
        if cell == self.board.outside:
            return WALL
        return SELF if self.board.covered[cell] and cell != self.board.tip(0) else PLAYING

    def step(self, way: i32) -> cython.void:
        """One tick, for a way from 0 to 3. One that is not legal goes straight on."""
        if self.ending != PLAYING:
            return
        if self.legal_ways() >> way & 1:
            self.heading = way
        self.ticks += 1
        if self.course:
            self.course_tick()
        else:
            self.standard_tick()

    def standard_tick(self) -> cython.void:
        cell: i32 = self.board.ahead(0, self.heading)
        self.elapsed_ms += self.delay_ms
        self.ending = self.obstacle(cell)
        if self.ending != PLAYING:
            return
        self.board.grow(0, cell)
        if not self.board.has_apple[cell]:
            self.board.shrink(0)
            return
        self.eaten += 1
        self.fed_at = self.ticks
        self.score += 1
        self.board.remove_apple(cell)
        self.top_up()
        if self.board.length[0] == self.board.area:
            self.ending = FULL

    def course_tick(self) -> cython.void:
        cell: i32 = self.board.ahead(0, self.heading)
        self.board.grow(0, cell)
        self.board.shrink(0)
        if self.board.has_apple[cell]:
            self.move_apple()
            self.board.grow(0, self.board.neighbour(cell, self.heading))
            self.delay_ms = (8 * self.delay_ms + 5) // 10  # 80%, rounded
            self.eaten += 1
            self.fed_at = self.ticks
            self.score += APPLE_POINTS
        if self.rng.next_fraction() < self.apple_move_chance:
            self.move_apple()
        self.score += self.board.length[0] - 1
        self.elapsed_ms += self.delay_ms
        self.ending = self.course_ending()

    def course_ending(self) -> i32:
        head: i32 = self.board.head(0)
        if head == self.board.outside:
            return WALL
        if self.board.covered[head] > 1:
            return SELF
        if self.board.length[0] >= self.board.area:
            return FULL
        return TIME if self.elapsed_ms >= self.limit_ms else PLAYING

    def move_apple(self) -> cython.void:
        self.board.remove_apple(self.board.apples[0])
        self.top_up()

    def top_up(self) -> cython.void:
        """Adds apples until there are as many as the rules ask for, or no cell is free."""
        while self.board.apple_count < self.apples:
            if not self.board.drop_apple(self.rng):
                return
