"""Draws a question, with pygame_gui's text box for the answer."""

import pygame
import pygame_gui
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from quadcade.draw import fonts, paint
from quadcade.ui.screens import Question
from quadcade.window.bar import KEYS_HEIGHT, draw_notice
from quadcade.window.frame import Frame


class Lettering(GUIFontPygame):
    """Draws a box's text as all other text is drawn. pygame_gui would keep to one font."""

    def __init__(self, size: int) -> None:
        super().__init__(fonts.path(fonts.USUAL), size)
        self._usual = fonts.font(fonts.USUAL, size)

    def get_rect(self, text: str) -> pygame.Rect:
        size = paint.text_width(text, self.point_size), self._usual.get_height()
        return pygame.Rect((0, self._usual.get_ascent()), size) if text else pygame.Rect()

    def get_metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        widths = (paint.text_width(letter, self.point_size) for letter in text)
        return [(0, width, 0, self._usual.get_ascent(), width) for width in widths]

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        color = text_color.r, text_color.g, text_color.b
        return paint.lettering(text, self.point_size, color).convert_alpha().premul_alpha()

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        picture, (left, baseline) = pygame.Surface(surf_size, pygame.SRCALPHA), surf_position
        if paint.text_width(text, self.point_size):
            words, top = self.render_premul(text, text_colour), baseline - self._usual.get_ascent()
            picture.blit(words, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)
        return picture


class Entry:
    """A question and its text box, in place of the bar of keys, so that a board stays in sight."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self._look: object = None
        self._gui: pygame_gui.UIManager | None = None
        self._box: UITextEntryLine | None = None

    @property
    def text(self) -> str:
        return self._box.get_text() if self._box else self.question.text

    def handle(self, event: pygame.Event) -> None:
        if self._gui and self._box:
            self._gui.process_events(event)
            self._box.focus()

    def draw(self, frame: Frame, seconds: float) -> None:
        canvas, theme, px = frame.canvas, frame.theme, frame.px
        question = self.question
        top = canvas.height - px(KEYS_HEIGHT)
        frame.spots.clear()
        canvas.fill(theme.panel, (0, top, canvas.width, px(KEYS_HEIGHT)))
        middle, words = top + px(KEYS_HEIGHT / 2), question.question
        left = paint.text(
            canvas,
            words,
            px(15),
            theme.text,
            bold=True,
            width=canvas.width * 0.5,
            midleft=(px(16), middle),
        ).right
        right = paint.text(
            canvas, "Cancel", px(14), theme.muted, midright=(canvas.width - px(16), middle)
        ).left
        right = frame.keycap("escape", right - frame.key_width("escape") - px(6), middle).left
        if question.error:
            draw_notice(frame, question.error)
        gui = self._fit(
            frame,
            pygame.Rect(left + px(14), top + px(5), right - left - px(28), px(KEYS_HEIGHT - 10)),
        )
        gui.update(seconds)
        gui.draw_ui(canvas)

    def _fit(self, frame: Frame, rect: pygame.Rect) -> pygame_gui.UIManager:
        """pygame_gui fixes sizes when a box is made, so a new look takes a new box."""
        theme = frame.theme
        if self._gui and self._look == (rect, theme):
            return self._gui
        colours = {
            "dark_bg": theme.ground,
            "normal_text": theme.text,
            "text_cursor": theme.accent,
            "normal_border": theme.accent,
            "selected_bg": theme.accent,
            "selected_text": theme.on_accent,
        }
        style = {
            "colours": {name: paint.css(color) for name, color in colours.items()},
            "font": {"name": "noto_sans", "size": str(frame.px(17))},
            "misc": {
                "shape": "rounded_rectangle",
                "shape_corner_radius": str(frame.px(8)),
                "border_width": "2",
                "shadow_width": "0",
                "padding": f"{frame.px(8)},2",
            },
        }
        text, is_new = self.text, self._box is None
        self._look = (rect, theme)
        self._gui = pygame_gui.UIManager(frame.canvas.size, {"text_entry_line": style}, False)
        self._box = UITextEntryLine(rect, self._gui, initial_text=text)
        self._box.font = Lettering(frame.px(17))
        self._box.rebuild()
        self._box.focus()
        self._box.edit_position = len(text)
        if is_new and not self.question.is_begun:
            self._box.select_range = [0, len(text)]
        return self._gui
