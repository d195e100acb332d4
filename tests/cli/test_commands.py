import contextlib
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest
import typer
from PIL import Image

import quadcade
from quadcade.cli.command import root_command
from quadcade.draw import gif
from quadcade.storage.library import Library
from tests.processes import COMMAND, run
from tests.rule_sets import every_rule_set


def every_command(words, command):
    yield words, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from every_command([*words, word], inner)


def test_every_help_text_is_whole_and_has_examples(capsys):
    for words, command in every_command(["quadcade"], root_command()):
        with pytest.raises(typer.Exit):
            command.make_context("quadcade", ["--help"])
        out = capsys.readouterr().out
        assert not re.search(r"\[\[|\.\.\.[]}]", out.splitlines()[0])
        assert "...\n" not in out.partition("Commands:")[2]
        if not hasattr(command, "commands"):
            assert " ".join(words) in out.partition("Examples:")[2]


@pytest.mark.parametrize(
    "line", ["match 2048 random", "bot check 2048 b.py --games 1", "play 2048 --ui terminal"]
)
def test_an_uncompiled_install_says_so_where_the_computer_may_play(cli, monkeypatch, line):
    monkeypatch.setattr(quadcade, "COMPILED", False)
    monkeypatch.setattr("quadcade.cli.front._show_terminal", lambda opening: None)
    Path("b.py").touch()
    assert "is not compiled" in cli(f"{line} --max-moves 1").err


def test_the_version_says_whether_it_is_compiled(cli):
    mode = "compiled" if quadcade.COMPILED else "not compiled"
    assert cli("--version").out == f"quadcade {quadcade.__version__} ({mode})\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play tetris", "choose snake, chess"),
        ("play 2048 --rules blitz", "no rules 'blitz'"),
        ("play 2048 --set colour=red", "no option 'colour'"),
        ("play 2048 --set size=99", "from 2 to 16"),
        ("play 2048 --set size", "OPTION=VALUE"),
        ("play 2048 --seed -1", "a seed is"),
        ("play 2048 --clock 5", "without a clock"),
        ("play chess --start nonsense", "FEN"),
        ("play 2048 --ui terminal", "--ui plain"),
        ("play 2048 --record no/folder.json", "no folder"),
        ("play 2048 human human", "takes 1 player, not 2"),
        ("match chess random", "takes 2 players, not 1"),
        ("match 2048 human", "between bots"),
        ("match 2048 genius", "no player 'genius'"),
        ("match 2048 missing.py", "no bot file"),
        ("match 2048 random --seconds nan", "--seconds"),
        ("match 2048 random --games 0", "--games"),
        ("match 2048 random --colour", "No such option"),
        ("replay missing.json --check", "cannot read missing.json"),
        ("replay . --check", "cannot read"),
        ("resume 7", "no saved game 7"),
        ("games 7", "no saved game 7"),
        ("play chess --record game.pgn", "end its name with .json"),
        pytest.param(f"play 2048 --record {'a' * 300}", "cannot write", id="long name"),
        ("match snake easy easy easy --rules duel", "unless you set snakes=3"),
        ("--ui plain play 2048", "--ui goes after the command"),
        ("frobnicate", "No such command"),
    ],
)
def test_a_wrong_call_gets_a_line_or_two_and_status_2(cli, line, cause):
    status, out, err = cli(line)
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2


@pytest.mark.compiled
def test_json_is_a_line_a_game_with_seeds_counting_up_and_seats_rotating(cli):
    status, out, err = cli("match CHESS Random easy --games 3 --seed 5 --max-moves 4 --json")
    games = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [(game["seed"], game["players"]) for game in games] == [
        (5, ["random", "easy"]),
        (5, ["easy", "random"]),
        (6, ["random", "easy"]),
    ]
    assert list(games[0]) == [
        "seed",
        "players",
        "scores",
        "winners",
        "reason",
        "moves",
        "position",
        "seconds",
    ]
    assert [games[0][name] for name in ("scores", "winners", "reason", "moves")] == [
        [0.5, 0.5],
        [],
        "move limit",
        4,
    ]


