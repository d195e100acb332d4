from quadcade.core.native cimport *
from quadcade.core.rng cimport Rng
from quadcade.games.snake.rules.board cimport SnakeBoard, checked
from quadcade.games.snake.rules.cells cimport ALL_WAYS, opposite

cimport cython

cdef i32 PLAYING, WALL, SELF, TIME, FULL, APPLE_POINTS
cdef i64 LARGEST


@cython.final
cdef class Solo:
    cdef readonly SnakeBoard start, board
    cdef readonly Rng rng
    cdef readonly flag course
    cdef readonly i32 apples, heading, ending, eaten
    cdef readonly i64 first_delay_ms, limit_ms, delay_ms, elapsed_ms, score, ticks, fed_at
    cdef readonly f64 apple_move_chance

    cdef void reset(self, u64 seed) noexcept nogil
    cdef void reset_like(self, Solo other, u64 seed) noexcept nogil
    cdef void copy_from(self, Solo other) noexcept nogil
    cdef i32 legal_ways(self) noexcept nogil
    cdef i32 obstacle(self, i32 cell) noexcept nogil
    cdef void step(self, i32 way) noexcept nogil
    cdef void standard_tick(self) noexcept nogil
    cdef void course_tick(self) noexcept nogil
    cdef i32 course_ending(self) noexcept nogil
    cdef void move_apple(self) noexcept nogil
    cdef void top_up(self) noexcept nogil
