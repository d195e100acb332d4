"""Games of the engine against itself, and the labelled positions that are learnt from them."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from quadcade.core.errors import RuleError
from quadcade.core.registry import load
from quadcade.core.rng import Rng
from quadcade.games.chess import Board
from quadcade.games.chess.bots.engine import Limits, Searcher, Thought, fixed_engine
from quadcade.games.chess.rules.openings import main_line_start

LONGEST_GAME = 240
DECIDED = 700  # centipawns
UNEVEN = 150  # a start with such a lead is not used
LEVEL_SCORE, LEVEL_PLIES, LEVEL_AFTER = 12, 12, 60  # a game that stays so level is a draw
MOST_OVERRUN = 6  # the last round may take this many times the nodes of a move


class TrainingGame(NamedTuple):
    """A game, with the score for White that the engine gave each move, and White's points."""

    rules: str
    start: str
    moves: list[str]
    scores: list[int]
    points: float


def expected_points(score: float) -> float:
    """What a lead is worth: 0.5 for none, and about 0.64 for a pawn."""
    return float(1 / (1 + 10 ** (-score / 400)))


def even_start(seed: int) -> Board:
    """A start with no clear lead. Two in five are thinned, so that endings get their share."""
    luck, judge = Rng(seed), fixed_engine()
    while True:
        board = _random_opening(luck)
        with contextlib.suppress(RuleError):  # thinning may uncover a king
            board = _thinned(board, luck) if luck.below(5) < 2 else board
            if abs(judge.think(board, Limits(depth=2)).score) < UNEVEN:
                return board


def _random_opening(luck: Rng) -> Board:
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


def _thinned(board: Board, luck: Rng) -> Board:
    """The board without a few pairs of pieces, one of each colour and both of equal worth."""
    placement, turn, *_ = board.position().split()
    cells = list("".join("1" * int(each) if each.isdigit() else each for each in placement))
    for _ in range(2 + luck.below(9)):
        white = luck.choice([at for at, each in enumerate(cells) if each in "PNBRQ"])
        equals = "nb" if cells[white] in "NB" else cells[white].lower()
        if black := [at for at, each in enumerate(cells) if each in equals]:
            cells[white] = cells[luck.choice(black)] = "1"
    runs = ((cell, len(list(run))) for cell, run in itertools.groupby(cells))
    placement = "".join(str(count) if cell == "1" else cell * count for cell, count in runs)
    return Board(board.game, 0, f"{placement} {turn} - -")


def play_training_game(
    seed: int, limits: Limits, white: Searcher, black: Searcher, *, whole_rounds: bool = False
) -> TrainingGame:
    """Plays one game until it is over, decided, level for long, or too long."""
    board = even_start(seed)
    start = board.position()
    moves: list[str] = []
    scores: list[int] = []
    while board.to_move and not _is_settled(scores):
        is_white = board.to_move == (0,)
        engine = white if is_white else black
        thought = (
            _whole_rounds(engine, board, limits) if whole_rounds else engine.think(board, limits)
        )
        moves.append(str(thought.move))
        scores.append(thought.score if is_white else -thought.score)
        board.play(thought.move)
    points = board.scores[0] if board.outcome else expected_points(scores[-1])
    return TrainingGame(board.game.rules, start, moves, scores, points)


def _whole_rounds(engine: Searcher, board: Board, limits: Limits) -> Thought:
    """Finishes the round in which the nodes run out, since half a round adds little."""
    for thought in engine.analyse(board, replace(limits, nodes=MOST_OVERRUN * limits.nodes)):
        if thought.nodes >= limits.nodes:
            break
    return thought


def _is_settled(scores: list[int]) -> bool:
    if len(scores) >= LONGEST_GAME or (scores and abs(scores[-1]) >= DECIDED):
        return True
    return len(scores) > LEVEL_AFTER and max(map(abs, scores[-LEVEL_PLIES:])) < LEVEL_SCORE


def labelled_positions(played: TrainingGame, td_lambda: float) -> Iterator[tuple[Board, float]]:
    """The quiet positions of a game, from the last, each with White's expected points.

    That label is a fading average of what this and later searches thought, ending in the result
    (TD-lambda). `td_lambda` is the share of the later ones. It is far less noisy than the result
    alone, so fewer games are needed. The board is the same object each time.
    """
    board = Board(load("chess", rules=played.rules), 0, played.start)
    for text in played.moves:
        board.play(text)
    label = played.points
    for move, score in zip(reversed(board.moves), reversed(played.scores), strict=True):
        board.undo()
        label = td_lambda * label + (1 - td_lambda) * expected_points(score)
        loud = board.is_check() or board.piece_at(move.target) or move.promotion
        if not loud and abs(score) < DECIDED:
            yield board, label
