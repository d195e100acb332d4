"""The checks of the facade."""

from collections.abc import Iterator
from random import Random

from quadcade.classroom.assignments.cases import Case, Line, Near, Raises, ask, look
from quadcade.classroom.assignments.exercises import Exercise
from quadcade.games.worms import Worm

FACADE = Exercise(
    "facade",
    "The facade",
    15,
    "facade.py",
    ("Facade",),
    stand_ins=dict.fromkeys(("worm", "move_and_turn", "jump"), ("worm.py",)),
    imports=("facade",),
)


def _made(rng: Random, orientation: float = 1) -> tuple[Worm, tuple[str, str]]:
    arguments = ("Wiggle", rng.randint(1, 9), -rng.randint(1, 9), orientation, rng.choice([2, 3]))
    return Worm(*arguments), ("facade = Facade()", f"worm = facade.create_worm{arguments}")


def _reports(worm: Worm) -> list[Line]:
    """Each getter must say what the engine's worm does."""
    answers = {
        "name": worm.name,
        "location": Near((worm.x, worm.y)),
        "orientation": Near(worm.orientation),
        "radius": Near(worm.radius),
        "min_radius": Near(worm.min_radius),
        "mass": Near(worm.mass),
        "action_points": worm.action_points,
        "max_action_points": worm.max_action_points,
    }
    return [look(f"facade.get_{name}(worm)", answer) for name, answer in answers.items()]


def _refused(start: tuple[str, ...], *calls: str) -> Iterator[Case]:
    return (Case(*start, ask(f"facade.{call}", Raises("ModelError"))) for call in calls)


@FACADE.check
def getters(rng: Random) -> Iterator[Case]:
    """create_worm makes a Worm, and the getters tell of it"""
    worm, start = _made(rng)
    yield Case(*start, look("type(worm).__name__", "Worm"), *_reports(worm))


@FACADE.check
def setters(rng: Random) -> Iterator[Case]:
    """rename, set_radius and spend"""
    worm, start = _made(rng)
    worm.name, worm.radius = "Wanda", 1.5
    worm.spend(7)
    calls = "rename(worm, 'Wanda')", "set_radius(worm, 1.5)", "spend(worm, 7)"
    yield Case(*start, *(f"facade.{call}" for call in calls), *_reports(worm))


@FACADE.check
def walks(rng: Random) -> Iterator[Case]:
    """move and turn"""
    worm, start = _made(rng)
    worm.move(3)
    worm.turn(-2)
    yield Case(*start, "facade.move(worm, 3)", "facade.turn(worm, -2)", *_reports(worm))


@FACADE.check
def jumps(rng: Random) -> Iterator[Case]:
    """jump, get_jump_time and get_jump_step"""
    worm, start = _made(rng)
    time = look("facade.get_jump_time(worm)", Near(worm.jump_time()))
    step = look("facade.get_jump_step(worm, 0.5)", Near(worm.jump_step(0.5)))
    worm.jump()
    yield Case(*start, time, step, "facade.jump(worm)", *_reports(worm))


@FACADE.check
def defensive(rng: Random) -> Iterator[Case]:
    """a ValueError becomes a ModelError"""
    yield from _refused(
        _made(rng, orientation=4)[1],
        *("create_worm('x', 0, 0, 0, 1)", "set_radius(worm, 0.1)", "rename(worm, 'R2D2')"),
        *("move(worm, -1)", "jump(worm)", "get_jump_time(worm)", "get_jump_step(worm, 0.1)"),
    )


@FACADE.check
def nominal(rng: Random) -> Iterator[Case]:
    """an AssertionError becomes a ModelError"""
    yield from _refused(_made(rng)[1], "create_worm('Wiggle', 0, 0, 7, 1)", "turn(worm, 7)")
