"""Starts a student's code in the sandbox, and sends it requests, which `worker.py` answers."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import msgspec

from quadcade.classroom.assignments import worker
from quadcade.classroom.assignments.exercises import AssignmentPart
from quadcade.classroom.assignments.skeleton import given_code
from quadcade.classroom.files import scratch_folder, write_files
from quadcade.classroom.hand_ins.choice import LARGEST_CODE
from quadcade.core.text import printable, printable_lines, storable
from quadcade.sandbox.process import OutOfTimeError, Process, RunError
from quadcade.sandbox.program import Program
from quadcade.storage.files import read_text

Files: TypeAlias = Mapping[str, str]
"""The text of Python files, by their paths within a folder."""

Place: TypeAlias = tuple[str, int, str]
"""A file, a line and a function."""

Seconds: TypeAlias = Annotated[float, msgspec.Meta(gt=0, le=3600)]
Mebibytes: TypeAlias = Annotated[int, msgspec.Meta(ge=64, le=2**20)]


class CodeLimits(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seconds: Seconds = 2.0
    """Of processor time, for loading the code and for each check."""
    memory_mib: Mebibytes = 512


class Mistake(msgspec.Struct, frozen=True):
    text: str
    kinds: tuple[str, ...] = ()
    """The error's class, and all its bases."""
    place: Place | None = None
    is_fatal: bool = False
    """Whether the process has ended with it."""

    @property
    def is_unwritten(self) -> bool:
        return "NotImplementedError" in self.kinds


class Effect(msgspec.Struct, frozen=True):
    """What came of one line."""

    value: Any = None
    error: Mistake | None = None
    place: Place | None = None
    is_paused: bool = False


class Reply(msgspec.Struct, frozen=True):
    results: list[Effect]
    output: str = ""


def python_files(folder: Path) -> dict[str, str]:
    """Those in the folder, and in the packages there, however they were saved."""
    packages = [each.parent for each in folder.glob("*/__init__.py")]
    paths = [*folder.glob("*.py"), *(path for each in packages for path in each.rglob("*.py"))]
    return {
        path.relative_to(folder).as_posix(): read_text(path, LARGEST_CODE)
        for path in sorted(paths)
        if path.is_file()
    }


def name_of(place: Place) -> str:
    file, number, function = place
    within = f", in {function}" if function and function != "<module>" else ""
    return printable(f"{file}, line {number}{within}"[:200])


def line_at(files: Files, place: Place) -> str:
    file, number, _ = place
    return printable("".join(files.get(file, "").splitlines()[number - 1 : number]).strip()[:200])


def quote(files: Files, place: Place) -> str:
    """A place, with the student's line there."""
    return f"{name_of(place)}\n    {line_at(files, place)}".rstrip()


class Desk:
    """A scratch folder with a student's files, and fresh copies of the files that were given."""

    def __init__(self, assignment: AssignmentPart, files: Files, folder: Path) -> None:
        given = {
            name: text
            for name, text in assignment.solved.items()
            if name.endswith(".py") and name not in assignment.landmarks
        }
        given |= {f"{library}.py": "" for library in assignment.unneeded}
        self.files = {name: text for name, text in files.items() if name.split("/")[0] not in given}
        self.given_code = given_code(assignment)
        self._folder = folder
        texts = {**self.files, **given}
        write_files(folder, {name: storable(text).encode() for name, text in texts.items()})

    def start(self, limits: CodeLimits, preload: tuple[str, ...] = ()) -> "StudentCode":
        library = (Path(worker.__file__),)
        program = Program("worker", library, self._folder, preload=("dataclasses", *preload))
        return StudentCode(Process(program, limits.memory_mib), self, limits.seconds)


@contextlib.contextmanager
def desk_for(assignment: AssignmentPart, files: Files) -> Iterator[Desk]:
    with scratch_folder() as folder:
        yield Desk(assignment, files, folder)


class StudentCode:
    """One process. If it crashes or hangs, nothing is raised: the reply ends with that error."""

    def __init__(self, process: Process, desk: Desk, seconds: float) -> None:
        self.files = desk.files
        self._given_code = desk.given_code
        self._process = process
        self._seconds = seconds

    def load(self, modules: Sequence[str], stand_ins: Mapping[str, str]) -> Reply:
        """Imports the modules, as the first request. The reply has a result only if that fails."""
        setup = {"modules": modules, "stand_ins": stand_ins, "own_files": list(self.files)}
        return self._ask({**setup, "given_code": self._given_code, "seconds": self._seconds})

    def run_cases(self, cases: Sequence[Sequence[str]], watched: Sequence[str] = ()) -> Reply:
        """Runs the lines of each case, which starts with no variables."""
        return self._ask({"cases": cases, "watched": watched, "forgets": True})

    def run(self, line: str) -> Reply:
        """Runs a line that shares its variables with those before. It may call `pause(value)`."""
        return self._ask({"cases": [[line]], "watched": (), "forgets": False})

    def resume(self, value: object) -> Reply:
        """Makes `pause` return this value."""
        return self._ask({"resume": value})

    def close(self) -> None:
        self._process.close()

    def _ask(self, request: object) -> Reply:
        try:
            # The worker keeps its own time, and can name the line. This is for when it does not.
            answer = self._process.ask(request, (worker.PATIENCE + 2) * self._seconds)
            reply = msgspec.convert(answer, Reply)
        except OutOfTimeError:
            return _fatal("no answer in time; is there an endless loop?")
        except RunError as error:
            return _fatal(f"the program ended: {error}")
        except msgspec.ValidationError:
            return _fatal("the program wrote to the channel that its answers travel on")
        return Reply(reply.results, printable_lines(reply.output[-worker.KEPT_OUTPUT :]))


def _fatal(text: str) -> Reply:
    return Reply([Effect(error=Mistake(text, is_fatal=True))])
