"""The checks of what a worm has, and of its docstrings."""

import math
from collections.abc import Iterator
from random import Random

from quadcade.classroom.assignments.cases import Case, Near, Raises, ask, literal, look
from quadcade.classroom.assignments.exercises import Exercise
from quadcade.games.worms import Worm

_MEMBERS = (
    *("__init__", "name", "x", "y", "orientation", "min_radius", "radius", "mass"),
    *("max_action_points", "action_points", "spend"),
)
WORM = Exercise("worm", "The worm", 30, "worm.py", tuple(f"Worm.{name}" for name in _MEMBERS))
DOCSTRINGS = Exercise("docstrings", "Docstrings", 0, "worm.py")

DEFENSIVE, NOMINAL = Raises("ValueError"), Raises("AssertionError")

_GOOD_NAMES = ("Al", "James o'Hara", 'Big "Bob"', "BOB", "Åsa", "Zoe\u0308", "Ωμέγα", "Aनीता")
_BAD_NAMES = ("", "J", "james", " James", "'Al", "R2D2", "Mary-Ann", "Al!", "Al\n", "A_b", "élan")


def made(x: float = 1, y: float = 2, orientation: float = 0, radius: float = 1) -> tuple[Worm, str]:
    """The engine's worm, and the code that makes the student's."""
    arguments = f"x={literal(x)}, y={literal(y)}, orientation={orientation}, radius={radius}"
    return Worm("Wiggle", x, y, orientation, radius), f"worm = Worm('Wiggle', {arguments})"


def _refused(arguments: str, how: Raises = DEFENSIVE) -> Case:
    return Case(ask(f"Worm({arguments})", how), size=1)


def _fixed(member: str) -> Case:
    return Case(made()[1], ask(f"worm.{member} = 0.5", Raises("AttributeError")), size=1)


@WORM.check
def location(rng: Random) -> Iterator[Case]:
    """a worm is anywhere, even at infinity, and cannot be put elsewhere"""
    for x, y in ((3, -7), (math.inf, -math.inf), (rng.uniform(-99, 99), rng.uniform(-99, 99))):
        yield Case(made(x, y)[1], look("worm.x", Near(x)), look("worm.y", Near(y)))
    yield from map(_fixed, "xy")


@WORM.check
def no_nan(rng: Random) -> Iterator[Case]:
    """a location is never NaN (defensive)"""
    yield from (_refused(f"'Wiggle', {place}, 0, 1") for place in ("nan, 0", "0, nan"))


@WORM.check
def orientation(rng: Random) -> Iterator[Case]:
    """an orientation is from 0 to 2π (nominal), and is kept below 2π"""
    for angle in (0, 1.5, round(rng.uniform(0, 6.28), 3), 6.28, math.tau):
        worm, code = made(orientation=angle)
        yield Case(code, ask("worm.orientation", Near(worm.orientation)))
    yield from (_refused(f"'Wiggle', 0, 0, {angle}, 1", NOMINAL) for angle in (-0.01, 6.3, "nan"))
    yield _fixed("orientation")


@WORM.check
def radius(rng: Random) -> Iterator[Case]:
    """the radius can be set, down to its minimum"""
    for size in (0.25, 2, round(rng.uniform(0.3, 9), 2)):
        yield Case(made(radius=size)[1], ask("worm.radius", Near(size)))
        yield Case(made()[1], f"worm.radius = {size}", ask("worm.radius", Near(size)))


@WORM.check
def bad_radius(rng: Random) -> Iterator[Case]:
    """a radius that is too small, or has no finite mass, is refused (defensive)"""
    for size in ("0.249", "0", "-1", "nan", "inf", "1e200", "1e102"):
        yield _refused(f"'Wiggle', 0, 0, 0, radius={size}")
        yield Case(made()[1], ask(f"worm.radius = {size}", DEFENSIVE), ask("worm.radius", Near(1)))


