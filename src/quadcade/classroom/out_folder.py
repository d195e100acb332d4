"""The folder that `--out` names. It has a database, and tables and pages that are made from it."""

import contextlib
import csv
import io
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from quadcade.classroom.files import file_names
from quadcade.classroom.hand_ins import HandIn
from quadcade.classroom.wording import some_of
from quadcade.core.errors import FileError, OptionError
from quadcade.matches.record import score_text
from quadcade.storage import database
from quadcade.storage.files import check_folder, write_atomically


class OutFolder:
    """Writes the results. A file that a spreadsheet has locked is skipped, and named at the end."""

    def __init__(self, path: Path, database_name: str, outputs: Iterable[str]) -> None:
        """Makes the folder. Unless it has our database, it may hold none of the `outputs`."""
        check_folder(path)
        for name in () if (path / database_name).exists() else outputs:
            if (path / name).exists():
                raise FileError(f"{path / name} exists already; choose another --out")
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._outdated: list[Path] = []

    def write(self, name: str, content: bytes) -> None:
        """Only files at the top are flushed to the disk, since the folders may have thousands."""
        path = self.path / name
        path.parent.mkdir(exist_ok=True)
        try:
            write_atomically(path, content, durable=path.parent == self.path)
        except PermissionError:
            if not path.exists():
                raise
            if not _holds(path, content):
                self._outdated.append(path)

    def write_table(self, name: str, rows: Iterable[Sequence[object]]) -> None:
        """As CSV, with the byte order mark that Excel needs for accents."""
        text = io.StringIO()
        csv.writer(text).writerows(map(_cell, row) for row in rows)
        self.write(name, text.getvalue().encode("utf-8-sig"))

    def feedback_pages(self, hand_ins: Collection[HandIn]) -> dict[str, str]:
        """The name of each student's page, by identity.

        One who had handed in nothing had a page under their name alone. It is removed once they
        have another, or the teacher might send them the wrong one.
        """
        names = file_names(each.identity for each in hand_ins)
        current = {name.casefold() for name in names.values()}
        earlier = file_names(each.student.name for each in hand_ins).values()
        self.remove(f"feedback/{name}.html" for name in earlier if name.casefold() not in current)
        return {identity: f"feedback/{name}.html" for identity, name in names.items()}

    def remove(self, names: Iterable[str]) -> None:
        for path in map(self.path.joinpath, names):
            try:
                path.unlink(missing_ok=True)
            except PermissionError:
                self._outdated.append(path)

    def check_up_to_date(self) -> None:
        """Raises `OSError` if any file had to be left as it was."""
        if self._outdated:
            raise OSError(
                f"could not replace {some_of(self._outdated)}. Close it in your spreadsheet or "
                "other program, and run the same command again: all the results are kept"
            )


def _holds(path: Path, content: bytes) -> bool:
    with contextlib.suppress(OSError):
        return path.read_bytes() == content
    return False


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading `'`."""
    if isinstance(value, float):
        return score_text(value)
    return f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in (*"=+-@",) else value


@contextlib.contextmanager
def database_errors(path: Path) -> Iterator[None]:
    """Turns what goes wrong with the database, or with a value in it, into a message."""
    try:
        yield
    except (FileError, OptionError):
        raise
    except (sqlite3.Error, msgspec.DecodeError, zlib.error, ValueError, TypeError) as error:
        if isinstance(error, sqlite3.Error) and not database.is_damage(error):
            raise OSError(0, database.cause_of(error), str(path)) from None
        raise FileError(f"{path} is damaged ({error}); choose another --out") from None
