"""The render modes. pygame is imported for the first picture, and not before."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene
from quadcade.ui.controls import controls_of

if TYPE_CHECKING:
    import pygame

    from quadcade.draw.view import View

RENDER_MODES = ["ansi", "rgb_array", "human"]
VIDEO = "rgb_array_list"
"""Of a single game: `render` gives the frames of every move since it was last called."""
RENDER_FPS = 10


class Renderer:
    """Draws a match in one of the `modes`, with the same view as the window."""

    def __init__(self, mode: str | None, modes: list[str]) -> None:
        if mode is not None and mode not in modes:
            raise OptionError(f"render_mode is {one_of(modes)}, not {quoted(mode)}")
        self.mode = mode
        self._view: View | None = None
        self._window: pygame.Window | None = None
        self._shown_at = 0.0
        self._filmed: tuple[Match | None, int] = None, 0  # a match, and how many of its moves
        self._frames = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Renderer, (self.mode, [self.mode])

    def render(self, match: Match) -> Any:
        if self.mode == "ansi":
            return str(match.state)
        if self.mode == VIDEO:
            return [_array(self._picture(scene)) for scene in self._film(match)]
        if self.mode == "rgb_array":
            return _array(self._picture(_scene(match, len(match.moves))))
        for scene in list(self._film(match)) or [_scene(match, len(match.moves))]:
            self._display(self._picture(scene), match)
        return None

    def close(self) -> None:
        if self._window:
            self._window.destroy()
            self._window = None

    def _film(self, match: Match) -> Iterator[Scene]:
        """The frames of the moves that have not been shown yet, as many for each as it lasts."""
        filmed, count = self._filmed
        if filmed is not match:
            count = 0
            yield _scene(match, 0)
        self._filmed = match, len(match.moves)
        for number in range(count + 1, len(match.moves) + 1):
            scene = _scene(match, number)
            assert scene.step
            duration = controls_of(match.game).duration(scene.step)
            frames = max(1, round(duration * RENDER_FPS))
            for frame in range(1, frames + 1):
                self._frames += 1
                elapsed, clock = duration * frame / frames, self._frames / RENDER_FPS
                yield replace(scene, duration=duration, elapsed=elapsed, time=clock)

    def _picture(self, scene: Scene) -> "pygame.Surface":
        from quadcade.draw.view import still_picture, view_of

        self._view = self._view or view_of(scene.match.game)
        return still_picture(self._view, scene)

    def _display(self, picture: "pygame.Surface", match: Match) -> None:
        import pygame

        if self._window is None:
            pygame.display.init()
            self._window = pygame.Window(f"Quadcade: {match.game.title.label}", picture.size)
        time.sleep(max(0.0, self._shown_at + 1 / RENDER_FPS - time.monotonic()))
        self._shown_at = time.monotonic()
        pygame.event.pump()
        self._window.get_surface().blit(picture)
        self._window.flip()


def _scene(match: Match, number: int) -> Scene:
    return Scene(
        match=match, state=match.state_at(number), number=number, step=match.step_at(number)
    )


def _array(picture: "pygame.Surface") -> Any:
    import pygame

    return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1))
