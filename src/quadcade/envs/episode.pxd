from quadcade.core.encoding cimport ILLEGAL_ACTION, NO_MOVE_MADE, EncodedGame, Mind
from quadcade.core.native cimport *
from quadcade.core.pointers cimport *
from quadcade.core.rng cimport scramble
from quadcade.envs.vocabulary cimport *

cimport cython

cdef u64 following(u64 seed) noexcept nogil


@cython.final
cdef class Starts:
    cdef readonly tuple positions, weights
    cdef tuple games
    cdef Handles handles
    cdef I64s bounds
    cdef i32 count

    cdef i32 draw(self, u64 luck) noexcept nogil


@cython.final
cdef class Terms:
    cdef public Starts starts
    cdef i64 max_moves, max_steps
    cdef i32 seat, opponents
    cdef flag keeps_last
    cdef I64s first_minds, levels


# The fields that every step uses come last in `Log` and first in `Episode`, to share cache lines.
cdef class Log:
    cdef object buffer
    cdef readonly object faults
    cdef readonly Starts starts
    cdef readonly u64 seed
    cdef readonly i64 serial
    cdef readonly i32 start, opponent, seat
    cdef readonly flag truncated
    cdef Ints codes
    cdef readonly i64 length
    cdef i64 capacity

    cdef flag make_room(self, i64 length) noexcept nogil
    cdef void hold(self, Starts starts, object faults) noexcept nogil
    cdef void copy_log(self, Log other) noexcept nogil


@cython.final
cdef class Episode(Log):
    cdef readonly EncodedGame encoded
    cdef Terms terms
    cdef i64 moves, steps
    cdef u64 luck
    cdef f64 reward
    cdef i32 phase
    cdef readonly flag terminated
    cdef Handles handles
    cdef tuple minds
    cdef readonly Log last

    cdef void restart(self, u64 seed, Starts starts) noexcept nogil
    cdef void start_next(self) noexcept nogil
    cdef void open(self, u64 seed, Starts starts) noexcept nogil
    cdef void seat_opponents(self) noexcept nogil
    cdef u64 opponent_seed(self, i32 seat) noexcept nogil
    cdef void act(self, i64 action) noexcept nogil
    cdef inline void take(self, i32 code) noexcept nogil
    cdef inline flag is_decided(self) noexcept nogil
    cdef void carry_on(self) noexcept nogil
    cdef inline void finish_step(self) noexcept nogil
    cdef i32 mind_of(self, i32 seat) noexcept nogil
    cdef f64 collect(self) noexcept nogil
    cdef i32 ending(self) noexcept nogil
    cdef void copy_from(self, Episode other) noexcept nogil


# Used only in this module.
cdef u64 lot(u64 seed, u64 number) noexcept nogil
