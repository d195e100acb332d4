"""Snake, Chess, Worms and 2048: to play, to program and to train on.

>>> import quadcade
>>> state = quadcade.load("2048").new(seed=7, start="2 2/0 0")
>>> state.play("west")
>>> state.scores
(4,)
"""

from quadcade.core.errors import IllegalMoveError, MoveSyntaxError, RuleError
from quadcade.core.game import Game
from quadcade.core.registry import load
from quadcade.core.rng import COMPILED, Rng
from quadcade.core.state import Outcome, State

__version__ = "0.1.0"

__all__ = [
    "COMPILED",
    "Game",
    "IllegalMoveError",
    "MoveSyntaxError",
    "Outcome",
    "Rng",
    "RuleError",
    "State",
    "load",
]
