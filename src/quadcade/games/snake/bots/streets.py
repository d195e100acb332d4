"""One-way streets on which a snake can always fill the board.

The board is cut into blocks of 2 × 2 cells, and traffic circles each block the same way round.
Where two blocks touch, their lanes run side by side in opposite directions. That is a junction:
shut, each lane keeps to its block; open, the two cross over, and join their loops into one.

    > v > v        > > > v
    ^ < ^ <        ^ < < <
     shut           open

So whenever the open junctions link the blocks into a tree, the streets are a single loop through
every cell: a Hamiltonian cycle. A snake that lies along such a loop is safe, and is free to choose
the rest of the tree.

With every junction open, traffic circles the corners where blocks meet, and the rim of the board.
A cell therefore lies on two rings, and has two exits: along its `BLOCK`, and along its `CORNER`.

On a side of odd length the last blocks are 3 cells long. If both sides are odd, the last block is
3 × 3 and no loop holds every cell. Its `spare` middle cell then stands in for its `twin`, the
corner of the board, whenever the apple is there.
"""

import functools
from array import array
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from quadcade.games.snake.rules.grid import CellGrid, Dir, grid_of

Numbers: TypeAlias = NDArray[np.intp]
"""A number for each cell. A loop over the cells of a large board would take longer than a move."""

BLOCK, CORNER = 0, 1
_NO_WAY = -1


class Streets:
    """The streets of one board. `exits` and `rings` have two entries a cell, BLOCK then CORNER."""

    def __init__(self, grid: CellGrid) -> None:
        self.spare = self.twin = -1
        if grid.width % 2 and grid.height % 2:
            self.twin = grid.area - 1
            self.spare = self.twin - grid.width - 1
        cells, ways = np.arange(grid.area), _lanes(grid)
        on_street = ways != _NO_WAY
        # One more row stands for all that is outside the board.
        neighbours = np.full((grid.area + 1, 4), grid.area)
        neighbours[:-1] = np.asarray(grid.neighbours)[: 4 * grid.area].reshape(-1, 4)
        ahead = np.where(on_street, neighbours[cells, ways], grid.area)
        blocks, self.block_count = _number_rings(ahead, on_street, first=0)

        across = neighbours[cells, (ways + (3 if _is_clockwise(grid) else 1)) % 4]
        partners = neighbours[across, ways]
        is_junction = on_street & (np.append(ways, _NO_WAY)[partners] == (ways + 2) % 4)
        is_junction &= np.append(blocks, 0)[partners] != blocks
        for corner_of_square in (cells, partners, across, ahead):
            is_junction &= corner_of_square != self.twin
        crossing = np.where(is_junction, across, ahead)
        corners, self.ring_count = _number_rings(crossing, on_street, first=self.block_count)

        self.exits = _packed(ahead, crossing)
        self.rings = _packed(blocks, corners)
        self.partners = _packed(np.where(is_junction, partners, -1))
        """The other cell whose exit a junction decides, or -1 for a cell with no junction."""


@functools.lru_cache(maxsize=4)
def streets_of(width: int, height: int, wraps: bool) -> Streets:
    return Streets(grid_of(width, height, wraps))


def _is_clockwise(grid: CellGrid) -> bool:
    """Traffic runs east along the row in which a standard game starts."""
    return grid.height // 2 % 2 == 0


def _block_edges(side: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each line along a side, whether it is its block's first, and whether its last."""
    lines = np.arange(side)
    is_first = (lines % 2 == 0) & (lines < side - 1)
    return is_first, np.roll(is_first, -1)


def _lanes(grid: CellGrid) -> Numbers:
    """The index of the way that leads on round each cell's block."""
    left, right = _block_edges(grid.width)
    top, bottom = (edge[:, None] for edge in _block_edges(grid.height))
    if _is_clockwise(grid):
        sides = [right & ~bottom, bottom & ~left, left & ~top, top & ~right]
    else:
        sides = [left & ~bottom, top & ~left, right & ~top, bottom & ~right]
    ways = [way.index for way in (Dir.SOUTH, Dir.WEST, Dir.NORTH, Dir.EAST)]
    return np.select(sides, ways, _NO_WAY).ravel()


def _number_rings(exits: Numbers, on_street: NDArray[np.bool_], first: int) -> tuple[Numbers, int]:
    """Each cell's ring, numbered from `first` in the order of their lowest cells; and the end.

    In each round a cell learns the lowest cell twice as far ahead, until none learns anything.
    """
    cells = np.arange(len(exits))
    lowest, ahead = cells, np.where(on_street, exits, cells)
    while ((seen := np.minimum(lowest, lowest[ahead])) != lowest).any():
        lowest, ahead = seen, ahead[ahead]
    counts = first + np.cumsum(on_street & (lowest == cells))
    return np.where(on_street, counts[lowest] - 1, 0), int(counts[-1])


def _packed(*columns: Numbers) -> "array[int]":
    """For the kernels: each cell's entries side by side."""
    return array("i", np.stack(columns, axis=1).astype(np.intc).tobytes())
