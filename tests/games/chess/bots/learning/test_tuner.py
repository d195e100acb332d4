import runpy

import numpy as np
import pytest

from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.learning import tuner
from quadcade.games.chess.bots.learning.selfplay import (
    TrainingGame,
    labelled_positions,
)
from quadcade.games.chess.bots.weights import WEIGHTS
from tests.games.chess.boards import START

START_WEIGHTS = np.array(TUNED, np.float32)


def test_a_label_fades_from_the_result_and_captures_are_left_out():
    played = TrainingGame("standard", START, ["e2e4", "d7d5", "e4d5"], [0, 0, 0], 1.0)
    labels = [(len(board.moves), label) for board, label in labelled_positions(played, 0.5)]
    assert labels == [(1, 0.625), (0, 0.5625)]


def test_the_weights_file_reads_back(tmp_path):
    (tmp_path / "weights.py").write_text(tuner.source_of(START_WEIGHTS))
    assert runpy.run_path(str(tmp_path / "weights.py"))["WEIGHTS"] == WEIGHTS


@pytest.mark.compiled
def test_fitting_repairs_a_spoilt_weight(monkeypatch):
    monkeypatch.setattr(tuner, "BATCH", 64)
    examples = tuner.Examples.of([tuner.fixed_game(100, TUNED, TUNED, seed) for seed in range(12)])
    spoilt = START_WEIGHTS.copy()
    spoilt[0] = 0  # pawns are worth nothing
    fitted = tuner.fit(examples, spoilt, epochs=40)
    assert fitted[0].min() > 0
    assert examples.error(fitted) < examples.error(spoilt) / 2


@pytest.mark.compiled
def test_the_command_plays_and_then_writes_new_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(tuner, "BATCH", 64)
    games, out = str(tmp_path / "lessons.jsonl"), tmp_path / "weights.py"
    tuner.main(["play", games, "--games", "6", "--nodes", "50"])
    tuner.main(["fit", games, "--out", str(out), "--epochs", "20"])
    written = runpy.run_path(str(out))["WEIGHTS"]
    assert written.keys() == WEIGHTS.keys()
    assert written != WEIGHTS


@pytest.mark.compiled
def test_comparing_shows_that_the_weights_beat_none_at_all(tmp_path, capsys):
    (tmp_path / "none.py").write_text(tuner.source_of(0 * START_WEIGHTS))
    tuner.main(["compare", str(tmp_path / "none.py"), "--games", "4", "--nodes", "100"])
    assert float(capsys.readouterr().out.split()[4].rstrip("%")) > 80
