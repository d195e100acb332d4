"""Draws a review's lines beneath the board: the verdict, each seat's marks, and the graph."""

import textwrap

from quadcade.review.report import Findings
from quadcade.review.verdicts import Grade
from quadcade.terminal.cells import Cells
from quadcade.ui.mouse import Spot
from quadcade.ui.reviewing import Reviewing
from quadcade.ui.theme import Theme, mix, sign_color

_SHOWINGS_WIDTH = 27
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def review_height(cells: Cells) -> int:
    return _graph_height(cells) + (1 if cells.height < 30 else 2)


def draw_review(cells: Cells, stage: Reviewing, theme: Theme) -> Spot:
    """The last line is left for the keys."""
    height = _graph_height(cells)
    top = cells.height - 1 - height
    _draw_caption(cells, stage, top, theme)
    _draw_showings(cells, stage.findings, range(top, top + height), theme)
    area = (_SHOWINGS_WIDTH, top, max(2, cells.width - _SHOWINGS_WIDTH - 1), height)
    _draw_graph(cells, stage, area, theme)
    return Spot(area, drag=stage.seek)


def _graph_height(cells: Cells) -> int:
    return 2 if cells.height < 30 else 3 if cells.height < 40 else 5


def _draw_caption(cells: Cells, stage: Reviewing, bottom: int, theme: Theme) -> None:
    """A long caption grows upwards, over the foot of the game."""
    (heading, advice), verdict = stage.caption, stage.verdict
    width = max(8, cells.width - 2)
    lines = textwrap.wrap(f"{heading} {advice}", width, max_lines=3, placeholder="…")
    top = bottom - len(lines)
    cells.fill(0, top, cells.width, len(lines), theme.panel)
    for y, line in enumerate(lines, top):
        cells.text(1, y, line, theme.text)
    ink = sign_color(theme, verdict.grade.sign) if verdict and verdict.grade else theme.text
    cells.text(1, top, lines[0][: len(heading)], ink, bold=True)
    if len(lines[0]) + len(stage.place) + 2 <= width:
        cells.text(cells.width - 1 - len(stage.place), top, stage.place, theme.muted)


def _draw_showings(cells: Cells, findings: Findings, lines: range, theme: Theme) -> None:
    """A line of marks for each seat. If not all fit, people's come first."""
    showings = findings.showings
    if len(showings) > len(lines):
        showings = sorted(showings, key=lambda each: each.seat not in findings.people)
    for y, showing in zip(lines, showings, strict=False):
        rating = "" if showing.accuracy is None else f"{showing.accuracy:3.0f}%"
        cells.text(1, y, showing.name, theme.text, width=10 - len(rating))
        cells.text(7, y, rating, theme.text, bold=True)
        x = 12
        for grade in Grade:
            count = showing.marks[grade]
            ink = sign_color(theme, grade.sign) if count else theme.muted
            x = cells.text(x, y, f"{count:>2}{grade.sign}", ink) + 1
    if len(showings) < len(lines):
        cells.text(1, lines[-1], findings.graph_title, theme.muted, width=_SHOWINGS_WIDTH - 2)


def _draw_graph(
    cells: Cells, stage: Reviewing, area: tuple[int, int, int, int], theme: Theme
) -> None:
    left, top, width, height = area
    findings, length = stage.findings, max(1, stage.playback.length)
    cursor = round((width - 1) * stage.current_move / length)
    cells.fill(*area, theme.ground)
    for column, value in enumerate(findings.graph(width)):
        eighths = 0 if value is None else max(1, round(8 * height * value))
        ink = theme.text if column == cursor else mix(theme.ground, theme.good, 0.6)
        for row in range(height):
            block = _EIGHTHS[max(0, min(8, eighths - 8 * (height - 1 - row)))]
            is_cursor = column == cursor and (block == " " or not cells.has_color)
            cells.text(left + column, top + row, "│" if is_cursor else block, ink)
    # Inaccuracies get no sign here, nor does a mark beside a worse one: they would run together.
    taken: set[int] = set()
    for verdict in sorted(findings.marked, key=lambda each: -each.loss):
        sign = verdict.grade.sign if verdict.grade in (Grade.MISTAKE, Grade.BLUNDER) else ""
        x = left + min(round((width - 1) * verdict.end / length), width - len(sign))
        if sign and taken.isdisjoint(range(x, x + len(sign))):
            ink, is_current = sign_color(theme, sign), verdict is stage.verdict
            end = cells.text(x, top, sign, ink, theme.ground, bold=True, reverse=is_current)
            taken.update(range(x - 1, end + 1))
