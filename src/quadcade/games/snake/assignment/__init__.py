"""The Snake assignment: a class that never changes, drawing to the pixel, and a game loop."""

from importlib.resources import files

from quadcade.classroom.assignments.exercises import AssignmentPart, BotDefaults
from quadcade.games.snake.assignment.blocks import BLOCK_WINDOW
from quadcade.games.snake.assignment.snakes import SNAKE
from quadcade.games.snake.assignment.ticks import GAME

PART = AssignmentPart(
    folder=files(__name__),
    exercises=(SNAKE, BLOCK_WINDOW, GAME),
    landmarks={"snake.py": "SnakeGame"},
    bot=BotDefaults(
        "standard", 0.05, 10_000, games=5, goals=[(90, 75, 30), (130, 75, 30), (180, 75, 40)]
    ),
    unneeded=("pygame",),
)
