"""Whether a snake that is alone can still get away.

Its body leaves each cell at a known time. Once the head is on a cell that the body has left, it
can follow its tail for ever. So a snake is trapped if it has no path that lasts until one of those
cells is free. A flood fill settles most positions, and a depth-first search does the rest. Apples
that are on the board hold the tail back, and those still to come are not known.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from quadcade.games.snake.rules.grid import CellGrid

MOST_CELLS = 400
"""A flood fill stops here, so that a large board costs no more than a small one."""
MOST_TRIES = 300
"""If the search has proved no trap after so many steps, the snake counts as free."""


class Flood(NamedTuple):
    room: int
    """How many empty cells are in reach."""
    wait: float
    """The moves until the body leaves the first of the cells round them."""
    has_exit: bool
    """Whether the shortest way to one of those cells is already long enough."""


class Escape:
    """One position. `body` has the cells of the snake, from its head to the tip of its tail."""

    def __init__(self, grid: CellGrid, body: Sequence[int], apples: Collection[int]) -> None:
        self._grid = grid
        self._apples = apples
        self._head = body[0]
        self._free_at = {cell: len(body) - index for index, cell in enumerate(body)}
        self._taken = {grid.area}
        """The outside, and the path that is being tried."""
        self._tries = 0

    def room(self) -> float:
        """The share of the empty cells that are in reach."""
        empty = min(MOST_CELLS, self._grid.area - len(self._free_at))
        return min(1.0, self._flood(self._head, 0).room / empty) if empty > 0 else 1.0

    def is_trapped(self) -> bool:
        return not self._gets_out(self._head, 0)

    def _gets_out(self, head: int, waited: int) -> bool:
        """Whether the path so far can go on to an exit. The tail has left `waited` cells by now."""
        flood = self._flood(head, waited)
        self._tries += 1
        if flood.has_exit or flood.room >= MOST_CELLS or self._is_filled():
            return True
        if flood.room + 1 < flood.wait:
            return False
        if self._tries > MOST_TRIES:
            return True
        # A path is longest if it keeps to the walls, so the cell with the fewest ways on is first.
        for cell in sorted(self._open_round(head), key=lambda cell: len(self._open_round(cell))):
            self._taken.add(cell)
            gets_out = self._gets_out(cell, waited + (cell not in self._apples))
            self._taken.remove(cell)
            if gets_out:
                return True
        return False

    def _is_filled(self) -> bool:
        """Whether the path so far has eaten its way over the last empty cells, which wins."""
        is_full = len(self._free_at) + len(self._taken) - 1 == self._grid.area
        return is_full and self._taken - {self._grid.area} <= set(self._apples)

    def _flood(self, head: int, waited: int) -> Flood:
        """A breadth-first search over the empty cells."""
        times, queue = {head: waited}, [head]
        wait, has_exit = float("inf"), False
        for cell in queue:
            for other in self._round(cell):
                if other in self._free_at:
                    wait = min(wait, self._free_at[other] - waited)
                    has_exit |= self._free_at[other] <= times[cell] + 1
                elif other not in times and other not in self._taken and len(queue) <= MOST_CELLS:
                    times[other] = times[cell] + (other not in self._apples)
                    queue.append(other)
        return Flood(len(queue) - 1, wait, has_exit)

    def _round(self, cell: int) -> Sequence[int]:
        return self._grid.neighbours[4 * cell : 4 * cell + 4]

    def _open_round(self, cell: int) -> list[int]:
        around = self._round(cell)
        return [each for each in around if each not in self._free_at and each not in self._taken]
