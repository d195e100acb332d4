"""What bot files and tournaments cost: a game, two jobs, and a class of a hundred."""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import quadcade
from benchmarks.measure import best_seconds, parser, report
from quadcade.sandbox import walls

# It makes for the nearest apple and avoids what is in its way, so its duels have a real length.
SIMPLE = """import random
def choose(state, seat, seconds):
    head, apples = state.snakes[seat].head, state.apples
    taken = {cell for snake in state.snakes for cell in snake.body}
    def merit(move):
        cell = head + move
        far = min((abs(cell.x - a.x) + abs(cell.y - a.y) for a in apples), default=0)
        is_safe = cell.is_inside(state.width, state.height) and cell not in taken
        return is_safe, random.random() - far
    return max(state.legal_moves(seat), key=merit)
"""


def write_class(folder: Path, count: int) -> Path:
    folder.mkdir()
    for number in range(count):
        own_luck = f"random.seed({number})\n"  # or every pairing would play the same game
        (folder / f"bot{number:03}.py").write_text(SIMPLE + own_luck)
    return folder


def start_up(bot: str) -> None:
    play = partial(quadcade.play_match, seed=1)
    duel = quadcade.load("snake", "duel")
    (took,) = best_seconds(lambda: [play(duel, [bot, bot], max_moves=1) for _ in range(20)])
    report("a game of one move between two files", f"{took / 20 * 1000:.1f} ms")


def tournament(scratch: Path, *arguments: object) -> tuple[float, float, Path]:
    """The real command. Gives its seconds, its largest process's MiB, and its folder."""
    out = Path(tempfile.mkdtemp(dir=scratch))
    command = [sys.executable, "-m", "quadcade", "tournament", *map(str, arguments), "--seed", "1"]
    began = time.perf_counter()
    process = subprocess.Popen([*command, "--out", out], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024, out


def duels(scratch: Path, bots: int, *form: object) -> None:
    """Two games a pairing, from reading the class to the last feedback page."""
    folder, flags = write_class(scratch / f"class{bots}", bots), ("--games", 2, "--jobs", 2, *form)
    took, memory, out = tournament(scratch, "snake", folder, "--rules", "duel", *flags)
    with (out / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        turns = [int(game["moves"]) for game in csv.DictReader(file)]
    page = (out / "index.html").stat().st_size / 1024
    report(
        f"{bots} bots, {len(turns):,} duels of {statistics.fmean(turns):.0f} turns, two jobs",
        f"{took:.0f} s ({2 * took / len(turns) * 1000:.0f} ms a game and job), "
        f"{memory:.0f} MiB at most, a page of {page:.0f} KiB",
    )


def main() -> None:
    full = parser(__doc__).parse_args().full
    report("the sandbox", "on" if walls.is_available() else "off")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        start_up(str(write_class(scratch / "one", 1) / "bot000.py"))
        duels(scratch, 20)
        duels(scratch, 100, *(() if full else ("--swiss", 2)))
        chess = ("chess", "best", "hard", "--seconds", 0.02, "--max-moves", 60)
        one, two = (
            tournament(scratch, *chess, "--games", 40 if full else 8, "--jobs", n)[0]
            for n in (1, 2)
        )
        report("chess: two jobs beside one", f"{one:.1f} s, {two:.1f} s: {one / two:.2f} ×")


if __name__ == "__main__":
    main()
