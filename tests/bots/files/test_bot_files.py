import logging
import socket
import sys
import textwrap

import pytest

import quadcade
from quadcade.bots.files.player import BotFile, BotLimits, find_source
from quadcade.bots.players import Player
from quadcade.sandbox.output import OUTPUT_CAP
from tests.processes import processes_with

GAME = quadcade.load("2048")
FIRST_MOVE = "def choose(state, seat, seconds):\n    return state.legal_moves()[0]\n"
ABORTED = "its process crashed" if sys.platform == "win32" else "its process was ended by signal 6"

needs_sandbox = pytest.mark.usefixtures("bubblewrap")


def play(path, code=None, seed=1, moves=5, **limits):
    """Gives the match, and what the bot printed."""
    if code is not None:
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(code), encoding="utf-8")
    printed = []
    bot = BotFile(find_source(path), BotLimits(**limits), lambda done: printed.append(done.output))
    match = quadcade.play_match(
        GAME, [Player("bot", bot)], seed=seed, max_moves=moves, seconds=0.01
    )
    return match, printed[0]


def in_choose(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"import os, sys, time\ndef choose(state, seat, seconds):\n{body}"


def test_a_bot_is_fresh_for_each_game_and_repeats_from_its_seed(tmp_path, way):
    code = """
        import random
        calls = 0
        def choose(state, seat, seconds):
            global calls
            calls += 1
            print(calls, end="")
            return random.choice(state.legal_moves())
    """
    (one, printed), (two, again) = play(tmp_path / "é b.py", code), play(tmp_path / "é b.py")
    assert (printed, again, one.moves) == ("12345", "12345", two.moves)


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (in_choose("return 1 / 0"), "crashed: ZeroDivisionError: division by zero (b.py, line 3)"),
        ("x = (\n", "failed to load: SyntaxError: '(' was never closed (b.py, line 1)"),
        ("import nothing_here", "failed to load: ModuleNotFoundError"),
        ("x = 1", "b.py has no function choose(state, seat, seconds)"),
        (in_choose("os._exit(3)"), "exited with status 3"),
        (in_choose("sys.exit()"), "exited: SystemExit (b.py, line 3)"),
        (in_choose("exit()"), "exited: SystemExit"),
        (in_choose("breakpoint()"), "illegal move: choose returned None"),
        (in_choose("os.abort()"), ABORTED),
        (in_choose("return input()"), "crashed: EOFError"),
        (in_choose("return object()"), "illegal move: '<object object>' is not a move"),
        (in_choose("return bytearray(2**31)"), "ran out of its 1024 MiB of memory"),
    ],
)
def test_a_failure_forfeits_and_says_why(tmp_path, code, why):
    assert play(tmp_path / "b.py", code)[0].state.outcome.reason.startswith(f"forfeit: {why}")


@pytest.mark.parametrize("top", ["", "import numpy; print(numpy.random.rand())\n"])
def test_numpy_repeats_wherever_it_is_imported(tmp_path, top):
    code = top + in_choose("import numpy.random as r", "print(r.rand())")
    one, again, other = (play(tmp_path / "b.py", code, seed, bank=30)[1] for seed in (1, 1, 2))
    assert one == again != other


def test_a_hang_forfeits_and_what_it_printed_is_capped(tmp_path, way):
    match, printed = play(tmp_path / "b.py", in_choose("while 1: print('\\x1b[2J' * 99)"), bank=0.5)
    assert match.state.outcome.reason.startswith("forfeit: out of time")
    assert "[output left out]" in printed
    assert len(printed) < OUTPUT_CAP + 100
    assert "\x1b" not in printed


def test_the_bank_pays_for_slow_moves_until_it_is_empty(tmp_path):
    code = in_choose("time.sleep(0.3)", "return state.legal_moves()[0]")
    match, _ = play(tmp_path / "b.py", code, moves=9, bank=1.0)
    assert 1 <= len(match.moves) <= 3
    assert match.state.outcome.reason.startswith("forfeit: out of time")


def test_loading_has_a_time_of_its_own(tmp_path):
    code = f"import time\ntime.sleep(0.8)\n{FIRST_MOVE}"
    assert len(play(tmp_path / "b.py", code, bank=0.6)[0].moves) == 5
    assert "to load" in play(tmp_path / "b.py", startup=0.1)[0].state.outcome.reason


