"""Games with several seats, for PettingZoo. The agents are `player_0`, `player_1` and so on."""

import copy
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from quadcade.core.errors import IllegalMoveError, OptionError, quoted
from quadcade.envs.alone import MODES, OneGame
from quadcade.envs.lineup import Lineup
from quadcade.envs.render import RENDER_FPS
from quadcade.envs.task import Task, keywords_of


class Seats(OneGame):
    """What both of PettingZoo's interfaces share."""

    def __init__(self, game: str, render_mode: str | None, options: dict[str, Any]) -> None:
        keywords = keywords_of(game)
        keywords.pop("opponent", None)
        task = Task(**keywords | options)
        super().__init__(Lineup(task), render_mode)
        self.metadata = {
            "name": f"quadcade_{task.game.name}_v{task.extras.get('version', 0)}",
            "render_modes": MODES,
            "render_fps": RENDER_FPS,
            "is_parallelizable": self._episode.encoded.simultaneous,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(task.game.seats))]
        self.agents: list[str] = []
        seen: dict[str, spaces.Space[Any]] = {
            "observation": task.spec.observation,
            "action_mask": spaces.Box(0, 1, (task.mask_size,), np.int8),
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(copy.deepcopy(seen)) for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: copy.deepcopy(task.spec.action) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask, _ = self._engine.look(self._seat(agent))
        return {"observation": observation, "action_mask": mask}

    @property
    def _episode(self) -> Any:
        return self._engine.episodes[0]

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise IllegalMoveError(f"there is no agent {quoted(agent)}")
        return self.possible_agents.index(agent)


class TurnEnv(Seats, AECEnv):  # type: ignore[misc]
    """`quadcade.envs.aec` makes one."""

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(game, render_mode, options)
        if self._episode.encoded.simultaneous:
            raise OptionError(
                f"in {self.game.rules} {self.game.name} the seats move at once: "
                "use quadcade.envs.parallel"
            )

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._restart(seed, options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._episode.encoded.mover]

    def step(self, action: Any) -> None:
        episode = self._episode
        if episode.terminated or episode.truncated:
            self._was_dead_step(action)
            return
        reward, (*_, next_seat) = self._engine.step_alone(self._task.read_action(action))
        for seat, agent in enumerate(self.possible_agents):
            gain, result, *_ = self._engine.batch.standing_of(seat)
            self.rewards[agent] = gain + result * episode.terminated
            if episode.terminated or episode.truncated:
                self.infos[agent] = self._ending(seat)
        self.rewards[self.agent_selection] = reward
        self._cumulative_rewards[self.agent_selection] = 0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.agent_selection = self.possible_agents[next_seat]
        self._watch()


class TogetherEnv(Seats, ParallelEnv):  # type: ignore[misc]
    """`quadcade.envs.parallel` makes one."""

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(game, render_mode, options)
        if not self._episode.encoded.simultaneous:
            raise OptionError(
                f"in {self.game.rules} {self.game.name} one seat moves at a time: "
                "use quadcade.envs.aec"
            )

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
        self._restart(seed, options)
        standing = self._episode.encoded.standing
        self.agents = [each for each in self.possible_agents if standing >> self._seat(each) & 1]
        observations = {each: self.observe(each) for each in self.agents}
        return observations, {each: {} for each in self.agents}

    def step(self, actions: dict[str, Any]) -> tuple[Any, Any, Any, Any, Any]:
        episode, agents = self._episode, self.agents
        if not agents:
            raise IllegalMoveError("no episode is under way; reset the environment")
        if not isinstance(actions, dict) or not set(agents) <= set(actions):
            raise IllegalMoveError(f"a step takes a dict with an action for each of {agents}")
        for number in [self._task.read_action(actions[agent]) for agent in agents]:
            self._engine.step_alone(number)
        # The result is -1 as soon as a snake is out, and 0 for the others until one has won.
        rewards = {each: self._engine.batch.standing_of(self._seat(each))[1] for each in agents}
        terminations = {each: episode.terminated or rewards[each] < 0 for each in agents}
        truncations = {each: episode.truncated and not terminations[each] for each in agents}
        self.agents = [each for each in agents if not (terminations[each] or truncations[each])]
        infos = {
            each: {} if each in self.agents else self._ending(self._seat(each)) for each in agents
        }
        self._watch()
        observations = {each: self.observe(each) for each in agents}
        return observations, rewards, terminations, truncations, infos
