"""What a game brings to the classroom.

An assignment has *exercises*, which students and teachers call its parts. An exercise has named
*checks*, and earns the share of them that pass. A check passes if all its cases do.
"""

import functools
import random
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import TypeAlias

from quadcade.classroom.assignments.cases import Case
from quadcade.core.errors import OptionError
from quadcade.core.game import Title
from quadcade.core.parts import Part
from quadcade.core.seeds import derive_seed

CaseMaker: TypeAlias = Callable[[random.Random], Iterable[Case]]
"""A check. Its docstring is its name."""

PROBES = "probes"
"""The module of a hand-out with which cases look at a student's objects."""


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    title: str
    marks: int
    """By default. A teacher's `assignment.toml` has the last word."""
    file: str
    """Where the student writes it."""
    gaps: tuple[str, ...] = ()
    """The classes and functions of that file that the skeleton leaves for the student to write."""
    stand_ins: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each exercise that this one uses, the parts of the model solution that may replace the
    student's. Each is a file, a class, or a member that uses only the public names of its class."""
    imports: tuple[str, ...] = ()
    """The modules whose names its cases use. By default they are its file and the probes."""
    runs_pytest: bool = False
    """Whether its cases run the student's own tests, for which they get ten times the time."""
    checks: list[CaseMaker] = field(default_factory=list)

    def check(self, make_cases: CaseMaker) -> CaseMaker:
        """A decorator, which adds a check."""
        self.checks.append(make_cases)
        return make_cases

    @property
    def modules(self) -> tuple[str, ...]:
        return self.imports or (self.file.removesuffix(".py"), PROBES)

    @functools.lru_cache(maxsize=32)  # noqa: B019  (an exercise lives as long as the program)
    def draw_cases(self, seed: int) -> dict[str, list[Case]]:
        """Each check's cases, smallest first, by its name."""
        drawn = {}
        for check in self.checks:
            cases = check(random.Random(derive_seed(seed, self.name, check.__name__)))
            drawn[str(check.__doc__)] = sorted(cases, key=lambda case: case.size)
        return drawn


@dataclass(frozen=True)
class BotDefaults:
    """The defaults of the assignment to write a bot."""

    rules: str
    seconds: float
    max_moves: int
    games: int
    goals: Sequence[tuple[str | int, float, int]]
    """Each is a level to beat or a mean score to reach, its baseline, and its marks.

    A baseline earns nothing. It is about what the starter reaches, or a little more.
    """


@dataclass(frozen=True, eq=False)
class AssignmentPart(Part):
    module = "assignment"

    folder: Traversable
    """Has `bot.md`, on the rules for a bot, and `hand_out/`, with the model solution in it."""
    exercises: tuple[Exercise, ...]
    bot: BotDefaults
    landmarks: Mapping[str, str]
    """The files that students write, each with a name that it defines, to find it if renamed."""
    keeps_docstrings: bool = True
    """Whether the skeleton keeps the docstrings of its gaps. If not, students write them."""
    unneeded: tuple[str, ...] = ()
    """Slow libraries that given code imports and no case uses. Checks get empty ones instead."""

    @functools.cached_property
    def solved(self) -> dict[str, str]:
        """The text of each file of the hand-out, with the model solution."""
        return {
            each.name: _standing_alone(each.read_text("utf-8"))
            for each in sorted((self.folder / "hand_out").iterdir(), key=lambda each: each.name)
            if each.is_file() and each.name != "__init__.py"
        }


def assignment_of(title: Title) -> AssignmentPart:
    if part := AssignmentPart.of(title):
        return part
    raise OptionError(f"{title.name} has no assignment")


def _standing_alone(source: str) -> str:
    """Makes relative imports plain: the files are a package here, but not in a student's folder."""
    return re.sub(r"(?m)^from \.(?=\w)", "from ", re.sub(r"(?m)^from \. import", "import", source))
