# C types and intrinsics for the kernels. `native.py` says the same in Python.

from libc.math cimport floor, sqrt
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

ctypedef int16_t i16
ctypedef int32_t i32
ctypedef int64_t i64
ctypedef uint8_t u8
ctypedef uint16_t u16
ctypedef uint32_t u32
ctypedef uint64_t u64
ctypedef float f32
ctypedef double f64
ctypedef bint flag

ctypedef int32_t[::1] I32s
ctypedef int64_t[::1] I64s
ctypedef uint8_t[::1] U8s
ctypedef uint64_t[::1] U64s

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int qc_lsb(unsigned __int64 x) { unsigned long i; _BitScanForward64(&i, x); return (int) i; }
    static __inline int qc_msb(unsigned __int64 x) { unsigned long i; _BitScanReverse64(&i, x); return (int) i; }
    #else
    #define qc_lsb(x) __builtin_ctzll(x)
    #define qc_msb(x) (63 - __builtin_clzll(x))
    #endif

    static CYTHON_INLINE int qc_popcount(unsigned long long x) {
    #if defined(__POPCNT__) || defined(__aarch64__)
        return __builtin_popcountll(x);
    #else
    #if defined(__x86_64__) && defined(__GNUC__)
        /* The build must run on any x86-64, so the instruction is chosen at run time. */
        if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
            __asm__("popcnt %0, %0" : "+r"(x) : : "cc");
            return (int) x;
        }
    #endif
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int) ((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    #endif
    }
    """
    const u64 GOLDEN "0x9E3779B97F4A7C15ULL"
    i32 lsb "qc_lsb"(u64 bits) noexcept nogil
    i32 msb "qc_msb"(u64 bits) noexcept nogil
    i32 popcount "qc_popcount"(u64 bits) noexcept nogil


cdef inline u64 wrap(u64 value) noexcept nogil:
    return value


cdef inline u64 bit(i32 index) noexcept nogil:
    return (<u64> 1) << index
