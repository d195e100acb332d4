"""The inner loop of a game: tilt, add a tile, and see what is legal.

Any board can be kept in `cells`, a rank for each, and played by the plain rule in `tilting`. A
4 × 4 board with tiles below 32768 is *packed* into a bitboard instead, which gives the same answers
faster. Its tricks are kept apart, in `slide_word`, `open_ways_of_word` and `nth_blank`.
"""

from __future__ import annotations

from math import inf, isqrt
from typing import Any

import cython

from quadcade.core.errors import IllegalMoveError, PositionError
from quadcade.core.seeds import check_seed

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, lsb, popcount, u64, wrap
    from quadcade.core.rng import Rng
    from quadcade.games.twenty48.rules.bitboard import (
        FULL_RANK,
        MOST_CELLS,
        Ranks,
        blanks,
        row_of,
        transpose,
    )
    from quadcade.games.twenty48.rules.tilting import (
        ROW_POINTS,
        SLID,
        VALUE,
        open_ways,
        pack,
        tilt,
        top_rank,
    )

SMALLEST_SIZE = 2
LARGEST_SIZE = 16
HIGHEST_RANK = 247  # above this, a full board could merge into a rank that does not fit a byte

# Words with a 1 in some of their cells.
EVERY_CELL = cython.declare(u64, 0x1111111111111111)
NOT_LAST_COLUMN = cython.declare(u64, 0x0111011101110111)
NOT_LAST_ROW = cython.declare(u64, 0x0000111111111111)

# Masks of every other cell, byte and pair of bytes.
EVEN_CELLS = cython.declare(u64, 0x0F0F0F0F0F0F0F0F)
EVEN_BYTES = cython.declare(u64, 0x00FF00FF00FF00FF)
EVEN_PAIRS = cython.declare(u64, 0x0000FFFF0000FFFF)


def size_of(ranks: bytes) -> int:
    """The side of the board that these ranks make. It refuses any that a kernel cannot take."""
    size = isqrt(len(ranks))
    if size * size != len(ranks) or not SMALLEST_SIZE <= size <= LARGEST_SIZE:
        raise PositionError(f"{len(ranks)} cells do not make a board")
    if max(ranks) > HIGHEST_RANK:
        raise PositionError("a tile is too large")
    return size


