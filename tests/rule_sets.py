"""Every registered rule set, and a way to play any of them."""

import pytest

import quadcade
from quadcade.core import registry

ALL = [
    (title.name, rules.name, rules.version)
    for title in map(registry.title, registry.names())
    for rules in title.rule_sets
]

every_rule_set = pytest.mark.parametrize(
    "game", [pytest.param(quadcade.load(*each), id="-".join(map(str, each))) for each in ALL]
)


def random_turn(state, rng):
    """A legal move for each seat that is to move."""
    return {seat: rng.choice(state.legal_moves(seat)) for seat in state.to_move}


def lively_turn(state, rng):
    """Like `random_turn`, but it tries a few times not to end the game."""
    for _ in range(6):
        turn, ahead = random_turn(state, rng), state.copy()
        ahead.play(turn)
        if ahead.outcome is None:
            break
    return turn


def play_some(match, moves, seed=1):
    rng = quadcade.Rng(seed)
    while match.state.to_move and len(match.moves) < moves:
        match.play(lively_turn(match.state, rng))
    return match


def snapshot(state):
    """All that can be seen of a state."""
    moves = [[str(move) for move in state.legal_moves(seat)] for seat in state.to_move]
    return state.position(), state.scores, state.outcome, state.to_move, str(state), moves
