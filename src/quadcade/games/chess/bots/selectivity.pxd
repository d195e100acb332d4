from quadcade.core.native cimport *
from quadcade.games.chess.bots.context cimport SearchContext
from quadcade.games.chess.bots.exchange cimport see_at_least, victim
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.rules.attacks cimport KING_ATTACKS, LINE, piece_attacks
from quadcade.games.chess.rules.bitboards cimport *
from quadcade.games.chess.rules.move_codes cimport *
from quadcade.games.chess.rules.vocabulary cimport *

cdef i32[64] LOGARITHM
cdef i32[2] LATE_MOVES, FUTILITY_MARGIN

cdef flag is_king_in_danger(SearchContext context) noexcept nogil
cdef flag is_reverse_futile(SearchContext context, i32 depth, i32 lead) noexcept nogil
cdef flag can_prune_move(SearchContext context, i32 index, i32 depth, i32 alpha, i32 tried) noexcept nogil
cdef flag can_prune_rest(SearchContext context, i32 index, i32 depth, i32 alpha, i32 tried) noexcept nogil
cdef i32 late_move_reduction(SearchContext context, i32 index, i32 depth, i32 tried, flag cut_node, flag pv_node) noexcept nogil

# Used only in this module. Those that must be inlined are declared by decorators instead.
cdef flag is_improving(SearchContext context) noexcept nogil
cdef flag is_hash_move_a_capture(SearchContext context) noexcept nogil
cdef i32 base_reduction(i32 depth, i32 tried) noexcept nogil
