"""The page on which a file is chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from quadcade.core.text import printable
from quadcade.ui.keymap import Key
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Page, Question, Row


def typed_path(text: str) -> Path:
    """A path as people paste one: perhaps in quotes, perhaps from `~`."""
    path = Path(text.strip().strip("\"'"))
    try:
        return path.expanduser()
    except RuntimeError:
        return path


class FilePicker(Page):
    takes_text = True

    def __init__(self, shell: Navigator, question: str, then: Callable[[Path], None]) -> None:
        self._shell = shell
        self._then = then
        self._folder = Path.cwd()
        self._entries = self._list(self._folder)
        super().__init__(question, self._rows, text=printable(str(self._folder)), wide=True)

    def key(self, key: Key) -> bool:
        """A letter or a sign begins a path."""
        if key.letter.strip() and key.letter.isprintable():
            self._ask(key.letter)
            return True
        return super().key(key)

    def _ask(self, start: str = "") -> None:
        def choose(text: str) -> None:
            self._choose(typed_path(text))

        self._shell.push(Question("Path", choose, start, is_begun=True))

    def _rows(self) -> list[Row]:
        rows = [
            Row("Type a path…", self._ask),
            Row("..", partial(self._choose, self._folder.parent)),
        ]
        return rows + [
            Row(printable(path.name), partial(self._choose, path), "" if is_file else "folder")
            for is_file, path in self._entries
        ]

    @staticmethod
    def _list(folder: Path) -> list[tuple[bool, Path]]:
        paths = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted((not path.is_dir(), path) for path in paths)

    def _choose(self, path: Path) -> None:
        path = self._folder / path
        if path.is_dir():
            self._entries = self._list(path)
            self._folder, self.text, self.focus = path, printable(str(path)), 1
            self.refresh()
        else:
            self._then(path)
            self._shell.remove(self)
