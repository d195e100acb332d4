"""What a person has won in challenges, and the set-ups that they like."""

import contextlib
import time
from typing import Any, NamedTuple

import msgspec

from quadcade.storage.store import Store

LAST_USED = ""
"""The name under which each rule set's latest set-up is kept."""


class Result(NamedTuple):
    """The best attempt at one challenge."""

    stars: int = 0
    figures: str = ""
    """What its stars were judged by."""
    best_try: int = 0
    """Which attempt it was."""
    tries: int = 0
    """How many there have been."""
    is_met: bool = False
    """Whether any met the goal. In practice, that earns no star."""


class Choices(msgspec.Struct, frozen=True):
    """A set-up page as it was left."""

    rules: str
    options: dict[str, int | float | str]
    """Only the options that differ from their defaults."""
    players: list[str]
    clock: str
    file_names: dict[str, str] = {}


class Progress(Store):
    file_name = "progress.sqlite3"
    contents = "stars and set-ups"
    not_saved = "Stars and set-ups are not being saved"
    migrations = (
        (
            """CREATE TABLE results (
                game TEXT NOT NULL, challenge TEXT NOT NULL, stars INTEGER NOT NULL,
                figures TEXT NOT NULL, best_try INTEGER NOT NULL, tries INTEGER NOT NULL,
                PRIMARY KEY (game, challenge), CHECK (stars BETWEEN 0 AND 3))""",
            """CREATE TABLE setups (
                game TEXT NOT NULL, rules TEXT NOT NULL, name TEXT NOT NULL,
                updated REAL NOT NULL, choices BLOB NOT NULL, PRIMARY KEY (game, rules, name))""",
        ),
        (
            "ALTER TABLE results ADD COLUMN is_met INTEGER NOT NULL DEFAULT 0",
            "UPDATE results SET is_met = stars > 0",
        ),
    )

    def results(self, game: str) -> dict[str, Result]:
        """By the name of the challenge."""
        query = """SELECT challenge, stars, figures, best_try, tries, is_met
            FROM results WHERE game = ?"""
        return {name: Result(*rest) for name, *rest in self._rows(query, game)}

    def add_try(self, game: str, challenge: str, is_met: bool, stars: int, figures: str) -> None:
        """Counts an attempt, and keeps it if it has more stars than any before."""
        query = """INSERT INTO results VALUES (?, ?, ?, ?, 1, 1, ?)
            ON CONFLICT (game, challenge) DO UPDATE SET
                figures = CASE WHEN excluded.stars > stars THEN excluded.figures ELSE figures END,
                best_try = CASE WHEN excluded.stars > stars THEN tries + 1 ELSE best_try END,
                stars = max(stars, excluded.stars), tries = tries + 1,
                is_met = max(is_met, excluded.is_met)"""
        self._change(query, game, challenge, stars, figures, is_met)

    def setups(self, game: str) -> list[tuple[str, Choices]]:
        """A game's set-ups with their names, the latest first. A damaged one is left out."""
        query = "SELECT name, choices FROM setups WHERE game = ? ORDER BY updated DESC"
        found = []
        for name, choices in self._rows(query, game):
            with contextlib.suppress(ValueError, TypeError):
                found.append((name, msgspec.json.decode(choices, type=Choices)))
        return found

    def keep_setup(self, game: str, name: str, choices: Choices) -> None:
        row = game, choices.rules, name, time.time(), msgspec.json.encode(choices)
        self._change("REPLACE INTO setups VALUES (?, ?, ?, ?, ?)", *row)

    def forget_setup(self, game: str, rules: str, name: str) -> None:
        query = "DELETE FROM setups WHERE game = ? AND rules = ? AND name = ?"
        self._change(query, game, rules, name)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._warning():
            return self._read(lambda db: db.execute(query, values).fetchall()) or []
        return []

    def _change(self, query: str, *values: object) -> None:
        with self._warning():
            self._write(lambda db: db.execute(query, values))
