"""Writes a class's results: the tables, a page for each student, and the teacher's page."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from quadcade.classroom import pages
from quadcade.classroom.assignments import gradebooks
from quadcade.classroom.assignments.grades import PartMark, repeated
from quadcade.classroom.assignments.marking import StudentMarks
from quadcade.classroom.out_folder import OutFolder

OUTPUTS = ("marks.csv", "moodle.csv", "canvas.csv", "index.html", "feedback")

_BANDS = 10


@dataclass(frozen=True)
class Difficulty:
    """How one part went for those who handed something in."""

    part: PartMark
    mean_share: float
    full_marks: int
    failures: list[tuple[str, int]]
    """The checks that most students failed, with how many did."""


def write_results(title: str, rows: Sequence[StudentMarks], out: OutFolder) -> None:
    links = out.feedback_pages([row.hand_in for row in rows])
    for row in rows:
        repeats = repeated(row.parts)
        page = pages.render(__package__, "feedback.html", title=title, row=row, repeats=repeats)
        out.write(links[row.hand_in.identity], page)
    out.write_table("marks.csv", gradebooks.marks_table(rows))
    out.write_table("moodle.csv", gradebooks.moodle_table(rows))
    out.write_table("canvas.csv", gradebooks.canvas_table(rows, title))
    graded = [row for row in rows if row.hand_in.folder]
    page = pages.render(
        __package__,
        "class.html",
        title=title,
        rows=rows,
        links=links,
        graded=graded,
        median=median_mark(rows),
        bands=_bands(graded),
        difficulties=_difficulties(graded),
    )
    out.write("index.html", page)


def median_mark(rows: Sequence[StudentMarks]) -> float:
    """Of those who handed in something that could be marked."""
    return statistics.median(row.mark for row in rows if row.hand_in.folder)


def _difficulties(rows: Sequence[StudentMarks]) -> list[Difficulty]:
    """The hardest part first."""
    found = []
    for marks in zip(*(row.parts for row in rows), strict=True):
        shares = [each.grade.share for each in marks]
        failures = Counter(verdict.check for each in marks for verdict in each.grade.failed)
        found.append(
            Difficulty(marks[0], statistics.fmean(shares), shares.count(1), failures.most_common(3))
        )
    return sorted(found, key=lambda each: each.mean_share)


def _bands(rows: Sequence[StudentMarks]) -> list[int]:
    """How many marks lie in each tenth. Full marks are in the last."""
    tenths = Counter(min(_BANDS - 1, int(_BANDS * row.mark / (row.out_of or 1))) for row in rows)
    return [tenths[band] for band in range(_BANDS)]