@every_rule_set
def test_a_match_writes_records_that_check_and_become_gifs(cli, game, monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 3)
    players = " random" * len(game.seats)
    line = f"match {game.name}{players} --rules {game.rules} --max-moves 2 --seed 1 --record out"
    assert cli(line).status == cli(line).status == 0
    first, _ = sorted(Path("out").iterdir())
    assert "replays" in cli(f"replay {first} --check").out
    assert "Move 1" in cli(f"replay {first} --ui plain").out
    assert cli(f"replay {first} --gif out.gif").status == 0
    with Image.open("out.gif") as picture:
        assert picture.n_frames > 1


def test_a_long_game_gives_a_gif_of_bounded_length(cli, monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 12)
    cli("match 2048 random --seed 1 --record .")
    cli("replay 2048-0001.json --gif out.gif")
    with Image.open("out.gif") as picture:
        assert picture.n_frames == 12


@pytest.mark.parametrize(
    "line", ["play 2048 --record mine.py", "bot new 2048 mine.py", "games 1 --record mine.py"]
)
def test_no_file_is_overwritten(cli, line):
    Path("mine.py").write_text("precious")
    assert "exists already" in cli(line).err
    assert Path("mine.py").read_text() == "precious"


@every_rule_set
def test_any_game_is_played_in_plain_text_and_resumed(cli, game, home):
    state = game.new(3)
    turn = {seat: str(state.legal_moves(seat)[0]) for seat in state.to_move}
    line = f"play {game.name}{' human' * len(game.seats)} --rules {game.rules} --seed 3"
    status, out, _ = cli(
        f"{line} --ui plain --record r.json", "\n".join(["nonsense", *turn.values()])
    )
    state.play(turn)
    assert status == 0
    assert str(state) in out
    assert quadcade.load_record("r.json").state.position() == state.position()
    assert str(state) in cli("resume --ui plain").out


def test_plain_text_is_read_as_people_save_it_and_has_commands(cli):
    typed = "\ufeff LEFT \r\n\r\nhelp\r\nundo\r\nhint\r\ndown\r\n".encode() + b"\xe9\r\nresign\r\n"
    out = cli(["play", "2048", "--ui", "plain", "--start", "0 2/0 2", "--seed", "1"], typed).out
    assert "Commands: help" in out
    assert "Try " in out
    assert "'é' is not a move" in out
    assert out.endswith("Game over. Resignation. Score 4.\n")
    assert "best 4 (hints, undo, set position)" in cli("scores 2048").out
    assert cli("games 1 --record one.json").status == 0
    assert quadcade.load_record("one.json").moves == ["south"]


def test_resuming_starts_no_program_without_asking(cli):
    Path("b.py").write_text("def choose(state, seat, seconds):\n    return state.legal_moves()[0]")
    cli("play chess human b.py --ui plain", "e4\n")
    declined = cli("resume --ui plain", "\n").out
    assert declined.startswith(f"This game runs or contacts {Path('b.py').resolve()}")
    assert "move:" not in declined
    assert "Black plays" in cli("resume --ui plain", "y\nd4\n").out


def test_with_no_display_and_no_terminal_the_menu_is_plain_text():
    done = run(typed="pong\n4\nresign\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Quadcade\n1. Snake")
    assert "Game over" in done.stdout


def test_asking_for_a_window_with_no_display_names_the_way_out():
    done = run("play", "snake", "--ui", "window")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--ui terminal" in done.stderr


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], **pipes)


