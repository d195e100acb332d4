"""A grid of character cells to draw on."""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.palette import Palette
from rich.segment import Segment
from rich.style import Style

from quadcade.ui.theme import Color

Pixels: TypeAlias = Sequence[Sequence[Color]]


class Cell(NamedTuple):
    letter: str
    color: Color
    ground: Color
    bold: bool = False
    reverse: bool = False


class Cells:
    """A grid of cells. Whatever is drawn outside it is left out.

    Choose colours that still differ in a terminal with 256. If `has_color` is false all are
    dropped, so letters, `bold` and `reverse` must carry the whole picture.
    """

    def __init__(self, width: int, height: int, ground: Color, has_color: bool = True) -> None:
        self.width = width
        self.height = height
        self.has_color = has_color
        self.rows = [[Cell(" ", ground, ground)] * width for _ in range(height)]

    def text(
        self,
        x: int,
        y: int,
        words: str,
        color: Color,
        ground: Color | None = None,
        *,
        bold: bool = False,
        reverse: bool = False,
        width: int | None = None,
    ) -> int:
        """Writes on `ground`, or on what is there, cut to `width`. Gives the x after the text."""
        for letter in words if width is None else shorten(words, width):
            size = cell_len(letter) if letter.isprintable() else 0
            if size and 0 <= y < self.height and x >= 0 and x + size <= self.width:
                row = self.rows[y]
                row[x] = Cell(letter, color, ground or row[x].ground, bold, reverse)
                if size == 2:
                    row[x + 1] = row[x]._replace(letter="")
            x += size
        return x

    def centred(
        self, x: int, y: int, words: str, color: Color, *, bold: bool = False, width: int = 0
    ) -> None:
        """Writes with the middle of the text at x."""
        words = shorten(words, width or self.width)
        self.text(x - cell_len(words) // 2, y, words, color, bold=bold)

    def fill(self, x: int, y: int, width: int, height: int, ground: Color) -> None:
        left, right = max(0, x), min(self.width, x + width)
        for row in self.rows[max(0, y) : max(0, y + height)]:
            row[left : max(left, right)] = [Cell(" ", ground, ground)] * (right - left)

    def lower_halves(self, x: int, y: int, width: int, color: Color) -> None:
        """Fills the lower half of a line. With `▄`, many fonts leave a gap below it."""
        if 0 <= y < self.height:
            row = self.rows[y]
            for column in range(max(0, x), min(self.width, x + width)):
                old = row[column]
                row[column] = Cell("▀", old.color if old.letter == "▀" else old.ground, color)

    def box(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        """A line along the edge of this area."""
        self.text(x, y, f"╭{'─' * (width - 2)}╮", color)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, "│", color)
            self.text(x + width - 1, row, "│", color)
        self.text(x, y + height - 1, f"╰{'─' * (width - 2)}╯", color)

    def pixels(self, x: int, y: int, rows: Pixels, dark: Color | None = None) -> None:
        """A picture with two square pixels to a cell, one above the other.

        With no colour, a pixel is lit unless it is `dark`.
        """
        for line, (upper, lower) in enumerate(itertools.zip_longest(rows[::2], rows[1::2]), y):
            if not 0 <= line < self.height:
                continue
            row = self.rows[line]
            for column in range(max(0, -x), min(len(upper), self.width - x)):
                top = upper[column]
                bottom = row[x + column].ground if lower is None else lower[column]
                if self.has_color:
                    row[x + column] = Cell(" " if top == bottom else "▀", top, bottom)
                else:
                    lit = (top != dark) + 2 * (lower is not None and bottom != dark)
                    row[x + column] = Cell(" ▀▄█"[lit], top, bottom)

    def paste(self, x: int, y: int, other: "Cells") -> None:
        """Copies a grid that fits here."""
        for row, source in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + other.width] = source

    def segments(self, y: int, is_true_color: bool = True) -> list[Segment]:
        """One line, for Rich."""
        runs = itertools.groupby(_whole(self.rows[y]), key=lambda cell: cell[1:])
        return [
            Segment(
                "".join(cell.letter for cell in run), _style(*look, self.has_color, is_true_color)
            )
            for look, run in runs
        ]

    def __str__(self) -> str:
        return "\n".join("".join(cell.letter for cell in _whole(row)).rstrip() for row in self.rows)


def shorten(words: str, width: int) -> str:
    if cell_len(words) <= width:
        return words
    words = words[: max(0, width)]
    while words and cell_len(words) >= width:
        words = words[:-1]
    return words + "…" * (width > 0)


def _whole(row: list[Cell]) -> list[Cell]:
    """The row, with a space for each half of a wide letter whose other half was drawn over."""
    if all(" " <= cell.letter < "\u1100" or cell.letter in _NARROW for cell in row):
        return row
    row = list(row)
    for x, cell in enumerate(row):
        is_cut = cell_len(cell.letter) == 2 and (x + 1 == len(row) or row[x + 1].letter)
        if is_cut or (not cell.letter and (x == 0 or cell_len(row[x - 1].letter) != 2)):
            row[x] = cell._replace(letter=" ")
    return row


_NARROW = frozenset("▀▄█─│╭╮╰╯")


# The first 16 of a terminal's 256 colours are left out, since its user chooses them.
_PALETTE = Palette([RichColor.from_ansi(number).get_truecolor() for number in range(16, 256)])


@functools.lru_cache(maxsize=8192)
def _style(
    color: Color, ground: Color, bold: bool, reverse: bool, has_color: bool, is_true_color: bool
) -> Style:
    if not has_color:
        return Style(bold=bold, reverse=reverse)
    ink, paper = (_shade(each, is_true_color) for each in (color, ground))
    return Style(color=ink, bgcolor=paper, bold=bold, reverse=reverse)


def _shade(color: Color, is_true_color: bool) -> RichColor:
    """Left to itself, Rich rounds each channel, which turns a bluish grey into navy."""
    red, green, blue = color[:3]
    if is_true_color:
        return RichColor.from_rgb(red, green, blue)
    return RichColor.from_triplet(_PALETTE[_PALETTE.match((red, green, blue))])
