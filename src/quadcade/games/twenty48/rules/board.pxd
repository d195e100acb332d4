from quadcade.core.native cimport *
from quadcade.core.rng cimport Rng
from quadcade.games.twenty48.rules.bitboard cimport *
from quadcade.games.twenty48.rules.tilting cimport ROW_POINTS, SLID, VALUE, open_ways, pack, tilt, top_rank

cimport cython


@cython.final
cdef class TileBoard:
    cdef readonly Rng rng
    cdef readonly i32 size
    cdef readonly i32 legal
    cdef flag is_packed
    cdef u64 word
    cdef f64 four_chance
    cdef f64 last_tile
    cdef u8[MOST_CELLS] cells

    cdef void reset(self, u64 seed) noexcept nogil
    cdef void copy_from(self, TileBoard other) noexcept nogil
    cdef f64 step(self, i32 way) noexcept nogil
    cdef void write(self, Ranks ranks) noexcept nogil
    cdef inline f64 slide(self, i32 way) noexcept nogil
    cdef inline f64 slide_word(self, i32 way) noexcept nogil
    cdef inline void spawn(self) noexcept nogil
    cdef void spawn_in_cells(self, i32 rank) noexcept nogil
    cdef inline i32 find_legal(self) noexcept nogil
    cdef flag settle(self) noexcept nogil


# Used only in this module.
cdef i32 nth_blank(u64 empty, u64 n) noexcept nogil
