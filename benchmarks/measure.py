"""What the benchmarks share: their flags, timing, intervals and the way they print."""

import argparse
import math
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import quadcade


def parser(description: str | None) -> argparse.ArgumentParser:
    """The flags that every benchmark takes. It warns if the kernels are not compiled."""
    if not quadcade.COMPILED:
        print("Warning: Quadcade is not compiled, so these figures mean little.", file=sys.stderr)
    flags = argparse.ArgumentParser(description=description)
    flags.add_argument("--full", action="store_true", help="the long run that the docs report")
    flags.add_argument("--data", type=Path, default=Path("../shared/data"), help="outside data")
    flags.add_argument("--peers", default=sys.executable, help="a Python that has the peers")
    return flags


def best_seconds(*jobs: Callable[[], object], repeats: int = 3) -> list[float]:
    """The shortest time of each job. They take turns, so that noise falls on all alike."""
    best = [math.inf] * len(jobs)
    for _ in range(repeats):
        for index, job in enumerate(jobs):
            began = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - began)
    return best


def share(successes: float, count: int) -> str:
    """A share with its 95% Wilson interval: `85% (71 to 93%) of 40`."""
    rate, z = successes / count, 1.96
    middle = (rate + z * z / (2 * count)) / (1 + z * z / count)
    half = z * math.sqrt(rate * (1 - rate) / count + (z / (2 * count)) ** 2) / (1 + z * z / count)
    return f"{rate:.1%} ({max(0, middle - half) * 100:.0f} to {middle + half:.0%}) of {count}"


def mean(values: Sequence[float]) -> str:
    """A mean with its 95% interval: `1,234.5 ± 56.7`."""
    error = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.nan
    return f"{statistics.fmean(values):,.1f} ± {1.96 * error:,.1f}"


def report(work: str, result: str) -> None:
    print(f"{work:<56} {result}", flush=True)
