import threading
from itertools import pairwise

import pytest

import quadcade
from quadcade.bots.players import levels
from quadcade.games.twenty48 import Side
from quadcade.games.twenty48.bots import LEVELS, starter


def play(game, bot, seed, moves=10**6, start=None):
    state = game.new(seed, start)
    for _ in range(moves):
        if state.to_move:
            state.play(bot(state.copy(seed=0), 0, 0.001))
    return state


def score(game, make, seeds):
    return sum(play(game, make(game, seed), seed, 4000).scores[0] for seed in seeds)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [2, 3, 4, 5, pytest.param(16, marks=pytest.mark.compiled)])
def test_every_level_plays_legal_moves_on_every_size(level, size):
    game = quadcade.load("2048", size=size)
    assert play(game, LEVELS[level](game, 1), 1, moves=2).grid != game.new(1).grid


@pytest.mark.parametrize("tile", [32768, 65536, 2**200])
def test_tiles_too_large_for_a_word_are_still_merged(tile):
    game = quadcade.load("2048")
    state = game.new(1, f"{tile} {tile} 64 8/2 4 8 16/4 8 16 2/8 16 2 0")
    assert LEVELS["medium"](game, 1)(state, 0, 1) in (Side.WEST, Side.EAST)


@pytest.mark.parametrize("level", LEVELS)
def test_a_winning_tilt_is_played(level):
    game = quadcade.load("2048", "course", goal=8)
    assert play(game, LEVELS[level](game, 1), 1, 1, "4 2 2/4 0 0/0 2 2").outcome.winners == (0,)


def test_a_bot_chooses_the_same_whatever_the_real_luck():
    game = quadcade.load("2048")
    start = "256 64 8 2/32 16 4 0/4 2 0 0/2 0 0 0"
    assert len({LEVELS["medium"](game, 1)(game.new(seed, start), 0, 1) for seed in range(9)}) == 1


@pytest.mark.compiled
def test_the_quick_levels_each_outscore_the_one_below():
    game = quadcade.load("2048")
    scores = [score(game, levels(game)[name], range(3)) for name in ("random", "easy", "medium")]
    assert all(2 * lower < higher for lower, higher in pairwise(scores))


def test_a_search_lets_other_threads_run_and_stop_it():
    game = quadcade.load("2048", size=5)
    bot, moves = LEVELS["best"](game, 1), []
    thread = threading.Thread(target=lambda: moves.append(bot(game.new(1), 0, 3600)), daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.01)
        bot.stop()
    assert moves[0] in game.new(1).legal_moves()


@pytest.mark.parametrize("rules", ["standard", "course"])
def test_the_starter_outscores_random(rules):
    game = quadcade.load("2048", rules)
    random = levels(game)["random"]
    assert score(game, lambda game, seed: starter.choose, range(3)) > score(game, random, range(3))
