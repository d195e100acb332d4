"""The options that the engine offers to a UCI host."""

import re

from quadcade.core.errors import RuleError, quoted
from quadcade.games.chess.bots.engine import MOST_LINES, MOST_THREADS
from quadcade.games.chess.bots.rated import RATED
from quadcade.games.chess.bots.table import MOST_MEGABYTES

NUMBER = re.compile(r"([-+]?[0-9]{1,18})(\.[0-9]*)?")
"""Scripts often send numbers with a fraction, which is dropped."""
SPINS = {
    "Hash": (16, 1, MOST_MEGABYTES),
    "Threads": (1, 1, MOST_THREADS),
    "MultiPV": (1, 1, MOST_LINES),
    "Move Overhead": (30, 0, 5000),
    "UCI_Elo": (RATED.usual, RATED.lowest, RATED.highest),
}
"""The options that are numbers, each with its default, its least and its most."""
CHECKS = ("Ponder", "UCI_Chess960", "UCI_LimitStrength")
BUTTONS = ("Clear Hash",)


class UciOptions(dict[str, int]):
    """Each option's value, by its name."""

    def __init__(self) -> None:
        super().__init__({name: default for name, (default, _, _) in SPINS.items()})
        self.update(dict.fromkeys(CHECKS, False))

    def set(self, words: list[str]) -> str:
        """Obeys the words after `setoption`, and gives the option's name."""
        given, _, value = " ".join(words).lower().removeprefix("name ").partition(" value ")
        name = next((each for each in (*self, *BUTTONS) if each.lower() == given), "")
        if name in SPINS and (number := NUMBER.fullmatch(value)):
            _, least, most = SPINS[name]
            self[name] = min(max(int(number[1]), least), most)
        elif name in CHECKS and value in ("true", "false"):
            self[name] = value == "true"
        elif name not in BUTTONS:
            raise RuleError(f"cannot set {quoted(given)} to {quoted(value)}")
        return name


def option_lines() -> list[str]:
    """The offer, as it is made in answer to `uci`."""
    kinds = {
        name: f"spin default {default} min {least} max {most}"
        for name, (default, least, most) in SPINS.items()
    }
    kinds |= dict.fromkeys(BUTTONS, "button") | dict.fromkeys(CHECKS, "check default false")
    return [f"option name {name} type {kind}" for name, kind in kinds.items()]
