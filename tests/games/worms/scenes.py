"""Small battles on plain ground, for tests."""

import quadcade
from quadcade import Rng

FLAT = "0-100*1024"
GROUND = 5.0
"""The height of `FLAT`."""


def scene(clauses="", *, red=10, blue=40, land=FLAT, seed=1, **options):
    """Worm 0 of Red and worm 2 of Blue stand at these places, in teams of up to two."""
    game = quadcade.load("worms", **{"worms": 2, "crates": 0, "wind": 0} | options)
    worms = [
        f"worm {number} {place}" + ("" if isinstance(place, str) else " 5.3")
        for number, place in ((0, red), (2, blue))
    ]
    return game.new(seed, "; ".join([*worms, clauses, f"land {land}"]))


def worm(state, number):
    return next((each for each in state.worms if each.id == number), None)


def play(state, *moves):
    """Plays the moves, and returns all their events."""
    events = []
    for move in moves:
        events += state.events(move)
        state.play(move)
    return events


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


def random_moves(state, seed):
    """Yields a random move, and plays it when asked for the next, until the battle is over."""
    rng = Rng(seed)
    while state.to_move:
        move = rng.choice(state.legal_moves())
        yield move
        state.play(move)
