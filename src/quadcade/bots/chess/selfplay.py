"""Games of the engine against itself, as lessons for the tuner."""

from collections.abc import Iterator
from typing import NamedTuple

from quadcade.bots.chess.engine import Engine, Limits
from quadcade.core.registry import load
from quadcade.core.rng import Rng
from quadcade.games.chess import Board
from quadcade.games.chess.openings import main_line_start

LONGEST_GAME = 240
DECIDED = 1000
HINDSIGHT = 0.94
"""How much of a position's label comes from the rest of the game, and not from its own search."""


class Lesson(NamedTuple):
    """A quiet position, and White's expected points in it."""

    fen: str
    expectation: float


def expected_points(score: float) -> float:
    """What a lead is worth: 0.5 for none, and about 0.64 for a pawn."""
    return float(1 / (1 + 10 ** (-score / 400)))


def random_start(luck: Rng) -> Board:
    """A main line or a Chess960 array, and then a few random moves."""
    if luck.below(5):
        game = load("chess")
        start = main_line_start(game, luck.bits()) if luck.below(3) else None
        board = Board(game, 0, start)
    else:
        board = Board(load("chess", rules="chess960"), luck.bits(), None)
    for _ in range(3 + luck.below(5)):
        if board.to_move:
            board.play(luck.choice(board.legal_moves()))
    return board


def lessons_of_game(engine: Engine, seed: int, nodes: int) -> Iterator[Lesson]:
    """Plays one game, and labels its positions from the last to the first.

    A label is a fading average of what later searches thought, ending in the result (TD-lambda).
    That is far less noisy than the result alone, so fewer games are needed.
    """
    board = random_start(Rng(seed))
    seen: list[tuple[str | None, float]] = []
    score = 0
    while board.to_move and len(seen) < LONGEST_GAME and abs(score) < DECIDED:
        thought = engine.think(board, Limits(nodes=nodes))
        score = thought.score if board.to_move == (0,) else -thought.score
        quiet = not (
            board.is_check() or board.piece_at(thought.move.target) or thought.move.promotion
        )
        seen.append(
            (board.position() if quiet and abs(score) < DECIDED else None, expected_points(score))
        )
        board.play(thought.move)
    label = board.scores[0] if board.outcome else expected_points(score)
    for fen, opinion in reversed(seen):
        label = HINDSIGHT * label + (1 - HINDSIGHT) * opinion
        if fen is not None:
            yield Lesson(fen, label)
