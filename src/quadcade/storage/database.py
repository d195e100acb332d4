"""An SQLite file with a schema version, which several programs may use at once.

On this computer it has a write-ahead log, with which a commit need not wait for the disk. That
takes shared memory, which a network cannot give, so there it has SQLite's ordinary journal.
"""

import contextlib
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from quadcade.core.errors import FileError
from quadcade.storage.mounts import is_on_network

_LOGS = ("-wal", "-journal")
COMPANIONS = (*_LOGS, "-shm")
"""The files that SQLite may keep beside a database have its name, and then one of these."""

_PATIENCE = 10.0

# SQLite has no code of its own for a file whose tables are not those that its version promises.
_SIGNS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "has no column",
    "values were supplied",
    "already exists",
    "constraint failed",
    "unsupported file format",
    "Could not decode",
)
_CAUSES = {
    "SQLITE_READONLY": "the file or its folder is read-only",
    "SQLITE_CANTOPEN": "the file cannot be opened, or its folder is read-only",
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk is full, or failing",
    "SQLITE_BUSY": "another program has locked the file",
}


class NewerDatabaseError(FileError):
    """The file has a schema that this release does not know. It is left as it is."""


def connect(path: Path, migrations: Sequence[Sequence[str]]) -> sqlite3.Connection:
    """Opens or creates the file. `migrations[n]` are the statements from version n to n + 1."""
    if path.exists() and not os.access(path, os.W_OK) and not _has_log(path):
        # SQLite would leave read-only lock files, which outlast a change of the file's mode.
        raise sqlite3.OperationalError(_CAUSES["SQLITE_READONLY"])
    connection = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
    try:
        is_local = not is_on_network(path)
        if not is_local:
            _leave_write_ahead_log(connection, path, len(migrations))
        if _version(connection, path, len(migrations)) < len(migrations):
            if is_local:
                _use_write_ahead_log(connection)
            with transaction(connection):
                # Another program may have got here first.
                for statements in migrations[_version(connection, path, len(migrations)) :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(migrations)}")
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


def connect_read_only(path: Path, newest: int) -> sqlite3.Connection | None:
    """Opens a file with no lock files, for where none can be made, if that shows all it holds."""
    if _has_log(path):
        return None
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)
    with contextlib.ExitStack() as undo:
        undo.callback(connection.close)
        if _version(connection, path, newest) < newest:
            return None
        undo.pop_all()
    return connection


@contextlib.contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def is_damage(error: BaseException) -> bool:
    """Whether an error means that the file is damaged, and not just full or locked."""
    return (
        isinstance(error, UnicodeDecodeError)  # SQLite's own message quoted the damage
        or getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    )


def cause_of(error: Exception) -> str:
    """Why a file cannot be used, in everyday words."""
    kind = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    return _CAUSES.get(kind) or getattr(error, "strerror", None) or str(error)


def _has_log(path: Path) -> bool:
    """Whether the file cannot be read rightly without its log or journal."""
    for ending in _LOGS:
        with contextlib.suppress(OSError):
            if path.with_name(path.name + ending).stat().st_size:
                return True
    return False


def _version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > newest:
        raise NewerDatabaseError(f"{path.name} is from a newer release; upgrade Quadcade to use it")
    return version


def _leave_write_ahead_log(connection: sqlite3.Connection, path: Path, newest: int) -> None:
    """Moves any log into the file. Under an exclusive lock, that takes no shared memory."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    _version(connection, path, newest)  # a newer release's file is left as it is
    connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute("PRAGMA locking_mode = NORMAL")  # the next read lets go of the lock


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
