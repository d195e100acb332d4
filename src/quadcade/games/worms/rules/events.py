"""What happens during a move, in order of `time`: seconds from the move's start.

Places are in metres. An `id` is that of a worm or a thing in the state, or of a shell, which
lives only during the move.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from quadcade.games.worms.rules import codes
from quadcade.games.worms.rules.dimensions import TICKS_PER_SECOND
from quadcade.games.worms.rules.weapons import NAMES

TICK = 1 / TICKS_PER_SECOND


@dataclass(frozen=True)
class Event:
    time: float


@dataclass(frozen=True)
class Path(Event):
    """Something moves through `points`, one every `TICK` seconds. A shell lasts as long."""

    id: int
    kind: str
    """`worm`, `barrel`, `crate`, `bomblet` or a weapon's name."""
    walking: bool
    points: tuple[tuple[float, float], ...]

    @property
    def end_time(self) -> float:
        return self.time + (len(self.points) - 1) * TICK


@dataclass(frozen=True)
class Fired(Event):
    """The active worm uses a weapon or tool. An air strike's bombs follow after 0.8 s."""

    worm: int
    weapon: str


@dataclass(frozen=True)
class Bounce(Event):
    id: int
    kind: str
    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Lit(Event):
    """A fuse starts to burn."""

    id: int
    kind: str
    seconds: float


@dataclass(frozen=True)
class Blast(Event):
    """Something explodes and is gone, and so is all rock within `radius`: 0 for a crate."""

    id: int
    kind: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Stroke(Event):
    """A change to all terrain within `radius` of a line."""

    x0: float
    y0: float
    x1: float
    y1: float
    radius: float


@dataclass(frozen=True)
class Tunnel(Stroke):
    """Rock is dug away, by the drill or by a worm that grows."""


@dataclass(frozen=True)
class Built(Stroke):
    """A girder becomes rock."""


@dataclass(frozen=True)
class Hurt(Event):
    worm: int
    amount: int
    health: int
    """What is left."""


@dataclass(frozen=True)
class Died(Event):
    """A worm is gone. It comes with a `Splash` if it drowned, and otherwise with its `Blast`."""

    worm: int
    x: float
    y: float
    drowned: bool


@dataclass(frozen=True)
class Splash(Event):
    """Something sinks and is gone."""

    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True)
class Teleported(Event):
    worm: int
    x: float
    y: float


@dataclass(frozen=True)
class Dropped(Event):
    """A crate has landed here."""

    id: int
    contents: str
    x: float
    y: float


@dataclass(frozen=True)
class Collected(Event):
    """A worm opens a crate, which is gone, and is left with this health and radius."""

    id: int
    contents: str
    worm: int
    health: int
    radius: float


@dataclass(frozen=True)
class Flood(Event):
    """The water rises to this height."""

    water: float


@dataclass(frozen=True)
class NewTurn(Event):
    worm: int
    team: int
    wind: int


_CLASSES: dict[int, type[Event]] = {
    codes.ON_FIRE: Fired,
    codes.ON_BOUNCE: Bounce,
    codes.ON_LIGHT: Lit,
    codes.ON_BLAST: Blast,
    codes.ON_TUNNEL: Tunnel,
    codes.ON_BUILD: Built,
    codes.ON_HURT: Hurt,
    codes.ON_DEATH: Died,
    codes.ON_SPLASH: Splash,
    codes.ON_TELEPORT: Teleported,
    codes.ON_DROP: Dropped,
    codes.ON_COLLECT: Collected,
    codes.ON_FLOOD: Flood,
    codes.ON_TURN: NewTurn,
}
_READERS: dict[object, Any] = {
    int: int,
    bool: bool,
    float: float,
    str: lambda code: NAMES[int(code)],
}


class _Run(NamedTuple):
    first_tick: int
    body: int
    kind: str
    is_walk: bool
    points: list[tuple[float, float]]


def read_log(log: Iterable[tuple[Any, ...]]) -> list[Event]:
    """The events of a world's log, whose entries are a code, a tick and an event's numbers.

    A body that moves has an entry for each tick. Each unbroken run of them becomes one `Path`.
    """
    events: list[Event] = []
    runs: list[_Run] = []
    latest: dict[tuple[int, int], _Run] = {}
    for code, tick, *numbers in log:
        if code in _CLASSES:
            columns = zip(fields(_CLASSES[code])[1:], numbers, strict=False)
            values = [_READERS[field.type](number) for field, number in columns]
            events.append(_CLASSES[code](tick * TICK, *values))
            continue
        body, kind, x, y, _ = numbers
        run = latest.get((code, body))
        if run is None or tick > run.first_tick + len(run.points):
            run = _Run(tick, int(body), NAMES[int(kind)], code == codes.ON_WALK, [])
            latest[code, body] = run
            runs.append(run)
        run.points[tick - run.first_tick :] = [(x, y)]  # a later entry for a tick replaces the last
    paths = [
        Path(first_tick * TICK, body, kind, is_walk, tuple(points))
        for first_tick, body, kind, is_walk, points in runs
    ]
    return sorted([*paths, *events], key=lambda event: event.time)
