"""Fits a network to labelled positions, by gradient descent."""

from array import array
from collections.abc import Iterable
from itertools import product

import numpy as np

from quadcade.games.chess.bots.engine import Weights
from quadcade.games.chess.bots.learning.adam import Adam, Array
from quadcade.games.chess.bots.learning.backprop import WORDS, Learner, add_example
from quadcade.games.chess.bots.learning.selfplay import TrainingGame, labelled_positions
from quadcade.games.chess.bots.network import (
    LARGEST_OUTPUT_WEIGHT,
    LARGEST_WEIGHT,
    Network,
    NetworkEvaluator,
)
from quadcade.games.chess.bots.scores import ONE, OUTPUT_UNIT
from quadcade.games.chess.bots.sizes import INPUTS, PHASES, PIECE_INPUTS

TD_LAMBDA = 0.7
BATCH = 4096
RATE = 0.002
DECAY = 0.6  # each step shrinks every weight by this share of the rate: only what is needed stays

# How a square's free weight is spread. Its neighbours share `NEAR`, which fades over `REACH`
# squares, and every square gets `EVERYWHERE`.
NEAR, REACH, EVERYWHERE = 0.8, 1, 0.1
SUMMARY_SCALE = 8  # the summaries and the biases are in every example, so they may move faster
OUTPUT_SCALE = 150  # the centipawns that a free output weight of 1 stands for
KNOTS = 3  # the phases that have free output weights. Those between are interpolated


def examples_of(games: Iterable[TrainingGame], terms: Weights) -> Array:
    """A row of words for each position, as `backprop.py` describes."""
    words, evaluator = array("Q"), NetworkEvaluator(Network(terms, [], []))
    for played in games:
        for board, label in labelled_positions(played, TD_LAMBDA):
            add_example(words, board, evaluator, label)
    return np.frombuffer(words, np.uint64).reshape(-1, WORDS)


class Fit:
    """A network that is being fitted.

    The descent does not move the network's weights, but *free weights* that are spread over them:
    a square's over the squares around it, and a phase's over the phases near it. So what is learnt
    in one place holds nearby too, and far fewer games are needed.
    """

    def __init__(self, neurons: int) -> None:
        free = np.random.default_rng(0).normal(0, 0.03, (INPUTS + 1 + 2 * KNOTS, neurons))
        free[INPUTS] = 0.3 / SUMMARY_SCALE  # the biases start each neuron off partly active
        self.free = free.astype(np.float32)
        self.adam = Adam(self.free)
        self._weights = np.zeros((INPUTS + 1 + 2 * PHASES, neurons), np.float32)
        self._gradient = np.zeros_like(self._weights)
        self._learner = Learner(self._weights.ravel(), self._gradient.ravel())
        self._squares, self._phases = _square_spread(), _phase_spread()

    def error(self, examples: Array) -> float:
        """The mean squared error in expected points."""
        self._spread_weights()
        return self._learner.study(examples.ravel()) / len(examples)

    def step(self, examples: Array, progress: float) -> None:
        """Learns from a batch. The steps shrink to nothing as `progress` goes from 0 to 1."""
        self._gradient[:] = 0
        self.error(examples)
        gradient = _spread(self._gradient, self._squares.T, self._phases.T)
        self.free -= RATE * (1 - progress) * (self.adam.direction(gradient) + DECAY * self.free)

    def whole_weights(self) -> tuple[list[int], list[int]]:
        """The `rows` and the `outputs` of a `Network`."""
        self._spread_weights()
        rows, outputs = np.split(self._weights, [INPUTS + 1])
        rows, outputs = np.rint(rows * ONE), np.rint(outputs / OUTPUT_UNIT)
        return rows.astype(int).ravel().tolist(), outputs.astype(int).ravel().tolist()

    def _spread_weights(self) -> None:
        self._weights[:] = _spread(self.free, self._squares, self._phases)
        limits = LARGEST_WEIGHT / ONE, LARGEST_OUTPUT_WEIGHT * OUTPUT_UNIT
        for part, limit in zip(np.split(self._weights, [INPUTS + 1]), limits, strict=True):
            part.clip(-limit, limit, out=part)


def _spread(weights: Array, squares: Array, phases: Array) -> Array:
    neurons = weights.shape[1]
    rows, others, outputs = np.split(weights, [PIECE_INPUTS, INPUTS + 1])
    rows = squares @ rows.reshape(-1, 64, neurons)
    outputs = phases @ outputs.reshape(-1, 2 * neurons)
    return np.concatenate(
        [rows.reshape(-1, neurons), SUMMARY_SCALE * others, outputs.reshape(-1, neurons)]
    )


def _square_spread() -> Array:
    """How much of each square's free weight goes to each square."""
    places = np.array(list(product(range(8), repeat=2)))
    squared_distances = ((places[:, None] - places) ** 2).sum(axis=2)
    near = np.exp(-squared_distances / (2 * REACH**2))
    return np.asarray((1 - NEAR) * np.eye(64) + NEAR * near + EVERYWHERE, np.float32)


def _phase_spread() -> Array:
    """How much of each knot's free weight goes to each phase."""
    distances = np.abs(np.linspace(0, KNOTS - 1, PHASES)[:, None] - np.arange(KNOTS))
    return np.asarray(OUTPUT_SCALE * np.maximum(1 - distances, 0), np.float32)
