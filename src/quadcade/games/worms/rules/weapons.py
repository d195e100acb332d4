"""The weapons and tools, and how everything in a battle flies and explodes, as tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType


@dataclass(frozen=True, kw_only=True)
class Kind:
    """How one kind of thing flies and explodes."""

    name: str
    damage: int = 0
    """At the centre of the blast. It falls to nothing at one and a half times `crater`."""
    crater: float = 0.0
    """The radius of the hole, in metres."""
    push: float = 0.0
    """The speed that a full hit gives a worm of the starting size."""
    radius: float = 0.1
    gravity: float = 1.0
    drift: float = 0.0
    """The acceleration for each point of wind."""
    bursts: bool = False
    """Whether it explodes on touching anything."""
    bounce: float = 0.2
    friction: float = 0.9
    health: int = 0
    """The damage that sets a barrel off."""


@dataclass(frozen=True, kw_only=True)
class Weapon(Kind):
    """A weapon or a tool."""

    label: str
    summary: str
    takes: tuple[str, ...]
    """The numbers of its move, in order, out of angle, power, fuse, x and y."""
    verb: str = "fire"
    """The word before its name in a move. Tools have none."""
    ammunition: int | None = None
    """What a team starts with; `None` never runs out."""
    is_attack: bool = True
    cost: int = 0
    """In action points."""
    first_round: int = 1
    speed: float = 0.0
    """At full power, in metres a second."""


# fmt: off
_WEAPONS = (
    Weapon(name="rocket", label="Rocket", takes=("angle", "power"),
           summary="Flies far and bursts on impact. The wind blows it.",
           damage=45, crater=1.4, push=4.6, speed=17, drift=0.15, bursts=True),
    Weapon(name="grenade", label="Grenade", takes=("angle", "power", "fuse"),
           summary="Bounces until its fuse runs out, and ignores the wind.",
           damage=50, crater=1.5, push=5.0, speed=13, bounce=0.45, friction=0.3),
    Weapon(name="cluster", label="Cluster bomb", takes=("angle", "power", "fuse"), ammunition=2,
           summary="A grenade that scatters five bomblets. Cruel in a hollow.",
           damage=25, crater=0.9, push=1.5, speed=13, bounce=0.35, friction=0.4),
    Weapon(name="rifle", label="Rifle", takes=("angle",),
           summary="Shoots straight at any range, with next to no blast.",
           damage=30, crater=0.3, push=3.0, speed=100, radius=0.05, gravity=0, bursts=True),
    Weapon(name="shove", label="Shove", takes=("angle",),
           summary="Sends whatever is within arm's reach flying.",
           damage=20, push=6.5),
    Weapon(name="dynamite", label="Dynamite", takes=(), verb="drop", ammunition=1,
           summary="A huge blast when the turn ends. Walk away first.",
           damage=80, crater=2.3, push=6.5, radius=0.15),
    Weapon(name="mine", label="Mine", takes=(), verb="drop", ammunition=2,
           summary="Armed when the turn ends, it waits for a worm to come near.",
           damage=60, crater=1.4, push=5.5, radius=0.15, bounce=0.35),
    Weapon(name="airstrike", label="Air strike", takes=("x",), ammunition=1, first_round=3,
           summary="Five bombs fall on anything under the open sky.",
           damage=28, crater=1.0, push=2.5, speed=7, bursts=True),
    Weapon(name="drill", label="Drill", takes=("angle",), verb="", ammunition=3,
           summary="Digs a tunnel three metres long. You may still attack.",
           is_attack=False, cost=20),
    Weapon(name="girder", label="Girder", takes=("x", "y", "angle"), verb="", ammunition=2,
           summary="Builds a bridge or a shield near by. You may still attack.",
           is_attack=False, cost=20),
    Weapon(name="teleport", label="Teleport", takes=("x", "y"), verb="", ammunition=1,
           summary="Takes the worm to any open place, and ends the turn."),
)
_OTHERS = (
    Kind(name="bomblet", damage=13, crater=0.8, push=1.8, bursts=True),
    Kind(name="barrel", damage=40, crater=1.8, push=5.0, radius=0.35, bounce=0.1, health=15),
    Kind(name="crate", radius=0.3, bounce=0.1),
    Kind(name="worm", damage=20, crater=1.0, push=3.0, radius=0.3, bounce=0.25, friction=0.7),
)
# fmt: on

GIRDER_LENGTH, GIRDER_RADIUS = 3.0, 0.125
"""In metres. The radius is half of its thickness."""
GIRDER_REACH = 5.0
"""The most metres from a worm to the middle of the girder that it builds."""

WEAPONS: Mapping[str, Weapon] = MappingProxyType({weapon.name: weapon for weapon in _WEAPONS})
KINDS: tuple[Kind, ...] = (*_WEAPONS, *_OTHERS)

NAMES = (*(kind.name for kind in KINDS), "health", "food", "walk", "hop", "jump", "end")
"""The word for each number in `codes.py`."""
CODES = {name: code for code, name in enumerate(NAMES)}
