from quadcade.core.encoding cimport Mind
from quadcade.core.native cimport *
from quadcade.games.snake.bots.geometry cimport apple_cost, turned
from quadcade.games.snake.bots.pathfinder cimport LONGEST_CORRIDOR, SAFE, WON, Pathfinder
from quadcade.games.snake.rules.board cimport checked
from quadcade.games.snake.rules.solo cimport FULL, PLAYING, Solo

cimport cython

cdef i32 ONE_MOVE, TO_APPLE, WAY_OUT, WARY, BEND_COST
cdef f64 MOST_RISK


@cython.final
cdef class GreedySearch:
    cdef Pathfinder pathfinder
    cdef i32 foresight, last_length
    cdef i64 patience, hunger

    cdef i32 decide(self, Solo game) noexcept nogil
    cdef i32 straight_at_apple(self, Solo game) noexcept nogil
    cdef i32 stall(self, Solo game) noexcept nogil
    cdef void note_hunger(self, Solo game) noexcept nogil


@cython.final
cdef class SoloMind(Mind):
    cdef Solo game
    cdef GreedySearch search
    cdef I64s foresights
