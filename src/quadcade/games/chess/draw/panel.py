"""Draws what stands beside the board: players, clocks, the list of moves and the buttons."""

import itertools
import re

import pygame

from quadcade.draw import paint
from quadcade.games.chess import Kind, Piece
from quadcade.games.chess.controls.diagram import Diagram, PlayerPanel
from quadcade.games.chess.controls.exploring import AnalysisControls
from quadcade.games.chess.controls.scoresheet import WrittenMove
from quadcade.games.chess.controls.targets import Button
from quadcade.games.chess.draw.board import LIGHT_SQUARE
from quadcade.games.chess.draw.pieces import picture
from quadcade.games.chess.review.kibitzer import LINES
from quadcade.ui.controls import MoveLink
from quadcade.ui.theme import Theme, mix, sign_color

_DESIGN_WIDTH = 365

_ICONS = {
    "first": "M7 6V18M17 6L11 12L17 18",
    "back": "M15 6L9 12L15 18",
    "forward": "M9 6L15 12L9 18",
    "last": "M17 6V18M7 6L13 12L7 18",
    "flip": "M8 19V5M4 9L8 5L12 9M16 5V19M12 15L16 19L20 15",
}
_WORDS = {
    "copy-fen": "Copy FEN",
    "copy-pgn": "Copy PGN",
    "paste": "Paste",
    "save": "Save",
    "open": "Open",
}


