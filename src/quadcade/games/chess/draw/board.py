"""Draws the board: squares, marks, pieces on the move, arrows and the promotion picker."""

import functools
import math
from collections.abc import Mapping
from dataclasses import dataclass

import pygame

from quadcade.draw import paint
from quadcade.games.chess import SQUARES, Captured, Moved, Piece
from quadcade.games.chess.controls.diagram import Diagram, kings_in_check, last_move
from quadcade.games.chess.controls.targets import place_of, square_at
from quadcade.games.chess.draw.pieces import picture
from quadcade.ui.theme import LIGHT, Color, Theme, sign_color

LIGHT_SQUARE = (238, 220, 188)
DARK_SQUARE = (178, 139, 104)
COORDINATE = (150, 110, 76)

LAST_MOVE = (240, 200, 40, 112)
SELECTED = (30, 100, 60, 125)
UNDER_MOUSE = (30, 100, 60, 80)
PREMOVE = (40, 70, 150, 110)
VEIL = (16, 18, 24, 165)
CHOICE = (214, 210, 204)
_CURSOR = "#1d4fd0"
HINT = "#1f63d6"
SKETCH = "#17783a"
_PLAYED = "#6a6a6a"
_MISTAKE = "#d0342c"

DOT = '<circle cx="50" cy="50" r="14" fill="#1e643c" opacity=".55"/>'
CAPTURE = (
    '<path d="M0 0H24L0 24ZM100 0V24L76 0ZM0 100V76L24 100ZM100 100H76L100 76Z" '
    'fill="#1e643c" opacity=".65"/>'
)
CHECK = (
    '<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="62">'
    '<stop offset=".2" stop-color="#ff1a1a"/>'
    '<stop offset="1" stop-color="#c80000" stop-opacity="0"/></radialGradient></defs>'
    '<rect width="100" height="100" fill="url(#glow)"/>'
)
FRAME = f'<path d="M3 3H97V97H3Z" fill="none" stroke="{_CURSOR}" stroke-width="6"/>'


@dataclass(frozen=True)
class Squares:
    """Where the board lies on the canvas."""

    left: int
    top: int
    size: int
    flipped: bool

    def rect(self, square: str) -> pygame.Rect:
        column, row = place_of(square, self.flipped)
        size = self.size
        return pygame.Rect(self.left + column * size, self.top + row * size, size, size)

    def at(self, point: tuple[int, int]) -> str | None:
        column, row = (point[0] - self.left) // self.size, (point[1] - self.top) // self.size
        return square_at(column, row, self.flipped)


def draw_board(canvas: pygame.Surface, squares: Squares, diagram: Diagram, theme: Theme) -> None:
    corner = (squares.left, squares.top)
    canvas.blit(_empty_board(squares.size, squares.flipped), corner)
    _draw_marks(canvas, squares, diagram)
    _draw_pieces(canvas, squares, diagram)
    for origin, target in diagram.sketches:
        _draw_arrow(canvas, squares.rect(origin), squares.rect(target), SKETCH)
    if played := diagram.played:
        ink = _MISTAKE if diagram.played_sign else _PLAYED
        _draw_arrow(canvas, squares.rect(played.origin), squares.rect(played.target), ink)
    if hint := diagram.hint:
        _draw_arrow(canvas, squares.rect(hint.origin), squares.rect(hint.target), HINT)
    if played and diagram.played_sign:
        _draw_badge(canvas, squares.rect(played.target), diagram.played_sign)
    if diagram.choices:
        _draw_picker(canvas, squares, diagram, theme)
    controls = diagram.controls
    if controls and controls.cursor:
        _stamp(canvas, squares.rect(controls.cursor), FRAME)
    _round_corners(canvas, pygame.Rect(corner, (8 * squares.size,) * 2), theme.ground)
    if controls and controls.hand.is_holding and controls.hand.selected:
        held = picture(diagram.pieces[controls.hand.selected], round(squares.size * 1.08))
        canvas.blit(held, held.get_rect(center=controls.pointer.position))


def draw_position(
    canvas: pygame.Surface,
    squares: Squares,
    pieces: Mapping[str, Piece],
    tints: Mapping[str, Color],
    marks: Mapping[str, str],
) -> None:
    """A board that belongs to no game. A square may have a tint, and a mark such as `DOT`."""
    canvas.blit(_empty_board(squares.size, squares.flipped), (squares.left, squares.top))
    for square, tint in tints.items():
        paint.fill(canvas, squares.rect(square), tint)
    for square, mark in marks.items():
        _stamp(canvas, squares.rect(square), mark)
    for square, piece in pieces.items():
        canvas.blit(picture(piece, squares.size), squares.rect(square))


@functools.lru_cache(maxsize=2)
def _empty_board(size: int, flipped: bool) -> pygame.Surface:
    board, squares = pygame.Surface((8 * size, 8 * size)), Squares(0, 0, size, flipped)
    for square in SQUARES:
        (column, row), rect = place_of(square, flipped), squares.rect(square)
        is_light = (column + row) % 2 == 0
        board.fill(LIGHT_SQUARE if is_light else DARK_SQUARE, rect)
        ink, letters = COORDINATE if is_light else LIGHT_SQUARE, max(9, size * 0.16)
        inner = rect.inflate(-size * 0.1, -size * 0.03)
        if column == 0:
            paint.text(board, square[1], letters, ink, bold=True, topleft=inner.topleft)
        if row == 7:
            paint.text(board, square[0], letters, ink, bold=True, bottomright=inner.bottomright)
    return board


