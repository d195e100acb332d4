"""The assignment to write a game's own classes."""

import functools
import os
from pathlib import Path
from typing import Self

import msgspec

from quadcade.classroom.assignments.assignment import SETTINGS_FILE, Assignment, Marks
from quadcade.classroom.assignments.examiner import examine
from quadcade.classroom.assignments.exercises import AssignmentPart, assignment_of
from quadcade.classroom.assignments.grades import Graded, Weight
from quadcade.classroom.assignments.skeleton import skeleton
from quadcade.classroom.assignments.student_code import CodeLimits, python_files
from quadcade.classroom.hand_ins import Module
from quadcade.classroom.likeness import fingerprint
from quadcade.core.errors import FileError, OptionError, one_of, quoted
from quadcade.core.game import Title
from quadcade.core.text import decode

_HOW_TO_WORK = "<!-- how to work -->\n"


class ClassesAssignment(Assignment, kw_only=True, tag="classes"):
    marks: dict[str, object]
    """`weights` checks them, since msgspec would not say which one is wrong."""
    limits: CodeLimits = CodeLimits()

    @classmethod
    def default(cls, title: Title) -> Self:
        exercises = assignment_of(title).exercises
        marks: dict[str, object] = {each.name: each.marks for each in exercises}
        return cls(game=title.name, title=title.label, marks=marks)

    def weights(self) -> list[Weight]:
        titles = {each.name: each.title for each in self.part.exercises}
        for name in self.marks:
            if name not in titles:
                raise OptionError(f"there is no part {quoted(name)}; choose {one_of(titles)}")
        return [Weight(name, title, self._marks_of(name)) for name, title in titles.items()]

    def modules(self) -> list[Module]:
        return [Module(file, name) for file, name in self.part.landmarks.items()]

    def hand_out(self, is_solved: bool) -> dict[str, str]:
        part = self.part
        skeletons = {} if is_solved else {file: skeleton(part, file) for file in part.landmarks}
        marks = (
            f"{each.name} = {each.marks:g}  # part {number}: {each.title}"
            for number, each in enumerate(self.weights(), 1)
        )
        limits = (
            f"seconds = {self.limits.seconds:g}  # of processor time, for each check",
            f"memory_mib = {self.limits.memory_mib}",
        )
        settings = self.settings_text(["[marks]", *marks], ["[limits]", *limits])
        task = part.solved["TASK.md"].replace(_HOW_TO_WORK, _how_to_work(part))
        return {**part.solved, **skeletons, "TASK.md": task, SETTINGS_FILE: settings}

    def conditions(self) -> object:
        return self.limits

    def grade(self, folder: Path, seed: int) -> Graded:
        try:
            files = python_files(folder)
        except FileError as error:
            return Graded({}, str(error).replace(f"{folder}{os.sep}", ""))
        return examine(self.part, files, self.limits, seed)

    def grade_with_flags(self, folder: Path, seed: int) -> Graded:
        paths = [folder / file for file in self.part.landmarks]
        prints = {at.name: _fingerprint_of(decode(at.read_bytes())) for at in paths if at.is_file()}
        known = {file: _known(self.part, file).get(each) for file, each in prints.items()}
        flags = tuple(f"{file} {what}" for file, what in known.items() if what)
        own = "" if known.get(paths[0].name) else prints.get(paths[0].name, "")
        return msgspec.structs.replace(self.grade(folder, seed), flags=flags, fingerprint=own)

    def _marks_of(self, name: str) -> float:
        if name not in self.marks:
            raise OptionError(f"the part {name} has no marks; `{name} = 0` leaves it unmarked")
        try:
            marks: float = msgspec.convert(self.marks[name], Marks)
        except msgspec.ValidationError as error:
            raise OptionError(f"{error} - at `marks.{name}`") from None
        return marks


def _how_to_work(part: AssignmentPart) -> str:
    """The section that every task has."""
    text = (Path(__file__).parent / "how_to_work.md").read_text("utf-8")
    return text.format(files=", ".join(f"`{file}`" for file in part.landmarks))


def _fingerprint_of(source: str) -> str:
    return fingerprint({"": source})


@functools.cache
def _known(part: AssignmentPart, file: str) -> dict[str, str]:
    """The flag for each fingerprint that anybody could get without doing the work."""
    return {
        _fingerprint_of(part.solved[file]): "is the model solution, apart from names and comments",
        _fingerprint_of(skeleton(part, file)): "is the unchanged skeleton",
    }
