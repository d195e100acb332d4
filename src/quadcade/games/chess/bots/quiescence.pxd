from quadcade.core.native cimport *
from quadcade.games.chess.bots.context cimport SearchContext
from quadcade.games.chess.bots.exchange cimport PIECE_VALUES, see_at_least, victim
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.table cimport *
from quadcade.games.chess.rules.bitboards cimport *
from quadcade.games.chess.rules.move_codes cimport *
from quadcade.games.chess.rules.movegen cimport find_moves

cdef i32 quiesce(SearchContext context, i32 alpha, i32 beta) noexcept nogil
cdef i32 refined_eval(SearchContext context, u64 entry, flag in_check) noexcept nogil
cdef void store_result(SearchContext context, i32 move, i32 score, i32 beta, i32 depth) noexcept nogil

# Used only in this module.
cdef i32 try_captures(SearchContext context, i32 alpha, i32 beta, i32 best, i32 hash_move) noexcept nogil
cdef u64 capture_targets(SearchContext context, flag in_check) noexcept nogil
