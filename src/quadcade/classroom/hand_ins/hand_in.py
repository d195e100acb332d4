"""A student, and what they handed in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

Platform: TypeAlias = Literal["moodle", "canvas", ""]


@dataclass(frozen=True)
class Student:
    name: str
    id: str = ""
    platform: Platform = ""
    """Where the id comes from, if it is one that a gradebook knows."""
    roster_row: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Their row of the roster, by headings in lower case with only their letters: `idnumber`."""


@dataclass(frozen=True)
class Status:
    """What a student's row says of their hand-in."""

    problem: str = ""
    notes: tuple[str, ...] = ()

    @property
    def remarks(self) -> list[str]:
        """Empty if there is nothing to tell."""
        return [self.problem, *self.notes] if self.problem else [*self.notes]

    def __str__(self) -> str:
        return "; ".join([self.problem or "ok", *self.notes])


@dataclass(frozen=True, kw_only=True)
class HandIn:
    label: str
    """What its folder or file is called. No two in a class have the same."""
    identity: str
    """Like the label, but it stays the same when the student hands in again."""
    student: Student
    problem: str = ""
    """Why nothing in it can be used. If there is one, there is no copy."""
    notes: tuple[str, ...] = ()
    """What a teacher should know: that it was late, what was guessed, what was left out."""
    folder: Path | None = None
    """The copy: the files that were asked for, with all that lay beside them."""
    modules: Mapping[str, Path] = field(default_factory=dict, hash=False)
    """Where the copy has each file that was asked for and found, by `Module.file`."""
    found: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What the student called each of them."""
    digest: str = ""
    """Changes when the copy does."""
    origin: Path | None = None
    """The file or folder that it came from, unless that is in a zip."""
    original: Path | None = None
    """Where its main file came from, unless that is in a zip."""

    @property
    def status(self) -> Status:
        return self.status_with("")

    def status_with(self, later_problem: str) -> Status:
        """With a problem that showed when it was run, unless it had one before."""
        return Status(self.problem or later_problem, self.notes)
