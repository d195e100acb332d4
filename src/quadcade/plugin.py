"""All that a game in another package needs. `docs/adding-a-game.md` shows how to write one."""

from quadcade.bots.protocol import BotsPart
from quadcade.browser.presenter import Presenter, WebPart
from quadcade.core.errors import IllegalMoveError, MoveSyntaxError, PositionError, RuleError
from quadcade.core.game import Game, RuleSet, Title
from quadcade.core.options import Choice, Real, Text, Whole
from quadcade.core.rng import Rng
from quadcade.core.state import Outcome, State, contest_scores

__all__ = [
    "BotsPart",
    "Choice",
    "Game",
    "IllegalMoveError",
    "MoveSyntaxError",
    "Outcome",
    "PositionError",
    "Presenter",
    "Real",
    "Rng",
    "RuleError",
    "RuleSet",
    "State",
    "Text",
    "Title",
    "WebPart",
    "Whole",
    "contest_scores",
]
