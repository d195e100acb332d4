from quadcade.core.native cimport *
from quadcade.games.chess.bots.evaluation cimport slot_of
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.rules.position cimport Position
from quadcade.games.chess.rules.vocabulary cimport *

cimport cython


@cython.final
cdef class Corrections:
    cdef i16[8 * CORRECTION_SLOTS] errors
    cdef i32[4] slots

    cdef i32 correction(self, Position position, i32 last_move) noexcept nogil
    cdef void note(self, Position position, i32 last_move, i32 error, i32 depth) noexcept nogil
    cdef inline void locate(self, Position position, i32 last_move) noexcept nogil
