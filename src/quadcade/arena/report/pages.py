"""The pages of a report. Each is given only what its readers may see, so none can show more."""

import base64
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import resources
from typing import Any

from quadcade.arena.jobs import GameResult
from quadcade.arena.replays import anonymous
from quadcade.arena.report.tables import total_of
from quadcade.arena.standings import Standing
from quadcade.arena.tournament import Tournament
from quadcade.browser import replays
from quadcade.classroom.hand_ins import Status
from quadcade.classroom.pages import render
from quadcade.matches import record
from quadcade.matches.forfeits import without_causes
from quadcade.matches.wording import game_label, reason_words

LARGEST_FEEDBACK = 8 * 2**20
"""The bytes of replays and output that a student's page may hold, so that it can be mailed."""

_PACKAGE = "quadcade.arena.report"
_MOST_ERRORS = 20


@dataclass(frozen=True)
class _Row:
    """A line of the standings, as one page shows it."""

    line: Standing
    name: str
    total: float
    status: Status = field(default_factory=Status)
    flags: Sequence[str] = ()
    id: str = ""
    log: str = ""
    feedback: str = ""


@dataclass(frozen=True)
class _Error:
    """One cause of a student's forfeits, and the first game that it cost."""

    cause: str
    count: int
    number: int
    seat: int
    move: int
    printed: str
    record: str
    """In base 64."""


