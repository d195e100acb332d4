# Pointers for the environments' kernels. `pointers.py` says the same in Python.

from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

from quadcade.core.native cimport *

ctypedef u8* Bytes
ctypedef u16* Words
ctypedef i32* Ints
ctypedef i64* Longs
ctypedef f32* Floats
ctypedef f64* Doubles
ctypedef void** Handles

cdef extern from *:
    """
    #ifdef __GNUC__
    #define qc_fetch(place) __builtin_prefetch(&(place))
    #else
    #define qc_fetch(place)
    #endif
    """
    void prefetch "qc_fetch"(u64 place) noexcept nogil


cdef inline Bytes skip(Bytes start, i64 count) noexcept nogil:
    return start + count


cdef inline Words as_words(Bytes start) noexcept nogil:
    return <Words> start


cdef inline Floats as_floats(Bytes start) noexcept nogil:
    return <Floats> start


cdef inline Ints as_ints(Bytes start) noexcept nogil:
    return <Ints> start


cdef inline Longs as_longs(Bytes start) noexcept nogil:
    return <Longs> start


cdef inline Doubles as_doubles(Bytes start) noexcept nogil:
    return <Doubles> start


cdef inline void copy_bytes(Bytes target, Bytes source, i64 count) noexcept nogil:
    memcpy(target, source, count)


cdef inline void write_four(Bytes out, u32 bits) noexcept nogil:
    cdef u32 spread = bits * 0x00204081 & 0x01010101
    out[0], out[1], out[2], out[3] = spread, spread >> 8, spread >> 16, spread >> 24


cdef inline i32 one_of_four(u32 bits, u64 luck) noexcept nogil:
    cdef u64 one = bits & 1
    cdef u64 two = one + (bits >> 1 & 1)
    cdef u64 three = two + (bits >> 2 & 1)
    cdef u64 wanted = (luck >> 32) * (three + (bits >> 3)) >> 32
    return (one <= wanted) + (two <= wanted) + (three <= wanted)


cdef inline void clear(Bytes start, i64 count) noexcept nogil:
    memset(start, 0, count)


cdef inline Handles new_handles(tuple objects) except NULL:
    cdef Handles handles = <Handles> malloc((len(objects) + 1) * sizeof(void*))
    if handles == NULL:
        raise MemoryError
    for index in range(len(objects)):
        handles[index] = <void*> objects[index]
    return handles


cdef inline void free_handles(Handles handles) noexcept nogil:
    free(handles)


cdef inline Bytes address_of(object array) except NULL:
    cdef Py_buffer buffer
    PyObject_GetBuffer(array, &buffer, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE)
    cdef Bytes start = <Bytes> buffer.buf
    PyBuffer_Release(&buffer)
    return start
