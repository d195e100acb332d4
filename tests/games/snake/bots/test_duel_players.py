import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quadcade
from quadcade import RuleError
from quadcade.games.snake import Dir
from quadcade.games.snake.bots import LEVELS
from quadcade.games.snake.bots.alpha_beta import AlphaBeta
from quadcade.games.snake.rules.board import SnakeBoard
from quadcade.games.snake.rules.duel import Duel

SEARCHERS = ["medium", "hard"]


def choices(level, position):
    """What the first seat plays, over several seeds."""
    game = quadcade.load("snake", "duel", snakes=position.count("/") + 1, width=7, height=7)
    return {LEVELS[level](game, seed)(game.new(1, position), 0, 1) for seed in range(3)}


def play(game, levels, seed, seconds=0.001):
    state = game.new(seed)
    bots = [LEVELS[level](game, seed + seat) for seat, level in enumerate(levels)]
    while state.outcome is None and state.ticks < game.max_moves:
        state.play({seat: bots[seat](state.copy(seed=0), seat, seconds) for seat in state.to_move})
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_the_only_way_out_even_onto_a_leaving_tail(level):
    assert choices(level, "0,0 1,0 1,1 0,1 / 5,5 5,6 @ 6,0") == {Dir.SOUTH}


@pytest.mark.parametrize("level", ["easy", *SEARCHERS])
def test_a_stacked_tail_does_not_leave(level):
    assert choices(level, "1,0 2,0 2,1 1,1 1,1 / 5,5 5,6 @ 1,2") == {Dir.WEST}


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_search_leaves_an_apple_that_a_longer_snake_can_reach(level):
    assert Dir.EAST not in choices(level, "2,3 1,3 0,3 / 4,3 5,3 6,3 6,4 @ 3,3")


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_search_takes_a_sure_kill(level):
    assert choices(level, "1,1 2,1 3,1 4,1 / 0,0 0,1 0,2") == {Dir.NORTH}


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_starving_snake_makes_for_the_apple(level):
    assert choices(level, "2: 3,1 3,2 3,3 / out / 6,6 5,6 4,6 @ 1,1") == {Dir.WEST}


@pytest.mark.compiled
@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium")])
def test_a_level_beats_the_one_below(stronger, weaker):
    game = quadcade.load("snake", "duel", width=7, height=7)
    assert sum(play(game, [stronger, weaker], seed).scores[0] for seed in range(10)) >= 7


@pytest.mark.compiled
@pytest.mark.parametrize("snakes", [3, 4])
def test_hard_outlives_a_crowd_of_easy_snakes(snakes):
    game = quadcade.load("snake", "duel", snakes=snakes, width=9, height=9)
    levels = ["easy"] * (snakes - 1) + ["hard"]
    assert sum(play(game, levels, seed).scores[-1] for seed in range(6)) >= 5


@pytest.mark.parametrize("level", ["easy", *SEARCHERS])
def test_a_level_plays_the_same_whatever_the_time_and_the_real_luck(level):
    game = quadcade.load("snake", "duel", snakes=3, width=7, height=7)
    state, twins = game.new(2), [LEVELS[level](game, 5) for _ in range(2)]
    for _ in range(2):
        moves = {seat: twins[0](state.copy(), seat, 0) for seat in state.to_move}
        assert moves == {seat: twins[1](state.copy(seed=9), seat, 9) for seat in state.to_move}
        state.play(moves)


def test_best_moves_with_no_time_at_all():
    game = quadcade.load("snake", "duel")
    assert LEVELS["best"](game, 1)(game.new(1, "0,0 1,0 2,0 / 5,5 5,6"), 0, 0) is Dir.SOUTH


def test_best_lets_another_thread_run_and_stop_it():
    game = quadcade.load("snake", "duel")
    bot, moves = LEVELS["best"](game, 1), []
    thread = threading.Thread(target=lambda: moves.append(bot(game.new(1), 0, 3600)), daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.01)
        bot.stop()
    assert moves[0] in Dir


def test_a_bot_refuses_another_board_and_a_seat_that_is_out():
    game = quadcade.load("snake", "duel", snakes=3)
    bot = LEVELS["hard"](game, 1)
    with pytest.raises(RuleError, match="not to move"):
        bot(game.new(1, "out / 1,1 1,2 / 5,5 5,6"), 0, 1)
    with pytest.raises(RuleError, match="another game"):
        bot(quadcade.load("snake", "duel").new(1), 0, 1)


@pytest.mark.compiled
@given(st.lists(st.lists(st.integers(0, 25), min_size=1, max_size=29), min_size=2, max_size=4))
def test_no_bodies_crash_the_search(bodies):
    game = Duel(SnakeBoard(5, 5, False, bodies, [3]), [50] * len(bodies), 1, 0.5)
    assert AlphaBeta(game, 1, 200).choose(game, 0, 1.0) in range(4)
