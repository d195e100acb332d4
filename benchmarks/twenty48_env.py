"""2048 steps a second, beside pgx: one core, random legal actions, automatic reset.

The peer runs in a Python of its own: `pip install pgx` there, and name it with --peers.
"""

import subprocess
from pathlib import Path

import gymnasium

from benchmarks.measure import parser, report
from benchmarks.snake_env import rate

SIZES = (1024, 4096, 16384)


def our_rate(size: int, seconds: float) -> float:
    batch = gymnasium.make_vec("quadcade.envs:quadcade/2048-v0", size)
    batch.reset(seed=1)
    return max(rate(batch, seconds) for _ in range(3))


def peer_rates(python: str, seconds: float) -> dict[int, float]:
    script = Path(__file__).with_name("twenty48_env_peer.py")
    command = [python, script, str(seconds), *map(str, SIZES)]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    return {int(size): float(value) for size, value in map(str.split, lines)}


def main() -> None:
    given = parser(__doc__).parse_args()
    seconds = 1.0 if given.full else 0.2
    ours = {size: our_rate(size, seconds) for size in SIZES}
    theirs = peer_rates(given.peers, seconds)
    for name, rates in (("Quadcade", ours), ("pgx", theirs)):
        for size, value in rates.items():
            report(f"2048 steps: {name}, batch {size}", f"{value / 1e6:.2f} M a second")
    ratio = f"{max(ours.values()) / max(theirs.values()):.1f} ×" if theirs else "no pgx: --peers"
    report("2048 steps against pgx, each at its best", ratio, "15 ×")


if __name__ == "__main__":
    main()
