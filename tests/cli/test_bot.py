import shlex
from pathlib import Path

import pytest

import quadcade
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


def write(path, *lines):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("\n    ".join(["def choose(state, seat, seconds):", *lines]))


def test_a_folder_is_a_bot_for_every_command(cli):
    write("me/Bot.py", "print(open('note.txt').read(), seconds)")
    Path("me/note.txt").write_text("hello")
    status, out, _ = cli("bot check 2048 me --seconds 3 --startup 30")
    assert (status, "choose returned None" in out) == (1, True)
    status, out, _ = cli(shlex.split(out.partition("To see why: quadcade ")[2]))
    assert (status, "hello 3.0" in out, "choose returned None" in out) == (1, True, True)
    assert "choose returned None" in cli("match 2048 me --json").out
    assert "no bot.py" in cli("bot check 2048 .").err


def test_a_file_that_imports_its_neighbour_is_told_of_folders(cli):
    write("b.py", "import helper")
    Path("helper.py").touch()
    assert "make a folder with a bot.py" in cli("bot check 2048 b.py").out


@pytest.mark.parametrize("line", ["raise SystemExit", "raise KeyboardInterrupt"])
def test_debugging_shows_where_a_bot_exits_or_hangs(cli, line):
    write("b.py", line)
    quadcade.save_record(quadcade.play_match(quadcade.load("2048"), ["random"]), "g.json")
    status, _, err = cli("bot debug b.py g.json")
    assert (status, 'b.py", line 2' in err) == (1, True)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [("", "Move 3, seat 0"), ("--seat 1", "Move 4, seat 1"), ("--move 2", "Move 2, seat 1")],
)
def test_debugging_starts_at_the_bots_own_last_move(cli, flags, expected):
    write("b.py", "return state.legal_moves(seat)[0]")
    match = quadcade.play_match(quadcade.load("chess"), ["b.py", "random"], max_moves=4)
    quadcade.save_record(match, "g.json")
    assert expected in cli(f"bot debug b.py g.json {flags}").out


def test_debugging_a_duel_takes_the_bots_own_seat(cli):
    write("b.py", "return 'north'")
    match = quadcade.play_match(quadcade.load("snake", "duel"), ["random", "b.py"], max_moves=1)
    quadcade.save_record(match, "g.json")
    assert "Move 1, seat 1" in cli("bot debug b.py g.json").out
    assert cli("bot debug b.py g.json --seat 2").status == 2


def test_a_library_that_is_missing_is_said_not_to_be_installed(cli):
    write("b.py", "import no_such_library")
    out = cli("bot check 2048 b.py").out
    assert ("no_such_library is not installed" in out, "folder" in out) == (True, False)


@pytest.mark.parametrize(
    ("game", "move", "how"),
    [
        ("snake", "'north'", "went north into the wall"),
        ("snake --rules duel", "'north'", "against hard, move"),
        ("2048 --set size=3", "state.legal_moves()[0]", "no moves left"),
        ("chess", "state.legal_moves()[0]", "checkmate by "),
        ("worms --set worms=1", "'end'", "its last worm"),
    ],
)
@pytest.mark.compiled
def test_lost_games_are_kept_and_explained(cli, monkeypatch, home, game, move, how):
    monkeypatch.setattr(workshop.Check, "levels", ["hard"])
    write("b.py", f"return {move}")
    status, out, _ = cli(f"bot check {game} b.py --games 1 --seed 1 --bank 60")
    (record,) = (home / "losses").iterdir()
    assert (status, how in out, str(record) in out) == (0, True, True), out
    assert quadcade.load_record(record).state.outcome


def test_the_verdict_names_the_rules_that_were_tried(cli, monkeypatch):
    monkeypatch.setattr(workshop.Check, "levels", ["random"])
    write("b.py", "return state.legal_moves()[0]")
    out = cli("bot check snake b.py --games 1 --max-moves 2 --bank 60").out
    assert "Fit to hand in for standard snake" in out
    assert "--rules course or duel" in out


def test_debugging_replays_the_earlier_moves_in_silence(cli):
    lines = "seen.append(1); print('turn', len(seen))", "[0, 0, 0, 0][len(seen)]"
    write("b.py", *lines, "return __import__('random').choice(state.legal_moves())\nseen = []")
    debug = shlex.split(cli("bot check 2048 b.py --bank 60").out.partition("why: quadcade ")[2])
    status, out, err = cli(debug)
    assert (status, "IndexError" in err, "no longer" in out) == (1, True, False)
    assert ("turn 3" in out, "turn 4" in out) == (False, True)
    assert "It plays" in cli([*debug, "--fresh"]).out


def test_debugging_says_where_a_bot_departs_from_the_record(cli):
    write("b.py", "return state.legal_moves()[0]")
    match = quadcade.play_match(quadcade.load("2048"), ["b.py"], seed=1, max_moves=3)
    quadcade.save_record(match, "g.json")
    write("b.py", "return state.legal_moves()[-1]")
    assert "At move 1 it no longer plays as it did" in cli("bot debug b.py g.json").out
