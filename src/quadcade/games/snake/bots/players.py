"""The bots of each level: which search plays under which rules, and how far it looks."""

import threading
from dataclasses import dataclass

from quadcade.core.game import Game
from quadcade.games.snake.bots.alpha_beta import AlphaBeta
from quadcade.games.snake.bots.greedy import FORESIGHTS, GreedySearch
from quadcade.games.snake.bots.planner import CyclePlanner
from quadcade.games.snake.rules.grid import DIRS, Dir
from quadcade.games.snake.rules.solo import Solo
from quadcade.games.snake.rules.states import DuelState, SoloState

FOR_EVER = 2**60  # ticks


def patience_in(game: Solo) -> int:
    """For how many ticks a level other than `best` waits for a safe route to an apple."""
    return 3 * (game.board.width + game.board.height)


@dataclass(frozen=True)
class SnakeLevel:
    """Called with a game and a seed, a level makes a bot."""

    foresight: str
    """How far it looks when it is alone: one of `FORESIGHTS`."""
    nodes: int | None
    """The positions that it searches in a duel, or `None` if it uses its time."""

    def __call__(self, game: Game, seed: int) -> "SoloPlayer | DuelPlayer":
        return DuelPlayer(self, seed) if game.rules == "duel" else SoloPlayer(self, seed)


class LevelPlayer:
    """A level's bot. Its kernel is made for the first board that it sees."""

    def __init__(self, level: SnakeLevel, seed: int) -> None:
        self._level = level
        self._seed = seed
        self._thinking = threading.Lock()  # a kernel's buffers serve one search at a time


class SoloPlayer(LevelPlayer):
    """Plays the standard or the course rules."""

    _kernel: GreedySearch | CyclePlanner | None = None

    def __call__(self, state: SoloState, seat: int, seconds: float) -> Dir:
        with self._thinking:
            self._kernel = self._kernel or self._make_kernel(state.kernel)
            return DIRS[self._kernel.choose(state.kernel, seconds)]

    def _make_kernel(self, game: Solo) -> GreedySearch | CyclePlanner:
        is_best = self._level.nodes is None
        if is_best and not game.course:
            planner: CyclePlanner = CyclePlanner(game, self._seed)
            return planner
        patience = FOR_EVER if is_best else patience_in(game)
        foresight = FORESIGHTS.index(self._level.foresight)
        greedy: GreedySearch = GreedySearch(game, self._seed, foresight, patience)
        return greedy


class DuelPlayer(LevelPlayer):
    """Plays any seat of a duel."""

    _kernel: AlphaBeta | None = None

    def __call__(self, state: DuelState, seat: int, seconds: float) -> Dir:
        with self._thinking:
            self._kernel = self._kernel or AlphaBeta(state.kernel, self._seed, self._level.nodes)
            return DIRS[self._kernel.choose(state.kernel, seat, seconds)]

    def stop(self) -> None:
        if self._kernel is not None:
            self._kernel.stopped = True
