"""A batch as Stable-Baselines3's own kind of vector environment."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import VecEnv

from quadcade.envs.vector import GameBatch


class BatchVecEnv(VecEnv):  # type: ignore[misc]
    """`quadcade.envs.sb3_vec_env` makes one. Its methods are those that `VecEnv` asks for."""

    def __init__(self, game: str, num_envs: int, **options: Any) -> None:
        self.batch = batch = GameBatch(
            game, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options
        )
        self._actions: Any = None
        super().__init__(batch.num_envs, batch.single_observation_space, batch.single_action_space)

    def reset(self) -> Any:
        options = {
            name: [each.get(name) for each in self._options] for name in set().union(*self._options)
        }
        observations, _ = self.batch.reset(seed=self._seeds, options=options)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        arrays, _ = self.batch.advance(self._actions)
        ended = arrays.ended
        # Games that go on have nothing to tell, and a dict each would cost more than their step.
        infos: list[dict[str, Any]] = [{}] * self.num_envs
        for index in np.flatnonzero(ended).tolist():
            infos[index] = {
                "terminal_observation": arrays.finals[index],
                "TimeLimit.truncated": bool(arrays.truncated[index]),
                "score": float(arrays.scores[index]),
                "reason": str(arrays.reasons[index]),
            }
        return arrays.observations, arrays.rewards, ended, infos

    def action_masks(self) -> Any:
        return self.batch.action_masks()

    def random_actions(self) -> Any:
        return self.batch.random_actions()

    def close(self) -> None:
        self.batch.close()

    def get_images(self) -> Any:
        return self.batch.render()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.batch, attr_name)] * len(self._chosen(indices))

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.batch, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """Calls a method that gives a row for each game, such as `action_masks`."""
        rows = getattr(self.batch, method_name)(*args, **kwargs)
        return rows if indices is None else [rows[index] for index in self._chosen(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False] * len(self._chosen(indices))

    def _chosen(self, indices: int | Iterable[int] | None) -> list[int]:
        return list(self._get_indices(indices))
