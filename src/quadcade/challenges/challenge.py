"""What a challenge is, and what a game brings to challenges."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import Any

from quadcade.challenges.measures import SHARED_MEASURES, Condition, Measure
from quadcade.core.game import Game, Title
from quadcade.core.parts import Part
from quadcade.core.rng import Rng
from quadcade.review.store import Blunder

IDLE = "idle"
"""The opponent that only lets its turn pass."""
MOST_STARS = 3


@dataclass(frozen=True, kw_only=True)
class Challenge:
    """A task that is met once all of `goal` holds, and lost once any of `limit` does not."""

    name: str
    """What its result is stored under."""
    title: str
    text: str = ""
    game: Game
    seed: int = 0
    start: str | None = None
    seat: int = 0
    """The player's seat."""
    opponent: str = "hard"
    """A level, or `IDLE`. It takes over once the `replies` are used up."""
    replies: tuple[str, ...] = ()
    goal: tuple[Condition, ...]
    limit: tuple[Condition, ...] = ()
    two_stars: tuple[Condition, ...] = ()
    three_stars: tuple[Condition, ...] = ()
    solution: tuple[str, ...] = ()
    """The player's moves, for three stars."""
    is_practice: bool = False
    """Whether it is so short that luck could meet it. It is then ticked off, and has no stars."""


@dataclass(frozen=True)
class DailyTask:
    """A challenge whose limit and stars follow from its *par*: what the level `hard` needs."""

    challenge: Challenge
    """It has one limit, within which `hard` must meet the goal."""
    shares: tuple[float, float, float]
    """The limits for one, two and three stars, as multiples of the par."""


@dataclass(frozen=True, kw_only=True)
class ChallengesPart(Part):
    module = "challenges"

    measures: Mapping[str, Measure] = field(default_factory=dict)
    folder: Traversable | None = None
    """Its `.toml` files are the game's challenges, in the order of their names."""
    puzzles: Callable[[], Sequence[Challenge]] = lambda: ()
    """Challenges that a program has made, which follow the files or else are warm-ups."""
    daily: Callable[[Rng], Challenge | DailyTask] | None = None
    from_blunder: Callable[[Blunder], Challenge | None] | None = None
    read_start: Callable[[str], str] = lambda text: text
    """Turns a file's `start`, which may use shorthand, into a position."""
    concedes: bool = False
    """Whether an attempt ends with the loser's resignation. A halted game reads as a draw."""
    idle_move: Any = None
    """What the opponent `IDLE` plays, if the game lets a turn pass."""


def challenges_of(title: Title) -> ChallengesPart:
    return ChallengesPart.of(title) or ChallengesPart()


def conditions(texts: Iterable[str], own: Mapping[str, Measure]) -> tuple[Condition, ...]:
    """Reads conditions on the shared measures and on a game's own."""
    return tuple(Condition.read(text, {**SHARED_MEASURES, **own}) for text in texts)
