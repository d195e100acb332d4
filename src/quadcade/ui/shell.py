"""The shell is the whole program as a stack of screens, which a front end draws and drives."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from quadcade.bots.players import find_player
from quadcade.challenges.challenge import Challenge
from quadcade.challenges.files import is_challenge_file, read_challenge
from quadcade.core.errors import OptionError
from quadcade.matches.match import Match
from quadcade.matches.table import Table
from quadcade.storage.files import check_new_file, unused_path
from quadcade.storage.home import data_folder
from quadcade.storage.library import Library
from quadcade.storage.progress import Progress
from quadcade.storage.settings import SettingsFile
from quadcade.ui.attempting import open_challenge
from quadcade.ui.controls import Pointer
from quadcade.ui.ending import Ending
from quadcade.ui.file_picker import FilePicker, typed_path
from quadcade.ui.keymap import Key, key_label
from quadcade.ui.menus import Menus
from quadcade.ui.navigator import Device
from quadcade.ui.notices import REFUSALS, Notices, explain
from quadcade.ui.playing import Playing
from quadcade.ui.reviewing import Reviewing
from quadcade.ui.screens import Home, KeyRequest, Page, Question, Row, Screen
from quadcade.ui.stage import Stage
from quadcade.ui.waiting import Waiting
from quadcade.ui.watching import Watching

Opening: TypeAlias = Table | Challenge | Match | Path | None
"""What to show first: a game or a challenge, a match to replay, a file, or the menu."""


class Shell:
    """The stack of screens. They see it as a `Navigator`, and a game's controls as a `Host`."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.running = True
        self.notices = Notices()
        self.on_begin: Callable[[Match], None] = lambda match: None
        self.on_end: Callable[[Match], None] = lambda match: None
        self.library = Library(data_folder(), self.notices.warn)
        self.progress = Progress(data_folder(), self.notices.warn)
        self._settings_file = SettingsFile(data_folder(), self.notices.warn)
        self.settings = self._settings_file.values
        self.menus = Menus(self)
        self.stack: list[Screen] = [self.menus.home()]
        self._pressed_on = self.top

    @property
    def notice(self) -> str:
        return self.notices.text

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def stage(self) -> Stage | None:
        """The game that is on screen, perhaps under a page."""
        return next((each for each in reversed(self.stack) if isinstance(each, Stage)), None)

    @property
    def visible(self) -> list[Screen]:
        """What to draw, from the back: a game or the menu, the top page, and any question."""
        base = self.stage or self.stack[0]
        above = self.stack[self.stack.index(base) + 1 :]
        pages = [screen for screen in above if isinstance(screen, Page)]
        return [base, *pages[-1:], *(each for each in above[-1:] if not isinstance(each, Page))]

    @property
    def ending(self) -> Ending | None:
        """The page that takes the place of the bar of keys, if the game on screen has ended."""
        return next((each for each in self.visible if isinstance(each, Ending)), None)

    @property
    def is_still(self) -> bool:
        """Whether nothing moves before the next input."""
        return self.stage is None or self.stage.is_still

    @property
    def is_waiting(self) -> bool:
        """Whether work in the background will change what is on screen."""
        return any(screen.is_waiting for screen in self.visible)

    def open(self, opening: Opening) -> None:
        if isinstance(opening, Table):
            self.begin(opening)
        elif isinstance(opening, Challenge):
            open_challenge(self, opening)
        elif isinstance(opening, Match):
            self.replay(opening)
        elif opening is not None:
            self.open_file(opening)

    # The stack

    def push(self, screen: Screen) -> None:
        screen.age = 0.0
        self.stack.append(screen)

    def pop(self) -> None:
        self.remove(self.top)

    def remove(self, screen: Screen) -> None:
        if screen in self.stack[1:]:
            self.stack.remove(screen)
            try:
                screen.close()
            except OSError as error:
                self.notices.warn(f"Cannot write {error.filename}: {error.strerror}.")
            if isinstance(self.top, Page):
                self.top.refresh()

    def go_home(self) -> None:
        while len(self.stack) > 1:
            self.pop()

    def begin(self, table: Table) -> None:
        self._check_can_show(table.match)
        self.go_home()
        self.push(Playing(self, table))
        self.on_begin(table.match)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Saves and stops whatever is being played."""
        self.go_home()
        self.library.close()
        self.progress.close()

    # Input from the front end

    def key(self, key: Key) -> None:
        top = self.top
        if key.is_repeat and top is not self._pressed_on:
            return  # the key that opened a screen is still held, and is not meant for it
        self._pressed_on = top
        with self.refusals():
            if top.key(key) or key.is_repeat:
                return
            if key.name == "escape":
                self.say("")  # a notice is about the screen that is being left
                self.pop()
            elif key.name == "f11":
                self.device.toggle_fullscreen()

    def key_up(self, key: Key) -> None:
        if (stage := self.stage) and (binding := stage.keymap.find(key)):
            with self.refusals():
                stage.release(binding.action)

    def point(self, pointer: Pointer) -> None:
        if (stage := self.stage) and self.top in (stage, self.ending):
            with self.refusals():
                stage.point(pointer)

    def answer(self, text: str) -> None:
        """Answers the question on top. After a refused answer it stays, and says why."""
        question = self.top
        if isinstance(question, Question):
            try:
                question.then(text)
            except REFUSALS as error:
                question.error = explain(error)
            else:
                self.remove(question)

    def lose_focus(self) -> None:
        if isinstance(self.top, Stage):
            self.top.lose_focus()

    def update(self, seconds: float) -> None:
        self.top.age += seconds
        self.notices.update(seconds)
        if isinstance(self.top, Waiting):
            with self.refusals():
                self.top.go_on_if_done()
        if stage := self.stage:
            above = self.stack[self.stack.index(stage) :]
            with self.refusals():
                stage.update(seconds, any(map(_covers, above)))

    @contextlib.contextmanager
    def refusals(self) -> Iterator[None]:
        """Shows what is refused in this block as a notice."""
        try:
            yield
        except REFUSALS as error:
            self.say(explain(error))
            if isinstance(self.top, Home):
                self.top.refresh()

    # Settings

    def open_settings(self) -> None:
        self.menus.open_settings()

    def toggle_sound(self, quietly: bool = False) -> None:
        self.settings.sound = not self.settings.sound
        if not quietly:
            self.say("Sound on" if self.settings.sound else "Sound off")
        self.save_settings()

    def toggle_theme(self) -> None:
        self.settings.theme = "light" if self.settings.theme == "dark" else "dark"
        self.save_settings()

    def save_settings(self) -> None:
        self._settings_file.save()

    # The host of the controls

    @property
    def reports_release(self) -> bool:
        return self.device.reports_release

    def key_of(self, action: str) -> str:
        bindings = self.stage.keymap.bindings if self.stage else ()
        keys = (key for each in bindings if each.action == action for key in each.keys)
        return key_label(next(keys, "no key"))

    def say(self, message: str) -> None:
        self.notices.say(message)

    def confirm(self, question: str, then: Callable[[], None]) -> None:
        def agree() -> None:
            self.pop()
            then()

        # No comes first, so that a stray key followed by Enter changes nothing.
        rows = [Row("No", self.pop, keys=("n",), is_primary=True), Row("Yes", agree, keys=("y",))]
        self.push(Page("Are you sure?", lambda: rows, text=question))

    def ask_text(self, question: str, then: Callable[[str], None], text: str = "") -> None:
        self.push(Question(question, then, text))

    def ask_file(self, question: str, then: Callable[[Path], None], new: str = "") -> None:
        def create(text: str) -> None:
            check_new_file(typed_path(text))
            then(typed_path(text))

        if new:
            self.ask_text(question, create, str(unused_path(Path.cwd() / new)))
        else:
            self.push(FilePicker(self, question, then))

    def copy(self, text: str, name: str) -> None:
        if self.device.copy(text):
            self.say(f"{name} copied")
        else:
            self.say(f"{name} sent to the terminal's clipboard. Some terminals ignore that.")

    def paste(self, then: Callable[[str], None]) -> None:
        text = self.device.paste()
        if text is None:
            self.ask_text("Paste here, then press Enter", then)
        else:
            then(text)

    def play(self, match: Match) -> None:
        # Those who are at the table keep their seats; no other program is started.
        stage = self.stage
        seated = (
            {each.name: each for each in stage.table.players} if isinstance(stage, Playing) else {}
        )
        players = (seated.get(name) or find_player(name, match.game) for name in match.players)
        self.begin(Table(match, tuple(players)))

    def replay(self, match: Match) -> None:
        self._check_can_show(match)
        self.push(Watching(self, match))

    def open_file(self, path: Path) -> None:
        if is_challenge_file(path):
            open_challenge(self, read_challenge(path))
        else:
            self.menus.open_games(path)

    def open_review(self, match: Match, number: int | None = None) -> None:
        self._check_can_show(match)
        self.push(Reviewing(self, match, number))

    def _check_can_show(self, match: Match) -> None:
        if not self.device.can_show(match.game.title):
            raise OptionError(f"{match.game.name} has no picture here; use --ui plain")


def _covers(screen: Screen) -> bool:
    return isinstance(screen, Page | KeyRequest) and not isinstance(screen, Ending)
