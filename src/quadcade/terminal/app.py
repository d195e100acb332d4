"""The terminal itself: it feeds keys and the mouse to the shell, and shows the shell's screens."""

import asyncio
import contextlib
import os
import signal
import time
from typing import ClassVar
from weakref import WeakKeyDictionary

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from quadcade.core.game import Title
from quadcade.terminal.bar import bar_height, draw_bar, draw_notice, draw_question
from quadcade.terminal.cells import Cells
from quadcade.terminal.ending import draw_ending, ending_height
from quadcade.terminal.pages import draw_home, draw_page
from quadcade.terminal.view import TerminalPart, TerminalView
from quadcade.ui.ending import Ending
from quadcade.ui.keymap import Key
from quadcade.ui.mouse import Mouse, Spot
from quadcade.ui.screens import Home, KeyRequest, Page, Question, Screen
from quadcade.ui.shell import Shell
from quadcade.ui.stage import Stage
from quadcade.ui.theme import DARK, THEMES, Theme

_TICK = 1 / 60
_SHORTEST_FRAME = 1 / 30


class Display(Widget):
    """Shows a grid of cells. Only the lines that changed are sent, which matters over ssh."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.cells = Cells(0, 0, DARK.ground)

    def show(self, cells: Cells) -> None:
        old, self.cells = self.cells, cells
        for y, row in enumerate(cells.rows):
            if y >= old.height or row != old.rows[y]:
                self.refresh(Region(0, y, cells.width, 1))

    def render_line(self, y: int) -> Strip:
        if y >= self.cells.height:
            return Strip.blank(self.size.width)
        is_true_color = self.app.console.color_system == "truecolor"
        return Strip(self.cells.segments(y, is_true_color), self.cells.width)


class TerminalApp(App[None]):
    """The Textual program. It is also the shell's `Device`."""

    TITLE = "Quadcade"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    CSS = """
    Screen { layers: game question; overflow: hidden; }
    Display { layer: game; width: 100%; height: 100%; }
    Input { layer: question; dock: bottom; display: none; padding: 0 1; }
    """

    reports_release = False

    def __init__(self) -> None:
        self._has_color = not os.environ.get("NO_COLOR")
        super().__init__(ansi_color=not self._has_color)
        self.shell = Shell(self)
        self.grid = Display()
        self._box = Input(compact=True)
        self._mouse = Mouse(self.shell, lambda point: self.view and self.view.locate(point))
        self._views: WeakKeyDictionary[Stage, TerminalView] = WeakKeyDictionary()
        self._question: Question | None = None
        self._updated_at = self._drawn_at = time.perf_counter()
        self._is_stale = True

    @property
    def view(self) -> TerminalView | None:
        stage = self.shell.stage
        if stage and stage not in self._views:
            part = TerminalPart.of(stage.match.game.title)
            assert part is not None
            self._views[stage] = part.view(stage.match.game)
        return self._views[stage] if stage else None

    def compose(self) -> ComposeResult:
        yield self.grid
        yield self._box

    def on_mount(self) -> None:
        self._updated_at = time.perf_counter()
        self._ticker = self.set_interval(_TICK, self._tick)
        # Leaving through Textual is what restores the terminal. Windows has no such handlers.
        with contextlib.suppress(NotImplementedError, AttributeError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        if os.isatty(0):
            self.set_interval(1, self._leave_if_hung_up)

    def _leave_if_hung_up(self) -> None:
        """Under `make`, no signal tells of a closed terminal, and Textual would spin for ever."""
        if not os.isatty(0):
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            event.text = " ".join(event.text.splitlines())  # the box would keep only the first line
        is_input = isinstance(event, events.InputEvent | events.Resize | events.AppBlur)
        if not (is_input and hasattr(self, "_ticker")) or event.is_forwarded:
            await super().on_event(event)
            return
        self._pass_time()
        if not self._handle(event):
            await super().on_event(event)
        self._follow_question()
        self._is_stale = True
        self._ticker.resume()
        self._tick()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.shell.answer(event.value)
        self._follow_question()
        self._is_stale = True
        self._ticker.resume()

    def _handle(self, event: events.Event) -> bool:
        """Gives an event to the shell, unless it is Textual's."""
        is_typing = isinstance(self.shell.top, Question)
        if isinstance(event, events.Key):
            if event.key == "ctrl+c" or (is_typing and event.key != "escape"):
                return False
            is_sign = event.is_printable and event.key != "space"
            letter = (event.character or "") if is_sign else ""
            self.shell.key(Key(letter.lower() or event.key, letter=letter))
            return True
        if isinstance(event, events.MouseEvent) and not is_typing:
            self._point(event)
            return True
        if isinstance(event, events.AppBlur):
            self.shell.lose_focus()
        return False

    def _point(self, event: events.MouseEvent) -> None:
        position = (event.screen_x, event.screen_y)
        if isinstance(event, events.MouseDown):
            self._mouse.press(position, event.button)
        elif isinstance(event, events.MouseUp):
            self._mouse.release(position, event.button)
        elif isinstance(event, events.MouseMove):
            self._mouse.move(position)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self._mouse.turn_wheel(1 if isinstance(event, events.MouseScrollUp) else -1)

    def _pass_time(self) -> None:
        now = time.perf_counter()
        self.shell.update(now - self._updated_at)
        self._updated_at = now

    def _tick(self) -> None:
        shell = self.shell
        if not shell.running:
            self.exit()
            return
        before = (shell.notice, shell.top)
        self._is_stale |= not self._is_still()
        self._pass_time()
        self._follow_question()
        self._is_stale |= before != (shell.notice, shell.top) or not self._is_still()
        if not self._is_stale:
            if not shell.notice:
                self._ticker.pause()
        elif self._updated_at - self._drawn_at >= _SHORTEST_FRAME or self.is_headless:
            self._is_stale, self._drawn_at = False, self._updated_at
            self._draw()

    def _is_still(self) -> bool:
        stage, view = self.shell.stage, self.view
        is_moving = stage and stage is self.shell.top and view and view.is_moving(stage.scene())
        return self.shell.is_still and not (is_moving or self.shell.is_waiting)

    def _follow_question(self) -> None:
        top = self.shell.top
        question = top if isinstance(top, Question) else None
        if question is not self._question:
            self._question = question
            self._box.display = question is not None
            self._box.value = question.text if question else ""
            self._box.cursor_position = len(self._box.value)
            self._box.select_on_focus = not (question and question.is_begun)
            self.screen.set_focus(self._box if question else None)

    def _draw(self) -> None:
        theme = THEMES[self.shell.settings.theme]
        cells = Cells(self.size.width, self.size.height, theme.ground, self._has_color)
        for screen in self.shell.visible:
            self._mouse.spots = self._draw_screen(cells, screen, theme)
        if self.shell.notice:
            draw_notice(cells, self.shell.notice, theme)
        self.grid.show(cells)

    def _draw_screen(self, cells: Cells, screen: Screen, theme: Theme) -> list[Spot]:
        if isinstance(screen, Home):
            is_covered = any(isinstance(each, Page) for each in self.shell.visible[1:])
            return [] if is_covered else draw_home(cells, screen, theme)
        if isinstance(screen, Ending):
            return draw_ending(cells, screen, theme)
        if isinstance(screen, Page):
            return draw_page(cells, screen, theme, self.shell.pop)
        if isinstance(screen, Stage) and (view := self.view):
            ending = self.shell.ending
            below = ending_height(cells, ending) if ending else bar_height(cells, screen)
            if screen.banner and not ending:
                below += 1
                cells.fill(0, cells.height - below, cells.width, 1, theme.raised)
                at = cells.width // 2, cells.height - below
                cells.centred(*at, screen.banner, theme.text, bold=True)
            area = Cells(cells.width, max(1, cells.height - below), theme.ground, self._has_color)
            view.draw(area, screen.scene(), theme, screen.controls)
            cells.paste(0, 0, area)
            return [] if ending else draw_bar(cells, screen, theme)
        if isinstance(screen, KeyRequest):
            draw_notice(cells, f"{screen.question}. Esc cancels.", theme)
        elif isinstance(screen, Question):
            draw_question(cells, screen, theme)
        return []

    def can_show(self, title: Title) -> bool:
        return TerminalPart.of(title) is not None

    def copy(self, text: str) -> bool:
        """Asking the terminal works over ssh too, but some, such as Apple's, do not listen."""
        import pyperclip  # seldom needed

        self.copy_to_clipboard(text)
        with contextlib.suppress(pyperclip.PyperclipException):
            if not os.environ.get("SSH_CONNECTION"):
                pyperclip.copy(text)
                return True
        return False

    def paste(self) -> None:
        """A terminal does not hand out its clipboard."""

    def toggle_fullscreen(self) -> None:
        self.shell.say("Use your terminal's own key for the full screen.")
