"""An assignment as a teacher has set it. Its fields are those of `assignment.toml`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec

from quadcade.classroom.assignments.exercises import AssignmentPart, assignment_of
from quadcade.classroom.assignments.grades import Graded, Weight
from quadcade.classroom.hand_ins import Module
from quadcade.core import registry

SETTINGS_FILE = "assignment.toml"

Marks: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1_000_000)]


class Assignment(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, tag_field="kind"):
    """There are two kinds: to write the game's classes, and to write a bot."""

    format: Literal[1] = 1
    game: str
    title: Annotated[str, msgspec.Meta(min_length=1, max_length=200)]

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def part(self) -> AssignmentPart:
        return assignment_of(registry.title(self.game))

    def weights(self) -> list[Weight]:
        """The parts with their marks. Raises `RuleError` if the settings make no sense."""
        raise NotImplementedError

    def modules(self) -> list[Module]:
        """What students hand in."""
        raise NotImplementedError

    def hand_out(self, is_solved: bool) -> dict[str, str]:
        """The text of each file that students get."""
        raise NotImplementedError

    def conditions(self) -> object:
        """All the settings on which a grade depends. The marks are not among them."""
        raise NotImplementedError

    def grade(self, folder: Path, seed: int) -> Graded:
        """Runs one student's work. Nothing in that work makes it raise."""
        raise NotImplementedError

    def grade_with_flags(self, folder: Path, seed: int) -> Graded:
        """Also gives what only a teacher needs: what the work is a copy of, and its fingerprint."""
        raise NotImplementedError

    def settings_text(self, *sections: Iterable[str]) -> str:
        """The text of `assignment.toml`, which ends with these lines."""
        start = [
            "# The marks and limits of this assignment. The teacher may change them, and only the",
            "# teacher's copy counts in marking.",
            f"format = {self.format}",
            f'game = "{self.game}"',
            f'kind = "{self.kind}"',
            f'title = "{self.title}"  # on the pages, and the name of the column in a gradebook',
        ]
        return "\n\n".join("\n".join(lines) for lines in (start, *sections)) + "\n"
