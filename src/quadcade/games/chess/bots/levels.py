"""The built-in opponents: one engine, held back in the ways in which people fall short."""

from dataclasses import dataclass

from quadcade.core.game import Game
from quadcade.games.chess import CLAIM_DRAW, Board, Move
from quadcade.games.chess.bots.engine import HANDOVER_SECONDS, Engine, Limits, fixed_engine
from quadcade.games.chess.bots.mind import ChessMind

TIME_SHARE = 0.97  # of its time that `best` thinks, since a busy machine wakes it late
DRAW_OFFER_NODES = 2000
EARLIEST_EVEN_DRAW = 30  # the move from which a level position is worth no more than a draw
EVEN_LEAD, LOSING_LEAD = 20, -150  # centipawns, up to which a draw is taken then and before


@dataclass(frozen=True)
class Strength:
    """How well a level plays. Called with a game and a seed, it makes an opponent."""

    limits: Limits | None
    """Its depth and nodes, the same on every machine, in the fixed search.

    Without limits it uses its time, and the full search.
    """
    noise: int = 0
    """It misjudges each position by up to this many hundredths of a pawn."""
    carelessness: float = 0
    """How often it minds only the piece that it moves, and misses threats elsewhere."""

    def __call__(self, game: Game, seed: int) -> "Opponent":
        return Opponent(self, seed)


class Opponent:
    """A level at play in one game."""

    def __init__(self, level: Strength, seed: int) -> None:
        self._engine = fixed_engine() if level.limits else Engine()
        self._mind = ChessMind([level], self._engine.context, seed)

    def __call__(self, board: Board, seat: int, seconds: float) -> Move:
        move: Move | None = self._mind.move_in(board)
        if move is not None:
            return move
        thought = self._engine.think(board, Limits(seconds=TIME_SHARE * seconds - HANDOVER_SECONDS))
        return CLAIM_DRAW if board.can_claim_draw() and thought.score <= 0 else thought.move

    def stop(self) -> None:
        self._engine.stop()

    def accepts_draw(self, board: Board, seat: int) -> bool:
        """Yes if it stands clearly worse, or if a long game is level."""
        if not board.to_move:
            return False
        # The offer may come while this opponent's own engine is thinking.
        score = fixed_engine().think(board, Limits(nodes=DRAW_OFFER_NODES)).score
        lead = score if board.to_move == (seat,) else -score
        return lead <= (EVEN_LEAD if board.move_number >= EARLIEST_EVEN_DRAW else LOSING_LEAD)


EASY = Strength(Limits(depth=2, nodes=400), noise=130, carelessness=0.4)
MEDIUM = Strength(Limits(depth=4, nodes=1000), noise=70, carelessness=0.04)
HARD = Strength(Limits(nodes=10_000), noise=10)
BEST = Strength(None)
