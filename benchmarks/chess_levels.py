"""Each chess level against the one below, `elo:N` against `elo:N-200`, and what the scale is worth.

The scale's anchor is Stockfish with `UCI_Elo` set to the same number.
"""

import argparse

from chess.engine import Limit

import quadcade
from benchmarks.measure import parser, report
from benchmarks.referee import OURS, SEED, Contestant, play_match, starts, summary
from quadcade.games.chess.bots.conversation import find_program

LEVEL_BELOW = {"easy": "random", "medium": "easy", "hard": "medium", "best": "hard"}
RATINGS, GAP = (800, 1250, 1700, 2150, 2600), 200
ANCHORS = (1400, 1800)
SECONDS = 0.1
LIMIT = Limit(depth=8)
"""Up to 2000, Stockfish has chosen its move by this depth. Our ratings have their own limits."""


def level_points(level: str, start: str, seat: int, seed: int) -> float:
    players = [LEVEL_BELOW[level]] * 2
    players[seat] = level
    game = quadcade.load("chess")
    match = quadcade.play_match(game, players, seed=seed, start=start, seconds=SECONDS)
    return match.state.scores[seat]


def rated(rating: int, command: tuple[str, ...] = OURS) -> Contestant:
    return Contestant(command, {"UCI_LimitStrength": True, "UCI_Elo": rating})


def levels(flags: argparse.Namespace) -> None:
    fens = starts(flags.data, 20 if flags.full else 1)
    for level, below in LEVEL_BELOW.items():
        games = range(2 * len(fens))
        points = [level_points(level, fens[each // 2], each % 2, SEED + each) for each in games]
        report(f"{level} against {below}", summary(points))


def ratings(flags: argparse.Namespace) -> None:
    fens = starts(flags.data, 50 if flags.full else 1)
    for rating in RATINGS:
        points = play_match(rated(rating), rated(rating - GAP), fens, LIMIT, flags.jobs)
        report(f"elo:{rating} against elo:{rating - GAP}", summary(points))


def anchors(flags: argparse.Namespace) -> None:
    fens, program = starts(flags.data, 50 if flags.full else 1), find_program("stockfish")
    for rating in ANCHORS:
        result = "skipped: stockfish is not on the PATH"
        if program:
            peer = rated(rating, (program,))
            result = summary(play_match(rated(rating), peer, fens, LIMIT, flags.jobs))
        report(f"elo:{rating} against Stockfish at {rating}", result)


def main() -> None:
    parts = {"levels": levels, "ratings": ratings, "anchors": anchors}
    arguments = parser(__doc__)
    arguments.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments.add_argument("--jobs", type=int, default=1, help="games at once, one core for each")
    flags = arguments.parse_args()
    print(f"Openings are seeded from {SEED}.")
    for name in flags.only:
        parts[name](flags)


if __name__ == "__main__":
    main()
