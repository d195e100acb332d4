"""The chess assignment: protocols, inheritance, an exception, listeners and iterators."""

from importlib.resources import files

from quadcade.classroom.assignments.exercises import AssignmentPart, BotDefaults
from quadcade.games.chess.assignment.moves import RULES
from quadcade.games.chess.assignment.patterns import ITERATORS, LISTENERS
from quadcade.games.chess.assignment.pieces import PIECES

PART = AssignmentPart(
    folder=files(__name__),
    exercises=(PIECES, RULES, LISTENERS, ITERATORS),
    landmarks={"board.py": "Board"},
    bot=BotDefaults("standard", 0.1, 300, games=10, goals=[("easy", 0.25, 60), ("medium", 0, 40)]),
)
