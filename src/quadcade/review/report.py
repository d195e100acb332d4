"""What a review has found so far, put in words and figures for any front end."""

from collections import Counter
from dataclasses import dataclass

from quadcade.bots.players import HUMAN
from quadcade.core.text import printable
from quadcade.review.review import Review
from quadcade.review.verdicts import Grade, Verdict, accuracy


@dataclass(frozen=True)
class Showing:
    """How one seat played."""

    seat: int
    name: str
    marks: Counter[Grade]
    accuracy: float | None


class Findings:
    """What a review had found when this was made. The review itself may still be at work."""

    def __init__(self, review: Review) -> None:
        match = self._match = review.match
        self.progress = review.progress
        self.verdicts = review.verdicts
        self.measure = review.judge.measure
        self.marked = [verdict for verdict in self.verdicts if verdict.grade]
        self.losing_moves = review.losing_moves if self.progress == 1 else []
        """Empty until the review is complete, since a worse move may yet be found."""
        self.people = [seat for seat, name in enumerate(match.players) if name == HUMAN]
        self.seat = next(iter(self.people), 0)
        """The seat from whose side the graph is drawn."""
        is_rated = review.judge.has_accuracy and self.progress == 1
        self.showings = [
            Showing(
                seat,
                printable(name),
                Counter(each.grade for each in self.marked if each.grade and each.seat == seat),
                accuracy(self.verdicts, seat) if is_rated else None,
            )
            for seat, name in enumerate(match.game.seats)
        ]
        self._graph = self._points()

    @property
    def graph_title(self) -> str:
        is_solo = len(self.showings) == 1
        return self.measure if is_solo else f"{self.measure} of {self.showings[self.seat].name}"

    def heading(self, verdict: Verdict) -> str:
        """`Black: 17… exf6?! An inaccuracy.`"""
        side = f"{self.showings[verdict.seat].name}: " * (len(self.showings) > 1)
        words, grade = printable(f"{side}{verdict.label}"), verdict.grade
        if grade is None:
            return f"{words}."
        if verdict not in self.losing_moves:
            return f"{words}{grade.sign} {str(grade).capitalize()}."
        outcome = self._match.state.outcome
        has_won = outcome is not None and verdict.seat in outcome.winners  # and then played on
        return f"{words}{grade.sign} This {'ended' if has_won else 'lost'} the game."

    def at(self, number: int) -> Verdict | None:
        """The verdict on what was played after so many moves. Of several, a person's worst."""
        found = [each for each in self.verdicts if each.number <= number < each.end]
        return max(found, key=self._interest, default=None)

    def graph(self, columns: int) -> list[float | None]:
        """The values over the game, in so many equal steps. `None` is one not reached yet.

        A step that holds several decisions shows the lowest value, so that no dip is missed.
        """
        values = self._graph
        length = len(values) - 1
        steps = []
        for column in range(columns):
            first, last = (round(length * edge / columns) for edge in (column, column + 1))
            middle = round(length * column / max(1, columns - 1))
            part = values[first : last + 1] if length > columns else [values[middle]]
            steps.append(min((each for each in part if each is not None), default=None))
        return steps

    def height_at(self, number: int) -> float | None:
        """The graph's value after so many moves."""
        return self._graph[number]

    def _interest(self, verdict: Verdict) -> tuple[bool, bool, float]:
        return bool(verdict.grade), verdict.seat in self.people, verdict.loss

    def _points(self) -> list[float | None]:
        """A value for each position. One side's gain is the other's loss, if there are only two."""
        values: list[float | None] = [None] * (len(self._match.moves) + 1)
        is_duel = len(self.showings) == 2
        for verdict in sorted(self.verdicts, key=lambda each: each.seat == self.seat):
            if verdict.seat == self.seat or is_duel:
                value = verdict.played if verdict.seat == self.seat else 1 - verdict.played
                values[verdict.end] = value
        # A value holds until the next. Those before the first are known once the review is done.
        first = next((each for each in values if each is not None), None)
        held = first if self.progress == 1 else None
        for number, known in enumerate(values):
            values[number] = held = held if known is None else known
        return values
