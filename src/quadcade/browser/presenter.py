"""What a game brings to the browser: its states and moves as JSON, and the module that draws them.

All of that JSON goes to every player and spectator, so it holds no seed and no luck to come.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from quadcade.core.game import Game
from quadcade.core.parts import Part
from quadcade.matches.changes import MoveT, StateT, Step
from quadcade.matches.match import Match
from quadcade.ui.controls import controls_of

Json: TypeAlias = dict[str, Any]


class Presenter(ABC, Generic[StateT, MoveT]):
    """Puts one match into JSON. What it returns is kept, so it must be new each time."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._controls = controls_of(match.game)

    @abstractmethod
    def state(self, state: StateT, number: int) -> Json:
        """All that is needed to draw the state that the match had after `number` moves.

        Only what differs from the last state is sent, and a list or a string is sent whole. So cut
        whatever is large, such as terrain, into the values of a dictionary. `None` may arrive as
        a missing key.
        """

    def step(self, step: Step[StateT, MoveT]) -> Json:
        """What is needed to animate a move, besides the states before and after it."""
        return {}

    def previews(self, state: StateT) -> Json:
        """What the possible moves would do before luck has its say. Replays do without."""
        return {}

    def seconds(self, step: Step[StateT, MoveT]) -> float:
        """How long a move takes to show. It is the same as in the window."""
        return self._controls.duration(step)

    def tick(self, state: StateT) -> float | None:
        """In a game that goes on by itself, the seconds until the next move is played."""
        return None

    def default_move(self, state: StateT, seat: int) -> MoveT | None:
        """In such a game, what is played for a person who has not chosen by then."""
        return None


@dataclass(frozen=True)
class WebPart(Part):
    """Beside it in the game's `web` folder is `board.js`, which exports the `mount` that
    `contract.js` describes. `board.css` and `cover.svg` are optional.
    """

    module = "web"

    presenter: Callable[[Match], Presenter[Any, Any]]
    look: Callable[[Game], Json] = lambda game: {}
    """The colours, art and sounds, which are the same for every match of a rule set."""


class PrintedBoard(Presenter[Any, Any]):
    """Stands in for a game with no `web` part: its state is shown as it prints."""

    def state(self, state: Any, number: int) -> Json:
        return {"lines": {str(row): line for row, line in enumerate(str(state).split("\n"))}}


def presenter_of(match: Match) -> Presenter[Any, Any]:
    part = WebPart.of(match.game.title)
    return part.presenter(match) if part else PrintedBoard(match)
