"""The page that lists a file's games. Typing narrows it down."""

import itertools
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

from quadcade.core.text import printable
from quadcade.storage.formats import Listing
from quadcade.ui.keymap import Key
from quadcade.ui.screens import Page, Row

_GAMES_AT_A_TIME = 500
_GAMES_SEARCHED_AT_A_TIME = 5000


class GameList(Page):
    """A large file is read a part at a time: a small one to show, and a larger one to search."""

    takes_text = True

    def __init__(
        self, name: str, games: Iterator[Listing], then: Callable[[Listing], None]
    ) -> None:
        self._unread: Iterator[Listing] | None = games
        self._then = then
        self._games: list[tuple[str, Row]] = []
        self._typed = ""
        self._read(_GAMES_AT_A_TIME)
        super().__init__(printable(name), self._matching_rows, wide=True)

    def key(self, key: Key) -> bool:
        if len(key.name) == 1:
            self._search(self._typed + key.name)
        elif self._typed and key.name in ("space", "backspace", "escape"):
            edits = {"space": f"{self._typed} ", "backspace": self._typed[:-1], "escape": ""}
            self._search(edits[key.name])
        else:
            return super().key(key)
        return True

    def _search(self, typed: str) -> None:
        self._typed, self.focus = typed, 0
        self._read(max(0, _GAMES_SEARCHED_AT_A_TIME - len(self._games)))
        self.refresh()

    def _read_more(self) -> None:
        self._read(_GAMES_SEARCHED_AT_A_TIME if self._typed else _GAMES_AT_A_TIME)
        self.refresh()

    def _read(self, count: int) -> None:
        listings = list(itertools.islice(self._unread or (), count))
        if len(listings) < count:
            self._unread = None
        for listing in listings:
            label = f"{len(self._games) + 1}. {printable(listing.title)}"
            detail, problem = printable(listing.detail), printable(listing.problem)
            value = "has an error" if problem else detail
            row = Row(label, partial(self._then, listing), value, help=problem)
            self._games.append((_plain(f"{label} {detail}"), row))

    def _matching_rows(self) -> list[Row]:
        words = _plain(self._typed).split()
        rows = [row for text, row in self._games if all(word in text for word in words)]
        total = f"{'the first ' if self._unread else ''}{len(self._games):,} games"
        found = f"“{printable(self._typed)}” is in {len(rows):,} of {total}. Esc clears it."
        self.text = found if self._typed else f"Type a name, an event or a year to search {total}."
        return rows + [Row("More games…", self._read_more)] * bool(self._unread)


def _plain(text: str) -> str:
    """The text with no capitals or accents, so that `reti` finds Réti."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
