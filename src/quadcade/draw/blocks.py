"""A grid of square blocks: the picture behind `BlockWindow` and the course Snake."""

from typing import TypeAlias

import pygame

BlockColor: TypeAlias = str | tuple[int, int, int] | pygame.Color

GROUND = "black"
BLOCK_SIZE = 15


class Blocks:
    """Paints blocks on a surface, whose top left corner is block (0, 0)."""

    def __init__(self, surface: pygame.Surface, block_size: int) -> None:
        self._surface = surface
        self._size = block_size

    def clear(self) -> None:
        """Paints everything in the colour of the ground."""
        self._surface.fill(GROUND)

    def draw_block(self, x: int, y: int, color: BlockColor) -> None:
        """Paints one block. A block outside the grid is left out."""
        left, top = x * self._size, y * self._size
        if 0 <= left < self._surface.width and 0 <= top < self._surface.height:
            self._surface.fill(color, (left, top, self._size, self._size))
