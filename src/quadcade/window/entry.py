"""Draws a question, with pygame_gui's text box for the answer."""

import pygame
import pygame_gui
from pygame_gui.elements import UITextEntryLine

from quadcade.controls.screens import Question
from quadcade.draw import paint
from quadcade.window.frame import Frame


class Entry:
    """It sits at the foot of the window, so that a board stays in sight."""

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
        card = pygame.Rect(0, 0, min(px(760), canvas.width - px(32)), 0)
        note = question.error or "Enter confirms, Esc cancels."
        lines = paint.wrap(note, px(14), card.width - px(40))[:3]
        card.height = px(108 + 20 * len(lines))
        card.midbottom = (canvas.width // 2, canvas.height - px(8))
        frame.spots.clear()
        frame.card(card, 16)
        left, width = card.left + px(20), card.width - px(40)
        at = (left, card.top + px(26))
        paint.text(
            canvas, question.question, px(16), theme.text, bold=True, width=width, midleft=at
        )
        for number, line in enumerate(lines):
            color = theme.bad if question.error else theme.muted
            paint.text(canvas, line, px(14), color, topleft=(left, card.top + px(96 + 20 * number)))
        gui = self._fit(frame, pygame.Rect(left, card.top + px(46), width, px(42)))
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
            "font": {"name": "noto_sans", "size": str(frame.px(18))},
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
        self._box.focus()
        self._box.edit_position = len(text)
        if is_new:
            self._box.select_range = [0, len(text)]
        return self._gui
