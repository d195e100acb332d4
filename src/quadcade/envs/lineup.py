"""Who the agent plays against: a level, a bot, a batched policy, or a list to draw from."""

import contextlib
import inspect
import operator
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quadcade.bots.players import Player, find_player
from quadcade.bots.protocol import Bot, PlayerError
from quadcade.core.encoding import EncodedGame, Mind, RandomMind
from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.envs.episode import Episode, Starts, Terms
from quadcade.envs.task import MAX_MOVES, Task
from quadcade.envs.vocabulary import NONE

Policy: TypeAlias = Callable[[NDArray[Any], NDArray[np.int8]], Any]
"""Takes an observation and a mask, or a stack of each, and gives an action for each."""

Opponents: TypeAlias = str | Bot | Policy | Sequence[str | Bot | Policy] | None

AGENT = "agent"
_KINDS = "An opponent is a computer player, a function, a list of those, or None for self-play."


@dataclass(frozen=True)
class Opponent:
    """One entry of `opponent`: a bot if it has a `player`, a `policy`, or else a compiled level."""

    name: str
    player: Player | None = None
    policy: Policy | None = None
    is_level: bool = False

    @property
    def is_compiled(self) -> bool:
        return not (self.player or self.policy)

    def __str__(self) -> str:
        return f"the {'policy' if self.policy else 'bot' if self.player else 'level'} {self.name}"


class Lineup:
    """A task with its opponents and limits. It makes the episodes of one environment."""

    def __init__(
        self,
        task: Task,
        opponent: Opponents = None,
        seat: int | str = 0,
        max_steps: int | None = None,
        records: bool = False,
    ) -> None:
        self._arguments = task, opponent, seat, max_steps, records
        self.task = task
        self.opponents = _read_opponents(task, opponent)
        self.asks_python = not all(each.is_compiled for each in self.opponents)
        self.keeps_last = records
        self._seat = NONE if str(seat) == "random" else read_seat(task, seat)
        if self._seat and not self.opponents and len(task.game.seats) > 1:
            warnings.warn("in self-play the agent has every seat: `seat` is ignored", stacklevel=1)
        compiled = [each.name for each in self.opponents if each.is_compiled]
        # An episode has a random mind for each other seat, and then any of the game's own.
        self._others = len(task.game.seats) - 1 if compiled else 0
        self._has_own_minds = any(name != "random" for name in compiled)
        places = [self._place_of(each) for each in self.opponents]
        self.terms = Terms(
            task.starts(task.positions),
            (task.max_moves, MAX_MOVES.high if max_steps is None else MAX_MOVES.read(max_steps)),
            self._seat,
            [first for first, _ in places],
            [level for _, level in places],
            records,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Lineup, self._arguments, (self.terms.starts.positions, self.terms.starts.weights)

    def __setstate__(self, starts: tuple[Any, Any]) -> None:
        self.terms.starts = self.task.starts(*starts)

    def check_fits(self, saved: "Lineup") -> None:
        """Raises `OptionError` unless the episodes of a snapshot can be copied into this one's."""
        if saved is self:
            return
        theirs = saved._kind()
        for what, own in self._kind().items():
            if theirs[what] != own:
                raise OptionError(
                    f"the snapshot's {what} is {theirs[what]}, and this environment's is {own}"
                )

    def make_episode(self) -> Episode:
        encoded = self.task.spec.make()
        return Episode(encoded, self._make_minds(encoded), self.terms)

    def dump(self, episodes: Sequence[Episode]) -> list[tuple[Any, ...]]:
        """Episodes in a form that pickles."""
        return [
            (each.dump_log(), each.dump(), each.last and each.last.serial and each.last.dump_log())
            for each in episodes
        ]

    def resume(self, episodes: Sequence[Episode], dumps: Sequence[tuple[Any, ...]]) -> None:
        """Makes new episodes what the dumped ones were."""
        loaded: dict[str | None, Starts] = {}

        def starts_of(log: tuple[Any, ...]) -> Starts:
            if log[1] not in loaded:
                loaded[log[1]] = self.task.starts(log[1])
            return loaded[log[1]]

        for episode, (log, progress, last) in zip(episodes, dumps, strict=True):
            episode.resume(log, starts_of(log), progress)
            if last:
                episode.resume_last(last, starts_of(last))

    def players(self, opponent: int, seat: int) -> list[str]:
        """The names in an episode's record."""
        other = AGENT if opponent == NONE else self.opponents[opponent].name
        return [AGENT if each == seat else other for each in range(len(self.task.game.seats))]

    def _kind(self) -> dict[str, object]:
        """The game comes first, since the extras differ from game to game."""
        return {
            "game": self.task.game,
            **self.task.extras,
            "opponent": " or ".join(map(str, self.opponents)) or None,
            "seat": "random" if self._seat == NONE else self._seat,
        }

    def _place_of(self, opponent: Opponent) -> tuple[int, int]:
        """The index of its first mind among those of an episode, and the index of its level."""
        minds = self.task.spec.minds
        if not opponent.is_compiled:
            return NONE, 0
        if minds and opponent.name in minds.levels:
            return self._others, minds.levels.index(opponent.name)
        return 0, 0

    def _make_minds(self, encoded: EncodedGame) -> list[Mind]:
        minds: list[Mind] = [RandomMind(encoded) for _ in range(self._others)]
        if self._has_own_minds and (own := self.task.spec.minds):
            minds += [own.make(encoded) for _ in range(self._others)]
        return minds


def _read_opponents(task: Task, given: Opponents) -> list[Opponent]:
    """Nobody in a solo game, or in self-play."""
    if given is None:
        return []
    if len(task.game.seats) == 1:
        if str(given) != "random":
            game = f"{task.game.rules} {task.game.name}"
            warnings.warn(f"{game} has one seat, so `opponent` is ignored", stacklevel=1)
        return []
    listed = given if isinstance(given, list | tuple) else [given]
    if not listed:
        raise OptionError("the list of opponents is empty; None is self-play")
    return [_read_opponent(task, each) for each in listed]


def _read_opponent(task: Task, given: Any) -> Opponent:
    if callable(given) and _takes(given, 2) and not _takes(given, 3):
        return Opponent(getattr(given, "__name__", "policy"), policy=given)
    if callable(given):
        name = getattr(given, "__name__", "bot")
        return Opponent(name, Player(name, lambda game, seed: given))
    word = str(given).strip().lower()
    if word == "random" or (task.spec.minds and word in task.spec.minds.levels):
        return Opponent(word)
    try:
        player = find_player(str(given), task.game)
    except PlayerError as error:
        raise PlayerError(f"{error}. {_KINDS}") from None
    if player.is_human:
        raise OptionError(f"a person cannot be an opponent. {_KINDS}")
    return Opponent(player.name, player, is_level=not player.address)


def _takes(function: Callable[..., Any], count: int) -> bool:
    """Whether it can be called with so many arguments. So must what it wraps, if it wraps any."""
    try:
        for follows in (True, False):
            inspect.signature(function, follow_wrapped=follows).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # a compiled function may not tell
        pass
    return True


def read_seat(task: Task, seat: Any) -> int:
    seats = range(len(task.game.seats))
    with contextlib.suppress(TypeError):
        if (number := operator.index(seat)) in seats:
            return number
    raise OptionError(f"{task.game.name} has no seat {quoted(seat)}; choose {one_of(seats)}")
