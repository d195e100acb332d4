"""Snake steps a second on 12 × 12, beside jumanji: one core, random legal actions, auto-reset.

The peer runs in a Python of its own: `pip install jumanji dm-tree` there, and name it with --peers.
"""

import json
import subprocess
import time
from collections import defaultdict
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


def make(size: int) -> Any:
    batch = gymnasium.make_vec("quadcade/Snake-v0", size, width=12, height=12)
    batch.reset(seed=SEED)
    return batch


def rate(batch: Any, seconds: float) -> float:
    """Moves a second. A step that only starts the next game is not counted as one."""
    clock = time.process_time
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
                ours[name] = max(ours[name], rate(batch, seconds))
            if is_there:
                print(seconds, file=peer.stdin, flush=True)
                for name, value in json.loads(peer.stdout.readline()).items():
                    theirs[name] = max(theirs[name], value)
    return ours, theirs


def main() -> None:
    flags = measure.parser(__doc__).parse_args()
    ours, peers = race(flags.peers, 0.1, rounds=30 if flags.full else 8)
    for name, value in (ours | peers).items():
        measure.report(f"Snake steps: {name}", f"{value / 1e6:.3f} M a second")
    ratio = f"{max(ours.values()) / max(peers.values()):.1f} ×" if peers else "no jumanji: --peers"
    measure.report("Snake steps against jumanji, each at its best", ratio, "30 ×")


if __name__ == "__main__":
    main()
