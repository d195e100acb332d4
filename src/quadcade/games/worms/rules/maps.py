"""Terrain as an array, as text and as a picture that somebody drew."""

import functools
import io
import itertools
import re
import warnings
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from quadcade.core.errors import OptionError, PositionError, quoted
from quadcade.core.options import Attachment
from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE, COLUMNS, ROWS
from quadcade.games.worms.rules.terrain import Terrain

Cells: TypeAlias = NDArray[np.bool_]

# The centre of each column and of each row, in metres.
XS = (np.arange(COLUMNS) + 0.5) / CELLS_PER_METRE
YS = (np.arange(ROWS) + 0.5) / CELLS_PER_METRE

MOST_PIXELS = 4096 * 4096
_SPAN = r"[0-9]{1,4}-[0-9]{1,4}"
_COLUMNS = re.compile(rf"(-|{_SPAN}(?:,{_SPAN})*)(?:\*([0-9]{{1,4}}))?")


def to_cells(terrain: Terrain) -> Cells:
    """A read-only array that is true for rock at `[row, column]`, with row 0 at the bottom."""
    octets = np.frombuffer(terrain.pack(), "=u8").astype("<u8").view(np.uint8)
    bits = np.unpackbits(octets, bitorder="little").tobytes()  # over bytes, it stays read-only
    return np.frombuffer(bits, np.bool_).reshape(COLUMNS, ROWS).T


def pack(cells: Cells) -> bytes:
    """What `Terrain.unpack` takes."""
    octets = np.packbits(cells.T.ravel(), bitorder="little")
    return octets.view("<u8").astype("=u8").tobytes()


def paint_line(
    cells: Cells, is_rock: bool, x0: float, y0: float, x1: float, y1: float, radius: float
) -> None:
    """Makes all within `radius` of a line rock, or air. It is `Terrain.paint_line` for an array."""
    columns = slice(*np.searchsorted(XS, [min(x0, x1) - radius, max(x0, x1) + radius]))
    xs, ys, across, up = XS[columns] - x0, YS[:, None] - y0, x1 - x0, y1 - y0
    along = np.clip((xs * across + ys * up) / (across * across + up * up or 1), 0, 1)
    dx, dy = xs - along * across, ys - along * up
    cells[:, columns][dx * dx + dy * dy <= radius * radius] = is_rock


def to_text(cells: Cells) -> str:
    """A word for each run of equal columns: `0-80,120-130*3` is rock in those rows, three times."""
    columns, rows = np.nonzero(np.diff(cells.T, axis=1, prepend=False, append=False))
    spans: list[list[str]] = [[] for _ in range(COLUMNS)]
    for column, (low, high) in zip(
        columns[::2].tolist(), rows.reshape(-1, 2).tolist(), strict=True
    ):
        spans[column].append(f"{low}-{high}")
    runs = ((",".join(same) or "-", len(list(run))) for same, run in itertools.groupby(spans))
    return " ".join(word if count == 1 else f"{word}*{count}" for word, count in runs)


def from_words(words: list[str]) -> Cells:
    """Reads the words of `to_text`. Columns left out at the end are air."""
    cells = np.zeros((ROWS, COLUMNS), np.bool_, order="F")
    left = 0
    for word in words:
        found = _COLUMNS.fullmatch(word) if len(word) < 8 * ROWS else None
        if found is None:
            raise PositionError(
                f"{quoted(word)} is no column of land; write one like 0-80,120-130*3"
            )
        right = left + max(1, int(found[2] or 1))
        if right > COLUMNS:
            raise PositionError(f"the land has more than {COLUMNS} columns")
        for span in re.findall(_SPAN, found[1]):
            low, high = map(int, span.split("-"))
            if not low < high <= ROWS:
                raise PositionError(f"rock runs upwards within rows 0 to {ROWS}, not {span}")
            cells[low:high, left:right] = True
        left = right
    return cells


@dataclass(frozen=True)
class MapOption(Attachment):
    """A PNG file, which is refused at once if it is no use as a map."""

    def read_stored(self, given: object) -> str:
        value = super().read_stored(given)
        if value:
            self.terrain(value)
        return value

    def terrain(self, value: str) -> Terrain:
        """The terrain that a value of this option holds; all air for none."""
        terrain = Terrain()
        if value:
            terrain.unpack(_read_png(self.content(value)))
        return terrain


@functools.lru_cache(maxsize=4)
def _read_png(content: bytes) -> bytes:
    cells = _fit(_rock_of(content))
    if not cells.any():
        raise OptionError("the map is all air: draw its land in opaque colours other than black")
    return pack(cells)


def _rock_of(content: bytes) -> Cells:
    """The picture's rock, top row first: what is opaque or, if all is, what is not black."""
    from PIL import Image  # slow to import, and seldom needed

    too_large = OptionError(
        f"the map is too large: it may have {MOST_PIXELS:,} pixels (4096 × 4096)"
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=["PNG"])
        if image.width * image.height > MOST_PIXELS:
            raise too_large
        pixels = np.asarray(image.convert("RGBA"))
        if image.mode.startswith("I"):  # conversion clips 16-bit greys, so scale them instead
            grey = (np.asarray(image) >> 8).astype(np.uint8)
            pixels = np.dstack([grey, grey, grey, pixels[..., 3]])
    except OptionError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise OptionError("the map is not a PNG image, or it is damaged") from None
    rock: Cells = pixels[..., 3] >= 128
    if rock.all():
        coloured = pixels[..., :3].max(axis=2) >= 16
        rock = coloured if coloured.any() or "A" not in image.mode else rock
    if rock.all():
        raise OptionError(
            "the map is all rock: make its sky transparent, or black above land of another colour"
        )
    return rock


def _fit(rock: Cells) -> Cells:
    """Scales a picture to fit, and stands it in the middle of the bottom edge."""
    height, width = rock.shape
    rows = max(1, min(ROWS, height * COLUMNS // width))
    columns = max(1, min(COLUMNS, width * ROWS // height))
    # Whole numbers scale alike everywhere, and "any pixel" keeps thin walls when shrinking.
    scaled = np.logical_or.reduceat(rock[::-1], np.arange(rows) * height // rows, axis=0)
    scaled = np.logical_or.reduceat(scaled, np.arange(columns) * width // columns, axis=1)
    cells = np.zeros((ROWS, COLUMNS), np.bool_)
    left = (COLUMNS - columns) // 2
    cells[:rows, left : left + columns] = scaled
    return cells
