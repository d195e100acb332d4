"""Breadth-first search along the one-way streets, for routes that keep a Hamiltonian cycle.

Read `streets` first. The open junctions must form a tree, so the body must never close a circle of
open junctions, or fence blocks in with shut ones. That gives the *ring rule*: the head may enter a
ring only if the body is off it, or at the junction where the body last left it.

A *stop* is a cell of the streets: any cell but the spare one, which counts as its twin. An exit or
a ring has a *kind*, `BLOCK` (0) or `CORNER` (1), and is listed at `2 * cell + kind`. Each cell has
a *toll*, which breaks ties between routes of one length; random tolls give varied routes.
"""

from __future__ import annotations

from array import array

import cython

from quadcade.games.snake.bots.streets import CORNER

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import I32s, f64, flag, i32
    from quadcade.games.snake.bots.geometry import OnStreets
    from quadcade.games.snake.rules.board import SnakeBoard
    from quadcade.games.snake.rules.cells import NONE

LONG_AGO = -(1 << 20)  # a tick before any that matters
WAIT_PER_FREE_CELL = 0.1  # the ticks lost, roughly, when an apple is walled off


class Router(OnStreets):
    """Searches from the snake that was last loaded. Its routes are proposals, to be checked."""

    def __cinit__(self, board: SnakeBoard) -> None:
        self.read_streets(board)
        cells: i32 = board.area + 1
        corner: i32 = CORNER
        self.rim: i32 = NONE if board.wraps else self.rings[corner]  # the ring round the board
        self.free_at: I32s = array("i", [0]) * cells  # the tick at which a cell can be entered
        self.newest: I32s = array("i", [0]) * self.ring_count  # each ring's foremost segment
        self.arrival: I32s = array("i", [0]) * cells
        self.came_from: I32s = array("i", [0]) * cells
        self.off_rim: I32s = array("i", [0]) * cells  # when the route here was last on the rim
        self.toll: I32s = array("i", [0]) * cells  # of equally short routes, the cheapest wins
        self.tolls: I32s = array("i", [0]) * cells  # the sum of the tolls on the route here
        self.queue: I32s = array("i", [0]) * cells
        self.reached: i32 = 0
        self.length: i32 = 0
        self.horizon: i32 = 0  # the ring rule ignores segments that are gone by this tick
        self.closed: i32 = NONE  # a cell to keep off

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def stop(self, cell: i32) -> i32:
        """The stop of a cell: the cell of the streets that it counts as."""
        return self.twin if cell == self.spare else cell

    def has_apple(self, board: SnakeBoard, stop: i32) -> flag:
        found: flag = board.has_apple[self.cell_of(board, stop)]
        return found

    def cell_of(self, board: SnakeBoard, stop: i32) -> i32:
        """The cell to enter for a stop: the spare cell stands in when it has an apple."""
        return self.spare if stop == self.twin and board.has_apple[self.spare] else stop

    def load(self, board: SnakeBoard) -> cython.void:
        """Notes when each cell of the snake will be free, and which rings the body is on."""
        index: i32
        for index in range(self.area):
            self.free_at[index] = 0
        for index in range(self.ring_count):
            self.newest[index] = NONE
        self.length = board.length[0]
        for index in range(self.length):
            cell: i32 = self.stop(board.segment(0, self.length - 1 - index))
            self.free_at[cell] = index + 1
            self.newest[self.rings[2 * cell]] = cell
            self.newest[self.rings[2 * cell + 1]] = cell

    def may_take(self, cell: i32, kind: i32, time: i32) -> flag:
        """Whether the body and the ring rule let the head take this kind of exit at this tick."""
        ahead: i32 = self.exits[2 * cell + kind]
        if self.free_at[ahead] > time:
            return False
        ring: i32 = self.rings[2 * ahead + 1 - kind]
        if ring == self.rings[2 * cell + 1 - kind]:
            return True
        time = max(time, self.horizon)
        last: i32 = self.newest[ring]
        is_clear: flag = last == NONE or self.free_at[last] < time or last == self.partners[cell]
        # A short route seldom meets a ring twice, except for the long one round the rim.
        if is_clear and (ring != self.rim or self.off_rim[cell] + self.length < time):
            return True
        return self.has_passed(cell, self.partners[cell])

    def has_passed(self, cell: i32, earlier: i32) -> flag:
        """Whether the route to a cell leads through another."""
        if self.arrival[earlier] == NONE:
            return False
        while self.arrival[cell] > self.arrival[earlier]:
            cell = self.came_from[cell]
        return cell == earlier

    def search(self, board: SnakeBoard, for_apple: flag) -> i32:
        """Searches breadth first: the whole board, or up to an apple. Returns that, or `NONE`."""
        cell: i32
        kind: i32
        for cell in range(self.area):
            self.arrival[cell] = NONE
        self.reached = 0
        self.visit(self.stop(board.head(0)), NONE, 0, 0)
        index: i32 = 0
        while index < self.reached:
            cell = self.queue[index]
            if for_apple and index > 0 and self.has_apple(board, cell):
                return cython.cast(i32, cell)
            index += 1
            time: i32 = self.arrival[cell] + 1
            for kind in range(2):
                ahead: i32 = self.exits[2 * cell + kind]
                tolls: i32 = self.tolls[cell] + self.toll[cell]
                is_better: flag = self.arrival[ahead] == NONE or (
                    self.arrival[ahead] == time and tolls < self.tolls[ahead]
                )
                if is_better and ahead != self.closed and self.may_take(cell, kind, time):
                    self.visit(ahead, cell, time, tolls)
        return NONE

    def visit(self, cell: i32, before: i32, time: i32, tolls: i32) -> cython.void:
        """Records the best route so far to a cell, and queues the cell if it is new."""
        if self.arrival[cell] == NONE:
            self.queue[self.reached] = cell
            self.reached += 1
        self.arrival[cell] = time
        self.came_from[cell] = before
        self.tolls[cell] = tolls
        if self.rings[2 * cell + 1] == self.rim:
            self.off_rim[cell] = time
        else:
            self.off_rim[cell] = LONG_AGO if before == NONE else self.off_rim[before]

    def mean_distance(self, board: SnakeBoard) -> f64:
        """How far the next apple will be from this snake, on average."""
        cell: i32
        self.load(board)
        self.search(board, False)
        free: i32 = self.area - self.length
        out_of_reach: f64 = self.arrival[self.queue[self.reached - 1]] + WAIT_PER_FREE_CELL * free
        total: f64 = 0
        for cell in range(self.area):
            if self.free_at[cell] == 0 and cell != self.spare:
                total += self.arrival[cell] if self.arrival[cell] != NONE else out_of_reach
        return total / max(1, free)
