"""Which moves a search may skip, and which it may search less deeply.

These are guesses, and may now and then be wrong. Depths are in plies, and margins in centipawns.
Where a setting is a pair, the first is the fixed search's and the second the full search's.
"""

from __future__ import annotations

import math

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import bit, flag, i32, lsb, u64
    from quadcade.games.chess.bots.context import SearchContext
    from quadcade.games.chess.bots.exchange import see_at_least, victim
    from quadcade.games.chess.bots.scores import HASH_MOVE, KILLER, NO_SCORE
    from quadcade.games.chess.rules.attacks import KING_ATTACKS, LINE, piece_attacks
    from quadcade.games.chess.rules.bitboards import ahead, beside
    from quadcade.games.chess.rules.move_codes import MOST_MOVES, origin_of, promotion_of, target_of
    from quadcade.games.chess.rules.vocabulary import KING, PAWN

    LOGARITHM = [0] * 64

# Reverse futility pruning: the deepest use, the margin for each ply, and the margin on top.
REVERSE_FUTILITY_DEPTH = cython.declare(i32, 7)
REVERSE_FUTILITY_PER_PLY = cython.declare(i32, 80)
REVERSE_FUTILITY_MARGIN = cython.declare(i32, 20)

# Pruning single moves.
MOVE_PRUNING_DEPTH = cython.declare(i32, 8)  # the deepest use
LATE_MOVES = [4, 6]  # a move is late after this many, plus depth squared
LAST_MOVES = cython.declare(i32, 4)  # this many, plus depth squared, can end the whole list
LATE_MOVE_STOP_DEPTH = cython.declare(i32, 2)  # up to this depth
SACRIFICE_MARGIN = cython.declare(i32, 300)  # unless the side is this far below alpha
FUTILITY_MARGIN = [100, 50]  # the most that a quiet move is hoped to gain
FUTILITY_PER_PLY = cython.declare(i32, 90)  # and this for each ply that follows it
BAD_HISTORY_PER_PLY = cython.declare(i32, 4000)  # a history score this far below 0 is hopeless
CAPTURE_LOSS_PER_PLY = cython.declare(i32, 100)  # the material that a capture may lose
QUIET_LOSS_PER_PLY = cython.declare(i32, 20)  # and a quiet move, for each ply squared
CHECK_PRUNING_DEPTH = cython.declare(i32, 2)  # up to here, the full search prunes a check too
CHECK_LOSS_PER_PLY = cython.declare(i32, 150)  # that loses more than this

# Late move reductions. They are summed in 1,024ths of a ply, so `>> 10` gives whole plies.
ONE_PLY = cython.declare(i32, 1024)
REDUCTION_DEPTH = cython.declare(i32, 3)  # the shallowest use
LEAST_REDUCTION = cython.declare(i32, 700)
FULL_REDUCTION = cython.declare(i32, 400)  # on top, since the full search orders moves better
NOT_IMPROVING_REDUCTION = cython.declare(i32, 512)

LOGARITHM_SCALE = 21  # sets how fast reductions grow

for _number in range(1, 64):
    LOGARITHM[_number] = round(LOGARITHM_SCALE * math.log(_number))


def is_improving(context: SearchContext) -> flag:
    """Whether the side to move stands better than on its last turn."""
    now: i32 = context.static_evals[context.ply]
    if now == NO_SCORE or context.ply < 2:
        return False
    before: i32 = context.static_evals[context.ply - 2]
    return before == NO_SCORE or now > before


def is_king_in_danger(context: SearchContext) -> flag:
    """Whether two or more squares next to the mover's king are under attack.

    The full search does without this test, which costs it more than it gains.
    """
    if context.is_full:
        return False
    side: i32 = context.position.turn
    around: u64 = KING_ATTACKS[lsb(context.position.sides[side] & context.position.kinds[KING])]
    attacked: i32 = 0
    while around and attacked < 2:
        attacked += (
            context.position.attackers(side ^ 1, lsb(around), context.position.occupied) != 0
        )
        around &= around - 1
    return attacked == 2


def is_reverse_futile(context: SearchContext, depth: i32, lead: i32) -> flag:
    """Reverse futility pruning: whether a lead over beta is too big to lose in the plies left."""
    if depth > REVERSE_FUTILITY_DEPTH:
        return False
    plies: i32 = depth - is_improving(context)
    return lead >= REVERSE_FUTILITY_MARGIN + REVERSE_FUTILITY_PER_PLY * plies


