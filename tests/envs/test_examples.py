"""The learning examples run from start to end, cut short, and learn something even so."""

import re
import runpy
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

pytestmark = pytest.mark.compiled

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(name, flags):
        plot = tmp_path / "plot.png"
        monkeypatch.setattr("sys.argv", [name, *flags.split(), "--plot", str(plot)])
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        assert plot.stat().st_size
        return capsys.readouterr().out

    plt.switch_backend("Agg")
    yield run
    plt.close()


def test_2048_is_learnt_beyond_random_play(run):
    mean = re.search(r"new games: ([\d,]+)", run("train_2048.py", "--games 40 --tests 10"))[1]
    assert int(mean.replace(",", "")) > 2000  # random play makes about 1,100


def test_the_search_finds_mates_in_two(run):
    assert "Solved 1 of 1" in run("search_chess.py", "--count 1")


def test_the_worms_policy_plays_without_a_forfeit(run):
    assert re.search(
        r"against easy in 2 games: .* lost\n", run("train_worms.py", "--rounds 1 --tests 2")
    )