def test_a_bot_in_a_folder_imports_and_reads_its_own_files(tmp_path, way):
    folder = tmp_path / "ann"
    folder.mkdir()
    (folder / "brain.py").write_text(f"print(open('note.txt').read())\n{FIRST_MOVE}")
    (folder / "note.txt").write_text("hello")
    match, printed = play(folder / "bot.py", "from brain import choose")
    assert (len(match.moves), printed) == (5, "hello")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_that_a_windows_editor_saved_runs(tmp_path, encoding):
    (tmp_path / "b.py").write_bytes(
        f"print('é')\n{FIRST_MOVE}".replace("\n", "\r\n").encode(encoding)
    )
    match, printed = play(tmp_path / "b.py")
    assert (len(match.moves), printed) == (5, "é")


@pytest.mark.parametrize("way", ["sandboxed", "forked"], indirect=True)
def test_no_process_that_a_bot_started_outlives_its_game(tmp_path, way):
    marker = f"quadcade-test-{tmp_path.name}"
    code = f"""
        import os, sys, time
        mark = "{marker}"
        if os.fork() == 0:
            os.setsid()
            os.execv(sys.executable, [sys.executable, "-c", "__import__('time').sleep(60)", mark])
        time.sleep(0.2)
        def choose(state, seat, seconds):
            os.fork()
            return state.legal_moves()[0]
    """
    assert len(play(tmp_path / "b.py", code, moves=3)[0].moves) == 3
    assert processes_with(marker) == []


@needs_sandbox
def test_a_bot_sees_no_classmate_and_no_network(tmp_path):
    (tmp_path / "classmate.py").write_text(FIRST_MOVE)
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"""
            import os, socket
            print(os.listdir("."), os.path.exists({str(tmp_path)!r}), os.access("b.py", os.W_OK))
            print(socket.socket().connect_ex({server.getsockname()!r}) != 0)
        """
        assert play(tmp_path / "b.py", code)[1] == "['b.py'] False False\nTrue"


@needs_sandbox
def test_a_game_leaves_no_note_for_the_next(tmp_path):
    code = f"import os\nprint(os.path.exists('/tmp/luck'))\nopen('/tmp/luck', 'w')\n{FIRST_MOVE}"
    assert [play(tmp_path / "b.py", code)[1], play(tmp_path / "b.py")[1]] == ["False", "False"]


def test_outside_a_tournament_what_a_bot_prints_goes_to_the_log(tmp_path, caplog):
    (tmp_path / "b.py").write_text(f"print('thinking')\n{FIRST_MOVE}")
    with caplog.at_level(logging.WARNING):
        quadcade.play_match(GAME, [str(tmp_path / "b.py")], max_moves=1)
    assert "b.py printed:\nthinking" in caplog.text


CALLS_HARD = """import quadcade
def choose(state, seat, seconds):
    print("asking")
    return quadcade.play_match(state.game, ["easy"], start=state.position(), max_moves=1).moves[0]
"""


def closed_bot(path, code, **options):
    path.write_text(code)
    closed = []
    bot = BotFile(find_source(path), BotLimits(bank=60), closed.append, **options)
    match = quadcade.play_match(GAME, [Player("bot", bot)], seed=1, max_moves=2)
    return match, closed[0]


def test_what_a_bot_prints_is_kept_by_turn(tmp_path):
    code = "print('hi')\n" + in_choose("print('move')", "return state.legal_moves()[0]")
    _, bot = closed_bot(tmp_path / "b.py", code)
    assert (bot.printed, bot.used_built_in) == ({0: "hi", 1: "move", 2: "move"}, False)


def test_using_a_built_in_player_is_noticed_and_can_be_forbidden(tmp_path, way):
    match, bot = closed_bot(tmp_path / "b.py", CALLS_HARD)
    assert (len(match.moves), bot.used_built_in) == (2, True)
    match, bot = closed_bot(tmp_path / "b.py", CALLS_HARD, allows_built_ins=False)
    assert "built-in players may not be used" in match.state.outcome.reason
    assert bot.used_built_in


@needs_sandbox
def test_forbidden_players_cannot_be_read_either(tmp_path):
    code = "import os, quadcade\nprint(os.listdir(quadcade.__path__[0] + '/games/chess/bots'))"
    assert closed_bot(tmp_path / "b.py", code, allows_built_ins=False)[1].output == "[]"
