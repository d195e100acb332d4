"""Snakes and apples on a board, changed in place. All three rule sets are played on one.

A snake is a queue of cells: it moves by gaining a head (`grow`) and losing its tip, the last
segment (`shrink`). Three tricks make that cost the same at any length:

- Each snake is a ring buffer: an array whose end joins its beginning. `first` is where the head
  is in it. A new head goes just before that, so no other segment has to be moved.
- `covered` counts the segments on each cell, so a collision is one look-up.
- `neighbours` lists the four cells beside each cell. Beyond a wall lies one extra cell,
  `outside`, so no step needs to check its coordinates.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Any

import cython

from quadcade.core.errors import RuleError, quoted
from quadcade.games.snake.rules.grid import grid_of

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import flag, i32, i64
    from quadcade.core.rng import Rng
    from quadcade.games.snake.rules.cells import (
        EAST,
        MOST_SNAKES,
        NONE,
        NORTH,
        SOUTH,
        WEST,
        CellArray,
        CountArray,
        cells_in,
        counts_in,
    )

SPARE_SEGMENTS = 4  # a snake can have more segments than cells, where they are stacked
QUICK_DRAWS = 16  # random cells that are tried for an apple before the free ones are counted


def checked(number: object, low: i64, high: i64) -> i64:
    """A number from Python, if it is whole and in this range."""
    if not isinstance(number, int) or not low <= number <= high:
        raise RuleError(f"expected a whole number from {low} to {high}, not {quoted(number)}")
    return number


class SnakeBoard:
    """The pieces, with no rules. Kernels change a board; Python can only make and read one."""

    def __cinit__(
        self,
        width: Any,
        height: Any,
        wraps: Any,
        bodies: Sequence[Sequence[int]],
        apples: Sequence[int],
    ) -> None:
        grid = grid_of(width, height, bool(wraps))
        self.width: i32 = grid.width
        self.height: i32 = grid.height
        self.wraps: flag = grid.wraps
        self.area: i32 = grid.area
        self.outside: i32 = grid.area
        self.snakes: i32 = checked(len(bodies), 1, MOST_SNAKES)
        # A power of two, so that `& (capacity - 1)` wraps an index round, faster than `%`.
        self.capacity: i32 = 1 << (grid.area + SPARE_SEGMENTS).bit_length()
        rings = array("i", [0]) * (self.snakes * self.capacity)
        apple_cells = array("i", [0]) * self.area
        covered, has_apple = bytearray(self.area + 1), bytearray(self.area + 1)
        self.buffers = (memoryview(grid.neighbours), rings, apple_cells, covered, has_apple)
        self.neighbours: CellArray = cells_in(grid.neighbours)
        self.rings: CellArray = cells_in(rings)
        if not cython.compiled:  # compiled, the .pxd declares the arrays, which start as zeros
            self.heads = [0] * MOST_SNAKES  # also in the rings, but quicker to read here
            self.first = [0] * MOST_SNAKES
            self.length = [0] * MOST_SNAKES
            self.lifted = [False] * MOST_SNAKES
        self.covered: CountArray = counts_in(covered)
        self.has_apple: CountArray = counts_in(has_apple)
        self.apples: CellArray = cells_in(apple_cells)
        self.apple_count: i32 = 0
        for snake in range(self.snakes):
            for cell in bodies[snake]:
                checked(self.length[snake] + 1, 1, self.area + SPARE_SEGMENTS)
                self.extend(snake, checked(cell, 0, self.outside))
        for cell in apples:
            self.add_apple(checked(cell, 0, self.area - 1))

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def __reduce__(self) -> tuple[Any, ...]:
        bodies = [self.body(snake) for snake in range(self.snakes)]
        return SnakeBoard, (self.width, self.height, self.wraps, bodies, self.apple_cells())

    def body(self, snake: object) -> list[int]:
        """The cells of a snake, head first."""
        which: i32 = checked(snake, 0, self.snakes - 1)
        return [self.segment(which, index) for index in range(self.length[which])]

    def apple_cells(self) -> list[int]:
        return [self.apples[index] for index in range(self.apple_count)]

    def draw_free_cell(self, rng: Rng) -> int:
        """`free_cell`, for Python."""
        return self.free_cell(rng)

    def neighbour(self, cell: i32, way: i32) -> i32:
        beside: i32 = self.neighbours[4 * cell + way]
        return beside

    def way_between(self, cell: i32, other: i32) -> i32:
        """The way from a cell to its neighbour, or `NONE` if they do not touch."""
        way: i32
        for way in range(4):
            if self.neighbour(cell, way) == other:
                return way
        return NONE

    def segment(self, snake: i32, index: i32) -> i32:
        """The cell of a segment. The head is segment 0."""
        place: i32 = (self.first[snake] + index) & (self.capacity - 1)
        cell: i32 = self.rings[snake * self.capacity + place]
        return cell

    def head(self, snake: i32) -> i32:
        return self.heads[snake]

    def ahead(self, snake: i32, way: i32) -> i32:
        """The cell that lies this way from the head."""
        return self.neighbour(self.heads[snake], way)

    def tip(self, snake: i32) -> i32:
        """The cell of the last segment."""
        return self.segment(snake, self.length[snake] - 1)

    def facing(self, snake: i32) -> i32:
        """The way from the neck to the head. A snake on one cell faces the middle."""
        head: i32 = self.head(snake)
        neck: i32 = self.segment(snake, 1) if self.length[snake] > 1 else head
        if self.way_between(neck, head) != NONE:
            return self.way_between(neck, head)
        across: i32 = self.width - 1 - 2 * (head % self.width)
        down: i32 = self.height - 1 - 2 * (head // self.width)
        if across * across >= down * down:
            return EAST if across > 0 else WEST
        return SOUTH if down > 0 else NORTH

    def grow(self, snake: i32, cell: i32) -> cython.void:
        """Adds a head."""
        self.first[snake] = (self.first[snake] - 1) & (self.capacity - 1)
        self.rings[snake * self.capacity + self.first[snake]] = cell
        self.heads[snake] = cell
        self.length[snake] += 1
        self.covered[cell] += 1

    def extend(self, snake: i32, cell: i32) -> cython.void:
        """Adds a last segment."""
        place: i32 = (self.first[snake] + self.length[snake]) & (self.capacity - 1)
        self.rings[snake * self.capacity + place] = cell
        if self.length[snake] == 0:
            self.heads[snake] = cell
        self.length[snake] += 1
        self.covered[cell] += 1

    def shrink(self, snake: i32) -> cython.void:
        """Takes the last segment away."""
        cell: i32 = self.tip(snake)
        self.covered[cell] -= 1
        self.length[snake] -= 1

    def lift(self, snake: i32) -> cython.void:
        """Takes a dead snake out of `covered`, so that it blocks nobody. It can still be read."""
        index: i32
        if not self.lifted[snake]:
            self.lifted[snake] = True
            for index in range(self.length[snake]):
                cell: i32 = self.segment(snake, index)
                self.covered[cell] -= 1

    def add_apple(self, cell: i32) -> cython.void:
        if cell != self.outside and not self.has_apple[cell]:
            self.has_apple[cell] = 1
            self.apples[self.apple_count] = cell
            self.apple_count += 1

    def remove_apple(self, cell: i32) -> cython.void:
        """Takes away the apple on a cell, if any. The last apple in the list fills its place."""
        index: i32 = 0
        if self.has_apple[cell]:
            self.has_apple[cell] = 0
            while self.apples[index] != cell:
                index += 1
            self.apple_count -= 1
            self.apples[index] = self.apples[self.apple_count]

    def is_free(self, cell: i32) -> flag:
        return not self.covered[cell] and not self.has_apple[cell]

    def free_cell(self, rng: Rng) -> i32:
        """A cell with no snake and no apple, each as likely, or `outside` if there is none."""
        cell: i32
        _: i32
        for _ in range(QUICK_DRAWS):
            cell = rng.next_below(self.area)
            if self.is_free(cell):
                return cell
        # The board is crowded, so count the free cells and draw one of those.
        free: i32 = 0
        for cell in range(self.area):
            free += self.is_free(cell)
        chosen: i32 = rng.next_below(free) if free else 0
        for cell in range(self.area):
            chosen -= self.is_free(cell)
            if chosen < 0:
                return cell
        return self.outside

    def drop_apple(self, rng: Rng) -> flag:
        """Puts an apple on a free cell, and tells whether there was one."""
        cell: i32 = self.free_cell(rng)
        self.add_apple(cell)
        return cell != self.outside

    def clear(self) -> cython.void:
        snake: i32
        index: i32
        for snake in range(self.snakes):
            self.lift(snake)
            self.lifted[snake] = False
            self.length[snake] = 0
            self.first[snake] = 0  # so that short games keep to the same few lines of the cache
        for index in range(self.apple_count):
            self.has_apple[self.apples[index]] = 0
        self.apple_count = 0

    def copy_from(self, other: SnakeBoard) -> cython.void:
        """Takes on the pieces of another board, which must be one that `fits`."""
        snake: i32
        index: i32
        self.clear()
        for snake in range(self.snakes):
            for index in range(other.length[snake]):
                self.extend(snake, other.segment(snake, index))
            if other.lifted[snake]:
                self.lift(snake)
        for index in range(other.apple_count):
            self.add_apple(other.apples[index])

    def fits(self, other: SnakeBoard) -> flag:
        """Whether another board has the same shape and as many snakes."""
        return (
            self.width == other.width
            and self.height == other.height
            and self.wraps == other.wraps
            and self.snakes == other.snakes
        )

    def blank(self) -> SnakeBoard:
        """An empty board that fits this one."""
        empty: SnakeBoard = SnakeBoard(self.width, self.height, self.wraps, [()] * self.snakes, ())
        return empty
