"""How batches scale: with threads, with their size, and over time."""

import gc
import time
import tracemalloc
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium

import quadcade.envs  # noqa: F401  (it registers the environments)
from benchmarks.measure import best_seconds, parser, report

BATCHES = {
    "2048": ({}, 65_536),
    "Snake": ({"width": 12, "height": 12}, 16_384),
    "Chess": ({"opponent": None}, 2048),
    "Worms": ({"opponent": None}, 512),
}


def make(name: str, count: int, threads: int = 1) -> Any:
    options = BATCHES[name][0]
    env = gymnasium.make_vec(f"quadcade/{name}-v0", num_envs=count, threads=threads, **options)
    env.reset(seed=1)
    return env.unwrapped


def step(env: Any, times: int) -> None:
    for _ in range(times):
        env.step(env.random_actions())


def held(name: str, count: int) -> int:
    """The bytes that a batch holds after some steps. Kernels allocate through Python too."""
    gc.collect()
    tracemalloc.start()
    env = make(name, count)
    step(env, 20)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) / 256


def main() -> None:
    seconds, repeats = (10, 40) if parser(__doc__).parse_args().full else (1, 7)
    for name, (_, count) in BATCHES.items():
        pair = [partial(step, make(name, count, threads), 40) for threads in (1, 2)]
        one, two = best_seconds(*pair, repeats=repeats)
        rates = f"{40 * count / one:,.0f} and {40 * count / two:,.0f} steps/s"
        report(f"{name}, {count:,} games: two threads", f"{rates}: {one / two:.2f} ×")
        small, large = held(name, count // 10), held(name, count // 10 * 10)
        result = f"{large / small:.2f} × ({large / count / 1024:.1f} KiB a game)"
        report(f"{name}: the memory of ten times the batch", result)
        env, sizes = make(name, count // 10), []
        for _ in range(3):
            deadline = time.perf_counter() + seconds / 3
            while time.perf_counter() < deadline:
                step(env, 10)
            sizes.append(resident_mib())
        report(f"{name}: growth over {seconds} s, once warm", f"{sizes[2] - sizes[0]:+.1f} MiB")


if __name__ == "__main__":
    main()
