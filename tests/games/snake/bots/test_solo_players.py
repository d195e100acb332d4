import itertools
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quadcade
from quadcade import Outcome, RuleError
from quadcade.games.snake import Dir
from quadcade.games.snake.bots import LEVELS
from quadcade.games.snake.bots.greedy import GreedySearch
from quadcade.games.snake.bots.planner import CyclePlanner
from quadcade.games.snake.bots.streets import Streets
from quadcade.games.snake.rules.board import SnakeBoard
from quadcade.games.snake.rules.grid import CellGrid
from quadcade.games.snake.rules.solo import Solo

FULL = Outcome((0,), "full")
AMPLE_SECONDS = 1000


def play(level, state, until=lambda state: False):
    """The moves that a level plays. The state is left where it stopped."""
    bot, moves = LEVELS[level](state.game, 7), []
    while state.outcome is None and state.ticks < state.game.max_moves and not until(state):
        moves.append(bot(state.copy(seed=0), 0, AMPLE_SECONDS))
        state.play(moves[-1])
    return moves


def choice(level, position, rules="standard", **options):
    game = quadcade.load("snake", rules, **{"width": 8, "height": 8, **options})
    return LEVELS[level](game, 1)(game.new(1, position), 0, AMPLE_SECONDS)


@pytest.mark.parametrize("wraps", [False, True])
def test_each_exit_of_the_streets_leads_round_a_ring_of_neighbours(wraps):
    for width, height in itertools.product(range(2, 8), repeat=2):
        grid = CellGrid(width, height, wraps)
        streets = Streets(grid)
        cells = [cell for cell in range(grid.area) if cell != streets.spare]
        for kind in (0, 1):
            exits = [streets.exits[2 * cell + kind] for cell in cells]
            assert sorted(exits) == cells
            for cell, ahead in zip(cells, exits, strict=True):
                assert ahead in grid.neighbours[4 * cell : 4 * cell + 4]
                assert streets.rings[2 * cell + kind] == streets.rings[2 * ahead + kind]


@pytest.mark.parametrize("size", [(6, 4), (5, 2), (5, 5)])
def test_best_fills_a_small_board(size):
    state = quadcade.load("snake", width=size[0], height=size[1]).new(1)
    play("best", state)
    assert state.outcome == FULL


@pytest.mark.compiled
@pytest.mark.parametrize("walls", ["solid", "wrap"])
@pytest.mark.parametrize("apples", [1, 3, 100])
def test_best_fills_boards_of_every_shape(walls, apples):
    for width, height in itertools.product(range(5, 9), range(2, 8)):
        game = quadcade.load("snake", width=width, height=height, walls=walls, apples=apples)
        state = game.new(width * height)
        play("best", state)
        assert state.outcome == FULL, game


@pytest.mark.compiled
def test_best_takes_half_the_steps_of_a_fixed_tour():
    state = quadcade.load("snake").new(1)
    play("best", state)
    assert state.outcome == FULL
    assert state.ticks < 255**2 / 4 / 2


@pytest.mark.compiled
@pytest.mark.parametrize("seed", range(5))
def test_best_takes_over_a_tangled_snake_and_fills_the_board(seed):
    state = quadcade.load("snake", width=12, height=11).new(seed)
    play("hard", state, until=lambda state: state.scores[0] == 40)
    play("best", state)
    assert state.outcome == FULL


def test_best_drops_its_plan_when_the_game_goes_another_way():
    game = quadcade.load("snake", width=8, height=8)
    bot = LEVELS["best"](game, 1)
    bot(game.new(1, "2,0 1,0 0,0 @ 7,7"), 0, AMPLE_SECONDS)
    assert bot(game.new(1, "3,0 2,0 2,1 3,1 4,1 @ 7,7"), 0, AMPLE_SECONDS) is Dir.EAST
    assert bot(game.new(1, "7,0 6,0 5,0 @ 7,7"), 0, AMPLE_SECONDS) is Dir.SOUTH


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_points_at_the_apple_beside_a_short_snake(level):
    assert choice(level, "4,3 3,3 2,3 @ 4,2") is Dir.NORTH
    assert choice(level, "4,3 3,3 2,3 @ 4,4") is Dir.SOUTH


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_eats_a_course_apple_whose_jump_is_fatal(level):
    assert choice(level, "4,1 4,2 4,3 @ 4,0", "course") in (Dir.EAST, Dir.WEST)


@pytest.mark.parametrize(
    ("level", "way"), [("medium", Dir.WEST), ("hard", Dir.EAST), ("best", Dir.EAST)]
)
def test_only_the_stronger_levels_leave_an_apple_in_a_dead_end(level, way):
    assert choice(level, "1,0 1,1 0,1 0,2 0,3 0,4 @ 0,0") is way


@pytest.mark.parametrize("rules", ["standard", "course"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_repeats_and_never_sees_the_real_luck(level, rules):
    game = quadcade.load("snake", rules, width=6, height=6)
    state, bots = game.new(3), [LEVELS[level](game, 5) for _ in range(2)]
    while state.outcome is None and state.ticks < 40:
        move = bots[0](state.copy(), 0, AMPLE_SECONDS)
        assert move is bots[1](state.copy(seed=state.ticks), 0, AMPLE_SECONDS)
        state.play(move)


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("rules", "options"), [("standard", {}), ("course", {"seconds": 20, "delay_ms": 2})]
)
def test_the_mean_score_rises_from_level_to_level(rules, options):
    game, means = quadcade.load("snake", rules, width=12, height=12, **options), []
    for level in LEVELS:
        states = [game.new(seed) for seed in range(6)]
        for state in states:
            play(level, state)
        means.append(statistics.fmean(state.scores[0] for state in states))
    assert all(1.15 * lower < higher for lower, higher in itertools.pairwise(means))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_moves_with_no_time_and_on_the_smallest_board(level):
    game = quadcade.load("snake", width=2, height=2, walls="wrap")
    state = game.new(1, "0,0 1,0 @ 1,1")
    assert LEVELS[level](game, 1)(state, 0, 0) in state.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_refuses_another_board_and_a_finished_game(level):
    game = quadcade.load("snake", width=6, height=6)
    bot, over = LEVELS[level](game, 1), game.new(1, "5,0 4,0")
    over.play("east")
    with pytest.raises(RuleError, match="over"):
        bot(over, 0, 1)
    with pytest.raises(RuleError, match="another game"):
        bot(quadcade.load("snake").new(1), 0, 1)


@pytest.mark.compiled
@given(
    st.lists(st.integers(0, 25), min_size=2, max_size=24),
    st.lists(st.integers(0, 24)),
    st.booleans(),
)
def test_no_body_crashes_a_solo_player(body, apples, course):
    game = Solo(SnakeBoard(5, 5, False, [body], apples), course, 1, 100, 10_000, 0.5)
    for player in [GreedySearch(game, 1, 3, 50)] + ([] if course else [CyclePlanner(game, 1)]):
        if 25 in body:
            with pytest.raises(RuleError):
                player.choose(game, 1.0)
        else:
            assert player.choose(game, 1.0) in range(4)
