"""What a screen may ask of the program round it, and what that program asks of a front end."""

from collections.abc import Callable
from typing import Protocol

from quadcade.core.game import Title
from quadcade.matches.match import Match
from quadcade.matches.table import Table
from quadcade.storage.library import Library
from quadcade.storage.progress import Progress
from quadcade.storage.settings import Settings
from quadcade.ui.controls import Host
from quadcade.ui.screens import Screen


class Device(Protocol):
    """What only a front end can do."""

    @property
    def reports_release(self) -> bool: ...

    def can_show(self, title: Title) -> bool: ...

    def copy(self, text: str) -> bool:
        """Tells whether the text is surely on the clipboard."""

    def paste(self) -> str | None:
        """The clipboard's text, or `None` if this front end cannot read it."""

    def toggle_fullscreen(self) -> None: ...


class Navigator(Host, Protocol):
    """The shell, as its screens see it. They cannot import it, since it imports them."""

    device: Device
    library: Library
    progress: Progress
    settings: Settings
    on_end: Callable[[Match], None]

    @property
    def top(self) -> Screen:
        """The screen that gets the keys."""

    def push(self, screen: Screen) -> None: ...

    def pop(self) -> None: ...

    def remove(self, screen: Screen) -> None: ...

    def go_home(self) -> None:
        """Closes everything but the menu."""

    def begin(self, table: Table) -> None:
        """Leaves whatever is open, and plays this game."""

    def open_review(self, match: Match, number: int | None = None) -> None:
        """Reviews a match, from the position after so many moves or from where it was lost."""

    def open_settings(self) -> None: ...

    def quit(self) -> None: ...

    def toggle_sound(self, quietly: bool = False) -> None: ...

    def toggle_theme(self) -> None: ...

    def save_settings(self) -> None: ...
