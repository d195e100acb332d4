"""The screen on which a game is reviewed: a replay with a graph, marks and better moves."""

import functools
from dataclasses import replace

from quadcade.core.errors import RuleError
from quadcade.core.text import printable
from quadcade.matches import wording
from quadcade.matches.changes import Change
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene
from quadcade.matches.table import Table
from quadcade.review.report import Findings
from quadcade.review.store import open_review, save_review
from quadcade.review.verdicts import Verdict
from quadcade.review.worker import Worker
from quadcade.storage.home import data_folder
from quadcade.ui.controls import Binding
from quadcade.ui.navigator import Navigator
from quadcade.ui.playing import Playing
from quadcade.ui.screens import Page, Row
from quadcade.ui.watching import Watching

OWN_BINDINGS = (
    Binding("previous", ("up",), "Go to the mistake before", "Mistakes", repeats=True),
    Binding("next", ("down",), "Go to the next mistake", "Mistakes", repeats=True),
    Binding("retry", ("enter",), "Try again from here", "Try again"),
    Binding("better", ("b",), "Watch the better move", "Better"),
    Binding("list", ("l",), "List the mistakes", "List"),
)

_REFRESH_SECONDS = 0.1


class Retrying(Playing):
    """A game that goes on from a position of a review, and leads back to that review."""

    way_out = "Back to review"

    def __init__(self, shell: Navigator, table: Table) -> None:
        table.is_kept = False  # a mere look must not become the game that the menu continues
        super().__init__(shell, table)

    @property
    def banner(self) -> str:
        return f"Trying again · {self.shell.key_of('quit')} leads back to the review"

    def leave(self) -> None:
        self.shell.remove(self)

    def _changed(self, change: Change) -> None:
        self.table.is_kept = True
        super()._changed(change)


