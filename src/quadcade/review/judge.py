"""What a game brings to a review: how to value a position and its moves.

A *value* says how well a seat stands, from 0 for lost to 1 for won, or for out of all danger. A
*decision* is what one seat chose at one time: a move or, in Worms, all the moves of a turn.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from quadcade.core.errors import OptionError
from quadcade.core.game import Game
from quadcade.core.parts import Part
from quadcade.matches.changes import MoveT, StateT
from quadcade.matches.match import Match
from quadcade.matches.wording import game_label
from quadcade.review.verdicts import Verdict


@dataclass(frozen=True)
class Appraisal(Generic[MoveT]):
    """A judge's view of one decision. Both values are for the seat that made it."""

    best: float
    """The value after the best choice that was found."""
    played: float
    """The value after the choice that was made."""
    label: str
    """The choice that was made, in a few words: `12… Qf5`."""
    better: Sequence[MoveT] = ()
    """The best choice, if it is worth drawing, and perhaps how play would go on."""
    advice: str = ""
    """The best choice, and what it gains, in a sentence or two."""


class Judge(ABC, Generic[StateT, MoveT]):
    """Values the decisions of one match, from the last to the first, perhaps in another process."""

    measure = "Winning chances"
    """What its values mean, as the title of their graph."""

    has_accuracy = False
    """Whether its values are fine enough to rate a whole game in per cent."""

    has_own_numbers = False
    """Whether its labels say when a decision was made. If not, the move's number is put first."""

    holds_gil = False
    """Whether it is slow and mostly Python, and so needs a process of its own beside a window."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @classmethod
    def turn_of(cls, state: StateT) -> Hashable | None:
        """If a decision takes several moves, a value that they share, such as the turn's number."""
        return None

    @abstractmethod
    def appraise(self, state: StateT, seat: int, moves: Sequence[str]) -> Appraisal[MoveT]:
        """The state is a copy with made-up luck, so it hides what the player could not know."""


class Figure(NamedTuple):
    """A part of a game's story: `Best shot`, `87`, `Ada's grenade`."""

    name: str
    value: str
    detail: str = ""


@dataclass(frozen=True)
class ReviewPart(Part):
    module = "review"

    judge: Callable[[Game], type[Judge[Any, Any]] | None]
    """Gives the judge, or `None` for rules under which there is nothing to win or lose."""
    story: Callable[[Match], Sequence[Figure]]
    """Up to four figures that sum up a game that is over."""
    annotated: Callable[[Match, Sequence[Verdict]], str] | None = None
    """The game with its review, in the text that other programs read."""


def can_review(game: Game) -> bool:
    part = ReviewPart.of(game.title)
    return part is not None and part.judge(game) is not None


def judge_of(game: Game) -> type[Judge[Any, Any]]:
    part = ReviewPart.of(game.title)
    judge = part.judge(game) if part else None
    if judge is None:
        raise OptionError(f"a game of {game_label(game.name, game.rules)} cannot be reviewed")
    return judge


def story_of(match: Match) -> Sequence[Figure]:
    part = ReviewPart.of(match.game.title)
    return part.story(match) if part and match.moves else ()
