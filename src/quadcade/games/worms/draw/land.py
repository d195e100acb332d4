"""The terrain as a picture: textured soil under turf, with scorched craters and girders.

It is painted in tiles, so that a blast repaints only the few that it touches. Each layer of a tile
is a soft field, one value a cell, which is enlarged and then coloured through a table. That is
what gives a smooth outline to a bitmap.
"""

import copy
import functools
import itertools
import math
import random
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from quadcade.games.worms.controls.camera import Camera, Point
from quadcade.games.worms.draw import sprites, textures
from quadcade.games.worms.draw.palette import CAVE, Landscape
from quadcade.games.worms.draw.sprites import INK
from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE
from quadcade.games.worms.rules.pieces import Girder
from quadcade.ui.theme import mix, with_alpha

Mask: TypeAlias = NDArray[np.bool_]
Field: TypeAlias = NDArray[np.uint8]
Tile: TypeAlias = tuple[int, int]
Plant: TypeAlias = tuple[str, Point, tuple[int, int]]
"""Its picture, its place in a tile, and the cell of the terrain that it grows on."""

TILE = 32
"""Cells along a side."""
DETAIL = textures.SIDE // TILE
"""Pixels along a cell."""

_SIDE = textures.SIDE
_PLANT_REACH = 7
_SCORCH = 4
_MARGIN = _PLANT_REACH + 1
_TURF_DEPTH = 5
_PAINTED_A_FRAME = 2
_SMOOTHED_A_FRAME = 8


class Land:
    """Draws terrain that began as `original`. Row 0 of any terrain is its bottom."""

    def __init__(self, original: Mask, landscape: Landscape) -> None:
        self._terrain = original
        self._landscape = landscape
        self._rows, self._columns = original.shape[0] // TILE, original.shape[1] // TILE
        self._first = _padded(original)
        self._rock = self._first.copy()
        self._turf, self._shade = _turf(self._first), _shade(self._first)
        self._plants = _plants(original, landscape)
        self._girders: Sequence[Girder] = ()
        self._painted: dict[Tile, pygame.Surface] = {}
        self._scaled: dict[Tile, pygame.Surface] = {}
        self._stale: dict[Tile, None] = {}
        self._rough: set[Tile] = set()
        self._side = 0.0
        for tile in np.ndindex(self._rows, self._columns):
            self._paint((tile[0], tile[1]))

    def copy(self) -> "Land":
        """It shares the tiles, since a tile that changes is painted anew."""
        other = copy.copy(self)
        other._painted, other._scaled = dict(self._painted), dict(self._scaled)
        other._stale, other._rough = dict(self._stale), set(self._rough)
        return other

    def show(self, terrain: Mask, girders: Sequence[Girder], gradually: bool = False) -> None:
        """Repaints what has changed: at once, or over a few frames, behind the flash of a blast."""
        self._girders = girders
        if terrain is not self._terrain:
            self._find_changes(terrain)
        for tile in list(self._stale)[: _PAINTED_A_FRAME if gradually else None]:
            del self._stale[tile]
            self._paint(tile)

    def _find_changes(self, terrain: Mask) -> None:
        changed, self._terrain = (terrain != self._terrain)[::-1], terrain
        rows = np.flatnonzero(changed.any(axis=1))
        if not len(rows):
            return
        self._rock = _padded(terrain)
        for row in _tiles_near(rows[0], rows[-1], len(changed)):
            band = changed[max(0, row * TILE - _MARGIN) : (row + 1) * TILE + _MARGIN].any(axis=0)
            edges = np.flatnonzero(np.diff(band, prepend=False, append=False))
            for first, end in edges.reshape(-1, 2):
                for column in _tiles_near(first, end - 1, len(band)):
                    self._stale[row, column] = None

    @property
    def is_rough(self) -> bool:
        """Whether some tiles were scaled in a hurry, which the next frames will improve."""
        return bool(self._rough)

    def draw(self, canvas: pygame.Surface, camera: Camera, hurry: bool = False) -> None:
        """In a hurry, tiles are scaled roughly while zooming, and smoothed a few at a time."""
        side = camera.scale * TILE / CELLS_PER_METRE
        # Tiles overlap by less than a pixel, so one size of them serves a slow zoom for a while.
        size = math.ceil(side), math.ceil(side)
        if math.ceil(side) != math.ceil(self._side):
            self._scaled, self._rough = {}, set()
        # A tile's first pixel shows the middle of its first cell.
        nudge = (0.5 - 0.5 / DETAIL) / CELLS_PER_METRE
        left, top = map(round, camera.to_pixel(nudge, self._rows * TILE / CELLS_PER_METRE - nudge))
        columns = _in_sight(left, side, self._columns, canvas.width)
        places = {
            (row, column): (x, y)
            for row, y in _in_sight(top, side, self._rows, canvas.height)
            for column, x in columns
            if (row, column) in self._painted
        }
        for tile in places.keys() - self._scaled.keys():
            self._scaled[tile] = pygame.transform.scale(self._painted[tile], size)
            self._rough.add(tile)
        allowance = _SMOOTHED_A_FRAME * (side == self._side) if hurry else None
        for tile in list(self._rough)[:allowance]:
            self._scaled[tile] = pygame.transform.smoothscale(self._painted[tile], size)
            self._rough.remove(tile)
        self._side = side
        canvas.fblits([(self._scaled[tile], place) for tile, place in places.items()])
        if self._landscape is CAVE:
            _wall_in(canvas, pygame.Rect(left, top, side * self._columns, side * self._rows))

    def _paint(self, tile: Tile) -> None:
        self._scaled.pop(tile, None)
        self._rough.discard(tile)
        image = self._paint_rock(tile)
        plants = [
            (name, place) for name, place, root in self._plants.get(tile, ()) if self._terrain[root]
        ]
        if plants:
            rock, image = image, pygame.Surface((_SIDE, _SIDE), pygame.SRCALPHA)
            color = mix(self._landscape.turf, INK, 0.15)
            image.fill(with_alpha(color, 0))
            for name, place in plants:
                sprites.stamp(image, name, place, 2 * _PLANT_REACH * DETAIL, color)
            if rock:
                image.blit(rock)
        if image:
            self._painted[tile] = image
        else:
            self._painted.pop(tile, None)

    def _paint_rock(self, tile: Tile) -> pygame.Surface | None:
        top, left = tile[0] * TILE, tile[1] * TILE
        around = np.s_[top : top + TILE + 1 + 2 * _MARGIN, left : left + TILE + 1 + 2 * _MARGIN]
        rock, first = self._rock[around], self._first[around]
        if not _inner(rock, _MARGIN - 1).any():
            return None
        # A tile with no air in it needs no transparency, and is drawn twice as fast without.
        is_solid = _inner(rock, _MARGIN - 1).all()
        image = pygame.Surface((_SIDE, _SIDE), 0 if is_solid else pygame.SRCALPHA, 32)
        image.blit(textures.soil(self._landscape, tile))
        shade, turf, scorch, outline = textures.tables(self._landscape)
        image.blit(_layer(_inner(self._shade[around], _MARGIN), shade))
        if self._turf[around].any():
            image.blit(_layer(_inner(self._turf[around], _MARGIN), turf))
        if (gone := first & ~rock).any():
            image.blit(_layer(_inner(_blur(gone, _SCORCH), _MARGIN - _SCORCH), scorch))
        for girder in self._girders:
            self._paint_girder(image, girder, left, top)
        if not is_solid:
            # Blurring alone would hide a wall of one cell, which still stops a shot.
            edge = np.maximum(
                _inner(_blur(rock, 1), _MARGIN - 1), _inner(rock, _MARGIN) * np.uint8(130)
            )
            image.blit(_layer(edge, outline), special_flags=pygame.BLEND_RGBA_MULT)
        return image

    def _paint_girder(self, image: pygame.Surface, girder: Girder, left: int, top: int) -> None:
        x = (girder.x0 + girder.x1) / 2 * CELLS_PER_METRE - 0.5 - left
        y = self._rows * TILE - (girder.y0 + girder.y1) / 2 * CELLS_PER_METRE - 0.5 - top
        beam = textures.girder_picture(girder, CELLS_PER_METRE * DETAIL)
        image.blit(beam, beam.get_rect(center=(x * DETAIL, y * DETAIL)))


