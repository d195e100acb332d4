"""In chess, White's move and Black's reply share a number: `12` and `12…`."""

import re

from quadcade.core.errors import RuleError
from quadcade.games.chess import Board, Color
from quadcade.matches.match import Match
from quadcade.ui.controls import Numbering

_NUMBER = re.compile(r"(\d{1,9})\s*(?:(\.{2,3}|…|b)|[.w]?)", re.IGNORECASE)


class MoveNumbers(Numbering):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        start: Board = match.state_at(0)
        self._skipped = 2 * (start.move_number - 1) + (start.turn is Color.BLACK)
        """The plies before the first position."""
        plies = len(match.state_at(len(match.moves)).moves)  # a claim of a draw is none
        self._first, self._last = start.move_number, (self._skipped + plies + 1) // 2

    def place(self, count: int) -> str:
        if count == 0:
            return "The start"
        ply = min(self._skipped + count, 2 * self._last)
        return f"Move {(ply + 1) // 2}{'' if ply % 2 else '…'} of {self._last}"

    def question(self) -> str:
        return f"Go to move ({self._first} to {self._last}; add ... for Black's)"

    def read(self, text: str) -> int:
        found = _NUMBER.fullmatch(text.strip())
        if found is None:
            raise RuleError("type the number of a move, such as 12, or 12... for Black's")
        return 2 * int(found[1]) - (0 if found[2] else 1) - self._skipped
