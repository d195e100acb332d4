"""How many tactics and forced mates the engine finds in one second each.

The short run takes every 15th tactic and every 20th mate.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.measure import parser, report, share
from quadcade.games.chess import Board
from quadcade.games.chess.bots.engine import Engine, Limits

SECONDS = 1.0
Notes = dict[str, Any]


def finds_best_move(board: Board, notes: Notes) -> bool:
    """The move that counts is the one it holds when the second is over."""
    move = Engine().think(board, Limits(seconds=SECONDS)).move
    return move in notes["bm"]


def finds_mate(board: Board, notes: Notes) -> bool:
    """It must announce a mate that is no longer than the known one."""
    moves = notes["dm"]
    mate = Engine().think(board, Limits(seconds=SECONDS, mate=moves)).mate
    return mate is not None and 0 < mate <= moves


def run(path: Path, step: int, solves: Callable[[Board, Notes], bool]) -> None:
    if not path.is_file():
        report(path.name, f"skipped: there is no {path}")
        return
    lines = path.read_text(encoding="utf-8").splitlines()
    problems = [Board.from_epd(line, draws="never") for line in lines[::step]]
    missed = [notes["id"] for board, notes in problems if not solves(board, notes)]
    solved = len(problems) - len(missed)
    report(f"{path.name}, {SECONDS:g} s each", f"{solved}: {share(solved, len(problems))}")
    if missed:
        print("  missed:", *missed)


def main() -> None:
    flags = parser(__doc__).parse_args()
    run(flags.data / "chess" / "mates.epd", 1 if flags.full else 20, finds_mate)
    run(flags.data / "chess" / "wac.epd", 1 if flags.full else 15, finds_best_move)


if __name__ == "__main__":
    main()
