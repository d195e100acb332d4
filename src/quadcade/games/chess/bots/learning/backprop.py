# cython: auto_pickle=False
"""The network of `network.py` in floating point, and the gradient of its error: backpropagation.

Here a fully active neuron is 1, and an output weight is in centipawns. The weights are one flat
array: the rows, and then the outputs.

An example is a position with its label, in `WORDS` words: the bitboards of White, of the pawns
and so on up to the kings, and then

    bits 63-48     47-32                       23-16    15-8     0
    the label      the hand-made score         phase    scale    the side to move

The label is the points that the side to move can expect, in 65,535ths. The score has 32,768 added.
The last two words have the summaries, a byte each with 128 added: the mover's, and the other's.
"""

from __future__ import annotations

from array import array
from typing import Any

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from math import exp

    from quadcade.core.native import U64s, f32, f64, i32, i64, lsb, u64
    from quadcade.games.chess.bots.intrinsics import avx2_void, has_avx2
    from quadcade.games.chess.bots.network import NetworkEvaluator, input_of, view_of
    from quadcade.games.chess.bots.scores import FULL_PHASE, FULL_SCALE
    from quadcade.games.chess.bots.sizes import (
        INPUTS,
        LANES,
        MOST_NEURONS,
        MOST_PIECES,
        PHASES,
        PIECE_INPUTS,
        SUMMARIES,
    )
    from quadcade.games.chess.rules.compiled_board import CompiledBoard
    from quadcade.games.chess.rules.position import Position
    from quadcade.games.chess.rules.vocabulary import BLACK, COURSE, KING, PAWN, WHITE

WORDS = 10

SLOPE = cython.declare(f64, 0.005756462732485114)  # ln(10) / 400, as in `expected_points`


def add_example(words: Any, board: CompiledBoard, evaluator: NetworkEvaluator, points: f64) -> None:
    """Appends a position and White's expected points, unless the network has no say in it."""
    position: Position = board._ready()
    if evaluator.network is None or position.rules == COURSE or not 0 <= points <= 1:
        raise ValueError("an example is a board under the full laws, with 0 to 1 points")
    score: i32 = evaluator.hand_made.evaluate(position)
    if evaluator.hand_made.scale:
        facts: u64 = round(65535 * (points if position.turn == WHITE else 1 - points))
        facts = (facts << 16 | score + 32768) << 16 | evaluator.hand_made.phase
        words.append(position.sides[WHITE])
        kind: i32
        for kind in range(PAWN, KING + 1):
            words.append(position.kinds[kind])
        words.append((facts << 8 | evaluator.hand_made.scale) << 8 | position.turn)
        evaluator.summarise(position, score)
        side: i32
        for side in (position.turn, position.turn ^ 1):
            packed: u64 = 0
            for kind in range(SUMMARIES):
                packed |= cython.cast(u64, evaluator.summaries[side][kind] + 128) << 8 * kind
            words.append(packed)


