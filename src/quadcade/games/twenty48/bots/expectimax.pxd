from cpython.time cimport perf_counter

from quadcade.games.twenty48.bots.heuristic cimport Heuristic
from quadcade.core.native cimport *
from quadcade.games.twenty48.rules.bitboard cimport *
from quadcade.games.twenty48.rules.tilting cimport VALUE, open_ways, tilt, top_rank

cdef f64 NO_MOVE


cdef class Expectimax:
    cdef Heuristic heuristic
    cdef f64 four_chance
    cdef u8[MOST_CELLS] root, trial
    cdef i32 size
    cdef readonly i32 depth
    cdef readonly i64 nodes
    cdef i64 most_nodes
    cdef i64 next_check
    cdef f64 deadline
    cdef flag is_busy
    cdef flag gave_up

    cdef f64 tilt_cost(self, i32 way, i32 depth) noexcept nogil
    cdef void set_root(self, Ranks ranks, i32 size, i64 nodes, f64 seconds) noexcept nogil
    cdef i32 decide(self, i32 most_depth, f64 seconds, f64 goal) noexcept nogil
    cdef i32 deepen(self, i32 most_depth, f64 seconds) noexcept nogil
    cdef flag must_stop(self) noexcept nogil
    cdef void begin(self, bytes ranks, i64 nodes, f64 seconds) except *
