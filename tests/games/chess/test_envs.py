import chess
import gymnasium
import numpy as np
import pytest
from pettingzoo.classic.chess import chess_utils

import quadcade
import quadcade.envs
from quadcade.games.chess.encoding.game import EncodedChess

RULES = ["standard", "chess960", "course"]
E2E4 = 2421
PAWNS, KING, ENEMY, PASSANT, CASTLING, IS_BLACK, QUIET, REPEATS = 0, 5, 6, 12, 13, 14, 15, 16


def self_play(**options):
    return gymnasium.make("quadcade/Chess-v0", opponent=None, **options).unwrapped


def actions_of(env):
    """The action of each legal move, by the move's text."""
    state = env.state
    legal = np.flatnonzero(env.action_masks())
    return {str(quadcade.envs.move_of(state, action)): action for action in legal}


def play(env, moves):
    return [env.step(actions_of(env)[move]) for move in moves.split()][-1]


def squares(plane, ranks="87654321"):
    return {"abcdefgh"[column] + ranks[row] for row, column in np.argwhere(plane)}


@pytest.mark.parametrize(
    "fen",
    [
        chess.STARTING_FEN,
        "r3k2r/1P4P1/8/3pP3/8/2N2Q2/8/R3K2R w KQkq d6 0 1",
        "r3k2r/8/2n2q2/8/3Pp3/8/1p4p1/R3K2R b KQkq d3 0 1",
    ],
)
def test_actions_are_pettingzoos(fen):
    env, board = self_play(start=fen), chess.Board(fen)
    env.reset(seed=0)
    assert actions_of(env) == {
        chess_utils.action_to_move(board, action, board.turn == chess.BLACK).uci(): action
        for action in chess_utils.legal_moves(board)
    }


def test_e2e4_is_2421_and_so_is_e7e5():
    env = self_play()
    env.reset(seed=0)
    env.step(E2E4)
    env.step(E2E4)
    assert list(map(str, env.state.moves)) == ["e2e4", "e7e5"]


def test_each_promotion_has_its_own_action():
    env = self_play(start="4k3/8/8/8/8/8/1p6/R3K3 b - - 0 1")
    env.reset(seed=0)
    actions = actions_of(env)
    assert len(actions) == env.action_masks().sum() == 13
    assert {f"b2{file}1{kind}" for file in "ab" for kind in "qrbn"} < set(actions)


@pytest.mark.parametrize(("move", "pawn"), [("d2d4", "d4"), ("b2b3", "b3")])
def test_planes_match_the_board_with_own_pieces_first_and_only_ranks_mirrored(move, pawn):
    env = quadcade.envs.aec("chess")
    env.reset(seed=0)
    single = self_play()
    single.reset(seed=0)
    env.step(actions_of(single)[move])
    white, black = (env.observe(agent)["observation"] for agent in env.agents)
    pawns = {f"{file}2" for file in "abcdefgh"} - {move[:2]} | {pawn}
    assert squares(white[PAWNS]) == squares(black[ENEMY + PAWNS], "12345678") == pawns
    assert (squares(white[KING]), squares(white[KING - 1])) == ({"e1"}, {"d1"})
    assert squares(white[ENEMY + KING]) == squares(black[KING], "12345678") == {"e8"}
    assert (white[IS_BLACK].sum(), black[IS_BLACK].sum()) == (0, 64)
    assert not env.observe("player_0")["action_mask"].any()


def test_planes_show_castling_en_passant_quiet_plies_and_repetition():
    env = self_play(start="r3k3/8/8/3pP3/8/8/8/4K1NR w Kq d6 6 9")
    planes, _ = env.reset(seed=0)
    assert (squares(planes[PASSANT]), squares(planes[CASTLING])) == ({"d6"}, {"a8", "h1"})
    planes, *_ = play(env, "g1f3 e8e7 f3g1 e7e8 g1f3 e8e7")
    assert (planes[PASSANT].sum(), squares(planes[CASTLING])) == (0, {"h1"})
    assert (set(planes[QUIET].flat), set(planes[REPEATS].flat)) == ({12}, {1})


@pytest.mark.parametrize(
    ("options", "moves", "reward"),
    [
        ({}, "f2f3 e7e5 g2g4 d8h4", 1),
        ({}, "g1f3 g8f6 f3g1 f6g8 " * 2, 0),
        ({"start": "7k/8/8/6Q1/8/8/8/K7 w"}, "g5g6", 0),
        ({"rules": "course", "start": "8/8/4k3/4K3/8/8/8/8 w"}, "e5e6", 1),
    ],
)
def test_the_last_move_is_rewarded_for_the_seat_that_made_it(options, moves, reward):
    env = self_play(**options)
    env.reset(seed=0)
    _, got, terminated, truncated, info = play(env, moves)
    assert (got, terminated, truncated, info["action_mask"].sum()) == (reward, True, False, 0)


@pytest.mark.parametrize("action", [0, 4671, E2E4 + 8])
def test_an_illegal_action_loses(action):
    env = self_play()
    env.reset(seed=0)
    assert env.step(action)[1:3] == (-1, True)
    assert env.state.scores == (0, 1)


@pytest.mark.parametrize("rules", RULES)
def test_a_batch_a_single_environment_and_the_state_agree(rules):
    options = {"rules": rules, "max_moves": 80}
    batch = gymnasium.make_vec("quadcade/Chess-v0", 1, opponent=None, **options).unwrapped
    env = self_play(**options)
    batch.reset(seed=3)
    env.reset(seed=3)
    ended, endings = False, 0
    for _ in range(170 if quadcade.COMPILED else 90):
        actions = batch.random_actions()
        planes, rewards, terminated, truncated, info = batch.step(actions)
        if ended:
            (seen, told), rest = env.reset(), [0, False, False]
        else:
            assert env.action_masks()[actions[0]]
            seen, *rest, told = env.step(actions[0])
        assert [rewards[0], terminated[0], truncated[0]] == rest
        assert (planes[0] == seen).all()
        assert (info["action_mask"][0] == told["action_mask"]).all()
        ended = rest[1] or rest[2]
        endings += ended
        if not ended:
            assert set(actions_of(env)) == set(map(str, env.state.legal_moves()))
    assert endings


def test_an_encoded_game_refuses_what_is_not_chess():
    encoded = EncodedChess(quadcade.load("chess"))
    with pytest.raises(quadcade.RuleError):
        encoded.load(None)


def test_history_adds_the_earlier_positions_as_the_mover_sees_them():
    env, plain = self_play(history=4), self_play()
    assert not env.reset(seed=0)[0][17:].any()
    plain.reset(seed=0)
    states = []
    for move in ["e2e4", "g8f6", "g1f3", "f6g8", "f3g1", "g8f6", "g1f3"]:
        states.append(env.state)
        planes = play(env, move)[0]
        assert np.array_equal(planes[:17], play(plain, move)[0])
    for past, state in zip(planes[17:].reshape(3, 13, 8, 8), reversed(states), strict=False):
        then = quadcade.envs.observe(state, seat=1)[0]
        assert np.array_equal(past, then[[*range(12), REPEATS]])
    assert planes[17 + 12].all()
