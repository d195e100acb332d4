# `intrinsics.py` says the same in Python, and explains it.

from cpython.time cimport perf_counter

from quadcade.core.native cimport u64

cdef extern from *:
    """
    #ifdef __GNUC__
    #define qc_prefetch(word) __builtin_prefetch(&(word))
    #else
    #define qc_prefetch(word) ((void) 0)
    #endif

    #if defined(__x86_64__) && defined(__GNUC__)
    #define qc_avx2_void __attribute__((target("avx2"), flatten)) void
    #define qc_has_avx2() __builtin_cpu_supports("avx2")
    #else
    #define qc_avx2_void void
    #define qc_has_avx2() 0
    #endif
    """
    void prefetch "qc_prefetch"(u64 word) noexcept nogil
    ctypedef void avx2_void "qc_avx2_void"
    bint has_avx2 "qc_has_avx2"() noexcept nogil


cdef inline int magnitude(int number) noexcept nogil:
    return number if number >= 0 else -number
