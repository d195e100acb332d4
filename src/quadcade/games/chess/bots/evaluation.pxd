from quadcade.core.native cimport *
from quadcade.games.chess.bots.endgames cimport distance, mop_up_score, scale_factor
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.rules.attacks cimport *
from quadcade.games.chess.rules.bitboards cimport *
from quadcade.games.chess.rules.compiled_board cimport CompiledBoard
from quadcade.games.chess.rules.position cimport Position
from quadcade.games.chess.rules.vocabulary cimport *

cimport cython


@cython.final
cdef class Evaluator:
    cdef i64[MOST_TERMS] weights
    cdef i32[MOST_TERMS] counts
    cdef flag tracing
    cdef i32 phase, scale
    cdef i64[2] shelters, assaults, threats, runners
    cdef i32[2] kings
    cdef u64[2] attacked, attacked_twice, zone
    cdef u64[2][7] attacked_by
    cdef i32[2][7] zone_hits
    cdef i32[2] zone_attackers
    cdef u64[PAWN_SLOTS] white_pawns, black_pawns, passed
    cdef i64[PAWN_SLOTS] pawn_totals

    cdef inline i64 term(self, i32 side, i32 index, i32 count) noexcept nogil
    cdef i32 evaluate(self, Position position) noexcept nogil


cdef flag has_bare_king(Position position) noexcept nogil
cdef i32 endgame_of(i64 pair) noexcept nogil
cdef i32 middlegame_of(i64 pair) noexcept nogil
cdef i32 slot_of(u64 first, u64 second, i32 slots) noexcept nogil

# Used only in this module. Those that must be inlined are declared by decorators instead.
cdef i32 relative_rank(i32 side, i32 square) noexcept nogil
cdef u64 forward_fill(u64 squares, i32 side) noexcept nogil
cdef i64 piece_square(Evaluator evaluator, i32 side, i32 kind, i32 square) noexcept nogil
cdef i64 pawns(Evaluator evaluator, Position position) noexcept nogil
cdef i64 pawn_structure(Evaluator evaluator, Position position, i32 side, i32 slot) noexcept nogil
cdef i64 passed_pawn(Evaluator evaluator, Position position, i32 side, i32 square) noexcept nogil
cdef i32 nearest_rank(u64 squares, i32 side) noexcept nogil
cdef i64 threats_on(Evaluator evaluator, Position position, i32 side, i32 start, u64 squares) noexcept nogil
