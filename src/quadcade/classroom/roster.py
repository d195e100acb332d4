"""The list of a class, from a CSV file: it adds real names, and those who handed in nothing."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from quadcade.classroom.hand_ins import HandIn, Student
from quadcade.core.errors import FileError
from quadcade.core.text import printable, unused_name
from quadcade.storage.files import read_text

NOTHING = "handed in nothing"
LARGEST_ROSTER = 16 * 2**20

# Headings, in lower case and with only their letters, and the likeliest first.
_NAMES = ("fullname", "name", "student", "studentname")
_FIRST_NAMES = ("firstname", "givenname", "first", "forename")
_LAST_NAMES = ("lastname", "surname", "familyname", "last")
_IDS = (
    *("id", "identifier", "studentid", "idnumber", "studentnumber", "number", "userid"),
    *("sisuserid", "sisloginid", "githubusername", "github", "username", "login"),
    *("email", "emailaddress"),
)
_HEADINGS = {*_NAMES, *_FIRST_NAMES, *_LAST_NAMES, *_IDS}
_ALSO_VALUES = {"student", "first", "last", "github"}
_SEPARATORS = "\t;,"
_TOP_ROWS = 20
"""The headings are among so many rows. What stands above them, such as a title, is passed over."""

_SIGN_OF_AN_ID = re.compile(r"[\d@]")
_ACCOUNT = re.compile(r"[a-z][a-z_.-]*")
_WHOLE_NUMBER = re.compile(r"^(\d+)\.0+$")
"""pandas writes the id 7 as `7.0` if its column has a gap."""
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_MOODLE_ID = re.compile(r"Participant (\d+)")
_CANVAS_EXTRAS = ("Points Possible", "Student, Test")


class _RosterError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def read_roster(path: Path) -> list[Student]:
    """The students in a table that has a heading for the name or the id, or no headings at all."""
    text = read_text(path, LARGEST_ROSTER)
    if "\0" in text:
        raise FileError(f"{path} is not a CSV file; save the spreadsheet as one")
    try:
        students = [_student(row, line) for line, row in _records(text)]
    except _RosterError as error:
        raise FileError(f"{path}, {error}") from None
    # Lists by group have a student once for each. Namesakes with no ids are two people.
    once = {(each.name, each.id or number): each for number, each in enumerate(students)}
    students = [
        each for each in once.values() if _letters(each.name) and each.name not in _CANVAS_EXTRAS
    ]
    if not students:
        raise FileError(f"{path} lists no students")
    return students


def with_roster(hand_ins: Sequence[HandIn], roster: Sequence[Student]) -> list[HandIn]:
    """The hand-ins with the roster's names, and then an empty one for each who has none."""
    owners = _match(hand_ins, roster)
    everyone = []
    for number, hand_in in enumerate(hand_ins):
        if number not in owners:
            everyone.append(replace(hand_in, notes=(*hand_in.notes, "not on the roster")))
            continue
        student, found = roster[owners[number]], hand_in.student
        if found.platform or not student.id:  # a gradebook takes the id that it gave
            student = replace(student, id=found.id, platform=found.platform)
        everyone.append(replace(hand_in, student=student))
    taken = {name for each in hand_ins for name in (each.label, each.identity)}
    for number in sorted(set(range(len(roster))) - set(owners.values())):
        label = unused_name(roster[number].name, taken)
        taken.add(label)
        everyone.append(
            HandIn(label=label, identity=label, student=roster[number], problem=NOTHING)
        )
    return everyone


