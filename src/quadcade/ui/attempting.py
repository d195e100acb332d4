"""A challenge being played: its briefing, how it stands, and its ending."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from quadcade.challenges import daily, wording
from quadcade.challenges.attempt import Attempt, replay_solution
from quadcade.challenges.challenge import MOST_STARS, Challenge
from quadcade.core.errors import OptionError
from quadcade.core.game import Title
from quadcade.core.text import plural
from quadcade.review.judge import Figure
from quadcade.storage.progress import Result
from quadcade.ui.ending import Ending
from quadcade.ui.keymap import Keymap
from quadcade.ui.navigator import Navigator
from quadcade.ui.playing import Playing
from quadcade.ui.screens import Aside, Page, Row

_REWORDED = {"new": ("Start again", "Again"), "quit": ("Leave the challenge", "")}
_BARRED = ("undo", "autopilot", "draw", "resign")


def open_challenge(shell: Navigator, challenge: Challenge, later: Sequence[Challenge] = ()) -> None:
    """Starts a challenge, under its briefing if it has one. `later` are those that follow it."""
    if not shell.device.can_show(challenge.game.title):
        raise OptionError(f"{challenge.game.name} has no picture here")
    stage = Attempting(shell, challenge, later)
    shell.push(stage)
    if challenge.text:
        shell.push(stage.briefing())


@functools.lru_cache(maxsize=16)
def aside_of(challenge: Challenge) -> Aside:
    """The start is pictured as the player first meets it, after any moves of the opponent."""
    start = Attempt(challenge).play_out(lambda state: None).match
    if challenge.is_practice:
        return Aside(start, wording.PRACTICE)
    return Aside(start, challenge.text, wording.terms(challenge))


def share(shell: Navigator, title: Title, day: date) -> None:
    line = daily.share_line(title, day, shell.progress.results(title.name))
    shell.copy(line, f"“{line}”")


class Attempting(Playing):
    """A challenge in play. Leaving it leads back to the list that it was chosen from."""

    way_out = "Leave"

    def __init__(self, shell: Navigator, challenge: Challenge, later: Sequence[Challenge]) -> None:
        self.challenge = challenge
        self._later = later
        self._before = shell.progress.results(challenge.game.name).get(challenge.name, Result())
        self._is_counted = False
        self.attempt = Attempt(challenge, self._before.tries + 1)
        super().__init__(shell, self.attempt.table)
        self.viewer.best = None
        self.match.listeners.append(self.attempt.follow)

    @property
    def banner(self) -> str:
        return f"{self.challenge.title} · {wording.standing(self.attempt)}".rstrip(" ·")

    def map_keys(self) -> None:
        super().map_keys()
        bindings = [each for each in self.keymap.bindings if each.action not in _BARRED]
        for index, each in enumerate(bindings):
            if words := _REWORDED.get(each.action):
                bindings[index] = replace(each, help=words[0], label=words[1])
        self.keymap = Keymap(bindings)

    def update(self, seconds: float, covered: bool) -> None:
        super().update(seconds, covered)
        if self.match.state.outcome:
            self._count()

    def press(self, action: str) -> None:
        if action == "new":
            self.leave()
            self.shell.push(Attempting(self.shell, self.challenge, self._later))
        else:
            super().press(action)

    def leave(self) -> None:
        self.shell.remove(self)

    def close(self) -> None:
        """A try that is given up counts, once the player has moved or has seen a hint."""
        if self.attempt.counts["right"] + self.attempt.counts["wrong"] or self.match.marks:
            self._count()
        super().close()

    def briefing(self, go: str = "Start") -> Page:
        rows = [
            Row(go, self.shell.pop, keys=("enter",), is_primary=True),
            Row("Keys and rules", partial(self.press, "help")),
            *[self.action_row("Start again", "new")] * bool(self.match.moves),
            self.action_row(self.way_out, "quit"),
        ]
        return Page(self.challenge.title, lambda: rows, aside=partial(aside_of, self.challenge))

    def ending(self) -> Page:
        attempt, day = self.attempt, daily.day_of(self.challenge)
        title = self.challenge.game.title
        self._count()
        again = self.action_row("Try again", "new")
        rows = [again]
        if self._later:
            rows.insert(0 if attempt.is_met else 1, Row("Next", self._go_on, keys=("x",)))
        stars = Figure("Stars", wording.star_signs(attempt.stars), self._record())
        figures = [] if self.challenge.is_practice else [stars]
        figures += [Figure(*each) for each in wording.counts(attempt)[:2]]
        results = self.shell.progress.results(self.challenge.game.name)
        is_won = results.get(self.challenge.name, Result()).is_met
        if day and is_won:
            rows.insert(0, Row("Share", partial(share, self.shell, title, day), keys=("c",)))
            days = daily.streak(results, day)
            figures.append(Figure("Streak", f"{days:,}", plural("day", days)))
        if self.challenge.solution and (is_won or not day):
            rows.append(Row("Solution", self._show_solution, keys=("s",)))
        rows = [replace(rows[0], is_primary=True), *rows[1:], self.action_row("Leave", "quit")]
        text = wording.explanation(attempt)
        return Ending(wording.headline(attempt), rows, text=text, figures=figures)

    def _pause_page(self) -> Page:
        return self.briefing("Go on")

    def _record(self) -> str:
        best = self._before.stars
        if self.attempt.stars > best:
            return "a new best" if best else f"of {MOST_STARS}"
        return f"your best is {best}" if best else f"try {self._before.tries + 1}"

    def _count(self) -> None:
        if not self._is_counted:
            self._is_counted, attempt = True, self.attempt
            name = self.challenge.game.name, self.challenge.name
            figures = wording.figures(attempt)
            self.shell.progress.add_try(*name, attempt.is_met, attempt.stars, figures)

    def _go_on(self) -> None:
        self.shell.pop()
        self.leave()
        open_challenge(self.shell, self._later[0], self._later[1:])

    def _show_solution(self) -> None:
        self.shell.replay(replay_solution(self.challenge).match)
