"""The review of 2048. A tilt is valued over all the tiles that might follow it, by their odds.

Its value is the chance of not being stuck soon, times how orderly it leaves the board. Expectimax
gives both: the first with a heuristic that charges for nothing but a loss, and the second with
that of the bots.
"""

import functools
import math
from collections.abc import Sequence

import quadcade
from quadcade.core.game import Game
from quadcade.games.twenty48 import Grid, Side, Twenty48State
from quadcade.games.twenty48.bots.heuristic import SCALE, Heuristic
from quadcade.games.twenty48.bots.mind import fits_bitboard
from quadcade.games.twenty48.bots.player import Searches, usual_heuristic
from quadcade.games.twenty48.bots.weights import Weights
from quadcade.games.twenty48.rules.grid import ranks_of
from quadcade.games.twenty48.rules.side import SIDES
from quadcade.games.twenty48.rules.state import last_tile
from quadcade.matches.match import Match
from quadcade.review.judge import Appraisal, Figure, Judge, ReviewPart
from quadcade.review.verdicts import Grade

LOSS_COST = SCALE * Weights().loss
"""What the bots' heuristic charges for a lost game."""
DISORDER = LOSS_COST / 2
"""A board that costs this much more than a tidy one is worth about a third as much."""
CROWDED = 4
"""With more empty cells than this, being stuck is too far off to look for."""


@functools.cache
def _loss_heuristic() -> Heuristic:
    nothing = Weights(*[0] * len(Weights._fields))
    return Heuristic(nothing._replace(loss=Weights().loss))


class TiltJudge(Judge[Twenty48State, Side]):
    measure = "Safety"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._order = Searches(usual_heuristic(), game)
        self._danger = Searches(_loss_heuristic(), game)

    def appraise(self, state: Twenty48State, seat: int, moves: Sequence[str]) -> Appraisal[Side]:
        side, grid = state.read_move(moves[0]), state.grid
        risks, order = self._risks(grid), self._orderliness(grid)
        values = {way: (1 - risks.get(way, 0)) * order[way] for way in order}
        wins = [way for way in order if grid.tilt(way)[0].largest >= last_tile(self.game)]
        values |= dict.fromkeys(wins, 1.0)
        best = max(values, key=values.__getitem__)
        label = f"Tilt {side}"
        if not Grade.of(values[best] - values[side]):
            return Appraisal(values[best], values[side], label)
        if best in wins:
            advice = f"A tilt {best} reached the goal."
        elif Grade.of(risks.get(side, 0) - risks.get(best, 0)):
            odds = f"{risks[best]:.0%}, not {risks[side]:.0%}"
            advice = f"After a tilt {best}, the risk of getting stuck was {odds}."
        else:
            advice = f"A tilt {best} kept the tiles in better order."
        return Appraisal(values[best], values[side], label, [best], advice)

    def _risks(self, grid: Grid) -> dict[Side, float]:
        """Each tilt's chance of being stuck within a few moves, however well they are played."""
        ranks = ranks_of(grid)
        if ranks.count(0) > CROWDED:
            return {}
        costs = self._danger.suiting(ranks).costs(ranks, _depths(grid)[1])
        return {SIDES[way]: min(1.0, cost / LOSS_COST) for way, cost in costs.items()}

    def _orderliness(self, grid: Grid) -> dict[Side, float]:
        """1 for a tilt that promises as good a board as these tiles can make, and less if not."""
        ranks, tidy = ranks_of(grid), _tidied(grid)
        ideal = min(self._order.suiting(tidy).costs(tidy, 0).values(), default=0.0)
        costs = self._order.suiting(ranks).costs(ranks, _depths(grid)[0])
        return {
            SIDES[way]: math.exp(min(0.0, ideal - cost) / DISORDER) for way, cost in costs.items()
        }


def _depths(grid: Grid) -> tuple[int, int]:
    """How many new tiles ahead to look for order, and for danger.

    Only a bitboard's search is quick enough to go deep, and only while few cells are empty.
    """
    if quadcade.COMPILED and fits_bitboard(ranks_of(grid)):
        most_room = max(ranks_of(grid.tilt(side)[0]).count(0) for side in SIDES)
        return 4, 9 if most_room <= CROWDED + 1 else 5
    is_small = grid.size <= 4 and quadcade.COMPILED
    return (1, 3) if is_small else (1, 2) if grid.size <= 6 else (0, 1)


def _tidied(grid: Grid) -> bytes:
    """The ranks of the same tiles, from the largest down, winding to and fro from a corner."""
    ranks, size = sorted(ranks_of(grid), reverse=True), grid.size
    rows = (ranks[row * size : (row + 1) * size][:: -1 if row % 2 else 1] for row in range(size))
    return b"".join(map(bytes, rows))


def story(match: Match) -> list[Figure]:
    largest = made_at = best_move = best_at = score = 0
    for number, state in enumerate(match.states()):
        if state.grid.largest > largest:
            largest, made_at = state.grid.largest, number
        if state.scores[0] - score > best_move:
            best_move, best_at = state.scores[0] - score, number
        score = state.scores[0]
    return [
        Figure("Largest tile", f"{largest:,}", f"at move {made_at:,}" * bool(made_at)),
        Figure("Moves", f"{len(match.moves):,}", f"{score / len(match.moves):,.1f} points each"),
        Figure("Best tilt", f"+{best_move:,}", f"at move {best_at:,}" * bool(best_at)),
    ]


PART = ReviewPart(lambda game: TiltJudge, story)
