"""How a hand-in did. A share becomes marks only later, so a teacher can change the marks freely."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec


class Verdict(msgspec.Struct, frozen=True):
    check: str
    is_passed: bool
    evidence: str = ""
    """Why it failed, in lines for the student to read."""


class Grade(msgspec.Struct, frozen=True):
    """For one part."""

    share: float
    verdicts: tuple[Verdict, ...] = ()
    note: str = ""

    @property
    def failed(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if not verdict.is_passed]


class Graded(msgspec.Struct, frozen=True):
    """For one hand-in."""

    grades: dict[str, Grade]
    """By the part's name. One that is missing earns nothing."""
    problem: str = ""
    """Why some or all of it could not run."""
    flags: tuple[str, ...] = ()
    fingerprint: str = ""
    """Equal for two hand-ins that are the same apart from names. It is empty for the model
    solution, the skeleton and the starter, which have flags of their own."""


@dataclass(frozen=True)
class Weight:
    """A part as the teacher has set it."""

    name: str
    title: str
    marks: float


@dataclass(frozen=True)
class PartMark:
    number: int
    name: str
    title: str
    mark: float
    out_of: float
    grade: Grade

    def details(self) -> str:
        """The note, the first check that failed with its evidence, and the others that did."""
        lines = [self.grade.note] * bool(self.grade.note)
        for verdict in self.grade.failed[:1]:
            lines += [f"Failed: {verdict.check}", textwrap.indent(verdict.evidence, "  ")]
        others = self.grade.failed[1:]
        if self.grade.share or len(others) < 2:
            lines += [f"Also failed: {verdict.check}" for verdict in others]
        else:
            lines.append(f"The other {len(others)} checks failed too.")
        return "\n".join(filter(None, lines))


def marks_for(weights: Sequence[Weight], grades: Mapping[str, Grade]) -> list[PartMark]:
    """Each part's mark is rounded to two decimals, but never up to full marks."""
    marks = []
    for number, weight in enumerate(weights, 1):
        grade = grades.get(weight.name, Grade(0))
        mark = round(weight.marks * grade.share, 2)
        if grade.share < 1:
            mark = max(0, min(mark, round(weight.marks - 0.01, 2)))
        marks.append(PartMark(number, weight.name, weight.title, mark, weight.marks, grade))
    return marks


def repeated(marks: Sequence[PartMark]) -> dict[int, int]:
    """A mistake that costs several parts, as a syntax error does, is shown only once.

    For each part that would repeat an earlier one, this gives the number of that one.
    """
    first_with: dict[str, int] = {}
    firsts = {
        each.number: first_with.setdefault(details, each.number)
        for each in marks
        if (details := each.details())
    }
    return {number: first for number, first in firsts.items() if first != number}


def total(marks: Sequence[PartMark]) -> tuple[float, float]:
    """The mark, and what it is out of."""
    return round(sum(each.mark for each in marks), 2), round(sum(each.out_of for each in marks), 2)
