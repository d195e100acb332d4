"""The screen: whether there is one, and how a window is opened on it."""

import contextlib
import os
from collections.abc import Iterator

import pygame

SMALLEST_SIZE = (720, 480)

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def start_display() -> None:
    # Without this, Windows stretches the picture on a scaled display, which blurs it. With it, as
    # on macOS, sizes and the mouse are measured in points, and a window's surface in pixels.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Or SDL would send each frame through OpenGL, which is slow with no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def has_display(allow_chosen: bool = False) -> bool:
    """SDL falls back silently to a driver that nobody sees, so this checks which one it took.

    With `allow_chosen`, an unseen driver counts if `SDL_VIDEODRIVER` asked for it.
    """
    try:
        with quiet_stderr():
            start_display()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in _UNSEEN_DRIVERS or (
        allow_chosen and os.environ.get("SDL_VIDEODRIVER") == driver
    )


def open_window(title: str, size: tuple[int, int], resizable: bool = True) -> pygame.Window:
    start_display()
    window = pygame.Window(title, size, resizable=resizable, allow_high_dpi=resizable)
    if resizable:
        window.minimum_size = SMALLEST_SIZE
    take_text(False)
    return window


def next_events(nap_ms: int) -> list[pygame.Event]:
    """The events that are waiting. If there are none, it sleeps up to so long for the first."""
    first = [pygame.event.wait(nap_ms)] if nap_ms else []
    return [each for each in first + pygame.event.get() if each.type != pygame.NOEVENT]


def take_text(is_wanted: bool) -> None:
    """While text is taken, an input-method editor gets the keys, and a held one offers accents."""
    if is_wanted:
        pygame.key.start_text_input()
    else:
        pygame.key.stop_text_input()


def density_of(window: pygame.Window) -> float:
    """The pixels of its surface for each of the points that events are measured in."""
    return window.get_surface().width / window.size[0]


def pixel_of(window: pygame.Window, event: pygame.Event) -> tuple[int, int]:
    """Where on the window's surface a mouse event took place."""
    density = density_of(window)
    return round(event.pos[0] * density), round(event.pos[1] * density)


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
