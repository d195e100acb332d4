"""Tunes the hand-made evaluation on games that the engine plays against itself.

    python -m quadcade.bots.chess.tuner play lessons.jsonl --games 3000 --seed 0
    python -m quadcade.bots.chess.tuner fit lessons.jsonl
    python -m quadcade.bots.chess.tuner compare old_weights.py --games 400 --seed 1000000

`play` adds games to a file. `fit` moves the weights so that the evaluation predicts
how they went on, and rewrites `weights.py`. Then play again with other seeds, and so on.
`compare` plays the present weights against a copy of an earlier `weights.py`.
"""

import argparse
import math
import runpy
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from quadcade.core.progress import progress_bar
from quadcade.games.chess.bots import weights as weights_module
from quadcade.games.chess.bots.engine import Engine, Limits, Weights
from quadcade.games.chess.bots.evaluation import TUNED, Evaluator
from quadcade.games.chess.bots.learning.adam import Adam, Array
from quadcade.games.chess.bots.learning.games_file import add_games, read_games
from quadcade.games.chess.bots.learning.selfplay import (
    TrainingGame,
    labelled_positions,
    play_training_game,
)

SLOPE = math.log(10) / 400  # the curve of `expected_points`
BATCH = 4096
REGULARISATION = 0.001
"""The cost of moving a weight, which keeps those of rare features from fitting noise."""
TD_LAMBDA = 0.8
HOLD_OUT_EVERY = 10
HEADER = '''"""The evaluation's (middlegame, endgame) weights. `tuner.py` writes this file.

`evaluation.py` says what each group means.
"""
'''


@dataclass(frozen=True)
class Examples:
    """Labelled positions as arrays, with one row each."""

    counts: Array
    blends: Array
    labels: Array

    @classmethod
    def of(cls, games: Sequence[TrainingGame], td_lambda: float = TD_LAMBDA) -> "Examples":
        evaluator = Evaluator(TUNED)
        counts, blends, labels = array("b"), array("f"), array("f")
        for played in games:
            for board, label in labelled_positions(played, td_lambda):
                features, middlegame, endgame = evaluator.features(board)
                if middlegame or endgame:
                    counts.frombytes(features)
                    blends.extend((middlegame, endgame))
                    labels.append(label)
        if not labels:
            raise ValueError("there are too few games")
        rows = len(labels)
        return cls(np.reshape(counts, (rows, -1)), np.reshape(blends, (rows, 2)), np.array(labels))

    def __getitem__(self, rows: Array | slice) -> "Examples":
        return Examples(self.counts[rows], self.blends[rows], self.labels[rows])

    def __len__(self) -> int:
        return len(self.labels)

    def predictions(self, weights: Array) -> Array:
        scores = (self.counts @ weights * self.blends).sum(axis=1)
        return np.asarray(1 / (1 + np.exp(-SLOPE * scores)))

    def error(self, weights: Array) -> float:
        return float(np.mean((self.predictions(weights) - self.labels) ** 2))

    def gradient(self, weights: Array) -> Array:
        """Of the mean cross-entropy between predictions and labels."""
        misses = SLOPE * (self.predictions(weights) - self.labels) / len(self)
        return np.asarray(self.counts.T @ (misses[:, None] * self.blends))


def fit(
    examples: Examples, start: Array, epochs: int, regularisation: float = REGULARISATION
) -> Array:
    """Gradient descent (Adam) from the starting weights, in steps that shrink to nothing."""
    weights = start.copy()
    adam = Adam(start)
    shuffler = np.random.default_rng(0)
    steps = epochs * math.ceil(len(examples) / BATCH)
    for step in range(1, steps + 1):
        gradient = examples[shuffler.integers(len(examples), size=BATCH)].gradient(weights)
        gradient += regularisation * (weights - start) / len(examples)
        weights -= (1 - step / steps) * adam.direction(gradient)
    return weights


def source_of(weights: Array) -> str:
    """The text of `weights.py`."""
    pairs = iter(np.rint(weights).astype(int).tolist())
    lines = [HEADER, "# fmt: off", "WEIGHTS: dict[str, list[tuple[int, int]]] = {"]
    for name, group in weights_module.WEIGHTS.items():
        cells = ["({:4},{:5}),".format(*next(pairs)) for _ in group]
        width = 4 if len(cells) % 4 == 0 and name != "threat" else 5
        rows = [" ".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        if len(rows) == 1:
            lines.append(f'    "{name}": [{rows[0].removesuffix(",")}],')
        else:
            lines += [f'    "{name}": [', *(f"        {row}" for row in rows), "    ],"]
    return "\n".join([*lines, "}", ""])


def fixed_game(nodes: int, white: Weights, black: Weights, seed: int) -> TrainingGame:
    return play_training_game(seed, Limits(nodes=nodes), Engine(1, white), Engine(1, black))


def play_games(path: Path, seeds: range, nodes: int) -> None:
    with progress_bar(len(seeds), "Playing") as advance:
        for _ in add_games(path, partial(fixed_game, nodes, TUNED, TUNED), seeds):
            advance()


def fit_file(path: Path, out: Path, epochs: int) -> None:
    games = read_games(path)
    test = Examples.of(games[::HOLD_OUT_EVERY])
    training = Examples.of([each for at, each in enumerate(games) if at % HOLD_OUT_EVERY])
    start = np.array(TUNED, np.float32)
    weights = fit(training, start, epochs)
    print(f"Fitted to {len(training):,} positions. The error on {len(test):,} from other games")
    print(f"went from {test.error(start):.5f} to {test.error(weights):.5f}.")
    out.write_text(source_of(weights), encoding="utf-8")


def compare(path: Path, seeds: range, nodes: int) -> None:
    """Plays each start twice, once with each colour."""
    old = [pair for pairs in runpy.run_path(str(path))["WEIGHTS"].values() for pair in pairs]
    pairs = [
        fixed_game(nodes, TUNED, old, seed).points + 1 - fixed_game(nodes, old, TUNED, seed).points
        for seed in seeds[::2]
    ]
    share, margin = np.mean(pairs) / 2, 1.96 * np.std(pairs) / 2 / math.sqrt(len(pairs))
    print(f"The present weights score {share:.1%} ± {margin:.1%} in {2 * len(pairs)} games.")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=("play", "fit", "compare"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--nodes", type=int, default=1000, help="for each move")
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--out", type=Path, default=Path(weights_module.__file__))
    flags = parser.parse_args(arguments)
    seeds = range(flags.seed, flags.seed + max(flags.games, 1))
    try:
        if flags.action == "play":
            play_games(flags.file, seeds, flags.nodes)
        elif flags.action == "compare":
            compare(flags.file, seeds, flags.nodes)
        else:
            fit_file(flags.file, flags.out, flags.epochs)
    except (OSError, KeyError, TypeError, ValueError) as error:
        parser.error(f"cannot use {flags.file}: {error}")


if __name__ == "__main__":
    main()
