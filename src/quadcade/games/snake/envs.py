"""The spaces and the compiled levels of Snake's environments. `docs/snake.md` describes them."""

from functools import partial

import numpy as np
from gymnasium import spaces

from quadcade.core.encoding import Mind
from quadcade.core.game import Game
from quadcade.envs.spec import EnvsPart, Minds, Spec
from quadcade.games.snake import Dir
from quadcade.games.snake.bots import LEVELS
from quadcade.games.snake.bots.alpha_beta import DuelMind
from quadcade.games.snake.bots.greedy import FORESIGHTS, SoloMind
from quadcade.games.snake.bots.players import patience_in
from quadcade.games.snake.encoding import EncodedDuel, EncodedSolo, plane_limits
from quadcade.games.snake.rules.solo import ENDINGS

_BUDGETS = {name: level.nodes for name, level in LEVELS.items() if level.nodes is not None}


def _mind(encoded: EncodedSolo | EncodedDuel) -> Mind:
    if isinstance(encoded, EncodedDuel):
        return DuelMind(encoded.duel, list(_BUDGETS.values()))
    foresights = [FORESIGHTS.index(LEVELS[name].foresight) for name in _BUDGETS]
    return SoloMind(encoded.solo, foresights, patience_in(encoded.solo))


_MINDS = Minds(tuple(_BUDGETS), _mind)


def spec(game: Game) -> Spec:
    limits = np.array(plane_limits(game))[:, None, None]
    kind = np.min_scalar_type(limits.max()).type
    shape = (len(limits), game.options["height"], game.options["width"])
    observation = spaces.Box(0, np.broadcast_to(limits.astype(kind), shape), shape, kind)
    actions = spaces.Discrete(len(Dir))
    if game.rules != "duel":
        return Spec(observation, actions, partial(EncodedSolo, game), ENDINGS, minds=_MINDS)
    reasons = ("none left", "last snake")
    return Spec(observation, actions, partial(EncodedDuel, game), reasons, minds=_MINDS)


PART = EnvsPart(spec)
