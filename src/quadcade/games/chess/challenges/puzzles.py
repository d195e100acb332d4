"""A puzzle is a challenge that one wrong move loses. It is worth most at the first try."""

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files

from quadcade.challenges.challenge import Challenge, conditions
from quadcade.core.registry import load
from quadcade.core.rng import Rng
from quadcade.games.chess import Board
from quadcade.games.chess.bots.engine import fixed_engine
from quadcade.games.chess.challenges.tactics import LEAST_ODDS, best_two, odds_against
from quadcade.review.store import Blunder

BLUNDER_NODES = 20_000
CLEARLY_BEST = 100  # centipawns by which the move to find must beat every other
HOPELESS = -300


@functools.cache
def mined() -> Sequence[Challenge]:
    """Those of `puzzles.txt`, which `mining.py` wrote. Each opens with the opponent's blunder."""
    game, puzzles = load("chess", "standard", 1), []
    for line in (files(__package__) / "puzzles.txt").read_text("utf-8").splitlines():
        _, position, moves = line.split(";")
        puzzles.append(_puzzle(Board(game, 0, position), moves.split()))
    return puzzles


def daily(luck: Rng) -> Challenge:
    """One from the harder two thirds, which few will have reached by themselves."""
    puzzles = [each for each in mined() if not each.is_practice]
    chosen: Challenge = luck.choice(puzzles[len(puzzles) // 3 :])
    return chosen


def from_blunder(blunder: Blunder) -> Challenge | None:
    """The position before a blunder, if one move in it is clearly the best."""
    assert isinstance(blunder.state, Board)
    board = Board(blunder.state.game, 0, blunder.state.position())
    if not board.to_move:
        return None
    best, second = best_two(fixed_engine(), board, BLUNDER_NODES)
    is_clear = second is not None and best.score - second.score >= CLEARLY_BEST
    if not is_clear or best.score < HOPELESS or str(best.move) == blunder.played:
        return None
    title = f"Better than {blunder.verdict.label}"
    return replace(_terms(board, board.to_move[0], title, [str(best.move)]), is_practice=True)


def _puzzle(board: Board, moves: Sequence[str]) -> Challenge:
    seat, end = 1 - board.to_move[0], board.copy()
    end.play(moves[0])
    is_practice = odds_against(end, moves[1:]) < LEAST_ODDS
    for move in moves[1:]:
        end.play(move)
    task = f"mates in {len(moves) // 2}" if end.outcome else "wins material"
    challenge = _terms(board, seat, f"{board.game.seats[seat]} {task}", moves[1::2])
    return replace(challenge, replies=tuple(moves[::2]), is_practice=is_practice)


def _terms(board: Board, seat: int, title: str, solution: Sequence[str]) -> Challenge:
    position = board.position()
    return Challenge(
        name=f"puzzle-{hashlib.sha256(position.encode()).hexdigest()[:12]}",
        title=title,
        game=board.game,
        start=position,
        seat=seat,
        goal=conditions([f"right >= {len(solution)}"], {}),
        limit=conditions(["wrong <= 0"], {}),
        two_stars=conditions(["tries <= 2"], {}),
        three_stars=conditions(["tries <= 1"], {}),
        solution=tuple(solution),
    )
