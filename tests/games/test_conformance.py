"""What every rule set promises, whichever game it belongs to."""

import copy
import functools
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import quadcade
from quadcade.matches import record
from quadcade.matches.match import Match
from tests.rule_sets import every_rule_set, lively_turn, play_some, random_turn, snapshot

pytestmark = every_rule_set

LENGTH = 20 if quadcade.COMPILED else 4
junk = st.one_of(
    st.none(),
    st.integers(),
    st.floats(),
    st.binary(max_size=8),
    st.text(max_size=12),
    st.lists(st.integers(), max_size=3),
    st.dictionaries(st.integers(-2, 5) | st.text(max_size=2), st.text(max_size=6), max_size=3),
)


@functools.cache
def dealt(game):
    return game.new(1)


def first_state(game):
    """A copy, since a new landscape of Worms is slow to make as plain Python."""
    return dealt(game).copy()


def states(game):
    """Each state of a short game, with the turn that is then played on it."""
    state, rng = first_state(game), quadcade.Rng(5)
    for _ in range(LENGTH):
        if state.outcome:
            return
        turn = lively_turn(state, rng)
        yield state, turn
        state.play(turn)


def test_legal_moves_are_accepted_and_their_text_reads_back(game):
    rng = quadcade.Rng(1)
    for state, turn in states(game):
        for seat in state.to_move:
            moves = state.legal_moves(seat)
            assert len({str(move) for move in moves}) == len(moves) > 0
            for move in moves:
                assert state.read_move(str(move), seat) == move
            move = rng.choice(moves)
            by_move, by_text = state.copy(), state.copy()
            by_move.play({**turn, seat: move})
            by_text.play({**turn, seat: f" {move} "})
            assert snapshot(by_move) == snapshot(by_text)


def test_copies_pickles_and_records_have_the_same_future(game):
    match = play_some(Match(game, ["random"] * len(game.seats), seed=3), LENGTH // 3)
    state = match.state
    replayed = record.replay(record.decode(record.encode(record.record_of(match)))).state
    twins = [state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), replayed]
    rng = quadcade.Rng(4)
    assert [snapshot(twin) for twin in twins] == [snapshot(state)] * 4
    for _ in range(LENGTH):
        if state.outcome:
            break
        turn = lively_turn(state, rng)
        for each in (state, *twins):
            each.play(turn)
    assert [snapshot(twin) for twin in twins] == [snapshot(state)] * 4


def test_playing_on_a_copy_and_asking_for_events_change_nothing(game):
    for state, turn in states(game):
        before, expected = snapshot(state), state.copy()
        state.copy().play(turn)
        state.events(turn)
        assert snapshot(state) == before
        later = state.copy()
        later.play(turn)
        expected.play(turn)
        assert pickle.dumps(later.copy()) == pickle.dumps(expected.copy())


def test_a_copy_with_a_seed_keeps_the_position_and_no_trace_of_the_old_seed(game):
    start = first_state(game).position()
    one, two = game.new(0x1234_5678_9ABC, start), game.new(0xFEDC_BA98_7654, start)
    assert one.copy(seed=3).position() == one.position()
    assert pickle.dumps(one.copy(seed=3)) == pickle.dumps(two.copy(seed=3))


def test_a_position_reads_back_however_it_was_saved(game):
    for state, _ in states(game):
        assert game.new(1, f"\ufeff {state.position()} \r\n").position() == state.position()


def test_a_repr_can_be_pasted_back(game):
    state = first_state(game)
    assert eval(repr(state)).position() == state.position()


@settings(max_examples=LENGTH)
@given(move=junk)
def test_a_refused_move_changes_nothing(game, move):
    state = first_state(game)
    before = pickle.dumps(state.copy()), state.position()
    try:
        state.play(move)
    except quadcade.RuleError as error:
        assert str(error)
        assert (pickle.dumps(state.copy()), state.position()) == before


@settings(max_examples=LENGTH)
@given(data=st.data())
def test_a_damaged_position_is_refused_or_playable(game, data):
    text = first_state(game).position()
    at = data.draw(st.integers(0, min(len(text), 300)))
    damaged = text[:at] + data.draw(st.text("0123456789-,/@ xkK٣", max_size=4)) + text[at + 1 :]
    try:
        state = game.new(1, damaged)
    except quadcade.RuleError:
        return
    assert bool(state.to_move) == (state.outcome is None)
    if state.to_move:
        state.play(random_turn(state, quadcade.Rng(1)))


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7"])
def test_a_seed_is_a_whole_number_of_64_bits(game, seed):
    with pytest.raises(quadcade.RuleError, match="seed"):
        game.new(seed)


def test_retiring_ends_the_game_once_no_rival_is_left(game):
    state = first_state(game)
    for seat in range(max(1, len(game.seats) - 1)):
        state.retire(seat, "resignation")
    winners = (len(game.seats) - 1,) if len(game.seats) > 1 else ()
    assert (state.outcome, state.to_move) == (quadcade.Outcome(winners, "resignation"), ())
    if winners:
        assert state.scores == (0,) * (len(game.seats) - 1) + (1,)


def test_a_halted_game_has_no_winner_and_takes_nothing_more(game):
    state = first_state(game)
    turn = random_turn(state, quadcade.Rng(1))
    state.halt("move limit")
    assert (state.outcome, state.legal_moves()) == (quadcade.Outcome((), "move limit"), [])
    assert len(game.seats) == 1 or set(state.scores) == {0.5}
    assert pickle.loads(pickle.dumps(state)).outcome == state.copy().outcome == state.outcome
    for refused in (
        lambda: state.play(turn),
        lambda: state.retire(0, "x"),
        lambda: state.halt("x"),
    ):
        with pytest.raises(quadcade.RuleError, match="over"):
            refused()


@pytest.mark.parametrize("seat", [-1, 9, "0", 2**70])
def test_a_seat_that_does_not_exist_is_refused(game, seat):
    state = first_state(game)
    for refused in (lambda: state.legal_moves(seat), lambda: state.retire(seat, "resignation")):
        with pytest.raises(quadcade.RuleError, match="seat"):
            refused()


@pytest.mark.compiled
def test_a_game_between_random_bots_ends_and_replays(game):
    match = quadcade.play_match(game, ["random"] * len(game.seats), seed=9)
    assert match.state.outcome
    assert record.replay(record.record_of(match)).state.position() == match.state.position()
