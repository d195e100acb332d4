"""Matches between UCI engines, refereed by python-chess. Each start is played with both colours."""

import math
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, stdev

import chess
import chess.engine
from chess.engine import Limit

import quadcade
from benchmarks.measure import share
from quadcade.games.chess.rules.openings import main_line_start

SEED = 1
OURS = (sys.executable, "-m", "quadcade.bots.chess.uci")
USUAL_OPTIONS = {"Threads": 1, "OwnBook": False}
# A game is over when both engines have agreed for so many plies on such a score.
WON_PLIES, WON_SCORE = 6, 600
DRAWN_PLIES, DRAWN_SCORE, DRAWN_AFTER = 12, 15, 60


@dataclass
class Contestant:
    """An engine, and how long each of its moves really took."""

    command: Sequence[str]
    options: Mapping[str, int | bool] = field(default_factory=dict)
    times: list[float] = field(default_factory=list)

    def launch(self) -> chess.engine.SimpleEngine:
        engine = chess.engine.SimpleEngine.popen_uci(list(self.command), timeout=60)
        usual = {name: value for name, value in USUAL_OPTIONS.items() if name in engine.options}
        engine.configure({**usual, **self.options})
        return engine


def starts(data: Path, count: int) -> list[str]:
    path = data / "chess" / "openings.fen"
    if not path.is_file():
        return [main_line_start(quadcade.load("chess"), SEED + pair) for pair in range(count)]
    fens = path.read_text(encoding="utf-8").splitlines()
    quadcade.Rng(SEED).shuffle(fens)
    return fens[:count]


def play_match(
    first: Contestant, second: Contestant, fens: Sequence[str], limit: Limit, jobs: int = 1
) -> list[float]:
    """The first one's points, two games for each start. `jobs` games are played at once."""
    waiting: Iterator[str] = iter(fens)
    points: list[float] = []

    def play_pairs(job: int) -> None:
        with first.launch() as one, second.launch() as other:
            seats = (one, first.times), (other, second.times)
            for fen in waiting:
                pair = (
                    white_points(seats, fen, limit),
                    1 - white_points(seats[::-1], fen, limit),
                )
                points.extend(pair)
                print(f"  {sum(points):g} of {len(points)}", end="\r", file=sys.stderr)

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(play_pairs, range(jobs)))
    return points


def white_points(
    seats: Sequence[tuple[chess.engine.SimpleEngine, list[float]]], fen: str, limit: Limit
) -> float:
    board, game = chess.Board(fen), object()
    scores: list[int | None] = []
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        engine, times = seats[board.turn == chess.BLACK]
        began = time.perf_counter()
        result = engine.play(board, limit, game=game, info=chess.engine.INFO_SCORE)
        times.append(time.perf_counter() - began)
        board.push(result.move)
        score = result.info.get("score")
        scores.append(score.white().score(mate_score=30_000) if score else None)
        if (points := adjudicate(scores)) is not None:
            return points
    return float(board.turn == chess.BLACK) if board.is_checkmate() else 0.5


def adjudicate(scores: list[int | None]) -> float | None:
    """White's points, if the scores for White so far have decided the game."""
    last = scores[-WON_PLIES:]
    if len(last) == WON_PLIES and None not in last:
        if min(last) >= WON_SCORE:
            return 1
        if max(last) <= -WON_SCORE:
            return 0
    level = all(score is not None and abs(score) <= DRAWN_SCORE for score in scores[-DRAWN_PLIES:])
    return 0.5 if level and len(scores) >= DRAWN_AFTER else None


def summary(points: Sequence[float]) -> str:
    """With a 95% interval, from the spread of the pairs of games where they have one."""
    tally = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    pairs = [fmean(points[at : at + 2]) for at in range(0, len(points), 2)]
    if len(pairs) < 10 or not stdev(pairs):
        return f"{tally}: {share(sum(points), len(points))}"
    mean, margin = fmean(pairs), 1.96 * stdev(pairs) / math.sqrt(len(pairs))
    low, high = max(mean - margin, 0), min(mean + margin, 1)
    return f"{tally}: {mean:.1%} ({100 * low:.0f} to {high:.0%}) of {len(points)}"
