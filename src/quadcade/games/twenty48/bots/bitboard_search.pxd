from quadcade.games.twenty48.bots.heuristic cimport Heuristic
from quadcade.games.twenty48.bots.expectimax cimport NO_MOVE, Expectimax
from quadcade.core.native cimport *
from quadcade.games.twenty48.rules.bitboard cimport *
from quadcade.games.twenty48.rules.tilting cimport SLID, pack

cimport cython

cdef enum:
    TABLE_BITS = 17


@cython.final
cdef class BitboardSearch(Expectimax):
    cdef u64[1 << TABLE_BITS] table_keys
    cdef f64[1 << TABLE_BITS] table_costs
    cdef u64 era

    cdef void forget(self) noexcept nogil
    cdef f64 chance_node(self, u64 word, i32 depth) noexcept nogil
    cdef f64 tile_cost(self, u64 word, u64 empty, i32 rank, i32 depth) noexcept nogil
    cdef inline f64 choice_node(self, u64 word, i32 depth) noexcept nogil
    cdef inline f64 last_choice_node(self, u64 word) noexcept nogil
    cdef inline i32 evaluate(self, u64 word) noexcept nogil


# Used only in this module.
cdef u64 slid(u64 word, i32 toward) noexcept nogil
cdef u64 tilted(u64 word, i32 way) noexcept nogil
cdef i32 unless(i32 blocked, i32 cost) noexcept nogil
