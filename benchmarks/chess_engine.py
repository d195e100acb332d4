"""Matches of the engine against its peers and itself, and how soon it answers.

The short run is two games a match, which shows little more than that they run.
"""

import argparse
import shlex
import subprocess
import time
from statistics import fmean, median

from chess.engine import Limit

from benchmarks.measure import parser, report
from benchmarks.referee import OURS, SEED, Contestant, play_match, starts, summary
from quadcade.games.chess.bots.conversation import find_program

SECONDS = 0.1
THREADS_SECONDS = 0.05
PEERS = {"ethereal-chess": 200, "stockfish": 20}
"""Each peer's program, and the games of a full run."""
STARTS = 9


def match(
    name: str,
    ours: Contestant,
    other: Contestant,
    games: int,
    flags: argparse.Namespace,
    seconds: float = SECONDS,
) -> None:
    fens = starts(flags.data, games // 2 if flags.full else 1)
    jobs = 1 if ours.options.get("Threads") else flags.jobs
    report(name, summary(play_match(ours, other, fens, Limit(time=seconds), jobs)))
    print(f"  seconds a move: {fmean(ours.times):.3f} against {fmean(other.times):.3f}")


def first_answers() -> tuple[float, float]:
    """The seconds from starting the program to `uciok`, and from the first `go` to its move."""
    began = time.perf_counter()
    with subprocess.Popen(OURS, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:

        def ask(commands: str, answer: str) -> float:
            print(commands, file=engine.stdin, flush=True)
            next(line for line in engine.stdout if line.startswith(answer))
            return time.perf_counter()

        ready = ask("uci", "uciok")
        asked = ask("ucinewgame\nisready", "readyok")
        moved = ask(f"position startpos\ngo movetime {1000 * SECONDS:.0f}", "bestmove")
    return ready - began, moved - asked


def main() -> None:
    arguments = parser(__doc__)
    names = ["start", *PEERS, "threads", "older"]
    arguments.add_argument("--only", nargs="+", choices=names, default=names)
    arguments.add_argument("--older", help="the UCI command of another release")
    arguments.add_argument("--jobs", type=int, default=1, help="games at once, one core for each")
    flags = arguments.parse_args()
    print(f"Openings are seeded from {SEED}.")
    if "start" in flags.only:
        runs = zip(*(first_answers() for _ in range(STARTS)), strict=True)
        for work, times in zip(("uciok", f"a first move of {SECONDS} s"), runs, strict=True):
            report(f"seconds to {work}", f"{median(times):.3f}, and at most {max(times):.3f}")
    for name, games in PEERS.items():
        if name in flags.only and (program := find_program(name)):
            match(f"against {name}", Contestant(OURS), Contestant([program]), games, flags)
        elif name in flags.only:
            report(f"against {name}", "skipped: it is not on the PATH")
    if "older" in flags.only and flags.older:
        older = Contestant(shlex.split(flags.older))
        match("against the other release", Contestant(OURS), older, 200, flags)
    if "threads" in flags.only:
        two = Contestant(OURS, {"Threads": 2})
        match("two threads against one", two, Contestant(OURS), 100, flags, THREADS_SECONDS)


if __name__ == "__main__":
    main()
