from quadcade.core.native cimport *
from quadcade.games.snake.bots.geometry cimport OnStreets
from quadcade.games.snake.rules.board cimport SnakeBoard
from quadcade.games.snake.rules.cells cimport NONE

cimport cython


@cython.final
cdef class HamiltonianCycle(OnStreets):
    cdef I32s taken, parent
    cdef i32 pieces

    cdef flag complete(self, SnakeBoard board) noexcept nogil
    cdef flag follow(self, i32 cell, i32 ahead) noexcept nogil
    cdef flag union(self, i32 cell) noexcept nogil
    cdef i32 find(self, i32 block) noexcept nogil
    cdef i32 after(self, i32 cell) noexcept nogil
