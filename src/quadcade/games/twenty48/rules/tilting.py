"""The rule of the game: how tiles slide and merge. `bitboard.py` explains ranks and words.

`slide` is the only copy of the rule. The tables for 4 × 4 boards just remember its answers:
`SLID` has each row after sliding west and then after sliding east, and `ROW_POINTS` its points.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, i32, u8, u64
    from quadcade.games.twenty48.rules.bitboard import FULL_RANK, ROW_COUNT, LazyTable, Ranks, Row

NORTH = cython.declare(i32, 0)
EAST = cython.declare(i32, 1)
SOUTH = cython.declare(i32, 2)
WEST = cython.declare(i32, 3)

VALUE = [2.0**rank for rank in range(256)]  # the tile of each rank


def slide(ranks: Ranks, wall: i32, stride: i32, size: i32) -> f64:
    """Slides the line of cells `wall`, `wall + stride`, ... to its wall. Returns the points."""
    points: f64 = 0
    free: i32 = wall
    waiting: u8 = 0  # the last tile to come to rest, while it may still merge
    step: i32
    for step in range(size):
        rank: u8 = ranks[wall + step * stride]
        if rank == 0:
            continue
        ranks[wall + step * stride] = 0
        if rank == waiting:
            ranks[free - stride] = rank + 1
            points += VALUE[rank + 1]
            waiting = 0
        else:
            ranks[free] = waiting = rank
            free += stride
    return points


def tilt(ranks: Ranks, size: i32, way: i32) -> f64:
    """Slides every line that way, in place. Returns the points, exact below 2**53."""
    points: f64 = 0
    line: i32
    for line in range(size):
        if way == NORTH:
            points += slide(ranks, line, size, size)
        elif way == EAST:
            points += slide(ranks, line * size + size - 1, -1, size)
        elif way == SOUTH:
            points += slide(ranks, (size - 1) * size + line, -size, size)
        else:
            points += slide(ranks, line * size, 1, size)
    return points


def gives_way(ahead: u8, behind: u8) -> i32:
    """1 if there is a tile behind, and it can slide or merge into the cell ahead."""
    return (behind != 0) & ((ahead == 0) | (ahead == behind))


def open_ways(ranks: Ranks, size: i32) -> i32:
    """A bit for each way whose tilt changes the board."""
    ways: i32 = 0
    line: i32
    step: i32
    for line in range(size):
        for step in range(size - 1):
            left: u8 = ranks[line * size + step]
            right: u8 = ranks[line * size + step + 1]
            upper: u8 = ranks[step * size + line]
            lower: u8 = ranks[(step + 1) * size + line]
            ways |= gives_way(left, right) << WEST | gives_way(right, left) << EAST
            ways |= gives_way(upper, lower) << NORTH | gives_way(lower, upper) << SOUTH
        if ways == 0b1111:
            break
    return ways


def top_rank(ranks: Ranks, size: i32) -> i32:
    """The rank of the largest tile."""
    top: u8 = 0
    cell: i32
    for cell in range(size * size):
        top = max(top, ranks[cell])
    return top


def pack(ranks: Ranks) -> u64:
    """The word of a 4 × 4 board whose ranks are below 16."""
    word: u64 = 0
    cell: i32
    for cell in range(16):
        word |= cython.cast(u64, ranks[cell]) << 4 * cell
    return word


@cython.cfunc
def slide_row(index: i32) -> tuple[i32, i32]:
    """A row of a word after sliding west, or east if bit 16 is set, and the points."""
    ranks: Row = [0, 0, 0, 0]
    cell: i32
    for cell in range(4):
        ranks[cell] = index >> 4 * cell & 15
    points: f64 = slide(ranks, 3, -1, 4) if index >> 16 else slide(ranks, 0, 1, 4)
    row: i32 = 0
    for cell in range(4):
        row |= min(ranks[cell], FULL_RANK) << 4 * cell
    return row, cython.cast(i32, points)


@cython.cfunc
def fill_tables() -> None:
    index: i32
    for index in range(2 * ROW_COUNT):
        SLID[index], ROW_POINTS[index & 0xFFFF] = slide_row(index)


if cython.compiled:
    fill_tables()
else:
    SLID = LazyTable(lambda index: slide_row(index)[0])
    ROW_POINTS = LazyTable(lambda index: slide_row(index)[1])
