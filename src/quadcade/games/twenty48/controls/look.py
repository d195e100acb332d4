"""The colours and words of 2048, for the window and the terminal alike."""

from typing import TypeAlias

from quadcade.games.twenty48 import Side, Twenty48State
from quadcade.matches.scene import Scene

Rgb: TypeAlias = tuple[int, int, int]

DARK_INK = (56, 50, 44)
LIGHT_INK = (255, 253, 247)

# No two of these become the same colour on a terminal that has only 256.
_FILLS: tuple[Rgb, ...] = (
    (234, 231, 227),  # 2
    (240, 220, 178),
    (246, 176, 112),
    (243, 140, 80),
    (238, 108, 86),
    (222, 70, 56),  # 64
    (246, 218, 122),
    (243, 200, 72),
    (170, 204, 88),
    (72, 172, 112),
    (255, 170, 0),  # 2048
    (28, 160, 172),
    (54, 128, 220),
    (98, 88, 212),
    (156, 76, 200),
    (212, 62, 146),
    (128, 24, 60),  # 131072
)
_BEYOND: tuple[Rgb, ...] = ((14, 78, 84), (30, 46, 122), (78, 30, 112), (12, 12, 16))


def colors(value: int) -> tuple[Rgb, Rgb]:
    """The colour of a tile, and that of its number."""
    index = value.bit_length() - 2
    fill = _FILLS[index] if index < len(_FILLS) else _BEYOND[index % len(_BEYOND)]
    red, green, blue = fill
    return fill, DARK_INK if 0.3 * red + 0.59 * green + 0.11 * blue > 172 else LIGHT_INK


def label(value: int, room: int) -> str:
    """A tile's number in so many characters if it can be: `131072`, `128K` or `2^17`."""
    rank = value.bit_length() - 1
    if len(str(value)) <= room or rank < 10:
        return str(value)
    return f"{2 ** (rank % 10)}{' KMGT'[rank // 10]}" if rank < 50 else f"2^{rank}"


def figure(points: float) -> str:
    """A score, kept short even if a set position has made it enormous."""
    return f"{int(points):,}" if points < 1e10 else f"{points:.2e}"


def scores(scene: Scene[Twenty48State, Side]) -> list[tuple[str, str]]:
    """The figures beside the board, each with its name."""
    score = scene.state.scores[0]
    return [
        ("Score", figure(score)),
        *([("Best", figure(scene.record))] if scene.best else []),
        # A state that is shown with no match behind it has points, but no count of moves.
        *([("Moves", figure(scene.number))] if scene.number or not score else []),
    ]


def target(state: Twenty48State) -> tuple[str, int]:
    """The tile to aim for, and a word for it."""
    goal = 1 << (state.game.options["goal"] - 1).bit_length()
    largest = state.grid.largest
    if largest < goal:
        return "Goal", goal
    return ("Won! Next", 2 * largest) if state.to_move else ("Won with", largest)
