"""Values a move of chess, with the hindsight of the moves that followed it.

The game is judged from its end. So when a move's turn comes, the position after it has a value
already, which stands for the move, and the engine need only search the other moves. That value
has been handed back through the rest of the game. So a combination that the opponent really found
counts against the move that allowed it, however far beyond the engine's own sight it lies.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import quadcade
from quadcade.core.game import Game
from quadcade.games.chess import CLAIM_DRAW, NULL_MOVE, Board, Move
from quadcade.games.chess.bots.engine import Limits, Thought, fixed_engine
from quadcade.games.chess.review.wording import line_text, score_text
from quadcade.review.judge import Appraisal, Judge
from quadcade.review.verdicts import Grade

GLANCE, STUDY = (45_000, 160_000) if quadcade.COMPILED else (400, 2000)
"""The nodes of a first search, and of a second one for a move that looks doubtful."""
DOUBT = Grade.INACCURACY.loss * 0.8
SLOPE = 0.00368
"""How fast the winning chances grow with each centipawn. lichess fitted it to its games."""
DECISIVE = 1000
"""Centipawns. A greater lead, or a mate, counts as this much."""
PLIES_OF_A_LINE = 8
PLIES_OF_ADVICE = 2


def winning_chances(centipawns: float) -> float:
    """From 0 to 1."""
    return 1 / (1 + math.exp(-SLOPE * max(-DECISIVE, min(DECISIVE, centipawns))))


class ChessJudge(Judge[Board, Move]):
    has_accuracy = has_own_numbers = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._engine = fixed_engine(16)
        self._replies: dict[int, Thought] = {}
        """The best line from each position that has been judged, by the plies before it."""

    def appraise(self, state: Board, seat: int, moves: Sequence[str]) -> Appraisal[Move]:
        move = Move(moves[0])
        label = "Draw claimed" if move == CLAIM_DRAW else line_text(state, [move])
        if move in (NULL_MOVE, CLAIM_DRAW):  # neither is a move on the board, so neither is marked
            score = self._think(state, (), GLANCE).score if move == NULL_MOVE else 0
            return Appraisal(winning_chances(score), winning_chances(score), label)
        best, played = self._compare(state, move)
        self._replies[len(state.moves)] = best
        advice = f"The best move ({score_text(best, state)})."
        if best is not played:
            advice = (
                f"Best was {line_text(state, best.line[:PLIES_OF_ADVICE])} "
                f"({score_text(best, state)}, not {score_text(played, state)})."
            )
        values = winning_chances(best.score), winning_chances(played.score)
        return Appraisal(*values, label, best.line[:PLIES_OF_A_LINE], advice)

    def _compare(self, board: Board, move: Move) -> tuple[Thought, Thought]:
        """The thoughts on the best move and on this one: the same, if none is better."""
        reply = self._replies.get(len(board.moves) + 1)
        played = _before(reply, move) if reply else self._think(board, [move], GLANCE)
        others = [each for each in board.legal_moves() if each not in (move, CLAIM_DRAW)]
        if not others:
            return played, played
        rival = self._think(board, others, GLANCE)
        if winning_chances(rival.score) - winning_chances(played.score) >= DOUBT:
            rival = self._think(board, others, STUDY)
            played = min(played, self._think(board, [move], STUDY), key=lambda each: each.score)
        return (rival if rival.score > played.score else played), played

    def _think(self, board: Board, moves: Sequence[Move], nodes: int) -> Thought:
        return self._engine.think(board, Limits(nodes=nodes, moves=moves))


def _before(reply: Thought, move: Move) -> Thought:
    """The thought on a move, given that on the best reply. A mate is then one ply further off."""
    further = 0 if reply.mate is None else 1 if reply.score > 0 else -1
    return replace(reply, line=[move, *reply.line[:PLIES_OF_A_LINE]], score=further - reply.score)
