"""A window of coloured blocks, small enough to write a first game in."""

import math
import operator
import time
from typing import Any

import pygame

from quadcade.core.errors import quoted
from quadcade.draw.blocks import BLOCK_SIZE, BlockColor, Blocks
from quadcade.window.display import copy_frames_directly, has_display

LONGEST_SIDE = 8192
"""Pixels."""
LONGEST_NAP = 0.02
"""Seconds that a waiting window goes without answering the desktop."""


class BlockWindow:
    """A window of `width` × `height` blocks, each `block_size` pixels a side.

    A game clears it, draws its blocks, waits, reads the last key, and goes round again.
    Closing the window ends the program.
    """

    def __init__(
        self, width: int, height: int, block_size: int = BLOCK_SIZE, title: str = "Blocks"
    ) -> None:
        self.width = _count("width", width)
        self.height = _count("height", height)
        self.block_size = _count("block_size", block_size)
        pixels = self.width * self.block_size, self.height * self.block_size
        if max(pixels) > LONGEST_SIDE:
            raise ValueError(
                f"a window has at most {LONGEST_SIDE} pixels a side: use fewer or smaller blocks"
            )
        if not has_display(allow_chosen=True):
            raise RuntimeError("there is no display to open a window on; run this on a desktop")
        copy_frames_directly()
        self._window = pygame.Window(str(title), pixels)
        self._picture = pygame.Surface(pixels)
        self._blocks = Blocks(self._picture, self.block_size)
        self._key = ""
        self._in_game_loop = False
        self._closed = False
        self._show()

    def clear(self) -> None:
        """Makes every block black."""
        self._blocks.clear()
        self._drawn()

    def draw_block(self, x: int, y: int, color: BlockColor) -> None:
        """Colours a block: `"red"`, `"#ff0000"` or `(255, 0, 0)`. (0, 0) is at the top left.

        A block outside the window is left out.
        """
        try:
            paint = pygame.Color(color)
        except (ValueError, TypeError):
            raise ValueError(
                f"{quoted(color)} is not a colour; try 'red', '#ff0000' or (255, 0, 0)"
            ) from None
        self._blocks.draw_block(_whole("x", x), _whole("y", y), paint)
        self._drawn()

    def last_key(self) -> str:
        """The last key pressed since the call before, as `"w"`, `"up"` or `"space"`; else `""`."""
        self.wait(0)
        key, self._key = self._key, ""
        return key

    def wait(self, seconds: float) -> None:
        """Shows what has been drawn, and waits. `math.inf` waits until the window is closed."""
        if not isinstance(seconds, int | float) or math.isnan(seconds) or seconds < 0:
            raise ValueError(f"a wait is a number of seconds, not {quoted(seconds)}")
        end = time.monotonic() + seconds
        self._in_game_loop = True
        self._show()
        while (left := end - time.monotonic()) > 0:
            time.sleep(min(left, LONGEST_NAP))
            self._read_events()

    def close(self) -> None:
        """Closes the window, and lets the program go on."""
        if not self._closed:
            self._closed = True
            self._window.destroy()

    def _drawn(self) -> None:
        # A game loop shows whole pictures, or it would flicker. A first experiment has no loop.
        if not self._in_game_loop:
            self._show()

    def _show(self) -> None:
        if self._closed:
            raise RuntimeError("this window has been closed")
        self._flip()
        self._read_events()

    def _flip(self) -> None:
        self._window.get_surface().blit(self._picture)
        self._window.flip()

    def _read_events(self) -> None:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.close()
                raise SystemExit
            if event.type == pygame.KEYDOWN:
                self._key = pygame.key.name(event.key)
            elif event.type == pygame.WINDOWEXPOSED:
                self._flip()


def _whole(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"{name} is a whole number, not {quoted(value)}") from None


def _count(name: str, value: object) -> int:
    number = _whole(name, value)
    if number < 1:
        raise ValueError(f"{name} is at least 1, not {quoted(number)}")
    return number
