from quadcade.core.native cimport *
from quadcade.core.pointers cimport *
from quadcade.core.rng cimport Rng

cimport cython

cdef i32 NO_MOVE_MADE, ILLEGAL_ACTION


cdef class EncodedGame:
    cdef readonly i64 actions, mask_bytes, observation_bytes
    cdef readonly i32 seats, mover, standing
    cdef readonly flag over, simultaneous, mid_turn

    cdef void reset(self, u64 seed) noexcept nogil
    cdef void reset_to(self, EncodedGame start, u64 seed) noexcept nogil
    cdef void copy_from(self, EncodedGame other) noexcept nogil
    cdef void fetch(self) noexcept nogil
    cdef i32 decode(self, i64 action) noexcept nogil
    cdef i64 encode(self, i32 code) noexcept nogil
    cdef flag allows(self, i32 code) noexcept nogil
    cdef f64 play(self, i32 code) noexcept nogil
    cdef void retire(self) noexcept nogil
    cdef f64 gain(self, i32 seat) noexcept nogil
    cdef f64 result(self, i32 seat) noexcept nogil
    cdef f64 score(self, i32 seat) noexcept nogil
    cdef i32 ending(self) noexcept nogil
    cdef void observe(self, i32 seat, Bytes out) noexcept nogil
    cdef void mask(self, i32 seat, Bytes out) noexcept nogil
    cdef f64 afterstate(self, i32 action, Bytes out) noexcept nogil
    cdef i64 random_action(self, u64 luck) noexcept nogil
    cdef i32 random_move(self, Rng rng) noexcept nogil


cdef class Mind:
    cdef Rng rng

    cdef void begin(self, i32 level, u64 seed) noexcept nogil
    cdef i32 choose(self, i32 seat, flag needs_action) noexcept nogil
    cdef void copy_from(self, Mind other) noexcept nogil


@cython.final
cdef class RandomMind(Mind):
    cdef EncodedGame encoded
