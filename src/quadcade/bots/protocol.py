"""What a bot is: one function. An object that is called like one may offer a little more."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Protocol, TypeAlias, runtime_checkable

from quadcade.core.game import Game
from quadcade.core.parts import Part
from quadcade.core.state import State

Bot: TypeAlias = Callable[[Any, int, float], Any]
"""`choose(state, seat, seconds)` returns a move or its text. The state is the bot's own copy."""

BotMaker: TypeAlias = Callable[[Game, int], Bot]
"""Makes a bot for one game, from a seed."""

Adapter: TypeAlias = Callable[[str, Game], BotMaker]
"""Turns a player's address, such as a program or a server, into a maker. It starts nothing."""


@dataclass(frozen=True)
class Rated:
    """The players `elo:N`, for a game that can be played at any rating."""

    at: Callable[[int], BotMaker]
    lowest: int
    usual: int
    highest: int


@dataclass(frozen=True)
class BotsPart(Part):
    module = "bots"

    levels: Mapping[str, BotMaker] = field(default_factory=dict)
    """The built-in players, weakest first."""
    adapters: Mapping[str, Adapter] = field(default_factory=dict)
    """Other kinds of player, by how their address starts."""
    starter: Traversable = files("quadcade.bots") / "starter.py"
    """The file that `quadcade bot new` copies."""
    how_lost: Callable[[Any, Mapping[int, Any], int], str] = lambda state, moves, seat: ""
    """How these moves, played in this state, put a seat out of the game. Nothing if they do not."""
    rated: Rated | None = None


class Remote:
    """Marks a `BotMaker` whose bots think on a server, so that several can be asked at once."""


class Untrusted:
    """Marks a `BotMaker` whose bots may take every core, so that two never think at once."""


class PlayerError(ValueError):
    """A player that was asked for does not exist, or cannot play this game."""


class BotError(Exception):
    """A bot has failed, and forfeits. The message says how, as in `crashed: ...`."""


@runtime_checkable
class Stoppable(Protocol):
    def stop(self) -> None:
        """Makes a running `choose` return soon. It is called from another thread."""


@runtime_checkable
class Abortable(Protocol):
    def abort(self) -> None:
        """Makes a running `choose` fail at once, as the game is left. Another thread calls it."""


@runtime_checkable
class Sociable(Protocol):
    def join(self, noticeboard: dict[str, Any]) -> None:
        """Gives the bot, before its first move, a place that all the bots of its match share."""


@runtime_checkable
class Closeable(Protocol):
    def close(self, state: State[Any]) -> None:
        """Ends whatever the bot started. It gets the last state, finished or not."""


@runtime_checkable
class DrawJudge(Protocol):
    def accepts_draw(self, state: Any, seat: int) -> bool:
        """Answers a person's offer at once. A bot without this method declines."""
