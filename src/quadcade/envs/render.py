"""The render modes. pygame is imported for the first picture, and not before."""

import time
from typing import TYPE_CHECKING, Any

import numpy as np

from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene

if TYPE_CHECKING:
    import pygame

    from quadcade.draw.view import View

RENDER_MODES = ["ansi", "rgb_array", "human"]
RENDER_FPS = 10


class Renderer:
    def __init__(self, mode: str | None) -> None:
        if mode is not None and mode not in RENDER_MODES:
            raise OptionError(f"render_mode is {one_of(RENDER_MODES)}, not {quoted(mode)}")
        self.mode = mode
        self._view: View | None = None
        self._window: pygame.Window | None = None
        self._shown_at = 0.0

    def __reduce__(self) -> tuple[Any, ...]:
        return Renderer, (self.mode,)

    def render(self, match: Match) -> Any:
        if self.mode is None or self.mode == "ansi":
            return self.mode and str(match.state)
        from quadcade.draw.view import still_picture, view_of  # noqa: I001  (it quiets pygame)
        import pygame

        self._view = self._view or view_of(match.game)
        count = len(match.moves)
        scene = Scene(match=match, state=match.state, number=count, step=match.step_at(count))
        picture = still_picture(self._view, scene)
        if self.mode == "rgb_array":
            return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1))
        if self._window is None:
            pygame.display.init()
            self._window = pygame.Window(f"Quadcade: {match.game.title.label}", picture.size)
        time.sleep(max(0.0, self._shown_at + 1 / RENDER_FPS - time.monotonic()))
        self._shown_at = time.monotonic()
        pygame.event.pump()
        self._window.get_surface().blit(picture)
        self._window.flip()
        return None

    def follow(self, match: Match) -> None:
        """In `human` mode, every reset and step is shown without being asked for."""
        if self.mode == "human":
            self.render(match)

    def close(self) -> None:
        if self._window:
            self._window.destroy()
            self._window = None
