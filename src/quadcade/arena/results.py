"""A tournament's results, in SQLite. A game is stored whole, once, as soon as it is over."""

import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec.json import decode, encode

from quadcade.arena.fixtures import Fixture
from quadcade.arena.jobs import GameResult, Printed, Result
from quadcade.classroom.out_folder import database_errors
from quadcade.core.errors import OptionError
from quadcade.storage import database

FILE_NAME = "results.sqlite3"

MIGRATIONS = [
    [
        "CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        """CREATE TABLE games (
            key TEXT PRIMARY KEY, summary BLOB NOT NULL, outputs BLOB NOT NULL,
            record BLOB NOT NULL, frames BLOB NOT NULL)""",
    ],
    [
        # Replays are made from the records, so the frames go. Older games have no checksum.
        "ALTER TABLE games RENAME TO old_games",
        """CREATE TABLE games (
            key TEXT PRIMARY KEY, summary BLOB NOT NULL, outputs BLOB NOT NULL,
            record BLOB NOT NULL, checksum INTEGER)""",
        "INSERT INTO games SELECT key, summary, outputs, record, NULL FROM old_games",
        "DROP TABLE old_games",
    ],
]

FactT = TypeVar("FactT")


class ResultsFile:
    """The games of a bot that has changed stay here, and count again if it changes back."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with database_errors(self.path):
            self._db = database.connect(self.path, MIGRATIONS)

    def fact(self, name: str, kind: type[FactT]) -> FactT | None:
        with database_errors(self.path):
            row = self._db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
            return decode(row[0], type=kind) if row else None

    def put(self, name: str, value: object) -> None:
        with database_errors(self.path):
            self._db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, encode(value)))

    def fact_names(self) -> list[str]:
        """Oldest first."""
        with database_errors(self.path):
            return [name for (name,) in self._db.execute("SELECT name FROM facts ORDER BY rowid")]

    def check_same(self, settings: Mapping[str, Any]) -> None:
        """Games that were played under other settings cannot be ranked together."""
        stored = self.fact("settings", dict[str, Any])
        if stored is None:
            self.put("settings", settings)
            return
        for name, value in decode(encode(settings)).items():
            if stored.get(name) != value:
                shown = str(stored.get(name))[:80]
                raise OptionError(f"another {name} ({shown}); use the same, or another --out")

    def add(self, result: Result) -> None:
        summary, printed = encode(result.summary), encode(result.printed)
        packed, checksum = zlib.compress(result.record), zlib.crc32(summary)
        row = (result.summary.key, summary, printed, packed, checksum)
        with database_errors(self.path):
            self._db.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?)", row)

    def keys(self) -> set[str]:
        with database_errors(self.path):
            return {key for (key,) in self._db.execute("SELECT key FROM games")}

    def seatings(self) -> set[tuple[str, ...]]:
        """The players of every game that was ever played here."""
        with database_errors(self.path):
            rows = self._db.execute("SELECT summary FROM games")
            return {decode(each, type=GameResult).players for (each,) in rows}

    def summaries(self, fixtures: Iterable[Fixture]) -> list[GameResult]:
        """Of those that have been played."""
        query = "SELECT summary, checksum FROM games WHERE key = ?"
        with database_errors(self.path):
            rows = ((each, self._db.execute(query, (each.key,)).fetchone()) for each in fixtures)
            return [_checked(fixture, *row) for fixture, row in rows if row]

    def printed(self, key: str) -> dict[int, Printed]:
        """By seat. Schema 1 kept one text for the whole game, which is shown at its start."""
        with database_errors(self.path):
            found = decode(self._column("outputs", key), type=dict[int, str | Printed])
        return {seat: {0: each} if isinstance(each, str) else each for seat, each in found.items()}

    def record(self, key: str) -> bytes:
        with database_errors(self.path):
            return zlib.decompress(self._column("record", key))

    def close(self) -> None:
        self._db.close()

    def _column(self, column: str, key: str) -> Any:
        return self._db.execute(f"SELECT {column} FROM games WHERE key = ?", (key,)).fetchone()[0]


def _checked(fixture: Fixture, content: bytes, checksum: int | None) -> GameResult:
    game, names = decode(content, type=GameResult), tuple(each.name for each in fixture.seats)
    if (
        checksum not in (None, zlib.crc32(content))
        or (game.key, game.players, game.seed) != (fixture.key, names, fixture.seed)
        or len(game.scores) != len(names)
        or not {*game.winners, *game.forfeits} <= set(range(len(names)))
    ):
        raise ValueError(f"the game {fixture.key} is not as it was played")
    return game
