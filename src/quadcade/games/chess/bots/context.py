# cython: auto_pickle=False
"""The state of one search: its own position, its tables, its limits and its best line.

There are two searches in one. The *fixed search*, with the hand-made evaluation, is that of the
levels: marks and environments depend on its moves, so they never change. The *full search* has a
network, and every refinement that has won its matches since. `is_full` says which is running.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, i64
    from quadcade.core.rng import scramble
    from quadcade.games.chess.bots.correction import Corrections
    from quadcade.games.chess.bots.evaluation import Evaluator, has_bare_king
    from quadcade.games.chess.bots.intrinsics import magnitude, perf_counter
    from quadcade.games.chess.bots.network import Network, NetworkEvaluator
    from quadcade.games.chess.bots.ordering import MoveOrder
    from quadcade.games.chess.bots.scores import DRAW, EXACT, MATE, NO_MOVE, NO_SCORE, SURE_MATE
    from quadcade.games.chess.bots.sizes import MOST_PLIES
    from quadcade.games.chess.bots.table import TranspositionTable, pack_entry
    from quadcade.games.chess.rules.compiled_board import CompiledBoard
    from quadcade.games.chess.rules.move import MOVES, Move
    from quadcade.games.chess.rules.move_codes import CODES, NULL_CODE, promotion_of, target_of
    from quadcade.games.chess.rules.movegen import find_moves
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import COURSE, FIFTY_MOVE_PLIES, KING


CLOCK_MASK = cython.declare(i32, 31)  # the clock is slow to read, so only one node in 32 does
LARGEST_NOISE = cython.declare(i32, 1000)  # centipawns
COUNTLESS = cython.declare(i64, 2**62)
FOR_EVER = cython.declare(f64, float("inf"))


class SearchContext:
    """One search runs in it at a time. Any thread may set `stopped`, or the limits."""

    def __init__(
        self, megabytes: i32, weights: Sequence[tuple[int, int]], network: Network | None = None
    ) -> None:
        if not cython.compiled:
            self.busy = False
            # By ply: the static evaluation, a move to leave out, and the principal variation.
            self.static_evals, self.excluded = [0] * MOST_PLIES, [0] * MOST_PLIES
            self.raw_evals = [0] * MOST_PLIES  # the static evaluation before its correction
            self.in_check = [False] * MOST_PLIES
            self.pv = [[0] * MOST_PLIES for _ in range(MOST_PLIES)]
            self.pv_lengths = [0] * MOST_PLIES
            self.barred = [0] * CODES  # the moves that may not be played at the root
        table, order, evaluator = TranspositionTable(megabytes), MoveOrder(), Evaluator(weights)
        learnt: Any = None if network is None else NetworkEvaluator(network)
        corrections: Any = None if network is None else Corrections()
        self.check_idle()
        self.table, self.order, self.evaluator = table, order, evaluator
        self.network: NetworkEvaluator = learnt  # only the full search uses these two
        self.corrections: Corrections = corrections
        self.noise = self.noise_seed = 0  # misjudges each position by up to this much
        self.careless = False  # sees no capture but on the square that was just moved to

    def begin(self, board: CompiledBoard, barred: Iterable[object]) -> None:
        """Takes a copy of the board to search, and lifts all limits."""
        if self.table is None:
            raise ValueError("this context was never set up")
        position: Position = board._ready().copy()
        position.reserve(MOST_PLIES)
        moves = [move for move in barred if isinstance(move, Move)]
        self.check_idle()
        self.position = position
        index: i32
        for index in range(CODES):
            self.barred[index] = False
        for move in moves:
            self.barred[cython.cast(Move, move).code] = True
        self.restart()

    def assist(self, leader: SearchContext) -> None:
        """Gets ready to search what another context has begun, in that one's table."""
        if self.table is None or leader.position is None:
            raise ValueError("a context that is set up assists one that has begun")
        position: Position = leader.position.copy()
        position.reserve(MOST_PLIES)
        self.check_idle()
        leader.check_idle()
        self.position, self.table = position, leader.table
        self.noise, self.noise_seed = leader.noise, leader.noise_seed
        index: i32
        for index in range(CODES):
            self.barred[index] = leader.barred[index]
        self.restart()
        self.table.age -= 1  # it is still the same search

    def set_barred(self, move: Move, is_barred: flag) -> None:
        """Leaves a move out at the root, or takes it in again."""
        self.barred[move.code] = is_barred

    def suggest(self, move: Move) -> None:
        """Makes the next search try this move first."""
        self.check_idle()
        if self.position is not None and self.position.pieces(self.position.turn, KING):
            self.table.store(
                self.position.key(), pack_entry(move.code, DRAW, EXACT, 0, self.evaluate(), 0)
            )

    def restart(self) -> cython.void:
        """Gets ready to search `position`, with no limits."""
        if self.position.halfmove_clock >= FIFTY_MOVE_PLIES:
            self.position.halfmove_clock = 0  # the game has gone on past the draw: there is hope
        self.table.age += 1
        self.is_full = self.network is not None and self.position.rules != COURSE
        self.order.is_full = self.is_full
        self.ply = self.depth = self.farthest = self.best_score = self.pv_lengths[0] = 0
        self.nodes, self.node_limit = 0, COUNTLESS
        self.deadline = FOR_EVER
        self.last_was_quiet = False
        self.in_check[0] = self.position.in_check(self.position.turn)
        self.stopped = False

    def learn_from(self, other: SearchContext) -> cython.void:
        """Takes on all that another context, of the same size, remembers of its searches."""
        self.table.copy_from(other.table)
        self.order.copy_from(other.order)

    def forget(self) -> cython.void:
        if self.table.age:
            self.table.clear()
            self.order.clear()

    def allow(self, seconds: f64) -> None:
        """Makes the search stop that long from now."""
        self.deadline = perf_counter() + seconds

    def best_line(self) -> list[Move]:
        """The line behind `best_score`. It is empty if the last search stayed below alpha."""
        return [MOVES[self.pv[0][index]] for index in range(self.pv_lengths[0])]

    def check_idle(self) -> None:
        if self.busy:
            raise RuntimeError("this engine is searching already")

    def visit(self) -> flag:
        """Counts a node, and says whether to go on."""
        if self.stopped:
            return False
        self.nodes += 1
        self.pv_lengths[self.ply] = 0
        self.farthest = max(self.farthest, self.ply)
        if self.nodes >= self.node_limit or (
            self.nodes & CLOCK_MASK == 0 and perf_counter() >= self.deadline
        ):
            self.stopped = True
        return not self.stopped

    def make(self, code: i32) -> cython.void:
        self.order.record_move(self.position, self.ply, code)
        self.last_was_quiet = code != NULL_CODE and not self.position.kind_at[target_of(code)]
        self.position.make(code)
        self.table.prefetch_entry(self.position.key())
        self.ply += 1
        self.in_check[self.ply] = self.position.in_check(self.position.turn)
        self.excluded[self.ply] = NO_MOVE
        if code == NULL_CODE:  # nothing before a pass can really be repeated
            self.position.halfmove_clock = 0

    def unmake(self) -> cython.void:
        self.position.unmake()
        self.ply -= 1

    def evaluate(self) -> i32:
        """The static evaluation, with the level's noise. The search asks for it only here."""
        score: i32
        scale: i32
        if self.is_full:
            score = self.network.evaluate(self.position)
            scale = self.network.hand_made.scale
        else:
            score = self.evaluator.evaluate(self.position)
            scale = self.evaluator.scale
        if self.noise and scale:  # known endings are never misjudged
            error: i32 = scramble(self.position.key() ^ self.noise_seed) % (2 * self.noise + 1)
            score += min(max(error - self.noise, -LARGEST_NOISE), LARGEST_NOISE)
        return score

    def corrected(self, raw_eval: i32) -> i32:
        """A static evaluation that has learnt from this search, and fades as a draw comes near."""
        if raw_eval == DRAW or has_bare_king(self.position):
            return raw_eval  # a known ending needs no correction
        score: i32 = raw_eval - (raw_eval * self.position.halfmove_clock >> 8)
        return score + self.corrections.correction(self.position, self.order.recent[self.ply + 1])

    def learn_gain(self) -> cython.void:
        """Notes what a quiet move, just made, did to the static evaluation."""
        now: i32 = self.static_evals[self.ply]
        before: i32 = self.static_evals[self.ply - 1] if self.ply else NO_SCORE
        if self.last_was_quiet and now != NO_SCORE and before != NO_SCORE:
            self.order.record_gain(self.ply, -now - before)
        self.last_was_quiet = False

    def learn_error(self, move: i32, score: i32, beta: i32, depth: i32) -> cython.void:
        """Notes how far off the static evaluation was, where a node's result proves it off."""
        static_eval: i32 = self.static_evals[self.ply]
        if static_eval == NO_SCORE or magnitude(score) > SURE_MATE:
            return
        if move != NO_MOVE and (self.position.kind_at[target_of(move)] or promotion_of(move)):
            return  # the evaluation is not meant to foresee captures
        if move != NO_MOVE if score > static_eval else score < beta:
            last_move: i32 = self.order.recent[self.ply + 1]
            self.corrections.note(self.position, last_move, score - static_eval, depth)

    def terminal_score(self) -> i32:
        """The score of a position below the root that needs no search, or else `NO_SCORE`."""
        if self.position.rules == COURSE:
            if not self.position.pieces(self.position.turn, KING):
                return self.ply - MATE
            if self.position.in_check(self.position.turn ^ 1):
                return MATE - self.ply - 1
        elif self.position.halfmove_clock >= FIFTY_MOVE_PLIES:
            mated: flag = not find_moves(self.position) and self.position.checkers != 0
            return self.ply - MATE if mated else DRAW
        if self.is_repeated():
            return DRAW
        return self.evaluate() if self.ply >= MOST_PLIES - 2 else NO_SCORE

    def is_repeated(self) -> flag:
        """Whether this is a draw by repetition. One repeat inside the search counts already.

        What was best the first time will be best again, so the third time would follow.
        """
        seen: i32 = 0
        back: i32 = 4
        while back <= min(self.position.halfmove_clock, self.position.plies):
            if self.position.key_at(self.position.plies - back) == self.position.key():
                seen += 2 if back <= self.ply else 1
            back += 2
        return seen >= 2

    def update_pv(self, code: i32, score: i32) -> cython.void:
        """The principal variation from here is now this move, and then the best line after it."""
        ply: i32 = self.ply
        self.pv[ply][0] = code
        index: i32
        for index in range(self.pv_lengths[ply + 1]):
            self.pv[ply][index + 1] = self.pv[ply + 1][index]
        self.pv_lengths[ply] = self.pv_lengths[ply + 1] + 1
        if ply == 0:
            self.best_score = score
