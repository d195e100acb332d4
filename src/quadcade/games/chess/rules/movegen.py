"""The legal moves of a position, and whether its game is over.

The rule is that no move may leave one's own king attacked. The plain way to obey it is to make
each move, look, and take it back. It is much faster to look outwards from the king, once:

- The king may step only to squares that are not attacked.
- In double check, nothing else may move.
- In single check, the others must take the checker or block it. Those squares are `allowed`.
- A piece that alone shields its king from a slider (a bishop, rook or queen) is `pinned`, and must
  stay on the line through both.

`find_moves` works out a bitboard of targets for each piece and leaves them in the position.
Counting, listing and checking moves all read those, which hold until the position changes.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import bit, flag, i32, lsb, popcount, u64
    from quadcade.games.chess.rules.attacks import (
        BETWEEN,
        BISHOP_RAYS,
        KING_ATTACKS,
        KNIGHT_ATTACKS,
        LINE,
        ROOK_RAYS,
        bishop_attacks,
        rook_attacks,
    )
    from quadcade.games.chess.rules.bitboards import EVERYWHERE, RANK_1, ahead, beside
    from quadcade.games.chess.rules.move_codes import (
        Codes,
        move_code,
        origin_of,
        promotion_of,
        target_of,
    )
    from quadcade.games.chess.rules.position import Position, king_landing, rook_landing
    from quadcade.games.chess.rules.vocabulary import (
        AUTO,
        BISHOP,
        BLACK,
        CHECKMATE,
        CHESS960,
        COURSE,
        EMPTY,
        FIFTY_MOVE_PLIES,
        FIFTY_MOVES,
        FIVEFOLD,
        INSUFFICIENT_MATERIAL,
        KING,
        KING_CAPTURED,
        KNIGHT,
        NEVER,
        ONGOING,
        PAWN,
        QUEEN,
        REPETITION,
        ROOK,
        SEVENTY_FIVE_MOVE_PLIES,
        STALEMATE,
        THREEFOLD,
        WHITE,
    )


def find_moves(position: Position) -> i32:
    """Fills in `movers`, their `targets` and `checkers`, and counts the legal moves."""
    position.movers = position.checkers = 0
    own: u64 = position.sides[position.turn]
    if not own & position.kinds[KING]:
        return 0
    king: i32 = lsb(own & position.kinds[KING])
    allowed: u64 = EVERYWHERE ^ own
    if position.rules == COURSE:
        steps: i32 = record_targets(position, king, KING_ATTACKS[king] & allowed)
        return (
            steps
            + find_pawn_moves(position, allowed, 0, king)
            + find_piece_moves(position, allowed, 0, king)
        )
    allowed &= ~position.kinds[KING]  # a null move can leave a king under attack
    pinned: u64 = find_pins_and_checks(position, king)
    count: i32 = record_targets(position, king, king_targets(position, king, allowed))
    if position.checkers & (position.checkers - 1):  # double check
        return count
    if position.checkers:
        allowed &= position.checkers | BETWEEN[king][lsb(position.checkers)]
    count += find_pawn_moves(position, allowed, pinned, king)
    return count + find_piece_moves(position, allowed, pinned, king)


def record_targets(position: Position, origin: i32, targets: u64) -> i32:
    """Keeps a piece's targets, and counts them."""
    position.targets[origin] = targets
    position.movers |= bit(origin) if targets else 0
    return popcount(targets)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_pins_and_checks(position: Position, king: i32) -> u64:
    """Sets `checkers`, and returns the pieces that alone shield the king from an attack."""
    enemy: u64 = position.sides[position.turn ^ 1]
    checkers: u64 = enemy & (
        KNIGHT_ATTACKS[king] & position.kinds[KNIGHT]
        | beside(ahead(bit(king), position.turn)) & position.kinds[PAWN]
    )
    sliders: u64 = enemy & (
        BISHOP_RAYS[king] & (position.kinds[BISHOP] | position.kinds[QUEEN])
        | ROOK_RAYS[king] & (position.kinds[ROOK] | position.kinds[QUEEN])
    )
    pinned: u64 = 0
    while sliders:
        blockers: u64 = BETWEEN[king][lsb(sliders)] & position.occupied
        if not blockers:
            checkers |= bit(lsb(sliders))
        elif not blockers & (blockers - 1):  # exactly one
            pinned |= blockers
        sliders &= sliders - 1
    position.checkers = checkers
    return pinned & ~enemy


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def king_targets(position: Position, king: i32, allowed: u64) -> u64:
    """The king's safe steps, and the squares that stand for castling."""
    steps: u64 = KING_ATTACKS[king] & allowed
    # The king is left off the board, or it would shield the squares behind itself.
    targets: u64 = unattacked(position, steps, position.occupied ^ bit(king)) if steps else 0
    rooks: u64 = 0 if position.checkers else position.castling & position.sides[position.turn]
    while rooks:
        rook: i32 = lsb(rooks)
        if not BETWEEN[king][rook] & position.occupied and can_castle(position, king, rook):
            targets |= bit(rook if position.rules == CHESS960 else king_landing(king, rook))
        rooks &= rooks - 1
    return targets


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def unattacked(position: Position, squares: u64, occupied: u64) -> u64:
    """Those of the squares that the enemy would not attack if only `occupied` held pieces."""
    enemy: u64 = position.sides[position.turn ^ 1]
    squares &= ~beside(ahead(enemy & position.kinds[PAWN], position.turn ^ 1))
    pieces: u64 = enemy & position.kinds[KING]
    if pieces:
        squares &= ~KING_ATTACKS[lsb(pieces)]
    pieces = enemy & position.kinds[KNIGHT]
    while pieces:
        squares &= ~KNIGHT_ATTACKS[lsb(pieces)]
        pieces &= pieces - 1
    pieces = enemy & (position.kinds[BISHOP] | position.kinds[QUEEN])
    while pieces:
        if squares & BISHOP_RAYS[lsb(pieces)]:
            squares &= ~bishop_attacks(lsb(pieces), occupied)
        pieces &= pieces - 1
    pieces = enemy & (position.kinds[ROOK] | position.kinds[QUEEN])
    while pieces:
        if squares & ROOK_RAYS[lsb(pieces)]:
            squares &= ~rook_attacks(lsb(pieces), occupied)
        pieces &= pieces - 1
    return squares


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def can_castle(position: Position, king: i32, rook: i32) -> flag:
    """Whether the paths of king and rook are clear, and the king's path is not attacked."""
    others: u64 = position.occupied ^ bit(king) ^ bit(rook)
    king_end: i32 = king_landing(king, rook)
    rook_end: i32 = rook_landing(king, rook)
    path: u64 = BETWEEN[king][king_end] | bit(king_end)
    if others & (path | BETWEEN[rook][rook_end] | bit(rook_end)):
        return False
    while path:
        if position.attackers(position.turn ^ 1, lsb(path), others):
            return False
        path &= path - 1
    return True


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_pawn_moves(position: Position, allowed: u64, pinned: u64, king: i32) -> i32:
    """Records and counts the pawns' moves. A promotion counts once for each new piece."""
    side: i32 = position.turn
    pawns: u64 = position.sides[side] & position.kinds[PAWN]
    third_rank: u64 = 0 if position.rules == COURSE else RANK_1 << (16 + 24 * side)
    steps: u64 = ahead(pawns, side) & ~position.occupied
    double_steps: u64 = ahead(steps & third_rank, side) & ~position.occupied & allowed
    steps &= allowed
    capturable: u64 = position.sides[side ^ 1] & allowed
    takers: u64 = position.en_passant_capturers() if position.en_passant else 0
    seventh_rank: u64 = RANK_1 << (48 - 40 * side)
    unusual: u64 = pinned | takers | seventh_rank
    # Most pawns can only go forward, and those are counted all at once.
    plain: u64 = pawns & ~unusual & ~beside(ahead(capturable, side ^ 1))
    count: i32 = popcount(
        steps & ahead(plain, side) | double_steps & ahead(ahead(plain, side), side)
    )
    position.movers |= plain & ahead(steps | ahead(double_steps, side ^ 1), side ^ 1)
    while pawns:
        origin: i32 = lsb(pawns)
        pawn: u64 = bit(origin)
        pawns &= pawns - 1
        front: u64 = ahead(pawn, side)
        targets: u64 = front & steps | ahead(front, side) & double_steps
        if pawn & plain:
            position.targets[origin] = targets
            continue
        targets |= beside(front) & capturable
        if pawn & pinned:
            targets &= LINE[king][origin]
        if pawn & takers:
            targets |= bit(position.en_passant)
        count += record_targets(position, origin, targets) * (
            4 if promotes(position, origin) else 1
        )
    return count


