"""What the searches need to know of a board: distances, obstacles, and its streets."""

from __future__ import annotations

import cython

from quadcade.games.snake.bots.streets import streets_of

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import I32s, flag, i32
    from quadcade.core.rng import Rng
    from quadcade.games.snake.rules.board import SnakeBoard

TIE_BREAKS = 4  # a step counts this much, so a random number below it only breaks ties


def steps_between(board: SnakeBoard, cell: i32, other: i32) -> i32:
    """The Manhattan distance: the steps between two cells on an empty board."""
    across: i32 = cell % board.width - other % board.width
    down: i32 = cell // board.width - other // board.width
    across, down = max(across, -across), max(down, -down)
    if board.wraps:
        return min(across, board.width - across) + min(down, board.height - down)
    return across + down


def steps_to_apple(board: SnakeBoard, cell: i32) -> i32:
    """The distance to the nearest apple, on an empty board."""
    index: i32
    nearest: i32 = board.width + board.height
    for index in range(board.apple_count):
        nearest = min(nearest, steps_between(board, cell, board.apples[index]))
    return nearest


def apple_cost(board: SnakeBoard, cell: i32, rng: Rng) -> i32:
    """Lower for a cell nearer to an apple. Ties are broken at random."""
    return TIE_BREAKS * steps_to_apple(board, cell) + rng.next_below(TIE_BREAKS)


def turned(heading: i32, turn: i32) -> i32:
    """The way after a turn: 0 is left, 1 straight on, 2 right and 3 back."""
    return (heading + 3 + turn) & 3


def is_open(board: SnakeBoard, cell: i32) -> flag:
    """Whether a cell is on the board, and no snake is on it."""
    return cell != board.outside and not board.covered[cell]


def mark_free_at(board: SnakeBoard, snake: i32, free_at: I32s) -> cython.void:
    """Writes in `free_at`, for each cell of a snake, the tick at which its tip has left it."""
    index: i32
    length: i32 = board.length[snake]
    for index in range(length):
        free_at[board.segment(snake, length - 1 - index)] = index + 1


class OnStreets:
    """The base of a search along the `Streets`. It holds their tables as C can read them."""

    def read_streets(self, board: SnakeBoard) -> cython.void:
        streets = streets_of(board.width, board.height, board.wraps)
        self.area: i32 = board.area
        self.exits: I32s = streets.exits
        self.rings: I32s = streets.rings
        self.partners: I32s = streets.partners
        self.spare: i32 = streets.spare
        self.twin: i32 = streets.twin
        self.block_count: i32 = streets.block_count
        self.ring_count: i32 = streets.ring_count
