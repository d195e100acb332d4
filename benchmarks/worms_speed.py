"""The speed of Worms on one core, in processor time: traces, copies, new battles and training."""

import itertools
import pickle
import time
from collections.abc import Callable, Iterable
from typing import Any

import gymnasium
import numpy as np

import quadcade
import quadcade.envs
from benchmarks.measure import parser, report
from quadcade.games.worms.envs import ACTIONS

SEEDS = range(20)
SHOTS = ("rocket", "grenade", "cluster", "rifle", "airstrike")
BATCHES = (16, 64, 256)


def each_seconds(job: Callable[..., object], cases: Iterable[tuple[Any, ...]], runs: int) -> float:
    """The mean time of the job over the cases, in the best of several runs."""
    cases, times = list(cases), []
    for _ in range(runs):
        began = time.process_time()
        for case in cases:
            job(*case)
        times.append(time.process_time() - began)
    return min(times) / len(cases)


def training_rates(size: int, steps: int) -> tuple[float, float]:
    """Turns with a shot a second, and steps a second. Turns without one cost time all the same."""
    batch = gymnasium.make_vec("quadcade/Worms-v0", size, opponent=None).unwrapped
    is_shot = np.array([move.action in SHOTS for move in ACTIONS])
    batch.reset(seed=1)
    shots, restarting, began = 0, np.zeros(size, np.bool_), time.process_time()
    for _ in range(steps // size):
        actions = batch.random_actions()
        shots += np.count_nonzero(is_shot[actions] & ~restarting)
        restarting = batch.step(actions)[2]
    seconds = time.process_time() - began
    return shots / seconds, steps // size * size / seconds


def main() -> None:
    runs = 7 if parser(__doc__).parse_args().full else 2
    game = quadcade.load("worms")
    states = [game.new(seed) for seed in SEEDS]
    print(f"Seeds {SEEDS[0]} to {SEEDS[-1]}; the best of {runs} runs.")
    for weapon in ("rocket", "grenade", "rifle"):
        shots = itertools.product(states, [weapon], range(0, 181, 4), range(10, 101, 10))
        rate = 1 / each_seconds(type(states[0]).trace, shots, runs)
        report(f"Traced {weapon} shots", f"{rate:,.0f} a second")
    many = [(state,) for state in states] * 20
    report("state.copy()", f"{each_seconds(type(states[0]).copy, many, runs) * 1e6:.1f} µs")
    seconds = each_seconds(game.new, zip(range(100)), runs)
    report("A new battle", f"{seconds * 1e3:.2f} ms")
    size = sum(len(pickle.dumps(state)) for state in states) / len(states)
    report("A pickle", f"{size:,.0f} bytes, {each_seconds(pickle.dumps, many, runs) * 1e6:.0f} µs")
    for size in BATCHES:
        turns, steps = max(training_rates(size, 30_000) for _ in range(runs))
        result = f"{turns:,.0f} turns with a shot a second ({steps:,.0f} steps)"
        report(f"Self-play, batch of {size}", result)


if __name__ == "__main__":
    main()