class Learner:
    """Works on two arrays of 32-bit floats, which stay the caller's."""

    def __init__(self, weights: Any, gradient: Any) -> None:
        neurons: i32 = len(weights) // (INPUTS + 1 + 2 * PHASES)
        size = neurons * (INPUTS + 1 + 2 * PHASES)
        if (
            neurons > MOST_NEURONS
            or neurons % LANES
            or not 0 < size == len(weights) == len(gradient)
        ):
            raise ValueError(f"a network has a multiple of {LANES} neurons, up to {MOST_NEURONS}")
        if not cython.compiled:
            # Of the example at hand. The mover's view is first, and `rows` says where each starts.
            self.rows = [[0] * (MOST_PIECES + 1) for _ in range(2)]
            self.clipped = [[0.0] * neurons for _ in range(2)]
            self.slopes = [[0.0] * neurons for _ in range(2)]
            self.summaries = [[0.0] * (2 * SUMMARIES) for _ in range(2)]
            self.shares = [0.0] * MOST_NEURONS
        self.weights, self.gradient = weights, gradient
        self.examples: U64s = array("Q")
        self.neurons, self.pieces, self.loss = neurons, 0, 0.0

    def study(self, examples: Any) -> float:
        """Adds the examples' gradients to `gradient`, and gives the sum of their squared errors."""
        if not self.neurons or len(examples) % WORDS:
            raise ValueError("a learner that is set up studies whole examples")
        self.examples, self.loss = examples, 0
        if has_avx2():
            study_with_avx2(self)
        else:
            study_all(self)
        return self.loss


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def study_with_avx2(learner: Learner) -> avx2_void:
    study_all(learner)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def study_all(learner: Learner) -> cython.void:
    at: i64
    for at in range(0, len(learner.examples), 10):
        facts: u64 = learner.examples[at + 7]
        phase: i32 = facts >> 16 & 255
        phase = min(phase, FULL_PHASE)
        outputs: i64 = (INPUTS + 1 + 2 * phase) * learner.neurons
        scale: f64 = cython.cast(f64, facts >> 8 & 255) / FULL_SCALE
        find_rows(learner, at, facts & 1)
        score: f64 = cython.cast(f64, facts >> 32 & 65535) - 32768
        score += scale * forward(learner, outputs)
        points: f64 = 1 / (1 + exp(-SLOPE * score))
        error: f64 = points - cython.cast(f64, facts >> 48) / 65535
        learner.loss += error * error
        backward(learner, outputs, 2 * error * points * (1 - points) * SLOPE * scale)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_rows(learner: Learner, at: i64, mover: i32) -> cython.void:
    """Lists the rows of weights that each view adds up: the biases, and one for each piece."""
    white: u64 = learner.examples[at]
    is_waiting: i32
    kind: i32
    for is_waiting in range(2):
        viewer: i32 = mover ^ is_waiting
        king: u64 = learner.examples[at + KING] & (white if viewer == WHITE else ~white)
        view: i32 = view_of(viewer, lsb(king) if king else 0)
        learner.rows[is_waiting][0] = INPUTS * learner.neurons
        for kind in range(2 * SUMMARIES):
            packed: u64 = learner.examples[at + 8 + (is_waiting ^ kind // SUMMARIES)]
            summary: f32 = packed >> 8 * (kind % SUMMARIES) & 255
            learner.summaries[is_waiting][kind] = (summary - 128) / 64
        learner.pieces = 0
        for kind in range(PAWN, KING + 1):
            pieces: u64 = learner.examples[at + kind]
            while pieces and learner.pieces < MOST_PIECES:
                side: i32 = WHITE if white >> lsb(pieces) & 1 else BLACK
                learner.pieces += 1
                row: i32 = input_of(view, side, kind, lsb(pieces))
                learner.rows[is_waiting][learner.pieces] = row * learner.neurons
                pieces &= pieces - 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def forward(learner: Learner, outputs: i64) -> f32:
    """The network's output. It leaves the clipped sums for `backward`."""
    neurons: i64 = learner.neurons
    view: i32
    piece: i32
    neuron: i64
    summary: f32
    for neuron in range(neurons):
        learner.shares[neuron] = 0
    for view in range(2):
        for neuron in range(neurons):
            learner.clipped[view][neuron] = 0
        for piece in range(learner.pieces + 1):
            row: i64 = learner.rows[view][piece]
            for neuron in range(neurons):
                learner.clipped[view][neuron] += learner.weights[row + neuron]
        for piece in range(2 * SUMMARIES):
            row, summary = (PIECE_INPUTS + piece) * neurons, learner.summaries[view][piece]
            for neuron in range(neurons):
                learner.clipped[view][neuron] += summary * learner.weights[row + neuron]
        for neuron in range(neurons):
            clipped: f32 = learner.clipped[view][neuron]
            clipped = clipped if clipped > 0 else 0
            clipped = clipped if clipped < 1 else 1
            learner.clipped[view][neuron] = clipped
        row = outputs + view * neurons
        for neuron in range(neurons):
            clipped = learner.clipped[view][neuron]
            learner.shares[neuron] += clipped * clipped * learner.weights[row + neuron]
    # A compiler may not reorder a sum of floats, so this one is laid out for vectors by hand.
    for neuron in range(LANES, neurons):
        learner.shares[neuron] += learner.shares[neuron - LANES]
    total: f32 = 0
    for neuron in range(neurons - LANES, neurons):
        total += learner.shares[neuron]
    return total


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def backward(learner: Learner, outputs: i64, slope: f32) -> cython.void:
    """The chain rule. `slope` is how fast the error grows with the network's output."""
    neurons: i64 = learner.neurons
    view: i32
    piece: i32
    neuron: i64
    for view in range(2):
        row: i64 = outputs + view * neurons
        for neuron in range(neurons):
            clipped: f32 = learner.clipped[view][neuron]
            learner.gradient[row + neuron] += slope * clipped * clipped
            clipped = clipped if clipped < 1 else 0  # a sum that was clipped has no effect
            learner.slopes[view][neuron] = clipped + clipped
        for neuron in range(neurons):
            learner.slopes[view][neuron] *= slope * learner.weights[row + neuron]
        for piece in range(learner.pieces + 1):
            row = learner.rows[view][piece]
            for neuron in range(neurons):
                learner.gradient[row + neuron] += learner.slopes[view][neuron]
        for piece in range(2 * SUMMARIES):
            row = (PIECE_INPUTS + piece) * neurons
            summary: f32 = learner.summaries[view][piece]
            for neuron in range(neurons):
                learner.gradient[row + neuron] += summary * learner.slopes[view][neuron]
