"""Steps a second beside other libraries: one core, random legal actions, automatic reset.

The peers run in a Python of their own, which --peers names; `env_peers.py` sets each up.
"""

import json
import subprocess
from subprocess import DEVNULL, PIPE
from typing import Any

import gymnasium
import numpy as np

import quadcade.envs  # noqa: F401  (it registers the environments)
from benchmarks.env_peers import PEERS, Step, rate
from benchmarks.measure import parser, report

OURS = {
    "2048": ({}, (1024, 2048, 4096)),
    "Snake": ({"width": 12, "height": 12}, (256, 512)),
    "Chess": ({"opponent": None}, (64, 128)),
}


def stepper(name: str, size: int, **options: Any) -> Step:
    """It counts moves. A step that only starts the next game is not one."""
    batch = gymnasium.make_vec(f"quadcade/{name}-v0", size, **options)
    batch.reset(seed=1)

    def step() -> int:
        return size - np.count_nonzero(batch.step(batch.random_actions())[4]["_score"])

    for _ in range(300):  # past the start, which every game is in at first
        step()
    return step


def race(peer: str, python: str, rounds: int) -> None:
    """The two sides take turns, so that noise falls on both alike, and each has its best."""
    name = peer.split()[0]
    options, sizes = OURS[name]
    command = [python, "-c", f"from benchmarks.env_peers import serve; serve({peer!r})"]
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as process:
        if not process.stdout.readline():
            report(peer, "skipped: the Python of --peers lacks it")
            return
        steppers = {size: stepper(name, size, **options) for size in sizes}
        ours, theirs = (0.0, 0), {}
        for _ in range(rounds):
            ours = max(ours, *((rate(step, 0.1), size) for size, step in steppers.items()))
            print(0.1, file=process.stdin, flush=True)
            for kind, found in json.loads(process.stdout.readline()).items():
                theirs[kind] = max(theirs.get(kind, found), found)
        process.kill()  # left to end by itself, EnvPool can hang
    for kind, (value, way) in theirs.items():
        rates = f"{ours[0]:,.0f} (batch {ours[1]}) against {value:,.0f} ({way})"
        report(f"{peer}, {kind}", f"{rates}: {ours[0] / value:.1f} ×")


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--only", default="", help="a game or a peer, such as Snake or pgx")
    given = flags.parse_args()
    for peer in PEERS:
        if given.only in peer:
            race(peer, given.peers, 15 if given.full else 4)


if __name__ == "__main__":
    main()
