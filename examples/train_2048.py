"""Learns 2048 by temporal differences, with NumPy alone, in a few minutes.

    pip install ".[train]" matplotlib
    python examples/train_2048.py

An *afterstate* is the board after a tilt and before the new tile. Its *value* is the points still
to come. The player makes the tilt with the most points plus value, and then moves the value of its
previous afterstate a little towards that sum. This is TD(0).

The value is a sum of weights from tables, an *n-tuple network*: six cells of the board spell the
index of one weight. The method and the shapes are those of Szubert and Jaśkowski, and Yeh et al.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from rich.progress import Progress

import quadcade.envs  # noqa: F401  (it registers the environments)

SHAPES = [(0, 1, 2, 3, 4, 5), (4, 5, 6, 7, 8, 9), (0, 1, 2, 4, 5, 6), (4, 5, 6, 8, 9, 10)]
"""Cells, numbered row by row. Each shape is also turned and mirrored, with the same weights."""
TABLE = 16**6
GAMES_AT_ONCE = 512
FIRST_RATE, LAST_RATE = 0.6, 0.05
"""How much of an error is corrected: much at first, and less as the values settle."""


class Network:
    def __init__(self) -> None:
        self.weights = np.zeros(len(SHAPES) * TABLE, np.float32)
        cells = np.arange(16).reshape(4, 4)
        views = [np.rot90(side, turns).ravel() for side in (cells, cells.T) for turns in range(4)]
        tuples = [view[list(shape)] for shape in SHAPES for view in views]
        # Multiplying a board by this matrix reads each tuple as a number in base 16.
        self._digits = np.zeros((16, len(tuples)), np.float32)
        for column, places in enumerate(tuples):
            self._digits[places, column] = 16 ** np.arange(6)
        self._tables = np.repeat(np.arange(len(SHAPES)) * TABLE, len(views))

    def indices(self, boards: NDArray[np.uint8]) -> NDArray[np.intp]:
        """Where each board's weights are."""
        ranks = np.minimum(boards, 15).reshape(-1, 16).astype(np.float32)
        return (ranks @ self._digits).astype(np.intp) + self._tables

    def values(self, indices: NDArray[np.intp]) -> NDArray[np.float32]:
        return self.weights.take(indices).sum(axis=1)

    def learn(self, indices: NDArray[np.intp], targets: NDArray[np.float32], rate: float) -> None:
        errors = targets - self.values(indices)
        self.weights[indices] += rate / indices.shape[1] * errors[:, None]

    def choose(self, batch: Any) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """For each game: the best action, its afterstate's indices, and its points plus value."""
        boards, points = batch.afterstates()
        indices = self.indices(boards)
        worth = points + self.values(indices).reshape(points.shape)
        actions = np.where(batch.action_masks(), worth, -np.inf).argmax(axis=1)
        chosen = 4 * np.arange(len(actions)) + actions
        return actions, indices[chosen], worth.ravel()[chosen]


def train(network: Network, games: int) -> list[float]:
    """Gives the score of each game, in the order in which they ended."""
    batch = gymnasium.make_vec("quadcade/2048-v0", GAMES_AT_ONCE, autoreset_mode="SameStep")
    batch.reset(seed=0)
    scores: list[float] = []
    actions, afterstates, _ = network.choose(batch)
    with Progress() as progress:
        bar = progress.add_task("Learning", total=games)
        while len(scores) < games:
            _, _, ended, _, info = batch.step(actions)
            actions, following, worth = network.choose(batch)
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * len(scores) / games
            network.learn(afterstates, np.where(ended, 0, worth), rate)
            afterstates = following
            if ended.any():
                scores += info["score"][ended].tolist()
                label = f"Learning: {np.mean(scores[-500:]):7,.0f} points"
                progress.update(bar, completed=len(scores), description=label)
    return scores


def examine(network: Network, games: int) -> NDArray[np.float64]:
    """The scores of games from new seeds. Each is played once, however short it is."""
    batch = gymnasium.make_vec("quadcade/2048-v0", games, autoreset_mode="Disabled")
    batch.reset(seed=1_000_000)
    scores, playing = np.zeros(games), np.ones(games, np.bool_)
    while playing.any():
        _, points, terminated, truncated, _ = batch.step(network.choose(batch)[0], where=playing)
        scores += points
        playing &= ~(terminated | truncated)
    return scores


def main() -> None:
    flags = argparse.ArgumentParser(description="Learns 2048 by temporal differences.")
    flags.add_argument("--games", type=int, default=20_000, help="games to learn from")
    flags.add_argument("--tests", type=int, default=1000, help="games to measure the result in")
    flags.add_argument("--plot", type=Path, default=Path("2048.png"), help="the picture to save")
    given = flags.parse_args()
    network = Network()
    scores = train(network, given.games)
    print(f"Learnt from {len(scores):,} games in {time.process_time():.0f} s of processor time.")
    tested = examine(network, given.tests)
    margin = 1.96 * tested.std() / np.sqrt(len(tested))
    print(f"Mean of {len(tested):,} new games: {tested.mean():,.0f} ± {margin:,.0f}")
    parts = np.array_split(scores, min(50, len(scores)))
    plt.plot(np.cumsum([len(part) for part in parts]), [part.mean() for part in parts])
    plt.gca().set(xlabel="games played", ylabel="mean score", title="2048 by TD(0)")
    plt.savefig(given.plot, bbox_inches="tight")
    print(f"The plot is in {given.plot}.")


if __name__ == "__main__":
    main()