@WORM.check
def min_radius(rng: Random) -> Iterator[Case]:
    """each worm has its own minimum radius, for life"""
    yield Case(
        made()[1],
        "small = Worm('Tiny', 0, 0, 0, radius=0.2, min_radius=0.1)",
        look("(worm.min_radius, small.min_radius)", Near((0.25, 0.1))),
        "small.radius = 0.1",
        ask("small.radius = 0.09", DEFENSIVE),
    )
    yield _refused("'Wiggle', 0, 0, 0, radius=1, min_radius=2")
    yield from (_refused(f"'Wiggle', 0, 0, 0, 1, min_radius={least}") for least in (0, -1))
    yield _fixed("min_radius")


@WORM.check
def mass(rng: Random) -> Iterator[Case]:
    """the mass follows the radius"""
    for size in (1, 0.3, round(rng.uniform(0.25, 20), 2)):
        worm, code = made(radius=size)
        weighed = ask("worm.mass", Near(worm.mass))
        yield from (Case(code, weighed), Case(made()[1], f"worm.radius = {size}", weighed))


@WORM.check
def full_of_points(rng: Random) -> Iterator[Case]:
    """a worm starts with its most action points: its mass, rounded half up"""
    for size in (1, 0.25, 0.3, 2, *(round(rng.uniform(0.25, 3), 3) for _ in range(20))):
        worm, code = made(radius=size)
        points = (look(f"worm.{name}", worm.action_points) for name in _POINTS)
        yield Case(code, *points, look("type(worm.action_points).__name__", "int"))
    yield _fixed("action_points")


_POINTS = ("max_action_points", "action_points")
_SPENT = "worm.max_action_points - worm.action_points"


@WORM.check
def spends(rng: Random) -> Iterator[Case]:
    """spend takes, refunds, and stops at either end (total)"""
    for amounts in ([3], [0], [-5], [10, -4], [10, -50], [rng.randint(1, 60), 7]):
        worm, code = made(radius=0.3)
        for points in amounts:
            worm.spend(points)
        spent = ask(_SPENT, worm.max_action_points - worm.action_points)
        yield Case(code, *(f"worm.spend({points})" for points in amounts), spent)
    empty = made()[1], "worm.spend(10**9)"
    yield Case(*empty, ask("worm.action_points", 0), "worm.spend(-1)", ask("worm.action_points", 1))


@WORM.check
def resized(rng: Random) -> Iterator[Case]:
    """shrinking caps the action points, and growing gives none"""
    code, tired = made()[1], "leave(worm, 10)"
    yield Case(code, "worm.radius = 0.5", ask(_SPENT, 0))
    for size in (0.5, 2):
        yield Case(code, tired, f"worm.radius = {size}", ask("worm.action_points", 10))
    shrunk = "worm.radius = 0.5", "few = worm.action_points", "worm.radius = 1"
    yield Case(code, *shrunk, ask("worm.action_points - few", 0), ask(f"{_SPENT} > 0", True))


@WORM.check
def good_names(rng: Random) -> Iterator[Case]:
    """a name has letters of any script, spaces and quotes, and can be set"""
    for name in _GOOD_NAMES:
        expected = Worm(name, 0, 0, 0, 1).name
        yield Case(ask(f"Worm({name!a}, 0, 0, 0, 1).name", expected))
        yield Case(made()[1], f"worm.name = {name!a}", ask("worm.name", expected))


@WORM.check
def bad_names(rng: Random) -> Iterator[Case]:
    """any other name is refused (defensive)"""
    for name in (*_BAD_NAMES, None):
        yield _refused(f"{name!r}, 0, 0, 0, 1")
        yield Case(made()[1], ask(f"worm.name = {name!r}", DEFENSIVE), ask("worm.name", "Wiggle"))


@DOCSTRINGS.check
def of_properties(rng: Random) -> Iterator[Case]:
    """each public property of Worm has a docstring"""
    yield Case(ask("undocumented(Worm, properties=True)", []))


@DOCSTRINGS.check
def of_methods(rng: Random) -> Iterator[Case]:
    """each public method of Worm has a docstring"""
    yield Case(ask("undocumented(Worm, properties=False)", []))
