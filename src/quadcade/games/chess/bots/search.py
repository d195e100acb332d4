"""Alpha-beta search to a given depth, in the form called principal variation search.

A score at or below `alpha` is no better than what the side to move has elsewhere. One at or above
`beta` is more than the other side will allow, so the other moves need no look: a cutoff.

The principal variation (PV) is the line that both sides are expected to play. Only its nodes are
searched with room between `alpha` and `beta`. All others get a null window, `beta == alpha + 1`,
which asks a cheaper question: is this better, yes or no? A cut node is one where we expect a yes.

`search`, `search_moves` and `search_move` are that algorithm. The rest, with `selectivity.py`,
makes it selective: pruning skips what is unlikely to matter, a reduction searches it less deeply,
and an extension searches a forced move more deeply. Depths are in plies, and margins in centipawns.
The hash move is the best move that the transposition table remembers.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import flag, i32, popcount, u64
    from quadcade.games.chess.bots.context import SearchContext
    from quadcade.games.chess.bots.intrinsics import magnitude
    from quadcade.games.chess.bots.quiescence import quiesce, refined_eval, store_result
    from quadcade.games.chess.bots.scores import (
        DRAW,
        INFINITE,
        KILLER,
        LOWER_BOUND,
        MATE,
        NO_MOVE,
        NO_SCORE,
        SURE_MATE,
    )
    from quadcade.games.chess.bots.selectivity import (
        can_prune_move,
        can_prune_rest,
        is_king_in_danger,
        is_reverse_futile,
        late_move_reduction,
    )
    from quadcade.games.chess.bots.sizes import DEEPEST
    from quadcade.games.chess.bots.table import (
        entry_bound,
        entry_cuts_off,
        entry_depth,
        entry_move,
        entry_score,
    )
    from quadcade.games.chess.rules.bitboards import EVERYWHERE
    from quadcade.games.chess.rules.move_codes import (
        MOST_MOVES,
        NULL_CODE,
    )
    from quadcade.games.chess.rules.movegen import find_moves
    from quadcade.games.chess.rules.vocabulary import KING, PAWN

ASPIRATION_WINDOW = cython.declare(i32, 18)  # centipawns on each side of the last round's score
ASPIRATION_DEPTH = cython.declare(i32, 5)  # before this, scores swing too much to be guessed

TABLE_CLOCK_LIMIT = cython.declare(i32, 90)  # keys ignore the fifty-move rule, so doubt them here
NO_HASH_MOVE_DEPTH = cython.declare(i32, 4)  # from here, a node with no hash move loses a ply

# Null-move pruning.
NULL_MOVE_DEPTH = cython.declare(i32, 2)  # the shallowest use
NULL_MOVE_REDUCTION = cython.declare(i32, 4)  # plies saved, on top of a quarter of the depth
NULL_MOVE_LEAD = cython.declare(i32, 200)  # each such lead over beta saves one more, up to two
NULL_MOVE_VERIFY_DEPTH = cython.declare(i32, 10)  # from here, real moves must confirm it

# Singular extensions.
SINGULAR_DEPTH = cython.declare(i32, 7)  # the shallowest use; the full search starts a ply sooner
SINGULAR_ENTRY_SLACK = cython.declare(i32, 3)  # how much shallower the table's entry may be
SINGULAR_PER_PLY = cython.declare(i32, 2)  # how far all other moves must fall short
DOUBLE_EXTENSION_MARGIN = cython.declare(i32, 20)  # and how much farther, for a second ply
MULTI_CUT = cython.declare(i32, -100)


def search_root(context: SearchContext, depth: i32, expected: i32) -> int:
    """`aspiration_search`, for Python. It leaves the GIL free."""
    if context.position is None:
        raise ValueError("a search needs a context that has begun")
    if not (1 <= depth <= DEEPEST and -INFINITE <= expected <= INFINITE):
        raise ValueError("the depth or the expected score of a search is out of range")
    if popcount(context.position.kinds[KING]) != 2:
        raise ValueError("the game is over")
    context.check_idle()
    context.busy = True
    context.pv_lengths[0] = 0  # a search that is stopped already has no line
    with cython.nogil:
        code: i32 = aspiration_search(context, depth, expected)
    context.busy = False
    return code


def aspiration_search(context: SearchContext, depth: i32, expected: i32) -> i32:
    """One round of iterative deepening. It leaves the best line and its score in the context.

    Gives that line's first move, or `NO_MOVE` if the search was stopped before it had one. A narrow
    window round the expected score gives more cutoffs, and is widened if it misses.
    """
    context.depth = depth
    below: i32 = ASPIRATION_WINDOW if depth >= ASPIRATION_DEPTH else 2 * INFINITE
    above: i32 = below
    length: i32 = 0
    while True:
        alpha: i32 = max(expected - below, -INFINITE)
        beta: i32 = min(expected + above, INFINITE)
        score: i32 = search(context, depth, alpha, beta, False)
        length = context.pv_lengths[0] or length  # a search that stays below alpha finds no line
        if context.stopped or alpha < score < beta:
            context.pv_lengths[0] = length
            return context.pv[0][0] if length else NO_MOVE
        if score <= alpha:
            below = 2 * (expected - score)
        else:
            above = 2 * (score - expected)


def search(context: SearchContext, depth: i32, alpha: i32, beta: i32, cut_node: flag) -> i32:
    """The score of a position: from the table, by pruning, or else by trying its moves."""
    ply: i32 = context.ply
    if depth <= 0:
        return quiesce(context, alpha, beta)
    if not context.visit():
        return 0
    score: i32 = context.terminal_score() if ply else NO_SCORE
    if score != NO_SCORE:
        return score
    null_window: flag = beta - alpha == 1 and ply > 0
    # Mate distance pruning: nothing from here can beat a quicker mate that is already known.
    if ply and max(alpha, ply - MATE) >= min(beta, MATE - ply - 1):
        return max(alpha, ply - MATE)
    entry: u64 = context.table.find(context.position.key())
    in_check: flag = context.in_check[ply]
    if (
        null_window
        and entry_depth(entry) >= depth
        and entry_cuts_off(entry, ply, beta)
        and context.position.halfmove_clock < TABLE_CLOCK_LIMIT
    ):
        return entry_score(entry, ply)
    estimate: i32 = refined_eval(context, entry, in_check)
    if context.is_full:
        context.learn_gain()
    if null_window and not in_check and magnitude(beta) < SURE_MATE:
        score = prune_node(context, depth, beta, estimate, cut_node)
        if score != NO_SCORE:
            return score
    # Internal iterative reduction: with no hash move, this node has not mattered so far.
    if depth >= NO_HASH_MOVE_DEPTH and entry_move(entry) == NO_MOVE:
        depth -= 1
    extension: i32 = singular_extension(context, depth, entry, beta, null_window, cut_node)
    if extension == MULTI_CUT:
        return beta
    return search_moves(context, depth, alpha, beta, cut_node, entry_move(entry), extension)


def search_moves(
    context: SearchContext,
    depth: i32,
    alpha: i32,
    beta: i32,
    cut_node: flag,
    hash_move: i32,
    extension: i32,
) -> i32:
    """The alpha-beta loop. `hash_move` is tried first, and gets `extension` more plies."""
    ply: i32 = context.ply
    context.pv_lengths[ply] = 0
    if not find_moves(context.position):
        return ply - MATE if context.position.checkers else DRAW
    end: i32 = context.order.list_and_rank(context.position, ply, EVERYWHERE, hash_move)
    best: i32 = -INFINITE
    best_move: i32 = NO_MOVE
    tried: i32 = 0
    index: i32
    for index in range(ply * MOST_MOVES, end):
        code: i32 = context.order.pick(context.position, ply, index, end)
        if code == context.excluded[ply] or (ply == 0 and context.barred[code]):
            continue
        tried += 1
        if ply and best > -SURE_MATE and can_prune_move(context, index, depth, alpha, tried):
            if can_prune_rest(context, index, depth, alpha, tried):
                break
            continue
        score: i32 = search_move(
            context,
            index,
            depth + (extension if code == hash_move else 0),
            alpha,
            beta,
            cut_node,
            tried,
        )
        if context.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, code
            context.update_pv(code, score)
            if score >= beta:
                context.order.record_cutoff(context.position, ply, depth, index)
                break
    if tried and context.excluded[ply] == NO_MOVE:
        store_result(context, best_move, best, beta, depth)
        if context.is_full:
            context.learn_error(best_move, best, beta, depth)
    return best


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def search_move(
    context: SearchContext,
    index: i32,
    depth: i32,
    alpha: i32,
    beta: i32,
    cut_node: flag,
    tried: i32,
) -> i32:
    """The score of one move, by up to three searches. Each runs only if the last beat `alpha`.

    The first is reduced, and the first two have a null window. Only a PV node needs the third.
    """
    code: i32 = context.order.codes[index]
    pv_node: flag = beta - alpha > 1
    reduction: i32 = late_move_reduction(context, index, depth, tried, cut_node, pv_node)
    context.make(code)
    depth -= 1
    if context.in_check[context.ply]:
        reduction = 0
        if context.order.ranks[index] > KILLER or depth == 0:
            depth += may_extend(context)  # a check extension
    elif reduction > 0 and is_king_in_danger(context):
        reduction -= 1
    reduction = min(reduction, depth - 1)
    score: i32 = alpha + 1
    if reduction > 0:
        score = -search(context, depth - reduction, -alpha - 1, -alpha, True)
    if score > alpha and (tried > 1 or not pv_node):
        score = -search(context, depth, -alpha - 1, -alpha, not cut_node)
    if score > alpha and pv_node:
        score = -search(context, depth, -beta, -alpha, False)
    context.unmake()
    return score


def prune_node(context: SearchContext, depth: i32, beta: i32, estimate: i32, cut_node: flag) -> i32:
    """A score for a position that is too good to need its moves tried; else `NO_SCORE`."""
    if estimate < beta:
        return NO_SCORE
    # A lead in material means little if the other side gave it up for a mate.
    in_danger: flag = depth >= NULL_MOVE_DEPTH and is_king_in_danger(context)
    if not in_danger and is_reverse_futile(context, depth, estimate - beta):
        return (estimate + beta) >> 1
    if depth < NULL_MOVE_DEPTH or not allows_null_move(context):
        return NO_SCORE
    reduction: i32 = NULL_MOVE_REDUCTION + depth // 4 + min((estimate - beta) // NULL_MOVE_LEAD, 2)
    remaining: i32 = max(depth - reduction, 1 if in_danger else 0)
    return null_move_search(context, remaining, beta, cut_node, depth >= NULL_MOVE_VERIFY_DEPTH)


def null_move_search(
    context: SearchContext, depth: i32, beta: i32, cut_node: flag, verify: flag
) -> i32:
    """Null-move pruning: if even a pass reaches `beta`, some move will. Else `NO_SCORE`.

    That is false in zugzwang, where every move does harm. To `verify` is to try real moves too.
    """
    context.make(NULL_CODE)
    score: i32 = -search(context, depth, -beta, 1 - beta, not cut_node)
    context.unmake()
    if score >= beta and verify:
        score = search_moves(context, max(depth, 1), beta - 1, beta, False, NO_MOVE, 0)
    return min(score, SURE_MATE - 1) if score >= beta else NO_SCORE


def allows_null_move(context: SearchContext) -> flag:
    """Not twice in a row, and not with only pawns, where zugzwang is common."""
    pawns_and_kings: u64 = context.position.kinds[PAWN] | context.position.kinds[KING]
    if not context.position.sides[context.position.turn] & ~pawns_and_kings:
        return False
    return context.position.code_at(context.position.plies - 1) != NULL_CODE


def may_extend(context: SearchContext) -> flag:
    """Extensions stop at twice the depth of the root, or a run of checks would never end."""
    return context.ply < 2 * context.depth


def singular_extension(
    context: SearchContext, depth: i32, entry: u64, beta: i32, null_window: flag, cut_node: flag
) -> i32:
    """One more ply for the hash move, if a shallower search shows that no other comes close.

    The full search gives two if the others are far behind, and one less if they are not behind at
    all. If one of them reaches `beta` as well, the node needs no search: `MULTI_CUT`.
    """
    ply: i32 = context.ply
    if depth < SINGULAR_DEPTH - context.is_full or ply == 0 or not may_extend(context):
        return 0
    if entry_depth(entry) < depth - SINGULAR_ENTRY_SLACK:
        return 0
    singular_beta: i32 = entry_score(entry, ply) - SINGULAR_PER_PLY * depth
    if (
        not entry_bound(entry) & LOWER_BOUND
        or entry_move(entry) == NO_MOVE
        or magnitude(singular_beta) > SURE_MATE
    ):
        return 0
    context.excluded[ply] = entry_move(entry)
    others: i32 = search_moves(
        context, (depth - 1) // 2, singular_beta - 1, singular_beta, False, NO_MOVE, 0
    )
    context.excluded[ply] = NO_MOVE
    if not context.is_full:
        return 1 if others < singular_beta else 0
    if others < singular_beta:
        is_far: flag = others < singular_beta - DOUBLE_EXTENSION_MARGIN
        return 2 if is_far and null_window and ply < context.depth else 1
    if null_window and singular_beta >= beta:
        return MULTI_CUT
    return -1 if cut_node or entry_score(entry, ply) >= beta else 0
