"""A battle's move spread out in time: where everything is, at any second of showing it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from quadcade.games.worms import Battle, Move
from quadcade.games.worms.controls.camera import Point, clamp
from quadcade.games.worms.rules import events, maps
from quadcade.games.worms.rules.pieces import Fighter, Girder, Thing
from quadcade.games.worms.rules.weapons import WEAPONS
from quadcade.matches.changes import Step
from quadcade.matches.scene import Scene

PACE = 1.35
"""Gravity is half of Earth's, so flights are shown a little faster than they are."""
WIND_UP = 0.8
"""Seconds in which a worm is seen taking aim. They are skipped when a person fires."""
PARACHUTE_SECONDS = 1.3
FLOOD_SECONDS = 0.8

AFTERMATH = 1.1
"""Seconds for which the camera stays on a blast, a splash or a hurt worm."""
_CELEBRATION = 1.8
_HANDOVER = 0.6
_SPECTACLES = (events.Blast, events.Hurt, events.Splash, events.Teleported)


@dataclass(frozen=True)
class Won(events.Event):
    """Not an event of the rules, but the celebration that is shown after the last one."""

    team: int


class Beat(NamedTuple):
    """An event, and the second of the showing at which it happens."""

    at: float
    event: events.Event


@dataclass(frozen=True)
class Flight:
    """Something on the move, `index` points along its path."""

    path: events.Path
    index: float

    @property
    def place(self) -> Point:
        return self.back(0)

    @property
    def heading(self) -> float:
        (x0, y0), (x1, y1) = self.back(1), self.back(-1)
        return math.atan2(y1 - y0, x1 - x0)

    def back(self, ticks: float) -> Point:
        """Where it was so many ticks ago."""
        points = self.path.points
        index = clamp(self.index - ticks, 0, len(points) - 1)
        (x0, y0), (x1, y1) = points[math.floor(index)], points[math.ceil(index)]
        return x0 + (x1 - x0) * (index % 1), y0 + (y1 - y0) * (index % 1)


@dataclass
class Moment:
    """All that is seen of a battle at one time."""

    terrain: maps.Cells
    girders: tuple[Girder, ...]
    water: float
    wind: int
    round: int
    worms: dict[int, Fighter]
    things: dict[int, Thing]
    active_id: int | None
    winners: tuple[int, ...]
    flights: dict[int, Flight] = field(default_factory=dict)
    fuses: dict[int, float] = field(default_factory=dict)
    """The seconds that each lit fuse has left."""
    hurt_ago: dict[int, float] = field(default_factory=dict)
    """The seconds since each worm was hurt in this move."""
    parachute: int | None = None
    """The id of a crate that is coming down."""
    sights: list[Point] = field(default_factory=list)
    """Where the action is, and where it is going."""

    @classmethod
    def of(cls, state: Battle) -> "Moment":
        return cls(
            state.terrain,
            tuple(state.girders),
            state.water,
            state.wind,
            state.round,
            {worm.id: worm for worm in state.worms},
            {thing.id: thing for thing in state.things},
            state.active.id if state.active else None,
            state.outcome.winners if state.outcome else (),
        )

    @property
    def active(self) -> Fighter | None:
        return None if self.active_id is None else self.worms.get(self.active_id)

    @property
    def shells(self) -> list[Flight]:
        """What is in the air and is neither a worm nor a thing."""
        return [
            flight
            for id_, flight in self.flights.items()
            if id_ not in self.worms and id_ not in self.things
        ]


