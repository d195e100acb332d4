"""Snake steps a second on 12 × 12, beside jumanji: one core, random legal actions, auto-reset.

The peer runs in a Python of its own: `pip install jumanji dm-tree` there, and name it with --peers.
"""

import json
import subprocess
import sys
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

import gymnasium
import numpy as np

import quadcade.envs  # noqa: F401  (it registers the environments)
from benchmarks import measure

SEED = 1
SIZES = (512, 1024, 2048, 4096)
PEER_SIZES = (256, 1024, 4096)
THREADED_SIZE = 16384


def make(size: int, threads: int = 1) -> Any:
    batch = gymnasium.make_vec("quadcade/Snake-v0", size, threads=threads, width=12, height=12)
    batch.reset(seed=SEED)
    return batch


def rate(batch: Any, seconds: float, clock: Callable[[], float]) -> float:
    """Moves a second. A step that only starts the next game is not counted as one."""
    moves, began = 0, clock()
    while clock() - began < seconds:
        terminated = batch.step(batch.unwrapped.random_actions())[2]
        moves += batch.num_envs - np.count_nonzero(terminated)
    return moves / (clock() - began)


def race(python: str, seconds: float, rounds: int) -> tuple[dict[str, float], dict[str, float]]:
    """Our best rates and the peer's. The two take turns, so that noise falls on both alike."""
    batches = {f"Quadcade, batch {size}": make(size) for size in SIZES}
    ours, theirs = defaultdict[str, float](float), defaultdict[str, float](float)
    command = [python, Path(__file__).with_name("snake_env_peer.py"), *map(str, PEER_SIZES)]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True) as peer:
        assert peer.stdin and peer.stdout
        is_there = bool(peer.stdout.readline())
        for _ in range(rounds):
            for name, batch in batches.items():
                ours[name] = max(ours[name], rate(batch, seconds, time.process_time))
            if is_there:
                print(seconds, file=peer.stdin, flush=True)
                for name, value in json.loads(peer.stdout.readline()).items():
                    theirs[name] = max(theirs[name], value)
    return ours, theirs


def memory(size: int) -> tuple[int, int]:
    """The bytes that a batch holds after 10 steps, and after 300 more."""
    tracemalloc.start()
    batch, held = make(size), []
    for steps in (10, 300):
        for _ in range(steps):
            batch.step(batch.unwrapped.random_actions())
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return held[0], held[1]


def main() -> None:
    flags = measure.parser(__doc__)
    flags.add_argument("--peers", default=sys.executable, help="a Python that has jumanji")
    chosen = flags.parse_args()
    seconds = 1.0 if chosen.full else 0.2

    def best_of_three(batch: Any, clock: Callable[[], float]) -> float:
        return max(rate(batch, seconds, clock) for _ in range(3))

    ours, peers = race(chosen.peers, 0.1, rounds=30 if chosen.full else 8)
    for name, value in (ours | peers).items():
        measure.report(f"Snake steps: {name}", f"{value / 1e6:.3f} M a second")
    ratio = f"{max(ours.values()) / max(peers.values()):.1f} ×" if peers else "no jumanji: --peers"
    measure.report("Snake steps against jumanji, each at its best", ratio, "30 ×")

    one, two = (
        best_of_three(make(THREADED_SIZE, threads), time.perf_counter) for threads in (1, 2)
    )
    measure.report(
        f"Snake, two threads against one, batch {THREADED_SIZE}", f"{two / one:.2f} ×", "1.6 ×"
    )
    (small, _), (large, later) = memory(200), memory(2000)
    result = f"{large / small:.1f} ×; {large // 2000:,} bytes a game; {later - large:+,} later"
    measure.report("Snake, memory of ten times the batch", result, "at most 10 ×, no growth")


if __name__ == "__main__":
    main()
