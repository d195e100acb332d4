"""Quiescence search: past the last ply, captures are played out until the position is quiet.

Otherwise a queen that takes a guarded pawn on the last ply would seem to have won it. Nobody is
forced to capture, so the side to move may "stand pat": stop, and accept the static evaluation,
which is what `evaluation.py` says of the position with no search.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import bit, flag, i32, u64
    from quadcade.games.chess.bots.context import SearchContext
    from quadcade.games.chess.bots.exchange import PIECE_VALUES, see_at_least, victim
    from quadcade.games.chess.bots.intrinsics import magnitude
    from quadcade.games.chess.bots.scores import (
        DRAW,
        EXACT,
        KILLER,
        LOWER_BOUND,
        MATE,
        NO_MOVE,
        NO_SCORE,
        SURE_MATE,
        UPPER_BOUND,
    )
    from quadcade.games.chess.bots.table import (
        entry_cuts_off,
        entry_move,
        entry_score,
        entry_static_eval,
        pack_entry,
    )
    from quadcade.games.chess.rules.bitboards import EVERYWHERE
    from quadcade.games.chess.rules.move_codes import MOST_MOVES, promotion_of, target_of
    from quadcade.games.chess.rules.movegen import find_moves

DELTA_MARGIN = cython.declare(i32, 200)  # the most that a capture gains beyond its victim
# In the full search: the most that a trade of equals gains, and how many captures are tried.
EVEN_TRADE_MARGIN = cython.declare(i32, 100)
MOST_CAPTURES = cython.declare(i32, 2)


def quiesce(context: SearchContext, alpha: i32, beta: i32) -> i32:
    """The score once the captures are over. A side in check may not stand pat."""
    if not context.visit():
        return 0
    best: i32 = context.terminal_score()
    if best != NO_SCORE:
        return best
    entry: u64 = context.table.find(context.position.key())
    if entry and beta - alpha == 1 and entry_cuts_off(entry, context.ply, beta):
        return entry_score(entry, context.ply)
    in_check: flag = context.in_check[context.ply]
    best = refined_eval(context, entry, in_check)
    if in_check:
        best = context.ply - MATE
    elif best >= beta:  # standing pat is enough
        if not entry:
            store_result(context, NO_MOVE, best, beta, 0)
        return best
    if not find_moves(context.position):
        return best if context.position.checkers else DRAW
    return try_captures(context, max(alpha, best), beta, best, entry_move(entry))


def try_captures(context: SearchContext, alpha: i32, beta: i32, best: i32, hash_move: i32) -> i32:
    """The alpha-beta loop over captures and promotions or, in check, over the ways out."""
    static_eval: i32 = context.static_evals[context.ply]
    in_check: flag = static_eval == NO_SCORE
    end: i32 = context.order.list_and_rank(
        context.position, context.ply, capture_targets(context, in_check), hash_move
    )
    best_move: i32 = NO_MOVE
    index: i32
    for index in range(context.ply * MOST_MOVES, end):
        code: i32 = context.order.pick(context.position, context.ply, index, end)
        if context.order.ranks[index] <= KILLER and (best > -SURE_MATE or not in_check):
            break  # only quiet moves and losing captures are left
        if not in_check and not promotion_of(code):
            if static_eval + PIECE_VALUES[victim(context.position, code)] + DELTA_MARGIN <= alpha:
                continue  # delta pruning: even this victim would not lift the score to alpha
            needs_more: flag = context.is_full and static_eval + EVEN_TRADE_MARGIN <= alpha
            if needs_more and not see_at_least(context.position, code, 1):
                best = max(best, static_eval + EVEN_TRADE_MARGIN)
                continue
        if context.is_full and not in_check and index >= context.ply * MOST_MOVES + MOST_CAPTURES:
            break
        context.make(code)
        score: i32 = -quiesce(context, -beta, -alpha)
        context.unmake()
        if context.stopped:
            return 0
        best = max(best, score)
        if score >= beta:
            best_move = code
            break
        alpha = max(alpha, score)
    store_result(context, best_move, best, beta, 0)
    return best


def capture_targets(context: SearchContext, in_check: flag) -> u64:
    """The squares to which moves are tried. A careless level sees only recaptures."""
    if in_check:
        return EVERYWHERE
    if context.careless:
        return bit(target_of(context.position.code_at(context.position.plies - 1)))
    return context.position.sides[context.position.turn ^ 1]


def refined_eval(context: SearchContext, entry: u64, in_check: flag) -> i32:
    """Records the static evaluation, and returns it or the table's score, if that says more."""
    raw_eval: i32 = NO_SCORE
    static_eval: i32 = NO_SCORE
    if not in_check:
        raw_eval = entry_static_eval(entry) if entry else context.evaluate()
        static_eval = context.corrected(raw_eval) if context.is_full else raw_eval
    context.raw_evals[context.ply], context.static_evals[context.ply] = raw_eval, static_eval
    if entry and not in_check and entry_cuts_off(entry, context.ply, static_eval):
        score: i32 = entry_score(entry, context.ply)
        return score if magnitude(score) < SURE_MATE else static_eval
    return static_eval


def store_result(
    context: SearchContext, move: i32, score: i32, beta: i32, depth: i32
) -> cython.void:
    """Stores the result of a node. It has a best move only if some move beat alpha."""
    if context.careless:
        return
    bound: i32 = LOWER_BOUND if score >= beta else UPPER_BOUND if move == NO_MOVE else EXACT
    entry: u64 = pack_entry(move, score, bound, depth, context.raw_evals[context.ply], context.ply)
    context.table.store(context.position.key(), entry)
