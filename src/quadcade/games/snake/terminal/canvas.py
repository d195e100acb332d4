"""Snakes and apples as a few coloured pixels each."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from quadcade.games.snake import Dir, Pos
from quadcade.ui.theme import Color

Point: TypeAlias = tuple[float, float]
Rows: TypeAlias = list[list[Color]]


class PixelSkin(NamedTuple):
    body: Color
    head: Color
    letters: str


# All are among a terminal's 256 colours but the darker grass, which still rounds to another green.
SKINS = (
    PixelSkin((0, 95, 215), (95, 135, 255), "██"),
    PixelSkin((215, 95, 0), (255, 135, 0), "▒▒"),
    PixelSkin((135, 0, 215), (175, 95, 255), "##"),
    PixelSkin((48, 48, 48), (98, 98, 98), "░░"),
)
COURSE_SKIN = PixelSkin((0, 0, 255), (0, 255, 0), "██")
GRASS = ((175, 215, 95), (154, 207, 85))
HEDGE, OPEN_EDGE, WALL = (95, 135, 0), (215, 255, 175), (128, 128, 128)
APPLE, LEAF, WHITE, BLACK = (255, 0, 0), (0, 135, 0), (255, 255, 255), (0, 0, 0)


class Canvas:
    """Rows of pixels, edge included. A cell takes `pitch` of them, the last `gap` left bare."""

    def __init__(self, rows: Rows, corner: Pos, pitch: int, gap: int) -> None:
        self.rows = rows
        self._corner, self._pitch, self._block = corner, pitch, pitch - gap

    def pixel(self, point: Point) -> tuple[int, int]:
        """The top left pixel of a block."""
        x, y = point[0] - self._corner.x, point[1] - self._corner.y
        return 1 + round(x * self._pitch), 1 + round(y * self._pitch)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])

    def bar(self, start: Point, end: Point, color: Color) -> None:
        """Two blocks in line, and all between them."""
        (left, right), (top, bottom) = map(
            sorted, zip(self.pixel(start), self.pixel(end), strict=True)
        )
        left, right = max(0, left), min(len(self.rows[0]), right + self._block)
        for row in self.rows[max(0, top) : max(0, bottom + self._block)]:
            row[left : max(left, right)] = [color] * (right - left)

    def snake(self, points: Sequence[Point], skin: PixelSkin) -> None:
        for ahead, behind in itertools.pairwise(points):
            self.bar(ahead if math.dist(ahead, behind) <= 1 else behind, behind, skin.body)
        self.bar(points[0], points[0], skin.head)

    def eyes(self, head: Point, heading: Dir) -> None:
        if self._block < 3:
            return
        (x, y), half = self.pixel(head), (self._block - 1) / 2
        ahead, aside = half - 1, half - (self._block > 4)
        for side in (-aside, aside):
            across, down = (
                heading.dx * ahead + heading.dy * side,
                heading.dy * ahead + heading.dx * side,
            )
            self._dot(x + round(half + across), y + round(half + down), WHITE)

    def apple(self, place: Pos, has_leaf: bool) -> None:
        """One that has scrolled out of sight is a dot on the nearest edge."""
        x, y = self.pixel(place)
        self._dot(max(0, min(x, len(self.rows[0]) - 1)), max(0, min(y, len(self.rows) - 1)), APPLE)
        self.bar(place, place, APPLE)
        if has_leaf and self._block >= 2:
            self._dot(x + self._block // 2, y - 1, LEAF)

    def _dot(self, x: int, y: int, color: Color) -> None:
        if self.holds(x, y):
            self.rows[y][x] = color
