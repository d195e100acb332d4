"""Expectimax on a bitboard, for 4 × 4 boards with tiles up to 32768.

Read `cell_search` first: this is the same search, made faster in three ways.

- Tilts and the heuristic are looked up, a row at a time.
- Different orders of moves often reach the same board, so a transposition table remembers the
  cost of each chance node. It is a hash table in which a new entry overwrites the old one.
- Forward pruning: a tilt that looks much worse than the best one so far is not searched.
"""

from __future__ import annotations

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import GOLDEN, f64, i32, lsb, popcount, u64, wrap
    from quadcade.games.twenty48.bots.expectimax import Expectimax
    from quadcade.games.twenty48.bots.heuristic import Heuristic
    from quadcade.games.twenty48.rules.bitboard import (
        EASTWARD,
        WESTWARD,
        CostByWay,
        LazyTable,
        WordByWay,
        blanks,
        row_of,
        transpose,
    )
    from quadcade.games.twenty48.rules.tilting import SLID, pack

    TABLE_BITS = 17  # the transposition table has 2 ** TABLE_BITS slots

CROWDED = cython.declare(i32, 2)  # with so few empty cells, a new 4 may end the game
BLOCKED = cython.declare(i32, 0x7FFFFFFF)  # the cost of an illegal tilt: more than any other


def slid(word: u64, toward: i32) -> u64:
    """The board with each row slid `WESTWARD` or `EASTWARD`."""
    rows: u64 = 0
    line: i32
    for line in range(4):
        rows |= cython.cast(u64, SLID[toward + row_of(word, line)]) << 16 * line
    return rows


def tilted(word: u64, way: i32) -> u64:
    """The board after a tilt. North and south (0 and 2) are west and east, transposed."""
    toward: i32 = EASTWARD if way == 1 or way == 2 else WESTWARD
    return slid(word, toward) if way & 1 else transpose(slid(transpose(word), toward))


def unless(blocked: i32, cost: i32) -> i32:
    """`BLOCKED` if `blocked` is 1, and the cost if it is 0.

    `-blocked` is a mask of all ones or all zeros. An `if` would be slower, because the processor
    would often guess it wrong.
    """
    return cost ^ (cost ^ BLOCKED) & -blocked


class BitboardSearch(Expectimax):
    """Keeps its transposition table from one move to the next."""

    def __init__(self, heuristic: Heuristic, four_chance: f64) -> None:
        Expectimax.__init__(self, heuristic, four_chance)
        self.era = 0
        if not cython.compiled:
            self.table_keys = LazyTable(int)
            self.table_costs = LazyTable(float)

    def forget(self) -> cython.void:
        """Empties the table at no cost: the keys of another `era` no longer match."""
        self.era += 1

    def tilt_cost(self, way: i32, depth: i32) -> f64:
        word: u64 = tilted(pack(self.root), way)
        return self.chance_node(word, depth) if depth > 0 else self.evaluate(word)

    def chance_node(self, word: u64, depth: i32) -> f64:
        """The average cost over the new tiles. It means nothing once the search has given up."""
        # Fibonacci hashing: multiplying by `GOLDEN` mixes every bit into the top ones.
        key: u64 = wrap((word ^ wrap(depth * GOLDEN)) * GOLDEN)
        slot: u64 = key >> (64 - TABLE_BITS)
        if self.table_keys[slot] == key ^ self.era:
            return self.table_costs[slot]
        if self.nodes >= self.next_check and self.must_stop():
            return 0
        empty: u64 = blanks(word)
        cost: f64 = self.tile_cost(word, empty, 1, depth)
        # At the last step of depth, a 4 is worth a look only where it may end the game.
        if depth > 1 or popcount(empty) <= CROWDED:
            cost += (self.tile_cost(word, empty, 2, depth) - cost) * self.four_chance
        if not self.gave_up:
            self.table_keys[slot], self.table_costs[slot] = key ^ self.era, cost
        return cost

    def tile_cost(self, word: u64, empty: u64, rank: i32, depth: i32) -> f64:
        """The average cost over the cells on which a tile of this rank may land."""
        count: i32 = popcount(empty)
        total: f64 = 0
        while empty:
            after: u64 = word | cython.cast(u64, rank) << lsb(empty)
            if depth > rank:
                total += self.choice_node(after, depth - rank)
            else:
                total += self.last_choice_node(after)
            empty &= empty - 1  # clears the lowest bit
        self.nodes += count
        return total / count

    def choice_node(self, word: u64, depth: i32) -> f64:
        """The cost after the best tilt. The heuristic's favourite goes first, to prune the rest."""
        first: i32 = -1
        best_guess: i32 = BLOCKED
        afters: WordByWay = [0, 0, 0, 0]
        guesses: CostByWay = [0, 0, 0, 0]
        way: i32
        for way in range(4):
            afters[way] = tilted(word, way)
            guesses[way] = unless(afters[way] == word, self.evaluate(afters[way]))
            if guesses[way] < best_guess:
                first, best_guess = way, guesses[way]
        if best_guess == BLOCKED:
            return self.evaluate(word) + self.heuristic.loss
        least: f64 = self.chance_node(afters[first], depth)
        for way in range(4):
            if way != first and guesses[way] < least + self.heuristic.hope * depth:
                least = min(least, self.chance_node(afters[way], depth))
        return least

    def last_choice_node(self, word: u64) -> f64:
        """`choice_node` just above the leaves, where most of the time goes.

        The heuristic gives a transposed board the same cost, so none is transposed back.
        """
        least: i32 = BLOCKED
        way: i32
        for way in range(4):
            before: u64 = word if way < 2 else transpose(word)
            after: u64 = slid(before, EASTWARD if way & 1 else WESTWARD)
            least = min(least, unless(after == before, self.evaluate(after)))
        return least if least < BLOCKED else self.evaluate(word) + self.heuristic.loss

    def evaluate(self, word: u64) -> i32:
        """`Heuristic.cost` for a bitboard: a look-up for each row and each column."""
        turned: u64 = transpose(word)
        return (
            self.heuristic.edge_rows[row_of(word, 0)]
            + self.heuristic.inner_rows[row_of(word, 1)]
            + self.heuristic.inner_rows[row_of(word, 2)]
            + self.heuristic.edge_rows[row_of(word, 3)]
            + self.heuristic.edge_rows[row_of(turned, 0)]
            + self.heuristic.inner_rows[row_of(turned, 1)]
            + self.heuristic.inner_rows[row_of(turned, 2)]
            + self.heuristic.edge_rows[row_of(turned, 3)]
        )
