"""The bots of `--bots`, as a browser knows them."""

import sys

import pytest

import quadcade
from quadcade.bots.players import is_computer
from quadcade.bots.protocol import PlayerError
from quadcade.web.guests import Computers


def guests(computers, game, rules="standard"):
    return [name for name in computers.of(quadcade.load(game, rules)) if not is_computer(name)]


def test_a_guest_is_offered_where_it_can_play_under_a_label_that_gives_nothing_away(tmp_path):
    for name in ("easy", "tiles"):
        (tmp_path / f"{name}.py").write_text("def choose(state, seat, seconds): ...")
    (tmp_path / "fish").symlink_to(sys.executable)
    computers = Computers(
        [
            f"2048={tmp_path}/tiles.py",
            f"2048={tmp_path}/easy.py",
            f"uci:{tmp_path}/fish --key secret",
            "http://127.0.0.1:9/secret",
        ]
    )
    assert guests(computers, "2048") == ["tiles", "easy 2"]
    assert (guests(computers, "chess"), guests(computers, "chess", "course")) == (["fish"], [])
    assert guests(computers, "snake", "duel") == ["127.0.0.1:9"]


def test_a_guest_that_can_play_nothing_is_refused_by_the_game_that_knows_its_kind():
    with pytest.raises(PlayerError, match="there is no program 'no-such-engine'"):
        Computers(["uci:no-such-engine"])
