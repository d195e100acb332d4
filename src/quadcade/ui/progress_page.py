"""A game's page of progress: the top ten, results over time, stars, and what to try next."""

import itertools
from collections.abc import Mapping
from functools import partial

from quadcade.bots.players import HUMAN, bots_of
from quadcade.challenges import catalogue, wording
from quadcade.core.game import Game, Title
from quadcade.core.text import plural
from quadcade.matches.table import new_table
from quadcade.matches.wording import move_number
from quadcade.storage import captions
from quadcade.storage.history import Series, series_of
from quadcade.storage.library import SavedGame
from quadcade.storage.progress import Result
from quadcade.storage.scores import company, marks_text, own_score, results_text
from quadcade.ui.attempting import open_challenge
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Aside, Chart, Page, Row

_CHARTED_GAMES = 60


class ProgressPage(Page):
    def __init__(self, shell: Navigator, title: Title) -> None:
        self._shell = shell
        self._title = title
        self._all = series_of(title, shell.library.games())
        self._shown = 0
        super().__init__(f"Your {title.label}", self._rows, aside=self._aside)

    def _rows(self) -> list[Row]:
        challenges = catalogue.built_in(self._title)
        results = self._shell.progress.results(self._title.name)
        self.text = wording.tally(challenges, results) if challenges else ""
        rows = [*self._next_level(), *self._next_challenge(results)]
        if not self._all:
            return rows
        series = self._all[self._shown]
        adjust = self._show_other if len(self._all) > 1 else None
        rows.append(Row("Top ten", value=self._caption(series), adjust=adjust))
        places = [self._place_row(*each) for each in enumerate(series.top_ten(), 1)]
        return rows + (places or [Row("Your wins will stand here.")])

    def _next_level(self) -> list[Row]:
        """The opponent to try next, under the rules of the latest game against one."""
        title, levels = self._title, list(bots_of(self._title).levels)
        games = (Game(title, title.rule_set(name), {}) for name in title.rule_names)
        contests = {game.rules: game for game in games if len(game.seats) > 1}
        if not (contests and levels):
            return []
        series = next((each for each in self._all if each.rules in contests), None)
        game = contests[series.rules] if series else next(iter(contests.values()))
        level = series.next_opponent() if series else levels[0]
        players = [HUMAN, *[level] * (len(game.seats) - 1)]
        label = "Next level" if game.rules == "standard" else f"Next level, {game.rule_set.caption}"
        return [Row(label, lambda: self._shell.begin(new_table(game, players)), level)]

    def _next_challenge(self, results: Mapping[str, Result]) -> list[Row]:
        challenges = catalogue.built_in(self._title)
        if not results:  # a newcomer
            challenges = catalogue.warm_ups(self._title) or challenges
        upcoming = catalogue.next_to_try(challenges, results)
        if upcoming is None:
            return []
        later = challenges[challenges.index(upcoming) + 1 :]
        play = partial(open_challenge, self._shell, upcoming, later)
        return [Row("Next challenge", play, upcoming.title)]

    def _place_row(self, place: int, saved: SavedGame) -> Row:
        summary = saved.summary
        if len(summary.players) == 1:
            feat = f"{summary.scores[0]:,} {plural('point', round(summary.scores[0]))}"
        else:
            beaten = company(summary).removeprefix("against ")
            moves = move_number(summary.game, summary.moves)
            feat = f"Beat {beaten} in {moves:,} {plural('move', moves)}"

        def watch() -> None:
            self._shell.replay(self._shell.library.reopen(saved.number).match)

        return Row(f"#{place}  {feat}{marks_text(summary)}", watch, _day(saved))

    def _caption(self, series: Series) -> str:
        known = series.rules in self._title.rule_names
        rules = self._title.rule_set(series.rules).caption if known else series.rules
        if series.board and series.rules == "standard":
            return series.board
        return f"{rules} {series.board}".strip()

    def _show_other(self, by: int) -> None:
        self._shown = (self._shown + by) % len(self._all)

    def _aside(self) -> Aside:
        if not self._all:
            return Aside(text="Finish a game, and your top ten and your results appear here.")
        series = self._all[self._shown]
        summaries = [each.summary for each in series.games]
        values = [own_score(each) for each in summaries]
        if series.is_solo:
            name = "Your scores"
            text = f"Games: {len(values):,}. Mean: {sum(values) / len(values):,.0f}."
        else:
            name, text = "Wins minus losses", f"You {results_text(summaries)}."
            values = list(itertools.accumulate(2 * each - 1 for each in values))
        games = series.games[-_CHARTED_GAMES:]
        aided = [bool(marks_text(each.summary)) for each in games]
        chart = Chart(name, values[-_CHARTED_GAMES:], aided, _day(games[0]), _day(games[-1]))
        return Aside(chart, text + " A ring is a game with help." * any(aided))


def _day(saved: SavedGame) -> str:
    return captions.saved_date(saved).partition(" ")[0]
