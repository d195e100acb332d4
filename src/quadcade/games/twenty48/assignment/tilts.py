"""The checks of `tilt`."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from quadcade.classroom.assignments.cases import Answers, Case, Equal, Line, ask, look, plain
from quadcade.classroom.assignments.exercises import Exercise
from quadcade.games.twenty48 import Grid, Side
from quadcade.games.twenty48.assignment.boards import (
    board_code,
    case_on,
    cells,
    empty,
    read,
    scattered,
    show,
    stuck,
    with_tiles,
)
from quadcade.games.twenty48.assignment.questions import STATIC_METHODS

# A tilt may well ask whether it has ended the game.
_STAND_INS = {**STATIC_METHODS, "game_over": ("Model.game_over",)}
NORTH = Exercise("tilt_north", "Tilting north", 35, "model.py", ("Model.tilt",), _STAND_INS)
OTHER_SIDES = Exercise(
    "tilt_other_sides", "Tilting to the other sides", 15, "model.py", ("Model.tilt",), _STAND_INS
)


def _column(*values: int) -> Grid:
    """A board with these tiles, from the top down, in its first column."""
    return Grid([[value] + [0] * (len(values) - 1) for value in values])


def _tilted(grid: Grid, *, scored: bool = False, answered: bool = False) -> Case:
    after, points = grid.tilt(Side.NORTH)
    tilt = "model.tilt(Side.NORTH)"
    return case_on(
        grid,
        f"model = Model({board_code(grid)})",
        ask(tilt, after != grid) if answered else tilt,
        look("rows(model.board)", Equal(after.rows, show)),
        *[look("model.score", points)] * scored,
    )


def _every_column() -> list[Grid]:
    return [_column(*values) for values in itertools.product((0, 2, 4), repeat=4)]


@NORTH.check
def slides(rng: Random) -> Iterator[Case]:
    """tiles slide to the top, and keep their order"""
    for size in (2, 4):
        yield from (_tilted(with_tiles(empty(size), {cell: 2})) for cell in cells(size))
    for taken in itertools.product((0, 1), repeat=4):
        yield _tilted(_column(*(is_taken * 2 << n for n, is_taken in enumerate(taken))))


@NORTH.check
def merges(rng: Random) -> Iterator[Case]:
    """two equal tiles merge, across a gap too, but not past another tile"""
    columns = [(2, 2), (0, 4, 4), (8, 0, 8), (4, 2, 2), (2, 4, 2), (0, 512, 0, 512), (8, 2, 0, 2)]
    yield from (_tilted(_column(*values)) for values in columns)


@NORTH.check
def leading_pair(rng: Random) -> Iterator[Case]:
    """of three equal tiles the top two merge, and four make two pairs"""
    columns = [(2, 2, 2), (0, 2, 2, 2), (2, 0, 2, 2), (4, 2, 2, 2), (2, 2, 2, 2), (8, 8, 2, 2)]
    yield from (_tilted(_column(*values)) for values in columns)


@NORTH.check
def merges_once(rng: Random) -> Iterator[Case]:
    """a merged tile does not merge again in the same tilt"""
    columns = [(2, 2, 4), (4, 2, 2), (2, 2, 0, 4), (0, 2, 2, 4), (8, 4, 2, 2), (4, 4, 8, 8)]
    yield from (_tilted(_column(*values)) for values in columns)


@NORTH.check
def score(rng: Random) -> Iterator[Case]:
    """each merge adds its new tile to the score, which later tilts add to"""
    for text in ("0 0/2 4", "2 0/2 0", "2 8/2 8", "0 4 0/0 0 0/16 4 0"):
        yield _tilted(read(text), scored=True)
    grid = _column(4, 2, 2)
    tilt, start = "model.tilt(Side.NORTH)", f"model = Model({board_code(grid)})"
    yield case_on(grid, start, tilt, tilt, ask("model.score", 4 + 8))


@NORTH.check
def says_whether(rng: Random) -> Iterator[Case]:
    """it returns whether anything changed, in any column"""
    texts = ("0 0/0 0", "2 4/0 0", "0 4/2 0", "2 0/0 4", "2 4/2 8", "0 0 0/0 0 0/2 0 0")
    for grid in (*map(read, texts), stuck(4, rng), _column(2, 4, 0, 8), _column(2, 2, 0)):
        yield _tilted(grid, answered=True)


@NORTH.check
def any_board(rng: Random) -> Iterator[Case]:
    """boards of any size"""
    for grid in (*_every_column(), *(scattered(rng) for _ in range(60))):
        yield _tilted(grid, scored=True, answered=True)


def _seen_from(side: Side, grid: Grid) -> Grid:
    """The board, turned so that this side is on top."""
    size = grid.size
    tiles = {(c, r): grid.tile(side.col(c, r, size), side.row(c, r, size)) for c, r in cells(size)}
    return with_tiles(grid, tiles)


@dataclass(frozen=True, kw_only=True)
class _LikeNorth(Equal):
    """The right answer, or else what the student's own tilt north gives on the turned board.

    So a mistake in tilting north does not cost the marks for the other sides too.
    """

    north: str
    """The line that has that answer."""
    side: Side | None = None
    """Set if the answer is a board."""

    def accepts(self, answer: Any, earlier: Answers) -> bool:
        if super().accepts(answer, earlier):
            return True
        turned = plain(_seen_from(self.side, Grid(answer)).rows) if self.side else answer
        return bool(turned == earlier[self.north])


def _sideways(side: Side, grid: Grid) -> Case:
    after, points = grid.tilt(side)
    tilt, board, score = "north.tilt(Side.NORTH)", "rows(north.board)", "north.score"
    turned = f"north = Model({board_code(_seen_from(side, grid))})"
    return case_on(
        grid,
        *(Line(code, is_aside=True, is_premise=True) for code in (turned, tilt, board, score)),
        f"model = Model({board_code(grid)})",
        ask(f"model.tilt(Side.{side.name})", _LikeNorth(after != grid, north=tilt)),
        look("real_rows(model.board)", _LikeNorth(after.rows, show, north=board, side=side)),
        look("model.score", _LikeNorth(points, north=score)),
    )


def _lone_tiles(side: Side, looking: str) -> Iterator[Case]:
    for cell in cells(2):
        grid = with_tiles(empty(2), {cell: 2})
        yield case_on(
            grid,
            f"model = Model({board_code(grid)})",
            f"model.tilt(Side.{side.name})",
            look(f"{looking}(model.board)", Equal(grid.tilt(side)[0].rows, show)),
        )


def _towards(side: Side, rng: Random) -> Iterator[Case]:
    yield from _lone_tiles(side, "real_rows")
    for grid in (*_every_column()[::2], *(scattered(rng) for _ in range(20))):
        yield _sideways(side, _seen_from(side if side is Side.SOUTH else side.opposite, grid))


@OTHER_SIDES.check
def east(rng: Random) -> Iterator[Case]:
    """tilting east"""
    yield from _towards(Side.EAST, rng)


@OTHER_SIDES.check
def south(rng: Random) -> Iterator[Case]:
    """tilting south"""
    yield from _towards(Side.SOUTH, rng)


@OTHER_SIDES.check
def west(rng: Random) -> Iterator[Case]:
    """tilting west"""
    yield from _towards(Side.WEST, rng)


@OTHER_SIDES.check
def perspective(rng: Random) -> Iterator[Case]:
    """north is on top afterwards, even if nothing changed"""
    for side in (Side.EAST, Side.SOUTH, Side.WEST):
        yield from _lone_tiles(side, "rows")
