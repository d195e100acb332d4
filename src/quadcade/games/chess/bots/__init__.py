"""The chess engine, its levels, and other engines as players."""

from importlib.resources import files

from quadcade.bots.protocol import Adapter, BotsPart
from quadcade.games.chess.bots.conversation import EngineError
from quadcade.games.chess.bots.engine import Engine, Limits, Thought
from quadcade.games.chess.bots.levels import BEST, EASY, HARD, MEDIUM
from quadcade.games.chess.bots.losses import how_lost
from quadcade.games.chess.bots.rated import RATED
from quadcade.games.chess.bots.uci_engine import UciEngine
from quadcade.games.chess.bots.uci_player import read_command

LEVELS = {"easy": EASY, "medium": MEDIUM, "hard": HARD, "best": BEST}
ADAPTERS: dict[str, Adapter] = {"uci:": read_command}

__all__ = ["ADAPTERS", "LEVELS", "PART", "Engine", "EngineError", "Limits", "Thought", "UciEngine"]

PART = BotsPart(LEVELS, ADAPTERS, files(__name__) / "starter.py", how_lost=how_lost, rated=RATED)
