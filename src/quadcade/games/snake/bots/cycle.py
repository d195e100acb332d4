"""A Hamiltonian cycle: a loop that passes through every cell once.

A snake that lies along one can follow it until the board is full. Such a cycle is hard to find in
general, but on the one-way streets (read `streets` first) every spanning tree of the blocks gives
one. The body has decided some junctions already, and Kruskal's algorithm decides the rest: it opens
each junction whose blocks are not linked yet.

Which blocks are linked is kept in a union-find structure: each block has a `parent`, and linked
blocks lead to the same root.
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import I32s, flag, i32
    from quadcade.games.snake.bots.geometry import OnStreets
    from quadcade.games.snake.rules.board import SnakeBoard
    from quadcade.games.snake.rules.cells import NONE


class HamiltonianCycle(OnStreets):
    """Completes the body of a snake to a cycle, where the streets allow one."""

    def __cinit__(self, board: SnakeBoard) -> None:
        self.read_streets(board)
        self.taken: I32s = array("i", [0]) * board.area  # each cell's exit: 1 at an open junction
        self.parent: I32s = array("i", [0]) * self.block_count  # a root is its own parent
        self.pieces: i32 = 0  # the groups of blocks that are not yet linked

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def complete(self, board: SnakeBoard) -> flag:
        """Whether a cycle runs along this living snake. If so, `after` leads along it."""
        index: i32
        cell: i32
        if self.spare != NONE and board.covered[self.spare] and board.covered[self.twin]:
            return False
        for cell in range(self.area):
            self.taken[cell] = NONE
        for index in range(self.block_count):
            self.parent[index] = index
        self.pieces = self.block_count
        for index in range(1, board.length[0]):
            if not self.follow(board.segment(0, index), board.segment(0, index - 1)):
                return False
        for cell in range(self.area):
            if self.taken[cell] == NONE and self.partners[cell] != NONE:
                self.taken[cell] = self.taken[self.partners[cell]] = self.union(cell)
        return self.pieces == 1

    def follow(self, cell: i32, ahead: i32) -> flag:
        """Opens or shuts a junction to suit a step of the body. False if no cycle has that step."""
        cell = self.twin if cell == self.spare else cell
        ahead = self.twin if ahead == self.spare else ahead
        kind: i32 = self.exits[2 * cell] != ahead
        if self.exits[2 * cell + kind] != ahead:
            return False
        if self.partners[cell] == NONE:
            return True
        if self.taken[cell] != NONE:
            agrees: flag = self.taken[cell] == kind
            return agrees
        self.taken[cell] = self.taken[self.partners[cell]] = kind
        return kind == 0 or self.union(cell)

    def union(self, cell: i32) -> flag:
        """Links the two blocks at a junction, unless they are linked already."""
        one: i32 = self.find(self.rings[2 * cell])
        other: i32 = self.find(self.rings[2 * self.partners[cell]])
        if one == other:
            return False
        self.parent[other] = one
        self.pieces -= 1
        return True

    def find(self, block: i32) -> i32:
        """The root of a block's group. It halves the path on the way, to be quicker next time."""
        while self.parent[block] != block:
            self.parent[block] = self.parent[self.parent[block]]
            block = self.parent[block]
        return block

    def after(self, cell: i32) -> i32:
        """The next cell on the cycle."""
        ahead: i32 = self.exits[2 * cell + (self.taken[cell] == 1)]
        return ahead
