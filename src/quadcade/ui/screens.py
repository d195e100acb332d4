"""The kinds of screen that a front end can be asked to show, apart from a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from quadcade.core.game import Title
from quadcade.matches.match import Match
from quadcade.ui.keymap import Key

T = TypeVar("T")

_PAGE = 8


class Screen:
    """Something on the shell's stack. The top one gets the keys."""

    age = 0.0
    """Seconds since it was opened."""
    takes_text = False
    """Whether keys mean the letters that they type, and not commands."""

    @property
    def is_waiting(self) -> bool:
        """Whether work in the background will change it. A few frames a second then suffice."""
        return False

    def key(self, key: Key) -> bool:
        """Tells whether the key meant something. If Esc does not, it closes the screen."""
        return False

    def close(self) -> None:
        """Called when the screen has left the stack."""


@dataclass(frozen=True)
class Row:
    """A line of a page: a button if it can be activated, a setting if it can be adjusted."""

    label: str
    activate: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Called with -1 or 1."""
    help: str = ""
    keys: tuple[str, ...] = ()
    """Keys that are shown in place of a value. On a button they activate it."""
    is_primary: bool = False
    stars: int | None = None
    """How many have been won. A page shows them out of three, in place of a value."""


def cycle(choices: Sequence[T], current: T, by: int) -> T:
    """For a row's `adjust`: the choice before or after the current one, going round."""
    if current not in choices:
        return choices[0]
    return choices[(choices.index(current) + by) % len(choices)]


@dataclass(frozen=True)
class Chart:
    """Some values in order of time."""

    title: str
    values: Sequence[float]
    hollow: Sequence[bool]
    """For each value, whether it is drawn as a ring and not as a dot."""
    first: str
    last: str
    """What is written under each end."""

    @property
    def bounds(self) -> tuple[float, float]:
        """The bottom and the top of its scale, which takes in zero."""
        return min(0, *self.values), max(1, *self.values)


@dataclass(frozen=True)
class Aside:
    """What stands beside a page's rows: a match as it stands, or a chart, over some text."""

    picture: Match | Chart | None = None
    text: str = ""
    terms: Sequence[str] = ()
    """What one, two and three stars take."""


class Page(Screen):
    """A title over a list of rows, one of which has the focus. Every menu is one."""

    def __init__(
        self,
        title: str,
        rows: Callable[[], Sequence[Row]],
        *,
        text: str = "",
        wide: bool = False,
        aside: Callable[[], Aside] | None = None,
    ) -> None:
        self.title = title
        self.text = text
        self.wide = wide
        self.aside = aside
        self.focus = 0
        self._first_shown = 0
        self._make_rows = rows
        self.refresh()

    @property
    def has_help(self) -> bool:
        """Whether room is kept under the rows for the help of the one in focus."""
        return any(row.help for row in self.rows)

    def refresh(self) -> None:
        self.rows = list(self._make_rows())
        self.move_to(self.focus)

    def move_to(self, index: int) -> None:
        self.focus = max(0, min(len(self.rows) - 1, index))

    def scroll(self, room: int) -> range:
        """The rows to show where so many fit. They move only as far as the focus needs."""
        first = max(self.focus - room + 1, min(self._first_shown, self.focus))
        self._first_shown = first = max(0, min(first, len(self.rows) - room))
        return range(first, min(len(self.rows), first + room))

    def activate(self, index: int) -> None:
        self.move_to(index)
        row = self.rows[self.focus]
        if row.activate:
            row.activate()
        else:
            self.adjust(index, 1)

    def adjust(self, index: int, by: int) -> None:
        self.move_to(index)
        row = self.rows[self.focus]
        if row.adjust:
            row.adjust(by)
            self.refresh()

    def key(self, key: Key) -> bool:
        if not self.rows:
            return False
        for index, row in enumerate(self.rows):
            if row.activate and key.name in row.keys and not key.is_repeat:
                self.activate(index)
                return True
        match key.name:
            case "up":
                self.focus = (self.focus - 1) % len(self.rows)
            case "down" | "tab":
                self.focus = (self.focus + 1) % len(self.rows)
            case "pageup" | "pagedown":
                self.move_to(self.focus + (_PAGE if key.name == "pagedown" else -_PAGE))
            case "home" | "end":
                self.move_to(0 if key.name == "home" else len(self.rows))
            case "left" | "right":
                self.adjust(self.focus, 1 if key.name == "right" else -1)
            case "enter" | "space" if not key.is_repeat:
                self.activate(self.focus)
            case _:
                return False
        return True


class Home(Page):
    """The menu. Its rows are in reading order: a card for each game, `LINKS` lines with a link
    under each card, and the buttons along the bottom.
    """

    LINKS = 3

    def __init__(self, titles: Sequence[Title], rows: Callable[[], Sequence[Row]]) -> None:
        self.titles = titles
        self.first_button = len(titles) * (1 + self.LINKS)
        super().__init__("Quadcade", rows, text="Four games to play, to program and to train on")

    def links(self, card: int) -> range:
        """The rows under a card."""
        return range(card + len(self.titles), self.first_button, len(self.titles))

    def key(self, key: Key) -> bool:
        games = len(self.titles)
        if key.name in ("left", "right"):
            self.focus = (self.focus + (1 if key.name == "right" else -1)) % len(self.rows)
        elif key.name == "up":
            above = min(self.focus - games, self.first_button - 1)
            self.move_to(above if above >= 0 else self.first_button + self.focus)
        elif key.name == "down":
            column = min(self.focus - self.first_button, games - 1)
            self.move_to(column if column >= 0 else self.focus + games)
        else:
            return super().key(key)
        return True


@dataclass(eq=False)
class Question(Screen):
    """Asks for a line of text. The front end does the editing, and calls the shell's `answer`."""

    takes_text = True

    question: str
    then: Callable[[str], None]
    text: str = ""
    error: str = ""
    is_begun: bool = False
    """Whether `text` is the start of the answer, and not a suggestion to type over."""


@dataclass(eq=False)
class KeyRequest(Screen):
    """Waits for any one key but Esc."""

    question: str
    then: Callable[[str], None]

    def key(self, key: Key) -> bool:
        if key.name == "escape":
            return False
        if not key.is_repeat:
            self.then(key.name if key.name.isascii() else key.place)
        return True
