# cython: auto_pickle=False
"""Which move to try first. Alpha-beta is only fast when the best move comes early.

Each move gets a rank, which puts them in this order:

1. The hash move, which was best when this position was last searched.
2. Captures that lose no material: most valuable victim first, then least valuable attacker.
3. The killer, the quiet move that last caused a cutoff at this ply.
4. Other quiet moves, by history: a score that rises when the move causes a cutoff anywhere, and
   falls when it is tried in vain. Continuation history is the same for a pair of moves.
5. Captures that lose material.

The full search (see `context.py`) knows more of a quiet move: whether it saves a piece from attack
or walks into one, how it has fared in that case, and what it last did to the static evaluation. It
looks all that up only when the quiet moves' turn comes, which it often does not.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import i32, i64, lsb, u64
    from quadcade.games.chess.bots.exchange import PIECE_VALUES, see_at_least, victim
    from quadcade.games.chess.bots.intrinsics import magnitude
    from quadcade.games.chess.bots.scores import (
        GOOD_CAPTURE,
        HASH_MOVE,
        KILLER,
        LOSING_CAPTURE,
        NO_MOVE,
        UNRANKED,
    )
    from quadcade.games.chess.bots.sizes import FROM_TO, MOST_PLIES, PIECE_TO
    from quadcade.games.chess.rules.attacks import piece_attacks
    from quadcade.games.chess.rules.bitboards import ahead, beside
    from quadcade.games.chess.rules.move_codes import (
        MOST_MOVES,
        NULL_CODE,
        origin_of,
        promotion_of,
        target_of,
    )
    from quadcade.games.chess.rules.movegen import list_moves
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import KING, PAWN, QUEEN


# What a capture's rank gains for each centipawn of its victim, and loses for each step from pawn
# to king of its attacker.
VICTIM_WEIGHT = cython.declare(i32, 16)
ATTACKER_WEIGHT = cython.declare(i32, 64)

# A cutoff's bonus to history grows with its depth, up to a limit. The fixed search's come first.
BONUS_PER_PLY, LARGEST_BONUS = [160, 340], [1600, 2600]
BONUS_OFFSET = cython.declare(i32, 60)
HISTORY_BITS = cython.declare(i32, 14)  # history scores stay within about ±2 ** 14

# What a rank gains for taking a piece out of attack: this much, and more for each centipawn of it.
ESCAPE_BONUS = cython.declare(i32, 400)
ESCAPE_WEIGHT = cython.declare(i32, 3)
# And for each centipawn that the move adds to the static evaluation, up to a limit.
GAIN_WEIGHT = cython.declare(i32, 16)
LARGEST_GAIN = cython.declare(i32, 120)
TEMPO = cython.declare(i32, 30)  # what any move seems to lose, by handing over the turn


class MoveOrder:
    """The move lists of the line being searched, and how each move has fared so far."""

    def __init__(self) -> None:
        if not cython.compiled:
            # The list of a ply starts at `ply * MOST_MOVES`.
            self.codes = [0] * (MOST_PLIES * MOST_MOVES)
            self.ranks = [0] * (MOST_PLIES * MOST_MOVES)
            self.killers = [0] * (MOST_PLIES + 2)
            self.recent = [0] * (MOST_PLIES + 2)  # `piece_to` of each ply's move, at `ply + 2`
            self.history = [0] * (2 * FROM_TO)  # by side, origin and target
            self.continuations = [0] * (PIECE_TO * PIECE_TO)  # by an earlier move and this one
            self.capture_history = [0] * (PIECE_TO * 7)  # by `piece_to` and victim
            self.is_full = False
            self.threats = [0] * MOST_PLIES  # the squares under the other side's attack, once known
            self.threat_history = [0] * (PIECE_TO * 4)  # by `threat_index`
            self.gains = [0] * PIECE_TO

    def clear(self) -> cython.void:
        """Forgets how moves have fared in the fixed search."""
        index: i32
        for index in range(MOST_PLIES + 2):
            self.killers[index] = NO_MOVE
        for index in range(2 * FROM_TO):
            self.history[index] = 0
        for index in range(PIECE_TO * PIECE_TO):
            self.continuations[index] = 0
        for index in range(PIECE_TO * 7):
            self.capture_history[index] = 0

    def copy_from(self, other: MoveOrder) -> cython.void:
        """Takes on how moves have fared in another's fixed searches."""
        index: i32
        for index in range(MOST_PLIES + 2):
            self.killers[index] = other.killers[index]
        for index in range(2 * FROM_TO):
            self.history[index] = other.history[index]
        for index in range(PIECE_TO * PIECE_TO):
            self.continuations[index] = other.continuations[index]
        for index in range(PIECE_TO * 7):
            self.capture_history[index] = other.capture_history[index]

    def list_and_rank(self, position: Position, ply: i32, wanted: u64, hash_move: i32) -> i32:
        """Lists and ranks the moves that were found, and returns the end of the list."""
        end: i32 = list_moves(position, self.codes, ply * MOST_MOVES, wanted)
        self.threats[ply] = 0
        index: i32
        for index in range(ply * MOST_MOVES, end):
            code: i32 = self.codes[index]
            self.ranks[index] = HASH_MOVE if code == hash_move else self.rank(position, ply, code)
        return end

    def rank(self, position: Position, ply: i32, code: i32) -> i32:
        """Higher is tried earlier. Promoting to less than a queen counts as a losing capture."""
        captured: i32 = (
            victim(position, code)
            if position.kind_at[target_of(code)] or position.en_passant
            else 0
        )
        if not captured and not promotion_of(code):
            if code == self.killers[ply]:
                return KILLER
            return UNRANKED if self.is_full else self.history_score(position, ply, code)
        value: i32 = VICTIM_WEIGHT * (PIECE_VALUES[captured] + PIECE_VALUES[promotion_of(code)])
        value += self.capture_history[7 * piece_to(position, code) + captured] >> 2
        value -= ATTACKER_WEIGHT * position.kind_at[origin_of(code)]
        if 0 < promotion_of(code) < QUEEN or not see_at_least(position, code, 0):
            return LOSING_CAPTURE + value
        return GOOD_CAPTURE + value

    def pick(self, position: Position, ply: i32, index: i32, end: i32) -> i32:
        """Brings the best remaining move to `index`: one step of a selection sort.

        A cutoff usually comes early, so sorting the whole list would be wasted.
        """
        best: i32 = self.highest(index, end)
        if self.ranks[best] == UNRANKED:
            self.note_threats(position, ply)
            other: i32
            for other in range(index, end):
                if self.ranks[other] == UNRANKED:
                    self.ranks[other] = self.full_score(position, ply, self.codes[other])
            best = self.highest(index, end)
        self.codes[index], self.codes[best] = self.codes[best], self.codes[index]
        self.ranks[index], self.ranks[best] = self.ranks[best], self.ranks[index]
        return self.codes[index]

    def highest(self, index: i32, end: i32) -> i32:
        """Where the first of the highest ranks is. With its place packed in, `max` finds both."""
        found: i64 = -(1 << 62)
        other: i64
        for other in range(index, end):
            found = max(found, cython.cast(i64, self.ranks[other]) * 65536 - other)
        return -found & 65535

    def history_score(self, position: Position, ply: i32, code: i32) -> i32:
        """How a quiet move has fared: anywhere, and after each of the last two moves."""
        own: i32 = piece_to(position, code)
        return (
            self.history[FROM_TO * position.turn + (code & FROM_TO - 1)]
            + self.continuations[PIECE_TO * self.recent[ply + 1] + own]
            + self.continuations[PIECE_TO * self.recent[ply] + own]
        )

    def full_score(self, position: Position, ply: i32, code: i32) -> i32:
        """A quiet move's rank in the full search."""
        at: i32 = self.threat_index(position, ply, code)
        score: i32 = self.history_score(position, ply, code)
        score += self.threat_history[at] + self.gains[at >> 2]
        kind: i32 = position.kind_at[origin_of(code)]
        escapes: i32 = ((at >> 1 & 1) - (at & 1)) * (PAWN < kind < KING)
        return score + escapes * (ESCAPE_BONUS + ESCAPE_WEIGHT * PIECE_VALUES[kind])

    def threat_index(self, position: Position, ply: i32, code: i32) -> i32:
        """`piece_to`, and then a bit each for whether the origin and the target are attacked."""
        leaves: i32 = self.threats[ply] >> origin_of(code) & 1
        enters: i32 = self.threats[ply] >> target_of(code) & 1
        return 4 * piece_to(position, code) + 2 * leaves + enters

    def note_threats(self, position: Position, ply: i32) -> cython.void:
        if self.threats[ply]:
            return
        side: i32 = position.turn ^ 1
        attacked: u64 = beside(ahead(position.sides[side] & position.kinds[PAWN], side))
        pieces: u64 = position.sides[side] & ~position.kinds[PAWN]
        while pieces:
            attacked |= piece_attacks(position.kind_at[lsb(pieces)], lsb(pieces), position.occupied)
            pieces &= pieces - 1
        self.threats[ply] = attacked

    def record_gain(self, ply: i32, gain: i32) -> cython.void:
        """Keeps a running mean of what the quiet move that led here adds to the evaluation."""
        at: i32 = self.recent[ply + 1]
        gain = min(max(gain + TEMPO, -LARGEST_GAIN), LARGEST_GAIN)
        self.gains[at] += (GAIN_WEIGHT * gain - self.gains[at]) >> 2

    def record_move(self, position: Position, ply: i32, code: i32) -> cython.void:
        """Notes a move that is about to be made."""
        self.recent[ply + 2] = 0 if code == NULL_CODE else piece_to(position, code)
        self.killers[ply + 2] = NO_MOVE

    def record_cutoff(self, position: Position, ply: i32, depth: i32, index: i32) -> cython.void:
        """Rewards the move at `index`, which caused a cutoff, and punishes those tried before."""
        bonus: i32 = BONUS_PER_PLY[self.is_full] * depth - BONUS_OFFSET
        bonus = min(bonus, LARGEST_BONUS[self.is_full])
        code: i32 = self.codes[index]
        quiet: i32 = not victim(position, code) and not promotion_of(code)
        if quiet:
            self.killers[ply] = code
        self.update_history(position, ply, code, bonus)
        earlier: i32
        for earlier in range(ply * MOST_MOVES, index):
            if quiet or victim(position, self.codes[earlier]):
                self.update_history(position, ply, self.codes[earlier], -bonus)

    def update_history(self, position: Position, ply: i32, code: i32, bonus: i32) -> cython.void:
        own: i32 = piece_to(position, code)
        at: i32 = 7 * own + victim(position, code)
        if victim(position, code) or promotion_of(code):
            self.capture_history[at] = with_gravity(self.capture_history[at], bonus)
            return
        at = FROM_TO * position.turn + code
        self.history[at] = with_gravity(self.history[at], bonus)
        if self.is_full:
            self.note_threats(position, ply)
            at = self.threat_index(position, ply, code)
            self.threat_history[at] = with_gravity(self.threat_history[at], bonus)
        earlier: i32
        for earlier in range(ply, ply + 2):
            at = PIECE_TO * self.recent[earlier] + own
            self.continuations[at] = with_gravity(self.continuations[at], bonus)


def piece_to(position: Position, code: i32) -> i32:
    """A move as just its piece and its target: a number below `PIECE_TO`."""
    return (6 * position.turn + position.kind_at[origin_of(code)] - 1) * 64 + target_of(code)


def with_gravity(score: i32, bonus: i32) -> i32:
    """Adds the bonus and pulls the score towards 0, so that old results fade and none overflows."""
    return score + bonus - (score * magnitude(bonus) >> HISTORY_BITS)
