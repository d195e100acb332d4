"""Snake: alone under the `standard` or `course` rules, or with others in a `duel`."""

from quadcade.games.snake.events import AppleAppeared, AppleMoved, Ate, Died, Moved
from quadcade.games.snake.grid import Dir, Pos
from quadcade.games.snake.pieces import Apple, Snake
from quadcade.games.snake.rules import TITLE
from quadcade.games.snake.states import DuelState, SnakeState, SoloState

__all__ = [
    "TITLE",
    "Apple",
    "AppleAppeared",
    "AppleMoved",
    "Ate",
    "Died",
    "Dir",
    "DuelState",
    "Moved",
    "Pos",
    "Snake",
    "SnakeState",
    "SoloState",
]
