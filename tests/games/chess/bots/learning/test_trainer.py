import re

import numpy as np
import pytest

from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.learning import fitting, recipe
from quadcade.games.chess.bots.learning.backprop import Learner
from quadcade.games.chess.bots.learning.games_file import read_games
from quadcade.games.chess.bots.learning.selfplay import expected_points, labelled_positions
from quadcade.games.chess.bots.learning.sprt import SequentialTest, elo_of
from quadcade.games.chess.bots.learning.trainer import main
from quadcade.games.chess.bots.network import Network, NetworkEvaluator
from quadcade.games.chess.bots.network_file import network_bytes, read_network

pytestmark = pytest.mark.compiled


def run(*words):
    main([str(word) for word in words])


def play(path, games, jobs=1):
    run("play", path, "--games", games, "--nodes", 40, "--jobs", jobs, "--network", "hand-made")


@pytest.fixture(scope="module")
def games_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "games.jsonl"
    play(path, 20)
    return path


def test_playing_goes_on_after_a_kill_with_the_same_games_in_any_number_of_jobs(
    games_file, tmp_path
):
    whole, again = games_file.read_bytes(), tmp_path / "again.jsonl"
    again.write_bytes(whole[: -len(whole) // 6])
    play(again, 20, jobs=2)
    assert again.read_bytes() == whole


def test_a_file_that_holds_no_games_is_named_and_left_alone(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("my notes")
    with pytest.raises(SystemExit):
        play(tmp_path / "notes.txt", 1)
    assert "line 1 of" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "my notes"


def test_the_gradient_is_the_slope_of_the_error(games_file):
    examples = fitting.examples_of(read_games(games_file)[:3], TUNED).ravel()
    weights = np.random.default_rng(0).normal(0.02, 0.05, (835, 32)).astype(np.float32)
    weights[785:] *= 500
    gradient = np.zeros_like(weights)
    learner = Learner(weights.ravel(), gradient.ravel())
    learner.study(examples)
    slopes = gradient.copy()
    for rows, step in ((slice(0, 768), 0.002), (slice(768, 785), 0.002), (slice(785, None), 1)):
        direction = np.zeros_like(weights)
        direction[rows] = step * slopes[rows] / np.abs(slopes[rows]).max()
        weights += direction
        above = learner.study(examples)
        weights -= 2 * direction
        rise = (above - learner.study(examples)) / 2
        weights += direction
        assert rise == pytest.approx((slopes * direction).sum(), rel=0.02)


def test_what_is_learnt_survives_rounding_to_whole_numbers(games_file):
    games = read_games(games_file)[:4]
    examples, fit = fitting.examples_of(games, TUNED), fitting.Fit(32)
    before = fit.error(examples)
    for step in range(100):
        fit.step(examples, step / 100)
    evaluator = NetworkEvaluator(Network(TUNED, *fit.whole_weights()))
    misses = [
        expected_points(evaluator.score(board) * (1 if board.to_move == (0,) else -1)) - label
        for game in games
        for board, label in labelled_positions(game, fitting.TD_LAMBDA)
    ]
    assert fit.error(examples) < 0.7 * before
    assert np.mean(np.square(misses)) == pytest.approx(fit.error(examples), rel=0.1)


def test_a_fit_that_is_stopped_goes_on_to_the_same_network(games_file, tmp_path, monkeypatch):
    def fit(name):
        run("fit", games_file, "--out", tmp_path / name, "--neurons", 32, "--epochs", 3)

    def keep_and_stop(checkpoint, fit, terms, done):
        keep(checkpoint, fit, terms, done)
        if done == 2:
            raise KeyboardInterrupt

    fit("whole")
    keep = recipe._keep
    monkeypatch.setattr(recipe, "_keep", keep_and_stop)
    with pytest.raises(SystemExit):
        fit("stopped")
    fit("stopped")
    assert (tmp_path / "stopped").read_bytes() == (tmp_path / "whole").read_bytes()
    assert read_network(tmp_path / "whole").neurons == 32
    assert {path.name for path in tmp_path.iterdir()} == {"whole", "stopped"}


def test_a_comparison_ends_once_it_is_clear_and_is_not_played_again(tmp_path, capsys):
    (tmp_path / "blind").write_bytes(network_bytes([(0, 0)] * len(TUNED), [], []))
    flags = "--new", "shipped", "--old", tmp_path / "blind", "--nodes", 100, "--jobs", 1
    for _ in range(2):
        run("compare", tmp_path / "match.jsonl", *flags)
    first, second = capsys.readouterr().out.splitlines()
    assert first == second and first.endswith("accepted.")
    games = len(read_games(tmp_path / "match.jsonl"))
    assert games == int(re.search(r"of (\d+) games", first)[1]) < 60


@pytest.mark.parametrize(("elo", "verdict"), [(0, "rejected"), (60, "accepted")])
def test_the_sequential_test_is_seldom_wrong(elo, verdict):
    luck, verdicts = np.random.default_rng(0), []
    for _ in range(100):
        test = SequentialTest(gain=60)
        while not test.verdict:
            test.pairs.append(luck.binomial(4, expected_points(elo)) / 4)
        verdicts.append(test.verdict)
    assert 88 <= verdicts.count(verdict) < 100
    assert elo_of(expected_points(elo)) == pytest.approx(elo)
