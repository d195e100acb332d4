import contextlib
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quadcade
from quadcade import Rng, RuleError
from quadcade.games.snake.rules.board import SnakeBoard
from quadcade.games.snake.rules.duel import Duel
from quadcade.games.snake.rules.solo import Solo

GAMES = [
    quadcade.load("snake", width=5, height=4, apples=3),
    quadcade.load("snake", width=5, height=3, walls="wrap"),
    quadcade.load("snake", "course", width=5, height=5, apple_move_chance=0.5),
    quadcade.load("snake", "duel", width=7, height=7, snakes=4, apple_chance=0.5),
]
REFUSALS = (RuleError, TypeError, ValueError, LookupError, AttributeError, OverflowError)

anything = st.recursive(
    st.one_of(st.none(), st.integers(-2, 40), st.integers(), st.floats(), st.text(max_size=3)),
    lambda inner: st.lists(inner, max_size=5),
    max_leaves=10,
)


def careful_moves(state, rng):
    """Random moves that mostly miss the walls and the bodies, so that games last."""
    taken = {pos for snake in state.snakes for pos in snake.body}
    moves = {}
    for seat in state.to_move:
        ahead = {
            way: state.neighbour(state.snakes[seat].head, way) for way in state.legal_moves(seat)
        }
        inside = [way for way, pos in ahead.items() if pos.is_inside(state.width, state.height)]
        moves[seat] = rng.choice([way for way in inside if ahead[way] not in taken] or inside)
    return moves


@pytest.mark.parametrize("game", GAMES, ids=repr)
@pytest.mark.parametrize("seed", range(2))
def test_copies_pickles_and_positions_follow_a_whole_game(game, seed):
    state, rng = game.new(seed), Rng(seed)
    while state.outcome is None and state.ticks < 100:
        assert game.new(0, state.position()).position() == state.position()
        twins, moves = [state.copy(), pickle.loads(pickle.dumps(state))], careful_moves(state, rng)
        for each in (state, *twins):
            each.play(moves)
        for twin in twins:
            assert (str(twin), twin.scores, twin.deaths) == (str(state), state.scores, state.deaths)
    assert str(pickle.loads(pickle.dumps(state))) == str(state)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_used_kernel_restarts_as_a_new_game_does(game):
    state, rng = game.new(1), Rng(1)
    while state.outcome is None and state.ticks < 100:
        state.play(careful_moves(state, rng))
    state.kernel.restart(9)
    assert pickle.dumps(state.kernel) == pickle.dumps(game.new(9).kernel)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_reseeded_copy_keeps_no_trace_of_the_old_luck(game):
    position = game.new(1).position()
    first, second = (game.new(seed, position).copy(seed=5) for seed in (1, 2))
    assert pickle.dumps(first) == pickle.dumps(second)


def exercise(kernel):
    if isinstance(kernel, SnakeBoard):
        kernel.draw_free_cell(Rng(1))
        return
    for way in (0, 1, 1, 2, 3):
        kernel.play(way if isinstance(kernel, Solo) else [way] * kernel.snakes)
    kernel.copy().restart(1)


@pytest.mark.parametrize("game", GAMES[::3], ids=repr)
@given(value=anything, data=st.data())
def test_no_damaged_pickle_crashes_a_kernel(game, value, data):
    kernel = game.new(1).kernel
    make, *parts = data.draw(st.sampled_from([kernel, kernel.board])).__reduce__()
    parts = [list(part) for part in parts]
    part = data.draw(st.sampled_from(parts))
    part[data.draw(st.integers(0, len(part) - 1))] = value
    with contextlib.suppress(*REFUSALS):
        rebuilt = make(*parts[0])
        for saved in parts[1:]:
            rebuilt.__setstate__(saved)
        exercise(rebuilt)


@given(st.lists(st.lists(st.integers(0, 25), max_size=30), min_size=1, max_size=8), st.booleans())
def test_no_bodies_crash_a_kernel(bodies, course):
    with contextlib.suppress(RuleError):
        exercise(Solo(SnakeBoard(5, 5, False, bodies[:1], [3]), course, 1, 100, 1000, 0.5))
    with contextlib.suppress(RuleError):
        exercise(Duel(SnakeBoard(5, 5, False, bodies, [3]), [9] * len(bodies), 1, 0.5))


@given(anything)
def test_a_kernel_refuses_what_is_not_a_way_or_a_snake(value):
    solo, duel = GAMES[0].new(1).kernel, GAMES[3].new(1).kernel
    if value not in range(4):
        for call in (solo.play, duel.retire, duel.board.body, lambda way: duel.play([way] * 4)):
            with pytest.raises(RuleError):
                call(value)


@pytest.mark.compiled
@pytest.mark.parametrize("kind", [SnakeBoard, Solo, Duel])
def test_a_kernel_cannot_be_made_without_its_buffers(kind):
    with pytest.raises(TypeError):
        kind.__new__(kind)


@pytest.mark.parametrize("game", GAMES, ids=repr)
@given(st.text("0123456789,,  @/:out", max_size=30))
def test_any_text_is_a_position_or_a_rule_error(game, text):
    with contextlib.suppress(RuleError):
        assert game.new(1, text).outcome is None
