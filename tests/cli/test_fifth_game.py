"""The game in `examples/nim` works everywhere that needs no picture, by its entry point alone."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from tests.arena.classroom import rows, write_class
from tests.processes import run

EXAMPLE = Path(__file__).parents[2] / "examples" / "nim"


@pytest.fixture
def with_nim(tmp_path):
    """Lays the package out as an installer would, outside the project's own environment."""
    site = tmp_path / "site"
    shutil.copytree(EXAMPLE / "quadcade_nim", site / "quadcade_nim")
    points = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    info = site / "quadcade_nim-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: quadcade-nim\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        f"[quadcade.games]\nnim = {points['quadcade.games']['nim']}"
    )
    return lambda *arguments, typed="": run(*arguments, typed=typed, PYTHONPATH=str(site))


def test_it_is_played_in_plain_text(with_nim):
    out = with_nim("play", "NIM", "--start", "3 0", typed="7\n3\n").stdout
    assert "take 1 to 3 sticks" in out
    assert out.endswith("You win! Last stick.\n")


def test_it_has_a_starter_matches_and_tournaments(with_nim, tmp_path):
    folder = write_class(tmp_path / "class", {"perfect": "return state.sticks % 4 or 1"})
    assert with_nim("bot", "new", "nim", folder / "starter.py").returncode == 0
    game = json.loads(with_nim("match", "nim", folder / "perfect.py", "random", "--json").stdout)
    assert (game["winners"], game["reason"]) == ([0], "last stick")
    with_nim("tournament", "nim", folder, "--games", "6", "--seed", "1", "--out", tmp_path / "out")
    standings = rows(tmp_path / "out" / "standings.csv")
    assert [(line["player"], line["forfeits"]) for line in standings] == [
        ("perfect", "0"),
        ("starter", "0"),
    ]
