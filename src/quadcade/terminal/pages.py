"""Draws the menu, and a page of rows, in cells."""

import textwrap
from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from quadcade.challenges.wording import star_signs
from quadcade.terminal.aside import draw_aside
from quadcade.terminal.cells import Cells, shorten
from quadcade.terminal.view import TerminalPart
from quadcade.ui.keymap import key_label
from quadcade.ui.mouse import Spot
from quadcade.ui.screens import Home, Page, Row
from quadcade.ui.theme import Theme


def draw_home(cells: Cells, home: Home, theme: Theme) -> list[Spot]:
    count, middle = max(1, len(home.titles)), cells.width // 2
    width = max(4, min(32, cells.width // count))
    words = 13 + home.LINKS
    picture = max(0, min((width - 4) // 2, cells.height - words))
    top = max(0, (cells.height - picture - words) // 2)
    cells.centred(middle, top + 1, " ".join(home.title.upper()), theme.accent, bold=True)
    cells.centred(middle, top + 2, home.text, theme.muted)
    spots = []
    for index in range(len(home.titles)):
        left = middle - count * width // 2 + index * width
        spots += _draw_card(cells, (left, top + 4, width, picture + 3), home, index, theme)
    y = top + picture + home.LINKS + 8
    cells.centred(middle, y, home.rows[home.focus].help, theme.text)
    labels = [f"{key_label(row.keys[0])} {row.label}" for row in home.rows[home.first_button :]]
    left = middle - sum(len(label) + 3 for label in labels) // 2
    for index, label in enumerate(labels, home.first_button):
        spots.append(draw_button(cells, (left, y + 2), label, home, index, theme))
        left += len(label) + 3
    cells.centred(middle, y + 4, "Arrows choose, Enter opens", theme.muted)
    return spots


def _draw_card(
    cells: Cells, area: tuple[int, int, int, int], home: Home, index: int, theme: Theme
) -> list[Spot]:
    """A game's picture and name in a box, and its links under that."""
    left, top, width, height = area
    title, bottom = home.titles[index], top + height - 1
    cells.box(*area, theme.accent if index == home.focus else theme.line)
    part = TerminalPart.of(title)
    if part and height > 5 and left >= 0:
        cover = Cells(width - 4, height - 3, theme.ground, cells.has_color)
        part.cover(cover, theme)
        cells.paste(left + 2, top + 1, cover)
    if home.rows[index].value:
        cells.centred(left + width // 2, bottom, " Continue ", theme.accent, bold=True)
    label = f"{index + 1} {title.label}"
    draw_button(
        cells, (left + (width - len(label) - 2) // 2, bottom - 1), label, home, index, theme
    )
    spots = [_spot(area, home, index)]
    for y, link in enumerate(home.links(index), bottom + 1):
        row, has_focus = home.rows[link], link == home.focus
        label = f" {row.label} ★{row.stars} " if row.stars else f" {row.label} "
        cells.text(left + 1, y, label, theme.accent if has_focus else theme.text, reverse=has_focus)
        spots.append(_spot((left + 1, y, width - 2, 1), home, link))
    return spots


def draw_page(cells: Cells, page: Page, theme: Theme, close: Callable[[], None]) -> list[Spot]:
    side = min(64, cells.width * 44 // 100) if page.aside and cells.width >= 60 else 0
    width = max(12, min(cells.width - side, 78 if page.wide else 56 if page.aside else 42))
    lines = textwrap.wrap(page.text, width - 6)[:4]
    head = 3 + len(lines) + bool(lines)
    foot = 4 if page.has_help else 2
    shown = page.scroll(max(1, min(cells.height, 40 if side else cells.height) - head - foot - 1))
    height = max(head + len(shown) + foot, _aside_height(cells, page, side))
    left, top = (cells.width - width + side) // 2, max(0, (cells.height - height) // 2)
    cells.fill(left - side, top, width + side, height, theme.panel)
    cells.box(left - side, top, width + side, height, theme.line)
    if page.aside and side:
        beside = Cells(side - 2, max(0, height - 2), theme.panel, cells.has_color)
        draw_aside(beside, page.aside(), theme)
        cells.paste(left - side + 2, top + 1, beside)
    cells.text(left + 3, top + 1, page.title, theme.accent, bold=True, width=width - 10)
    cells.text(left + width - 6, top + 1, "Esc", theme.muted)
    for number, line in enumerate(lines):
        cells.text(left + 3, top + 3 + number, line, theme.muted)
    spots = [Spot((left + width - 7, top + 1, 5, 1), close)]
    for y, index in enumerate(shown, top + head):
        spots += _draw_row(cells, (left + 2, y, width - 4, 1), page, index, theme)
    if shown.start > 0:
        cells.text(left + width - 1, top + head, "↑", theme.accent)
    if shown.stop < len(page.rows):
        cells.text(left + width - 1, top + head + len(shown) - 1, "↓", theme.accent)
    if page.has_help:
        for number, line in enumerate(textwrap.wrap(page.rows[page.focus].help, width - 6)[:2]):
            cells.text(left + 3, top + height - 3 + number, line, theme.muted)
    return spots


def _aside_height(cells: Cells, page: Page, side: int) -> int:
    """The lines that the aside needs. They do not depend on its text, so the page keeps still."""
    if not (page.aside and side):
        return 0
    return min(cells.height, 13 + (side * 2 // 5 if page.aside().picture else 0))


def _draw_row(
    cells: Cells, area: tuple[int, int, int, int], page: Page, index: int, theme: Theme
) -> list[Spot]:
    left, y, width, _ = area
    row, has_focus = page.rows[index], index == page.focus
    value = _value(row, max(width // 2, width - cell_len(row.label) - 4))
    label = shorten(row.label, width - cell_len(value) - 4)
    line = f" {label}{' ' * (width - cell_len(label) - cell_len(value) - 2)}{value} "
    color = theme.accent if has_focus else theme.text
    cells.text(left, y, line, color, bold=row.is_primary, reverse=has_focus)
    spots = [_spot(area, page, index)]
    if row.adjust:
        for by, x in ((-1, left + width - cell_len(value) - 2), (1, left + width - 3)):
            spots.append(Spot((x, y, 3, 1), partial(page.adjust, index, by), spots[0].hover))
    return spots


def _value(row: Row, width: int) -> str:
    if row.stars is not None:
        return star_signs(row.stars)
    if row.keys:
        return shorten(", ".join(map(key_label, row.keys[:1] if row.activate else row.keys)), width)
    return f"< {shorten(row.value, width - 4):^10} >" if row.adjust else shorten(row.value, width)


def draw_button(
    cells: Cells, at: tuple[int, int], label: str, page: Page, index: int, theme: Theme
) -> Spot:
    has_focus = index == page.focus
    color = theme.accent if has_focus or page.rows[index].is_primary else theme.text
    cells.text(*at, f" {label} ", color, bold=True, reverse=has_focus)
    return _spot((*at, len(label) + 2, 1), page, index)


def _spot(area: tuple[int, int, int, int], page: Page, index: int) -> Spot:
    return Spot(area, partial(page.activate, index), partial(page.move_to, index))
