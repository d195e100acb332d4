"""The immutable values that a `Battle` hands out. Places are centres, in metres."""

from typing import NamedTuple

from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE, COLUMNS, ROWS

WIDTH = COLUMNS / CELLS_PER_METRE
HEIGHT = ROWS / CELLS_PER_METRE
LAST_ROUND = 1_000_000_000
"""The count of rounds stops here, so that it fits 32 bits."""


class Fighter(NamedTuple):
    """A living worm."""

    id: int
    """`team * worms + n` for the team's n-th worm."""
    team: int
    name: str
    x: float
    y: float
    radius: float
    health: int
    facing: int
    """-1 for left, 1 for right."""
    action_points: int
    """What the active worm has left. Any other has its maximum."""
    max_action_points: int


class Thing(NamedTuple):
    """A `mine`, `barrel`, `crate` or stick of `dynamite` on the ground."""

    id: int
    kind: str
    x: float
    y: float
    radius: float
    contents: str | None
    """Of a crate: `health`, `food` or a weapon's name."""
    dormant: bool
    """Laid in this turn, and harmless until its end."""


class Girder(NamedTuple):
    """Where a girder was built: all within `radius` of a line. It is terrain like any other."""

    x0: float
    y0: float
    x1: float
    y1: float
    radius: float


class Impact(NamedTuple):
    """Where a traced shot ends."""

    x: float
    y: float
    seconds: float
    explodes: bool
    """False if it sinks or leaves the world."""
    hit: int | None
    """The id of the worm or thing that it bursts against."""
