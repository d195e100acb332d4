# cython: auto_pickle=False
"""Correction history: how far the static evaluation has lately been from what searches found.

An evaluation errs in the same way in positions that are alike. So each error is noted under four
parts of its position: the pawns, White's pieces, Black's pieces, and the last move. A later
position that shares some of them has its evaluation moved by what was noted there.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import i32, u64
    from quadcade.games.chess.bots.evaluation import slot_of
    from quadcade.games.chess.bots.intrinsics import magnitude
    from quadcade.games.chess.bots.sizes import CORRECTION_SLOTS
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import BLACK, KING, PAWN, ROOK, WHITE

# A noted error stays within about ±1,024. `>> 4` makes the sum of four into centipawns.
ERROR_BITS = cython.declare(i32, 10)
LARGEST_STEP = cython.declare(i32, 256)


class Corrections:
    """The noted errors, for the side to move."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.errors = [0] * (8 * CORRECTION_SLOTS)
            self.slots = [0] * 4

    def correction(self, position: Position, last_move: i32) -> i32:
        """What to add to the static evaluation. `last_move` is below `CORRECTION_SLOTS`."""
        self.locate(position, last_move)
        total: i32 = 0
        part: i32
        for part in range(4):
            total += self.errors[self.slots[part]]
        return total + 8 >> 4

    def note(self, position: Position, last_move: i32, error: i32, depth: i32) -> cython.void:
        """Notes that a search scored this much above the corrected evaluation."""
        self.locate(position, last_move)
        step: i32 = min(max(error * depth >> 3, -LARGEST_STEP), LARGEST_STEP)
        part: i32
        for part in range(4):
            old: i32 = self.errors[self.slots[part]]
            self.errors[self.slots[part]] = old + step - (old * magnitude(step) >> ERROR_BITS)

    def locate(self, position: Position, last_move: i32) -> cython.void:
        """Sets `slots`: the place of each part, in its own table."""
        pawns: u64 = position.kinds[PAWN]
        self.slots[0] = slot_of(pawns, pawns & position.sides[WHITE], CORRECTION_SLOTS)
        side: i32
        for side in range(WHITE, BLACK + 1):
            pieces: u64 = position.sides[side] & ~pawns
            some: u64 = pieces & (position.kinds[KING] | position.kinds[ROOK])
            self.slots[1 + side] = slot_of(pieces, some, CORRECTION_SLOTS)
        self.slots[3] = last_move
        part: i32
        for part in range(4):
            self.slots[part] += CORRECTION_SLOTS * (2 * part + position.turn)
