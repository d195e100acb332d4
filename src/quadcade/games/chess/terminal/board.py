"""Draws the board in cells. A square is measured in pixels, of which a cell holds two."""

from dataclasses import dataclass
from enum import Enum

from quadcade.games.chess import SQUARES, Piece
from quadcade.games.chess.controls.diagram import Diagram, kings_in_check, last_move
from quadcade.games.chess.controls.targets import place_of, square_at
from quadcade.games.chess.terminal.pieces import INKS, SPRITE_SIZE, figurine, stamp
from quadcade.terminal.cells import Cells
from quadcade.ui.theme import Color, Theme

SIZES = ((3, 2), (5, 4), (7, 6), (9, 8), (11, 10))
"""The widths and heights of a square. An odd width has a middle."""

# Middle tones, on which both sides stand out. They differ among 256 colours too.
LIGHT_SQUARE: Color = (175, 135, 95)
DARK_SQUARE: Color = (135, 95, 47)

_DOT_INK = (0, 95, 0)
_SIGN_INK = (255, 255, 215)


class SquareMark(Enum):
    """How a square is picked out: by a colour, and by two signs beside its piece."""

    LAST_MOVE = (175, 175, 40), "··"
    CHECK = (215, 50, 50), "!!"
    SKETCH = (0, 135, 135), "**"
    MISTAKE = (215, 95, 95), "??"
    HINT = (95, 135, 215), "»«"
    PREMOVE = (135, 95, 175), "{}"
    CAPTURE = (95, 135, 95), "()"
    SELECTED = (95, 175, 95), "[]"
    CHOICE = (215, 135, 0), "[]"
    CURSOR = None, "▶◀"

    def __init__(self, color: Color | None, signs: str) -> None:
        self.color = color
        self.signs = signs


@dataclass(frozen=True)
class CellBoard:
    """Where the board lies among the cells."""

    left: int
    top: int
    width: int
    height: int
    flipped: bool

    @property
    def is_offset(self) -> bool:
        """A square of two lines is set half a line lower, so that its piece is in its middle."""
        return self.height == 4

    @property
    def columns(self) -> int:
        return 8 * self.width

    @property
    def lines(self) -> int:
        return 4 * self.height + self.is_offset

    def area(self, square: str) -> tuple[int, int, int, int]:
        """The square's pixels, counted from the board's first cell."""
        column, row = place_of(square, self.flipped)
        return column * self.width, row * self.height + self.is_offset, self.width, self.height

    def middle(self, square: str) -> tuple[int, int]:
        x, y, width, height = self.area(square)
        return self.left + x + width // 2, self.top + (y + height // 2) // 2

    def at(self, point: tuple[int, int]) -> set[str]:
        """The squares that have a pixel in this cell."""
        column, upper = (point[0] - self.left) // self.width, 2 * (point[1] - self.top)
        rows = ((y - self.is_offset) // self.height for y in (upper, upper + 1))
        return {square for row in rows if (square := square_at(column, row, self.flipped))}


def draw_board(cells: Cells, grid: CellBoard, diagram: Diagram, theme: Theme) -> None:
    pieces, marks = diagram.pieces | diagram.choices, _marks(diagram)
    has_sprites = cells.has_color and grid.height > SPRITE_SIZE
    if cells.has_color:
        _paint_squares(cells, grid, marks, pieces if has_sprites else {}, theme)
    else:
        _shade_squares(cells, grid, theme)
    for square in SQUARES:
        x, y = grid.middle(square)
        if square in pieces and not has_sprites:
            _draw_figurine(cells, x, y, pieces[square])
        elif square not in pieces and diagram.hand and square in diagram.hand.targets:
            cells.text(x, y, "●", _DOT_INK)
        shown = [
            mark
            for mark in marks[square]
            if mark is not SquareMark.LAST_MOVE or not cells.has_color
        ]
        if shown and not (has_sprites and shown[-1].color):
            reach = grid.width // 2
            cells.text(x - reach, y, shown[-1].signs[0], _SIGN_INK, bold=True)
            cells.text(x + reach, y, shown[-1].signs[1], _SIGN_INK, bold=True)
    for square in SQUARES[::9]:
        x, y = grid.middle(square)
        cells.text(grid.left - 2, y, square[1], theme.muted)
        cells.text(x, grid.top + grid.lines, square[0], theme.muted)


def _marks(diagram: Diagram) -> dict[str, list[SquareMark]]:
    """The marks of each square. The last one is on top."""
    hand, hint = diagram.hand, diagram.hint
    mistake = diagram.played if diagram.played_sign else None
    squares: dict[SquareMark, list[str | None]] = {
        SquareMark.LAST_MOVE: [*last_move(diagram.board)],
        SquareMark.CHECK: [*kings_in_check(diagram.board)],
        SquareMark.SKETCH: [square for sketch in diagram.sketches for square in sketch],
        SquareMark.MISTAKE: [mistake.origin, mistake.target] if mistake else [],
        SquareMark.HINT: [hint.origin, hint.target] if hint else [],
    }
    if hand and diagram.controls:
        squares |= {
            SquareMark.PREMOVE: [*(hand.premove or ())],
            SquareMark.CAPTURE: [square for square in hand.targets if square in diagram.pieces],
            SquareMark.SELECTED: [hand.selected],
            SquareMark.CHOICE: [*diagram.choices],
            SquareMark.CURSOR: [diagram.controls.cursor],
        }
    return {square: [mark for mark in squares if square in squares[mark]] for square in SQUARES}


def _paint_squares(
    cells: Cells,
    grid: CellBoard,
    marks: dict[str, list[SquareMark]],
    sprites: dict[str, Piece],
    theme: Theme,
) -> None:
    pixels = [[theme.ground] * grid.columns for _ in range(2 * grid.lines)]
    for square in SQUARES:
        x, y, width, height = grid.area(square)
        colors = [DARK_SQUARE if _is_dark(square) else LIGHT_SQUARE]
        colors += [mark.color for mark in marks[square] if mark.color]
        for row in pixels[y : y + height]:
            row[x : x + width] = colors[-1:] * width
        if square in sprites:
            stamp(pixels, sprites[square], grid.area(square))
    cells.pixels(grid.left, grid.top, pixels)


def _shade_squares(cells: Cells, grid: CellBoard, theme: Theme) -> None:
    """With no colour, lines part the squares, or else dots fill the dark ones."""
    for square in SQUARES:
        x, y, width, height = grid.area(square)
        x, lines = grid.left + x, range(grid.top + y // 2, grid.top + (y + height + 1) // 2)
        if grid.is_offset:
            for line in (lines[0], lines[-1]):
                cells.text(x, line, "─" * width, theme.text)
            lines = lines[1:-1]
        for line in lines if _is_dark(square) else ():
            cells.text(x, line, "░" * width, theme.text)


def _draw_figurine(cells: Cells, x: int, y: int, piece: Piece) -> None:
    letter = figurine(piece, cells.has_color)
    if cells.has_color:
        # Many fonts let a figurine spill into the next cell, which must then have the same look.
        cells.text(x, y, f"{letter} ", INKS[piece.color])
    else:
        cells.text(x - 1, y, f" {letter} ", INKS[piece.color], bold=True, reverse=letter.isupper())


def _is_dark(square: str) -> bool:
    return sum(place_of(square, flipped=False)) % 2 == 1
