"""The learning examples run from start to end, cut short, and learn something even so."""

import importlib
import re

import matplotlib.pyplot as plt
import pytest

pytestmark = pytest.mark.compiled


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(name, flags, games_at_once):
        plot, example = tmp_path / "plot.png", importlib.import_module(f"examples.{name}")
        monkeypatch.setattr(example, "GAMES_AT_ONCE", games_at_once)
        monkeypatch.setattr("sys.argv", [name, *flags.split(), "--plot", str(plot)])
        example.main()
        assert plot.stat().st_size
        return capsys.readouterr().out

    plt.switch_backend("Agg")
    yield run
    plt.close()


def test_2048_is_learnt_beyond_random_play(run):
    mean = re.search(r"new games: ([\d,]+)", run("train_2048", "--games 30 --tests 4", 32))[1]
    assert int(mean.replace(",", "")) > 2000  # random play makes about 1,100


def test_the_search_finds_mates_in_two(run):
    assert "Solved 1 of 1" in run("search_chess", "--count 1", 128)


def test_the_worms_policy_plays_without_a_forfeit(run):
    assert re.search(
        r"against easy in 2 games: .* lost\n", run("train_worms", "--rounds 1 --tests 2", 8)
    )
