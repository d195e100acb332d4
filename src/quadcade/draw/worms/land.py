"""The terrain as a picture: textured soil under turf, with scorched craters and girders.

It is painted in tiles, so that a blast repaints only the few that it touches. Each layer of a tile
is a soft field, one value a cell, which is enlarged and then coloured through a table. That is
what gives a smooth outline to a bitmap.
"""

import functools
import math
import random
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from quadcade.controls.worms.camera import Camera
from quadcade.draw.theme import Color, mix, with_alpha
from quadcade.draw.worms import sprites
from quadcade.draw.worms.palette import Landscape
from quadcade.draw.worms.sprites import INK, WHITE
from quadcade.games.worms.native import CELLS_PER_METRE
from quadcade.games.worms.pieces import Girder

Mask: TypeAlias = NDArray[np.bool_]
Field: TypeAlias = NDArray[np.uint8]
Tile: TypeAlias = tuple[int, int]

TILE = 32
"""Cells along a side."""
DETAIL = 3
"""Pixels along a cell."""

_SIDE = TILE * DETAIL
_SCORCH = 4
_MARGIN = _SCORCH + 2
_TURF_DEPTH = 5
_SMOOTHED_A_FRAME = 24


class Land:
    """Draws terrain that began as `original`. Row 0 of any terrain is its bottom."""

    def __init__(self, original: Mask, landscape: Landscape) -> None:
        self.original = self._terrain = original
        self._landscape = landscape
        self._rows, self._columns = original.shape[0] // TILE, original.shape[1] // TILE
        self._first = _padded(original)
        self._rock = self._first.copy()
        self._turf, self._shade = _turf(self._first), _shade(self._first)
        self._plants = _plants(original, landscape)
        self._girders: Sequence[Girder] = ()
        self._painted: dict[Tile, pygame.Surface] = {}
        self._scaled: dict[Tile, pygame.Surface] = {}
        self._scale = 0.0
        self.is_rough = False
        """Whether the last frame drew tiles in a hurry, which the next one will improve."""
        for tile in np.ndindex(self._rows, self._columns):
            self._paint((tile[0], tile[1]))

    def show(self, terrain: Mask, girders: Sequence[Girder]) -> None:
        """Repaints whatever differs from the terrain that was shown last."""
        self._girders = girders
        if terrain is self._terrain:
            return
        changed, self._terrain = (terrain != self._terrain)[::-1], terrain
        rows = np.flatnonzero(changed.any(axis=1))
        if not len(rows):
            return
        self._rock = _padded(terrain)
        for row in _tiles_near(rows[0], rows[-1], self._rows):
            band = changed[max(0, row * TILE - _MARGIN) : (row + 1) * TILE + _MARGIN].any(axis=0)
            for column in range(self._columns):
                if band[max(0, column * TILE - _MARGIN) : (column + 1) * TILE + _MARGIN].any():
                    self._paint((row, column))

    def draw(self, canvas: pygame.Surface, camera: Camera) -> None:
        self._draw_plants(canvas, camera)
        allowance = _SMOOTHED_A_FRAME if self._scale else len(self._painted)
        if camera.scale != self._scale:
            allowance = 0 if self._scale else allowance
            self._scale, self._scaled = camera.scale, {}
        side = camera.scale * TILE / CELLS_PER_METRE
        # A tile's first pixel shows the middle of its first cell.
        nudge = (0.5 - 0.5 / DETAIL) / CELLS_PER_METRE
        left, top = map(round, camera.to_pixel(nudge, self._rows * TILE / CELLS_PER_METRE - nudge))
        edges = [round(side * index) for index in range(max(self._rows, self._columns) + 1)]
        self.is_rough = False
        for (row, column), image in self._painted.items():
            x, y = left + edges[column], top + edges[row]
            if not (-side - 1 < x < canvas.width and -side - 1 < y < canvas.height):
                continue
            scaled = self._scaled.get((row, column))
            if scaled is None:
                size = edges[column + 1] - edges[column], edges[row + 1] - edges[row]
                if allowance > 0:
                    scaled = self._scaled[row, column] = pygame.transform.smoothscale(image, size)
                    allowance -= 1
                else:
                    scaled, self.is_rough = pygame.transform.scale(image, size), True
            canvas.blit(scaled, (x, y))

    def _draw_plants(self, canvas: pygame.Surface, camera: Camera) -> None:
        size, color = sprites.size_for(0.7, camera.scale), mix(self._landscape.turf, INK, 0.15)
        for row, column, name in self._plants:
            x, y = column / CELLS_PER_METRE, (row + 1) / CELLS_PER_METRE
            if camera.sees(x, y, 1) and self._terrain[row, column]:
                sprites.stamp(canvas, name, camera.to_pixel(x, y), size, color)

    def _paint(self, tile: Tile) -> None:
        self._scaled.pop(tile, None)
        top, left = tile[0] * TILE, tile[1] * TILE
        around = np.s_[top : top + TILE + 1 + 2 * _MARGIN, left : left + TILE + 1 + 2 * _MARGIN]
        rock, first = self._rock[around], self._first[around]
        if not _inner(rock, _MARGIN - 1).any():
            self._painted.pop(tile, None)
            return
        soil = _soil(self._landscape)
        corner = left * DETAIL % soil.width, top * DETAIL % soil.height
        image = soil.subsurface(corner, (_SIDE, _SIDE)).copy()
        shade, turf, scorch, outline = _tables(self._landscape)
        image.blit(_layer(_inner(self._shade[around], _MARGIN), shade))
        if self._turf[around].any():
            image.blit(_layer(_inner(self._turf[around], _MARGIN), turf))
        if (gone := first & ~rock).any():
            image.blit(_layer(_inner(_blur(gone, _SCORCH), _MARGIN - _SCORCH), scorch))
        for girder in self._girders:
            self._paint_girder(image, girder, left, top)
        if not rock.all():
            edge = _layer(_inner(_blur(rock, 1), _MARGIN - 1), outline)
            image.blit(edge, special_flags=pygame.BLEND_RGBA_MULT)
        self._painted[tile] = image

    def _paint_girder(self, image: pygame.Surface, girder: Girder, left: int, top: int) -> None:
        x = (girder.x0 + girder.x1) / 2 * CELLS_PER_METRE - 0.5 - left
        y = self._rows * TILE - (girder.y0 + girder.y1) / 2 * CELLS_PER_METRE - 0.5 - top
        beam = girder_picture(girder, CELLS_PER_METRE * DETAIL)
        image.blit(beam, beam.get_rect(center=(x * DETAIL, y * DETAIL)))


