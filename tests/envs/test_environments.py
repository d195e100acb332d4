"""What every environment promises, whichever game it is."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import quadcade
import quadcade.envs
from quadcade.core.encoding import EncodedGame
from quadcade.envs.batch import Batch
from tests.envs.kinds import every_kind, fingerprint, make_batch

pytestmark = [pytest.mark.compiled, pytest.mark.filterwarnings("ignore")]


@pytest.mark.parametrize("name", [each for each in gymnasium.registry if "quadcade/" in each])
def test_gymnasium_finds_no_fault(name):
    options = {"opponent": "random", "worms": 1} if "Worms-" in name else {}
    is_drawn_alike = name in ("quadcade/Worms-v0", "quadcade/WormsPractice-v1")  # to Worms-v1
    check_env(gymnasium.make(name, **options).unwrapped, skip_render_check=is_drawn_alike)


@every_kind
def test_gymnasium_finds_no_fault_with_other_keywords(name, options):
    check_env(gymnasium.make(name, **options).unwrapped, skip_render_check=True)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("chess", "standard"),
        ("chess", "chess960"),
        ("worms", "standard"),
        ("quadcade/Worms-v1", "standard"),
    ],
)
def test_pettingzoo_finds_no_fault_where_seats_take_turns(game, rules):
    api_test(quadcade.envs.aec(game, rules=rules, max_moves=30), num_cycles=50)
    seed_test(lambda: quadcade.envs.aec(game, rules=rules, max_moves=30), num_cycles=20)


@pytest.mark.parametrize("snakes", [2, 4])
def test_pettingzoo_finds_no_fault_in_the_duel(snakes):
    parallel_api_test(quadcade.envs.parallel("snake", rules="duel", snakes=snakes), num_cycles=200)
    parallel_seed_test(lambda: quadcade.envs.parallel("snake", rules="duel", snakes=snakes))


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
@every_kind
def test_a_batch_a_single_environment_and_the_state_agree(name, options, mode, tmp_path):
    """One action in eight ignores the mask. The state is played by the plain rules."""
    batch = make_batch(name, 2, threads=2, autoreset_mode=mode, records=True, **options)
    single = gymnasium.make(name, **options).unwrapped
    single.action_space.seed(1)
    observations, infos = batch.reset(seed=11)
    observation, info = single.reset(seed=12)
    episodes, steps = 0, 0
    while episodes < 2:
        steps += 1
        assert np.array_equal(observations[1], observation)
        assert np.array_equal(infos["action_mask"][1], info["action_mask"])
        assert infos["seat"][1] == info["seat"]
        assert single.observation_space.contains(observation)
        if "Practice" not in name:  # a state does not know where the last shot fell
            extras = {key: options[key] for key in options if key == "history"}
            seen, mask = quadcade.envs.observe(single.state, name, info["seat"], **extras)
            assert np.array_equal(seen, observation)
            assert np.array_equal(mask, info["action_mask"])
        actions = batch.random_actions()
        if steps % 8 == 0:
            actions[1] = single.action_space.sample()
        observations, *flags, infos = batch.step(actions, where=[mode != "Disabled", True])
        observation, *own, info = single.step(actions[1])
        assert [each[1] for each in flags] == pytest.approx(own)
        assert infos["_score"][1] == infos["_reason"][1] == ("score" in info) == any(own[1:])
        if any(own[1:]):
            episodes += 1
            assert np.array_equal(infos.get("final_obs", observations)[1], observation)
            assert (infos["score"][1], infos["reason"][1]) == (info["score"], info["reason"])
            batch.save_record(1, tmp_path / "episode.json")
            state = quadcade.load_record(tmp_path / "episode.json").state
            assert state.position() == single.state.position()
            assert (state.outcome.reason if state.outcome else "out").startswith(info["reason"])
            assert (info["reason"] == "move limit") == own[2]
            if options.get("opponent", "random") or len(state.scores) == 1:
                assert info["score"] == state.scores[info["seat"]]
            observation, info = single.reset()
            if mode == "NextStep":
                observations, *flags, infos = batch.step(actions)
                assert not any(each[1] for each in flags)
            elif mode == "Disabled":
                observations, infos = batch.reset(options={"reset_mask": np.array([False, True])})


@every_kind
def test_results_do_not_depend_on_the_number_of_threads(name, options):
    batches = [make_batch(name, 3, threads=threads, **options) for threads in (1, 3)]
    assert fingerprint(batches[0], 15) == fingerprint(batches[1], 15)


@pytest.mark.parametrize("records", [False, True])
def test_a_same_step_reset_keeps_the_last_observation(records):
    make = {"num_envs": 2, "max_moves": 3, "records": records}
    at_once = gymnasium.make_vec("quadcade/2048-v0", autoreset_mode="SameStep", **make).unwrapped
    later = gymnasium.make_vec("quadcade/2048-v0", **make).unwrapped
    at_once.reset(seed=1), later.reset(seed=1)
    for _ in range(3):
        actions = later.random_actions()
        last, first = later.step(actions), at_once.step(actions)
    assert first[3].all()
    assert np.array_equal(first[4]["final_obs"], last[0])
    assert np.array_equal(first[0], later.step(actions)[0])


def test_an_episode_of_a_batch_is_saved_as_a_record(tmp_path):
    batch = gymnasium.make_vec("quadcade/2048-v0", num_envs=2, max_moves=5, records=True).unwrapped
    batch.reset(seed=7)
    score = sum(batch.step(batch.random_actions())[1][1] for _ in range(6))
    batch.save_record(1, tmp_path / "r.json")
    match = quadcade.load_record(tmp_path / "r.json")
    assert (match.seed, len(match.moves), match.state.scores) == (8, 5, (score,))


@pytest.mark.parametrize("action", [-1, 4, 2**70, 1.0, "left", None, [1], True])
def test_an_action_of_the_wrong_type_or_range_is_refused(action):
    env = gymnasium.make("quadcade/2048-v0").unwrapped
    env.reset(seed=1)
    with pytest.raises(quadcade.RuleError, match="from 0 to 3"):
        env.step(action)


@pytest.mark.parametrize(
    "actions",
    [
        [0],
        [[0, 1]],
        [0, [1]],
        [0.0, 1.0],
        [0, 4],
        [-1, 0],
        np.array([0, 2**63], np.uint64),
        None,
        "ab",
    ],
)
def test_wrong_actions_are_refused_and_no_game_of_the_batch_moves(actions):
    batch, twin = (gymnasium.make_vec("quadcade/2048-v0", num_envs=2, threads=2) for _ in range(2))
    batch.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(quadcade.RuleError, match="whole number"):
        batch.step(actions)
    assert np.array_equal(batch.step([1, 1])[0], twin.step([1, 1])[0])


@pytest.mark.parametrize("episodes", [[], [None], [EncodedGame(4, 4, 1)]])
def test_a_batch_takes_only_episodes(episodes):
    with pytest.raises(quadcade.RuleError, match="a batch"):
        Batch(episodes, gymnasium.spaces.Box(0, 1, (4,), np.uint8), ["end"], False)


@pytest.mark.parametrize("game", ["2048", "Snake", "SnakeDuel", "Chess", "Worms"])
def test_a_policy_as_a_bot_plays_the_game_that_it_plays_in_the_environment(game, tmp_path):
    def policy(observation, mask):
        legal = np.flatnonzero(mask)
        return legal[int(observation.sum()) % len(legal)]

    env = gymnasium.make(f"quadcade/{game}-v0", opponent=None, max_moves=8).unwrapped
    (observation, info), ended = env.reset(seed=3), False
    while not ended:
        observation, _, terminated, truncated, info = env.step(
            policy(observation, info["action_mask"])
        )
        ended = terminated or truncated
    env.save_record(tmp_path / "episode.json")
    moves = quadcade.load_record(tmp_path / "episode.json").moves
    bots = [quadcade.envs.as_bot(policy) for _ in env.game.seats]
    assert quadcade.play_match(env.game, bots, seed=3, max_moves=len(moves)).moves == moves


@pytest.mark.parametrize("game", ["2048", "Snake", "SnakeDuel", "Chess", "Worms"])
def test_an_environment_is_copied_and_pickled(game):
    env = gymnasium.make(f"quadcade/{game}-v0", render_mode="rgb_array")
    env.reset(seed=1)
    action = env.step(env.unwrapped.action_masks().argmax())[4]["action_mask"].argmax()
    env.render()
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    assert len({twin.step(action)[0].tobytes() for twin in twins}) == 1


def test_a_copy_leaves_the_opponent_of_the_original_alone():
    env, untouched = (gymnasium.make("quadcade/Chess-v0") for _ in range(2))
    env.reset(seed=1), untouched.reset(seed=1)
    env.step(2421), untouched.step(2421)
    action = env.unwrapped.action_masks().argmax()
    for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
        twin.step(action)
    assert np.array_equal(env.step(action)[0], untouched.step(action)[0])


def test_a_policy_is_an_opponent_in_any_number_of_threads():
    bot = quadcade.envs.as_bot(lambda seen, mask: np.flatnonzero(mask)[-1])
    runs = []
    for threads in (1, 3):
        batch = gymnasium.make_vec("quadcade/Chess-v0", num_envs=6, threads=threads, opponent=bot)
        batch.reset(seed=1)
        runs.append([batch.step(batch.random_actions())[0].tobytes() for _ in range(30)])
        batch.close()
    assert runs[0] == runs[1]


def test_a_broken_opponent_does_not_pass_for_a_beaten_one():
    env = gymnasium.make("quadcade/Chess-v0", opponent=lambda state, seat, seconds: "pass")
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="the opponent is out: forfeit: illegal move"):
        assert env.step(2421)[1] == 1


def test_wrong_calls_name_their_cause(monkeypatch):
    with pytest.raises(quadcade.RuleError, match="not been reset"):
        gymnasium.make("quadcade/Snake-v0").unwrapped.action_masks()
    with pytest.raises(quadcade.RuleError, match="SameStep or Disabled"):
        gymnasium.make_vec("quadcade/Snake-v0", autoreset_mode="Never")
    monkeypatch.delitem(sys.modules, "quadcade.envs.sb3", raising=False)
    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", None)
    with pytest.raises(ImportError, match="pip install stable-baselines3"):
        quadcade.envs.sb3_vec_env("snake", 2)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"oponent": "easy"}, "no option 'oponent'; choose draws. .* history, .* opponent"),
        ({"draws": "often"}, "not 'often'$"),
        ({"seat": "black"}, "no seat 'black'; choose 0 or 1"),
        ({"start": quadcade.load("chess").new()}, r"text, as `state.position\(\)` gives"),
        ({"start": "7k/5Q2/6K1/8/8/8/8/8 b"}, "is over already: stalemate"),
    ],
)
def test_wrong_keywords_name_their_cause(keywords, cause):
    with pytest.raises(quadcade.RuleError, match=cause):
        gymnasium.make("quadcade/Chess-v0", **keywords)


@pytest.mark.parametrize("action", [5, [6, 45, 50], [6, 45.0, 50, 0, 0, 0], [6, -1, 50, 0, 0, 0]])
def test_a_wrong_action_of_several_numbers_is_refused_with_their_bounds(action):
    env = gymnasium.make("quadcade/WormsPractice-v1", worms=1).unwrapped
    env.reset(seed=1)
    with pytest.raises(quadcade.RuleError, match=r"an action is 6 whole numbers .* \(17, 360,"):
        env.step(action)


def test_a_gif_never_replaces_a_file_and_says_where_it_went(tmp_path):
    env = gymnasium.make("quadcade/2048-v0").unwrapped
    env.reset(seed=1)
    (tmp_path / "a.gif").write_text("mine")
    assert env.save_gif(tmp_path / "a.gif").read_bytes().startswith(b"GIF")
    assert (tmp_path / "a.gif").read_text() == "mine"


def test_each_interface_names_the_other_for_a_game_that_it_cannot_take():
    with pytest.raises(quadcade.RuleError, match=r"envs\.parallel"):
        quadcade.envs.aec("snake", rules="duel")
    with pytest.raises(quadcade.RuleError, match=r"envs\.aec"):
        quadcade.envs.parallel("chess")


def test_stable_baselines_gets_same_step_resets_and_masks():
    pytest.importorskip("stable_baselines3")
    env = quadcade.envs.sb3_vec_env("quadcade/2048-v0", 4, max_moves=1)
    env.seed(1)
    env.reset()
    assert np.stack(env.env_method("action_masks")).shape == (4, 4)
    _, _, ended, infos = env.step(env.random_actions())
    assert ended.all()
    assert infos[0]["TimeLimit.truncated"]
    assert env.observation_space.contains(infos[0]["terminal_observation"])
    start = "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
    env.set_options([{"start": start}, {}, {}, {}])
    assert env.reset()[0].ravel().tolist() == [1, 1] + [0] * 14


def test_an_unknown_option_of_a_reset_is_warned_of():
    batch = gymnasium.make_vec("quadcade/Chess-v0")
    for env in gymnasium.make("quadcade/Chess-v0"), batch, quadcade.envs.aec("chess"):
        with pytest.warns(UserWarning, match="ignores the option 'fen'; it takes .*start"):
            env.reset(options={"fen": "8/8/8/8/8/8/8/8 w"})


def test_a_step_limit_counts_only_the_agents_steps():
    batch = make_batch("quadcade/Chess-v0", 1, max_episode_steps=10)
    env = gymnasium.make("quadcade/Chess-v0", max_episode_steps=10)
    env.reset(seed=1)
    for step in range(1, 11):
        actions = batch.random_actions()
        assert batch.step(actions)[3][0] == env.step(actions[0])[3] == (step == 10)


@pytest.mark.parametrize("game", ["2048", "Chess"])
def test_a_closed_environment_says_so(game):
    batch = make_batch(f"quadcade/{game}-v0", 4, threads=2)
    actions = batch.random_actions()
    batch.close()
    with pytest.raises(quadcade.RuleError, match="closed"):
        batch.step(actions)


def test_a_batch_that_was_closed_unused_cannot_be_reset_in_part():
    batch = gymnasium.make_vec("quadcade/2048-v0", 2)
    batch.close()
    with pytest.raises(quadcade.RuleError, match="closed"):
        batch.reset(options={"reset_mask": np.array([True, False])})


def test_actions_may_be_a_column_or_read_only():
    actions = np.arange(8).reshape(4, 2) % 4
    frozen = actions[:, 1].copy()
    frozen.flags.writeable = False
    seen = [
        make_batch("quadcade/2048-v0", 4).step(each)[0].tolist()
        for each in (actions[:, 1].copy(), actions[:, 1], frozen)
    ]
    assert seen[0] == seen[1] == seen[2]


def test_a_reset_seeds_the_generator_of_a_batch():
    first, second = (make_batch("quadcade/2048-v0", 2) for _ in range(2))
    assert first.np_random.random() == second.np_random.random()


def test_two_threads_may_step_one_batch():
    batch, alone = (make_batch("quadcade/Snake-v0", 512, width=6, height=6) for _ in range(2))
    actions = np.arange(512) % 4
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: batch.step(actions), range(300)))
    for _ in range(300):
        alone.step(actions)
    assert fingerprint(batch, 5) == fingerprint(alone, 5)


def test_without_automatic_reset_an_ended_game_must_be_reset_or_left_out():
    batch = make_batch("quadcade/2048-v0", 3, max_moves=1, autoreset_mode="Disabled")
    before = batch.observe()[0]
    seen, _, _, truncated, _ = batch.step(
        [-1, *batch.random_actions()[1:]], where=[False, True, True]
    )
    assert truncated.tolist() == [False, True, True]
    assert (seen == before).all(axis=(1, 2)).tolist() == [True, False, False]
    with pytest.raises(quadcade.RuleError, match="game 1 has ended"):
        batch.step([0, 0, 0])
    fresh = batch.reset(seed=0, options={"reset_mask": np.array([False, True, False])})[0]
    assert np.array_equal(fresh, [before[0], before[0], seen[2]])


@pytest.mark.parametrize("mask", [[True], [1, 0], "yes", [[True], False]])
def test_a_wrong_mask_is_refused(mask):
    batch = make_batch("quadcade/2048-v0", 2)
    with pytest.raises(quadcade.RuleError, match="a mask is 2 booleans"):
        batch.step([0, 0], where=mask)
    with pytest.raises(quadcade.RuleError, match="a mask is 2 booleans"):
        batch.reset(options={"reset_mask": mask})


def test_starts_are_drawn_by_their_weights():
    starts = ["2 0/0 0", "4 0/0 0", "8 0/0 0"]
    batch = make_batch("quadcade/2048-v0", 600, starts=starts, max_moves=1)

    def counts(seen):
        return np.bincount(seen[:, 0, 0], minlength=4)[1:]

    assert counts(batch.observe()[0]) == pytest.approx([200] * 3, rel=0.2)
    batch.set_starts(starts, [1, 0, 3])
    batch.step(batch.random_actions())
    assert counts(batch.step(batch.random_actions())[0]) == pytest.approx([150, 0, 450], rel=0.2)
    batch.set_starts([])
    assert (np.count_nonzero(batch.reset()[0], axis=(1, 2)) == 2).all()


@pytest.mark.parametrize(
    ("positions", "weights"),
    [
        (["2 4/8 16"], None),
        (["2 0 0/0 0 0/0 0 0"], None),
        (["nonsense"], None),
        ([7], None),
        *((["2 0/0 0"], each) for each in ([0], [-1], [1, 1], [np.nan], [np.inf], "heavy")),
    ],
)
def test_wrong_starts_are_refused_and_the_old_ones_stay(positions, weights):
    batch = make_batch("quadcade/2048-v0", 1, start="4 0/0 0")
    with pytest.raises(quadcade.RuleError):
        batch.set_starts(positions, weights)
    assert batch.reset()[0].ravel().tolist() == [2, 0, 0, 0]
