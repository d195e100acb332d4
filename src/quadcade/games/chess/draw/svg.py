"""A board as SVG, for notebooks and web pages: the window's pieces and colours, with arrows."""

import base64
import functools
import math
from collections.abc import Iterable, Iterator, Mapping
from html import escape

from quadcade.core.errors import RuleError, quoted
from quadcade.draw.paint import css
from quadcade.games.chess import SQUARES, Arrow, Board, Piece, SquareSet
from quadcade.games.chess.controls.diagram import kings_in_check, last_move
from quadcade.games.chess.controls.targets import place_of
from quadcade.games.chess.draw import board as look
from quadcade.games.chess.draw.pieces import source
from quadcade.games.chess.rules.arrows import as_arrow
from quadcade.games.chess.rules.squares import square_index

SQUARE = 100
"""A square's side, in the picture's own units."""

_INKS = {"green": look.SKETCH, "red": "#c62d2d", "yellow": "#e6a100", "blue": look.HINT}


class Svg(str):
    """The text of a picture. Jupyter shows the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def board_svg(
    board: Board,
    arrows: Iterable[object],
    squares: Iterable[str] | Mapping[str, str],
    flipped: bool,
    size: int,
) -> Svg:
    if not isinstance(size, int | float) or not 0 < size < math.inf:
        raise RuleError(f"a picture's size is a number of pixels, not {quoted(size)}")
    if not isinstance(squares, Mapping):
        squares = dict.fromkeys(SquareSet(squares), look.HINT)
    shapes = [
        *_empty_board(flipped),
        *(_fill(each, flipped, css(look.LAST_MOVE)) for each in last_move(board)),
        *(_fill(SQUARES[square_index(at)], flipped, ink) for at, ink in squares.items()),
        *(_stamp(king, flipped, look.CHECK) for king in kings_in_check(board)),
        *_pieces(board.piece_map(), flipped),
        *(
            _arrow(as_arrow(each), flipped)
            for each in (arrows.split() if isinstance(arrows, str) else arrows)
        ),
    ]
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {8 * SQUARE} {8 * SQUARE}" '
        f'width="{size}" height="{size}" role="img"><title>{board.position()}</title>'
        f"{''.join(shapes)}</svg>"
    )


def _corner(square: str, flipped: bool) -> tuple[int, int]:
    column, row = place_of(square, flipped)
    return column * SQUARE, row * SQUARE


def _stamp(square: str, flipped: bool, shapes: str) -> str:
    """Shapes that were drawn for the top left square, on this one."""
    return '<g transform="translate({} {})">{}</g>'.format(*_corner(square, flipped), shapes)


def _fill(square: str, flipped: bool, ink: str, opacity: float = 0.45) -> str:
    x, y = _corner(square, flipped)
    return (
        f'<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" '
        f'fill="{escape(str(ink))}" opacity="{opacity}"/>'
    )


def _empty_board(flipped: bool) -> Iterator[str]:
    yield f'<rect width="100%" height="100%" fill="{css(look.LIGHT_SQUARE)}"/>'
    for square in SQUARES:
        column, row = place_of(square, flipped)
        is_dark = (column + row) % 2
        if is_dark:
            yield _fill(square, flipped, css(look.DARK_SQUARE), opacity=1)
        ink = css(look.LIGHT_SQUARE if is_dark else look.COORDINATE)
        style = f'font-family="sans-serif" font-size="19" font-weight="bold" fill="{ink}"'
        if column == 0:
            yield _stamp(square, flipped, f'<text x="4" y="20" {style}>{square[1]}</text>')
        if row == 7:
            yield _stamp(square, flipped, f'<text x="84" y="95" {style}>{square[0]}</text>')


def _pieces(pieces: Mapping[str, Piece], flipped: bool) -> Iterator[str]:
    """Each kind is defined once. Boards that share a page share these ids, and agree on them."""
    yield f"<defs>{''.join(map(_definition, dict.fromkeys(pieces.values())))}</defs>"
    for square, piece in pieces.items():
        yield '<use href="#{}" x="{}" y="{}"/>'.format(_id(piece), *_corner(square, flipped))


def _id(piece: Piece) -> str:
    return f"quadcade-{piece.color.name.lower()}-{piece.kind}"


@functools.cache
def _definition(piece: Piece) -> str:
    data = base64.b64encode(source(piece).encode()).decode()
    return (
        f'<image id="{_id(piece)}" width="{SQUARE}" height="{SQUARE}" '
        f'href="data:image/svg+xml;base64,{data}"/>'
    )


def _arrow(arrow: Arrow, flipped: bool) -> str:
    (left, top), (x, y) = _corner(arrow.origin, flipped), _corner(arrow.target, flipped)
    return _stamp(arrow.origin, flipped, look.arrow_shape(x - left, y - top, _INKS[arrow.color]))
