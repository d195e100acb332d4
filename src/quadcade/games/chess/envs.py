"""Chess for training: PettingZoo's 4,672 actions, and 17 planes or more. See `docs/chess.md`."""

from functools import partial

import numpy as np
from gymnasium import spaces

from quadcade.core.game import Game
from quadcade.envs.spec import EnvsPart, Minds, Spec
from quadcade.games.chess.bots import LEVELS
from quadcade.games.chess.bots.engine import fixed_engine
from quadcade.games.chess.bots.mind import ChessMind
from quadcade.games.chess.encoding.actions import ACTIONS
from quadcade.games.chess.encoding.game import HISTORY, EncodedChess, plane_limits
from quadcade.games.chess.rules.compiled_board import REASONS

_LIMITED = {name: level for name, level in LEVELS.items() if level.limits}


def _mind(encoded: EncodedChess) -> ChessMind:
    return ChessMind(list(_LIMITED.values()), fixed_engine().context, 0, encoded.position)


def spec(game: Game, history: int = HISTORY.default) -> Spec:
    history = HISTORY.read(history)
    limits = np.array(plane_limits(history), np.uint8).reshape(-1, 1, 1)
    shape = (len(limits), 8, 8)
    return Spec(
        spaces.Box(0, np.broadcast_to(limits, shape), shape, np.uint8),
        spaces.Discrete(ACTIONS),
        partial(EncodedChess, game, history),
        REASONS,
        minds=Minds(tuple(_LIMITED), _mind),
    )


PART = EnvsPart(spec)