def can_prune_move(context: SearchContext, index: i32, depth: i32, alpha: i32, tried: i32) -> flag:
    """Whether a move near the leaves may be skipped.

    A quiet move may come too late in the order (late move pruning), be unable to lift the score to
    `alpha` (futility pruning), or have failed too often (history pruning). Any move may lose too
    much material on its target square (pruning by static exchange evaluation).
    """
    code: i32 = context.order.codes[index]
    rank: i32 = context.order.ranks[index]
    if depth > MOVE_PRUNING_DEPTH or rank > KILLER:
        return False
    if gives_check(context, code):
        is_near: flag = context.is_full and depth <= CHECK_PRUNING_DEPTH
        return is_near and not see_at_least(context.position, code, -CHECK_LOSS_PER_PLY * depth)
    if victim(context.position, code) or promotion_of(code):
        return not see_at_least(context.position, code, -CAPTURE_LOSS_PER_PLY * depth)
    static_eval: i32 = context.static_evals[context.ply]
    if static_eval != NO_SCORE:
        early: i32 = LATE_MOVES[context.is_full] + depth * depth
        late: flag = tried > (early if is_improving(context) else early >> 1)
        likely_depth: i32 = max(depth - (base_reduction(depth, tried) >> 10), 0)
        hope: i32 = FUTILITY_MARGIN[context.is_full] + FUTILITY_PER_PLY * likely_depth
        if late or static_eval + hope <= alpha or rank < -BAD_HISTORY_PER_PLY * depth:
            return True
    return not see_at_least(context.position, code, -QUIET_LOSS_PER_PLY * depth * depth)


def can_prune_rest(context: SearchContext, index: i32, depth: i32, alpha: i32, tried: i32) -> flag:
    """Whether all moves after a pruned one may go too, checks included.

    Not if the side is far behind: it may have sacrificed, and one of those checks may be its mate.
    """
    return (
        context.order.ranks[index] < KILLER
        and depth <= LATE_MOVE_STOP_DEPTH
        and tried >= LAST_MOVES + depth * depth
        and alpha < context.static_evals[context.ply] + SACRIFICE_MARGIN
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def gives_check(context: SearchContext, code: i32) -> flag:
    """Whether the move attacks the king, or uncovers an attack. Rare kinds of check are missed."""
    side: i32 = context.position.turn
    kind: i32 = context.position.kind_at[origin_of(code)]
    king: u64 = context.position.sides[side ^ 1] & context.position.kinds[KING]
    after: u64 = context.position.occupied ^ bit(origin_of(code)) | bit(target_of(code))
    if LINE[lsb(king)][origin_of(code)] and context.position.attackers(side, lsb(king), after):
        return True
    if kind == PAWN:
        return beside(ahead(bit(target_of(code)), side)) & king != 0
    return piece_attacks(kind, target_of(code), after) & king != 0


def is_hash_move_a_capture(context: SearchContext) -> flag:
    """If so, a quiet move is unlikely to do better."""
    first: i32 = context.ply * MOST_MOVES
    has_one: flag = context.order.ranks[first] == HASH_MOVE
    return has_one and victim(context.position, context.order.codes[first]) != 0


def base_reduction(depth: i32, tried: i32) -> i32:
    """In 1,024ths of a ply. It grows slowly with both the depth and the place in the list."""
    return LEAST_REDUCTION + LOGARITHM[min(depth, 63)] * LOGARITHM[min(tried, 63)]


def late_move_reduction(
    context: SearchContext, index: i32, depth: i32, tried: i32, cut_node: flag, pv_node: flag
) -> i32:
    """How many plies less a move gets at first. Good ordering makes a late move rarely the best."""
    code: i32 = context.order.codes[index]
    rank: i32 = context.order.ranks[index]
    if depth < REDUCTION_DEPTH or tried <= 1 + pv_node or rank > KILLER:
        return 0
    reduction: i32 = base_reduction(depth, tried) + ONE_PLY * (cut_node - pv_node)
    if not is_improving(context):
        reduction += NOT_IMPROVING_REDUCTION
    if context.is_full:
        reduction += FULL_REDUCTION + ONE_PLY * is_hash_move_a_capture(context)
    if rank == KILLER or victim(context.position, code) or promotion_of(code):
        return (reduction - ONE_PLY) >> 10
    return (reduction - (rank >> 3)) >> 10  # a good history score wins some depth back
