from quadcade.core.native cimport *
from quadcade.games.snake.bots.geometry cimport OnStreets
from quadcade.games.snake.rules.board cimport SnakeBoard
from quadcade.games.snake.rules.cells cimport NONE

cimport cython

cdef i32 LONG_AGO
cdef f64 WAIT_PER_FREE_CELL


@cython.final
cdef class Router(OnStreets):
    cdef I32s free_at, newest, arrival, came_from, off_rim, toll, tolls, queue
    cdef i32 rim, reached, horizon, closed, length

    cdef i32 stop(self, i32 cell) noexcept nogil
    cdef flag has_apple(self, SnakeBoard board, i32 stop) noexcept nogil
    cdef i32 cell_of(self, SnakeBoard board, i32 stop) noexcept nogil
    cdef void load(self, SnakeBoard board) noexcept nogil
    cdef flag may_take(self, i32 cell, i32 kind, i32 time) noexcept nogil
    cdef flag has_passed(self, i32 cell, i32 earlier) noexcept nogil
    cdef i32 search(self, SnakeBoard board, flag for_apple) noexcept nogil
    cdef void visit(self, i32 cell, i32 before, i32 time, i32 tolls) noexcept nogil
    cdef f64 mean_distance(self, SnakeBoard board) noexcept nogil