class TileBoard:
    """The tiles, and the random numbers that place new ones.

    A *way* is a direction, from 0 for north clockwise, and `legal` has a bit for each. Play stops
    at a tile as large as `last_tile`.
    """

    def __init__(
        self, ranks: bytes, seed: object = 0, four_chance: f64 = 0, last_tile: f64 = inf
    ) -> None:
        size = size_of(ranks)
        self.rng = Rng(seed)
        self.size = size
        self.four_chance = four_chance
        self.last_tile = last_tile
        self.cells = list(ranks.ljust(MOST_CELLS, b"\0"))
        self.word = 0
        self.is_packed = False
        self.legal = self.find_legal() if self.settle() else 0

    def __reduce__(self) -> tuple[Any, ...]:
        return TileBoard, (self.ranks(), self.rng.state, self.four_chance, self.last_tile)

    def reset(self, seed: u64) -> cython.void:
        """Starts a game, with two tiles."""
        cell: i32
        for cell in range(self.size * self.size):
            self.cells[cell] = 0
        self.word = 0
        self.is_packed = self.size == 4
        self.rng.state = seed
        self.spawn()
        self.spawn()
        self.legal = self.find_legal() if self.settle() else 0

    def copy_from(self, other: TileBoard) -> cython.void:
        """Takes on the tiles and the luck of a board of the same size."""
        cell: i32
        self.rng.state = other.rng.state
        self.is_packed, self.word, self.legal = other.is_packed, other.word, other.legal
        for cell in range(0 if self.is_packed else self.size * self.size):
            self.cells[cell] = other.cells[cell]

    def step(self, way: i32) -> f64:
        """Plays a way from 0 to 3, and returns the points. An illegal one changes nothing."""
        if not self.legal >> way & 1:
            return 0
        points: f64 = self.slide(way)
        # Making a tile scores its value, so a tilt with few points cannot have made a large one.
        if points >= min(self.last_tile, VALUE[FULL_RANK]) and not self.settle():
            self.legal = 0
        else:
            self.spawn()
            # If the goal is 4, the new tile itself can end the game.
            self.legal = self.find_legal() if self.last_tile > 4 or self.settle() else 0
        return points

    def write(self, ranks: Ranks) -> cython.void:
        """Copies out the rank of every cell."""
        cell: i32
        if self.is_packed:
            write_half(wrap(self.word << 32) >> 32, ranks, 0)
            write_half(self.word >> 32, ranks, 8)
        else:
            for cell in range(self.size * self.size):
                ranks[cell] = self.cells[cell]

    def slide(self, way: i32) -> f64:
        """Tilts the board, and returns the points."""
        if not self.is_packed:
            return tilt(self.cells, self.size, way)
        return self.slide_word(way)

    def slide_word(self, way: i32) -> f64:
        """`tilt` for a bitboard: each row is looked up, and columns are transposed there and back.

        A processor guesses each `if` ahead of time, and a wrong guess is slow. The way cannot be
        guessed, so masks choose instead: `a ^ (a ^ b) & mask` is `b` under a mask of ones, and `a`
        under a mask of zeros.
        """
        upright: u64 = wrap(cython.cast(u64, way & 1) - 1)  # ones for north and south
        toward: i32 = (way + 1 & 2) << 15  # `EASTWARD` for east and south, or else `WESTWARD`
        rows: u64 = self.word ^ (self.word ^ transpose(self.word)) & upright
        slid: u64 = 0
        points: i32 = 0
        line: i32
        for line in range(4):
            row: i32 = row_of(rows, line)
            slid |= cython.cast(u64, SLID[toward | row]) << 16 * line
            points += ROW_POINTS[row]
        self.word = slid ^ (slid ^ transpose(slid)) & upright
        return points

    def spawn(self) -> cython.void:
        """Draws the new tile, and then its place among the empty cells. There must be one."""
        rank: u64 = 1 + (self.rng.next_fraction() < self.four_chance)
        if self.is_packed:
            empty: u64 = blanks(self.word)
            self.word |= rank << nth_blank(empty, self.rng.next_below(popcount(empty)))
        else:
            self.spawn_in_cells(rank)

    def spawn_in_cells(self, rank: i32) -> cython.void:
        count: i32 = 0
        cell: i32
        for cell in range(self.size * self.size):
            count += self.cells[cell] == 0
        left: i32 = self.rng.next_below(count)
        cell = -1
        while left >= 0:
            cell += 1
            left -= self.cells[cell] == 0
        self.cells[cell] = rank

    def find_legal(self) -> i32:
        """A bit for each way whose tilt changes the board."""
        if not self.is_packed:
            return open_ways(self.cells, self.size)
        return open_ways_of_word(self.word)

    def settle(self) -> flag:
        """Packs or unpacks the board to suit its largest tile, and tells whether play goes on."""
        self.write(self.cells)
        top: i32 = top_rank(self.cells, self.size)
        self.is_packed = self.size == 4 and top < FULL_RANK  # a merge must still fit
        self.word = pack(self.cells) if self.is_packed else 0
        return VALUE[top] < self.last_tile

    def ranks(self) -> bytes:
        """The rank of each cell, row by row from the top."""
        self.write(self.cells)
        return bytes(self.cells[: self.size * self.size])

    def deal(self, seed: object) -> None:
        """`reset`, for Python."""
        if self.size == 0:
            raise PositionError("the board has no cells")
        self.reset(check_seed(seed))

    def play(self, way: int) -> float:
        """Tilts that way and adds a tile. Returns the points, which are exact below 2**53."""
        if way not in range(4) or not self.legal >> way & 1:
            raise IllegalMoveError("that tilt changes nothing")
        return self.step(way)

    def tilt_only(self, way: int) -> float:
        """Like `play`, for any way, and with no new tile."""
        if way not in range(4):
            raise IllegalMoveError("a way is 0, 1, 2 or 3")
        points = self.slide(way)
        self.legal = self.find_legal() if self.settle() else 0
        return points


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def write_half(half: u64, ranks: Ranks, first: i32) -> cython.void:
    """Copies out eight cells of a word. Three shifts move them apart, until each has a byte."""
    half = (half | half << 16) & EVEN_PAIRS
    half = (half | half << 8) & EVEN_BYTES
    half = (half | half << 4) & EVEN_CELLS
    cell: i32
    for cell in range(8):  # a compiler makes one store of these
        ranks[first + cell] = half >> 8 * cell & 255


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def open_ways_of_word(word: u64) -> i32:
    """`open_ways` for a bitboard, which tests all cells at once.

    A way is open if a tile has an empty or an equal cell on that side. A shift by 4 bits lays each
    cell over its west neighbour, and by 16 over its north one. Equal cells XOR to a blank.
    """
    empty: u64 = blanks(word)
    tiles: u64 = empty ^ EVERY_CELL
    level_pairs: u64 = blanks(word ^ word >> 4) & tiles
    upright_pairs: u64 = blanks(word ^ word >> 16) & tiles
    north: flag = (empty & tiles >> 16 | upright_pairs) & NOT_LAST_ROW != 0
    east: flag = (tiles & empty >> 4 | level_pairs) & NOT_LAST_COLUMN != 0
    south: flag = (tiles & empty >> 16 | upright_pairs) & NOT_LAST_ROW != 0
    west: flag = (empty & tiles >> 4 | level_pairs) & NOT_LAST_COLUMN != 0
    return north | east << 1 | south << 2 | west << 3


def nth_blank(empty: u64, n: u64) -> i32:
    """The lowest bit of the n-th empty cell, counting from zero.

    Multiplying by `EVERY_CELL` adds each cell to all later ones, which counts the blanks with no
    loop. The cell wanted is the first whose count is `n + 1`.
    """
    running_count: u64 = wrap(empty * EVERY_CELL)  # in each cell, the blanks up to that one
    return lsb(blanks(running_count ^ (n + 1 & 15) * EVERY_CELL))
