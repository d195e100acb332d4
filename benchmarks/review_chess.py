"""How well the review's marks agree with Stockfish at depth 16, on games played over the board.

Stockfish judges as it does on lichess: a move loses the difference between the positions before
and after it, unless it is Stockfish's own choice. It finds a move sound if that earns no mark.
"""

import itertools
import json
import math
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import parser, report, share
from quadcade.games.chess import Board, pgn
from quadcade.games.chess.bots.conversation import find_program
from quadcade.games.chess.bots.engine import Limits
from quadcade.games.chess.bots.uci_engine import UciEngine, position_command
from quadcade.games.chess.formats import PgnMatch
from quadcade.review.review import Review
from quadcade.review.verdicts import Grade

DEPTH = 16
EVERY = 37
"""The games are spread over the whole file."""

Answer = tuple[str, int, str]
"""`cp` or `mate`, the number after it, and the best move."""


def losses(game: pgn.Game, answers: dict[str, Answer]) -> Iterator[float]:
    """What each move loses. `answers` keeps Stockfish's, by the command that sets the position."""

    def ask(board: Board) -> Answer:
        command = position_command(board)
        if command not in answers and board.outcome:
            answers[command] = "mate" if board.outcome.winners else "cp", 0, ""
        elif command not in answers:
            thought = stockfish.think(board, Limits(depth=DEPTH))
            kind = "cp" if thought.mate is None else "mate"
            answers[command] = kind, thought.mate or thought.score, str(thought.move)
        return answers[command]

    board = game.start()
    with UciEngine("stockfish") as stockfish:
        for move in game.moves:
            before = ask(board)
            board.play(move)
            yield 0 if before[2] == str(move) else value(before) - (1 - value(ask(board)))


def value(answer: Answer) -> float:
    """lichess's winning chances, from 0 to 1. It counts a mate, or any greater lead, as 1,000."""
    kind, number, _ = answer
    centipawns = max(-1000, min(1000, number)) if kind == "cp" else 1000 if number > 0 else -1000
    return 1 / (1 + math.exp(-0.00368 * centipawns))


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--answers", type=Path, help="a file that keeps Stockfish's answers")
    flags = arguments.parse_args()
    path = flags.data / "chess" / "pgn" / "otb_1860.pgn"
    if find_program("stockfish") is None or not path.is_file():
        report("the review against Stockfish", f"skipped: it needs Stockfish and {path}")
        return
    count, kept = 50 if flags.full else 2, flags.answers
    answers = json.loads(kept.read_text()) if kept and kept.exists() else {}
    blunders, sound = list[bool](), list[bool]()
    for game in itertools.islice(pgn.read(path), 0, count * EVERY, EVERY):
        review = Review(PgnMatch(game))
        review.fill()
        for verdict, loss in zip(review.verdicts, losses(game, answers), strict=True):
            is_marked = verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
            if Grade.of(loss) is Grade.BLUNDER:
                blunders.append(is_marked)
            elif Grade.of(loss) is None:
                sound.append(is_marked)
    if kept:
        kept.write_text(json.dumps(answers))
    for moves, name in ((blunders, "blunders"), (sound, "sound moves")):
        found = f"{sum(moves)}: {share(sum(moves), len(moves))}" if moves else "there were none"
        report(f"Stockfish's {name} that get ? or ??, {count} games", found)


if __name__ == "__main__":
    main()
