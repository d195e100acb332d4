import gymnasium
import numpy as np
import pytest

import quadcade
import quadcade.envs
from quadcade.games.snake import Dir
from quadcade.games.snake.encoding import EncodedDuel, EncodedSolo
from quadcade.matches.runner import play_match

ID = "quadcade/Snake-v0"
NORTH, EAST, SOUTH, WEST = range(4)
SMALL = {"width": 6, "height": 5}
KINDS = [{}, {"walls": "wrap", "apples": 3}, {"rules": "course", "seconds": 1}]


def started(start, width=5, height=5, **options):
    env = gymnasium.make(ID, width=width, height=height, start=start, **options)
    return env, *env.reset(seed=1)


def planes_of(state):
    """The first three planes, worked out from the state's public side."""
    planes = np.zeros((3, state.height, state.width), int)
    snake = state.snakes[0]
    for order, (x, y) in enumerate(reversed(snake.body), 1):
        if 0 <= x < state.width and 0 <= y < state.height:
            planes[0, y, x] = order
            planes[1, y, x] = order == len(snake.body)
    for x, y in state.apples:
        planes[2, y, x] = 1
    return planes


def test_the_observation_tells_the_order_of_the_body():
    _, observation, info = started("0,1 0,0 1,0 1,1 @ 2,0", width=3, height=2)
    assert observation.tolist() == [
        [[3, 2, 0], [4, 1, 0]],
        [[0, 0, 0], [1, 0, 0]],
        [[0, 0, 1], [0, 0, 0]],
    ]
    assert info["action_mask"].tolist() == [0, 1, 1, 1]


def test_the_course_observation_tells_the_time_left():
    env, observation, info = started("2,2 1,2 @ 0,0", rules="course", seconds=1.5)
    assert np.all(observation[3] == 1000) and info["action_mask"].all()
    assert np.all(env.step(EAST)[0][3] == 900)


@pytest.mark.parametrize("options", KINDS)
def test_a_batch_a_single_environment_and_the_state_agree(options):
    batch = gymnasium.make_vec(ID, num_envs=3, threads=2, **SMALL, **options)
    single = gymnasium.make(ID, **SMALL, **options)
    rng, rewards_seen = np.random.default_rng(0), set()
    for seed in range(20):
        batch.reset(seed=seed)
        single.reset(seed=seed + 2)
        state = quadcade.load("snake", **SMALL, **options).new(seed + 2)
        while state.outcome is None and state.ticks < 40:
            actions, length = rng.integers(4, size=3), len(state.snakes[0].body)
            way = list(Dir)[actions[2]]
            state.play(way if way in state.legal_moves() else state.headings[0])
            observations, rewards, ended, _, infos = batch.step(actions)
            observation, reward, terminated, _, info = single.step(actions[2])
            assert observation in single.observation_space
            assert np.array_equal(observations[2], observation)
            assert np.array_equal(observation[:3], planes_of(state))
            assert rewards[2] == reward == len(state.snakes[0].body) - length - (not state.alive[0])
            assert ended[2] == terminated == (state.outcome is not None)
            legal = [way in state.legal_moves() for way in Dir]
            assert infos["action_mask"][2].tolist() == info["action_mask"].tolist() == legal
            rewards_seen.add(reward)
    assert rewards_seen >= {0, 1}


def test_turning_back_goes_straight_on_even_for_a_snake_of_two_cells():
    env, _, _ = started("2,2 1,2 @ 0,0")
    env.step(WEST)
    assert env.unwrapped.state.snakes[0].body == ((3, 2), (2, 2))


def test_the_last_apple_wins_and_ends_the_episode():
    env, _, _ = started("0,1 0,0 1,0 @ 1,1", width=2, height=2)
    observation, reward, terminated, truncated, _ = env.step(EAST)
    assert (reward, terminated, truncated) == (1, True, False)
    assert observation[0].all() and not observation[2].any()


def test_a_fatal_move_costs_one_and_leaves_the_snake_whole():
    env, before, _ = started("3,1 2,1 1,1", width=4, height=4)
    observation, reward, terminated, _, info = env.step(EAST)
    assert (reward, terminated) == (-1, True)
    assert np.array_equal(observation, before) and not info["action_mask"].any()


@pytest.mark.parametrize(
    ("limit", "moves", "flags"), [(1, 1, (False, True)), (9, 2, (True, False))]
)
def test_the_move_limit_truncates_and_dying_terminates(limit, moves, flags):
    env, _, _ = started("3,2 2,2 1,2 @ 0,0", max_moves=limit)
    assert [env.step(EAST) for _ in range(moves)][-1][2:4] == flags


def test_running_out_of_time_is_not_dying():
    env, _, _ = started("2,2 1,2 @ 0,0", rules="course", seconds=0.1)
    assert env.step(EAST)[1:4] == (0, True, False)


def test_a_board_too_small_for_the_snake_is_refused():
    with pytest.raises(quadcade.RuleError, match="cannot hold"):
        gymnasium.make(ID, width=3, height=3).reset(seed=1)
    with pytest.raises(quadcade.RuleError, match="cannot hold"):
        gymnasium.make_vec(ID, num_envs=2, width=3, height=3).reset(seed=1)


def test_a_policy_plays_as_a_bot():
    def towards_the_apple(observation, mask):
        (down, across) = np.argwhere(observation[2])[0] - np.argwhere(observation[1])[0]
        return max(np.flatnonzero(mask), key=[-down, across, down, -across].__getitem__)

    match = play_match(quadcade.load("snake"), [quadcade.envs.as_bot(towards_the_apple)], seed=1)
    assert match.state.scores[0] >= 3


@pytest.mark.parametrize(("kind", "rules"), [(EncodedSolo, "standard"), (EncodedDuel, "duel")])
def test_an_encoded_game_refuses_what_does_not_fit_its_planes(kind, rules):
    encoded = kind(quadcade.load("snake", rules, **SMALL))
    for stranger in (None, quadcade.load("snake", rules).new(1)):
        with pytest.raises(quadcade.RuleError, match="is not one of"):
            encoded.load(stranger)
    with pytest.raises(quadcade.RuleError):
        encoded.unpack(4)


@pytest.mark.parametrize(("rules", "legal"), [("standard", 3), ("course", 4)])
def test_random_actions_are_legal_and_even(rules, legal):
    batch = gymnasium.make_vec(ID, num_envs=200, rules=rules, **SMALL)
    batch.reset(seed=1)
    counts = np.bincount([a for _ in range(10) for a in batch.unwrapped.random_actions()], None, 4)
    assert counts[:legal] == pytest.approx(2000 / legal, rel=0.15) and not counts[legal:].any()


def test_a_body_too_long_for_one_byte_takes_two():
    body = [(x if y % 2 else 19 - x, y) for y in range(15) for x in range(20)]
    _, observation, _ = started(" ".join(f"{x},{y}" for x, y in body), width=20, height=16)
    assert [observation[0, y, x] for x, y in body] == list(range(300, 0, -1))
    assert gymnasium.make(ID).observation_space.dtype == np.uint8
