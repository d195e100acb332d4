import shlex
import sys

import pytest

import quadcade
from quadcade.bots.players import find_player
from quadcade.bots.protocol import BotError, PlayerError
from quadcade.games.chess import NULL_MOVE
from quadcade.games.chess.bots import conversation, uci_engine
from quadcade.matches.runner import play_match
from tests.games.chess.boards import KIWIPETE, board_after

GAME = quadcade.load("chess")
SCRIPT = """
import sys, time
moves = ["e2e4"]
for line in sys.stdin:
    word = line.split()[0]
    if word == "go" and moves:
        print("info string hello", "", "bestmove " + moves.pop(), sep="\\n", flush=True)
    elif word == "go":
        {second_move}
    elif word == "stop":
        {on_stop}
    elif word == "quit":
        break
    else:
        print(dict(uci="uciok", isready="readyok").get(word, ""), flush=True)
"""


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """Makes a player that opens with e4, and then does as it is told."""
    monkeypatch.setattr(uci_engine, "GRACE_SECONDS", 0.3)
    monkeypatch.setattr(conversation, "QUIT_SECONDS", 0.1)

    def make(second_move, on_stop="pass"):
        path = tmp_path / "my engine.py"
        path.write_text(SCRIPT.format(second_move=second_move, on_stop=on_stop))
        return "uci:" + shlex.join([sys.executable, "-S", str(path)])

    return make


@pytest.mark.parametrize(
    ("second_move", "cause"),
    [
        ("sys.exit(3)", "ended with status 3"),
        ("time.sleep(60)", "gave no move"),
        ("while True: print('info ' * 9999)", "gave no move"),
        ("print('bestmove e2e4', flush=True)", "illegal move"),
        ("print('bestmove', flush=True)", "illegal move"),
    ],
)
def test_an_engine_that_fails_forfeits_and_the_game_is_kept(engine, second_move, cause):
    state = play_match(GAME, [engine(second_move), "random"], seed=0, seconds=0.01).state
    assert cause in state.outcome.reason
    assert (state.outcome.winners, len(state.moves)) == ((1,), 2)


def test_an_engine_that_overruns_is_told_to_stop(engine):
    player = engine("pass", on_stop="print('bestmove g1f3', flush=True)")
    state = play_match(GAME, [player, "easy"], seed=0, seconds=0.01, max_moves=3).state
    assert str(state.moves[-1]) == "g1f3"


@pytest.mark.parametrize(
    ("player", "cause"),
    [("uci:no-such-engine", "no program"), ("uci: ", "needs a command"), ("uci:'", "cannot read")],
)
def test_a_command_that_cannot_run_is_refused_before_the_game(player, cause):
    with pytest.raises(PlayerError, match=cause):
        find_player(player, GAME)


def test_a_program_that_does_not_speak_uci_is_given_up(monkeypatch):
    monkeypatch.setattr(uci_engine, "START_SECONDS", 0.05)
    player = find_player("uci:" + shlex.join([sys.executable, "-c", "input(); input()"]), GAME)
    with pytest.raises(BotError, match="as a UCI engine"):
        player.make(GAME, 0)


def test_an_engine_is_not_given_rules_that_it_does_not_know(engine):
    with pytest.raises(PlayerError, match="course"):
        find_player(engine("pass"), quadcade.load("chess", rules="course"))
    game = quadcade.load("chess", rules="chess960")
    with pytest.raises(BotError, match="Chess960"):
        find_player(engine("pass"), game).make(game, 0)


def test_an_engine_is_told_the_whole_game():
    assert uci_engine.position_command(board_after()) == "position startpos"
    board = board_after("O-O", KIWIPETE)
    assert uci_engine.position_command(board) == f"position fen {KIWIPETE} moves e1g1"
    board.step(NULL_MOVE)
    assert uci_engine.position_command(board) == f"position fen {board.position()}"


@pytest.mark.compiled
def test_our_own_engine_plays_chess960_as_an_outside_one():
    player = "uci:" + shlex.join([sys.executable, "-m", "quadcade.games.chess.bots.uci"])
    game = quadcade.load("chess", rules="chess960")
    state = play_match(game, [player, "random"], seed=0, seconds=0.01).state
    assert state.outcome == quadcade.Outcome((0,), "checkmate")


@pytest.mark.parametrize(
    ("system", "text", "words"),
    [
        ("win32", r'"C:\A B\python.exe" "my engine.py"', [r"C:\A B\python.exe", "my engine.py"]),
        ("win32", r"C:\O'Neil\#1.exe --book=" + '"a b"', [r"C:\O'Neil\#1.exe", "--book=a b"]),
        ("linux", r"my\ engine 'a b' #1", ["my engine", "a b", "#1"]),
    ],
)
def test_a_command_is_split_as_its_system_would(system, text, words, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert conversation.split_command(text) == words
