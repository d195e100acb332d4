from quadcade.core.encoding cimport Mind
from quadcade.core.native cimport *
from quadcade.games.twenty48.bots.bitboard_search cimport BitboardSearch
from quadcade.games.twenty48.bots.cell_search cimport CellSearch
from quadcade.games.twenty48.bots.expectimax cimport Expectimax
from quadcade.games.twenty48.rules.bitboard cimport *
from quadcade.games.twenty48.rules.board cimport TileBoard
from quadcade.games.twenty48.rules.tilting cimport top_rank

cimport cython


@cython.final
cdef class TileMind(Mind):
    cdef TileBoard board
    cdef BitboardSearch bitboard
    cdef CellSearch cells
    cdef I64s budgets
    cdef i32 level
    cdef f64 goal

    cdef i32 ask(self, Expectimax search) noexcept nogil


# Used only in this module.
cdef flag fits_word(Ranks ranks, i32 cells) noexcept nogil
