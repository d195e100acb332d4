"""The screen: whether there is one to open a window on, and how frames reach it."""

import contextlib
import os
from collections.abc import Iterator

import pygame

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def has_display(allow_chosen: bool = False) -> bool:
    """SDL falls back silently to a driver that nobody sees, so this checks which one it took.

    With `allow_chosen`, an unseen driver counts if `SDL_VIDEODRIVER` asked for it.
    """
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in _UNSEEN_DRIVERS or (
        allow_chosen and os.environ.get("SDL_VIDEODRIVER") == driver
    )


def copy_frames_directly() -> None:
    """On X11, keeps SDL from sending each frame through OpenGL, at up to 7 ms with no GPU.

    Other systems may have no other way. Call it once the display is open, before any window is.
    """
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


@contextlib.contextmanager
def quiet_stderr() -> Iterator[None]:
    """Hides what system libraries print while SDL tries devices that are not there."""
    kept = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
