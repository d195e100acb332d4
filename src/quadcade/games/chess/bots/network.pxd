from quadcade.core.native cimport *
from quadcade.games.chess.bots.evaluation cimport Evaluator, endgame_of, middlegame_of
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.rules.compiled_board cimport CompiledBoard
from quadcade.games.chess.rules.position cimport Position
from quadcade.games.chess.rules.vocabulary cimport *

cimport cython


@cython.final
cdef class Network:
    cdef readonly i32 neurons, blocks
    cdef readonly tuple terms
    cdef i16[MOST_BLOCKS][NO_INPUT + 1][LANES] rows
    cdef i16[MOST_BLOCKS][PHASES][2][LANES] outputs


@cython.final
cdef class NetworkEvaluator:
    cdef readonly Network network
    cdef Evaluator hand_made
    cdef i16[4][MOST_BLOCKS][LANES] sums
    cdef u64[4][7] seen
    cdef i16[4][64] inputs
    cdef i16[2][SUMMARIES] summaries
    cdef i64 output
    cdef public flag may_use_avx2

    cdef i32 evaluate(self, Position position) noexcept nogil
    cdef void summarise(self, Position position, i32 score) noexcept nogil


cdef i32 view_of(i32 viewer, i32 king) noexcept nogil
cdef i32 input_of(i32 view, i32 side, i32 kind, i32 square) noexcept nogil