class Panel:
    """Draws one frame. Lengths are given in the pixels of a window of 1280 × 800."""

    def __init__(
        self, canvas: pygame.Surface, area: pygame.Rect, diagram: Diagram, theme: Theme
    ) -> None:
        self.canvas = canvas
        self.area = area
        self.diagram = diagram
        self.theme = theme
        self._tray = mix(LIGHT_SQUARE, theme.panel, 0.2)
        self._places: list[tuple[pygame.Rect, MoveLink | Button]] = []
        target = diagram.controls.pointer.target if diagram.controls else None
        self._under_mouse = target if isinstance(target, Button | MoveLink) else None

    @property
    def contents(self) -> object:
        """Equal for two panels that look the same."""
        diagram = self.diagram
        moves = (diagram.sheet, diagram.sheet.revision, diagram.scene.number, diagram.current_ply)
        analysis = diagram.analysis
        extras = analysis and (analysis.kibitzer.lines, analysis.shows_engine, analysis.choices)
        look = (self.area, self.theme, self._under_mouse)
        return look, diagram.sides, diagram.status, moves, diagram.scene.signs, extras

    def draw(self) -> list[tuple[pygame.Rect, MoveLink | Button]]:
        """Returns the places that can be clicked."""
        area, px = self.area, self._px
        if self.diagram.analysis:
            self._draw_analysis(self.diagram.analysis)
            return self._places
        above, below = self.diagram.sides
        self._draw_side(above, area.move_to(height=px(84)))
        self._draw_side(below, area.move_to(height=px(84)).move_to(bottom=area.bottom))
        card = area.inflate(0, -2 * px(96))
        paint.rounded(self.canvas, card, self.theme.panel, px(12))
        rest = card.inflate(-px(20), -px(16))
        self._draw_status(_cut(rest, px(42), from_top=True))
        if self.diagram.controls:
            self._draw_words(_cut(rest, px(32)))
            self._draw_icons(_cut(rest, px(46)).inflate(0, -px(8)))
        elif self.diagram.sheet.has_notes:
            self._draw_note(_cut(rest, px(210)))
        self._draw_moves(rest)
        return self._places

    def _draw_analysis(self, analysis: AnalysisControls) -> None:
        """The players make way for the engine's lines and the game's variations."""
        px = self._px
        paint.rounded(self.canvas, self.area, self.theme.panel, px(12))
        rest = self.area.inflate(-px(20), -px(16))
        self._draw_status(_cut(rest, px(42), from_top=True))
        if analysis.shows_engine:
            self._draw_engine(analysis, _cut(rest, self._type(16) * 9, from_top=True))
        self._draw_icons(_cut(rest, px(46)).inflate(0, -px(8)))
        if self.diagram.sheet.has_notes:
            self._draw_note(_cut(rest, px(130)))
        self._draw_choices(analysis, _cut(rest, round(self._type(15) * 2.6)))
        self._draw_moves(rest)

    def _draw_engine(self, analysis: AnalysisControls, rect: pygame.Rect) -> None:
        canvas, theme, px = self.canvas, self.theme, self._px
        lines, size = analysis.kibitzer.lines, self._type(14)
        title = f"Engine, depth {lines[0].depth}" if lines else "Engine"
        at = _cut(rect, round(size * 1.8), from_top=True).move(px(6), 0).midleft
        paint.text(canvas, title, self._type(13), theme.muted, midleft=at)
        height = (rect.height - px(6)) // LINES
        for number, line in enumerate(lines, 1):
            row = _cut(rect, height, from_top=True).inflate(0, -px(3))
            is_lit = self._add_button(f"line {number}", row)
            paint.rounded(canvas, row, theme.line if is_lit else theme.ground, px(6))
            at = (row.left + 2 * size + px(2), row.centery)
            paint.text(canvas, line.score, self._type(16), theme.accent, bold=True, center=at)
            at = (row.left + 4 * size + px(4), row.centery)
            # In small type, a single space would let `Nxe4 4.` run together.
            moves = re.sub(r" (?=\d+\.)", "   ", line.text)
            paint.text(canvas, moves, size, theme.text, width=row.right - at[0] - 4, midleft=at)

    def _draw_choices(self, analysis: AnalysisControls, rect: pygame.Rect) -> None:
        """The moves that the game knows from here. The one that the right key plays is lit."""
        theme, px, size = self.theme, self._px, self._type(15)
        shown = analysis.choices_in_sight(3)
        for place, index in enumerate(shown):
            width = rect.width // max(2, len(shown))
            cell = rect.move_to(left=rect.left + place * width, width=width)
            cell.inflate_ip(-px(5), -px(10))
            is_chosen = index == analysis.tree.chosen
            is_lit = self._add_button(f"branch {index}", cell) or is_chosen
            paint.rounded(self.canvas, cell, theme.line if is_lit else theme.ground, px(8))
            words, ink = analysis.choices[index], theme.accent if is_chosen else theme.text
            paint.text(
                self.canvas, words, size, ink, bold=is_chosen, width=cell.width, center=cell.center
            )

    def _px(self, length: float) -> int:
        return round(length * self.area.width / _DESIGN_WIDTH)

    def _type(self, size: float) -> int:
        """Words shrink less than the rest does, so that they stay readable."""
        return max(self._px(size), round((self._px(size) * 2 + size) / 3))

    def _draw_side(self, side: PlayerPanel, card: pygame.Rect) -> None:
        canvas, theme, px = self.canvas, self.theme, self._px
        paint.rounded(canvas, card, theme.accent if side.is_to_move else theme.panel, px(12))
        paint.rounded(
            canvas, card.inflate(-2 * max(1, px(2)), -2 * max(1, px(2))), theme.panel, px(10)
        )
        badge = pygame.Rect(card.left + px(14), card.centery - px(26), px(52), px(52))
        paint.rounded(canvas, badge, self._tray, px(10))
        king = picture(Piece(side.color, Kind.KING), px(44))
        canvas.blit(king, king.get_rect(center=badge.center))
        left, right = badge.right + px(12), card.right - px(14)
        middle = card.top + px(28) if side.taken or side.lead else card.centery
        if side.clock:
            ink = theme.bad if side.is_short_of_time else theme.text
            ink = ink if side.is_to_move else mix(ink, theme.panel, 0.4)
            at = (right, middle)
            paint.text(canvas, side.clock, px(32), ink, bold=True, midright=at)
            right -= paint.text_width("0" * len(side.clock), px(32), bold=True) - px(4)
        at, size = (left, middle), self._type(18)
        if paint.text_width(side.name, size, bold=True) > right - left:
            size = self._type(15)
        paint.text(canvas, side.name, size, theme.text, bold=True, width=right - left, midleft=at)
        self._draw_taken(side, left, card.top + px(58))

    def _draw_taken(self, side: PlayerPanel, left: int, middle: int) -> None:
        """On a light tray, since Black's pieces would vanish on a dark one."""
        px = self._px
        offsets, width = [], px(3)
        for _, group in itertools.groupby(side.taken):
            for piece in group:
                offsets.append((piece, width))
                width += px(9)
            width += px(12)
        if offsets:
            tray = (left, middle - px(13), width + px(5), px(26))
            paint.rounded(self.canvas, tray, self._tray, px(7))
        for piece, offset in offsets:
            self.canvas.blit(picture(piece, px(24)), (left + offset, middle - px(12)))
        if side.lead:
            at = (left + width + px(12) if offsets else left, middle)
            size = self._type(15)
            paint.text(self.canvas, f"+{side.lead}", size, self.theme.muted, bold=True, midleft=at)

    def _draw_status(self, rect: pygame.Rect) -> None:
        diagram, theme = self.diagram, self.theme
        ink = theme.accent if diagram.board.outcome or diagram.is_past else theme.text
        size, at = self._type(17), (rect.centerx, rect.centery - self._px(4))
        paint.text(self.canvas, diagram.status, size, ink, bold=True, width=rect.width, center=at)
        self.canvas.fill(theme.raised, (rect.left, rect.bottom - self._px(4), rect.width, 1))

    def _draw_moves(self, rect: pygame.Rect) -> None:
        diagram, theme, px = self.diagram, self.theme, self._px
        count = max(1, rect.height // round(self._type(17) * 1.8))
        height, width = rect.height // count, (rect.width - px(60)) // 2
        for index, row in enumerate(diagram.sheet.visible_rows(diagram.current_ply, count)):
            line = pygame.Rect(rect.left, rect.top + index * height, rect.width, height)
            if row.number % 2 == 0:
                paint.rounded(self.canvas, line, mix(theme.panel, theme.raised, 0.4), px(6))
            at = (line.left + px(44), line.centery)
            paint.text(self.canvas, str(row.number), self._type(14), theme.muted, midright=at)
            for column, entry in enumerate((row.white, row.black)):
                left = line.left + px(60) + column * width
                self._draw_entry(entry, pygame.Rect(left, line.top, width, height))

    def _draw_entry(self, entry: WrittenMove | None, cell: pygame.Rect) -> None:
        if entry is None:
            return
        theme, px = self.theme, self._px
        is_current = entry.ply == self.diagram.current_ply
        if is_current or self._under_mouse == MoveLink(entry.ply):
            paint.rounded(self.canvas, cell, theme.accent if is_current else theme.line, px(6))
        sign, at = self.diagram.sign_of(entry), (cell.left + px(12), cell.centery)
        ink = theme.on_accent if is_current else sign_color(theme, sign)
        paint.text(self.canvas, entry.san + sign, self._type(17), ink, bold=is_current, midleft=at)
        self._places.append((cell, MoveLink(entry.ply)))

    def _draw_note(self, rect: pygame.Rect) -> None:
        size, px = self._type(14), self._px
        paint.rounded(self.canvas, rect, self.theme.ground, px(8))
        inner, leading = rect.inflate(-px(20), -px(14)), round(size * 1.38)
        lines = paint.wrap(self.diagram.sheet.note(self.diagram.scene.number), size, inner.width)
        count = max(1, inner.height // leading)
        for index, line in enumerate(lines[:count]):
            words = " ".join(lines[index : index + 2]) if index == count - 1 else line
            at = (inner.left, inner.top + index * leading)
            paint.text(self.canvas, words, size, self.theme.text, width=inner.width, topleft=at)

    def _draw_icons(self, rect: pygame.Rect) -> None:
        width, size = rect.width / len(_ICONS), self._px(24)
        for index, (action, path) in enumerate(_ICONS.items()):
            cell = pygame.Rect(rect.left + index * width, rect.top, width, rect.height)
            is_lit = self._add_button(action, cell)
            calls = action == "last" and self.diagram.is_past
            color = self.theme.accent if calls else self.theme.line if is_lit else self.theme.raised
            paint.rounded(self.canvas, cell.inflate(-self._px(5), 0), color, self._px(8))
            ink = paint.css(self.theme.on_accent if calls else self.theme.text)
            source = (
                f'<svg width="24" height="24"><path d="{path}" fill="none" stroke="{ink}" '
                'stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/></svg>'
            )
            icon = paint.svg(source, size, size)
            self.canvas.blit(icon, icon.get_rect(center=cell.center))

    def _draw_words(self, rect: pygame.Rect) -> None:
        size = self._type(13)
        widths = [paint.text_width(words, size) for words in _WORDS.values()]
        spare, left = (rect.width - sum(widths)) // len(widths), rect.left
        for (action, words), width in zip(_WORDS.items(), widths, strict=True):
            cell = pygame.Rect(left, rect.top, width + spare, rect.height)
            ink = self.theme.accent if self._add_button(action, cell) else self.theme.muted
            paint.text(self.canvas, words, size, ink, center=cell.center)
            left = cell.right

    def _add_button(self, action: str, cell: pygame.Rect) -> bool:
        """Makes a place clickable, and tells whether the mouse is over it."""
        self._places.append((cell, Button(action)))
        return self._under_mouse == Button(action)


def _cut(rect: pygame.Rect, height: int, from_top: bool = False) -> pygame.Rect:
    """Takes a strip off a rectangle, which is left as the rest."""
    strip = pygame.Rect(
        rect.left, rect.top if from_top else rect.bottom - height, rect.width, height
    )
    rect.height -= height
    rect.top += height * from_top
    return strip
