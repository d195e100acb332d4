"""Whether Stockfish agrees with the chess puzzles, and how often random play meets a challenge.

Stockfish searches each position of a solution for its two best moves. It agrees with a puzzle if
every move of the solution is its first choice. The puzzle is also *unique* if no second choice
mates as soon or, where the first does not mate, comes within a pawn of it.
The short run takes every tenth puzzle. For chess, the chance of random play is also worked out.
"""

import random
import statistics
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

import chess
import chess.engine

from benchmarks.measure import parser, report, share
from quadcade.challenges.attempt import Attempt, replay_solution
from quadcade.challenges.catalogue import built_in, warm_ups
from quadcade.challenges.challenge import Challenge
from quadcade.challenges.daily import daily_challenge
from quadcade.core import registry
from quadcade.games.chess.bots.conversation import find_program
from quadcade.games.chess.challenges.tactics import odds_against

TRIES = {"snake": 3000, "chess": 3750, "worms": 700, "2048": 5000}
DAYS = [date(2027, 1, 1) + timedelta(each) for each in range(10)]
LIMIT = chess.engine.Limit(depth=16, nodes=100_000)


def opinions(
    stockfish: chess.engine.SimpleEngine, puzzle: Challenge
) -> Iterator[tuple[bool, bool]]:
    """For each move of the solution, whether it is the first choice, and the only one."""
    board = chess.Board(puzzle.start)
    for reply, move in zip(puzzle.replies, puzzle.solution, strict=True):
        board.push_uci(reply)
        first, *others = stockfish.analyse(board, LIMIT, multipv=2, game=puzzle)
        best = first["score"].relative
        margin = 1 if best.is_mate() else 100
        worths = [each["score"].relative.score(mate_score=30_000) for each in (first, *others)]
        yield first["pv"][0].uci() == move, all(each <= worths[0] - margin for each in worths[1:])
        board.push_uci(move)


def check_puzzles(step: int) -> None:
    path = find_program("stockfish")
    if path is None:
        report("Puzzles", "skipped: there is no stockfish")
        return
    title = registry.title("chess")
    puzzles, agreed, unique = [*built_in(title), *warm_ups(title)][::step], 0, 0
    with chess.engine.SimpleEngine.popen_uci(path) as stockfish:
        for puzzle in puzzles:
            is_first, is_only = map(all, zip(*opinions(stockfish, puzzle), strict=True))
            agreed, unique = agreed + is_first, unique + (is_first and is_only)
            if not (is_first and is_only):
                print("  doubted:" if is_first else "  refused:", puzzle.start, *puzzle.solution)
    report("Puzzles that Stockfish agrees with", share(agreed, len(puzzles)))
    report("Puzzles that it also finds unique", share(unique, len(puzzles)))


def check_luck(label: str, challenges: Sequence[Challenge], tries: int) -> None:
    luck = random.Random(0)
    attempts = (
        Attempt(each).play_out(lambda state, seat=each.seat: luck.choice(state.legal_moves(seat)))
        for each in challenges
        for _ in range(max(1, tries // len(challenges)))
    )
    met = [attempt.stars > 0 for attempt in attempts]
    report(f"Random tries that earn a star, {label}", f"{sum(met)} of {len(met):,}")


def check_odds() -> None:
    matches = (replay_solution(each).match for each in built_in(registry.title("chess")))
    odds = [odds_against(each.state_at(1), each.state.moves[1:]) for each in matches]
    mean = statistics.harmonic_mean(odds)
    report("Odds against solving a puzzle at random", f"{mean:,.0f}; at least {min(odds):,}")


def main() -> None:
    flags = parser(__doc__).parse_args()
    for name in registry.BUILT_IN:
        title, tries = registry.title(name), TRIES[name] // (1 if flags.full else 10)
        check_luck(name, built_in(title), tries)
        dailies = [daily_challenge(title, day) for day in (DAYS if flags.full else DAYS[:1])]
        check_luck(f"{name} daily", dailies, tries // 5)
    check_odds()
    check_puzzles(1 if flags.full else 10)


if __name__ == "__main__":
    main()
