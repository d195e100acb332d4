"""One moment of a match: all that a front end needs to draw it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from quadcade.bots.players import HUMAN, is_computer
from quadcade.core.text import printable
from quadcade.matches.changes import MoveT, StateT, Step
from quadcade.matches.match import Match

LONG_AGO = 1e9
"""The most that `elapsed` grows to: the step was shown so long ago that nothing of it is left."""


@dataclass(frozen=True, eq=False)
class Correction(Generic[MoveT]):
    """What a seat played from a scene's position, beside what a review would have played."""

    seat: int
    played: tuple[MoveT, ...]
    better: tuple[MoveT, ...]


@dataclass(frozen=True, kw_only=True)
class Scene(Generic[StateT, MoveT]):
    """The same for a live game, a replay, a GIF and an environment. Draw it; never change it."""

    match: Match
    """For the players, the clock and the list of moves. In a replay its state is the last one."""
    state: StateT
    """The state to show, which is the one after `step`."""
    number: int = 0
    """How many of the match's moves have led to `state`."""
    step: Step[StateT, MoveT] | None = None
    """The last move. A new object means a new move; several may pass between two frames."""
    elapsed: float = 0.0
    """Seconds of the step that have been shown. It runs on past `duration`."""
    duration: float = 0.0
    time: float = 0.0
    """Seconds since the game was opened, for what moves by itself. It stands still in a pause."""
    humans: tuple[int, ...] = ()
    """The seats that people at this keyboard steer."""
    thinking: tuple[int, ...] = ()
    """The seats whose bots are being waited for."""
    hint: MoveT | None = None
    """A move to suggest to the person who is to move."""
    best: float | None = None
    """The best stored unaided score for these rules and this size, in a solo game."""

    flipped: bool = False
    """Whether a replay has turned the board round."""
    judged: int | None = None
    """In a review, the move that is spoken of, counted from 1. It is yet to be shown."""
    correction: Correction[MoveT] | None = None
    """In a review, the better choice from here. Its first move is then the `hint`."""
    signs: Mapping[int, str] = field(default_factory=dict)
    """In a review, `?!`, `?` or `??` for each move that has a mark, by the `number` after it."""

    @property
    def hint_word(self) -> str:
        return "Best" if self.correction else "Hint"

    @property
    def record(self) -> float:
        """`best`, or this game's score if that is higher and has had no help."""
        score = self.state.scores[0] if self.match.is_unaided else 0
        return max(self.best or 0, score)

    @property
    def progress(self) -> float:
        """How much of the step has been shown, from 0 to 1."""
        return min(1.0, self.elapsed / self.duration) if self.step and self.duration else 1.0


def still_scene(match: Match) -> Scene:
    """A match as it stands, from the side of its people."""
    people = tuple(seat for seat, name in enumerate(match.players) if name == HUMAN)
    return Scene(match=match, state=match.state, number=len(match.moves), humans=people)


def player_label(match: Match, seat: int) -> str:
    """A seat's player, for people: `You`, `Player 2`, `Computer (hard)` or a bot's name."""
    name = match.players[seat]
    if name == HUMAN:
        return "You" if match.players.count(HUMAN) == 1 else f"Player {seat + 1}"
    return player_name(name) if is_computer(name) else printable(name.rsplit("/", 1)[-1] or name)


def player_name(name: str) -> str:
    """`Computer (hard)` for a level or a rating. Any other name stays as it is."""
    return f"Computer ({name})" if is_computer(name) else name
