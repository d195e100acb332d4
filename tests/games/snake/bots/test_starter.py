import pytest

import quadcade
from quadcade.games.snake import Dir
from quadcade.games.snake.bots.starter import choose
from quadcade.matches.runner import play_match


@pytest.mark.parametrize(
    ("options", "least"), [({}, 10), ({"walls": "wrap"}, 10), ({"rules": "course"}, 500)]
)
def test_the_starter_scores_under_every_solo_rule_set(options, least):
    game = quadcade.load("snake", width=9, height=9, **options)
    match = play_match(game, [choose], seed=1, max_moves=90)
    assert match.state.scores[0] >= least


def test_the_starter_outlives_random_snakes():
    game = quadcade.load("snake", rules="duel", snakes=3)
    for seed in range(5):
        assert play_match(game, [choose, "random", "random"], seed=seed).state.scores[0] == 1


def test_the_starter_leaves_an_apple_in_a_dead_end():
    state = quadcade.load("snake").new(1, "1,0 1,1 0,1 0,2 0,3 @ 0,0")
    assert choose(state, 0, 1) == Dir.EAST