class Reviewing(Watching):
    def __init__(self, shell: Navigator, match: Match, number: int | None = None) -> None:
        """With no `number` of moves to start at, it goes to where the game was lost."""
        self.review = open_review(match, data_folder())
        self._correction = functools.lru_cache(maxsize=1)(self.review.correction)
        super().__init__(shell, match)
        self.playback.seek(len(match.moves) if number is None else number)
        self._is_leading = number is None
        """Whether the board still follows the worst move found: it does until the person steps."""
        self._refresh()
        self._worker = Worker(self.review)

    def bindings(self) -> list[Binding]:
        shown = ("back", "forward", "analyse", "help", "leave")
        kept = [
            each if each.action in shown else replace(each, label="")
            for each in super().bindings()
            if each.action not in ("review", "play-on")
        ]
        return [*OWN_BINDINGS, *kept]

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the move that was played from the position on the board."""
        return self._verdict_at(self.playback.number)

    @property
    def current_move(self) -> int:
        """The move being judged. The board shows the position before it, with the better move."""
        return self.verdict.end if self.verdict else self.playback.number

    @property
    def caption(self) -> tuple[str, str]:
        """A heading for the position on the board, and some advice."""
        findings = self.findings
        if verdict := self.verdict:
            return findings.heading(verdict), printable(verdict.advice)
        if findings.progress < 1:
            return f"Reviewing… {findings.progress:.0%}", ""
        advice = "" if findings.marked else "No mistake was found."
        return wording.result_line(self.match), advice

    @property
    def is_waiting(self) -> bool:
        return self.findings.progress < 1

    def scene(self) -> Scene:
        verdict = self.verdict
        scene = replace(super().scene(), signs=self._signs, judged=verdict.end if verdict else None)
        if verdict and verdict.number == scene.number and self.is_still:
            correction = self._correction(verdict)
            return replace(scene, correction=correction, hint=correction and correction.better[0])
        return scene

    def update(self, seconds: float, covered: bool) -> None:
        super().update(seconds, covered)
        self._stale_for += seconds
        progress = self.review.progress
        if progress != self.findings.progress and (
            self._stale_for >= _REFRESH_SECONDS or progress == 1
        ):
            self._refresh()
            if self.findings.progress == 1:
                save_review(self.review, data_folder())

    def seek(self, fraction: float) -> None:
        """A click on the graph goes to a mark, if one is near."""
        length = self.playback.length
        near = [each for each in self.findings.marked if abs(each.end / length - fraction) < 0.008]
        worst = max(near, key=lambda each: each.loss, default=None)
        self.show_move(worst.end if worst else round(fraction * length))

    def show_move(self, number: int) -> None:
        verdict = self._verdict_at(number - 1)
        self.go_to(verdict.number if verdict else number)

    def go_to(self, number: int, animate: bool = False) -> None:
        self._is_leading = False
        super().go_to(number, animate)

    def press(self, action: str) -> None:
        self._is_leading &= action in ("help", "mute", "fullscreen", "flip")
        number, verdict = self.playback.number, self.verdict
        if action in ("previous", "next"):
            self._go_to_mistake(1 if action == "next" else -1)
        elif action == "forward" and verdict:
            self.go_to(verdict.end, animate=True)
        elif action == "back" and self._verdict_at(number - 1):
            self.show_move(number)
        elif action == "retry":
            self._retry()
        elif action == "better":
            self._watch_better()
        elif action == "list":
            self.shell.push(self._list_page())
        else:
            super().press(action)

    def verdicts(self) -> list[Verdict]:
        return self.findings.verdicts

    def close(self) -> None:
        self._worker.close()
        if self.findings.progress < 1:
            save_review(self.review, data_folder())

    def _refresh(self) -> None:
        findings = self.findings = Findings(self.review)
        self._stale_for = 0.0
        self._signs = {each.end: each.grade.sign for each in findings.marked if each.grade}
        self._verdict_at = functools.lru_cache(maxsize=4)(findings.at)
        if self._is_leading and (key_move := self._key_move()):
            self.playback.seek(key_move.number)

    def _own_mistakes(self) -> list[Verdict]:
        """The mistakes of the people who played, or everybody's if they made none."""
        findings = self.findings
        return [each for each in findings.marked if each.seat in findings.people] or findings.marked

    def _key_move(self) -> Verdict | None:
        """The move that lost the game or, once all is known, the costliest mistake."""
        own = self._own_mistakes()
        fatal = [each for each in self.review.losing_moves if each in own]
        candidates = fatal or (own if self.findings.progress == 1 else [])
        return max(candidates, key=lambda each: each.loss, default=None)

    def _go_to_mistake(self, way: int) -> None:
        here = self.playback.number
        numbers = [each.number for each in self._own_mistakes() if (each.number - here) * way > 0]
        if numbers:
            self.go_to(min(numbers) if way > 0 else max(numbers))
        else:
            so_far = " so far" * (self.findings.progress < 1)
            self.shell.say(f"There is no {'later' if way > 0 else 'earlier'} mistake{so_far}.")

    def _retry(self) -> None:
        if verdict := self.verdict:
            self.go_to(verdict.number)
        self.shell.push(Retrying(self.shell, self.table_from_here(self.seats_from_here())))

    def _watch_better(self) -> None:
        verdict = self.verdict
        if verdict is None or not verdict.better:
            raise RuleError("no better move is known here")
        other = self.match.branch(verdict.number, self.match.players)
        first, turn = len(other.moves), self.match.moves[verdict.number]
        for move in verdict.better:
            if other.state.to_move:
                other.play(move if isinstance(turn, str) else {**turn, verdict.seat: move})
        show = Watching(self.shell, other, self.flipped)
        show.playback.seek(first)
        show.playback.toggle()
        self.shell.push(show)

    def _list_page(self) -> Page:
        def show(verdict: Verdict) -> None:
            self.shell.pop()
            self.go_to(verdict.number)

        findings = self.findings
        rows = [
            Row(
                findings.heading(each),
                functools.partial(show, each),
                f"{each.best:.0%} → {each.played:.0%}",
                help=printable(each.advice),
            )
            for each in findings.marked
        ]
        text = f"{findings.measure} before and after each." if rows else "None has been found."
        return Page("Mistakes", lambda: rows, text=text, wide=True)
