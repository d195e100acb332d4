import gymnasium
import numpy as np

from quadcade.envs import parallel

NORTH, EAST, SOUTH, WEST = range(4)
THREE = "90: 2,0 1,0 0,0 / 80: 2,2 1,2 1,2 / 70: 2,4 1,4 0,4 @ 4,4"


def started(start, **options):
    env = parallel("snake", rules="duel", width=7, height=7, start=start, **options)
    return env, env.reset(seed=1)[0]


def step(env, *actions):
    return env.step(dict(zip(env.agents, actions, strict=True)))


def test_each_seat_sees_its_own_snake_first_with_its_health_on_its_head():
    env, seen = started(THREE, snakes=3)
    planes = seen["player_1"]["observation"]
    assert seen["player_1"] in env.observation_space("player_1")
    assert planes[0, 2, :3].tolist() == [0, 2, 3]
    assert [planes[1, 2, 2], planes[3, 4, 2], planes[5, 0, 2]] == [80, 70, 90]
    assert np.argwhere(planes[6]).tolist() == [[4, 4]]


def test_a_snake_that_dies_leaves_at_once_and_the_last_one_wins():
    env, _ = started(THREE, snakes=3)
    seen, rewards, terminated, _, _ = step(env, NORTH, EAST, EAST)
    assert rewards == {"player_0": -1, "player_1": 0, "player_2": 0}
    assert list(terminated.values()) == [True, False, False]
    assert not seen["player_1"]["observation"][4:6].any()
    assert [each["action_mask"].sum() for each in seen.values()] == [0, 4, 4]
    assert step(env, WEST, EAST)[1] == {"player_1": -1, "player_2": 1}
    assert env.agents == []


def test_equal_heads_that_meet_draw():
    env, _ = started("2,3 1,3 0,3 / 4,3 5,3 6,3")
    assert step(env, EAST, WEST)[1] == {"player_0": 0, "player_1": 0}


def test_a_new_apple_never_lands_where_a_snake_is_arriving():
    env, _ = started("2,0 1,0 0,0 / 2,4 1,4 0,4 @ 3,0")
    for seed in range(100):
        env.reset(seed=seed)
        planes = step(env, EAST, EAST)[0]["player_0"]["observation"]
        assert (planes[0].max(), planes[2].max()) == (4, 3)
        assert planes[4].sum() == 1 and not planes[4, 4, 3]


def test_in_self_play_a_choice_is_hidden_until_all_have_chosen():
    env = gymnasium.make("quadcade/SnakeDuel-v0", opponent=None, width=7, height=7)
    sights = set()
    for first, reward in ((NORTH, 1), (EAST, 0)):
        env.reset(seed=1, options={"start": "2,0 1,0 0,0 / 4,4 5,4 6,4"})
        seen, *rest, info = env.step(first)
        sights.add(seen.tobytes())
        assert (rest, info["seat"]) == ([0, False, False], 1)
        assert env.step(WEST)[1:3] == (reward, bool(reward))
    assert len(sights) == 1


def test_an_agent_that_is_out_does_not_wait_for_the_others():
    env = gymnasium.make("quadcade/SnakeDuel-v0", opponent="hard", snakes=3, width=7, height=7)
    env.reset(seed=1, options={"start": THREE})
    _, reward, terminated, _, info = env.step(NORTH)
    assert (reward, terminated, info["score"], info["reason"]) == (-1, True, 0, "out")


def test_a_duel_starts_from_a_position_on_a_board_too_small_to_deal():
    env = parallel("snake", rules="duel", width=3, height=2, start="0,0 0,0 / 2,1 2,1")
    env.reset(seed=1)
    assert step(env, NORTH, WEST)[1] == {"player_0": -1, "player_1": 1}
