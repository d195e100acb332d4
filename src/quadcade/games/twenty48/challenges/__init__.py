"""The challenges of 2048: its measures, and its daily tasks."""

from importlib.resources import files

from quadcade.challenges.challenge import Challenge, ChallengesPart, DailyTask, conditions
from quadcade.challenges.measures import Measure
from quadcade.core.registry import load
from quadcade.core.rng import Rng
from quadcade.games.twenty48 import Merged, Side, Twenty48State
from quadcade.matches.changes import Step

_LAST_LINK = 128
"""The tile that the daily task lacks. Tilting at random would often make a smaller one in time."""


def _tiles(state: Twenty48State) -> list[int]:
    return [tile for row in state.grid.rows for tile in row if tile]


def _merges(step: Step[Twenty48State, Side], seat: int) -> int:
    return sum(isinstance(event, Merged) for event in step.events)


def _has_left_corner(step: Step[Twenty48State, Side], seat: int) -> bool:
    grid = step.after.grid
    return all(grid.rows[row][column] != grid.largest for row in (0, -1) for column in (0, -1))


MEASURES = {
    "tile": Measure(
        "Tile",
        "The largest tile",
        level=lambda state, seat: state.grid.largest,
        many="a tile of {}",
        spell=str,
    ),
    "score": Measure(
        "Score", "The score", level=lambda state, seat: state.scores[0], many="{} points"
    ),
    "tiles": Measure("Tiles", "Tiles on the board", level=lambda state, seat: len(_tiles(state))),
    "up": Measure("Tilts up", "Tilts north", gain=lambda step, seat: step.move is Side.NORTH),
    "idle": Measure(
        "Idle tilts", "Tilts that merge nothing", gain=lambda step, seat: not _merges(step, seat)
    ),
    "strays": Measure(
        "Tilts out of the corner",
        "Tilts that leave the largest tile in no corner",
        gain=_has_left_corner,
    ),
}


def daily(luck: Rng) -> DailyTask:
    """A chain of tiles that adds up to the goal, all but its last link, is scattered."""
    goal = luck.choice((2048, 4096))
    tiles = [goal >> halvings for halvings in range(1, (goal // _LAST_LINK).bit_length())]
    cells = [0] * (16 - len(tiles))
    for tile in tiles:
        cells.insert(luck.below(len(cells) + 1), tile)
    challenge = Challenge(
        name="",
        title="Tidy up",
        text=f"All of a {goal} but one {_LAST_LINK} lies scattered. Make it, and merge them.",
        game=load("2048", "standard", 1, goal=goal),
        seed=luck.bits(),
        start="/".join(" ".join(map(str, cells[row : row + 4])) for row in range(0, 16, 4)),
        goal=conditions([f"tile >= {goal}"], MEASURES),
        limit=conditions(["moves <= 110"], MEASURES),
    )
    return DailyTask(challenge, (2.0, 1.5, 1.1))


PART = ChallengesPart(measures=MEASURES, folder=files(__name__), daily=daily)
