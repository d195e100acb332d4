"""The computer players of 2048: one expectimax search, with a larger budget at each level."""

from functools import partial
from importlib.resources import files

from quadcade.bots.protocol import BotMaker, BotsPart
from quadcade.games.twenty48.bots.player import ExpectimaxPlayer

__all__ = ["BUDGETS", "LEVELS", "PART"]

BUDGETS = {"easy": 0, "medium": 100, "hard": 1500}
"""The nodes that each level searches. `best` uses its time."""

LEVELS: dict[str, BotMaker] = {
    **{name: partial(ExpectimaxPlayer, nodes=nodes) for name, nodes in BUDGETS.items()},
    "best": ExpectimaxPlayer,
}

PART = BotsPart(LEVELS, starter=files(__name__) / "starter.py")
