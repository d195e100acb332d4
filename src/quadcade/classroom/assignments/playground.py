"""Playing on a student's own classes.

The window and the student's code are in separate processes, so no mistake can take the window down.
A *playground* is one game's side of it: it turns keys into lines of Python, and draws the answers.
"""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar

import msgspec

from quadcade.classroom.assignments.cases import literal
from quadcade.classroom.assignments.evidence import describe
from quadcade.classroom.assignments.student_code import (
    Effect,
    Mistake,
    Reply,
    StudentCode,
    desk_for,
    python_files,
)
from quadcade.classroom.assignments.write_classes import ClassesAssignment
from quadcade.core.errors import FileError
from quadcade.core.parts import Part
from quadcade.ui.theme import Theme

if TYPE_CHECKING:
    import pygame

T = TypeVar("T")


class MistakeError(Exception):
    """The student's code has failed. The message has its line."""

    def __init__(self, message: str, mistake: Mistake) -> None:
        super().__init__(message)
        self.mistake = mistake


class Link:
    """Runs lines of Python in the student's process, and prints what their code printed."""

    def __init__(self, code: StudentCode) -> None:
        self._code = code

    def load(self, modules: tuple[str, ...]) -> None:
        self._effect_of(self._code.load(modules, {}))

    def do(self, line: str) -> Effect:
        return self._effect_of(self._code.run(line))

    def resume(self, value: object) -> Effect:
        return self._effect_of(self._code.resume(value))

    def ask(self, line: str, kind: type[T]) -> T:
        return self.read(self.do(line).value, kind, line)

    def read(self, value: object, kind: type[T], origin: str) -> T:
        """An answer, if the window can use it."""
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            why = f"The window cannot use {literal(value)[:80]}, from {origin}\n{error}"
            raise MistakeError(why.replace("`$.", "`"), Mistake(why)) from None

    def _effect_of(self, reply: Reply) -> Effect:
        if reply.output:
            print(reply.output, flush=True)
        effect = reply.results[-1] if reply.results else Effect()
        if effect.error:
            raise MistakeError(describe(effect.error, self._code.files), effect.error)
        return effect


class Playground(ABC):
    """Every method but `draw` may raise `MistakeError`."""

    modules: ClassVar[tuple[str, ...]]
    keys: ClassVar[tuple[tuple[str, str], ...]]
    """What the window lists: the names of some keys, with spaces between, and what they do."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.is_moving = False
        """Whether `update` has anything to do."""

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def click(self, point: tuple[int, int]) -> None:  # noqa: B027
        """A place on the canvas that was last drawn."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    def look(self) -> None:  # noqa: B027
        """Fetches what `draw` needs. It follows the start and each input, even one that fails."""

    @abstractmethod
    def draw(self, canvas: "pygame.Surface", theme: Theme) -> None: ...


@dataclass(frozen=True)
class PlaygroundPart(Part):
    module = "assignment.play"

    playground: type[Playground]
    console: Callable[[Link], None] | None = None
    """Plays in the console, where the assignment has a dialogue."""


@contextlib.contextmanager
def linked(assignment: ClassesAssignment, folder: Path) -> Iterator[Link]:
    with (
        desk_for(assignment.part, python_files(folder)) as desk,
        contextlib.closing(desk.start(assignment.limits)) as code,
    ):
        yield Link(code)


class Rehearsal:
    """A playground on a folder's files, with the last mistake. It restarts when a file is saved."""

    def __init__(self, assignment: ClassesAssignment, kind: type[Playground], folder: Path) -> None:
        self.title = assignment.title
        self._assignment, self._kind, self._folder = assignment, kind, folder
        self._closing = contextlib.ExitStack()
        self.restart()

    def restart(self) -> None:
        self.close()
        self._saved = self._last_saved()
        link = self._closing.enter_context(linked(self._assignment, self._folder))
        self.playground = self._kind(link)
        self.mistake = ""
        self.is_stopped = False
        """Whether the code cannot go on, until a restart."""
        self._attempt(lambda: link.load(self._kind.modules))
        if not self.mistake:
            self._attempt(self.playground.start)
        self.is_stopped = bool(self.mistake)  # a key would only fail on what was never made
        self._look()

    def act(self, action: Callable[[], object]) -> None:
        """Does what a person asked for, and clears the last mistake from the screen."""
        if not self.is_stopped:
            self.mistake = ""
            self._attempt(action)
        self._look()

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether the picture may have changed."""
        if self._saved != self._last_saved():
            with contextlib.suppress(FileError):  # an editor is still at work on it
                self.restart()
            return True
        was_moving = self.playground.is_moving and not self.is_stopped
        if was_moving:
            self._attempt(lambda: self.playground.update(seconds))
        return was_moving

    def close(self) -> None:
        self._closing.close()

    def _look(self) -> None:
        if not self.is_stopped:
            self._attempt(self.playground.look)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except MistakeError as error:
            self.is_stopped |= error.mistake.is_fatal
            if not self.mistake:
                self.mistake = str(error)
                print(error, flush=True)

    def _last_saved(self) -> dict[Path, int]:
        with contextlib.suppress(OSError):
            return {path: path.stat().st_mtime_ns for path in self._folder.glob("*.py")}
        return {}
