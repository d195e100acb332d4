"""The window in which a student plays on their own classes, with their mistakes in a card."""

import functools

import pygame

from quadcade.classroom.assignments.playground import Rehearsal
from quadcade.draw import paint
from quadcade.ui.theme import Theme
from quadcade.window.display import next_events, open_window, pixel_of
from quadcade.window.frame import Frame
from quadcade.window.home import logo
from quadcade.window.keys import key_of

SIZE = (1100, 720)

_BAR = 46
_NAP_MS = 200
_OWN_KEYS = (("f5", "Restart"), ("escape", "Quit"))


class RehearsalWindow:
    def __init__(self, rehearsal: Rehearsal, theme: Theme) -> None:
        self._rehearsal, self._theme = rehearsal, theme
        self.window = open_window(f"{rehearsal.title}, on your own code", SIZE)
        self.window.set_icon(logo(64))
        self.is_open = True
        pygame.key.set_repeat(320, 60)

    def run(self) -> None:
        """Until it is closed. While nothing moves, it wakes only to look for a saved file."""
        clock = pygame.Clock()
        self.draw()
        while self.is_open:
            is_still = self._rehearsal.is_stopped or not self._rehearsal.playground.is_moving
            events = next_events(_NAP_MS if is_still else 0)
            has_changed = self._rehearsal.update(min(0.1, clock.tick(60) / 1000))
            for event in events:
                self.handle(event)
            if events or has_changed:
                self.draw()

    def handle(self, event: pygame.Event) -> None:
        rehearsal = self._rehearsal
        key = key_of(event) if event.type == pygame.KEYDOWN else None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or (key and key.name == "escape"):
            self.is_open = False
        elif key and key.name == "f5":
            rehearsal.restart()
        elif key:
            rehearsal.act(functools.partial(rehearsal.playground.press, key.place or key.name))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            point = pixel_of(self.window, event)
            rehearsal.act(functools.partial(rehearsal.playground.click, point))

    def draw(self) -> None:
        canvas = self.window.get_surface()
        frame = Frame(
            canvas, self._theme, min(canvas.width / SIZE[0], canvas.height / SIZE[1]), (0, 0)
        )
        canvas.fill(self._theme.ground)
        stage = pygame.Rect(0, 0, canvas.width, canvas.height - frame.px(_BAR))
        self._draw_keys(frame, stage.bottom)
        if self._rehearsal.mistake:
            stage.height = max(stage.height // 2, self._draw_mistake(frame, stage))
        self._rehearsal.playground.draw(canvas.subsurface(stage), self._theme)
        self.window.flip()

    def _draw_keys(self, frame: Frame, top: int) -> None:
        paint.fill(frame.canvas, (0, top, frame.canvas.width, frame.px(_BAR)), self._theme.panel)
        left, middle = frame.px(16), top + frame.px(_BAR) // 2
        for keys, meaning in (*self._rehearsal.playground.keys, *_OWN_KEYS):
            for key in keys.split():
                left = frame.keycap(key, left, middle).right + frame.px(3)
            place = (left + frame.px(4), middle)
            words = paint.text(
                frame.canvas, meaning, frame.px(14), self._theme.muted, midleft=place
            )
            left = words.right + frame.px(16)

    def _draw_mistake(self, frame: Frame, stage: pygame.Rect) -> int:
        """Below the game, so that both can be seen. Gives the top of the card's margin."""
        theme, pitch, margin = self._theme, frame.px(24), frame.px(14)
        advice = "Mend it and save: the game then starts again."
        lines = [*self._rehearsal.mistake.splitlines()[:4], advice]
        card = pygame.Rect(0, 0, stage.width - 2 * margin, pitch * len(lines) + margin)
        card.midbottom = (stage.centerx, stage.bottom - margin)
        paint.rounded(frame.canvas, card.inflate(4, 4), theme.bad, frame.px(12))
        paint.rounded(frame.canvas, card, theme.panel, frame.px(10))
        for number, line in enumerate(lines):
            color = theme.bad if number == 0 else theme.muted if line is advice else theme.text
            place = (card.left + margin, card.top + margin // 2 + number * pitch)
            size, width = frame.px(16), card.width - 2 * margin
            paint.text(frame.canvas, line, size, color, bold=not number, width=width, topleft=place)
        return card.top - margin
