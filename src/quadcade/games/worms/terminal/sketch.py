"""A part of the world in half-block pixels, with letters on top."""

import math

import numpy as np
from rich.cells import cell_len

from quadcade.games.worms.controls.camera import Camera, Point
from quadcade.terminal.cells import Cells
from quadcade.ui.theme import Color, Theme

# All of these are among the 256 colours, so they look the same where there are no more.
SKY, TURF, SOIL, SCORCHED = (0, 0, 95), (95, 175, 95), (135, 95, 0), (88, 88, 88)
WATER, FOAM, STEEL, SKIN = (0, 95, 175), (95, 175, 255), (215, 135, 95), (255, 175, 175)
WHITE, BLACK, GOLD, FLAME = (255, 255, 255), (0, 0, 0), (255, 215, 0), (255, 135, 0)
TEAMS: tuple[Color, ...] = ((255, 95, 95), (95, 215, 255), (135, 255, 135), (255, 215, 95))

_ARROWS = "→↗↑↖←↙↓↘"
_COVER = (
    "................",
    "..........ww.f..",
    ".......ww...ffg.",
    ".....w.......f..",
    "....w...........",
    "..rr............",
    "..sw.g..........",
    "..ssg........bb.",
    "ssss.........ws.",
    "ttttt........sss",
    "oooottt....ttttt",
    "ooooooo...tooooo",
    "oooooo....oooooo",
    "oooooo.....ooooo",
    "~~~~~~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~",
)
_INKS: dict[str, Color] = dict(
    zip(".to~swfgrb", (SKY, TURF, SOIL, WATER, SKIN, WHITE, FLAME, GOLD, *TEAMS), strict=False)
)


class Sketch:
    """Paint `pixels` first, then `show` them, then write on them. Places are in metres."""

    def __init__(self, cells: Cells, top: int, camera: Camera, ground: Color) -> None:
        self._cells, self._top, self._camera, self._ground = cells, top, camera, ground
        width, height = camera.size
        self.pixels = np.full((height, width, 3), ground[:3], np.uint8)
        # On whole pixels, the picture slides without shimmering.
        self._left = round(camera.x * camera.scale - width / 2)
        self._high = round(camera.y * camera.scale + height / 2)
        self.xs = (self._left + np.arange(width) + 0.5) / camera.scale
        self.ys = (self._high - np.arange(height) - 0.5) / camera.scale
        self._labels: set[tuple[int, int]] = set()

    def pixel_at(self, place: Point) -> tuple[int, int]:
        scale = self._camera.scale
        return math.floor(place[0] * scale - self._left), math.floor(self._high - place[1] * scale)

    def dot(self, column: int, row: int, color: Color) -> None:
        if 0 <= row < len(self.ys) and 0 <= column < len(self.xs):
            self.pixels[row, column] = color[:3]

    def disc(self, place: Point, radius: float, color: Color) -> None:
        """However small it is, it gets a pixel."""
        self.pixels[np.hypot(self.xs - place[0], self.ys[:, None] - place[1]) < radius] = color[:3]
        self.dot(*self.pixel_at(place), color)

    def show(self) -> None:
        rows = [[(red, green, blue) for red, green, blue in row] for row in self.pixels.tolist()]
        self._cells.pixels(0, self._top, rows, dark=self._ground)

    def write(
        self, place: Point, words: str, color: Color, ground: Color | None = None, lift: int = 0
    ) -> None:
        """Writes round a place, or `lift` lines above it."""
        column, row = self.pixel_at(place)
        self._write(column - cell_len(words) // 2, row // 2 - lift, words, color, ground)

    def label(self, place: Point, words: str, color: Color, lift: int, is_marked: bool) -> None:
        """Writes above a place, and higher still where another label is in the way."""
        column, row = self.pixel_at(place)
        width = cell_len(words)
        left = max(0, min(column - width // 2, len(self.xs) - width))
        line = self._take_line(left, width, row // 2 - lift, -1)
        self._write(left, line, words, color, BLACK, reverse=is_marked)

    def signpost(self, place: Point, words: str, color: Color) -> None:
        """An arrow at the edge, towards a place that is out of sight."""
        (column, row), angle = self._camera.edge_towards(*place, 0.6)
        words = f"{words}{arrow(angle)}" if math.cos(angle) > 0 else f"{arrow(angle)}{words}"
        left = max(0, min(int(column), len(self.xs) - cell_len(words)))
        inwards = -1 if row > len(self.ys) / 2 else 1
        line = self._take_line(left, cell_len(words), int(row) // 2, inwards)
        self._write(left, line, words, color, BLACK)

    def _take_line(self, left: int, width: int, line: int, way: int) -> int:
        """The first line, from this one on, where these columns are clear of other labels."""
        while any((x, line) in self._labels for x in range(left - 1, left + width + 1)):
            line += way
        self._labels.update((x, line) for x in range(left, left + width))
        return line

    def _write(
        self,
        left: int,
        line: int,
        words: str,
        color: Color,
        ground: Color | None,
        reverse: bool = False,
    ) -> None:
        if 0 <= line < len(self.ys) // 2:
            self._cells.text(
                left, self._top + line, words, color, ground, bold=True, reverse=reverse
            )


def arrow(angle: float) -> str:
    return _ARROWS[round(angle / math.tau * 8) % 8]


def gauge(share: float, width: int) -> str:
    filled = math.ceil(max(0.0, min(1.0, share)) * width)
    return "■" * filled + "·" * (width - filled)


def cover(cells: Cells, theme: Theme) -> None:
    """A shot from one hill to another."""
    width, height = cells.width, 2 * cells.height
    rows = [_COVER[row * len(_COVER) // height] for row in range(height)]
    picture = [[_INKS[row[x * len(row) // width]] for x in range(width)] for row in rows]
    cells.pixels(0, 0, picture, dark=SKY)
