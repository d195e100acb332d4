"""Marks a class. Each grade is stored as it comes, so a run repeats only what has changed."""

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from quadcade.classroom.assignments.assignment import Assignment
from quadcade.classroom.assignments.grades import Graded, PartMark, marks_for, total
from quadcade.classroom.files import scratch_folder, write_files
from quadcade.classroom.hand_ins import HandIn, Status
from quadcade.classroom.likeness import copy_flags
from quadcade.classroom.out_folder import database_errors
from quadcade.core.errors import OptionError
from quadcade.core.seeds import fresh_seed
from quadcade.core.version import VERSION
from quadcade.sandbox import walls
from quadcade.storage import database

FILE_NAME = "marking.sqlite3"

MIGRATIONS = [
    [
        "CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE students (identity TEXT PRIMARY KEY)",
        "CREATE TABLE grades (key TEXT PRIMARY KEY, graded BLOB NOT NULL)",
    ]
]


@dataclass(frozen=True)
class Job:
    """One student's work, with all that another process or machine needs to grade it."""

    key: str
    assignment: Assignment
    files: dict[str, bytes]
    seed: int
    needs_sandbox: bool


def require_sandbox() -> None:
    if not walls.is_available():
        raise OptionError(
            f"there is no sandbox here: {walls.obstacle()}. With --no-sandbox, the students' code "
            "runs with your rights, and can read your files and the model solution"
        )


def do_job(job: Job) -> tuple[str, Graded]:
    """Gives the job's key with its grades."""
    if job.needs_sandbox:
        require_sandbox()
    with scratch_folder() as folder:
        write_files(folder, job.files)
        return job.key, job.assignment.grade_with_flags(folder, job.seed)


@dataclass(frozen=True)
class StudentMarks:
    """A row of the results."""

    hand_in: HandIn
    parts: list[PartMark]
    status: Status
    flags: list[str]

    @property
    def mark(self) -> float:
        return total(self.parts)[0]

    @property
    def out_of(self) -> float:
        return total(self.parts)[1]


class Marking:
    """A class's hand-ins, and the grades that are stored for them in the folder `out`."""

    def __init__(self, assignment: Assignment, hand_ins: Sequence[HandIn], out: Path) -> None:
        self.assignment, self.hand_ins = assignment, hand_ins
        self._path = out / FILE_NAME
        with database_errors(self._path):
            self._db = database.connect(self._path, MIGRATIONS)
            try:
                self._seed = self._claim()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._db.close()

    def waiting(self) -> list[HandIn]:
        """The hand-ins that have no grade yet. Identical ones are graded only once."""
        usable = {each.digest: each for each in self.hand_ins if each.folder}
        return [each for each in usable.values() if self._stored(each) is None]

    def job(self, hand_in: HandIn, needs_sandbox: bool) -> Job:
        assert hand_in.folder
        paths = (path for path in hand_in.folder.rglob("*") if path.is_file())
        files = {path.relative_to(hand_in.folder).as_posix(): path.read_bytes() for path in paths}
        return Job(self._key(hand_in), self.assignment, files, self._seed, needs_sandbox)

    def add(self, key: str, graded: Graded) -> None:
        with database_errors(self._path):
            row = key, msgspec.json.encode(graded)
            self._db.execute("INSERT OR REPLACE INTO grades VALUES (?, ?)", row)

    def results(self) -> list[StudentMarks]:
        """A row for every student. All must have been graded."""
        graded = [self._stored(each) or Graded({}) for each in self.hand_ins]
        names = [each.student.name for each in self.hand_ins]
        copies = copy_flags(names, [each.fingerprint for each in graded])
        weights, rows = self.assignment.weights(), []
        for hand_in, each, copy in zip(self.hand_ins, graded, copies, strict=True):
            parts, status = marks_for(weights, each.grades), hand_in.status_with(each.problem)
            rows.append(StudentMarks(hand_in, parts, status, [*each.flags, *copy]))
        return rows

    def _claim(self) -> int:
        """Refuses a folder with another assignment's or class's marks. Gives the secret seed."""
        out, task = self._path.parent, f"{self.assignment.game} {self.assignment.kind}"
        identities = {each.identity for each in self.hand_ins if each.folder}
        with database.transaction(self._db):
            first = [("task", task), ("seed", str(fresh_seed()))]
            self._db.executemany("INSERT OR IGNORE INTO facts VALUES (?, ?)", first)
            facts = dict(self._db.execute("SELECT name, value FROM facts"))
            known = {identity for (identity,) in self._db.execute("SELECT identity FROM students")}
            if facts["task"] != task:
                raise OptionError(f"{out} has marks for another assignment; choose another --out")
            if known and not known & identities:
                raise OptionError(f"{out} has the marks of another class; choose another --out")
            self._db.executemany("INSERT OR IGNORE INTO students VALUES (?)", zip(identities))
        return int(facts["seed"])

    def _key(self, hand_in: HandIn) -> str:
        return hashlib.sha256(self._conditions + hand_in.digest.encode()).hexdigest()

    @functools.cached_property
    def _conditions(self) -> bytes:
        return msgspec.json.encode([VERSION, self.assignment.conditions()])

    def _stored(self, hand_in: HandIn) -> Graded | None:
        with database_errors(self._path):
            query = "SELECT graded FROM grades WHERE key = ?"
            row = self._db.execute(query, (self._key(hand_in),)).fetchone()
            return msgspec.json.decode(row[0], type=Graded) if row else None
