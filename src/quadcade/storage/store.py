"""An SQLite file in the data folder, whose troubles never stop play."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from quadcade.core.errors import FileError
from quadcade.storage import database
from quadcade.storage.home import set_aside

T = TypeVar("T")


class Store:
    """A subclass names the file and its tables. `warn` is told of each kind of trouble once."""

    file_name: ClassVar[str]
    contents: ClassVar[str]
    """What it holds, for messages."""
    not_saved: ClassVar[str]
    """How a warning begins when it cannot be written."""
    migrations: ClassVar[Sequence[Sequence[str]]]

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.path = folder / self.file_name
        self._warn = warn
        self._warned: set[str] = set()
        self._connection: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        def read() -> T | None:
            if not self.path.exists():
                return None
            try:
                connection = self._connect()
            except sqlite3.OperationalError:
                fallback = database.connect_read_only(self.path, len(self.migrations))
                if fallback is None:
                    raise
                with contextlib.closing(fallback):
                    return work(fallback)
            return work(connection)

        return self._attempt(read, f"The {self.contents} cannot be read")

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._attempt(lambda: work(self._connect()), self.not_saved)

    def _attempt(self, work: Callable[[], T], failure: str) -> T:
        """Tries again with a new file if this one is damaged. Any other trouble is `FileError`."""
        try:
            try:
                return work()
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not database.is_damage(error):
                    raise
                self.close()
                kept = set_aside(self.path, *database.COMPANIONS)
                self._warn(f"The file of {self.contents} was damaged, and is set aside as {kept}.")
                return work()
        except (sqlite3.Error, OSError, FileError) as error:
            self.close()
            raise FileError(
                f"{failure}: {database.cause_of(error)} ({self.path.parent})."
            ) from None

    @contextlib.contextmanager
    def _warning(self) -> Iterator[None]:
        """Turns a `FileError` into a warning."""
        try:
            yield
        except FileError as error:
            if str(error) not in self._warned:
                self._warned.add(str(error))
                self._warn(str(error))

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = database.connect(self.path, self.migrations)
        return self._connection
