"""The arguments and flags that several commands share."""

import math
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quadcade.core import registry
from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.core.game import Game

if TYPE_CHECKING:
    from quadcade.bots.files.player import BotLimits

LONGEST_SECONDS = 86_400
COMPUTERS = (
    "random, easy, medium, hard, best, elo:N, a bot's .py file or folder, uci:COMMAND "
    "or a Battlesnake server's URL"
)


class Ui(StrEnum):
    WINDOW = "window"
    TERMINAL = "terminal"
    PLAIN = "plain"


def check_seconds(seconds: float | None) -> float | None:
    if seconds is not None and (math.isnan(seconds) or not 0 < seconds <= LONGEST_SECONDS):
        raise typer.BadParameter(f"it must be above 0, and at most {LONGEST_SECONDS}")
    return seconds


GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{one_of(registry.BUILT_IN)}.")]
Rules = Annotated[
    str, typer.Option("--rules", metavar="NAME", help="The rule set; `quadcade rules` lists them.")
]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Sets an option. May be repeated."),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="Fixes the luck. By default one is drawn and shown."),
]
Start = Annotated[
    str | None, typer.Option("--start", metavar="POSITION", help="Starts from this position.")
]
Seconds = Annotated[
    float | None,
    typer.Option(
        "--seconds", metavar="S", callback=check_seconds, help="A bot's time for each move."
    ),
]
MaxMoves = Annotated[
    int | None,
    typer.Option("--max-moves", metavar="N", min=1, help="Stops a game after so many moves."),
]
Bank = Annotated[
    float | None,
    typer.Option(metavar="S", callback=check_seconds, help="A bot's spare time for each game."),
]
Startup = Annotated[
    float | None,
    typer.Option(metavar="S", callback=check_seconds, help="A bot's time to load."),
]
Memory = Annotated[
    int | None, typer.Option(metavar="MIB", min=64, max=2**20, help="A bot's memory cap.")
]
GamesFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record, or a PGN file.")]
GameNumber = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Only this game of a PGN file.")
]
Record = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Writes the game's record to a new file.")
]
UiChoice = Annotated[
    Ui | None,
    typer.Option("--ui", case_sensitive=False, help="By default, the first of these that works."),
]


def load_game(name: str, rules: str, sets: list[str] | None) -> Game:
    options = {}
    for each in sets or ():
        option, equals, value = each.partition("=")
        if not equals:
            raise OptionError(f"--set takes OPTION=VALUE, such as size=5, not {quoted(each)}")
        options[option] = value
    title = registry.title(name)
    return Game(title, title.rule_set(rules), options)


def limits_of(bank: float | None, startup: float | None, memory: int | None) -> "BotLimits":
    from quadcade.bots.files.player import BotLimits

    return BotLimits(
        bank or BotLimits.bank, startup or BotLimits.startup, memory or BotLimits.memory_mib
    )


def examples(*lines: str) -> str:
    """The end of a help text. The mark keeps the lines from being joined."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)
