# cython: auto_pickle=False
"""Chess as numbers, for training: a position as 8 by 8 planes, and a move as an action.

Black sees the ranks mirrored, so both sides play up the board and one network can play either.
"""

from __future__ import annotations

from typing import Any

import cython

from quadcade.core.errors import RuleError, quoted
from quadcade.core.game import Game
from quadcade.core.options import Whole
from quadcade.games.chess.encoding.actions import ACTIONS, numbered_moves
from quadcade.games.chess.rules.board import DRAWS, RULES

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import ILLEGAL_ACTION, EncodedGame
    from quadcade.core.native import f64, flag, i32, i64, lsb, u64
    from quadcade.core.pointers import Bytes, clear, skip
    from quadcade.core.rng import Rng
    from quadcade.games.chess.rules.bitboards import EVERYWHERE
    from quadcade.games.chess.rules.compiled_board import CompiledBoard
    from quadcade.games.chess.rules.move import MOVES, Move
    from quadcade.games.chess.rules.move_codes import (
        CLAIM_CODE,
        CODES,
        MOST_MOVES,
        NULL_CODE,
        move_code,
        origin_of,
        promotion_of,
        target_of,
    )
    from quadcade.games.chess.rules.movegen import (
        claimable_draw,
        find_moves,
        game_status,
        is_legal,
        list_moves,
        promotes,
    )
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import (
        CHECKMATE,
        CLAIM,
        EMPTY,
        KING_CAPTURED,
        ONGOING,
        PAWN,
        QUEEN,
    )

    CODE_OF_ACTION = [NULL_CODE] * ACTIONS
    ACTION_OF_CODE = [0] * CODES

# The planes. Each side has six, from its pawns to its king; the last three are filled evenly.
OWN = cython.declare(i32, 0)
ENEMY = cython.declare(i32, 6)
EN_PASSANT = cython.declare(i32, 12)
CASTLING = cython.declare(i32, 13)
IS_BLACK = cython.declare(i32, 14)
HALFMOVE_CLOCK = cython.declare(i32, 15)
REPEATS = cython.declare(i32, 16)

CLOCK_LIMIT = cython.declare(i32, 150)
MOST_REPEATS = cython.declare(i32, 4)
PIECE_PLANES = cython.declare(i32, 12)
BOTH_SEATS = cython.declare(i32, 0b11)
HISTORY = Whole("history", 1, "How many positions an observation shows.", 1, 16)

MIRROR_SQUARE = cython.declare(i32, 56)  # XOR with this mirrors a square's rank
MIRROR_MOVE = cython.declare(i32, 56 | 56 << 6)  # and with this, both squares of a move


