"""Games with several seats, for PettingZoo. The agents are `player_0`, `player_1` and so on."""

import copy
import os
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from quadcade.core.errors import IllegalMoveError, OptionError, quoted
from quadcade.envs.episode import Episode, result
from quadcade.envs.render import RENDER_FPS, RENDER_MODES, Renderer
from quadcade.envs.single import turn_based_task
from quadcade.envs.spec import Task


class Seats:
    """What both of PettingZoo's interfaces share."""

    def __init__(self, task: Task, render_mode: str | None) -> None:
        game, actions = task.game, task.spec.actions
        self.game = game
        self.metadata = {
            "name": f"quadcade_{game.name}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": RENDER_FPS,
            "is_parallelizable": task.spec.simultaneous,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(game.seats))]
        self.agents: list[str] = []
        seen: dict[str, spaces.Space[Any]] = {
            "observation": task.spec.observation,
            "action_mask": spaces.Box(0, 1, (actions,), np.int8),
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(copy.deepcopy(seen)) for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self._episode = Episode(task)
        self._renderer = Renderer(render_mode)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self._episode.look(self._seat(agent))
        return {"observation": observation, "action_mask": mask}

    def save_record(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a record, for `quadcade replay`."""
        self._episode.save_record(path)

    def render(self) -> Any:
        return self._renderer.render(self._episode.match)

    def close(self) -> None:
        self._renderer.close()

    def _begin(self, seed: int | None, options: dict[str, Any] | None) -> None:
        self._episode.reset(seed, (options or {}).get("start"))
        self.agents = list(self.possible_agents)
        self._renderer.follow(self._episode.match)

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise IllegalMoveError(f"there is no agent {quoted(agent)}")
        return self.possible_agents.index(agent)


class TurnEnv(Seats, AECEnv):  # type: ignore[misc]
    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(turn_based_task(game, **options), render_mode)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed, options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._episode.seat]

    def step(self, action: Any) -> None:
        episode = self._episode
        if episode.terminated or episode.truncated:
            self._was_dead_step(action)
            return
        reward = episode.step(action)
        mover = self.agent_selection
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = result(episode.match, seat) if episode.terminated else 0.0
        self.rewards[mover] = reward
        self._cumulative_rewards[mover] = 0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.agent_selection = self.possible_agents[episode.seat]
        self._renderer.follow(episode.match)


class TogetherEnv(Seats, ParallelEnv):  # type: ignore[misc]
    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        task = Task(game, **options)
        if not task.spec.simultaneous:
            raise OptionError(
                f"in {task.game.rules} {game} one seat moves at a time: use quadcade.envs.aec"
            )
        super().__init__(task, render_mode)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
        self._begin(seed, options)
        self.agents = [self.possible_agents[seat] for seat in self._episode.match.state.to_move]
        return {agent: self.observe(agent) for agent in self.agents}, self._infos(self.agents)

    def step(self, actions: dict[str, Any]) -> tuple[Any, Any, Any, Any, Any]:
        episode, agents = self._episode, self.agents
        if not isinstance(actions, dict) or not agents or not set(agents) <= set(actions):
            raise IllegalMoveError(
                f"a step takes an action for each of {agents}"
                if agents
                else "reset the environment"
            )
        episode.step_together({self._seat(agent): actions[agent] for agent in agents})
        match = episode.match
        # At the move limit the seats that are still in share the draw.
        is_in = {
            agent: match.state.scores[self._seat(agent)] > 0
            if match.state.outcome
            else self._seat(agent) in match.state.to_move
            for agent in agents
        }
        rewards = {
            agent: result(match, self._seat(agent)) if match.state.outcome else is_in[agent] - 1.0
            for agent in agents
        }
        terminations = {agent: episode.terminated or not is_in[agent] for agent in agents}
        truncations = {agent: episode.truncated and is_in[agent] for agent in agents}
        self.agents = [agent for agent in agents if not (terminations[agent] or truncations[agent])]
        self._renderer.follow(match)
        observations = {agent: self.observe(agent) for agent in agents}
        return observations, rewards, terminations, truncations, self._infos(agents)

    @staticmethod
    def _infos(agents: list[str]) -> dict[str, dict[str, Any]]:
        return {agent: {} for agent in agents}
