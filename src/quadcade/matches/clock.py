"""The clocks of a match. They are told how much time has passed, and never look themselves."""

import math
import re

from quadcade.core.errors import OptionError, quoted
from quadcade.core.game import Game

_NUMBER = r"(\d{1,4}(?:\.\d+)?)"
_MOVES_AHEAD = 30


class Clock:
    """The time that each seat has left: for the whole game (`5+3`), or for one turn (`45`)."""

    def __init__(self, control: str, game: Game) -> None:
        style = game.rule_set.clocks
        if style is None:
            raise OptionError(f"{game.rules} {game.name} is played without a clock")
        self.control = "".join(control.split())
        self.expiry_move = style.expiry_move
        found = re.fullmatch(rf"{_NUMBER}(?:\+{_NUMBER})?", self.control)
        if not found or not float(found[1]) or (self.per_turn and found[2]):
            shape = "seconds a turn" if self.per_turn else "minutes+increment"
            raise OptionError(
                f"a clock is {shape}, such as {style.presets[0]}, not {quoted(control)}"
            )
        self.allowance = float(found[1]) * (1 if self.per_turn else 60)
        self.increment = float(found[2] or 0)
        self.left = [self.allowance] * len(game.seats)

    @property
    def per_turn(self) -> bool:
        return self.expiry_move is not None

    def spend(self, seat: int, seconds: float) -> bool:
        """Takes time from a seat, and tells whether it has any left."""
        self.left[seat] = max(0.0, self.left[seat] - seconds)
        return self.left[seat] > 0

    def moved(self, seat: int, moves_again: bool) -> None:
        if not self.per_turn:
            self.left[seat] += self.increment
        elif not moves_again:
            self.left[seat] = self.allowance

    def revive(self) -> None:
        """A seat that ran out gets a tenth of its time, or it would lose again after an undo."""
        self.left = [left or self.allowance / 10 for left in self.left]

    def share(self, seat: int) -> float:
        """What a bot can afford to spend on one move."""
        return min(self.left[seat] / 2, self.left[seat] / _MOVES_AHEAD + self.increment / 2)

    def text(self, seat: int) -> str:
        """The time left as a chess clock shows it: `4:59`, or `0:09.5` near the end."""
        left = self.left[seat]
        if left < 10 and not self.per_turn:
            return f"0:{math.floor(left * 10) / 10:04.1f}"
        return "{}:{:02}".format(*divmod(math.ceil(left), 60))
