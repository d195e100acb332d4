"""The bot: it hands each position to the search that suits it."""

import functools

from quadcade.core.errors import IllegalMoveError
from quadcade.core.game import Game
from quadcade.games.twenty48.bots.bitboard_search import BitboardSearch
from quadcade.games.twenty48.bots.cell_search import CellSearch
from quadcade.games.twenty48.bots.heuristic import Heuristic
from quadcade.games.twenty48.bots.mind import fits_bitboard
from quadcade.games.twenty48.bots.weights import Weights
from quadcade.games.twenty48.rules.grid import ranks_of
from quadcade.games.twenty48.rules.side import SIDES, Side
from quadcade.games.twenty48.rules.state import Twenty48State

TIME_USED = 0.95
"""The share of its time for which `best` may search. The rest is for handing the move back."""


@functools.cache
def usual_heuristic() -> Heuristic:
    return Heuristic(Weights())


class Searches:
    """A quick search for the boards that fit a bitboard, and a general one for the rest."""

    def __init__(self, heuristic: Heuristic, game: Game) -> None:
        self.bitboard = BitboardSearch(heuristic, game.options["four_chance"])
        self.cells = CellSearch(heuristic, game.options["four_chance"])

    def suiting(self, ranks: bytes) -> BitboardSearch | CellSearch:
        return self.bitboard if fits_bitboard(ranks) else self.cells

    def stop(self) -> None:
        self.bitboard.stop()
        self.cells.stop()


class ExpectimaxPlayer:
    """Searches a number of `nodes` or, given none, for its time. It uses no random numbers."""

    def __init__(self, game: Game, seed: int, nodes: int | None = None) -> None:
        self._nodes = nodes
        self._searches = Searches(usual_heuristic(), game)

    def __call__(self, state: Twenty48State, seat: int, seconds: float) -> Side:
        if not state.to_move:
            raise IllegalMoveError("the game is over")
        ranks, goal = ranks_of(state.grid), state.game.options["goal"]
        search = self._searches.suiting(ranks)
        if self._nodes is None:
            return SIDES[search.best_way(ranks, seconds=seconds * TIME_USED, goal=goal)]
        return SIDES[search.best_way(ranks, self._nodes, goal=goal)]

    def stop(self) -> None:
        """Makes a search in another thread return soon."""
        self._searches.stop()
