"""The saved games: every game that a person plays, finished or not, in one SQLite file."""

import contextlib
import secrets
import sqlite3
import time
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, unquote

import msgspec
from msgspec.json import decode, encode

from quadcade.bots.players import HUMAN, find_player
from quadcade.core.state import Outcome
from quadcade.core.text import printable
from quadcade.matches import record
from quadcade.matches.changes import Interruption, Turn
from quadcade.matches.match import Mark, Match
from quadcade.matches.record import NewerRecordError, Record, RecordError
from quadcade.matches.table import Table
from quadcade.storage import database
from quadcade.storage.store import Store

MIGRATIONS = [
    [
        # What changes with each move is apart from the set-up, which may hold a large map.
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL, updated REAL NOT NULL,
            finished INTEGER NOT NULL, damaged INTEGER NOT NULL DEFAULT 0,
            summary BLOB NOT NULL)""",
        "CREATE TABLE setups (game INTEGER PRIMARY KEY, setup BLOB NOT NULL)",
        """CREATE TABLE moves (
            game INTEGER NOT NULL, number INTEGER NOT NULL, move BLOB NOT NULL,
            PRIMARY KEY (game, number)) WITHOUT ROWID""",
    ]
]


class Summary(msgspec.Struct, frozen=True):
    """How a saved game stands: enough to list and score it without replaying it."""

    game: str
    rules: str
    board: str
    """The options, such as the size, that must be equal for scores to be compared."""
    players: list[str]
    moves: int
    scores: list[int | float]
    outcome: Outcome | None
    interruptions: list[Interruption]
    clocks: record.ClockTimes | None
    marks: list[Mark]
    from_position: bool
    digest: str
    """Empty until the game is finished: working it out costs more than saving a move."""

    def __post_init__(self) -> None:
        if HUMAN not in self.players or len(self.scores) != len(self.players):
            raise ValueError("its players and scores do not fit")


class Setup(msgspec.Struct, frozen=True):
    record: Record
    """The game's record, with no moves."""
    addresses: list[str]
    """One a seat, percent-encoded, since a path need not be valid UTF-8."""
    seconds: float | None
    max_moves: int | None


@dataclass(frozen=True)
class SavedGame:
    number: int
    updated: float
    summary: Summary

    def __post_init__(self) -> None:
        if not 0 <= self.updated < 2**35:
            raise ValueError("it has no date")


@dataclass(frozen=True)
class Reopened:
    """A saved game, replayed. Nothing that it names is started before `table` is called."""

    match: Match
    addresses: tuple[str, ...]
    seconds: float | None
    saved_as: tuple[int, int]

    @property
    def question(self) -> str:
        """What to ask before `table` is called, if any player is a program or a server."""
        outsiders = printable(", ".join(filter(None, self.addresses)))
        return outsiders and f"This game runs or contacts {outsiders}. Go on?"

    def table(self) -> Table:
        players = tuple(
            replace(find_player(address or name, self.match.game), name=name)
            for name, address in zip(self.match.players, self.addresses, strict=True)
        )
        return Table(self.match, players, self.seconds, saved_as=self.saved_as)


class Library(Store):
    file_name = "games.sqlite3"
    contents = "saved games"
    not_saved = "Games are not being saved"
    migrations = MIGRATIONS

    def games(self, unfinished: bool = False, strict: bool = False) -> list[SavedGame]:
        """The saved games, the latest first. If `strict`, an unusable file is a `FileError`."""
        query = f"""SELECT id, updated, summary FROM games
            WHERE NOT damaged {"AND NOT finished" * unfinished} ORDER BY updated DESC"""
        rows = None
        with contextlib.nullcontext() if strict else self._warning():
            rows = self._read(lambda db: db.execute(query).fetchall())
        games = []
        for number, updated, summary in rows or ():
            try:
                games.append(SavedGame(number, float(updated), decode(summary, type=Summary)))
            except (ValueError, TypeError) as error:
                self._warn(self._set_game_aside(number, error))
        return games

    def reopen(self, number: int) -> Reopened:
        """Replays a saved game. One that does not replay is set aside, with a `RecordError`."""
        found = self._read(lambda db: _fetch(db, number))
        if found is None:
            raise RecordError(f"there is no saved game {number}; `quadcade games` lists them")
        try:
            return _reopen(number, *found)
        except NewerRecordError:
            raise
        except (ValueError, TypeError) as error:
            raise RecordError(self._set_game_aside(number, error)) from None

    def save(self, table: Table, kept: int) -> bool:
        """Stores a game whose first `kept` moves are stored already. Tells whether it could."""
        with self._warning():
            table.saved_as = self._write(lambda db: _store(db, table, kept))
            return True
        return False

    def _set_game_aside(self, number: int, cause: Exception) -> str:
        query = "UPDATE games SET damaged = 1 WHERE id = ?"
        with self._warning():
            self._write(lambda db: db.execute(query, (number,)))
        return printable(f"saved game {number} is damaged, and is set aside: {cause}")


def board_of(match: Match) -> str:
    options = match.game.options
    return ", ".join(f"{name} {options[name]}" for name in match.game.rule_set.score_options)


def _summary(match: Match) -> Summary:
    outcome = match.state.outcome
    return Summary(
        game=match.game.name,
        rules=match.game.rules,
        board=board_of(match),
        players=list(match.players),
        moves=len(match.moves),
        scores=list(match.state.scores),
        outcome=outcome,
        interruptions=match.interruptions,
        clocks=record.clocks_of(match),
        marks=sorted(match.marks),
        from_position=match.start is not None,
        digest=record.digest(match.state) if outcome else "",
    )


def _store(db: sqlite3.Connection, table: Table, kept: int) -> tuple[int, int]:
    match = table.match
    number, revision = table.saved_as or (0, 0)
    standing = (time.time(), match.state.outcome is not None, encode(_summary(match)))
    with database.transaction(db):
        # A finished game keeps its score, and another program may have gone on with this one.
        # In both cases the game is stored anew, beside the old.
        updated = db.execute(
            """UPDATE games SET revision = revision + 1, updated = ?, finished = ?, summary = ?
            WHERE id = ? AND revision = ? AND NOT finished AND NOT damaged""",
            (*standing, number, revision),
        )
        if not updated.rowcount:
            # Revisions start anywhere, so that no game of a replaced file is taken for this one.
            revision, kept = secrets.randbits(48), 0
            number = _insert(db, table, (revision + 1, *standing))
        db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (number, kept))
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            ((number, index, encode(move)) for index, move in enumerate(match.moves[kept:], kept)),
        )
    return number, revision + 1


