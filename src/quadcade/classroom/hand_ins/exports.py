"""Sorts what a teacher names into students.

Moodle  `Ann Lee_12_assignsubmission_file_/bot.py`, or with no folders `..._file_bot.py`
Canvas  `leeann_135_468_bot.py`: the student's id, the file's, and `LATE_` before them if it was
others  a folder, a zip or a file for each student, such as the clones `homework-annlee/`
"""

import contextlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from quadcade.classroom.hand_ins import choice
from quadcade.classroom.hand_ins.choice import Module
from quadcade.classroom.hand_ins.entries import (
    LARGEST,
    DiskEntry,
    Entry,
    HandInError,
    Kind,
    is_environment,
    is_litter,
    is_zip,
    names_in,
    open_zip,
)
from quadcade.classroom.hand_ins.hand_in import Student
from quadcade.classroom.hand_ins.listing import DEEPEST, Upload
from quadcade.core.errors import FileError
from quadcade.core.text import decode, printable

LARGEST_CLASS = 8 * 2**30
"""The bytes that a whole class's zip may unpack to."""

_MOODLE = re.compile(r"(?P<name>.+?)_+(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?:(?P<name>[^\W\d]\w*?)_)??(?P<late>LATE_|late_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"(?:(?P<number>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
)
_NAME_AND_ID = re.compile(r"(?P<name>\D+?)[ _-]+(?P<id>[a-z]?\d{5,})")
_PAPERWORK = {"", ".csv", ".html", ".json", ".log", ".md", ".sh", ".toml", ".tsv", ".txt", ".xlsx"}
"""Lying loose among the hand-ins, such a file is the teacher's own."""
_OUR_RESULTS = {"results.sqlite3", "marking.sqlite3"}
"""A folder with one of these is an earlier `--out`."""


@dataclass
class Pile:
    """All that one student sent."""

    identity: str
    student: Student
    uploads: list[Upload] = field(default_factory=list)


class Export:
    def __init__(
        self, module: Module, ignored: Collection[Path], closing: contextlib.ExitStack
    ) -> None:
        self.left_out: list[str] = []
        """The names of what is nobody's."""
        self._module, self._ignored, self._closing = module, ignored, closing

    def piles(self, paths: Sequence[Path]) -> list[Pile]:
        """Each path is a class, or one hand-in of a class that is listed, as by `class/*`."""
        named = [each for each in _entries_named(paths) if each.path not in self._ignored]
        if len(named) == 1 and is_zip(named[0]):
            try:
                open_zip(named[0], named[0].name, self._closing)
            except HandInError as error:  # alone, it may be the whole class
                raise FileError(f"{error}; download it again") from None
        listed = self._listed_classes(named)
        piles: dict[tuple[object, str], Pile] = {}
        shared = Counter(folder for each in named for folder in each.path.parents)
        for each in named:
            # `ann/bot.py` stands for its folder, unless classmates lie there too.
            if each.name.lower() == self._module.file.lower() and shared[each.path.parent] == 1:
                each, inside = DiskEntry(each.path.parent), None
            else:
                inside = self._class_in(each, is_listed=each.path.parent in listed)
            for entry in [each] if inside is None else inside:
                if not (owned := self._owned(entry)):
                    self.left_out.append(entry.name)
                    continue
                pile, upload = owned
                # Two folders may each have an `ann.py`, but a platform's id is one student's.
                home = pile.student.platform or (each.path.parent if inside is None else each.path)
                piles.setdefault((home, pile.identity), pile).uploads.append(upload)
        _name_clones(piles.values())
        return list(piles.values())

    def _listed_classes(self, named: Sequence[DiskEntry]) -> set[Path]:
        """The folders whose hand-ins were named one by one, as by `class/*`."""
        counts = Counter(each.path.parent for each in named)
        return {
            each.path.parent
            for each in named
            if (counts[each.path.parent] >= 2 and self._is_surely_one(each))
            or (counts[each.path.parent] >= 3 and choice.is_code(each.name))
        }

    def _class_in(self, entry: Entry, is_listed: bool) -> list[Entry] | None:
        """The hand-ins that it holds, or `None` if it is one itself."""
        if _from_platform(entry) or not (inside := self._contents(entry)):
            if entry.kind is Kind.FOLDER and not is_listed and not _from_platform(entry):
                return []
            return None
        if is_listed and self._is_surely_one(entry):
            return None
        for _ in range(DEEPEST):  # unpacking an export, or zipping one, wraps it in a folder
            owned = [each for each in inside if self._owned(each)]
            deeper = self._contents(owned[0]) if len(owned) == 1 else []
            is_wrapped = len(deeper) == 1 and any(map(_from_platform, self._contents(deeper[0])))
            if not deeper or _from_platform(owned[0]) or self._is_surely_one(owned[0]):
                break
            if not (is_wrapped or self._is_class(deeper, least=2)):
                break
            inside = deeper
        if not self._is_class(inside, least=2 if is_listed or is_zip(entry) else 0):
            return None
        if sum(min(each.size, LARGEST) for each in inside) > LARGEST_CLASS:
            raise FileError(f"{entry.name} holds more than the limit of {LARGEST_CLASS >> 30} GiB")
        return inside

    def _is_class(self, entries: Sequence[Entry], least: int) -> bool:
        """Whether these are several students' hand-ins, and not the files of one.

        If `bot.py` is among them, it takes another answer that `bot.py` does not import.
        """
        if any(map(_from_platform, entries)):
            return True
        works = [each for each in entries if self._is_work(each)]
        own = [each for each in entries if each.name.lower() == self._module.file.lower()]
        if not own:
            return len(works) >= least
        helpers = choice.imports(_text_of(own[0]))
        return any(
            not self._module.is_named(each.name) and choice.module_name(each.name) not in helpers
            for each in works
        )

    def _is_work(self, entry: Entry) -> bool:
        """Whether it looks like somebody's whole answer."""
        if choice.is_set_aside(entry.name):
            return False
        if choice.is_code(entry.name):
            return self._module.defines in _text_of(entry)
        return is_zip(entry) or self._is_surely_one(entry)

    def _is_surely_one(self, entry: Entry) -> bool:
        """Whether it is one student's folder: a clone, or one with the file that is wanted."""
        signs = {".git", self._module.file.lower()}
        return entry.kind is Kind.FOLDER and bool(signs & names_in(entry))

    def _contents(self, entry: Entry) -> list[Entry]:
        """What a folder or zip holds. One that cannot be read is empty here, and reported later."""
        with contextlib.suppress(HandInError):
            entry = open_zip(entry, entry.name, self._closing) if is_zip(entry) else entry
            if entry.kind is Kind.FOLDER:
                return [
                    child
                    for child in entry.children()
                    if not is_litter(child) and child.path not in self._ignored
                ]
        return []

    def _owned(self, entry: Entry) -> tuple[Pile, Upload] | None:
        """Whose it is, with their pile still empty, or `None` if it is nobody's hand-in."""
        if found := _from_platform(entry):
            return found
        name, is_folder = _readable(entry.name), entry.kind is Kind.FOLDER
        if is_folder:
            if is_environment(entry) or _OUR_RESULTS & names_in(entry):
                return None
        elif "/" in name or name.startswith("__"):
            return None
        elif entry.kind is Kind.FILE and not choice.is_code(name):
            ending = PurePosixPath(name).suffix.lower()
            if ending in _PAPERWORK:
                return None
        stem = re.sub(r" ?\(\d+\)$", "", name if is_folder else choice.without_ending(name))
        parts = _NAME_AND_ID.fullmatch(stem)
        student = Student(parts["name"].replace("_", " "), parts["id"]) if parts else Student(stem)
        return Pile(stem, student), Upload(entry, "" if is_folder else entry.name)


def _entries_named(paths: Sequence[Path]) -> Iterator[DiskEntry]:
    """A link that the teacher names is followed, unless it leads to a classmate."""
    for path in dict.fromkeys(path.parent.resolve() / path.name for path in paths):
        real = Path(os.path.realpath(path))
        stays = len(paths) > 1 and path.is_symlink() and real.is_relative_to(path.parent)
        yield DiskEntry(path if stays else real)


def _from_platform(entry: Entry) -> tuple[Pile, Upload] | None:
    name = _readable(entry.name)
    if parts := _MOODLE.fullmatch(name):
        student = Student(parts["name"], parts["id"], "moodle")
        return Pile(f"{student.name}_{student.id}", student), Upload(entry, parts["file"])
    if entry.kind is not Kind.FOLDER and (parts := _CANVAS.fullmatch(name)):
        is_late = bool(parts["late"])
        if parts["name"] or is_late or parts["id"].startswith("anon"):
            student = Student(parts["name"] or parts["id"], parts["id"], "canvas")
            own_name, number = parts["file"] or parts["page"], int(parts["number"] or 0)
            pile = Pile(f"{student.name}_{student.id}", student)
            return pile, Upload(entry, own_name, number, is_late)
    return None


def _name_clones(piles: Collection[Pile]) -> None:
    """Names the students of clones such as `homework-annlee` by their accounts: `annlee`."""
    plain = [pile for pile in piles if not pile.student.platform and not pile.student.id]
    clones = [
        pile.identity
        for pile in plain
        if pile.uploads[0].entry.kind is Kind.FOLDER and ".git" in names_in(pile.uploads[0].entry)
    ]
    shared = os.path.commonprefix(clones)  # noqa: RUF071  (they are names, and not paths)
    task = shared.rpartition("-")[0] if len(clones) > 1 else ""
    for pile in plain:
        if task and pile.identity.startswith(f"{task}-"):
            account = pile.identity.removeprefix(f"{task}-")
            pile.student = Student(account, account)


def _readable(name: str) -> str:
    """With each accent joined to its letter, which macOS keeps apart."""
    return printable(unicodedata.normalize("NFC", name))


def _text_of(entry: Entry) -> str:
    with contextlib.suppress(HandInError):
        if entry.kind is Kind.FILE and entry.size <= choice.LARGEST_CODE:
            return decode(entry.read())
    return ""
