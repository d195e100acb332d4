# cython: auto_pickle=False
"""The transposition table: what was learnt about a position, for when it is reached again.

Different orders of moves often lead to one position, a transposition, and each round of iterative
deepening meets the last round's positions. This is a hash table of fixed size, by Zobrist key,
which overwrites old entries when it is full. An entry is packed into one word, and 0 means none:

    bits 63-58   57-56   55-48   47-32               31-16   15-0
    age          bound   depth   static evaluation   score   best move

Alpha-beta often learns only that a score is at least or at most some number; the bound says
which. The age tells this search's entries from those of earlier searches. The two scores are
stored with 32,768 added, which makes them positive.

Threads share a table with no lock, so a key may end up beside another thread's entry. Each key is
therefore stored XORed with its entry: a pair that does not belong together matches no position.
"""

from __future__ import annotations

import contextlib
import mmap

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import GOLDEN, U64s, flag, i32, u64, wrap
    from quadcade.games.chess.bots.intrinsics import magnitude, prefetch
    from quadcade.games.chess.bots.scores import EXACT, LOWER_BOUND, NO_MOVE, SURE_MATE, UPPER_BOUND

KEEP_DEEPER = cython.declare(i32, 3)  # a bound replaces no entry that is more plies deeper
MEGABYTE = 2**20
BUCKETS_A_MEGABYTE = MEGABYTE // 32  # a bucket is four words: key, entry, key, entry
MOST_MEGABYTES = 4096


class TranspositionTable:
    """A key picks a bucket of two entries: the deepest of this search, and the latest."""

    def __init__(self, megabytes: i32) -> None:
        if not 1 <= megabytes <= MOST_MEGABYTES:
            raise ValueError(f"a table has 1 to {MOST_MEGABYTES} megabytes, not {megabytes}")
        memory = mmap.mmap(-1, int(megabytes) * MEGABYTE, access=mmap.ACCESS_COPY)
        with contextlib.suppress(AttributeError, OSError):  # only Linux has this
            memory.madvise(mmap.MADV_HUGEPAGE)  # large pages make scattered reads quicker
        self.words: U64s = memoryview(memory).cast("Q")
        self.buckets = megabytes * BUCKETS_A_MEGABYTE
        self.age = 0

    def clear(self) -> cython.void:
        index: u64
        words: u64 = 4 * self.buckets
        for index in range(words):
            self.words[index] = 0
        self.age = 0

    def copy_from(self, other: TranspositionTable) -> cython.void:
        """Takes on the entries of a table of the same size."""
        index: u64
        words: u64 = 4 * self.buckets
        for index in range(words):
            self.words[index] = other.words[index]
        self.age = other.age

    def bucket(self, key: u64) -> u64:
        """Where a key's bucket starts. Scaling 32 of its bits is quicker than a remainder."""
        return 4 * ((wrap(key * GOLDEN) >> 32) * self.buckets >> 32)

    def prefetch_entry(self, key: u64) -> cython.void:
        """Says that this key will soon be looked up. A look-up mostly waits for memory."""
        prefetch(self.words[self.bucket(key)])

    def find(self, key: u64) -> u64:
        """The entry for a position, or 0."""
        at: u64 = self.bucket(key)
        return self.entry_at(at, key) or self.entry_at(at + 2, key)

    def entry_at(self, at: u64, key: u64) -> u64:
        """The entry in this place, if it is that position's, or else 0."""
        entry: u64 = self.words[at + 1]
        return entry if self.words[at] ^ entry == key else 0

    def store(self, key: u64, entry: u64) -> cython.void:
        """Keeps an entry, unless the table already knows much more about that position."""
        at: u64 = self.bucket(key)
        age: u64 = self.age & 63
        first: u64 = self.words[at + 1]
        first_stays: flag = first >> 58 == age and entry_depth(first) > entry_depth(entry)
        if not self.entry_at(at, key) and (first_stays or self.entry_at(at + 2, key)):
            at += 2
        old: u64 = self.entry_at(at, key)
        if old:
            if entry_bound(entry) != EXACT and entry_depth(old) > entry_depth(entry) + KEEP_DEEPER:
                return
            if entry_move(entry) == NO_MOVE:
                entry |= entry_move(old)
        entry |= age << 58
        self.words[at], self.words[at + 1] = key ^ entry, entry


def pack_entry(move: i32, score: i32, bound: i32, depth: i32, static_eval: i32, ply: i32) -> u64:
    """Makes an entry. A mate is counted from here, since the position may recur at any ply."""
    if magnitude(score) > SURE_MATE:
        score += ply if score > 0 else -ply
    entry: u64 = bound << 8 | min(depth, 255)
    entry = entry << 16 | static_eval + 32768
    entry = entry << 16 | score + 32768
    return entry << 16 | move


def entry_move(entry: u64) -> i32:
    return entry & 65535


def entry_score(entry: u64, ply: i32) -> i32:
    score: i32 = entry >> 16 & 65535
    score -= 32768
    if magnitude(score) > SURE_MATE:
        score -= ply if score > 0 else -ply
    return score


def entry_static_eval(entry: u64) -> i32:
    static_eval: i32 = entry >> 32 & 65535
    return static_eval - 32768


def entry_depth(entry: u64) -> i32:
    return entry >> 48 & 255


def entry_bound(entry: u64) -> i32:
    return entry >> 56 & 3


def entry_cuts_off(entry: u64, ply: i32, beta: i32) -> flag:
    """Whether the entry proves on which side of `beta` the score lies."""
    return (
        entry_bound(entry) & (LOWER_BOUND if entry_score(entry, ply) >= beta else UPPER_BOUND) != 0
    )
