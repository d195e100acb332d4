from quadcade.core.native cimport *
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.network cimport NetworkEvaluator, input_of, view_of
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.rules.compiled_board cimport CompiledBoard
from quadcade.games.chess.rules.position cimport Position
from quadcade.games.chess.rules.vocabulary cimport *

from libc.math cimport exp

cimport cython


@cython.final
cdef class Learner:
    cdef readonly i32 neurons
    cdef f32[::1] weights, gradient
    cdef U64s examples
    cdef f64 loss
    cdef f32[2][2 * SUMMARIES] summaries
    cdef i32 pieces
    cdef i32[2][MOST_PIECES + 1] rows
    cdef f32[2][MOST_NEURONS] clipped, slopes
    cdef f32[MOST_NEURONS] shares