class EncodedChess(EncodedGame):
    """An illegal action loses. `history` is how many positions an observation shows."""

    def __init__(self, game: Game, history: i32 = 1) -> None:
        self.game = game
        self.history = HISTORY.read(history)
        self.position = Position(RULES[game.rules], DRAWS[game.options.get("draws", "never")])
        if not cython.compiled:
            self.codes = [NULL_CODE] * MOST_MOVES
        EncodedGame.__init__(self, ACTIONS, 64 * len(plane_limits(self.history)), 2)
        self.reset(0)

    def load(self, state: Any) -> None:
        if not isinstance(state, CompiledBoard) or getattr(state, "game", None) != self.game:
            raise RuleError(f"{quoted(state)} is not a state of {self.game!r}")
        self.take(cython.cast(CompiledBoard, state)._ready())
        if state.outcome is not None:
            self.stop(self.standing)

    def pack(self, move: Any) -> int:
        return cython.cast(Move, move).code if isinstance(move, Move) else NULL_CODE

    def unpack(self, code: int) -> Any:
        if not 0 <= code < CODES:
            raise RuleError(f"no move has the code {code}")
        return MOVES[code]

    def reset(self, seed: u64) -> cython.void:
        self.position.reset(seed)
        self.refresh()

    def reset_to(self, start: EncodedGame, seed: u64) -> cython.void:
        self.copy_from(start)

    def copy_from(self, other: EncodedGame) -> cython.void:
        self.take(cython.cast(EncodedChess, other).position)
        if other.over:
            self.status: i32 = cython.cast(EncodedChess, other).status
            self.stop(other.standing)

    def take(self, position: Position) -> cython.void:
        """Copies a position. With a history, all its past comes too, to count earlier repeats."""
        self.position.copy_from(position, position.plies if self.history > 1 else 0)
        self.refresh()

    def refresh(self) -> cython.void:
        """Finds the moves of a new position, and how the game stands."""
        self.count, self.is_listed = find_moves(self.position), False
        self.status = game_status(self.position)
        self.mover = self.position.turn
        self.over, self.standing = False, BOTH_SEATS
        if self.status in (CHECKMATE, KING_CAPTURED):
            self.retire()
        elif self.status != ONGOING:
            self.stop(BOTH_SEATS)

    def stop(self, standing: i32) -> cython.void:
        self.over, self.standing, self.count = True, standing, 0

    def decode(self, action: i64) -> i32:
        if CODE_OF_ACTION[action] == NULL_CODE:  # it would leave the board
            return ILLEGAL_ACTION
        code: i32 = CODE_OF_ACTION[action] ^ (MIRROR_MOVE if self.mover else 0)
        if promotion_of(code) == EMPTY and promotes(self.position, origin_of(code)):
            code = move_code(origin_of(code), target_of(code), QUEEN)
        return code if is_legal(self.position, code) else ILLEGAL_ACTION

    def encode(self, code: i32) -> i64:
        if code == CLAIM_CODE:
            return -1
        return ACTION_OF_CODE[code ^ (MIRROR_MOVE if self.mover else 0)]

    def allows(self, code: i32) -> flag:
        if code == CLAIM_CODE:
            return self.position.draws == CLAIM and claimable_draw(self.position) != ONGOING
        return 0 <= code < CODES and is_legal(self.position, code)

    def play(self, code: i32) -> f64:
        if code == CLAIM_CODE:
            self.status = claimable_draw(self.position)
            self.stop(BOTH_SEATS)
        else:
            self.position.make(code)
            self.refresh()
        return 0

    def retire(self) -> cython.void:
        self.stop(BOTH_SEATS ^ 1 << self.mover)

    def ending(self) -> i32:
        return self.status

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.observation_bytes)
        mirror: i32 = 0 if seat else MIRROR_SQUARE  # the seat's own first rank is the last row
        self.draw_pieces(seat, mirror, out)
        rooks: u64 = self.position.castling
        while rooks:
            out[64 * CASTLING + (lsb(rooks) ^ mirror)] = 1
            rooks &= rooks - 1
        if self.position.en_passant:
            out[64 * EN_PASSANT + (self.position.en_passant ^ mirror)] = 1
        fill(out, IS_BLACK, seat)
        fill(out, HALFMOVE_CLOCK, min(self.position.halfmove_clock, CLOCK_LIMIT))
        fill(out, REPEATS, min(self.position.occurrences() - 1, MOST_REPEATS))
        self.draw_past(seat, mirror, skip(out, 64 * (REPEATS + 1)), self.history - 1)

    def draw_pieces(self, seat: i32, mirror: i32, out: Bytes) -> cython.void:
        side: i32
        for side in range(2):
            first: i32 = (OWN if side == seat else ENEMY) - PAWN
            pieces: u64 = self.position.sides[side]
            while pieces:
                square: i32 = lsb(pieces)
                pieces &= pieces - 1
                out[64 * (first + self.position.kind_at[square]) + (square ^ mirror)] = 1

    def draw_past(self, seat: i32, mirror: i32, out: Bytes, positions: i32) -> cython.void:
        """Takes a move back, draws that position and those before it, and makes the move again."""
        if positions == 0 or self.position.plies == 0:
            return
        code: i32 = self.position.code_at(self.position.plies - 1)
        self.position.unmake()
        self.draw_pieces(seat, mirror, out)
        fill(out, PIECE_PLANES, min(self.position.occurrences() - 1, MOST_REPEATS))
        self.draw_past(seat, mirror, skip(out, 64 * (PIECE_PLANES + 1)), positions - 1)
        self.position.make(code)

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.actions)
        mirror: i32 = MIRROR_MOVE if self.mover else 0
        index: i32
        for index in range(self.list_codes() if seat == self.mover else 0):
            out[ACTION_OF_CODE[self.codes[index] ^ mirror]] = 1

    def random_action(self, luck: u64) -> i64:
        return self.encode(self.nth_move((luck >> 32) * self.count >> 32)) if self.count else 0

    def random_move(self, rng: Rng) -> i32:
        return self.nth_move(rng.next_below(self.count))

    def nth_move(self, index: i32) -> i32:
        self.list_codes()
        return self.codes[index]

    def list_codes(self) -> i32:
        """Lists the legal moves in `codes`, unless they are there already, and counts them."""
        if self.count and not self.is_listed:
            list_moves(self.position, self.codes, 0, EVERYWHERE)
            self.is_listed = True
        return self.count


def plane_limits(history: int) -> tuple[int, ...]:
    """The largest value in each plane. An earlier position has its pieces and its repeats."""
    earlier = (1,) * PIECE_PLANES + (MOST_REPEATS,)
    return (1,) * HALFMOVE_CLOCK + (CLOCK_LIMIT, MOST_REPEATS) + earlier * (history - 1)


def fill(out: Bytes, plane: i32, value: i32) -> cython.void:
    index: i32
    for index in range(64 * plane, 64 * plane + 64):
        out[index] = value


for _action, _origin, _target, _kind in numbered_moves():
    CODE_OF_ACTION[_action] = move_code(_origin, _target, _kind)
    ACTION_OF_CODE[move_code(_origin, _target, _kind)] = _action
    if _kind == EMPTY:
        ACTION_OF_CODE[move_code(_origin, _target, QUEEN)] = _action
