"""The moves of a battle, and their text."""

import re
from dataclasses import dataclass

from quadcade.core.errors import MoveSyntaxError, one_of, quoted
from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE, COLUMNS, ROWS
from quadcade.games.worms.rules.weapons import WEAPONS

TAKES = {
    "walk": ("side", "steps"),
    "hop": ("side",),
    "jump": ("angle",),
    "end": (),
    **{weapon.name: weapon.takes for weapon in WEAPONS.values()},
}
RANGES = {
    "steps": (1, 200),
    "angle": (-360, 360),
    "power": (1, 100),
    "fuse": (1, 5),
    "x": (0, COLUMNS * 10 // CELLS_PER_METRE),
    "y": (0, ROWS * 10 // CELLS_PER_METRE),
}
DEFAULTS = {"steps": 1, "fuse": 3}
SIDES = {"left": -1, "right": 1}
MOVE_HELP = (
    "walk left 3, hop right, jump 60, fire rocket 45 80 (degrees, per cent), "
    "fire grenade 45 80 3 (and seconds), fire rifle 10, drop mine, end"
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


@dataclass(frozen=True, slots=True)
class Move:
    """A move of the active worm. `str(move)` is its text.

    Angles are degrees anticlockwise from the right, `power` is per cent, `fuse` is seconds,
    `x` and `y` are tenths of a metre, and a side is -1 for left or 1 for right.
    """

    action: str
    """`walk`, `hop`, `jump`, `end`, or the name of a weapon or tool."""
    numbers: tuple[int, ...] = ()
    """What the action takes, in the order of its text."""

    def __str__(self) -> str:
        words = [str(number) for number in self.numbers]
        if self.action in ("walk", "hop") and words:
            words[0] = {"-1": "left", "1": "right"}.get(words[0], words[0])
        return " ".join([_opening(self.action), *words])


_ARCS = (20, 45, 70, 110, 135, 160)
MENU = (
    *(Move("walk", (side, steps)) for side in (-1, 1) for steps in (1, 5, 20)),
    *(Move("hop", (side,)) for side in (-1, 1)),
    *(Move("jump", (angle,)) for angle in (45, 70, 110, 135)),
    *(Move("rocket", (angle, power)) for angle in _ARCS for power in (40, 60, 80)),
    *(Move("grenade", (angle, power, 3)) for angle in _ARCS for power in (40, 70)),
    *(Move("cluster", (angle, 60, 3)) for angle in (45, 135)),
    *(Move("rifle", (angle,)) for angle in (0, 15, 165, 180, 195, 345)),
    *(Move("shove", (angle,)) for angle in (40, 140)),
    *(Move("drill", (angle,)) for angle in (0, 180, 270)),
    Move("dynamite"),
    Move("mine"),
    Move("end"),
)
"""What `legal_moves` chooses from, besides a few moves that name a place."""


def parse(move: object) -> Move:
    """The move that a `Move` or its text stands for, whether or not it can be played."""
    try:
        text = str(move) if isinstance(move, Move) else move
    except (TypeError, ValueError):
        text = None
    if not isinstance(text, str):
        raise MoveSyntaxError(f"a move is text such as {MOVE_HELP}")
    words = text.lower().replace("air strike", "airstrike").replace(" bomb", "").split()
    if len(words) > 1 and words[0] in ("fire", "drop", "use") and words[1] in WEAPONS:
        del words[0]
    if not words or words[0] not in TAKES:
        raise MoveSyntaxError(
            f"{quoted(text)} is not a move; use walk, hop, jump, end, or fire with "
            f"{one_of(WEAPONS)}"
        )
    action, *given = words
    takes = TAKES[action]
    given += [str(DEFAULTS[name]) for name in takes[len(given) :] if name in DEFAULTS]
    if len(given) != len(takes) or len(words) - 1 < len(set(takes) - set(DEFAULTS)):
        raise MoveSyntaxError(f"{quoted(text)} is not a move; write {usage(action)}")
    numbers = tuple(_number(name, word) for name, word in zip(takes, given, strict=True))
    if action == "jump" and numbers[0] > 180:
        raise MoveSyntaxError("a worm cannot jump downwards: the angle is from 0 to 180")
    return Move(action, numbers)


def named_numbers(move: Move) -> dict[str, int]:
    """A move's numbers by what they are, such as `{"angle": 45, "power": 80}`."""
    return dict(zip(TAKES[move.action], move.numbers, strict=True))


def usage(action: str) -> str:
    """The shape of a move, such as `fire rocket ANGLE POWER`."""
    words = ("left|right" if name == "side" else name.upper() for name in TAKES[action])
    return " ".join([_opening(action), *words])


def _opening(action: str) -> str:
    return f"{WEAPONS[action].verb} {action}".strip() if action in WEAPONS else action


def _number(name: str, word: str) -> int:
    if name == "side":
        if word not in SIDES:
            raise MoveSyntaxError(f"a worm goes left or right, not {quoted(word)}")
        return SIDES[word]
    low, high = RANGES[name]
    if not (_NUMBER.fullmatch(word) and low <= int(word) <= high):
        raise MoveSyntaxError(f"{name} is a whole number from {low} to {high}, not {quoted(word)}")
    return int(word) % 360 if name == "angle" else int(word)
