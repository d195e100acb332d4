"""A *measure* is a number that is kept during a challenge, and a *condition* is a bound on one."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.matches.changes import Step

_CONDITION = re.compile(r"([a-z_]+) *(>=|≥|<=|≤) *([0-9]{1,15})")


@dataclass(frozen=True)
class Measure:
    """A number that `level(state, seat)` reads off, or to which `gain(step, seat)` adds."""

    label: str
    help: str
    level: Callable[[Any, int], float] | None = None
    gain: Callable[[Step[Any, Any], int], int] | None = None
    is_budget: bool = False
    """Whether play uses it up, so that reaching its limit ends the attempt."""
    one: str = ""
    many: str = ""
    """How to write an amount, with `{}` for the number. By default the label follows it."""
    spell: Callable[[int], str] = "{:,}".format
    """How to write the number itself."""

    def amount(self, count: int) -> str:
        many = self.many or f"{{}} {self.label.lower()}"
        one = self.one or many.removesuffix("s")
        return (one if count == 1 else many).format(self.spell(count))


SHARED_MEASURES = {
    "moves": Measure(
        "Moves", "The player's moves", gain=lambda step, seat: seat in step.moves, is_budget=True
    ),
    "wins": Measure(
        "Wins",
        "1 once the game is over and won",
        level=lambda state, seat: bool(state.outcome and seat in state.outcome.winners),
    ),
    # An attempt keeps these three itself.
    "right": Measure("Right moves", "Moves that follow the solution, or win at once"),
    "wrong": Measure("Wrong moves", "Moves that do neither"),
    "tries": Measure("Tries", "Attempts at the challenge, with this one", one="{} try"),
}


@dataclass(frozen=True)
class Condition:
    """Such as `apples >= 5` or `moves <= 40`."""

    name: str
    measure: Measure
    bound: int
    is_most: bool

    @classmethod
    def read(cls, text: str, measures: Mapping[str, Measure]) -> "Condition":
        found = _CONDITION.fullmatch(text.strip().lower())
        if found is None:
            raise OptionError(f"{quoted(text)} is not a condition; write one like 'moves <= 40'")
        name, sign, bound = found.groups()
        if name not in measures:
            raise OptionError(f"there is no measure {quoted(name)}; choose {one_of(measures)}")
        return cls(name, measures[name], int(bound), sign in ("<=", "≤"))

    def holds(self, counts: Mapping[str, int]) -> bool:
        count = counts[self.name]
        return count <= self.bound if self.is_most else count >= self.bound

    def is_used_up(self, counts: Mapping[str, int]) -> bool:
        return self.is_most and self.measure.is_budget and counts[self.name] >= self.bound

    def __str__(self) -> str:
        """For players: `at most 40 moves`."""
        if self.is_most and not self.bound:
            return f"no {self.measure.label.lower()}"
        if self.is_most:
            return f"at most {self.measure.amount(self.bound)}"
        return "win the game" if self.name == "wins" else self.measure.amount(self.bound)
