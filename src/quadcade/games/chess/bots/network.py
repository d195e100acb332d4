# cython: auto_pickle=False
"""A small neural network that corrects the hand-made evaluation. Its kind is called NNUE.

It has an input for each piece on each square, and one layer of neurons. The layer looks at the
board twice, once as each player: a view. Black's view is upside down, and a view is mirrored when
its king is on the right half, so whatever is learnt holds for both colours and both wings.

A neuron's sum is its bias plus one weight for each piece on the board. So a move changes all sums
by only two or three rows of weights, and that is why the network is fast. A few more inputs, the
*summaries*, pass on what the hand-made evaluation found, which would take very many games to
learn afresh. Each sum is then clipped to between 0 and `ONE` and squared. The output weighs these
activations, by the phase of the game.

All numbers are whole, so every processor gets the same result. The neurons come in blocks of
`LANES`, and the loops over a block are kept plain: the C compiler turns them into vector
instructions.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import i16, i32, i64, lsb, popcount, u64
    from quadcade.games.chess.bots.evaluation import Evaluator, endgame_of, middlegame_of
    from quadcade.games.chess.bots.intrinsics import avx2_void, has_avx2
    from quadcade.games.chess.bots.scores import FULL_SCALE, ONE, OUTPUT_UNIT
    from quadcade.games.chess.bots.sizes import (
        INPUTS,
        LANES,
        MOST_NEURONS,
        NO_INPUT,
        PHASES,
        PIECE_INPUTS,
        SUMMARIES,
    )
    from quadcade.games.chess.rules.compiled_board import CompiledBoard
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import BLACK, COURSE, EMPTY, KING, PAWN, WHITE

LARGEST_CORRECTION = cython.declare(i32, 2000)  # centipawns
LARGEST_SUMMARY = cython.declare(i32, 127)  # 64 counts as much as a piece's input
LARGEST_WEIGHT = 255  # times a summary, this fits 16 bits, and so does a whole sum
LARGEST_OUTPUT_WEIGHT = 127  # times an activation of `ONE`, this fits 16 bits


class Network:
    """The weights, which all searches share.

    `terms` are the weights of the hand-made evaluation beneath it. `rows` has a weight for each
    input and neuron, and then the biases. `outputs` has one for each phase, view and neuron.
    With no neurons at all, it is just that evaluation.
    """

    def __init__(
        self, terms: Sequence[tuple[int, int]], rows: Sequence[int], outputs: Sequence[int]
    ) -> None:
        neurons: i32 = len(rows) // (INPUTS + 1)
        sizes = (INPUTS + 1) * neurons, PHASES * 2 * neurons
        if neurons > MOST_NEURONS or neurons % LANES or (len(rows), len(outputs)) != sizes:
            raise ValueError(f"these are not the weights of {LANES} to {MOST_NEURONS} neurons")
        for weights, largest in ((rows, LARGEST_WEIGHT), (outputs, LARGEST_OUTPUT_WEIGHT)):
            if len(weights) and not -largest <= min(weights) <= max(weights) <= largest:
                raise ValueError(f"one of the network's weights is beyond ±{largest}")
        self.terms = tuple(terms)
        self.neurons, self.blocks = neurons, neurons // LANES
        if not cython.compiled:
            self.rows = [[[0] * LANES for _ in range(NO_INPUT + 1)] for _ in range(self.blocks)]
            self.outputs = [
                [[[0] * LANES, [0] * LANES] for _ in range(PHASES)] for _ in range(self.blocks)
            ]
        index: i32
        for index in range(len(rows)):
            self.rows[index % neurons // LANES][index // neurons][index % LANES] = rows[index]
        for index in range(len(outputs)):
            row: i32 = index // neurons
            block: i32 = index % neurons // LANES
            self.outputs[block][row // 2][row % 2][index % LANES] = outputs[index]


class NetworkEvaluator:
    """Keeps, for each of the four views, the sums and the board that they stand for."""

    def __init__(self, network: Network) -> None:
        if network is None or network.terms is None:
            raise ValueError("an evaluator needs a network that has its weights")
        if not cython.compiled:
            self.sums = [[[0] * LANES for _ in range(network.blocks)] for _ in range(4)]
            self.seen = [[0] * 7 for _ in range(4)]  # Black's pieces, and then each kind
            self.inputs = [[0] * 64 for _ in range(4)]  # by square
            self.summaries = [[0] * SUMMARIES for _ in range(2)]
        self.hand_made = Evaluator(network.terms)
        self.network = network
        self.output = 0
        self.may_use_avx2 = True
        view: i32
        at: i32
        for view in range(4):
            for at in range(network.neurons):
                bias: i16 = network.rows[at // LANES][INPUTS][at % LANES]
                self.sums[view][at // LANES][at % LANES] = bias
            for at in range(64):
                self.inputs[view][at], self.seen[view][at % 7] = NO_INPUT, 0

    def score(self, board: CompiledBoard) -> int:
        """`evaluate`, for Python."""
        if self.network is None or board._ready().rules == COURSE:
            raise ValueError("a network judges a board under the full laws")
        return self.evaluate(board._ready())

    def evaluate(self, position: Position) -> i32:
        """The score for the side to move. In a drawish ending the correction shrinks too."""
        score: i32 = self.hand_made.evaluate(position)
        if not (self.hand_made.scale and self.network.neurons):
            return score
        self.summarise(position, score)
        if has_avx2() and self.may_use_avx2:
            run_with_avx2(self, position)
        else:
            run(self, position)
        size: i32 = (self.output if self.output > 0 else -self.output) * OUTPUT_UNIT // (ONE * ONE)
        size = min(size, LARGEST_CORRECTION) * self.hand_made.scale // FULL_SCALE
        return score + size if self.output > 0 else score - size

    def summarise(self, position: Position, score: i32) -> cython.void:
        """Sets `summaries` from the hand-made evaluation, which has just given this score.

        For each side: its attack on the king, its own king's shelter, its threats, its passed
        pawns, the squares that it alone attacks, its lead, its pressure near the king, and the
        loose pieces that it attacks. Each is scaled to about the range of the others.
        """
        side: i32
        index: i32
        for side in range(WHITE, BLACK + 1):
            lead: i32 = score if side == position.turn else -score
            attacked: u64 = self.hand_made.attacked[side]
            held: u64 = attacked & ~self.hand_made.attacked[side ^ 1]
            loose: u64 = position.sides[side ^ 1] & ~self.hand_made.attacked_by[side ^ 1][PAWN]
            pressure: i32 = popcount(attacked & self.hand_made.zone[side ^ 1])
            self.summaries[side][0] = middlegame_of(self.hand_made.assaults[side]) >> 1
            self.summaries[side][1] = middlegame_of(self.hand_made.shelters[side])
            self.summaries[side][2] = middlegame_of(self.hand_made.threats[side])
            self.summaries[side][3] = endgame_of(self.hand_made.runners[side]) >> 1
            self.summaries[side][4] = 4 * popcount(held) - 96
            self.summaries[side][5] = max(lead, 0) >> 2
            self.summaries[side][6] = 12 * (pressure + self.hand_made.zone_attackers[side]) - 24
            self.summaries[side][7] = 24 * popcount(attacked & loose) - 24
            for index in range(SUMMARIES):
                summary: i32 = self.summaries[side][index]
                self.summaries[side][index] = min(max(summary, -LARGEST_SUMMARY), LARGEST_SUMMARY)


def view_of(viewer: i32, king: i32) -> i32:
    """A number below 4, from the side that looks and the square of its king."""
    return 2 * viewer + (king & 7 > 3)


def input_of(view: i32, side: i32, kind: i32, square: i32) -> i32:
    """The input that a piece turns on. The viewer's own pieces come first."""
    seen: i32 = square ^ 56 * (view >> 1) ^ 7 * (view & 1)
    return 64 * (6 * (side ^ view >> 1) + kind - PAWN) + seen


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def run_with_avx2(evaluator: NetworkEvaluator, position: Position) -> avx2_void:
    run(evaluator, position)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def run(evaluator: NetworkEvaluator, position: Position) -> cython.void:
    """Sets `output`."""
    evaluator.output = 0
    viewer: i32
    block: i64
    for viewer in range(WHITE, BLACK + 1):
        view: i64 = view_of(viewer, lsb(position.sides[viewer] & position.kinds[KING]))
        update_sums(evaluator, position, view)
        for block in range(evaluator.network.blocks):
            evaluator.output += block_output(evaluator, view, block, viewer ^ position.turn)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def update_sums(evaluator: NetworkEvaluator, position: Position, view: i64) -> cython.void:
    """Swaps the row of each square that has changed since this view last looked.

    A search's next position is only a move or two from its last. Comparing bitboards finds the
    difference, with no special case for castling, promoting or taking a move back.
    """
    changed: u64 = position.sides[BLACK] ^ evaluator.seen[view][EMPTY]
    evaluator.seen[view][EMPTY] = position.sides[BLACK]
    kind: i32
    for kind in range(PAWN, KING + 1):
        changed |= position.kinds[kind] ^ evaluator.seen[view][kind]
        evaluator.seen[view][kind] = position.kinds[kind]
    block: i64
    lane: i64
    while changed:
        square: i32 = lsb(changed)
        changed &= changed - 1
        kind = position.kind_at[square]
        new: i64 = input_of(view, position.sides[BLACK] >> square & 1, kind, square)
        new = new if kind else NO_INPUT
        old: i64 = evaluator.inputs[view][square]
        evaluator.inputs[view][square] = new
        for block in range(evaluator.network.blocks):
            for lane in range(LANES):
                evaluator.sums[view][block][lane] += (
                    evaluator.network.rows[block][new][lane]
                    - evaluator.network.rows[block][old][lane]
                )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def block_output(evaluator: NetworkEvaluator, view: i64, block: i64, is_waiting: i64) -> i32:
    """What a block of neurons adds in one view. The side not to move has its own output weights."""
    phase: i64 = evaluator.hand_made.phase
    output: i32 = 0
    lane: i64
    index: i64
    for lane in range(LANES):
        total: i16 = evaluator.sums[view][block][lane] + SUMMARIES  # each `>>` below loses a half
        for index in range(2 * SUMMARIES):
            summary: i16 = evaluator.summaries[view >> 1 ^ index // SUMMARIES][index % SUMMARIES]
            share: i16 = summary * evaluator.network.rows[block][PIECE_INPUTS + index][lane]
            total += share >> 6
        total = total if total > 0 else 0
        total = total if total < ONE else ONE
        # In this order the first product fits 16 bits, and the second is one vector instruction.
        weighted: i16 = total * evaluator.network.outputs[block][phase][is_waiting][lane]
        output += weighted * total
    return output
