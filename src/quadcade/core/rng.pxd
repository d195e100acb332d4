from quadcade.core.native cimport *

cimport cython


cdef u64 scramble(u64 value) noexcept nogil


@cython.final
cdef class Rng:
    cdef public u64 state

    cdef u64 next_bits(self) noexcept nogil
    cdef u32 next_below(self, u32 bound) noexcept nogil
    cdef f64 next_fraction(self) noexcept nogil
