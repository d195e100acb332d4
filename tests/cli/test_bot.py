import shlex
from pathlib import Path

import pytest

from quadcade.arena import workshop
from tests.rule_sets import every_rule_set


@pytest.mark.compiled
@every_rule_set
def test_the_starter_is_fit_under_every_rule_set(cli, game, monkeypatch):
    monkeypatch.setattr(workshop.Check, "levels", ["random"])
    assert cli(f"bot new {game.name} class/me.py").status == 0
    flags = f"--rules {game.rules} --games 1 --max-moves 6 --seconds 1"
    status, out, _ = cli(f"bot check {game.name} class/me.py {flags}")
    assert status == 0, out
    assert "random" in out
    assert "Time a move" in out


def test_an_unfit_bot_is_shown_its_line_and_the_command_that_repeats_the_fault(cli):
    code = "def choose(state, seat, seconds):\n    assert not state.scores[0], 'scored'\n"
    Path("b.py").write_text(f"{code}    return state.legal_moves()[0]\n")
    status, out, _ = cli("bot check 2048 b.py --seed 1")
    assert status == 1
    assert "Unfit: forfeit: crashed: AssertionError: scored (b.py, line 2)" in out
    debug = shlex.split(out.partition("To see why: quadcade ")[2])
    status, _, err = cli(debug)
    assert (status, err.splitlines()[-1]) == (1, "AssertionError: scored")
    status, out, _ = cli([*debug, "--move", "1"])
    assert status == 0
    assert "It plays" in out
    assert cli([*debug, "--move", "999"]).status == 2
