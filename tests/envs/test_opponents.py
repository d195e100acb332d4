"""Opponents and experts: levels, policies, bots, and lists of them."""

import functools

import gymnasium
import numpy as np
import pytest

import quadcade
from quadcade.envs import action_of, as_bot, move_of, observe
from quadcade.envs.task import keywords_of
from tests.envs.kinds import CHESS, DUEL, first_move, last_legal, make_batch

pytestmark = [pytest.mark.compiled, pytest.mark.filterwarnings("ignore:.*out of date")]

LEVELS = ["random", "easy", "medium", "hard"]


def recorded(env, tmp_path, *index):
    env.save_record(*index, tmp_path / "episode.json")
    return quadcade.load_record(tmp_path / "episode.json")


@pytest.mark.parametrize(
    ("name", "level"),
    [
        *((name, level) for name in (CHESS, DUEL) for level in LEVELS),
        ("quadcade/Worms-v0", "random"),
    ],
)
def test_a_compiled_opponent_plays_as_its_level_does_in_a_match(name, level, tmp_path):
    """The second episode shows that the first has left no trace."""
    env = gymnasium.make(name, opponent=level, seat=1, max_moves=16).unwrapped
    agent = quadcade.bot("easy", env.game) if name == DUEL else first_move
    for seed in (1, 2):
        env.reset(seed=seed)
        own, info = [], {}
        while "score" not in info:
            own.append(agent(env.state, 1, 1))
            info = env.step(action_of(env.state, own[-1]))[4]
        script = iter(own)
        players = [level, lambda state, seat, seconds, script=script: next(script)]
        moves = recorded(env, tmp_path).moves
        assert (
            quadcade.play_match(env.game, players, seed=seed, max_moves=len(moves)).moves == moves
        )


def test_a_policy_is_called_once_a_step_for_all_its_games():
    sizes = []

    def policy(observations, masks):
        sizes.append(len(masks))
        assert observations[:, 14].all()  # it sees the board as Black
        return last_legal(observations, masks)

    batch = make_batch(CHESS, 6, opponent=policy, threads=2)
    for _ in range(3):
        batch.step(batch.random_actions())
    assert sizes == [6, 6, 6]


def test_each_episode_draws_its_opponent_and_its_seat(tmp_path):
    batch = make_batch(DUEL, 40, opponent=["random", "easy", last_legal], seat="random")
    players = [recorded(batch, tmp_path, index).players for index in range(40)]
    names = ("random", "easy", "last_legal")
    assert set(players) == {("agent", name)[::way] for name in names for way in (1, -1)}
    assert batch.observe()[1]["seat"].tolist() == [each.index("agent") for each in players]


def test_an_opponent_gets_its_seconds():
    given = []

    def bot(state, seat, seconds):
        given.append(seconds)
        return first_move(state, seat, seconds)

    make_batch(CHESS, 1, opponent=bot, seat=1, seconds=0.25)
    assert given == [0.25]


def test_a_policy_that_ignores_its_mask_forfeits_with_a_warning():
    batch = make_batch(CHESS, 2, opponent=lambda seen, masks: np.zeros(len(masks), int))
    with pytest.warns(UserWarning, match="the opponent is out: forfeit: illegal action"):
        _, rewards, *_, info = batch.step([2421, 2421])
    assert (rewards.tolist(), info["reason"].tolist()) == ([1, 1], ["forfeit"] * 2)


def test_one_of_three_seats_forfeits_and_the_others_play_on(tmp_path):
    def bot(state, seat, seconds):
        return "sideways" if seat == 2 else "north"

    env = gymnasium.make(
        DUEL, snakes=3, opponent=bot, start="1,5 1,4 / 5,5 5,4 / 9,5 9,4"
    ).unwrapped
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="illegal move"):
        seen, *rest, _ = env.step(2)
    assert rest == [0, False, False]
    state = recorded(env, tmp_path).state
    assert state.alive == (True, True, False)
    assert np.array_equal(observe(state)[0], seen)


def test_after_a_policy_has_raised_the_batch_asks_for_a_reset():
    answers = [[0.5], [2421]]
    batch = make_batch(CHESS, 1, opponent=lambda seen, masks: answers.pop(0))
    with pytest.raises(quadcade.RuleError, match="the opponent's policy must give an action"):
        batch.step([2421])
    with pytest.raises(quadcade.RuleError, match="an opponent failed"):
        batch.step([2421])
    batch.reset(seed=1)
    assert batch.step([2421])[4]["action_mask"].any()


def test_an_opponent_in_a_game_for_one_and_a_seat_in_self_play_are_warned_of():
    with pytest.warns(UserWarning, match="standard snake has one seat"):
        gymnasium.make("quadcade/Snake-v0", opponent="hard")
    with pytest.warns(UserWarning, match="`seat` is ignored"):
        gymnasium.make(CHESS, opponent=None, seat=1)


@pytest.mark.parametrize(
    "opponent",
    [
        lambda *given: first_move(*given),
        functools.wraps(lambda state: None)(lambda *given: first_move(*given)),
        functools.wraps(last_legal)(lambda state, seat, seconds: first_move(state, seat, seconds)),
        functools.wraps(last_legal)(lambda *given: last_legal(*given)),
        functools.partial(lambda seen, masks, choose: choose(seen, masks), choose=last_legal),
    ],
)
def test_a_wrapped_function_is_called_as_it_expects(opponent):
    assert not make_batch(CHESS, 1, opponent=opponent).step([2421])[2].any()


