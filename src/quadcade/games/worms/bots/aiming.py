"""Attacks that are worth trying from one place: the search's move generator.

There are 36,000 ways to aim a rocket, too many to try. But once a flight time is chosen, the
equations of motion give the one velocity that reaches an enemy. So a dozen times give a dozen
arcs, from flat to high, and a trace shows which of them the terrain lets through.
"""

import heapq
import math
from collections.abc import Iterator

from quadcade.core.rng import Rng
from quadcade.games.worms.bots.evaluation import estimate_shot
from quadcade.games.worms.bots.roaming import MOST_X, Route, tenths
from quadcade.games.worms.rules.codes import CRATE
from quadcade.games.worms.rules.moves import RANGES, Move, named_numbers
from quadcade.games.worms.rules.weapons import CODES, WEAPONS
from quadcade.games.worms.rules.worm import GRAVITY

SHOTS = ("rocket", "grenade", "cluster", "rifle")
FLIGHT_TIMES = (0.3, 0.6, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.6, 5.2, 6.0)
LONGEST_FUSE = RANGES["fuse"][1]
AIM_LOW = 0.2
"""Metres below an enemy's centre, so that a near miss still hits the ground at its feet."""
ARM_REACH = 1.5
"""How near, in metres, an enemy must be for a shove or a charge to be tried."""
CHARGE_DEPTH = 3
"""A charge is also tried on an enemy up to this many metres below."""
SHOVE_ANGLES = (15, 35, 50, 70)
RANDOM_TELEPORTS = 30
TELEPORT_FLOOR, TELEPORT_SPAN = 60, 140
"""The lowest of the heights that they go to, and their range, in tenths of a metre."""
ABOVE_CRATE = 0.3
"""How far above a crate's centre a teleport arrives, in metres."""
DEGREES_PER_METRE = 4
"""An air strike has no angle, so an error of this many degrees moves it by a metre."""


def shots(route: Route, kept: int) -> list[tuple[float, Move]]:
    """For each weapon of `SHOTS`, the `kept` shots with the best estimates, and those estimates."""
    found = []
    for weapon in SHOTS:
        tried = [(guess(route, move), move) for move in dict.fromkeys(_solutions(route, weapon))]
        found += heapq.nlargest(kept, tried, key=lambda pair: pair[0])
    return found


def guess(route: Route, shot: Move) -> float:
    """The estimate of a shot, from its trace alone."""
    # A rifle has no power, and only grenades have a fuse: fill in what the move lacks.
    angle, power, fuse = (*shot.numbers, *(100, 3)[len(shot.numbers) - 1 :])
    return estimate_shot(route.world, CODES[shot.action], angle, power, fuse)


def _solutions(route: Route, name: str) -> Iterator[Move]:
    """Shots that would reach an enemy through open air, one for each of several flight times."""
    weapon = WEAPONS[name]
    for dx, dy in _offsets(route):
        if name == "rifle":
            yield Move(name, (_degrees(dx, dy),))
            continue
        for seconds in FLIGHT_TIMES:
            vx = dx / seconds - weapon.drift * route.world.wind * seconds / 2
            vy = (dy - AIM_LOW) / seconds + GRAVITY * seconds / 2
            power = round(math.sqrt(vx * vx + vy * vy) / weapon.speed * 100)
            if 0 < power <= 100 and (weapon.bursts or seconds <= LONGEST_FUSE):
                numbers = _degrees(vx, vy), power, math.ceil(seconds)
                yield Move(name, numbers[: len(weapon.takes)])


def shoves(route: Route) -> list[Move]:
    sides = {dx > 0 for dx, dy in _offsets(route) if abs(dx) < ARM_REACH and abs(dy) < ARM_REACH}
    return [Move("shove", (a if right else 180 - a,)) for right in sides for a in SHOVE_ANGLES]


def charges(route: Route) -> list[Move]:
    """Dynamite and a mine, if an enemy is close enough."""
    is_close = any(
        abs(dx) < ARM_REACH and -CHARGE_DEPTH < dy < ARM_REACH for dx, dy in _offsets(route)
    )
    return [Move("dynamite"), Move("mine")] if is_close else []


def air_strikes(route: Route) -> list[Move]:
    return [Move("airstrike", tenths(x + dx, 0)[:1]) for x, _ in route.enemies for dx in (-1, 0, 1)]


def teleports(route: Route, rng: Rng) -> list[Move]:
    """To every crate, and to a few places at random, some of which may be higher and drier."""
    places = [
        tenths(x, y + ABOVE_CRATE) for _, kind, x, y, *_ in route.world.rows() if kind == CRATE
    ]
    places += [
        (rng.below(MOST_X), TELEPORT_FLOOR + rng.below(TELEPORT_SPAN))
        for _ in range(RANDOM_TELEPORTS)
    ]
    return [Move("teleport", place) for place in places]


def varied(move: Move, angle: float, power: float) -> Move:
    """The move with its aim off by so many degrees and per cent. An air strike's place moves."""
    numbers = named_numbers(move)
    if "angle" in numbers:
        numbers["angle"] = round(numbers["angle"] + angle) % 360
    if "power" in numbers:
        numbers["power"] = min(max(round(numbers["power"] + power), 1), 100)
    if move.action == "airstrike":
        numbers["x"] = tenths(numbers["x"] / 10 + angle / DEGREES_PER_METRE, 0)[0]
    return Move(move.action, tuple(numbers.values()))


def _offsets(route: Route) -> list[tuple[float, float]]:
    """From the active worm to each enemy."""
    here = route.place
    return [(x - here[0], y - here[1]) for x, y in route.enemies] if here else []


def _degrees(dx: float, dy: float) -> int:
    return round(math.degrees(math.atan2(dy, dx))) % 360
