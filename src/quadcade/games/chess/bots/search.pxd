from quadcade.core.native cimport *
from quadcade.games.chess.bots.context cimport SearchContext
from quadcade.games.chess.bots.intrinsics cimport *
from quadcade.games.chess.bots.quiescence cimport refined_eval, quiesce, store_result
from quadcade.games.chess.bots.scores cimport *
from quadcade.games.chess.bots.selectivity cimport can_prune_move, can_prune_rest, is_king_in_danger, is_reverse_futile, late_move_reduction
from quadcade.games.chess.bots.sizes cimport *
from quadcade.games.chess.bots.table cimport *
from quadcade.games.chess.rules.bitboards cimport *
from quadcade.games.chess.rules.move_codes cimport *
from quadcade.games.chess.rules.movegen cimport find_moves
from quadcade.games.chess.rules.vocabulary cimport *

cdef i32 aspiration_search(SearchContext context, i32 depth, i32 expected) noexcept nogil

# Used only in this module. Those that must be inlined are declared by decorators instead.
cdef i32 search(SearchContext context, i32 depth, i32 alpha, i32 beta, flag cut_node) noexcept nogil
cdef i32 prune_node(SearchContext context, i32 depth, i32 beta, i32 estimate, flag cut_node) noexcept nogil
cdef i32 null_move_search(SearchContext context, i32 depth, i32 beta, flag cut_node, flag verify) noexcept nogil
cdef flag may_extend(SearchContext context) noexcept nogil
cdef flag allows_null_move(SearchContext context) noexcept nogil
cdef i32 singular_extension(SearchContext context, i32 depth, u64 entry, i32 beta, flag null_window, flag cut_node) noexcept nogil
cdef i32 search_moves(SearchContext context, i32 depth, i32 alpha, i32 beta, flag cut_node, i32 hash_move, i32 extension) noexcept nogil