def test_a_function_that_is_no_bot_or_policy_raises_when_it_is_called():
    batch = make_batch(CHESS, 1, opponent=lambda seen: 0)
    with pytest.raises(TypeError, match="takes 1 positional argument but 3 were given"):
        batch.step([2421])


def test_a_seat_and_the_name_of_2048_may_be_any_whole_number():
    state = quadcade.load("2048").new()
    assert np.array_equal(observe(state, seat=np.array(0))[0], observe(state)[0])
    assert keywords_of(2048) == {"game": 2048}


def test_an_unknown_opponent_is_told_of_self_play():
    with pytest.raises(ValueError, match=r"no player 'self'.* None for self-play"):
        gymnasium.make(CHESS, opponent="self")


@pytest.mark.parametrize("options", [{"opponent": []}, {"opponent": "human"}, {"seat": "left"}])
def test_a_wrong_opponent_or_seat_is_refused(options):
    with pytest.raises(quadcade.RuleError):
        gymnasium.make_vec(CHESS, **options)


@pytest.mark.parametrize("name", ["quadcade/2048-v0", "quadcade/Worms-v1"])
def test_following_an_expert_plays_the_game_of_that_level(name, tmp_path):
    batch = make_batch(name, 2, opponent=None, max_moves=8, records=True)
    for _ in range(8):
        actions = batch.expert_actions("easy")
        assert np.array_equal(batch.expert_actions("easy"), actions)
        batch.step(actions)
    match = quadcade.play_match(batch.game, ["easy"] * len(batch.game.seats), seed=2, max_moves=8)
    assert recorded(batch, tmp_path, 1).moves == match.moves


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": 3, "rules": "course", "goal": 16},
        {"start": "32768 32768 0 0/32768 2 0 0/0 0 0 0/0 0 4 0"},
    ],
)
def test_an_expert_of_2048_tilts_as_a_new_bot_of_its_level_would(level, options):
    env = gymnasium.make("quadcade/2048-v0", **options).unwrapped
    batch = make_batch("quadcade/2048-v0", 2, **options)
    env.reset(seed=1)
    for _ in range(12):
        batch.restore(env.snapshot())
        state = env.state
        action = action_of(state, quadcade.bot(level, state.game)(state, 0, 1))
        assert batch.expert_actions(level).tolist() == [action, action]
        if env.step(action)[2]:
            break


def test_the_experts_of_snake_eat_more_at_each_level_in_any_number_of_threads():
    apples = []
    for level in LEVELS[1:]:
        options = {"width": 6, "height": 6, "autoreset_mode": "Disabled", "max_moves": 600}
        batch, twin = (make_batch("quadcade/Snake-v0", 32, threads=n, **options) for n in (1, 2))
        playing, total = np.ones(32, bool), 0
        while playing.any():
            actions = batch.expert_actions(level)
            _, _, terminated, truncated, info = batch.step(actions, playing)
            playing &= ~(terminated | truncated)
            total += info["score"].sum()
            if not total:
                assert np.array_equal(twin.expert_actions(level), actions)
                twin.step(actions)
        apples.append(total / 32)
    assert 8 < apples[0] < apples[1] < apples[2]


@pytest.mark.parametrize("name", [CHESS, DUEL])
def test_a_compiled_expert_beats_random_in_any_number_of_threads(name):
    batch, twin = (make_batch(name, 3, threads=n, autoreset_mode="Disabled") for n in (1, 2))
    assert np.array_equal(batch.expert_actions("medium"), twin.expert_actions("medium"))
    playing, total = np.ones(3, bool), 0
    while playing.any():
        _, rewards, terminated, truncated, _ = batch.step(batch.expert_actions("medium"), playing)
        playing &= ~(terminated | truncated)
        total += rewards.sum()
    assert total == 3


def test_an_expert_of_version_0_takes_the_nearest_legal_shot():
    batch = make_batch("quadcade/Worms-v0", 2, opponent=None)
    for _ in range(4):
        actions = batch.expert_actions("easy")
        assert batch.action_masks()[[0, 1], actions].all()
        batch.step(actions)


@pytest.mark.parametrize("game", ["2048", "snake", "chess"])
def test_the_actions_of_the_legal_moves_are_the_mask(game):
    match = quadcade.play_match(
        quadcade.load(game), ["random"] * (1 + (game == "chess")), seed=1, max_moves=9
    )
    states = [state.copy() for state in match.states()][:-1]
    for state, mask in zip(states, observe(states)[1], strict=True):
        actions = [action_of(state, move) for move in state.legal_moves()]
        assert sorted(actions) == np.flatnonzero(mask).tolist()
        assert [move_of(state, action) for action in actions] == state.legal_moves()


@pytest.mark.parametrize(
    "call",
    [
        lambda board: observe([]),
        lambda board: observe("e4"),
        lambda board: observe([board, quadcade.load("2048").new()]),
        lambda board: observe(board, "quadcade/2048-v0"),
        lambda board: observe(board, "quadcade/Go-v0"),
        lambda board: observe(board, gymnasium.make(CHESS)),
        lambda board: observe(board, seat=2),
        lambda board: observe(board, seat="white"),
        lambda board: as_bot("model.zip"),
        lambda board: quadcade.envs.aec(board.game),
        lambda board: action_of(board, "e5"),
        lambda board: move_of(board, 0),
        lambda board: move_of(None, 0),
    ],
)
def test_what_is_no_state_move_or_environment_is_refused(call):
    with pytest.raises(quadcade.RuleError):
        call(quadcade.load("chess").new())
