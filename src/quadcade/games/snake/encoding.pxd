from quadcade.core.native cimport *
from quadcade.core.encoding cimport EncodedGame
from quadcade.core.pointers cimport *
from quadcade.core.rng cimport Rng
from quadcade.games.snake.rules.board cimport SnakeBoard, checked
from quadcade.games.snake.rules.duel cimport ALIVE, NOBODY, RETIRED, Duel
from quadcade.games.snake.rules.solo cimport PLAYING, SELF, WALL, Solo

cimport cython

cdef i32 LARGEST_VALUE, THOUSANDTHS

cdef void draw_apples(SnakeBoard board, Bytes out, flag is_wide) noexcept nogil


cdef class EncodedSnakes(EncodedGame):
    cdef object game
    cdef flag is_wide


@cython.final
cdef class EncodedSolo(EncodedSnakes):
    cdef i32 ways
    cdef readonly Solo solo

    cdef inline void refresh(self) noexcept nogil


@cython.final
cdef class EncodedDuel(EncodedSnakes):
    cdef i32 chosen
    cdef readonly Duel duel

    cdef void pass_on(self) noexcept nogil
    cdef void begin_turn(self) noexcept nogil
