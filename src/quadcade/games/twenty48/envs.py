"""The spaces and the compiled levels of 2048's environment. `docs/2048.md` describes them."""

from functools import partial

import numpy as np
from gymnasium import spaces

from quadcade.core.game import Game
from quadcade.envs.spec import EnvsPart, Minds, Spec
from quadcade.games.twenty48 import Side
from quadcade.games.twenty48.bots import BUDGETS
from quadcade.games.twenty48.bots.mind import TileMind
from quadcade.games.twenty48.bots.player import Searches, usual_heuristic
from quadcade.games.twenty48.encoding import Encoded2048


def _mind(game: Game, encoded: Encoded2048) -> TileMind:
    searches = Searches(usual_heuristic(), game)
    return TileMind(encoded.board, searches, list(BUDGETS.values()), game.options["goal"])


def spec(game: Game) -> Spec:
    size = game.options["size"]
    return Spec(
        spaces.Box(0, 255, (size, size), np.uint8),
        spaces.Discrete(len(Side)),
        partial(Encoded2048, game),
        reasons=("no moves", "goal"),
        minds=Minds(tuple(BUDGETS), partial(_mind, game)),
        has_afterstates=True,
    )


PART = EnvsPart(spec)
