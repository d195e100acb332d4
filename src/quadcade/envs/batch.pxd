from quadcade.core.encoding cimport ILLEGAL_ACTION, EncodedGame, Mind
from quadcade.core.native cimport *
from quadcade.core.pointers cimport *
from quadcade.core.rng cimport scramble
from quadcade.envs.episode cimport Episode, Starts, following
from quadcade.envs.vocabulary cimport *

cimport cython


@cython.final
@cython.no_gc
cdef class Results:
    cdef readonly object observations, masks, seats, rewards, terminated, truncated
    cdef readonly object everywhere, ended, scores, reasons, finals
    cdef Batch batch
    cdef Bytes observation_at, mask_at, seat_at, terminated_at, truncated_at, ended_at
    cdef Bytes reason_at, final_at
    cdef Floats reward_at
    cdef Doubles score_at


@cython.final
cdef class Batch:
    cdef readonly tuple episodes
    cdef Handles handles
    cdef i64 count, actions, observation_bytes, mask_bytes, reason_bytes
    cdef flag resets_at_once
    cdef object shape, kind, shapes, reasons
    cdef Bytes reason_table

    cdef inline void step_one(self, Episode episode, i64 index, i64 action, Results results) noexcept nogil
    cdef inline void report(self, Episode episode, i64 index, Results results) noexcept nogil
    cdef void report_end(self, Episode episode, i64 index, Results results) noexcept nogil
    cdef inline void show_one(self, Episode episode, i64 index, Results results) noexcept nogil
    cdef i32 check(self, i64 first, i64 last, Results results) except -1
    cdef Longs numbers(self, object array, i64 count) except NULL
    cdef Episode episode_at(self, i64 index)


# Used only in this module.
cdef i32 viewer(Episode episode) noexcept nogil
cdef flag is_int64(object array) except -1
cdef void fetch(Episode episode) noexcept nogil
cdef i64 advice(Episode episode, EncodedGame scratch, Mind mind, i32 level) noexcept nogil
