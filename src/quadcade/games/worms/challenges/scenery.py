"""Shorthand with which a challenge draws its land, in metres, and hands out weapons.

    hill 4 0  8 5  20 6  26 0;  rock 10 9 14 9 0.4;  cave 12 3 16 3 1;  worm 0 9 ground;  only rifle

Only `+ - * /` is used, so that the land is the same on every platform.
"""

import contextlib
import itertools
import re
from collections.abc import Sequence

import numpy as np

from quadcade.core.errors import PositionError, one_of, quoted
from quadcade.games.worms.rules import maps
from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE, COLUMNS, ROWS
from quadcade.games.worms.rules.position import MOST_CLAUSES
from quadcade.games.worms.rules.weapons import CODES, KINDS, WEAPONS

USAGE = {
    "hill": "hill X Y X Y..., from left to right",
    "rock": "rock X0 Y0 X1 Y1 RADIUS",
    "cave": "cave X0 Y0 X1 Y1 RADIUS",
}
_FARTHEST = 1000


def position_of(start: str) -> str:
    """A position in which the shorthand is written out. All other clauses stay as they are."""
    clauses = re.split(r"[;\n]", start.lower(), maxsplit=MOST_CLAUSES)
    land, others = None, []
    for words in filter(None, map(str.split, clauses)):
        if words[0] in USAGE:
            land = np.zeros((ROWS, COLUMNS), np.bool_, order="F") if land is None else land
            _draw(land, words)
        else:
            others.append(_only(words[1:]) if words[0] == "only" else words)
    if land is not None:
        others = [*(_grounded(words, land) for words in others), ["land", maps.to_text(land)]]
    return "; ".join(map(" ".join, others))


def _draw(land: maps.Cells, words: Sequence[str]) -> None:
    with contextlib.suppress(ValueError, TypeError):
        numbers = [float(word) for word in words[1:]]
        if all(abs(number) < _FARTHEST for number in numbers):
            if words[0] == "hill":
                _raise_hill(land, list(zip(numbers[::2], numbers[1::2], strict=True)))
            else:
                maps.paint_line(land, words[0] == "rock", *numbers)
            return
    raise PositionError(f"cannot read {quoted(' '.join(words))}; write {USAGE[words[0]]}")


def _raise_hill(land: maps.Cells, points: Sequence[tuple[float, float]]) -> None:
    """Ground that is level at each point, and curves smoothly from one to the next."""
    for (x0, y0), (x1, y1) in itertools.pairwise(points):
        if x1 <= x0:
            raise ValueError
        columns = slice(*np.searchsorted(maps.XS, [x0, x1]))
        along = (maps.XS[columns] - x0) / (x1 - x0)
        land[:, columns] |= y0 + (y1 - y0) * along * along * (3 - 2 * along) > maps.YS[:, None]


def _only(weapons: Sequence[str]) -> list[str]:
    """The first team keeps these weapons, and has no others. `mine=3` sets a count too."""
    counts = dict(word.partition("=")[::2] for word in weapons)
    for name in counts.keys() - WEAPONS.keys():
        raise PositionError(f"there is no weapon {quoted(name)}; choose {one_of(WEAPONS)}")
    stock = dict.fromkeys(WEAPONS, "0") | counts
    return ["ammo", "0", *(f"{name}={count}" for name, count in stock.items() if count)]


def _grounded(words: list[str], land: maps.Cells) -> list[str]:
    """For a height, `ground` is the top of the land, and `floor` the lowest place to stand."""
    at = next((index for index, word in enumerate(words) if word in ("ground", "floor")), 0)
    if not at:
        return words
    try:
        radius, x = KINDS[CODES[words[0]]].radius, float(words[at - 1])
    except (LookupError, ValueError):
        return words  # the reader of positions will say what is wrong
    near = np.abs(maps.XS - x) < radius
    rows, columns = np.nonzero(land[:-1, near] & ~land[1:, near])
    if not len(rows):
        raise PositionError(f"there is no ground beneath {quoted(' '.join(words))}")
    if words[at] == "floor":
        rows = rows[np.unique(columns, return_index=True)[1]]
    height = (int(rows.max()) + 1) / CELLS_PER_METRE + radius
    return [*words[:at], f"{height:.3f}", *words[at + 1 :]]
