import contextlib
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quadcade
from quadcade import IllegalMoveError
from quadcade.games.chess import Board, Move
from quadcade.games.chess.bots.context import SearchContext
from quadcade.games.chess.bots.engine import Engine, Limits, share_of_clock
from quadcade.games.chess.bots.evaluation import TUNED, Evaluator
from quadcade.games.chess.bots.search import search_root
from tests.games.chess.boards import KIWIPETE, START, board_after

ENDING = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"


def think(board, weights=None, **limits):
    return Engine(1, weights).think(board, Limits(**limits))


@pytest.mark.parametrize(
    ("weights", "depth", "signature"),
    [
        pytest.param(TUNED, 3, 3694, id="fixed, shallow"),
        pytest.param(TUNED, 11, 327711, id="fixed", marks=pytest.mark.compiled),
        pytest.param(None, 11, 100768, id="full", marks=pytest.mark.compiled),
    ],
)
def test_the_bench_signature_holds(weights, depth, signature):
    """A change that is only meant to be faster must leave this count of nodes alone."""
    boards = [board_after(start=fen) for fen in (START, KIWIPETE, ENDING)]
    assert sum(think(board, weights, depth=depth).nodes for board in boards) == signature


def test_it_finds_a_mate_by_sacrifice_and_counts_it_from_both_sides():
    board = board_after(start="5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -")
    thought = think(board, depth=6)
    assert (list(map(str, thought.line)), thought.mate) == (["d5g8", "f8g8", "h6f7"], 2)
    board.play(thought.move)
    assert think(board, depth=4).mate == -1


def test_it_underpromotes_where_a_queen_would_stalemate():
    assert think(board_after(start="8/5P1k/5K2/8/8/8/8/8 w - -"), depth=6).move == Move("f7f8r")


def test_it_saves_a_lost_game_by_perpetual_check():
    thought = think(board_after(start="6k1/6p1/8/7Q/8/1q6/rr6/6K1 w - -"), depth=6)
    assert (thought.move, thought.score) == (Move("h5e8"), 0)


def test_a_mate_on_the_hundredth_ply_is_still_a_mate():
    assert think(board_after(start="7k/8/6K1/8/8/8/8/R7 w - - 99 90"), depth=3).mate == 1


def test_it_plays_to_win_where_the_fifty_moves_have_passed_unclaimed():
    board = board_after(start="k7/8/2K5/8/8/8/8/7R w - - 120 90", draws="never")
    assert think(board, depth=6).mate == 2


@pytest.mark.compiled
@pytest.mark.parametrize("piece", "QR")
def test_it_mates_a_bare_king(piece):
    board = board_after(start=f"8/8/8/4k3/8/8/8/{piece}6K b - -")
    engines = Engine(megabytes=1), Engine(megabytes=1)
    while board.to_move:
        board.play(engines[board.to_move[0]].think(board, Limits(nodes=10_000)).move)
    assert board.outcome == quadcade.Outcome((0,), "checkmate")


@pytest.mark.parametrize("fen", ["7k/8/8/8/8/7P/4B3/K7 w - -", "7k/8/8/8/8/8/8/KNN5 w - -"])
def test_it_knows_leads_that_cannot_win(fen):
    assert think(board_after(start=fen), depth=1).score == 0


def test_under_the_course_rules_it_takes_a_king_and_guards_its_own():
    assert think(board_after("e3 f6 Qh5 a6", rules="course"), depth=3).move == Move("h5e8")
    assert think(board_after("e3 f6 Qh5", rules="course"), depth=3).move == Move("g7g6")


def test_a_position_and_its_mirror_image_have_opposite_features():
    placement = KIWIPETE.split()[0]
    mirrored = "/".join(reversed(placement.swapcase().split("/")))
    white, _, _ = Evaluator(TUNED).features(board_after(start=f"{placement} w Kq"))
    black, _, _ = Evaluator(TUNED).features(board_after(start=f"{mirrored} b Qk"))
    assert any(white)
    assert list(white) == [-count for count in black]


def test_each_limit_is_kept_and_the_board_is_left_alone():
    board = board_after(start=KIWIPETE)
    assert think(board, depth=2).depth == 2
    assert think(board, nodes=300).nodes == 300
    assert think(board, depth=2, moves=[Move("a2a3")]).move == Move("a2a3")
    assert think(board, seconds=0).move in board.legal_moves()
    assert board.position() == KIWIPETE


def test_another_thread_can_stop_a_search():
    engine, board = Engine(), board_after()
    thoughts = engine.analyse(board, Limits())
    next(thoughts)
    threading.Timer(0.02, engine.stop).start()
    assert list(thoughts)[-1].move in board.legal_moves()


@given(st.floats(0.001, 1e5), st.floats(0, 1e3), st.integers(0, 200))
def test_a_move_never_gets_the_whole_clock(left, increment, moves_to_go):
    seconds, aim = share_of_clock(left, increment, moves_to_go)
    assert 0 < aim < seconds < left


def test_a_finished_game_cannot_be_searched():
    with pytest.raises(IllegalMoveError, match="over"):
        think(board_after("f3 e5 g4 Qh4"), depth=1)


@pytest.mark.compiled
@given(st.integers(), st.integers(-40_000, 40_000))
def test_any_depth_and_expected_score_is_searched_or_refused(depth, expected):
    context = SearchContext(1, TUNED)
    context.begin(board_after(start=KIWIPETE), [None])
    context.node_limit = 500
    with contextlib.suppress(ValueError, OverflowError):
        search_root(context, depth, expected)
    assert context.nodes <= 500


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Engine(megabytes=0),
        lambda: Engine(weights=[]),
        lambda: search_root(None, 1, 0),
        lambda: search_root(SearchContext.__new__(SearchContext), 1, 0),
        lambda: SearchContext.__new__(SearchContext).begin(board_after(), []),
        lambda: SearchContext(1, TUNED).begin(Board.__new__(Board), []),
        lambda: Evaluator(TUNED).features(None),
    ],
)
def test_a_misused_kernel_raises(misuse):
    with pytest.raises((ValueError, TypeError, AttributeError)):
        misuse()


@pytest.mark.parametrize("limits", [{"threads": 0}, {"multipv": 1.5}, {"threads": "2"}])
def test_a_count_that_makes_no_sense_is_refused(limits):
    with pytest.raises(ValueError, match="is from 1 to 256"):
        Limits(**limits)


@pytest.mark.compiled
def test_other_threads_add_their_nodes_and_none_outlives_the_search():
    before = set(threading.enumerate())
    assert think(board_after(start=KIWIPETE), nodes=150_000, threads=2).nodes > 150_000
    assert set(threading.enumerate()) <= before


@pytest.mark.compiled
def test_other_threads_come_to_rest_when_an_endless_search_is_abandoned():
    before = set(threading.enumerate())
    thoughts = Engine(1).analyse(board_after(), Limits(threads=2))
    next(each for each in thoughts if each.depth == 5)
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()


@pytest.mark.parametrize("nodes", [1, 30, 70, 150, 400])
def test_a_search_that_is_stopped_between_lines_names_no_move_twice(nodes):
    thought = think(board_after(), nodes=nodes, multipv=4)
    moves = [each.move for each in (thought, *thought.others)]
    assert len(set(moves)) == len(moves) <= 4