class Timeline:
    """The events of a move, with pauses between them for a person to follow what happened."""

    def __init__(self, step: Step[Battle, Move]) -> None:
        self.step = step
        self.wind_up = WIND_UP if step.move.action in WEAPONS else 0.0
        self.pace = 1.0 if step.move.action == "walk" else PACE
        self.beats: list[Beat] = []
        self.duration = self.wind_up
        self.handover = math.inf
        """When the next turn begins, if this move ends one."""
        self._schedule()
        self._changes = [beat for beat in self.beats if not isinstance(beat.event, events.Bounce)]
        # A teleport comes before the fall that starts in the same instant.
        self._changes.sort(
            key=lambda beat: (beat.at, not isinstance(beat.event, events.Teleported))
        )
        self._start = Moment.of(step.before)
        self._terrains = [self._start.terrain]

    def between(self, start: float, end: float) -> Iterator[Beat]:
        """The beats after `start`, up to and with `end`."""
        return (beat for beat in self.beats if start < beat.at <= end)

    def at(self, time: float) -> Moment:
        start = self._start
        now = replace(start, worms=dict(start.worms), things=dict(start.things))
        now.flights, now.fuses, now.hurt_ago, now.sights = {}, {}, {}, []
        changes = 0
        for at, event in self._changes:
            if at > time:
                break
            self._apply(now, event, time - at)
            if isinstance(event, events.Blast | events.Stroke):
                changes += 1
                if changes == len(self._terrains):
                    self._terrains.append(_reshaped(self._terrains[-1], event))
        now.terrain = self._terrains[changes]
        return now

    def _schedule(self) -> None:
        delay = self.wind_up
        for event in self.step.events:
            at = delay + event.time / self.pace
            if isinstance(event, events.Dropped | events.Flood | events.NewTurn):
                delay += max(0.0, self.duration - at)
                at = max(at, self.duration)
            self.beats.append(Beat(at, event))
            self.duration = max(self.duration, at + self._seconds_of(event))
            if isinstance(event, events.Dropped):
                delay += PARACHUTE_SECONDS
            elif isinstance(event, events.NewTurn):
                self.handover = at
        if any(isinstance(event, events.Died) for _, event in self.beats):
            outcome = self.step.after.outcome
            if outcome and outcome.winners:
                self.beats.append(Beat(self.duration, Won(0.0, outcome.winners[0])))
                self.duration += _CELEBRATION

    def _seconds_of(self, event: events.Event) -> float:
        match event:
            case events.Path():
                return (event.end_time - event.time) / self.pace
            case events.Dropped():
                return PARACHUTE_SECONDS + 0.2
            case events.Flood():
                return FLOOD_SECONDS
            case events.NewTurn():
                return _HANDOVER
            case events.Fired():
                return 0.4
        return AFTERMATH if isinstance(event, _SPECTACLES) else 0.0

    def _apply(self, now: Moment, event: events.Event, age: float) -> None:
        """Changes a moment by an event that happened `age` seconds before it."""
        match event:
            case events.Path():
                self._move(now, event, age * self.pace / events.TICK)
            case events.Lit():
                now.fuses[event.id] = event.seconds - age * self.pace
            case events.Blast() | events.Splash():
                for shown in (now.things, now.flights, now.fuses):
                    shown.pop(event.id, None)
                if age < AFTERMATH:
                    now.sights.append((event.x, event.y))
            case events.Built():
                now.girders += (Girder(event.x0, event.y0, event.x1, event.y1, event.radius),)
            case events.Hurt():
                _change(now, event.worm, health=event.health)
                now.hurt_ago[event.worm] = age
                if age < AFTERMATH and event.worm in now.worms:
                    now.sights.append((now.worms[event.worm].x, now.worms[event.worm].y))
            case events.Died():
                now.worms.pop(event.worm, None)
                now.flights.pop(event.worm, None)
            case events.Teleported():
                _change(now, event.worm, x=event.x, y=event.y)
                now.sights.append((event.x, event.y))
            case events.Collected():
                now.things.pop(event.id, None)
                _change(now, event.worm, health=event.health, radius=event.radius)
            case events.Dropped():
                left = max(0.0, 1 - age / PARACHUTE_SECONDS)
                place = event.x + 0.5 * left * math.sin(6 * left), event.y + 4 * left
                now.things[event.id] = Thing(event.id, "crate", *place, 0.3, event.contents, False)
                now.parachute = event.id if left else None
                now.sights = [(event.x, event.y)]
            case events.Flood():
                now.water += (event.water - now.water) * min(1.0, age / FLOOD_SECONDS)
            case events.NewTurn() | Won():
                vars(now).update(vars(Moment.of(self.step.after)))

    def _move(self, now: Moment, path: events.Path, index: float) -> None:
        flight = Flight(path, index) if index < len(path.points) - 1 else None
        x, y = flight.place if flight else path.points[-1]
        if path.id in now.worms:
            _change(now, path.id, x=x, y=y)
            across = path.points[-1][0] - path.points[0][0]
            if path.id == now.active_id and abs(across) > 0.01 and not self.wind_up:
                _change(now, path.id, facing=1 if across > 0 else -1)
        elif path.id in now.things:
            now.things[path.id] = Thing(path.id, path.kind, x, y, *now.things[path.id][4:])
        elif path.kind in ("mine", "dynamite"):
            radius = WEAPONS[path.kind].radius
            now.things[path.id] = Thing(path.id, path.kind, x, y, radius, None, True)
        if flight:
            now.flights[path.id] = flight
            if self.step.move.action not in ("walk", "hop"):
                now.sights += [(x, y), flight.back(-40), path.points[-1]]


_latest: list[Timeline] = []


def timeline_of(step: Step[Battle, Move]) -> Timeline:
    """The timeline of a step. The controls and the view ask for the same one over and over."""
    if not _latest or _latest[0].step is not step:
        _latest[:] = [Timeline(step)]
    return _latest[0]


def moment_in(scene: Scene[Battle, Move]) -> Moment:
    """The battle at the second that a scene shows."""
    if scene.step and scene.progress < 1:
        return timeline_of(scene.step).at(scene.elapsed)
    return Moment.of(scene.state)


def _change(now: Moment, worm: int, **values: Any) -> None:
    if worm in now.worms:
        now.worms[worm] = now.worms[worm]._replace(**values)


def _reshaped(terrain: maps.Cells, event: events.Blast | events.Stroke) -> maps.Cells:
    """A copy of the terrain with a crater, a tunnel or a girder in it."""
    if isinstance(event, events.Blast):
        ends = event.x, event.y, event.x, event.y
    else:
        ends = event.x0, event.y0, event.x1, event.y1
    terrain = terrain.copy()
    # The rules paint a row of discs, which miss the cells that lie exactly on a girder's edge.
    maps.paint_line(terrain, isinstance(event, events.Built), *ends, event.radius - 1e-9)
    return terrain
