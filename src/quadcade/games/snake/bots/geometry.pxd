from quadcade.core.native cimport *
from quadcade.core.rng cimport Rng
from quadcade.games.snake.rules.board cimport SnakeBoard

cdef i32 TIE_BREAKS

cdef i32 steps_between(SnakeBoard board, i32 cell, i32 other) noexcept nogil
cdef i32 steps_to_apple(SnakeBoard board, i32 cell) noexcept nogil
cdef i32 apple_cost(SnakeBoard board, i32 cell, Rng rng) noexcept nogil
cdef i32 turned(i32 heading, i32 turn) noexcept nogil
cdef flag is_open(SnakeBoard board, i32 cell) noexcept nogil
cdef void mark_free_at(SnakeBoard board, i32 snake, I32s free_at) noexcept nogil


cdef class OnStreets:
    cdef I32s exits, rings, partners
    cdef i32 area, spare, twin, block_count, ring_count

    cdef void read_streets(self, SnakeBoard board) except *
