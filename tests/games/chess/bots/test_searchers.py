"""Our engine and an outside one, which here is ours again, through the methods that they share."""

import sys

import pytest

import quadcade
from quadcade.bots.chess import Engine, EngineError, Limits, UciEngine
from quadcade.games.chess import Board, Move

COMMAND = [sys.executable, "-m", "quadcade.games.chess.bots.uci"]


@pytest.fixture(scope="module")
def outside():
    with UciEngine(COMMAND, {"hash": 1}) as engine:
        yield engine


@pytest.fixture(params=["ours", "outside"])
def engine(request):
    return Engine(1) if request.param == "ours" else request.getfixturevalue("outside")


def test_each_round_is_a_thought_and_a_mate_is_counted(engine):
    assert [each.depth for each in engine.analyse(Board(), Limits(depth=3))] == [1, 2, 3]
    winning = Board("7k/8/5K2/8/8/8/8/R7 w")
    thought = engine.think(winning, Limits(depth=8))
    winning.play(thought.move)
    assert (thought.mate, engine.think(winning, Limits(depth=8)).mate) == (2, -1)


@pytest.mark.parametrize("moves", [["a2a3"], ["a3"], [Move("a2a3")], "a3"])
def test_limits_take_a_moves_text(engine, moves):
    assert engine.think(Board(), Limits(depth=2, moves=moves)).move == Move("a2a3")


def test_a_move_of_the_limits_that_is_not_legal_is_warned_of(engine):
    with pytest.warns(UserWarning, match="a2a5"):
        assert engine.think(Board(), Limits(depth=2, moves=["a2a5", "h3"])).move == Move("h2h3")


def test_an_analysis_cannot_go_on_after_another_search(engine):
    thoughts = engine.analyse(Board(), Limits())
    next(thoughts)
    other = Board("k7/8/8/8/8/8/8/KR6 b")
    assert engine.think(other, Limits(depth=2)).move in other.legal_moves()
    with pytest.raises(quadcade.RuleError, match="another search"):
        next(thoughts)


def test_stop_ends_an_endless_analysis(engine):
    board = quadcade.load("chess", "chess960").new(3)
    for thought in engine.analyse(board, Limits()):
        engine.stop()
        assert thought.move in board.legal_moves()


def test_a_missing_program_or_option_and_a_closed_engine_are_named():
    with pytest.raises(EngineError, match="there is no program 'no-such-engine'"):
        UciEngine("no-such-engine")
    with pytest.raises(EngineError, match="no option 'Hush'; it has Hash"):
        UciEngine(COMMAND, {"Hush": 1})
    with UciEngine(COMMAND) as engine:
        assert engine.name.startswith("Quadcade")
    with pytest.raises(EngineError, match="closed"):
        engine.think(Board(), Limits(depth=1))


def test_multipv_gives_the_best_lines_in_order_and_is_over_with_the_search(engine):
    board = Board("6k1/5pp1/7p/8/8/1q6/3N1PPP/6K1 w")
    thought = engine.think(board, Limits(depth=4, multipv=3))
    second, third = thought.others
    assert thought.move == Move("d2b3") and len({thought.move, second.move, third.move}) == 3
    assert thought.score > 0 > second.score >= third.score
    assert engine.think(board, Limits(depth=2)).others == ()


def test_multipv_gives_no_more_lines_than_there_are_moves(engine):
    thought = engine.think(Board("7k/8/8/8/8/8/P7/K7 w"), Limits(depth=3, multipv=9))
    moves = sorted(str(each.move) for each in (thought, *thought.others))
    assert moves == ["a1b1", "a1b2", "a2a3", "a2a4"]


@pytest.mark.compiled
def test_several_threads_find_a_mate_and_keep_to_the_moves_allowed(engine):
    board = Board("5r1k/6pp/7N/3Q4/8/8/8/6K1 w")
    assert engine.think(board, Limits(depth=8, threads=3)).mate == 2
    assert engine.think(board, Limits(depth=8, threads=3, moves="Kg2")).move == Move("g1g2")
