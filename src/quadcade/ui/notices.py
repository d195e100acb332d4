"""The line of text that comes up for a few seconds, and the errors that are shown there."""

from collections import deque

from quadcade.bots.protocol import PlayerError
from quadcade.core.errors import FileError, RuleError
from quadcade.core.text import printable

REFUSALS = (RuleError, FileError, PlayerError, OSError)
"""The errors that are the user's to put right, and are shown as a notice."""


class Notices:
    """A notice replaces the one before it. Warnings queue up, and nothing cuts one short."""

    def __init__(self) -> None:
        self.text = ""
        self.warnings: list[str] = []
        """What could not be stored, to be repeated on the console at the end."""
        self._seconds_left = 0.0
        self._waiting: deque[str] = deque()
        self._is_warning = False

    def say(self, message: str) -> None:
        if not self._is_warning:
            self.text = printable(message)
            self._seconds_left = 2 + len(message) / 20

    def warn(self, message: str) -> None:
        self.warnings.append(message)
        self._waiting.append(message)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.text, self._is_warning = "", False
        if self._waiting and not self._is_warning:
            self.say(self._waiting.popleft())
            self._is_warning = True


def explain(error: Exception) -> str:
    """An error as a sentence."""
    if isinstance(error, OSError):
        return printable(": ".join(str(part) for part in (error.filename, error.strerror) if part))
    text = printable(str(error))
    # Only a plain word is capitalised: `e2e5`, `a0` and `game.pgn` must stay as they are.
    return text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text
