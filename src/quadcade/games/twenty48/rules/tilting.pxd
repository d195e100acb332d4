from quadcade.core.native cimport *
from quadcade.games.twenty48.rules.bitboard cimport *

cdef f64[256] VALUE
cdef u16[2 * ROW_COUNT] SLID
cdef i32[ROW_COUNT] ROW_POINTS

cdef f64 tilt(Ranks ranks, i32 size, i32 way) noexcept nogil
cdef i32 open_ways(Ranks ranks, i32 size) noexcept nogil
cdef i32 top_rank(Ranks ranks, i32 size) noexcept nogil
cdef u64 pack(Ranks ranks) noexcept nogil

# Used only in this module.
cdef f64 slide(Ranks ranks, i32 wall, i32 stride, i32 size) noexcept nogil
cdef i32 gives_way(u8 ahead, u8 behind) noexcept nogil
