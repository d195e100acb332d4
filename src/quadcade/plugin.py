"""All that a game in another package needs. `docs/architecture.md` shows how to write one."""

from quadcade.core.errors import IllegalMoveError, MoveSyntaxError, PositionError, RuleError
from quadcade.core.game import Game, RuleSet, Title
from quadcade.core.options import Choice, Real, Text, Whole
from quadcade.core.rng import Rng
from quadcade.core.state import Outcome, State, contest_scores

__all__ = [
    "Choice",
    "Game",
    "IllegalMoveError",
    "MoveSyntaxError",
    "Outcome",
    "PositionError",
    "Real",
    "Rng",
    "RuleError",
    "RuleSet",
    "State",
    "Text",
    "Title",
    "Whole",
    "contest_scores",
]
