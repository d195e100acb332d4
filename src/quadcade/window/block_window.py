"""A window of coloured blocks, small enough to write a first game in."""

import math
import operator
import time
from collections import deque
from typing import Any

import pygame

from quadcade.core.errors import quoted
from quadcade.draw import paint
from quadcade.draw.blocks import BLOCK_SIZE, BlockColor, Blocks
from quadcade.window.display import has_display, open_window

LONGEST_SIDE = 8192
"""Pixels."""
LONGEST_NAP = 0.02
"""Seconds that a waiting window goes without answering the desktop."""
MOST_WAITING = 64
"""Keys and clicks that are kept for a game that has not read them. Older ones are dropped."""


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
        self._window = open_window(str(title), pixels, resizable=False)
        self._picture = pygame.Surface(pixels)
        self._blocks = Blocks(self._picture, self.block_size)
        self._keys: deque[str] = deque(maxlen=MOST_WAITING)
        self._clicks: deque[tuple[int, int]] = deque(maxlen=MOST_WAITING)
        self._held: set[str] = set()
        self._mouse: tuple[int, int] | None = None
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
        self._blocks.draw_block(_whole("x", x), _whole("y", y), _color(color))
        self._drawn()

    def draw_text(
        self, x: int, y: int, text: object, color: BlockColor = "white", size: float = 1
    ) -> None:
        """Writes text or a number from the top left corner of a block, `size` blocks a line."""
        if not isinstance(size, int | float) or not 0 < size * self.block_size <= LONGEST_SIDE:
            raise ValueError(f"a text's size is a number of blocks above 0, not {quoted(size)}")
        height, (red, green, blue, _) = size * self.block_size, _color(color)
        left, top = _whole("x", x) * self.block_size, _whole("y", y) * self.block_size
        for number, line in enumerate(str(text).splitlines()):
            middle = top + (number + 0.5) * height
            if abs(left) <= LONGEST_SIDE and -height < middle < self._picture.height + height:
                ink, room = (red, green, blue), LONGEST_SIDE
                paint.text(
                    self._picture,
                    line,
                    max(1, 0.8 * height),
                    ink,
                    width=room,
                    midleft=(left, middle),
                )
        self._drawn()

    def last_key(self) -> str:
        """The last key pressed since the call before, as `"w"`, `"up"` or `"space"`; else `""`."""
        self.wait(0)
        key = self._keys[-1] if self._keys else ""
        self._keys.clear()
        return key

    def next_key(self) -> str:
        """The oldest key that has not been read, or `""`. Unlike `last_key`, it skips none."""
        self.wait(0)
        return self._keys.popleft() if self._keys else ""

    def is_held(self, key: str) -> bool:
        """Whether a key was down at the last `wait`. The mouse's button is `"mouse"`."""
        if not isinstance(key, str):
            raise ValueError(f"a key is a name, such as 'w' or 'left', not {quoted(key)}")
        return key.lower() in self._held

    def mouse(self) -> tuple[int, int] | None:
        """The block under the mouse at the last `wait`, or `None` if it was outside the window."""
        return self._mouse

    def next_click(self) -> tuple[int, int] | None:
        """The block of the oldest click that has not been read, or `None`."""
        self.wait(0)
        return self._clicks.popleft() if self._clicks else None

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
        surface, picture = self._window.get_surface(), self._picture
        if surface.size != picture.size:  # on a scaled display
            picture = pygame.transform.scale(picture, surface.size)
        surface.blit(picture)
        self._window.flip()

    def _read_events(self) -> None:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.close()
                raise SystemExit
            if event.type == pygame.WINDOWEXPOSED:
                self._flip()
            else:
                self._note_input(event)

    def _note_input(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._keys.append(pygame.key.name(event.key))
                self._held.add(self._keys[-1])
            case pygame.KEYUP:
                self._held.discard(pygame.key.name(event.key))
            case pygame.MOUSEMOTION:
                self._mouse = self._block_at(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._mouse = self._block_at(event.pos)
                self._held.add("mouse")
                if self._mouse:
                    self._clicks.append(self._mouse)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._held.discard("mouse")
            case pygame.WINDOWLEAVE:
                self._mouse = None
            case pygame.WINDOWFOCUSLOST:  # another window will hear the keys go up
                self._held.clear()

    def _block_at(self, pixel: tuple[int, int]) -> tuple[int, int] | None:
        x, y = pixel[0] // self.block_size, pixel[1] // self.block_size
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None


def _color(color: BlockColor) -> pygame.Color:
    try:
        return pygame.Color(color)
    except (ValueError, TypeError):
        raise ValueError(
            f"{quoted(color)} is not a colour; try 'red', '#ff0000' or (255, 0, 0)"
        ) from None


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
