"""What a bot is: one function. An object that is called like one may offer a little more."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, runtime_checkable

from quadcade.core.game import Game
from quadcade.core.state import State

Bot: TypeAlias = Callable[[Any, int, float], Any]
"""`choose(state, seat, seconds)` returns a move or its text. The state is the bot's own copy."""

BotMaker: TypeAlias = Callable[[Game, int], Bot]
"""Makes a bot for one game, from a seed. A game's `bots` part lists these in `LEVELS`.

If it has a true `is_remote`, its bots think on a server, and several are asked at once.
"""

Adapter: TypeAlias = Callable[[str, Game], BotMaker]
"""Reads a player such as `uci:stockfish`, and starts nothing yet.

A game's `bots` part lists these in `ADAPTERS`, by prefix.
"""


class PlayerError(ValueError):
    """A player that was asked for does not exist, or cannot play this game."""


class BotError(Exception):
    """A bot has failed, and forfeits. The message says how, as in `crashed: ...`."""


@runtime_checkable
class Stoppable(Protocol):
    def stop(self) -> None:
        """Makes a running `choose` return soon. It is called from another thread."""


@runtime_checkable
class Closeable(Protocol):
    def close(self, state: State[Any]) -> None:
        """Ends whatever the bot started. It gets the last state, finished or not."""


@runtime_checkable
class DrawJudge(Protocol):
    def accepts_draw(self, state: Any, seat: int) -> bool:
        """Answers a person's offer at once. A bot without this method declines."""
