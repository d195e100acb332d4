"""The 2048 assignment: loops over a grid, and a change of perspective in place of four tilts."""

from importlib.resources import files

from quadcade.classroom.assignments.exercises import AssignmentPart, BotDefaults
from quadcade.games.twenty48.assignment import questions, tilts

PART = AssignmentPart(
    folder=files(__name__),
    exercises=(
        questions.EMPTY_SPACE,
        questions.MAX_TILE,
        questions.MOVE_EXISTS,
        tilts.NORTH,
        tilts.OTHER_SIDES,
        questions.GAME_OVER,
    ),
    landmarks={"model.py": "Model"},
    bot=BotDefaults(
        "standard",
        0.01,
        2000,
        games=10,
        goals=[(6000, 4000, 30), (12000, 4000, 30), (24000, 4000, 40)],
    ),
)
