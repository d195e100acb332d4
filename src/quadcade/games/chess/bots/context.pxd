from quadcade.core.native cimport *
from quadcade.core.rng cimport scramble
from quadcade.games.chess.bots.correction cimport Corrections
from quadcade.games.chess.bots.evaluation cimport Evaluator, has_bare_king
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.network cimport Network, NetworkEvaluator
from quadcade.games.chess.bots.ordering cimport MoveOrder
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.bots.table cimport TranspositionTable, pack_entry
from quadcade.games.chess.rules.compiled_board cimport CompiledBoard
from quadcade.games.chess.rules.move cimport MOVES, Move
from quadcade.games.chess.rules.move_codes cimport *
from quadcade.games.chess.rules.movegen cimport find_moves
from quadcade.games.chess.rules.position cimport Position
from quadcade.games.chess.rules.vocabulary cimport *

cimport cython


@cython.final
cdef class SearchContext:
    cdef Position position
    cdef TranspositionTable table
    cdef MoveOrder order
    cdef Evaluator evaluator
    cdef NetworkEvaluator network
    cdef Corrections corrections
    cdef i32 ply, depth
    cdef flag busy, is_full, last_was_quiet
    cdef flag[MOST_PLIES] in_check
    cdef i32[MOST_PLIES] static_evals, raw_evals, excluded, pv_lengths
    cdef u16[MOST_PLIES][MOST_PLIES] pv
    cdef u8[CODES] barred
    cdef f64 deadline
    cdef readonly i64 nodes
    cdef readonly i32 farthest, best_score
    cdef public i64 node_limit
    cdef public flag stopped, careless
    cdef public u16 noise
    cdef public u64 noise_seed

    cdef void restart(self) noexcept nogil
    cdef void learn_from(self, SearchContext other) noexcept nogil
    cdef void forget(self) noexcept nogil
    cdef flag visit(self) noexcept nogil
    cdef void make(self, i32 code) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef i32 evaluate(self) noexcept nogil
    cdef i32 corrected(self, i32 raw_eval) noexcept nogil
    cdef void learn_gain(self) noexcept nogil
    cdef void learn_error(self, i32 move, i32 score, i32 beta, i32 depth) noexcept nogil
    cdef i32 terminal_score(self) noexcept nogil
    cdef flag is_repeated(self) noexcept nogil
    cdef void update_pv(self, i32 code, i32 score) noexcept nogil
    cdef check_idle(self)
