"""One game as a Gymnasium environment."""

import os
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from quadcade.bots.protocol import Bot
from quadcade.core.errors import OptionError
from quadcade.core.state import State
from quadcade.envs.episode import Episode, find_opponent
from quadcade.envs.render import RENDER_FPS, RENDER_MODES, Renderer
from quadcade.envs.spec import Task


def turn_based_task(game: str, **options: Any) -> Task:
    task = Task(game, **options)
    if task.spec.simultaneous:
        raise OptionError(
            f"in {task.game.rules} {game} the seats move at once: use quadcade.envs.parallel"
        )
    return task


class GameEnv(gymnasium.Env[NDArray[Any], Any]):
    """`gymnasium.make` makes one. `reset(options={"start": position})` starts from a position."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        opponent: str | Bot | None = "random",
        seat: int = 0,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        task = turn_based_task(game, **options)
        self.game = task.game
        self.observation_space = task.spec.observation
        self.action_space = gymnasium.spaces.Discrete(task.spec.actions)
        self.render_mode = render_mode
        self._episode = Episode(task, find_opponent(task, opponent), seat)
        self._renderer = Renderer(render_mode)

    @property
    def state(self) -> State[Any]:
        """A copy of the game's state."""
        return self._episode.match.state.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        self._episode.reset(seed, (options or {}).get("start"))
        super().reset(seed=None if seed is None else int(seed))
        return self._look()

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        reward = self._episode.step(action)
        observation, info = self._look()
        return observation, reward, self._episode.terminated, self._episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._episode.look()[1].view(np.bool_)

    def save_record(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a record, for `quadcade replay`."""
        self._episode.save_record(path)

    def render(self) -> Any:
        return self._renderer.render(self._episode.match)

    def close(self) -> None:
        self._episode.close()
        self._renderer.close()

    def _look(self) -> tuple[NDArray[Any], dict[str, Any]]:
        self._renderer.follow(self._episode.match)
        observation, mask = self._episode.look()
        return observation, {"action_mask": mask, "seat": self._episode.seat}