def find_piece_moves(position: Position, allowed: u64, pinned: u64, king: i32) -> i32:
    return (
        find_moves_of(position, KNIGHT, allowed, pinned, king)
        + find_moves_of(position, BISHOP, allowed, pinned, king)
        + find_moves_of(position, ROOK, allowed, pinned, king)
        + find_moves_of(position, QUEEN, allowed, pinned, king)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_moves_of(position: Position, kind: i32, allowed: u64, pinned: u64, king: i32) -> i32:
    """Records and counts the moves of the knights, the bishops, the rooks or the queens."""
    pieces: u64 = position.sides[position.turn] & position.kinds[kind]
    count: i32 = 0
    while pieces:
        origin: i32 = lsb(pieces)
        pieces &= pieces - 1
        targets: u64 = KNIGHT_ATTACKS[origin] if kind == KNIGHT else 0
        # A slider that is walled in by its own side needs no look-up.
        exits: u64 = KING_ATTACKS[origin] & ~position.sides[position.turn]
        if kind in (BISHOP, QUEEN) and exits & BISHOP_RAYS[origin]:
            targets |= bishop_attacks(origin, position.occupied)
        if kind in (ROOK, QUEEN) and exits & ROOK_RAYS[origin]:
            targets |= rook_attacks(origin, position.occupied)
        if pinned & bit(origin):
            targets &= LINE[king][origin]
        count += record_targets(position, origin, targets & allowed)
    return count


def promotes(position: Position, origin: i32) -> flag:
    """Whether the mover's piece on this square is a pawn that any move would promote."""
    return (
        origin >> 3 == 6 - 5 * position.turn
        and position.kind_at[origin] == PAWN
        and position.rules != COURSE
    )


def is_legal(position: Position, code: i32) -> flag:
    """Whether `find_moves` found this move."""
    origin: i32 = origin_of(code)
    if not (position.movers & bit(origin) and position.targets[origin] & bit(target_of(code))):
        return False
    if promotes(position, origin):
        return KNIGHT <= promotion_of(code) <= QUEEN
    return promotion_of(code) == EMPTY


def list_moves(position: Position, codes: Codes, end: i32, wanted: u64) -> i32:
    """Appends to `codes[:end]` what `find_moves` found, and returns the new end.

    Only moves to `wanted` squares are listed, and all promotions.
    """
    movers: u64 = position.movers
    kind: i32
    while movers:
        origin: i32 = lsb(movers)
        movers &= movers - 1
        targets: u64 = position.targets[origin]
        if promotes(position, origin):
            while targets:
                for kind in range(QUEEN, PAWN, -1):
                    codes[end] = move_code(origin, lsb(targets), kind)
                    end += 1
                targets &= targets - 1
        targets &= wanted
        while targets:
            codes[end] = move_code(origin, lsb(targets), EMPTY)
            end += 1
            targets &= targets - 1
    return end


def game_status(position: Position) -> i32:
    """How the game stands after `find_moves`: `ONGOING`, or the reason that it is over."""
    if not position.sides[position.turn] & position.kinds[KING]:
        return KING_CAPTURED
    if position.checkers and not position.movers:
        return CHECKMATE
    drawable: flag = position.draws != NEVER and position.rules != COURSE
    if drawable and not position.can_mate(WHITE) and not position.can_mate(BLACK):
        return INSUFFICIENT_MATERIAL
    if not position.movers:
        return STALEMATE
    if not drawable:
        return ONGOING
    if position.draws == AUTO:
        return claimable_draw(position)
    if position.halfmove_clock >= SEVENTY_FIVE_MOVE_PLIES:
        return FIFTY_MOVES
    return REPETITION if position.occurrences() >= FIVEFOLD else ONGOING


def claimable_draw(position: Position) -> i32:
    """The draw that the laws let a player claim, or else `ONGOING`."""
    if position.halfmove_clock >= FIFTY_MOVE_PLIES:
        return FIFTY_MOVES
    return REPETITION if position.occurrences() >= THREEFOLD else ONGOING


def perft_count(position: Position, depth: i32, codes: Codes, start: i32) -> u64:
    """Perft: how many lines of play have `depth` plies, at least one.

    Known counts make this the usual test of a move generator. `codes[start:]` is room to work in.
    """
    count: u64 = find_moves(position)
    if depth == 1:
        return count
    end: i32 = list_moves(position, codes, start, EVERYWHERE)
    count = 0
    index: i32
    for index in range(start, end):
        position.make(codes[index])
        count += perft_count(position, depth - 1, codes, end)
        position.unmake()
    return count