class Pages:
    def __init__(
        self,
        tournament: Tournament,
        standings: Sequence[Standing],
        aliases: Mapping[str, str],
        replay_script: str,
    ) -> None:
        self._tournament = tournament
        self._plan, self._results = tournament.plan, tournament.results
        self._lines = {line.player: line for line in standings}
        self._aliases = {name: aliases.get(name, name) for name in self._lines}
        script = resources.files(_PACKAGE).joinpath("games.js").read_text("utf-8")
        self._scripts = {"player": replay_script, "script": script}

    def teachers(
        self,
        games: Sequence[GameResult],
        printing: Collection[str],
        logs: Mapping[str, str],
        feedback: Mapping[str, str],
    ) -> bytes:
        """The class's page, with names, flags, errors and what the bots printed."""
        rows = []
        for player, line in self._lines.items():
            hand_in = self._plan.lineup.hand_ins.get(player)
            name, number = self._plan.lineup.shown(player), hand_in.student.id if hand_in else ""
            links = logs.get(player, ""), feedback.get(player, "")
            rows.append(
                _Row(line, name, self._total(line), line.status, line.flags, number, *links)
            )
        data = self._data([row.name for row in rows], list(self._lines), games, lambda *_: True)
        data["printing"] = [number for number, game in enumerate(games) if game.key in printing]
        return self._class_page(rows, data, is_private=True)

    def public(self, games: Sequence[GameResult]) -> bytes:
        """The class's page with aliases. It is sorted anew, since an order by name is a clue."""
        absent = Status(notes=("did not play",))
        rows = [
            _Row(line, self._aliases[player], self._total(line), Status() if line.games else absent)
            for player, line in self._lines.items()
        ]
        rows.sort(key=lambda row: (row.line.rank or len(rows) + 1, not row.line.games, row.name))
        places = {row.line.player: place for place, row in enumerate(rows)}
        games = sorted(games, key=lambda game: sorted(places[name] for name in game.players))
        data = self._data([row.name for row in rows], list(places), games, lambda *_: False)
        return self._class_page(rows, data, is_private=False)

    def feedback(
        self, player: str, seats: Sequence[tuple[int, GameResult]], replay_of: Callable[[str], str]
    ) -> bytes:
        """One student's page, given their seat in each of their games."""
        line, student = self._lines[player], self._plan.lineup.hand_ins[player].student
        seats = sorted(seats, key=lambda each: self._opponents(player, each[1]))
        games = [game for _, game in seats]
        met = {name for game in games for name in game.players} - {player}
        players = [player, *sorted(met, key=self._aliases.__getitem__)]
        names = [student.name, *(self._aliases[name] for name in players[1:])]
        data = self._data(names, players, games, lambda game, seat: game.players[seat] == player)
        data["keys"] = [str(number) for number in range(1, len(games) + 1)]
        data["own"] = self._own_games(seats, replay_of)
        return self._render(
            "feedback.html",
            data,
            student=student,
            alias=self._aliases[player],
            line=line,
            total=self._total(line),
            ranked=sum(each.rank is not None for each in self._lines.values()),
            file=", ".join(self._plan.lineup.hand_ins[player].found.values()),
            errors=self._errors(seats),
        )

    def _opponents(self, player: str, game: GameResult) -> list[str]:
        return sorted(self._aliases[name] for name in game.players if name != player)

    def _total(self, line: Standing) -> float:
        return total_of(line, self._plan.is_solo)

    def _own_games(
        self, seats: Sequence[tuple[int, GameResult]], replay_of: Callable[[str], str]
    ) -> dict[int, Any]:
        """The replay and the output of as many games as fit, from the worst to the best."""
        own: dict[int, Any] = {}
        room = LARGEST_FEEDBACK
        for number, (seat, game) in sorted(enumerate(seats), key=lambda each: _merit(*each[1])):
            replay, printed = replay_of(game.key), self._results.printed(game.key).get(seat, {})
            room -= len(replay) + sum(map(len, printed.values()))
            if room < 0 and own:
                break
            own[number] = {"replay": replay, "printed": {seat: printed}}
        return own

    def _errors(self, seats: Sequence[tuple[int, GameResult]]) -> list[_Error]:
        by_cause: dict[str, list[int]] = {}
        for number, (seat, game) in enumerate(seats):
            if seat in game.forfeits:
                by_cause.setdefault(game.cause(seat), []).append(number)
        errors = []
        for cause, numbers in list(by_cause.items())[:_MOST_ERRORS]:
            seat, game = seats[numbers[0]]
            kept = record.decode(self._results.record(game.key))
            move = next(each.after for each in kept.interruptions if each.seat in (seat, None))
            printed = self._results.printed(game.key).get(seat, {})
            last = printed.get(move, "")[-2000:]
            file = base64.b64encode(record.encode(anonymous(kept))).decode()
            errors.append(_Error(cause, len(numbers), numbers[0] + 1, seat, move, last, file))
        return errors

    def _data(
        self,
        names: Sequence[str],
        players: Sequence[str],
        games: Sequence[GameResult],
        may_see_cause: Callable[[GameResult, int], bool],
    ) -> dict[str, Any]:
        """What `games.js` calls `Data`. Each text of an ending or a cause is stored once."""
        index = {player: number for number, player in enumerate(players)}
        texts: dict[str, int] = {}

        def number_of(text: str) -> int:
            return texts.setdefault(text, len(texts))

        rows = [
            (
                [index[name] for name in game.players],
                [round(game.points(seat), 2) for seat in range(len(game.players))],
                game.winners,
                number_of(reason_words(self._plan.game.title, without_causes(game.reason))),
                game.moves,
                {
                    seat: number_of(game.cause(seat) if may_see_cause(game, seat) else "")
                    for seat in game.forfeits
                },
                game.places,
            )
            for game in games
        ]
        references = self._plan.lineup.references
        return {
            "names": names,
            "references": [index[name] for name in players if name in references],
            "seats": self._plan.game.seats,
            "kit": replays.kit_name(self._plan.game),
            "texts": list(texts),
            "games": rows,
            "keys": [game.key for game in games],
            "printing": [],
        }

    def _class_page(self, rows: Sequence[_Row], data: dict[str, Any], is_private: bool) -> bytes:
        estimates = [row.line.estimate for row in rows if row.line.estimate]
        ends = [end for each in estimates for end in (each.low, each.value, each.high)]
        least, most = (pick((e for e in ends if e is not None), default=0) for pick in (min, max))
        return self._render(
            "report.html",
            data,
            rows=rows,
            is_private=is_private,
            total=self._tournament.total,
            notices=self._tournament.notices if is_private else [],
            percent=lambda value: f"{100 * (value - least) / (most - least or 1):.1f}%",
        )

    def _render(self, template: str, data: dict[str, Any], **values: object) -> bytes:
        game = self._plan.game
        title = f"{game_label(game.name, game.rules)} tournament"
        values |= {"plan": self._plan, "title": title, "figure": self._figure, **self._scripts}
        return render(_PACKAGE, template, data=data, **values)

    def _figure(self, value: float) -> str:
        """A rating, or a mean score."""
        if not self._plan.is_solo:
            return f"{value:.0f}"
        return f"{value:,.1f}" if abs(value) < 100 else f"{value:,.0f}"


def _merit(seat: int, game: GameResult) -> tuple[bool, float]:
    return seat not in game.forfeits, game.points(seat)
