"""Tunes the evaluation on games that the engine plays against itself.

    python -m quadcade.bots.chess.tuner play lessons.txt --games 3000 --seed 0
    python -m quadcade.bots.chess.tuner fit lessons.txt

`play` adds labelled positions to a file. `fit` moves the weights so that the evaluation predicts
the labels, and rewrites `weights.py`. Then play again, with other seeds and the better weights.
"""

import argparse
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quadcade.bots.chess import weights as weights_module
from quadcade.bots.chess.engine import Engine
from quadcade.bots.chess.evaluation import TUNED, Evaluator
from quadcade.bots.chess.selfplay import Lesson, lessons_of_game
from quadcade.core.registry import load
from quadcade.games.chess import Board

Array: TypeAlias = NDArray[Any]

SLOPE = math.log(10) / 400  # the curve of `expected_points`
BATCH = 4096
CAUTION = 3e-5
"""The cost of moving a weight, which keeps those of rare features from fitting noise."""
HELD_OUT = 0.1
HEADER = '''"""The evaluation's (middlegame, endgame) weights. `tuner.py` writes this file.

`evaluation.py` says what each group means.
"""
'''


@dataclass(frozen=True)
class Examples:
    """Lessons as arrays, with one row each."""

    counts: Array
    blends: Array
    labels: Array

    @classmethod
    def of(cls, lessons: Sequence[Lesson]) -> "Examples":
        game, evaluator = load("chess", rules="chess960"), Evaluator(TUNED)
        counts = np.zeros((len(lessons), len(TUNED)), np.int8)
        blends = np.zeros((len(lessons), 2), np.float32)
        for row, lesson in enumerate(lessons):
            counts[row], blends[row, 0], blends[row, 1] = evaluator.features(
                Board(game, 0, lesson.fen)
            )
        labels = np.array([lesson.expectation for lesson in lessons], np.float32)
        return cls(counts, blends, labels)[blends.sum(axis=1) > 0]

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


def fit(examples: Examples, start: Array, epochs: int, caution: float = CAUTION) -> Array:
    """Gradient descent (Adam) from the starting weights, in steps that shrink to nothing."""
    weights = start.copy()
    momentum, spread = np.zeros_like(start), np.zeros_like(start)
    shuffler = np.random.default_rng(0)
    steps = epochs * math.ceil(len(examples) / BATCH)
    for step in range(1, steps + 1):
        gradient = examples[shuffler.integers(len(examples), size=BATCH)].gradient(weights)
        gradient += caution * (weights - start) / len(examples) * 100
        momentum += 0.1 * (gradient - momentum)
        spread += max(0.002, 1 / step) * (gradient**2 - spread)
        weights -= (1 - step / steps) * momentum / (np.sqrt(spread) + 1e-12)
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


def play_games(path: Path, seeds: range, nodes: int) -> None:
    with path.open("a", encoding="utf-8") as file:
        for seed in seeds:
            for fen, expectation in lessons_of_game(Engine(megabytes=1), seed, nodes):
                print(f"{fen};{expectation:.4f}", file=file)


def fit_file(path: Path, out: Path, epochs: int) -> None:
    rows = (line.split(";") for line in path.read_text(encoding="utf-8").splitlines())
    examples = Examples.of([Lesson(fen, float(label)) for fen, label in rows])
    cut = round(len(examples) * (1 - HELD_OUT))
    start = np.array(TUNED, np.float32)
    weights = fit(examples[:cut], start, epochs)
    before, after = examples[cut:].error(start), examples[cut:].error(weights)
    print(
        f"{cut:,} positions; error on {len(examples) - cut:,} others: {before:.5f} to {after:.5f}"
    )
    out.write_text(source_of(weights), encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=("play", "fit"))
    parser.add_argument("lessons", type=Path)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--nodes", type=int, default=1000, help="for each move")
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--out", type=Path, default=Path(weights_module.__file__))
    flags = parser.parse_args(arguments)
    try:
        if flags.action == "play":
            play_games(flags.lessons, range(flags.seed, flags.seed + flags.games), flags.nodes)
        else:
            fit_file(flags.lessons, flags.out, flags.epochs)
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {flags.lessons}: {error}")


if __name__ == "__main__":
    main()
