"""The window itself: it feeds events to the shell, and draws the shell's screens."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import pygame

from quadcade.core.game import Title
from quadcade.draw.view import DrawPart, View, view_of
from quadcade.ui.ending import Ending
from quadcade.ui.keymap import Key
from quadcade.ui.mouse import Mouse
from quadcade.ui.screens import Home, KeyRequest, Page, Question, Screen
from quadcade.ui.shell import Shell
from quadcade.ui.stage import Stage
from quadcade.ui.theme import THEMES
from quadcade.window.audio import Audio
from quadcade.window.bar import BANNER_HEIGHT, Bar, bar_height, draw_banner, draw_notice
from quadcade.window.display import (
    density_of,
    next_events,
    open_window,
    pixel_of,
    start_display,
    take_text,
)
from quadcade.window.ending import draw_ending, ending_height
from quadcade.window.frame import Frame
from quadcade.window.home import draw_home, logo
from quadcade.window.keys import key_of
from quadcade.window.pages import EASE_SECONDS, draw_page

if TYPE_CHECKING:
    from quadcade.window.entry import Entry

DESIGN_SIZE = (1280, 800)

_FRAMES_A_SECOND = 60
_NAP_MS = 100
_SWITCH_SECONDS = 0.0002
"""Most calls to pygame let go of the GIL. While a search runs Python in another thread, each then
waits this long to get it back, and the usual 5 ms would add up to many frames."""


class App:
    """The window and its event loop. It is also the shell's `Device`."""

    reports_release = True

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.window = open_window("Quadcade", size or _fitting_size())
        self.window.set_icon(logo(64))
        pygame.key.set_repeat(320, 45)
        self.shell = Shell(self)
        self.mouse = Mouse(self.shell, lambda point: self.view and self.view.locate(point))
        self._audio = Audio()
        self._bar = Bar()
        self._views: WeakKeyDictionary[Stage, View] = WeakKeyDictionary()
        self._entry: Entry | None = None
        self._keys_down: dict[int, Key] = {}
        self._is_fullscreen = False
        self._takes_text = False

    @property
    def canvas(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def view(self) -> View | None:
        stage = self.shell.stage
        if stage and stage not in self._views:
            self._views[stage] = view_of(stage.match.game)
        return self._views[stage] if stage else None

    def run(self) -> None:
        """Runs until the person quits. While nothing moves, it sleeps until the next event."""
        clock, last = pygame.Clock(), time.perf_counter()
        self.frame(0.0)
        while self.shell.running:
            was_still, notice = self.is_still, self.shell.notice
            has_news = self.shell.is_waiting
            events = next_events(_NAP_MS if was_still else 0)
            # The time that has passed belongs to the state before these events.
            now = time.perf_counter()
            self.shell.update(now - last)
            for event in events:
                self.handle(event)
            if events:
                self.shell.update(0.0)
            has_news |= bool(events) or notice != self.shell.notice
            if has_news or not was_still or not self.is_still:
                self.draw(now - last)
                clock.tick(_FRAMES_A_SECOND)
            last = now

    def frame(self, seconds: float) -> None:
        self.shell.update(seconds)
        self.draw(seconds)

    def close(self) -> None:
        self.shell.close()
        self._audio.close()
        pygame.key.set_repeat()
        self.window.destroy()
        sys.setswitchinterval(self._usual_switch)

    @property
    def is_still(self) -> bool:
        top, stage, view = self.shell.top, self.shell.stage, self.view
        if isinstance(top, Question) or top.age < 2 * EASE_SECONDS or not self.shell.is_still:
            return False
        is_in_sight = stage is top or isinstance(top, Ending)
        return not (is_in_sight and stage and view and view.is_moving(stage.scene()))

    def handle(self, event: pygame.Event) -> None:
        shell = self.shell
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            shell.lose_focus()
        elif event.type == pygame.DROPFILE:
            with shell.refusals():
                shell.open_file(Path(event.file))
        elif event.type == pygame.KEYUP:
            if key := self._keys_down.pop(event.key, None):
                shell.key_up(key)
        elif isinstance(shell.top, Question):
            self._edit(event)
        elif event.type == pygame.KEYDOWN:
            if key := key_of(event, is_repeat=event.key in self._keys_down):
                self._keys_down[event.key] = key
                shell.key(key)
        elif event.type == pygame.MOUSEWHEEL:
            self.mouse.turn_wheel(event.y)
        elif event.type == pygame.MOUSEMOTION:
            self.mouse.move(pixel_of(self.window, event))
        # Higher buttons are the wheel again, as older programs expect it.
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.mouse.press(pixel_of(self.window, event), event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self.mouse.release(pixel_of(self.window, event), event.button)

    def draw(self, seconds: float) -> None:
        self._follow_typing()
        self.paint(seconds)
        self.window.flip()

    def paint(self, seconds: float) -> None:
        shell, canvas = self.shell, self.canvas
        # Words shrink less than the window does, so that they stay readable.
        fit = min(canvas.width / DESIGN_SIZE[0], canvas.height / DESIGN_SIZE[1])
        unit = max(fit, (fit + density_of(self.window)) / 2)
        frame = Frame(canvas, THEMES[shell.settings.theme], unit, self.mouse.position)
        for screen in shell.visible:
            self._draw_screen(frame, screen, seconds)
        if shell.notice:
            draw_notice(frame, shell.notice)
        self.mouse.spots = frame.spots

    def _draw_screen(self, frame: Frame, screen: Screen, seconds: float) -> None:
        if isinstance(screen, Home):
            draw_home(frame, screen)
        elif isinstance(screen, Ending):
            draw_ending(frame, screen, self.shell.pop)
        elif isinstance(screen, Page):
            draw_page(frame, screen, self.shell.pop)
        elif isinstance(screen, Stage) and (view := self.view):
            scene, canvas = screen.scene(), frame.canvas
            has_ended = self.shell.ending is not None
            below = ending_height(frame) if has_ended else bar_height(frame, screen)
            if screen.banner and not has_ended:
                draw_banner(frame, screen.banner, canvas.height - below)
                below += frame.px(BANNER_HEIGHT)
            area = canvas.subsurface(0, 0, canvas.width, max(1, canvas.height - below))
            view.draw(area, scene, frame.theme, screen.controls)
            if not has_ended:
                self._bar.draw(frame, screen)
            self._audio.follow(scene, view, self.shell.settings.sound)
        elif isinstance(screen, KeyRequest):
            frame.veil(1)
            draw_notice(frame, f"{screen.question}. Esc cancels.")
        elif isinstance(screen, Question):
            from quadcade.window.entry import Entry  # pygame_gui is slow to import

            if self._entry is None or self._entry.question is not screen:
                self._entry = Entry(screen)
            self._entry.draw(frame, seconds)

    def _edit(self, event: pygame.Event) -> None:
        """Until the box has been drawn it gets nothing, so the key that opened it is not typed."""
        entry = self._entry if self._entry and self._entry.question is self.shell.top else None
        key = key_of(event, event.key in self._keys_down) if event.type == pygame.KEYDOWN else None
        if key and key.name in ("escape", "enter"):
            self._keys_down[event.key] = key
            if key.name == "escape":
                self.shell.key(key)
            elif entry and not key.is_repeat:
                self.shell.answer(entry.text)
        elif entry:
            entry.handle(event)

    def _follow_typing(self) -> None:
        """Text is also taken while Shift is down, since only that tells `?` from its key."""
        wanted = self.shell.top.takes_text or bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        if wanted != self._takes_text:
            self._takes_text = wanted
            take_text(wanted)

    def can_show(self, title: Title) -> bool:
        return DrawPart.of(title) is not None

    def copy(self, text: str) -> bool:
        pygame.scrap.put_text(text)
        return True

    def paste(self) -> str:
        return pygame.scrap.get_text()

    def toggle_fullscreen(self) -> None:
        self._is_fullscreen = not self._is_fullscreen
        if self._is_fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()


def _fitting_size() -> tuple[int, int]:
    """The design size, or less on a small desktop."""
    start_display()
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.92 * width / DESIGN_SIZE[0], 0.9 * height / DESIGN_SIZE[1])
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)
