"""From games to a network's file: first the hand-made terms are refitted, and then the network."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from quadcade.core.progress import progress_bar
from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.learning import tuner
from quadcade.games.chess.bots.learning.adam import Array
from quadcade.games.chess.bots.learning.fitting import BATCH, Fit, examples_of
from quadcade.games.chess.bots.learning.selfplay import TrainingGame
from quadcade.games.chess.bots.network_file import network_bytes

HOLD_OUT_EVERY = 20  # one game in so many is not learnt from, and shows what holds for new games
MOST_TERM_GAMES = 30_000  # the terms need no more, and these fill most of a gigabyte
TERM_EPOCHS = 6


def fit_network(games: Sequence[TrainingGame], out: Path, neurons: int, epochs: int) -> None:
    """Writes `out`. Until then, a checkpoint beside it holds the work of each finished epoch."""
    if len(games) < HOLD_OUT_EVERY:
        raise ValueError(f"a network needs {HOLD_OUT_EVERY} games at the very least")
    training = [game for at, game in enumerate(games) if at % HOLD_OUT_EVERY]
    job = zlib.crc32(repr((neurons, epochs, [game.start for game in games])).encode())
    checkpoint, fit = out.with_name(f"{out.name}.{job:08x}.npz"), Fit(neurons)
    if checkpoint.exists():
        terms, done = _resume(checkpoint, fit)
    else:
        print("Refitting the hand-made terms.", flush=True)
        linear = tuner.Examples.of(training[-MOST_TERM_GAMES:])
        terms, done = np.rint(tuner.fit(linear, np.array(TUNED, np.float32), TERM_EPOCHS)), 0
        del linear
        _keep(checkpoint, fit, terms, done)
    pairs = [(int(middlegame), int(endgame)) for middlegame, endgame in terms]
    examples, unseen = examples_of(training, pairs), examples_of(games[::HOLD_OUT_EVERY], pairs)
    print(f"Fitting the network to {len(examples):,} positions.", flush=True)
    with progress_bar(epochs - done, "Epochs") as advance:
        for epoch in range(done, epochs):
            order = np.random.default_rng(epoch).permutation(len(examples))
            for at in range(0, len(order), BATCH):
                fit.step(examples[order[at : at + BATCH]], (epoch + at / len(order)) / epochs)
            _keep(checkpoint, fit, terms, epoch + 1)
            print(
                f"Epoch {epoch + 1}: the error on unseen games is {fit.error(unseen):.5f}.",
                flush=True,
            )
            advance()
    out.write_bytes(network_bytes(pairs, *fit.whole_weights()))
    checkpoint.unlink()
    print(f"Wrote {out}.")


def _keep(checkpoint: Path, fit: Fit, terms: Array, done: int) -> None:
    draft = checkpoint.with_suffix(".draft.npz")
    adam = fit.adam
    np.savez(draft, terms, done, adam.steps, np.stack([fit.free, adam.momentum, adam.spread]))
    draft.replace(checkpoint)


def _resume(checkpoint: Path, fit: Fit) -> tuple[Array, int]:
    """The terms, and how many epochs are done."""
    with np.load(checkpoint) as kept:
        terms, done, steps, (fit.free, fit.adam.momentum, fit.adam.spread) = kept.values()
    fit.adam.steps = int(steps)
    return terms, int(done)
