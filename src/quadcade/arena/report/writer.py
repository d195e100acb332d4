"""Writes a tournament's folder: tables, records, replays, logs and pages."""

import contextlib
import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import msgspec

from quadcade.arena.jobs import GameResult, Printed, Result
from quadcade.arena.replays import packed_replay
from quadcade.arena.report import pages, tables
from quadcade.arena.report.aliases import aliases_of
from quadcade.arena.standings import Standing
from quadcade.arena.tournament import Tournament
from quadcade.browser import replays
from quadcade.classroom.files import file_names
from quadcade.classroom.out_folder import OutFolder
from quadcade.matches import record

LARGEST_LOG = 2**20
PUBLIC_PAGE, PRIVATE_PAGE = "index.html", "private.html"
OUTPUTS = (
    *("standings.csv", "games.csv", "aliases.csv", PUBLIC_PAGE, PRIVATE_PAGE),
    *("records", "replays", "printed", "logs", "feedback"),
)

_Seats: TypeAlias = Sequence[tuple[int, int, GameResult]]
"""A player's games: each one's number, the player's seat, and the game."""


class Report:
    def __init__(self, tournament: Tournament, out: OutFolder, has_aliases: bool) -> None:
        self._tournament, self._out = tournament, out
        self._plan, self._results = tournament.plan, tournament.results
        # A page that may have been published must not get its names back by a forgotten flag.
        if has_aliases:
            self._results.put("has aliases", True)
        self.has_aliases = bool(self._results.fact("has aliases", bool))
        self._replay_script = replays.script([self._plan.game])
        # A replay fits only the script that it was made for, so another release's is made again.
        self._stamp = f"// {hashlib.sha256(self._replay_script.encode()).hexdigest()[:16]}\n"

    def add(self, result: Result) -> None:
        """Keeps the replay of a game that has just ended, which saves making it again."""
        self._write_replay(result.summary.key, result.replay)

    def write(self, with_feedback: bool = True) -> list[Standing]:
        plan, games = self._plan, self._tournament.games()
        if games:
            self._tournament.publish()
        standings = self._tournament.standings(games)
        aliases = aliases_of(plan.lineup, self._results)
        own_games = defaultdict(list)
        for number, game in enumerate(games, 1):
            for seat, name in enumerate(game.players):
                own_games[name].append((number, seat, game))
        printing = self._write_games_files(games)
        logs = self._write_logs(own_games, printing)
        by_identity = self._out.feedback_pages(plan.lineup.students.values())
        feedback = {name: by_identity[each.identity] for name, each in plan.lineup.students.items()}
        maker = pages.Pages(self._tournament, standings, aliases, self._replay_script)
        named = maker.teachers(games, printing, logs, feedback)
        self._out.write(PUBLIC_PAGE, maker.public(games) if self.has_aliases else named)
        if self.has_aliases:
            self._out.write(PRIVATE_PAGE, named)
        for name, path in feedback.items() if with_feedback else ():
            seats = [(seat, game) for _, seat, game in own_games[name]]
            self._out.write(path, maker.feedback(name, seats, self._read_replay))
        self._out.write_table("aliases.csv", self._alias_rows(aliases, feedback))
        self._out.write_table("games.csv", tables.game_rows(games, plan.seats))
        self._out.write_table("standings.csv", tables.standing_rows(standings, plan))
        return standings

    def _alias_rows(self, aliases: Mapping[str, str], pages: Mapping[str, str]) -> list[list[str]]:
        rows = [
            [name, each.student.name, each.student.id, aliases[name], pages[name]]
            for name, each in sorted(self._plan.lineup.students.items())
        ]
        return [["player", "student", "id", "alias", "feedback"], *rows]

    def _write_games_files(self, games: Sequence[GameResult]) -> set[str]:
        """Writes each game's record, replay and output, and gives the games that have output.

        Games that no longer count stay only in the database.
        """
        for key in self._results.keys() - {game.key for game in games}:
            self._out.remove([f"records/{key}.json", f"replays/{key}.js", f"printed/{key}.js"])
        printing = set()
        for key in (game.key for game in games):
            if not (self._out.path / f"records/{key}.json").exists():
                self._out.write(f"records/{key}.json", self._results.record(key))
            if not self._has_replay(key):
                self._write_replay(key, packed_replay(record.decode(self._results.record(key))))
            if printed := self._results.printed(key):
                printing.add(key)
                self._write_printed(key, printed)
        return printing

    def _has_replay(self, key: str) -> bool:
        with (
            contextlib.suppress(OSError),
            (self._out.path / f"replays/{key}.js").open("rb") as file,
        ):
            return file.readline(100) == self._stamp.encode()
        return False

    def _write_replay(self, key: str, replay: str) -> None:
        """As a script, since a page with no server may load those, but not data."""
        self._out.write(f"replays/{key}.js", f'{self._stamp}loaded("{replay}");\n'.encode())

    def _read_replay(self, key: str) -> str:
        return (self._out.path / f"replays/{key}.js").read_text("ascii").split('"')[1]

    def _write_printed(self, key: str, printed: dict[int, Printed]) -> None:
        if not (self._out.path / f"printed/{key}.js").exists():
            self._out.write(f"printed/{key}.js", b"loaded(%s);\n" % msgspec.json.encode(printed))

    def _write_logs(self, own_games: Mapping[str, _Seats], printing: set[str]) -> dict[str, str]:
        """Gives the name of each bot's log."""
        bots = file_names(each.name for each in self._plan.lineup.entrants if each.source)
        paths = {name: f"logs/{file_name}.log" for name, file_name in bots.items()}
        for name, path in paths.items():
            parts, room = [f"The log of {name}: its forfeits, and what it printed.\n"], LARGEST_LOG
            for number, seat, game in own_games[name]:
                printed = self._results.printed(game.key) if game.key in printing else {}
                output = "\n".join(printed.get(seat, {}).values()) if room > 0 else ""
                if output or seat in game.forfeits:
                    heading = f"== Game {number}, seat {seat} (records/{game.key}.json)"
                    lines = filter(None, [heading, output, game.forfeits.get(seat)])
                    parts.append("\n".join(lines) + "\n")
                    room -= len(output)
            if room <= 0:
                parts.append("Later output is left out: the log is full.\n")
            self._out.write(path, "\n".join(parts).encode())
        return paths
