"""Snapshots, clones and pickles have the same future as the games that they were made from."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

import quadcade
from tests.envs.kinds import CHESS, every_kind, fingerprint, make_batch

pytestmark = [pytest.mark.compiled, pytest.mark.filterwarnings("ignore:.*out of date")]


@every_kind
def test_every_kind_of_copy_has_the_same_future(name, options):
    batch = make_batch(name, 2, **options)
    fingerprint(batch, 5)
    saved, twins = batch.snapshot(), [copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    future = fingerprint(batch, 8)
    assert future[0] != future[1]
    assert [fingerprint(twin, 8) for twin in twins] == [future, future]
    batch.restore(pickle.loads(pickle.dumps(saved)), [1, 0])
    assert fingerprint(batch, 8) == future[::-1]
    batch.restore(saved)
    batch.clone([1], [0])
    assert fingerprint(batch, 8) == [future[1]] * 2


def test_a_clone_reads_all_its_sources_before_it_writes():
    batch = make_batch("quadcade/2048-v0", 4)
    before = batch.observe()[0]
    batch.clone([0, 1, 2, 3], [1, 2, 3, 0])
    assert np.array_equal(batch.observe()[0], before[[3, 0, 1, 2]])
    batch.clone(1, np.ones(4, bool))
    assert np.array_equal(batch.observe()[0], before[[0] * 4])


def test_a_snapshot_of_one_environment_is_searched_in_a_batch(tmp_path):
    env = gymnasium.make(CHESS, opponent=None).unwrapped
    env.reset(seed=1)
    for move in ["f3", "e5", "g4"]:
        env.step(quadcade.envs.action_of(env.state, move))
    actions = np.flatnonzero(env.action_masks())
    batch = gymnasium.make_vec(CHESS, len(actions), opponent=None, records=True)
    batch.restore(env.snapshot())
    mate = batch.step(actions)[1].argmax()
    for each in batch, pickle.loads(pickle.dumps(batch)):
        each.save_record(mate, tmp_path / "mate.json")
        assert quadcade.load_record(tmp_path / "mate.json").moves == [
            "f2f3",
            "e7e5",
            "g2g4",
            "d8h4",
        ]


def test_a_clone_remembers_the_positions_that_may_be_repeated():
    batch = make_batch(CHESS, 2, opponent=None)
    state = quadcade.load("chess").new()
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        action = quadcade.envs.action_of(state, move)
        state.play(move)
        batch.clone([0], [1])
        info = batch.step([action, action])[4]
    assert info["reason"].tolist() == ["repetition"] * 2


def test_a_checkpoint_keeps_the_curriculum_and_the_start_of_an_episode_under_way():
    batch = make_batch("quadcade/2048-v0", 3, start="2 0/0 0", max_moves=2)
    batch.set_starts(["4 0/0 0", "8 0/0 0"], [1, 2])
    assert fingerprint(pickle.loads(pickle.dumps(batch)), 12) == fingerprint(batch, 12)


def test_a_batch_that_was_never_reset_is_pickled():
    batch = pickle.loads(pickle.dumps(gymnasium.make_vec(CHESS, 2)))
    with pytest.raises(quadcade.RuleError, match="not been reset"):
        batch.restore(make_batch(CHESS, 1).snapshot(), [0])


@pytest.mark.parametrize(
    ("name", "options", "difference"),
    [
        ("quadcade/2048-v0", {}, "game is .*2048"),
        (CHESS, {"opponent": "easy"}, "opponent is the level easy, and .* the level random"),
        (CHESS, {"opponent": None}, "opponent is None"),
        (CHESS, {"history": 2}, "history is 2, and .* is 1"),
        (CHESS, {"seat": 1}, "seat is 1"),
    ],
)
def test_a_snapshot_of_another_kind_is_refused_with_the_difference(name, options, difference):
    with pytest.raises(quadcade.RuleError, match=f"the snapshot's {difference}"):
        make_batch(CHESS, 2).restore(make_batch(name, 2, **options).snapshot())


def test_a_snapshot_fits_where_a_default_is_spelt_out():
    saved, batch = make_batch(CHESS, 1), make_batch(CHESS, 1, history=1)
    saved.step([2421])
    batch.restore(saved.snapshot())
    assert np.array_equal(batch.observe()[0], saved.observe()[0])


@pytest.mark.parametrize("games", [[3], [-1], [0.5], [[0]], [0, [1]], "0", [True], [2**70], [0, 1]])
def test_wrong_games_are_refused_and_nothing_is_copied(games):
    batch = make_batch("quadcade/2048-v0", 3)
    before, saved = batch.observe()[0], batch.snapshot([2, 2, 2])
    with pytest.raises(quadcade.RuleError, match="games"):
        batch.clone(games, [0, 1, 2])
    with pytest.raises(quadcade.RuleError, match="games"):
        batch.restore(saved, games)
    assert np.array_equal(batch.observe()[0], before)
