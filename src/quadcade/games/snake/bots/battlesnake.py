"""A Battlesnake server as a duel player: `quadcade match snake --rules duel http://... hard`.

As on Battlesnake's own site, a server that is late or answers nonsense does not forfeit: its snake
repeats its last move. Battlesnake counts rows from the bottom, so `y` is flipped on the way out.
"""

import json
import logging
import time
import uuid
from dataclasses import dataclass, field
from typing import Any

from quadcade.bots.protocol import Adapter, PlayerError, Remote
from quadcade.core.errors import quoted
from quadcade.core.game import Game
from quadcade.core.state import State
from quadcade.games.snake import Dir, DuelState, Pos
from quadcade.games.snake.bots.server import JsonClient, ServerError

TIMEOUT = 0.5
"""Seconds for each answer, unless the match gives its bots more."""
MOVES = {"up": Dir.NORTH, "right": Dir.EAST, "down": Dir.SOUTH, "left": Dir.WEST}
PLAIN_LOOKS = {"color": "#888888", "head": "default", "tail": "default"}
LONGEST_SHOUT = 256

_LOG = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reply:
    """What the other snakes learn of a server's answer, in the next turn."""

    latency: float = 0.0
    shout: str = ""


@dataclass
class Gathering:
    """What all the servers of one game are told about each other."""

    # Servers keep their memory by the game's id, so no two games may share one.
    game_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    looks: dict[int, dict[str, str]] = field(default_factory=dict)
    replies: dict[tuple[int, int], Reply] = field(default_factory=dict)
    """By seat and turn."""


class Battlesnake:
    """One snake in one game, steered by a server."""

    def __init__(self, server: JsonClient) -> None:
        self._server = server
        self._gathering = Gathering()
        self._seat: int | None = None
        self._timeout = TIMEOUT
        self._has_warned = False

    def join(self, noticeboard: dict[str, Any]) -> None:
        self._gathering = noticeboard.setdefault(__name__, self._gathering)

    def __call__(self, state: DuelState, seat: int, seconds: float) -> Dir:
        self._timeout = max(TIMEOUT, seconds)
        if self._seat is None:
            self._seat = seat
            self._gathering.looks[seat] = _read_looks(self._tell("/", None))
            self._tell("/start", self._describe(state, seat))
        began, reply = time.perf_counter(), b""
        try:
            reply = self._server.ask("/move", self._describe(state, seat), self._timeout)
            return _read_move(reply)
        except ServerError as error:
            self._warn(state, error)
            return state.headings[seat] if state.ticks else Dir.NORTH
        finally:
            shout = _texts(reply).get("shout", "")[:LONGEST_SHOUT]
            self._gathering.replies[seat, state.ticks] = Reply(time.perf_counter() - began, shout)

    def close(self, state: State[Any]) -> None:
        if self._seat is not None and isinstance(state, DuelState):
            self._tell("/end", self._describe(state, self._seat))
        self._server.close()

    def _tell(self, path: str, body: object) -> bytes:
        """A request whose failure does no harm. The answer is then empty."""
        try:
            return self._server.ask(path, body, self._timeout)
        except ServerError:
            return b""

    def _warn(self, state: DuelState, error: ServerError) -> None:
        """Tells the server's author, once a game, why their snake goes straight on."""
        if not self._has_warned:
            self._has_warned = True
            _LOG.warning(
                "%s on turn %d: %s; its snake goes straight on.", self._server, state.ticks, error
            )

    def _describe(self, state: DuelState, seat: int) -> dict[str, Any]:
        """The body of a request."""
        seats = range(len(state.game.seats))
        snakes = [_describe_snake(state, each, self._gathering) for each in seats]
        return {
            "game": {
                "id": self._gathering.game_id,
                "ruleset": _describe_rules(state.game),
                "map": "standard",
                "timeout": round(1000 * self._timeout),
                "source": "custom",
            },
            "turn": state.ticks,
            "board": {
                "width": state.width,
                "height": state.height,
                "food": [_point(state, apple) for apple in state.apples],
                "hazards": [],
                "snakes": [each for each, alive in zip(snakes, state.alive, strict=True) if alive],
            },
            "you": snakes[seat],
        }


def _describe_rules(game: Game) -> dict[str, Any]:
    settings = {
        "foodSpawnChance": round(100 * game.options["apple_chance"]),
        "minimumFood": game.options["apples"],
        "hazardDamagePerTurn": 0,
        "hazardMap": "",
        "hazardMapAuthor": "",
        "royale": {"shrinkEveryNTurns": 0},
        "squad": dict.fromkeys(
            ("allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength"), False
        ),
    }
    return {"name": "standard", "version": "quadcade", "settings": settings}


def _describe_snake(state: DuelState, seat: int, gathering: Gathering) -> dict[str, Any]:
    reply = gathering.replies.get((seat, state.ticks - 1), Reply())
    body = [_point(state, pos) for pos in state.snakes[seat].body]
    return {
        "id": f"snake-{seat}",
        "name": state.game.seats[seat],
        "health": state.healths[seat],
        "body": body,
        "head": body[0],
        "length": len(body),
        "latency": str(round(1000 * reply.latency)),
        "shout": reply.shout,
        "squad": "",
        "customizations": gathering.looks.get(seat, PLAIN_LOOKS),
    }


def _point(state: DuelState, pos: Pos) -> dict[str, int]:
    return {"x": pos.x, "y": state.height - 1 - pos.y}


def _texts(reply: bytes) -> dict[str, str]:
    """The fields of an answer that are text."""
    try:
        return {name: each for name, each in json.loads(reply).items() if isinstance(each, str)}
    except (ValueError, AttributeError, RecursionError):
        return {}


def _read_looks(greeting: bytes) -> dict[str, str]:
    chosen = _texts(greeting)
    return {name: chosen.get(name) or plain for name, plain in PLAIN_LOOKS.items()}


def _read_move(reply: bytes) -> Dir:
    try:
        return MOVES[_texts(reply)["move"].strip().lower()]
    except KeyError:
        text = quoted(reply.decode(errors="replace"))
        raise ServerError(f'it answered {text}, not a move such as {{"move": "up"}}') from None


class BattlesnakeMaker(Remote):
    """The player at an address. Nothing is contacted until a game begins."""

    def __init__(self, address: str, game: Game) -> None:
        if game.rules != "duel":
            raise PlayerError("a Battlesnake server plays only duels; add --rules duel")
        self._address = str(JsonClient(address))

    def __call__(self, game: Game, seed: int) -> Battlesnake:
        return Battlesnake(JsonClient(self._address))


ADAPTERS: dict[str, Adapter] = {"http://": BattlesnakeMaker, "https://": BattlesnakeMaker}
