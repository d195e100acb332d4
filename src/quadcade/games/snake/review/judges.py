"""Values a snake's moves: alone, by whether it can still escape; in a duel, by the bots' search."""

import math
from collections.abc import Sequence

import quadcade
from quadcade.core.game import Game
from quadcade.games.snake import Dir, DuelState, SoloState
from quadcade.games.snake.bots.alpha_beta import AlphaBeta
from quadcade.games.snake.review.escape import Escape
from quadcade.games.snake.rules.grid import DIRS, grid_of
from quadcade.review.judge import Appraisal, Judge
from quadcade.review.verdicts import Grade

DEAD, TRAPPED, CRAMPED = 0.0, 0.02, 0.6
"""A snake that can get away is worth from `CRAMPED` to 1, by its room."""

DUEL_NODES = 3000 if quadcade.COMPILED else 30
DUEL_LEAD = 2000
"""A lead of so many of the search's points counts as a 73% chance to win."""


class SoloJudge(Judge[SoloState, Dir]):
    """Any way that leaves an escape is as good as another: a detour is no mistake."""

    measure = "Safety"

    def appraise(self, state: SoloState, seat: int, moves: Sequence[str]) -> Appraisal[Dir]:
        way = state.read_move(moves[0])
        label, value = _label(state, seat, way), _safety(state, way)
        if value >= CRAMPED:
            return Appraisal(value, value, label)
        values = {each: _safety(state, each) for each in state.legal_moves()}
        best = max(values, key=values.__getitem__)
        if values[best] < CRAMPED:
            return Appraisal(value, value, label, advice="There was no way out any more.")
        fate = "It crashed" if value == DEAD else "It shut the snake in"
        return Appraisal(values[best], value, label, [best], f"{fate}; {best} was safe.")


def _safety(state: SoloState, way: Dir) -> float:
    after = state.copy()
    after.play(way)
    if after.outcome:
        return 1.0 if after.alive[0] else DEAD
    body = after.kernel.board.body(0)
    apples = set(state.kernel.board.apple_cells()).difference(body)  # a new one is luck
    escape = Escape(grid_of(state.width, state.height, state.wraps), body, apples)
    return TRAPPED if escape.is_trapped() else CRAMPED + (1 - CRAMPED) * escape.room()


class DuelJudge(Judge[DuelState, Dir]):
    """A snake cannot know what its rivals choose, so each way meets their best reply."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._search: AlphaBeta | None = None

    def appraise(self, state: DuelState, seat: int, moves: Sequence[str]) -> Appraisal[Dir]:
        self._search = self._search or AlphaBeta(state.kernel, 0, DUEL_NODES)
        leads = self._search.leads(state.kernel, seat)
        values = {way: 1 / (1 + math.exp(-leads[way.index] / DUEL_LEAD)) for way in DIRS}
        way, best = state.read_move(moves[0], seat), max(values, key=values.__getitem__)
        label = _label(state, seat, way)
        if not Grade.of(values[best] - values[way]):
            return Appraisal(values[best], values[way], label)
        fault = "It could be fatal" if leads[way.index] == -math.inf else "It gave up ground"
        return Appraisal(values[best], values[way], label, [best], f"{fault}; {best} was better.")


def _label(state: SoloState | DuelState, seat: int, way: Dir) -> str:
    return f"Straight on {way}" if way == state.headings[seat] else f"Turn {way}"