def _insert(db: sqlite3.Connection, table: Table, row: tuple[int, float, bool, bytes]) -> int:
    query = "INSERT INTO games (revision, updated, finished, summary) VALUES (?, ?, ?, ?)"
    number = db.execute(query, row).lastrowid or 0
    setup = Setup(
        msgspec.structs.replace(record.record_of(table.match), moves=[]),
        [quote(player.address, errors="surrogatepass") for player in table.players],
        table.seconds,
        table.match.max_moves,
    )
    db.execute("INSERT INTO setups VALUES (?, ?)", (number, encode(setup)))
    return number


def _fetch(db: sqlite3.Connection, number: int) -> tuple[Any, list[bytes]] | None:
    with db:
        db.execute("BEGIN")  # both queries must see the same revision
        query = "SELECT revision, summary, setup FROM games LEFT JOIN setups ON game = id"
        row = db.execute(f"{query} WHERE id = ?", (min(max(number, 0), 2**62),)).fetchone()
        if row is None:
            return None
        query = "SELECT move FROM moves WHERE game = ? ORDER BY number"
        return row, [move for (move,) in db.execute(query, (number,))]


def _reopen(number: int, row: tuple[int, bytes, bytes], moves: list[bytes]) -> Reopened:
    summary, setup = decode(row[1], type=Summary), decode(row[2], type=Setup)
    whole = msgspec.structs.replace(
        setup.record,
        moves=decode(b"[%s]" % b",".join(moves), type=list[Turn]),
        interruptions=summary.interruptions,
        clocks=summary.clocks,
        marks=summary.marks,
        outcome=summary.outcome,
        digest=summary.digest,
    )
    match = record.replay(whole) if summary.digest else record.rebuild(whole)
    if len(match.moves) != summary.moves or list(match.state.scores) != summary.scores:
        raise RecordError("its moves lead to another position")
    if list(match.players) != summary.players or len(setup.addresses) != len(match.players):
        raise RecordError("its players do not fit")
    match.max_moves = setup.max_moves
    addresses = tuple(unquote(each, errors="surrogatepass") for each in setup.addresses)
    return Reopened(match, addresses, setup.seconds, (number, int(row[0])))
