"""The page that lists a game's challenges, with the one in focus pictured beside it."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from quadcade.challenges import catalogue, daily, wording
from quadcade.challenges.challenge import Challenge, challenges_of
from quadcade.core.game import Title
from quadcade.core.text import plural
from quadcade.storage.home import data_folder
from quadcade.storage.progress import Result
from quadcade.ui.attempting import aside_of, open_challenge, share
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Aside, Page, Row
from quadcade.ui.waiting import Waiting

_WARM_UPS = "Warm-ups"


class ChallengeList(Page):
    """A numbered list. It opens on the next one to try."""

    def __init__(
        self, shell: Navigator, title: Title, heading: str, challenges: Sequence[Challenge]
    ) -> None:
        self._shell = shell
        self._title = title
        self._challenges = challenges
        self._results: dict[str, Result] = {}
        self._first = 0
        super().__init__(heading, self._rows, aside=self._aside)
        if upcoming := catalogue.next_to_try(challenges, self._results):
            self.move_to(self._first + challenges.index(upcoming))

    @property
    def has_help(self) -> bool:
        """A row's help is shown in the aside instead."""
        return False

    def _extras(self) -> list[Row]:
        """The rows above the numbered ones."""
        return []

    def _rows(self) -> list[Row]:
        self._results = self._shell.progress.results(self._title.name)
        self.text = wording.tally(self._challenges, self._results)
        rows = self._extras()
        self._first = len(rows)
        return rows + [self._row(*each) for each in enumerate(self._challenges)]

    def _row(self, index: int, challenge: Challenge) -> Row:
        result = self._results.get(challenge.name, Result())
        label, play = f"{index + 1}. {challenge.title}", partial(self._open, index)
        if challenge.is_practice:
            return Row(label, play, "solved" * result.is_met)
        return Row(label, play, stars=result.stars)

    def _open(self, index: int) -> None:
        open_challenge(self._shell, self._challenges[index], self._challenges[index + 1 :])

    def _aside(self) -> Aside:
        if self.focus < self._first:
            return Aside(text=self.rows[self.focus].help)
        return aside_of(self._challenges[self.focus - self._first])


class ChallengesPage(ChallengeList):
    """A game's own challenges, under the daily one and the ways to other lists."""

    def __init__(self, shell: Navigator, title: Title) -> None:
        self._today = date.today()
        self._added = list(catalogue.added(title, data_folder(), shell.say))
        super().__init__(shell, title, f"{title.label} challenges", catalogue.built_in(title))
        labels = [row.label for row in self.rows]
        if _WARM_UPS in labels and not self._results:  # a newcomer
            self.move_to(labels.index(_WARM_UPS))

    def _extras(self) -> list[Row]:
        shell, part = self._shell, challenges_of(self._title)
        rows = self._daily_rows() if part.daily else []
        if warm_ups := catalogue.warm_ups(self._title):
            show = partial(self._open_list, _WARM_UPS, warm_ups)
            about = "Shorter puzzles, for practice. They are the place to begin."
            rows.append(Row(_WARM_UPS, show, help=about, keys=("w",)))
        if part.from_blunder:
            about = "Positions from your reviewed games in which you missed a far better move."
            rows.append(Row("From your blunders", self._open_blunders, help=about, keys=("b",)))
        if self._added:
            show = partial(self._open_list, "Added challenges", self._added)
            about = f"The files in {data_folder() / 'challenges'}."
            rows.append(Row("Added challenges", show, help=about, keys=("a",)))
        ask = partial(shell.ask_file, "Open a challenge", shell.open_file)
        about = "A challenge is a small text file, which anyone can write."
        return [*rows, Row("Open a file…", ask, help=about, keys=("o",))]

    def _aside(self) -> Aside:
        aside = super()._aside()
        if self.rows[self.focus].label == _WARM_UPS:
            warm_ups = catalogue.warm_ups(self._title)
            upcoming = catalogue.next_to_try(warm_ups, self._results) or warm_ups[0]
            return Aside(aside_of(upcoming).picture, aside.text)
        return aside

    def _daily_rows(self) -> list[Row]:
        stars = self._results.get(daily.daily_name(self._today), Result()).stars
        days = daily.streak(self._results, self._today)
        self.text += f" · Daily streak: {days:,} {plural('day', days)}"
        about = f"The same for everyone on {self._today}. Win a star every day to keep a streak."
        rows = [Row("Daily challenge", self._open_daily, help=about, keys=("d",), stars=stars)]
        if stars:
            line = daily.share_line(self._title, self._today, self._results)
            copy = partial(share, self._shell, self._title, self._today)
            rows.append(Row("Share today's result", copy, help=line, keys=("c",)))
        return rows

    def _open_daily(self) -> None:
        shell, make = self._shell, partial(daily.daily_challenge, self._title, self._today)
        Waiting(shell, "Setting up today's challenge…", make, partial(open_challenge, shell)).open()

    def _open_list(self, heading: str, challenges: Sequence[Challenge]) -> None:
        self._shell.push(ChallengeList(self._shell, self._title, heading, challenges))

    def _open_blunders(self) -> None:
        find = partial(catalogue.from_blunders, self._title, data_folder())
        Waiting(self._shell, "Going through your games…", find, self._list_blunders).open()

    def _list_blunders(self, puzzles: Sequence[Challenge]) -> None:
        if puzzles:
            self._open_list("Your blunders", puzzles)
        else:
            self._shell.say("None yet. They come from blunders in games that you have reviewed.")
