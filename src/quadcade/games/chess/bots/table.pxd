from quadcade.core.native cimport *
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.scores cimport *

cimport cython


@cython.final
cdef class TranspositionTable:
    cdef U64s words
    cdef u64 buckets
    cdef i32 age

    cdef void clear(self) noexcept nogil
    cdef void copy_from(self, TranspositionTable other) noexcept nogil
    cdef inline u64 bucket(self, u64 key) noexcept nogil
    cdef void prefetch_entry(self, u64 key) noexcept nogil
    cdef u64 find(self, u64 key) noexcept nogil
    cdef inline u64 entry_at(self, u64 at, u64 key) noexcept nogil
    cdef void store(self, u64 key, u64 entry) noexcept nogil


cdef u64 pack_entry(i32 move, i32 score, i32 bound, i32 depth, i32 static_eval, i32 ply) noexcept nogil
cdef i32 entry_move(u64 entry) noexcept nogil
cdef i32 entry_score(u64 entry, i32 ply) noexcept nogil
cdef i32 entry_static_eval(u64 entry) noexcept nogil
cdef i32 entry_depth(u64 entry) noexcept nogil
cdef i32 entry_bound(u64 entry) noexcept nogil
cdef flag entry_cuts_off(u64 entry, i32 ply, i32 beta) noexcept nogil