def _draw_marks(canvas: pygame.Surface, squares: Squares, diagram: Diagram) -> None:
    for square in last_move(diagram.board):
        paint.fill(canvas, squares.rect(square), LAST_MOVE)
    for king in kings_in_check(diagram.board):
        _stamp(canvas, squares.rect(king), CHECK)
    if diagram.controls is None:
        return
    hand = diagram.controls.hand
    for square in hand.premove or ():
        paint.fill(canvas, squares.rect(square), PREMOVE)
    if hand.selected:
        paint.fill(canvas, squares.rect(hand.selected), SELECTED if hand.targets else PREMOVE)
    for square in hand.targets:
        if square == diagram.controls.pointer.target:
            paint.fill(canvas, squares.rect(square), UNDER_MOUSE)
        else:
            _stamp(canvas, squares.rect(square), CAPTURE if square in diagram.pieces else DOT)


def _draw_pieces(canvas: pygame.Surface, squares: Squares, diagram: Diagram) -> None:
    scene, hand = diagram.scene, diagram.hand
    standing = dict(diagram.pieces)
    events = list(scene.step.events) if scene.step and scene.progress < 1 else []
    journeys = [event for event in events if isinstance(event, Moved)]
    if hand and hand.dropped is scene.step:
        events, journeys = [], journeys[1:]  # only a castling rook has still to come
    for journey in journeys:
        standing.pop(journey.target, None)
    if hand and hand.is_holding and (held := standing.pop(hand.selected or "", None)):
        _draw_faint(canvas, held, squares.rect(hand.selected or ""), 0.3)
    for event in events:
        if isinstance(event, Captured):
            _draw_faint(canvas, event.piece, squares.rect(event.square), 1 - scene.progress**2)
    for square, piece in standing.items():
        canvas.blit(picture(piece, squares.size), squares.rect(square))
    for journey in reversed(journeys):
        origin, target = squares.rect(journey.origin), squares.rect(journey.target)
        place = pygame.Vector2(origin.topleft).lerp(target.topleft, paint.ease_out(scene.progress))
        canvas.blit(picture(journey.piece, squares.size), place)


def _draw_faint(canvas: pygame.Surface, piece: Piece, rect: pygame.Rect, opacity: float) -> None:
    faint = picture(piece, rect.width).copy()
    faint.set_alpha(round(255 * opacity))
    canvas.blit(faint, rect)


def _draw_picker(canvas: pygame.Surface, squares: Squares, diagram: Diagram, theme: Theme) -> None:
    size, controls = squares.size, diagram.controls
    paint.fill(canvas, (squares.left, squares.top, 8 * size, 8 * size), VEIL)
    for square, piece in diagram.choices.items():
        rect = squares.rect(square)
        is_chosen = controls is not None and square == (controls.cursor or controls.pointer.target)
        if is_chosen:
            paint.rounded(canvas, rect.inflate(-2, -2), theme.accent, size * 0.14)
        else:
            paint.disc(canvas, rect.center, size * 0.48, CHOICE)
        shown = picture(piece, round(size * (0.94 if is_chosen else 0.76)))
        canvas.blit(shown, shown.get_rect(center=rect.center))


def arrow_shape(across: float, down: float, ink: str) -> str:
    """SVG for an arrow from the square at the top left, in hundredths of a square, or a ring."""
    if not (across or down):
        shape = f'<circle cx="50" cy="50" r="45" fill="none" stroke="{ink}" stroke-width="7"'
    else:  # it is drawn pointing right, and then turned
        tip, angle = math.hypot(across, down) - 6, math.degrees(math.atan2(down, across))
        shape = (
            f'<path d="M26 -8H{tip - 38:.0f}V-23L{tip:.0f} 0L{tip - 38:.0f} 23V8H26Z" fill="{ink}" '
            f'transform="translate(50 50) rotate({angle:.2f})"'
        )
    return f'{shape} opacity=".72"/>'


def _draw_arrow(canvas: pygame.Surface, origin: pygame.Rect, target: pygame.Rect, ink: str) -> None:
    area, scale = origin.union(target), 100 / origin.width
    start = pygame.Vector2(origin.topleft)
    (x, y), way = (start - area.topleft) * scale, (target.topleft - start) * scale
    shape = f'<g transform="translate({x:.0f} {y:.0f})">{arrow_shape(way.x, way.y, ink)}</g>'
    _stamp(canvas, area, shape, area.width * scale, area.height * scale)


def _draw_badge(canvas: pygame.Surface, square: pygame.Rect, sign: str) -> None:
    radius = square.width * 0.19
    centre = (square.right - radius, square.top + radius)
    paint.disc(canvas, centre, radius, sign_color(LIGHT, sign))
    paint.text(canvas, sign, radius * 1.25, LIGHT.on_accent, bold=True, center=centre)


def _stamp(
    canvas: pygame.Surface, rect: pygame.Rect, shapes: str, width: float = 100, height: float = 100
) -> None:
    """Draws SVG shapes that are measured in hundredths of a square."""
    source = f'<svg width="{width:.0f}" height="{height:.0f}">{shapes}</svg>'
    canvas.blit(paint.svg(source, *rect.size), rect)


def _round_corners(canvas: pygame.Surface, board: pygame.Rect, ground: Color) -> None:
    radius = max(1, board.width // 100)
    outside = 'd="M0 0H100A100 100 0 0 0 0 100Z"'
    for turn, corner in enumerate(("topleft", "topright", "bottomright", "bottomleft")):
        rect = pygame.Rect(0, 0, radius, radius).move_to(**{corner: getattr(board, corner)})
        style = f'fill="{paint.css(ground)}" transform="rotate({90 * turn} 50 50)"'
        _stamp(canvas, rect, f"<path {outside} {style}/>")
