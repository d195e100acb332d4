"""An SQLite file with a schema version, which several programs may use at once."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from quadcade.matches.files import FileError

_PATIENCE = 10.0


class NewerDatabaseError(FileError):
    """The file has a schema that this release does not know. It is left as it is."""


def connect(path: Path, migrations: Sequence[Sequence[str]]) -> sqlite3.Connection:
    """Opens or creates the file. `migrations[n]` are the statements from version n to n + 1."""
    connection = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
    try:
        if _version(connection, path, len(migrations)) < len(migrations):
            _use_write_ahead_log(connection)
            with transaction(connection):
                # Another program may have got here first.
                for statements in migrations[_version(connection, path, len(migrations)) :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(migrations)}")
        # With the log, a commit survives a killed program without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    connection.row_factory = sqlite3.Row
    return connection


def connect_read_only(path: Path, newest: int) -> sqlite3.Connection:
    """Opens a file in a folder where not even SQLite's lock files can be made."""
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)
    _version(connection, path, newest)
    connection.row_factory = sqlite3.Row
    return connection


@contextlib.contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def is_damage(error: BaseException) -> bool:
    """Whether an error means that the file is damaged, and not just full or locked."""
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > newest:
        raise NewerDatabaseError(f"{path} is from a newer release; upgrade Quadcade to use it")
    return version


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Of all statements, this one does not wait for another program's lock by itself."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
