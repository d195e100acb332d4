"""What a review draws over a battle: the turn that was played, and the better one."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls.camera import Point
from quadcade.games.worms.rules import events
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.matches.scene import Correction, Scene


class Trace(NamedTuple):
    """The way of a turn's worm and of its shells, and where it strikes."""

    paths: list[Sequence[Point]]
    strikes: list[Point]
    stand: Point | None
    """Where the worm attacks from, if it goes somewhere first."""


class Lesson(NamedTuple):
    played: Trace
    better: Trace

    @property
    def sights(self) -> list[Point]:
        """What the camera should take in: all of the better turn, and where the other one hit."""
        places = [place for path in self.better.paths for place in path[::5]]
        return [*places, *self.better.strikes, *self.played.strikes]


def lesson_of(scene: Scene[Battle, Move]) -> Lesson | None:
    return _lesson(scene.state, scene.correction) if scene.correction else None


@functools.lru_cache(maxsize=1)
def _lesson(state: Battle, correction: Correction[Move]) -> Lesson:
    return Lesson(_trace(state, correction.played), _trace(state, correction.better))


def _trace(state: Battle, moves: Sequence[Move]) -> Trace:
    """The trace of a turn, up to its attack. The rest would only clutter the picture."""
    state, start = state.copy(), state.active
    paths: list[Sequence[Point]] = []
    for move in moves:
        worm = state.active
        if start is None or worm is None or move.action == "end":
            break
        happened = state.events(move)
        flights = [each for each in happened if isinstance(each, events.Path)]
        if move.action in WEAPONS and WEAPONS[move.action].is_attack:
            # A shove has no shell, so the flight of what it hits stands for one.
            kind = "worm" if move.action == "shove" else move.action
            shells = [each.points for each in flights if each.kind == kind]
            here = (worm.x, worm.y)
            stand = None if here == (start.x, start.y) else here
            return Trace([*paths, *shells], [path[-1] for path in shells] or [here], stand)
        paths += [each.points for each in flights if each.id == worm.id]
        leaps = (each for each in happened if isinstance(each, events.Teleported))
        paths += [((worm.x, worm.y), (each.x, each.y)) for each in leaps]
        state.play(move)
    return Trace(paths, [], None)
