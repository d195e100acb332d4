from quadcade.core.native cimport *
from quadcade.core.encoding cimport NO_MOVE_MADE, EncodedGame
from quadcade.core.pointers cimport *
from quadcade.games.twenty48.rules.board cimport TileBoard
from quadcade.games.twenty48.rules.tilting cimport tilt

cimport cython


@cython.final
cdef class Encoded2048(EncodedGame):
    cdef readonly TileBoard board
    cdef i32 ways
    cdef f64 points

    cdef inline void refresh(self) noexcept nogil
