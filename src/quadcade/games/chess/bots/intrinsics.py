"""What the engine borrows from C. This file is never compiled: `intrinsics.pxd` stands for it."""

from time import perf_counter as perf_counter
from typing import TypeAlias

avx2_void: TypeAlias = None
"""A function that returns this is compiled for AVX2, with a copy of each function that it calls.

AVX2 works on 16 small numbers at once, twice what every x86-64 can. Ask `has_avx2` before a call.
"""


def has_avx2() -> bool:
    return False


def magnitude(number: int) -> int:
    """`abs`, which Cython would call through Python for the kernels' integer types."""
    return abs(number)


def prefetch(word: int) -> None:
    """Compiled, this starts to fetch an array's element from memory, and does not wait for it."""
