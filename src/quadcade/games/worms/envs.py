"""Worms for training. `encoding/` has the move behind each action, and the observation."""

from functools import partial

import numpy as np
from gymnasium import spaces

from quadcade.core.errors import OptionError
from quadcade.core.game import Game
from quadcade.core.options import Real, Whole
from quadcade.envs.dials import Dials
from quadcade.envs.spec import EnvsPart, Minds, Spec
from quadcade.games.worms.encoding.actions import ACTIONS, DIALS
from quadcade.games.worms.encoding.aimed import AimedBattle, StillMind, aimed_size
from quadcade.games.worms.encoding.game import EncodedBattle
from quadcade.games.worms.encoding.observation import observation_size

_DAMAGE_REWARD = Real("damage_reward", 0.0, "The reward for a whole worm's health.", 0, 1000)
_VERSION = Whole("version", 0, "Which actions and observations there are.", 0, 1)
_REASONS = ("no survivors", "last team standing")
_STILL = Minds(("still",), lambda encoded: StillMind())


def spec(game: Game, damage_reward: float = 0.0, version: int = 0, practice: bool = False) -> Spec:
    if game.rules == "course":
        raise OptionError("the course rules of worms have no goal to train for; use standard")
    is_flag = damage_reward in (True, False)
    weight = _DAMAGE_REWARD.read(int(damage_reward) if is_flag else damage_reward)
    worms = game.options["teams"] * game.options["worms"]
    if _VERSION.read(version):
        observation = spaces.Box(-1, 1, (aimed_size(worms),), np.float32)
        make = partial(AimedBattle, game, weight, bool(practice))
        return Spec(observation, Dials(list(DIALS.values())), make, _REASONS, _STILL)
    if practice:
        raise OptionError("target practice is quadcade/WormsPractice-v1")
    observation = spaces.Box(-1, 1, (observation_size(worms),), np.float32)
    actions = spaces.Discrete(len(ACTIONS))
    return Spec(observation, actions, partial(EncodedBattle, game, weight), _REASONS, _STILL)


PART = EnvsPart(spec)