def girder_picture(girder: Girder, scale: float) -> pygame.Surface:
    """A steel beam that covers a girder, at so many pixels a metre."""
    across, up = girder.x1 - girder.x0, girder.y1 - girder.y0
    length, thickness = math.hypot(across, up) + 2 * girder.radius, 2.5 * girder.radius
    degrees = round(math.degrees(math.atan2(up, across)))
    return _beam(round(length * scale), max(2, round(thickness * scale)), degrees)


@functools.lru_cache(maxsize=32)
def _beam(length: int, thickness: int, degrees: int) -> pygame.Surface:
    image = pygame.Surface((length, thickness), pygame.SRCALPHA)
    image.fill((239, 131, 84))
    image.fill((120, 50, 42), image.get_rect().inflate(-thickness, -thickness // 2))
    zigzag = [(x, thickness * (0.2, 0.8)[x // thickness % 2]) for x in range(0, length, thickness)]
    pygame.draw.lines(image, (239, 131, 84), False, [(0, 0), *zigzag], max(1, thickness // 6))
    return pygame.transform.rotozoom(image, degrees, 1)


def _padded(terrain: Mask) -> Mask:
    """Top row first, as pictures are, with room around it for blurring."""
    return np.pad(terrain[::-1], (_MARGIN, _MARGIN + 1))


def _inner(cells: Any, margin: int) -> Any:
    return cells[margin:-margin, margin:-margin]


def _tiles_near(first: int, last: int, count: int) -> range:
    return range(max(0, (first - _MARGIN) // TILE), min(count, (last + _MARGIN) // TILE + 1))


def _blur(mask: Mask, reach: int) -> Field:
    """How much of each square neighbourhood is set, from 0 to 255. It loses `reach` all round."""
    side = 2 * reach + 1
    sums = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), np.int32)
    mask.cumsum(0, np.int32).cumsum(1, out=sums[1:, 1:])
    count = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
    return np.asarray(count * 255 // side**2, np.uint8)


def _shade(rock: Mask) -> Field:
    """Rock is darker the deeper it lies, and lit from above."""
    return _blur(np.pad(rock, ((7, 21), (14, 14)), mode="edge"), 14)


def _turf(rock: Mask) -> Field:
    """Full at a surface that faces up, and fading to nothing a ragged depth below it."""
    columns = np.arange(rock.shape[1])
    depth = _TURF_DEPTH + 1.3 * np.abs(np.sin(columns * 0.42)) + 0.8 * np.sin(columns * 0.11)
    rows = np.arange(rock.shape[0], dtype=np.int16)[:, None]
    below_air = rows - np.maximum.accumulate(np.where(rock, np.int16(0), rows), axis=0)
    field: Field = np.clip(255 - below_air * (150 / depth).astype(np.float32), 0, 255).astype(
        np.uint8
    )
    # Air takes the value of the rock above it, or else turf would hang under every overhang.
    near_top = np.zeros_like(rock)
    for shift in ((-1, 0), (-2, 0), (0, 1), (0, -1)):
        near_top |= np.roll(rock & (below_air < 3), shift, (0, 1))
    field[~rock & ~near_top] = 0
    return field


def _plants(terrain: Mask, landscape: Landscape) -> list[tuple[int, int, str]]:
    """The row, column and name of what grows on fairly level ground."""
    luck = random.Random(2)
    level = terrain[:-8, 3:-3] & ~terrain[1:-7, 3:-3] & ~terrain[3:-5, :-6] & ~terrain[3:-5, 6:]
    return [
        (int(row), int(column) + 3, luck.choice(landscape.plants))
        for row, column in np.argwhere(level)
        if landscape.plants and luck.random() < 0.07
    ]


def _layer(field: Field, table: NDArray[np.uint32]) -> pygame.Surface:
    """A field of one cell more than a tile each way, enlarged and coloured."""
    spread = _spread()
    enlarged = (spread @ field.astype(np.float32) @ spread.T).astype(np.uint8)
    return pygame.image.frombuffer(table.take(enlarged).data, (_SIDE, _SIDE), "BGRA")


@functools.cache
def _spread() -> NDArray[np.float32]:
    """The matrix that interpolates a row of cells into a row of pixels."""
    distance = np.abs(np.arange(_SIDE)[:, None] / DETAIL - np.arange(TILE + 1))
    return np.asarray(np.maximum(0, 1 - distance), np.float32)


@functools.cache
def _tables(land: Landscape) -> list[NDArray[np.uint32]]:
    """The colours of the shade, the turf, the scorching and the outline, by a field's value."""
    dark, root, light = (34, 18, 36), mix(land.turf, INK, 0.3), mix(land.turf, WHITE, 0.3)
    edge = (84, 70, 84)
    ramps: list[dict[int, Color]] = [
        {120: (255, 226, 170, 30), 190: (*dark, 0), 255: (*dark, 70)},
        {20: (*dark, 0), 90: (*dark, 90), 102: root, 128: root, 140: land.turf, 210: light},
        {0: (*dark, 0), 30: (*dark, 110), 110: (*dark, 170)},
        {85: (*edge, 0), 115: edge, 150: edge, 185: WHITE},
    ]
    return [_table(ramp) for ramp in ramps]


def _table(ramp: dict[int, Color]) -> NDArray[np.uint32]:
    stops = np.array([(*color, 255)[:4] for color in ramp.values()])
    channels = [np.interp(np.arange(256), list(ramp), stops[:, each]) for each in (2, 1, 0, 3)]
    return np.stack(channels, axis=1).astype(np.uint8).view(np.uint32).ravel()


@functools.cache
def _soil(land: Landscape) -> pygame.Surface:
    """Wavy strata, grit and stones, in a square that repeats without a seam."""
    side = 4 * _SIDE
    turn = np.linspace(0, math.tau, side, endpoint=False, dtype=np.float32)
    bent = turn[:, None] + 0.16 * np.sin(turn) + 0.05 * np.sin(3 * turn + 1)
    strata = np.clip(9 * (np.sin(3 * bent) + 0.7 * np.sin(7 * bent + 2)), -1, 1)
    grit = np.random.default_rng(3).random((side, side), np.float32)
    table = _table({0: mix(land.soil, INK, 0.14), 255: mix(land.soil, WHITE, 0.07)})
    pixels = table.take((65 * (strata + 1) + 120 * grit).astype(np.uint8))
    image = pygame.image.frombytes(pixels.tobytes(), (side, side), "BGRA")
    luck = random.Random(4)
    for _ in range(70):
        size = round(5 + 24 * luck.random() ** 4)
        color = with_alpha(mix(land.soil, land.stone, luck.choice((0.4, 0.7, 1.0))), 255)
        place = luck.uniform(size, side - size), luck.uniform(size, side - size)
        sprites.stamp(image, "stone", place, size, color, luck.choice((-0.4, 0, 0.3)))
    return image