def _records(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each student's cells by their headings, with the number of the line."""
    text = re.sub(r"\Asep=.", "", text)  # Excel may name its separator
    separator = max(_SEPARATORS, key=lambda each: _fit(text, each))
    rows = dict(_rows(text, separator))
    top = max(list(rows)[:_TOP_ROWS], key=lambda line: _known(rows[line]), default=0)
    if not _known(rows.get(top, [])):
        yield from _names_and_ids(rows)
        return
    headings = [_letters(cell) for cell in rows[top]]
    for line, row in rows.items():
        if line > top and any(row[len(headings) :]):
            cure = f"put quotes round a name that has `{separator}` in it"
            raise _RosterError(line, f"it has more cells than there are headings; {cure}")
        if line > top and row != rows[top]:
            pairs = list(zip(headings, row, strict=False))
            yield line, dict(reversed(pairs))  # of two equal headings, the first counts


def _fit(text: str, separator: str) -> tuple[float, int]:
    """The right separator finds the most headings near the top, or else the most cells."""
    rows = [line.split(separator) for line in text.lstrip().splitlines()[:_TOP_ROWS]]
    return max(((_known(row), len(row)) for row in rows), default=(0, 0))


def _known(row: Iterable[str]) -> float:
    """How many headings it has. Those that a student's row may have too count as half of one."""
    found = _HEADINGS.intersection(map(_letters, row))
    return len(found - _ALSO_VALUES) or (0.5 if found else 0)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with the line on which it starts."""
    lines = io.StringIO(text, newline="")
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for row in reader:
            if any(cells := [_WHOLE_NUMBER.sub(r"\1", printable(cell).strip()) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _RosterError(line, f"is a quote missing? It is not CSV ({error})") from None


def _names_and_ids(rows: Mapping[int, list[str]]) -> Iterator[tuple[int, dict[str, str]]]:
    """The students of a table with no headings. If anyone has an id, all must."""
    has_ids = any(map(_ids_in, rows.values()))
    for line, row in rows.items():
        ids = _ids_in(row)
        names = [cell for cell in row if cell and cell not in ids]
        if (len(names), len(ids)) != (1, has_ids):
            cure = "give the columns headings, such as `name` and `id`"
            raise _RosterError(line, f"it is not just a name and an id; {cure}")
        yield line, {"name": names[0], "id": "".join(ids)}


def _ids_in(row: Sequence[str]) -> list[str]:
    """An id has a digit or an `@`, or else is one lower-case word beside a name of several."""
    has_full_name = any(" " in cell for cell in row)
    return [cell for cell in row if _SIGN_OF_AN_ID.search(cell)] or [
        cell for cell in row if has_full_name and _ACCOUNT.fullmatch(cell)
    ]


def _student(row: Mapping[str, str], line: int) -> Student:
    name, first, last, identifier = (
        next(_cells(row, headings), "") for headings in (_NAMES, _FIRST_NAMES, _LAST_NAMES, _IDS)
    )
    # Beside `Surname` alone, `Name` is the first name. Beside `First name` alone, it is the last.
    if not name or (bool(first) != bool(last) and _letters(first + last) not in _letters(name)):
        name = " ".join(filter(None, [first, name, last])) or identifier
    if _ROUNDED_ID.fullmatch(identifier):
        raise _RosterError(
            line, f"the spreadsheet has rounded an id to {identifier}; format that column as text"
        )
    if moodle := _MOODLE_ID.fullmatch(identifier):
        return Student(name, moodle[1], "moodle", row)
    return Student(name, identifier, "canvas" if "sisloginid" in row else "", row)


def _cells(row: Mapping[str, str], headings: Iterable[str]) -> Iterator[str]:
    return filter(None, map(row.get, headings))


def _match(hand_ins: Sequence[HandIn], roster: Sequence[Student]) -> dict[int, int]:
    """Each hand-in's row of the roster, both by their places in the lists.

    Rows are given out by name and id together, then by name, then by id, where only one row fits.
    The name comes before the id since a roster's ids may be the school's, and not the platform's.
    """
    by_name, by_id = defaultdict(set), defaultdict(set)
    for number, student in enumerate(roster):
        words = [_letters(word) for word in re.split(r"[\s,]+", student.name)]
        for turn in range(len(words)):  # either name may come first
            by_name["".join(words[turn:] + words[:turn])].add(number)
        for identifier in [student.id, *_cells(student.roster_row, _IDS)]:
            by_id[identifier.partition("@")[0].casefold()].add(number)
    by_name.pop("", None)
    by_id.pop("", None)
    fitting = [
        (by_name[_letters(each.name)], by_id[(each.id or each.name).casefold()])
        for each in (hand_in.student for hand_in in hand_ins)
    ]
    owners: dict[int, int] = {}
    free = set(range(len(roster)))
    for step in range(3):
        for number, (named, numbered) in enumerate(fitting):
            rows = (named & numbered, named, numbered)[step] & free
            if number not in owners and len(rows) == 1:
                owners[number] = rows.pop()
                free.remove(owners[number])
    return owners


def _letters(text: str) -> str:
    """In lower case, with no accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
