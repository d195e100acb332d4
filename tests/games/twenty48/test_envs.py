import gymnasium
import numpy as np
import pytest

import quadcade
import quadcade.envs
from quadcade.games.twenty48 import Side

ID = "quadcade/2048-v0"
LAST_MOVE = "0 8 16 32/64 128 256 512/8 16 32 64/128 256 512 1024"
NORTH, EAST, SOUTH, WEST = range(4)


def started(start, **options):
    env = gymnasium.make(ID, start=start, **options)
    return env, *env.reset(seed=1)


def tiles(observation):
    return tuple(tuple(2**rank if rank else 0 for rank in row) for row in observation.tolist())


@pytest.mark.parametrize("options", [{}, {"size": 2}, {"size": 5, "rules": "course", "goal": 16}])
def test_a_batch_an_environment_and_a_state_agree_step_for_step(options):
    batch, env = gymnasium.make_vec(ID, 2, **options), gymnasium.make(ID, **options)
    state = quadcade.load("2048", **options).new(seed=8)
    batch.reset(seed=7)
    env.reset(seed=8)
    dice = np.random.default_rng(0)
    while state.to_move:
        action, score = dice.integers(4), state.scores[0]
        if list(Side)[action] in state.legal_moves():
            state.play(list(Side)[action])
        mask = [side in state.legal_moves() for side in Side]
        expected = (state.grid.rows, state.scores[0] - score, not state.to_move, mask)
        seen, reward, ended, _, info = env.step(action)
        assert (tiles(seen), reward, ended, info["action_mask"].tolist()) == expected
        seen, reward, ended, _, info = batch.step([action, action])
        assert (tiles(seen[1]), reward[1], ended[1], info["action_mask"][1].tolist()) == expected


def test_an_illegal_action_changes_nothing_and_adds_no_tile():
    env, before, _ = started("8 0/2 0")
    after, *rest, _ = env.step(WEST)
    assert (after.tolist(), rest) == (before.tolist(), [0, False, False])


def test_illegal_actions_count_towards_the_move_limit():
    env, _, _ = started("8 0/2 0", max_moves=2)
    assert [env.step(WEST)[2:4] for _ in range(2)] == [(False, False), (False, True)]


def test_the_mask_is_worked_out_after_the_new_tile_lands():
    env, _, _ = started(LAST_MOVE)
    *_, terminated, truncated, info = env.step(WEST)
    assert (terminated, truncated, info["action_mask"].any()) == (True, False, False)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_automatic_reset_does_not_hide_the_end(mode):
    batch = gymnasium.make_vec(ID, 2, start=LAST_MOVE, autoreset_mode=mode)
    batch.reset(seed=1)
    _, _, terminated, truncated, _ = batch.step([WEST, SOUTH])
    assert (terminated.tolist(), truncated.tolist()) == ([True, False], [False, False])


def test_large_tiles_and_rewards_do_not_overflow():
    env, _, _ = started("32768 32768 0 0/65536 65536 0 0/0 0 0 0/0 0 0 0")
    seen, reward, *_ = env.step(WEST)
    assert (seen[:2, 0].tolist(), reward) == ([16, 17], 196608)


def test_an_expert_merges_the_largest_tiles():
    batch = gymnasium.make_vec(ID, 1, start=f"{2**207} {2**207}/2 4")
    batch.reset(seed=1)
    seen, *_ = batch.step(batch.expert_actions("hard"))
    assert seen.max() == 208


def test_a_position_of_another_size_is_refused_at_reset():
    env = gymnasium.make(ID, size=2)
    with pytest.raises(quadcade.RuleError, match=r"the environment plays .*size=2"):
        env.reset(options={"start": LAST_MOVE})


@pytest.mark.parametrize("start", [None, "32768 32768 2 2/0 0 0 0/0 4 0 0/0 4 0 0", "2 2/0 4"])
def test_an_afterstate_is_the_tilt_with_no_new_tile(start):
    batch, env = gymnasium.make_vec(ID, 2, start=start), gymnasium.make(ID, start=start).unwrapped
    batch.reset(seed=1), env.reset(seed=2)
    for _ in range(3):
        boards, points = batch.afterstates()
        tilts = [env.state.grid.tilt(side) for side in Side]
        assert [tiles(board) for board in boards[1]] == [grid.rows for grid, _ in tilts]
        assert points[1].tolist() == [earned for _, earned in tilts]
        actions = batch.random_actions()
        assert np.array_equal(batch.step(actions)[0][1], env.step(actions[1])[0])
