"""Many games as one Gymnasium vector environment."""

import copy
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from quadcade.core.errors import OptionError, quoted
from quadcade.core.options import Whole
from quadcade.core.seeds import SEEDS, check_seed
from quadcade.envs.alone import read_options
from quadcade.envs.batch import Results
from quadcade.envs.engine import Engine
from quadcade.envs.episode import Starts
from quadcade.envs.lineup import Lineup, Opponents
from quadcade.envs.render import RENDER_FPS, RENDER_MODES, Renderer
from quadcade.envs.snapshot import Snapshot
from quadcade.envs.task import Task, as_array, read_positions

_COUNT = Whole("num_envs", 1, "How many games.", 1, 2**22)
_THREADS = Whole("threads", 1, "How many threads step them.", 1, 256)


def _read_mode(given: object) -> AutoresetMode:
    for mode in AutoresetMode:
        if given is mode or str(given).lower().replace("_", "") == mode.value.lower():
            return mode
    raise OptionError(f"autoreset_mode is NextStep, SameStep or Disabled, not {quoted(given)}")


class GameBatch(VectorEnv[Any, Any, Any]):
    """`gymnasium.make_vec` makes one. `reset(seed=s)` gives game number i the seed s + i.

    Where a method takes some games, they are a list of numbers or a mask.
    """

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        threads: int = 1,
        opponent: Opponents = "random",
        seat: int | str = 0,
        records: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self._task = task = Task(game, **options)
        self.game = task.game
        self.num_envs = _COUNT.read(num_envs)
        self.single_observation_space = task.spec.observation
        self.single_action_space = copy.deepcopy(task.spec.action)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        mode = _read_mode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.render_mode = render_mode
        self._renderer = Renderer(render_mode, RENDER_MODES)
        self._at_once = mode is AutoresetMode.SAME_STEP
        self._restarts = mode is not AutoresetMode.DISABLED
        has_opponent = opponent is not None and len(task.game.seats) > 1
        keeps_last = bool(records or render_mode or has_opponent or task.positions)
        lineup = Lineup(task, opponent, seat, max_episode_steps, keeps_last)
        self._engine = Engine(lineup, self.num_envs, _THREADS.read(threads), self._at_once)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """The option `reset_mask` chooses the games to reset.

        The option `start` is one position for all, or a list with a position or `None` for each.
        """
        given = read_options(options, ["reset_mask", "start"])
        mask = given.get("reset_mask", np.ones(self.num_envs, np.bool_))
        chosen = np.flatnonzero(self._read_mask(mask)).tolist()
        seeds, starts = self._seeds(seed), self._starts(given.get("start"))
        if starts and self._restarts and not self._engine.lineup.terms.starts.positions:
            self._task.check_usual_start()  # for the episodes after these
        self._engine.reset({index: seeds[index] for index in chosen}, starts)
        first = next((each for each in seeds if each is not None), None)
        super().reset(seed=first)
        self.closed = False
        self._watch()
        return self.observe()

    def advance(self, actions: Any, where: Any = None) -> tuple[Results, dict[str, Any]]:
        """`step`, without the cost of putting the results into Gymnasium's form."""
        if where is not None or self._task.dials or not self._engine.batch.takes(actions):
            mask = None if where is None else self._read_mask(where)
            actions = self._task.read_actions(actions, self.num_envs, mask)
        results = self._engine.step(actions, self._restarts)
        self._watch()
        return results, self._info(results)

    def step(self, actions: Any, where: Any = None) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """With `where`, a mask, the other games stay as they are, with no reward and no flags."""
        results, info = self.advance(actions, where)
        ended = results.ended
        info["score"], info["reason"] = results.scores, results.reasons
        info["_score"] = info["_reason"] = ended
        if self._at_once:
            ending = {key: info[key] for key in ("score", "_score", "reason", "_reason")}
            info.update(final_obs=results.finals, _final_obs=ended)
            info.update(final_info=ending, _final_info=ended)
        return results.observations, results.rewards, results.terminated, results.truncated, info

    def observe(self) -> tuple[NDArray[Any], dict[str, Any]]:
        """The observations and the info of the games as they stand, as `reset` gives them."""
        results = self._engine.show()
        return results.observations, self._info(results)

    def action_masks(self) -> NDArray[np.bool_]:
        masks: NDArray[np.bool_] = self._engine.masks()
        return masks

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game. They follow from the seeds, like all else."""
        return self._engine.random_actions()

    def expert_actions(self, level: str) -> NDArray[np.int64]:
        """What a level would do in each game, for imitation. No game changes."""
        return self._engine.expert_actions(level)

    def afterstates(self) -> tuple[NDArray[Any], NDArray[np.float32]]:
        """In 2048, for each game and action: the board before the new tile, and the reward."""
        return self._engine.afterstates()

    def set_starts(self, positions: Any, weights: Any = None) -> None:
        """From now on, episodes start from one of these positions; with none, as usual."""
        self._engine.set_starts(positions, weights)

    def snapshot(self, indices: Any = None) -> Snapshot:
        """These games, or all, with their luck and their opponents' memory."""
        return self._engine.snapshot(indices)

    def restore(self, snapshot: Snapshot, indices: Any = None) -> None:
        """Sets these games, or all, to those of a snapshot. A single game is copied to each."""
        self._engine.restore(snapshot, indices)

    def clone(self, sources: Any, targets: Any) -> None:
        """Makes each target a copy of its source as it was before the call, or of the only one."""
        self._engine.clone(sources, targets)

    def save_record(self, index: int, path: str | os.PathLike[str]) -> None:
        """Writes the last episode that this game finished, or else the one that is under way."""
        if not self._engine.lineup.keeps_last:
            raise OptionError("to save records, make the batch with records=True")
        if index not in range(self.num_envs):
            raise OptionError(f"the batch has games 0 to {self.num_envs - 1}, not {quoted(index)}")
        self._engine.save_record(int(index), path)

    def render(self) -> tuple[Any, ...] | None:
        """A frame of each game. In `human` mode the first game is on screen already."""
        if self.render_mode in (None, "human"):
            return None
        return tuple(self._renderer.render(self._engine.match(n)) for n in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._engine.close()
        self._renderer.close()

    def _watch(self) -> None:
        if self.render_mode == "human":
            self._renderer.render(self._engine.match())

    def _info(self, results: Results) -> dict[str, Any]:
        return {
            "action_mask": results.masks,
            "_action_mask": results.everywhere,
            "seat": results.seats,
            "_seat": results.everywhere,
        }

    def _read_mask(self, given: Any) -> NDArray[np.bool_]:
        mask = as_array(given)
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise OptionError(f"a mask is {self.num_envs} booleans, not {quoted(given)}")
        return mask

    def _seeds(self, seed: Any) -> list[int | None]:
        if not isinstance(seed, list | tuple) and np.ndim(seed) == 0:
            if seed is None:
                return [None] * self.num_envs
            first = check_seed(seed)
            return [(first + index) % SEEDS for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise OptionError(f"the batch needs {self.num_envs} seeds, not {len(seed)}")
        return [None if each is None else check_seed(each) for each in seed]

    def _starts(self, start: Any) -> dict[int, Starts]:
        if start is None:
            return {}
        positions = (
            start if isinstance(start, list | tuple | np.ndarray) else [start] * self.num_envs
        )
        if len(positions) != self.num_envs:
            raise OptionError(f"the batch needs {self.num_envs} starts, not {len(positions)}")
        given = {index: each for index, each in enumerate(positions) if each is not None}
        loaded = {each: self._task.starts(each) for each in set(read_positions(given.values()))}
        return {index: loaded[each] for index, each in given.items()}
