"""The Worms assignment: three ways to meet bad input, a facade, and tests of one's own."""

from importlib.resources import files

from quadcade.classroom.assignments.exercises import AssignmentPart, BotDefaults
from quadcade.games.worms.assignment.actions import JUMPING, MOVING
from quadcade.games.worms.assignment.facade import FACADE
from quadcade.games.worms.assignment.faults import TESTS
from quadcade.games.worms.assignment.properties import DOCSTRINGS, WORM

PART = AssignmentPart(
    folder=files(__name__),
    exercises=(WORM, MOVING, JUMPING, FACADE, TESTS, DOCSTRINGS),
    landmarks={"worm.py": "Worm", "facade.py": "Facade", "test_worm.py": "test_worm"},
    bot=BotDefaults("standard", 0.5, 600, games=10, goals=[("medium", 0.5, 40), ("hard", 0.2, 60)]),
    keeps_docstrings=False,
)
