import io
import shutil
import subprocess
import sys
import sysconfig

import chess
import chess.engine
import pytest
from hypothesis import given
from hypothesis import strategies as st

from quadcade.games.chess.bots.uci import UciServer, serve

COMMAND = [sys.executable, "-m", "quadcade.games.chess.bots.uci"]
WORDS = (
    "uci isready setoption name value Hash UCI_Chess960 true position startpos fen moves go "
    "ponder ponderhit infinite depth nodes movetime wtime winc movestogo mate searchmoves stop d "
    "e2e4 0000 0 1 -1 99999999999999999999 k7/8/8/8/8/8/8/K7"
)


def replies(*commands):
    out = io.StringIO()
    serve(commands, out)
    return out.getvalue().splitlines()


def best_move(*commands):
    return replies(*commands)[-1].split()[1]


def test_it_introduces_itself_and_its_options():
    lines = replies("uci")
    assert lines[0].startswith("id name Quadcade") and lines[-1] == "uciok"
    assert {"Hash", "UCI_Chess960"} <= {line.split()[2] for line in lines[2:-1]}


@pytest.mark.parametrize("go", ["GO DEPTH 3", "go depth 3.0", "go depth 3 wtime 90000.5"])
def test_any_letter_case_and_a_fraction_are_read(go):
    lines = replies("Position FEN 6k1/8/8/8/8/8/8/R3K3 w Moves A1A2", go)
    assert lines[-2].startswith("info depth 3 ")
    assert lines[-1].startswith("bestmove g8")


def test_isready_is_answered_during_a_search_whose_move_waits_for_stop():
    lines = replies(
        "uci", "position fen 7k/8/8/8/8/8/6q1/7K w - - 0 1", "go infinite", "isready", "stop"
    )
    answers = [" ".join(line.split()[:2]) for line in lines if not line.startswith(("i", "o"))]
    assert answers == ["uciok", "readyok", "bestmove h1g2"]


def test_pondering_waits_for_the_hit_and_then_answers():
    out = io.StringIO()
    server = UciServer(out)
    server.obey("go ponder wtime 100 btime 100")
    assert "bestmove" not in out.getvalue()
    server.obey("ponderhit")
    server.wait()
    assert out.getvalue().count("bestmove") == 1


def test_info_lines_give_mates_in_moves():
    lines = replies("position fen 5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -", "go depth 6")
    assert lines[-2].startswith("info depth 6 ")
    assert "score mate 2 " in lines[-2] and lines[-2].endswith("pv d5g8 f8g8 h6f7")


def test_nodes_and_searchmoves_are_kept():
    assert " nodes 200 " in replies("go nodes 200")[-2]
    assert best_move("go depth 2 searchmoves h2h4") == "h2h4"


@pytest.mark.parametrize("limit", ["movetime 0", "depth 0", "nodes 0", "wtime -5 btime 9", ""])
def test_there_is_a_legal_move_however_little_it_may_think(limit):
    assert chess.Move.from_uci(best_move(f"go {limit}")) in chess.Board().legal_moves


def test_play_goes_on_past_a_draw_and_a_useless_en_passant_square_is_dropped():
    moves = 2 * "g1f3 g8h8 f3g1 h8g8 "
    lines = replies(
        f"position fen 4r1k1/8/8/3pP3/8/8/8/4K1N1 w - d6 0 2 moves {moves}", "d", "go depth 1"
    )
    assert "Fen: 4r1k1/8/8/3pP3/8/8/8/4K1N1 w - - 8 6" in lines
    assert "0000" not in lines[-1]


def test_chess960_castling_may_leave_the_king_in_place():
    lines = replies(
        "setoption name UCI_Chess960 value true",
        "position fen 1r4kr/pp4pp/8/8/8/8/PP4PP/1R4KR w KQkq - 0 1 moves g1h1",
        "d",
    )
    assert lines[-1] == "Fen: 1r4kr/pp4pp/8/8/8/8/PP4PP/1R3RK1 b kq - 1 1"


@pytest.mark.parametrize(
    "position", ["startpos moves f2f3 e7e5 g2g4 d8h4", "startpos moves e2e5", "fen 8/8", ""]
)
def test_a_finished_or_bad_position_gets_a_reason_and_no_move(position):
    reason, answer = replies(f"position {position}", "go depth 3")
    assert reason.startswith("info ")
    assert answer == "bestmove 0000"


def test_unknown_words_are_skipped_and_quit_ends_it():
    assert replies("", "hello", "please isready\r\n", "quit", "isready") == ["readyok"]


@pytest.mark.compiled
@given(
    st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=6), max_size=4)
)
def test_garbage_never_crashes_it(lines):
    commands = [command for words in lines for command in (" ".join(words), "stop")]
    assert replies(*commands, "isready")[-1] == "readyok"


def test_bytes_that_are_not_text_are_skipped():
    done = subprocess.run(
        COMMAND, input=b"\xef\xbb\xbfisready\n\xff\xfe\0\nisready\n", capture_output=True
    )
    assert (done.returncode, done.stdout.split(), done.stderr) == (0, [b"readyok"] * 2, b"")


@pytest.mark.compiled
def test_python_chess_drives_it_through_whole_games():
    with chess.engine.SimpleEngine.popen_uci(COMMAND, timeout=60) as engine:
        engine.configure({"Hash": 2})
        for board in (chess.Board(), chess.Board.from_chess960_pos(7)):
            while not board.is_game_over():
                limit = chess.engine.Limit(nodes=2000 if board.turn else 3)
                board.push(engine.play(board, limit).move)
            assert board.result() == "1-0"


def test_stop_ends_a_search_and_a_second_go_that_waits_behind_it():
    lines = replies("go depth 90", "go depth 90", "isready", "stop")
    answers = [line.split()[0] for line in lines if not line.startswith("info")]
    assert answers == ["readyok", "bestmove", "bestmove"]


def test_searches_that_are_piped_in_together_each_reach_their_limit():
    lines = replies("go depth 3", "position startpos moves e2e4", "go depth 2")
    assert [line.split()[2] for line in lines if line.startswith("info")] == list("12312")


@pytest.mark.compiled
def test_python_chess_reads_several_lines_from_several_threads():
    with chess.engine.SimpleEngine.popen_uci(COMMAND, timeout=60) as engine:
        engine.configure({"Threads": 2})
        lines = engine.analyse(chess.Board(), chess.engine.Limit(depth=7), multipv=3)
    scores = [line["score"].white().score() for line in lines]
    assert len({line["pv"][0] for line in lines}) == 3
    assert scores == sorted(scores, reverse=True)


@pytest.mark.compiled
def test_uci_elo_counts_only_once_the_strength_is_limited():
    threatened = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 9"

    def allows_mate(*options):
        board = chess.Board(threatened)
        board.push_uci(best_move(*options, f"position fen {threatened}", "go depth 4"))
        return "Qxf7#" in map(board.san, board.legal_moves)

    elo, limit = "setoption name UCI_Elo value 600", "setoption name UCI_LimitStrength value true"
    assert any(allows_mate(limit, elo) for _ in range(60))
    assert not any(allows_mate(elo) for _ in range(5))


def test_the_script_needs_no_arguments():
    script = shutil.which("quadcade-uci", path=sysconfig.get_path("scripts"))
    done = subprocess.run([script], input="uci\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "uciok")