def untouched_land(terrain: Mask, landscape: Landscape) -> Land:
    """Painting takes many frames, so a game shares it with its preview, its review and a retry."""
    return _last_painted(terrain.tobytes(), terrain.shape, landscape).copy()


@functools.lru_cache(maxsize=1)
def _last_painted(cells: bytes, shape: tuple[int, ...], landscape: Landscape) -> Land:
    return Land(np.frombuffer(cells, np.bool_).reshape(shape), landscape)


def _in_sight(start: int, side: float, count: int, length: int) -> list[tuple[int, int]]:
    """The index and first pixel of each tile of a row or column that lies within `length`."""
    edges = ((index, start + round(side * index)) for index in range(count))
    return [(index, edge) for index, edge in edges if -side - 1 < edge < length]


def _wall_in(canvas: pygame.Surface, world: pygame.Rect) -> None:
    """A cave has darkness above and beside it, not sky."""
    width, height = canvas.size
    for rect in (
        (0, 0, width, world.top),
        (0, 0, world.left, height),
        (world.right, 0, width, height),
    ):
        if min(rect[2:]) > 0:
            canvas.fill(mix(CAVE.soil, INK, 0.6), rect)


def _padded(terrain: Mask) -> Mask:
    """Top row first, as pictures are, with room around it for blurring."""
    return np.pad(terrain[::-1], (_MARGIN, _MARGIN + 1), mode="edge")


def _inner(cells: Any, margin: int) -> Any:
    return cells[margin:-margin, margin:-margin]


def _tiles_near(first: int, last: int, cells: int) -> range:
    return range(
        max(0, (first - _MARGIN) // TILE), min(cells // TILE, (last + _MARGIN) // TILE + 1)
    )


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
    fade = below_air * (150 / depth).astype(np.float32)
    field: Field = np.clip(255 - fade, 0, 255).astype(np.uint8)
    # Air takes the value of the rock above it, or else turf would hang under every overhang.
    near_top = np.zeros_like(rock)
    for shift in ((-1, 0), (-2, 0), (0, 1), (0, -1)):
        near_top |= np.roll(rock & (below_air < 3), shift, (0, 1))
    field[~rock & ~near_top] = 0
    return field


def _plants(terrain: Mask, landscape: Landscape) -> dict[Tile, list[Plant]]:
    """What grows on fairly level ground, by each tile that it reaches into."""
    luck = random.Random(2)
    level = terrain[:-8, 3:-3] & ~terrain[1:-7, 3:-3] & ~terrain[3:-5, :-6] & ~terrain[3:-5, 6:]
    rows, columns = terrain.shape
    plants: dict[Tile, list[Plant]] = {}
    for row, column in (np.argwhere(level) + np.array((0, 3))).tolist():
        if landscape.plants and luck.random() < 0.045:
            name, down = luck.choice(landscape.plants), rows - 1 - row
            for tile in itertools.product(
                _tiles_near(down, down, rows), _tiles_near(column, column, columns)
            ):
                place = (column - tile[1] * TILE) * DETAIL, (down - tile[0] * TILE - 0.5) * DETAIL
                plants.setdefault(tile, []).append((name, place, (row, column)))
    return plants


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
