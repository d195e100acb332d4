"""A board as a value, for programs to look at and to try tilts on."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import isqrt
from typing import Any, TypeAlias

from quadcade.core.compass import read_way
from quadcade.core.errors import PositionError, RuleError, quoted
from quadcade.games.twenty48.rules.board import LARGEST_SIZE, SMALLEST_SIZE, TileBoard
from quadcade.games.twenty48.rules.side import SIDES, Side

Cell: TypeAlias = tuple[int, int]
"""A column and a row, counted from the lower left."""

SUM_BITS = 209
"""The tiles add up to less than 2 to this power, so the largest board may be full of 2**200. The
limit is on the sum because a tilt keeps that: the boards that follow can be read too."""
EXACT_POINTS = 2**53  # the kernel counts points in floating point
VALUES = (0, *(2**rank for rank in range(1, 256)))
RANKS = {value: rank for rank, value in enumerate(VALUES[:SUM_BITS])}


@dataclass(frozen=True, init=False, repr=False)
class Grid:
    """An immutable square board. It is made from its rows, top first, with 0 for an empty cell."""

    _ranks: bytes

    def __init__(self, rows: Iterable[Iterable[int]]) -> None:
        try:
            table = [bytes(map(_rank, row)) for row in rows]
        except TypeError:
            raise PositionError(f"a grid is made of rows of numbers, not {quoted(rows)}") from None
        if not SMALLEST_SIZE <= len(table) <= LARGEST_SIZE:
            raise PositionError(
                f"a board has {SMALLEST_SIZE} to {LARGEST_SIZE} rows, not {len(table)}"
            )
        for number, row in enumerate(table, 1):
            if len(row) != len(table):
                raise PositionError(
                    f"a board is square: row {number} needs {len(table)} cells, not {len(row)}"
                )
        ranks = b"".join(table)
        if sum(VALUES[rank] for rank in ranks) >> SUM_BITS:
            raise PositionError(f"the tiles must add up to less than 2**{SUM_BITS}")
        object.__setattr__(self, "_ranks", ranks)

    @property
    def size(self) -> int:
        """The number of cells along a side."""
        return isqrt(len(self._ranks))

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The tiles, top row first."""
        tiles = tuple([VALUES[rank] for rank in self._ranks])
        size = self.size
        return tuple([tiles[first : first + size] for first in range(0, len(tiles), size)])

    @property
    def largest(self) -> int:
        """The largest tile."""
        return VALUES[max(self._ranks)]

    def tile(self, col: int, row: int) -> int:
        """The tile in a cell, or 0. Columns and rows count from the lower left."""
        size = self.size
        if col not in range(size) or row not in range(size):
            raise RuleError(
                f"there is no cell ({quoted(col)}, {quoted(row)}): both run from 0 to {size - 1}"
            )
        return VALUES[self._ranks[(size - 1 - int(row)) * size + int(col)]]

    def has_empty_space(self) -> bool:
        """Whether some cell is empty."""
        return 0 in self._ranks

    def has_tile_at_least(self, value: int) -> bool:
        """Whether some tile is that large."""
        return self.largest >= max(value, 2)

    def has_move(self) -> bool:
        """Whether there is an empty cell, or two equal neighbours."""
        return self.has_empty_space() or TileBoard(self._ranks).legal != 0

    def tilt(self, side: Side | str) -> tuple[Grid, int]:
        """The grid after a tilt, with no new tile, and the points that the tilt scores."""
        way = read_way(side)
        board = TileBoard(self._ranks)
        points = int(board.tilt_only(way))
        after = from_ranks(board.ranks())
        if points >= EXACT_POINTS:
            landings = trace(self, after, SIDES[way])
            points = sum(after.tile(*end) for end, starts in landings if len(starts) == 2)
        return after, points

    def __str__(self) -> str:
        width = max(4, len(str(self.largest)))
        return "\n".join(" ".join(f"{tile or '.':>{width}}" for tile in row) for row in self.rows)

    def __repr__(self) -> str:
        return f"Grid({[list(row) for row in self.rows]})"


def from_ranks(ranks: bytes) -> Grid:
    """The grid of a kernel's ranks, which are not checked again."""
    grid = object.__new__(Grid)
    object.__setattr__(grid, "_ranks", ranks)
    return grid


def ranks_of(grid: Grid) -> bytes:
    """A grid in the form that kernels take."""
    if not isinstance(grid, Grid):
        raise RuleError(f"a Grid is needed, not {quoted(grid)}")
    return grid._ranks


def read_position(text: str) -> Grid:
    """The grid that text such as `2 2/0 4` describes."""
    most = LARGEST_SIZE + 1  # enough to see that there are too many, however long the text
    rows = [row.split(maxsplit=most) for row in text.split("/", most)]
    if not SMALLEST_SIZE <= len(rows) <= LARGEST_SIZE or len(max(rows, key=len)) > LARGEST_SIZE:
        raise PositionError(
            f"a position is a square of {SMALLEST_SIZE} to {LARGEST_SIZE} rows, such as "
            f"'2 2/0 4', not {quoted(text)}"
        )
    grid = Grid([[_read_tile(word) for word in row] for row in rows])
    if not grid.largest:
        raise PositionError("a position needs at least one tile")
    return grid


def write_position(grid: Grid) -> str:
    """The text that `read_position` reads."""
    return "/".join(" ".join(map(str, row)) for row in grid.rows)


def trace(before: Grid, after: Grid, side: Side) -> Iterator[tuple[Cell, tuple[Cell, ...]]]:
    """The cell of each tile after a tilt, and the one or two cells that it came from."""
    size = before.size
    for c in range(size):
        line = [(side.col(c, r, size), side.row(c, r, size)) for r in reversed(range(size))]
        starts = (cell for cell in line if before.tile(*cell))
        for end, start in zip(line, starts, strict=False):
            merged = after.tile(*end) != before.tile(*start)
            yield end, (start, next(starts)) if merged else (start,)


def _read_tile(word: str) -> Any:
    """The number, or else the word itself, for `Grid` to refuse."""
    return int(word) if word.isascii() and word.isdigit() and len(word) < 100 else word


def _rank(tile: Any) -> int:
    try:
        return RANKS[operator.index(tile)]
    except (TypeError, KeyError):
        raise PositionError(
            f"a cell holds 0 or a power of two from 2 to 2**{SUM_BITS - 1}, not {quoted(tile)}"
        ) from None
