# cython: auto_pickle=False
"""The static evaluation: how good a quiet position is, as a sum of features times weights.

Each feature has one weight for the middlegame and one for the endgame. The evaluation is tapered:
the two sums are blended by the phase, which falls as pieces leave the board. The weights are in
`weights.py`, which `learning/tuner.py` writes.

For speed, a pair of weights is packed into one number, `middlegame + endgame * 2**32`. Adding or
multiplying such numbers works on both halves at once, and they are taken apart only at the end.
Every `i64` that a function here returns is such a pair.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

import cython

from quadcade.games.chess.bots.weights import WEIGHTS

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import GOLDEN, bit, flag, i32, i64, lsb, msb, popcount, u64, wrap
    from quadcade.games.chess.bots.endgames import distance, mop_up_score, scale_factor
    from quadcade.games.chess.bots.scores import FULL_PHASE, FULL_SCALE, SURE_MATE
    from quadcade.games.chess.bots.sizes import MOST_TERMS, PAWN_SLOTS
    from quadcade.games.chess.rules.attacks import (
        KING_ATTACKS,
        KNIGHT_ATTACKS,
        bishop_attacks,
        rook_attacks,
    )
    from quadcade.games.chess.rules.bitboards import DARK_SQUARES, FILE_A, RANK_1, ahead, beside
    from quadcade.games.chess.rules.compiled_board import CompiledBoard
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import (
        BISHOP,
        BLACK,
        COURSE,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        ROOK,
        WHITE,
    )

TUNED = [pair for pairs in WEIGHTS.values() for pair in pairs]
TERMS = cython.declare(i32, min(len(TUNED), MOST_TERMS))
START = dict(zip(WEIGHTS, accumulate(map(len, WEIGHTS.values()), initial=0), strict=False))

# Where each group of weights starts, and what it is indexed by. Ranks count from a side's own end.
MATERIAL = cython.declare(i32, START["material"])  # kind
PLACE = cython.declare(i32, START["place"])  # kind, rank, files from the edge
MOBILITY = cython.declare(i32, START["mobility"])  # kind, safe squares up to 15
CONNECTED = cython.declare(i32, START["connected"])  # guarded by a pawn or beside one, rank
WEAK_PAWN = cython.declare(i32, START["weak pawn"])  # isolated or backward, on an open file
DOUBLED = cython.declare(i32, START["doubled"])
PASSED = cython.declare(i32, START["passed"])  # blocked, stopped, may step or may run, rank
ESCORT = cython.declare(i32, START["escort"])  # own or enemy king, rank; for each step away
UNSTOPPABLE = cython.declare(i32, START["unstoppable"])
BISHOP_PAIR = cython.declare(i32, START["bishop pair"])
BAD_BISHOP = cython.declare(i32, START["bad bishop"])  # for each own pawn on its shade
OUTPOST = cython.declare(i32, START["outpost"])  # knight or bishop
OPEN_FILE = cython.declare(i32, START["open file"])  # for a rook: open or half open
SHELTER = cython.declare(i32, START["shelter"])  # the king's file or the next, the pawn's rank
STORM = cython.declare(i32, START["storm"])  # free or blocked, the enemy pawn's rank
KING_ATTACK = cython.declare(i32, START["king attack"])  # attackers, kind; for each square hit
SAFE_CHECK = cython.declare(i32, START["safe check"])  # by a side with a queen or not, kind
KING_HOLES = cython.declare(i32, START["king holes"])  # weak squares near the enemy king
KING_AIR = cython.declare(i32, START["king air"])  # for each square on open lines to it
THREAT = cython.declare(i32, START["threat"])  # by a pawn, minor piece, rook or any, victim
PUSH_THREAT = cython.declare(i32, START["push threat"])
CASTLING = cython.declare(i32, START["castling"])
TEMPO = cython.declare(i32, START["tempo"])

# A second large odd number. Multiplying by it mixes bits, as `GOLDEN` does.
SPREAD = cython.declare(u64, 0xD6E8FEB86659FD93)


class Evaluator:
    """Evaluates positions by a list of (middlegame, endgame) weights."""

    def __init__(self, weights: Sequence[tuple[int, int]]) -> None:
        if not cython.compiled:
            self.weights, self.counts = [0] * MOST_TERMS, [0] * MOST_TERMS
            # By side, of the position at hand. A king's zone is the squares around it.
            self.kings, self.zone, self.zone_attackers = [0, 0], [0, 0], [0, 0]
            self.attacked, self.attacked_twice = [0, 0], [0, 0]
            self.attacked_by, self.zone_hits = [[0] * 7, [0] * 7], [[0] * 7, [0] * 7]
            # Some parts of each side's sum, which the network reads.
            self.shelters, self.assaults = [0, 0], [0, 0]
            self.threats, self.runners = [0, 0], [0, 0]
            # By slot: a pawn structure, what it is worth to White, and its passed pawns.
            self.white_pawns, self.black_pawns = [0] * PAWN_SLOTS, [0] * PAWN_SLOTS
            self.pawn_totals, self.passed = [0] * PAWN_SLOTS, [0] * PAWN_SLOTS
        self.tracing = False
        self.phase = self.scale = 0
        for index, (middlegame, endgame) in zip(range(TERMS), weights, strict=True):
            self.weights[index] = middlegame + endgame * 2**32

    def features(self, board: CompiledBoard) -> tuple[memoryview, float, float]:
        """How much more of each feature White has, and what the two weights count for here.

        Both of those are 0 where the weights play no part.
        """
        if board._ready().rules == COURSE:
            raise ValueError("features are those of a board under the full laws")
        index: i32
        for index in range(MOST_TERMS):
            self.counts[index] = 0
        self.tracing = True
        self.evaluate(board._ready())
        self.tracing = False
        counts = bytearray(TERMS)
        for index in range(TERMS):
            counts[index] = self.counts[index] & 255
        middlegame = float(self.phase) / FULL_PHASE
        return memoryview(counts).cast("b"), middlegame, (1 - middlegame) * self.scale / FULL_SCALE

    def term(self, side: i32, index: i32, count: i32) -> i64:
        """What it is worth to have a feature that many times."""
        if self.tracing:
            self.counts[index] += count if side == WHITE else -count
        return self.weights[index] * count

    def evaluate(self, position: Position) -> i32:
        """The score for the side to move. Both kings must be on the board."""
        self.phase = self.scale = 0
        score: i32 = 0
        if has_bare_king(position):
            score = mop_up_score(position, WHITE) - mop_up_score(position, BLACK)
        if score == 0:
            score = taper(self, position, sum_terms(self, position))
        return score if position.turn == WHITE else -score


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def sum_terms(evaluator: Evaluator, position: Position) -> i64:
    """Both sums, for White. The later terms need the attacks that the earlier ones note."""
    start_attack_maps(evaluator, position, WHITE)
    start_attack_maps(evaluator, position, BLACK)
    total: i64 = pieces(evaluator, position, WHITE) - pieces(evaluator, position, BLACK)
    total += pawns(evaluator, position)
    side: i32
    for side in range(WHITE, BLACK + 1):
        evaluator.shelters[side] = shelter(evaluator, position, side)
        evaluator.assaults[side] = king_attack(evaluator, position, side)
        evaluator.threats[side] = threats(evaluator, position, side)
        own: i64 = evaluator.shelters[side] + evaluator.assaults[side] + evaluator.threats[side]
        total += (1 - 2 * side) * (own + evaluator.runners[side])
    return total + evaluator.term(WHITE, TEMPO, 1 if position.turn == WHITE else -1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def taper(evaluator: Evaluator, position: Position, total: i64) -> i32:
    """Unpacks the two sums, and blends them by the phase."""
    endgame: i64 = endgame_of(total)
    middlegame: i64 = middlegame_of(total)
    minors: i32 = popcount(position.kinds[KNIGHT] | position.kinds[BISHOP])
    majors: i32 = popcount(position.kinds[ROOK]) + 2 * popcount(position.kinds[QUEEN])
    evaluator.scale = scale_factor(position, WHITE if endgame > 0 else BLACK)
    evaluator.phase = min(minors + 2 * majors, FULL_PHASE) if evaluator.scale else 0
    score: i64 = middlegame * evaluator.phase * FULL_SCALE
    score += endgame * (FULL_PHASE - evaluator.phase) * evaluator.scale
    size: i32 = min((score if score > 0 else -score) // (FULL_PHASE * FULL_SCALE), SURE_MATE // 2)
    return size if score > 0 else -size


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def start_attack_maps(evaluator: Evaluator, position: Position, side: i32) -> cython.void:
    """Notes what the pawns and the king attack. `mobility` adds the other pieces."""
    king: i32 = lsb(position.sides[side] & position.kinds[KING])
    fronts: u64 = ahead(position.sides[side] & position.kinds[PAWN], side)
    evaluator.kings[side] = king
    evaluator.zone[side] = (
        KING_ATTACKS[min(max(king & 56, 8), 48) + min(max(king & 7, 1), 6)] | KING_ATTACKS[king]
    )
    evaluator.zone_attackers[side] = 0
    evaluator.attacked_by[side][PAWN] = beside(fronts)
    evaluator.attacked_by[side][KING] = KING_ATTACKS[king]
    evaluator.attacked[side] = beside(fronts) | KING_ATTACKS[king]
    evaluator.attacked_twice[side] = beside(fronts) & KING_ATTACKS[king]


def has_bare_king(position: Position) -> flag:
    return popcount(position.sides[WHITE]) == 1 or popcount(position.sides[BLACK]) == 1


def endgame_of(pair: i64) -> i32:
    """A negative lower half borrows from the upper one, so the upper one is rounded."""
    return (pair + (1 << 30)) >> 32


def middlegame_of(pair: i64) -> i32:
    return pair - cython.cast(i64, endgame_of(pair)) * 65536 * 65536


def relative_rank(side: i32, square: i32) -> i32:
    """A square's rank, from 0 at that side's own end."""
    return (square >> 3) ^ (7 * side)


def forward_fill(squares: u64, side: i32) -> u64:
    """Every square in front of these. Each shift doubles the distance that is covered."""
    squares = ahead(squares, side)
    if side == WHITE:
        squares |= squares << 8
        squares |= squares << 16
        return wrap(squares | squares << 32)
    squares |= squares >> 8
    squares |= squares >> 16
    return squares | squares >> 32


def piece_square(evaluator: Evaluator, side: i32, kind: i32, square: i32) -> i64:
    """A piece's material, and its piece-square table's bonus. Left and right count the same."""
    place: i32 = 4 * relative_rank(side, square) + min(square & 7, ~square & 7)
    return evaluator.term(side, MATERIAL + kind - PAWN, 1) + evaluator.term(
        side, PLACE + 32 * (kind - PAWN) + place, 1
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pieces(evaluator: Evaluator, position: Position, side: i32) -> i64:
    """All but the pawns: mobility, castling rights, bishops, outposts and open files."""
    own: u64 = position.sides[side]
    own_pawns: u64 = own & position.kinds[PAWN]
    total: i64 = piece_square(evaluator, side, KING, evaluator.kings[side])
    total += mobility(evaluator, position, side, KNIGHT) + mobility(
        evaluator, position, side, BISHOP
    )
    total += mobility(evaluator, position, side, ROOK) + mobility(evaluator, position, side, QUEEN)
    total += evaluator.term(side, CASTLING, position.castling & own != 0)

    bishops: u64 = own & position.kinds[BISHOP]
    on_dark: flag = bishops & DARK_SQUARES != 0
    on_light: flag = bishops & ~DARK_SQUARES != 0
    total += evaluator.term(side, BISHOP_PAIR, on_dark and on_light)
    total += evaluator.term(side, BAD_BISHOP, on_dark * popcount(own_pawns & DARK_SQUARES))
    total += evaluator.term(side, BAD_BISHOP, on_light * popcount(own_pawns & ~DARK_SQUARES))

    enemy_pawns: u64 = position.kinds[PAWN] ^ own_pawns
    outposts: u64 = evaluator.attacked_by[side][PAWN] & ~beside(forward_fill(enemy_pawns, side ^ 1))
    total += evaluator.term(side, OUTPOST, popcount(outposts & own & position.kinds[KNIGHT]))
    total += evaluator.term(side, OUTPOST + 1, popcount(outposts & bishops))

    free_rooks: u64 = own & position.kinds[ROOK] & ~forward_fill(own_pawns, side ^ 1)
    facing: u64 = forward_fill(enemy_pawns, side ^ 1)
    total += evaluator.term(side, OPEN_FILE, popcount(free_rooks & ~facing))
    return total + evaluator.term(side, OPEN_FILE + 1, popcount(free_rooks & facing))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def mobility(evaluator: Evaluator, position: Position, side: i32, kind: i32) -> i64:
    """Scores where the pieces of one kind stand and can go, and notes what they attack."""
    own: u64 = position.sides[side]
    stuck: u64 = own & (
        position.kinds[PAWN] & ahead(position.occupied, side ^ 1) | position.kinds[KING]
    )
    useless: u64 = stuck | evaluator.attacked_by[side ^ 1][PAWN]
    # A piece looks through friends that move the same way: together they form a battery.
    solid: u64 = position.occupied & ~(own & (position.kinds[QUEEN] | position.kinds[kind]))
    evaluator.attacked_by[side][kind] = evaluator.zone_hits[side][kind] = 0
    total: i64 = 0
    remaining: u64 = own & position.kinds[kind]
    while remaining:
        square: i32 = lsb(remaining)
        remaining &= remaining - 1
        reached: u64 = KNIGHT_ATTACKS[square] if kind == KNIGHT else 0
        if kind in (BISHOP, QUEEN):
            reached |= bishop_attacks(square, solid)
        if kind in (ROOK, QUEEN):
            reached |= rook_attacks(square, solid)
        evaluator.attacked_twice[side] |= evaluator.attacked[side] & reached
        evaluator.attacked[side] |= reached
        evaluator.attacked_by[side][kind] |= reached
        evaluator.zone_attackers[side] += reached & evaluator.zone[side ^ 1] != 0
        evaluator.zone_hits[side][kind] += popcount(reached & evaluator.zone[side ^ 1])
        room: i32 = popcount(reached & ~useless) >> (kind == QUEEN)
        total += piece_square(evaluator, side, kind, square) + evaluator.term(
            side, MOBILITY + 16 * (kind - KNIGHT) + room, 1
        )
    return total


def pawns(evaluator: Evaluator, position: Position) -> i64:
    """Both pawn structures, for White. Pawns move seldom, so each one's worth is remembered.

    Passed pawns depend on the pieces too. Their worth is left in `runners`.
    """
    evaluator.runners[WHITE] = evaluator.runners[BLACK] = 0
    white: u64 = position.sides[WHITE] & position.kinds[PAWN]
    black: u64 = position.kinds[PAWN] ^ white
    if position.rules == COURSE:  # a pawn that never promotes is only material
        return evaluator.term(WHITE, MATERIAL, popcount(white) - popcount(black))
    slot: i32 = slot_of(white, black, PAWN_SLOTS)
    is_known: flag = evaluator.white_pawns[slot] == white and evaluator.black_pawns[slot] == black
    if evaluator.tracing or not is_known:
        evaluator.white_pawns[slot], evaluator.black_pawns[slot] = white, black
        evaluator.passed[slot] = 0
        evaluator.pawn_totals[slot] = pawn_structure(evaluator, position, WHITE, slot)
        evaluator.pawn_totals[slot] -= pawn_structure(evaluator, position, BLACK, slot)
    passed: u64 = evaluator.passed[slot]
    while passed:
        side: i32 = black >> lsb(passed) & 1
        evaluator.runners[side] += passed_pawn(evaluator, position, side, lsb(passed))
        passed &= passed - 1
    return evaluator.pawn_totals[slot]


def slot_of(first: u64, second: u64, slots: i32) -> i32:
    """Hashes two bitboards to a number below `slots`, which is a power of two."""
    mixed: u64 = wrap(first * GOLDEN + (second ^ second >> 32) * SPREAD)
    return wrap((mixed ^ mixed >> 32) * GOLDEN) >> 48 & slots - 1


def pawn_structure(evaluator: Evaluator, position: Position, side: i32, slot: i32) -> i64:
    """Doubled, isolated, backward and connected pawns. It notes the passed ones in the slot."""
    own: u64 = position.sides[side] & position.kinds[PAWN]
    enemy: u64 = position.kinds[PAWN] ^ own
    opposed: u64 = forward_fill(enemy, side ^ 1)
    trailing: u64 = forward_fill(own, side ^ 1)
    helped: u64 = beside(own | forward_fill(own, side))
    isolated: u64 = own & ~helped & ~beside(trailing)
    backward: u64 = (
        own & ~helped & ~isolated & ahead(evaluator.attacked_by[side ^ 1][PAWN], side ^ 1)
    )
    total: i64 = evaluator.term(side, DOUBLED, popcount(own & trailing))
    total += evaluator.term(side, WEAK_PAWN, popcount(isolated & opposed))
    total += evaluator.term(side, WEAK_PAWN + 1, popcount(isolated & ~opposed))
    total += evaluator.term(side, WEAK_PAWN + 2, popcount(backward & opposed))
    total += evaluator.term(side, WEAK_PAWN + 3, popcount(backward & ~opposed))
    evaluator.passed[slot] |= own & ~(opposed | beside(opposed) | trailing)
    remaining: u64 = own
    while remaining:
        square: i32 = lsb(remaining)
        remaining &= remaining - 1
        rank: i32 = relative_rank(side, square)
        total += piece_square(evaluator, side, PAWN, square)
        total += evaluator.term(
            side, CONNECTED + rank, evaluator.attacked_by[side][PAWN] >> square & 1
        )
        total += evaluator.term(side, CONNECTED + 8 + rank, beside(own) >> square & 1)
    return total


def passed_pawn(evaluator: Evaluator, position: Position, side: i32, square: i32) -> i64:
    """A pawn that no enemy pawn can stop: how free its path is, and how near the kings are."""
    rank: i32 = relative_rank(side, square)
    step: u64 = ahead(bit(square), side)
    path: u64 = forward_fill(bit(square), side)
    barred: u64 = position.occupied | evaluator.attacked[side ^ 1]
    freedom: i32 = (not step & position.occupied) + (not step & barred) + (not path & barred)
    total: i64 = evaluator.term(side, PASSED + 8 * freedom + rank, 1)
    total += evaluator.term(side, ESCORT + rank, distance(evaluator.kings[side], lsb(step)))
    total += evaluator.term(side, ESCORT + 8 + rank, distance(evaluator.kings[side ^ 1], lsb(step)))
    if not position.sides[side ^ 1] & ~(position.kinds[PAWN] | position.kinds[KING]):
        goal: i32 = (square & 7) + 56 * (side ^ 1)
        chase: i32 = distance(evaluator.kings[side ^ 1], goal) - (position.turn != side)
        total += evaluator.term(
            side, UNSTOPPABLE, chase > min(7 - rank, 5) and not path & position.occupied
        )
    return total


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def shelter(evaluator: Evaluator, position: Position, side: i32) -> i64:
    """The nearest pawn of each side on the three files before the king. Rank 0 stands for none."""
    king: i32 = evaluator.kings[side]
    level: u64 = RANK_1 << (king & 56)
    before: u64 = position.kinds[PAWN] & (level | forward_fill(level, side))
    middle: i32 = min(max(king & 7, 1), 6)
    total: i64 = 0
    file: i32
    for file in range(middle - 1, middle + 2):
        own: i32 = nearest_rank(before & FILE_A << file & position.sides[side], side)
        enemy: i32 = nearest_rank(before & FILE_A << file & position.sides[side ^ 1], side)
        total += evaluator.term(side, SHELTER + 8 * (file != king & 7) + own, 1)
        total += evaluator.term(side, STORM + 8 * (own != 0 and enemy == own + 1) + enemy, 1)
    return total


def nearest_rank(squares: u64, side: i32) -> i32:
    """The relative rank of the square nearest to that side's own end, or 0 if there is none."""
    if not squares:
        return 0
    return relative_rank(side, lsb(squares) if side == WHITE else msb(squares))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def king_attack(evaluator: Evaluator, position: Position, side: i32) -> i64:
    """That side's play against the other's king."""
    other: i32 = side ^ 1
    king: i32 = evaluator.kings[other]
    has_queen: flag = position.sides[side] & position.kinds[QUEEN] != 0
    last_resort: u64 = evaluator.attacked_by[other][KING] | evaluator.attacked_by[other][QUEEN]
    guarded: u64 = evaluator.attacked_twice[other] | evaluator.attacked[other] & ~last_resort
    safe: u64 = ~position.sides[side] & (
        ~evaluator.attacked[other] | evaluator.attacked_twice[side] & ~guarded
    )
    diagonals: u64 = bishop_attacks(king, position.occupied)
    straights: u64 = rook_attacks(king, position.occupied)
    checks: i32 = SAFE_CHECK + (0 if has_queen else 4)
    total: i64 = evaluator.term(
        side, checks, safe & KNIGHT_ATTACKS[king] & evaluator.attacked_by[side][KNIGHT] != 0
    )
    total += evaluator.term(
        side, checks + 1, safe & diagonals & evaluator.attacked_by[side][BISHOP] != 0
    )
    total += evaluator.term(
        side, checks + 2, safe & straights & evaluator.attacked_by[side][ROOK] != 0
    )
    total += evaluator.term(
        side, checks + 3, safe & (diagonals | straights) & evaluator.attacked_by[side][QUEEN] != 0
    )
    attackers: i32 = min(evaluator.zone_attackers[side], 4) if has_queen else 0
    kind: i32
    for kind in range(KNIGHT, KING):
        total += evaluator.term(
            side, KING_ATTACK + 4 * attackers + kind - KNIGHT, evaluator.zone_hits[side][kind]
        )
    if has_queen:
        holes: i32 = popcount(evaluator.zone[other] & evaluator.attacked[side] & ~guarded)
        total += evaluator.term(side, KING_HOLES + min(holes, 5), 1)
        total += evaluator.term(
            side, KING_AIR, popcount((diagonals | straights) & ~position.sides[other])
        )
    return total


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def threats(evaluator: Evaluator, position: Position, side: i32) -> i64:
    """The enemy pieces that this side attacks, or could attack by pushing a pawn."""
    other: i32 = side ^ 1
    enemies: u64 = position.sides[other] & ~position.kinds[KING]
    loose: u64 = enemies & ~(position.kinds[PAWN] & evaluator.attacked_by[other][PAWN])
    by_minors: u64 = evaluator.attacked_by[side][KNIGHT] | evaluator.attacked_by[side][BISHOP]
    total: i64 = threats_on(
        evaluator, position, side, THREAT, enemies & evaluator.attacked_by[side][PAWN]
    )
    total += threats_on(evaluator, position, side, THREAT + 5, loose & by_minors)
    total += threats_on(
        evaluator, position, side, THREAT + 10, loose & evaluator.attacked_by[side][ROOK]
    )
    total += threats_on(
        evaluator,
        position,
        side,
        THREAT + 15,
        enemies & evaluator.attacked[side] & ~evaluator.attacked[other],
    )
    pushes: u64 = ahead(position.sides[side] & position.kinds[PAWN], side) & ~position.occupied
    pushes &= ~evaluator.attacked_by[other][PAWN] & (
        evaluator.attacked[side] | ~evaluator.attacked[other]
    )
    kicked: u64 = beside(ahead(pushes, side)) & enemies & ~position.kinds[PAWN]
    return total + evaluator.term(side, PUSH_THREAT, popcount(kicked))


def threats_on(
    evaluator: Evaluator, position: Position, side: i32, start: i32, squares: u64
) -> i64:
    """One term for each piece on these squares, from the weights by kind that begin at `start`."""
    total: i64 = 0
    while squares:
        total += evaluator.term(side, start + position.kind_at[lsb(squares)] - PAWN, 1)
        squares &= squares - 1
    return total