@pytest.mark.compiled
def test_a_closed_pipe_ends_quietly():
    with start("match", "2048", "random", "--games", "100000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_game_outlasts_the_end_of_its_program(ending, home):
    with start("play", "chess", "human", "human", "--ui", "plain") as process:
        process.stdin.write(b"e4\ne5\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"Black's move: e5" in line)
        process.stdout.readline()
        time.sleep(0.1)
        process.send_signal(ending)
        assert process.stderr.read().strip() == b""
        assert process.wait() in (130, -signal.SIGKILL)
    assert Library(home, pytest.fail).reopen(1).match.moves == ["e2e4", "e7e5"]


def test_a_folder_for_records_is_checked_before_any_game(cli):
    Path("file").touch()
    status, out, err = cli("match 2048 random --record file/games")
    assert (status, out) == (2, "")
    assert "file is a file, not a folder" in err


def test_a_record_never_replaces_a_file_that_came_during_the_game(cli, monkeypatch):
    monkeypatch.setattr(
        "quadcade.plain.game.read_line", lambda prompt: Path("r.json").touch() or "resign"
    )
    assert "the record is r-2.json" in cli("play 2048 --ui plain --record r.json").err
    assert Path("r.json").read_text() == ""
    assert quadcade.load_record("r-2.json").state.outcome.reason == "resignation"


@pytest.mark.parametrize("line", ["scores", "games", "resume", "resume 1"])
def test_saved_games_that_cannot_be_read_are_not_said_to_be_missing(cli, home, line):
    home.mkdir()
    with contextlib.closing(sqlite3.connect(home / "games.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    status, out, err = cli(line)
    assert (status, out) == (2, "")
    assert "newer release" in err


def test_resuming_is_not_offered_for_a_game_that_could_not_be_saved(cli, home):
    home.touch()
    status, out, err = cli("play chess human human --ui plain", "e4\n")
    assert status == 0
    assert "not being saved" in err
    assert "resume" not in out


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_a_bot_whose_path_is_not_utf_8_is_recorded_and_resumed(cli):
    name = os.fsdecode(b"100%41 caf\xe9.py")
    Path(name).write_text("def choose(state, seat, seconds):\n    return state.legal_moves()[0]")
    cli(["play", "chess", "human", name, "--ui", "plain", "--record", "r.json"], "e4\n")
    assert quadcade.load_record("r.json").players == ("human", "100%41 caf?.py")
    assert "Black plays" in cli("resume --ui plain", "y\nd4\n").out


def test_moves_are_read_from_utf_16(cli):
    cli("play chess human human --ui plain --record r.json", "e4\r\ne5\r\n".encode("utf-16"))
    assert quadcade.load_record("r.json").moves == ["e2e4", "e7e5"]


def test_plain_text_tells_who_is_out_of_a_game_that_goes_on(cli):
    line = "play snake human random random --rules duel --set snakes=3 --ui plain --record r.json"
    assert "Blue is out: resignation" in cli(line, "resign\n").out
    assert "Blue is out: resignation" in cli("replay r.json --ui plain").out


def test_bots_that_fail_in_one_turn_draw_in_plain_text_as_in_a_match(cli):
    Path("b.py").write_text("def choose(state, seat, seconds):\n    return 'sideways'")
    assert "Draw. Forfeit by all" in cli("play snake b.py b.py --rules duel --ui plain").out


def test_plain_text_tells_of_a_move_that_came_too_late(cli):
    out = cli("play worms human human --clock 0.000001 --ui plain --seed 1", "hop left\n").out
    assert "Too late" in out


def test_pgn_files_are_checked_and_a_bad_game_is_named(cli):
    Path("my gâmes.PGN.txt").write_text("1. e4 *\n\n1. d4 d5 2. Ke3 *\n")
    Path("empty.pgn").touch()
    replay = ["replay", "my gâmes.PGN.txt"]
    status, _, err = cli([*replay, "--check"])
    assert (status, err.splitlines()[-1].endswith("errors in 1 of 2 games")) == (2, True)
    assert cli([*replay, "--check", "--game", "1"]).status == 0
    assert "no game 3" in cli([*replay, "--game", "3"]).err
    assert "Ke3" in cli([*replay, "--game", "2", "--gif", "out.gif"]).err
    assert cli("replay empty.pgn --check").err == "quadcade: empty.pgn holds no game\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/stdin")
def test_a_record_is_checked_from_a_pipe(cli):
    cli("match 2048 random --max-moves 3 --record .")
    done = run("replay", "/dev/stdin", "--check", typed=Path("2048-0001.json").read_text())
    assert "replays: 3 moves" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize(("line", "status"), [("rules >&-", 0), ("play tetris 2>&-", 2)])
def test_a_closed_stream_gets_nothing_and_neither_does_the_other(line, status):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")
