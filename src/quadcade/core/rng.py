"""The seeded generator behind all luck: SplitMix64, the same on every platform and release."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import Any

import cython

from quadcade.core.errors import RuleError
from quadcade.core.seeds import check_seed

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import GOLDEN, f64, u32, u64, wrap

COMPILED = cython.compiled

FIRST_MIX = cython.declare(u64, 0xBF58476D1CE4E5B9)
SECOND_MIX = cython.declare(u64, 0x94D049BB133111EB)
LOW_HALF = cython.declare(u64, 0xFFFFFFFF)


def scramble(value: u64) -> u64:
    """Spreads each bit of the value over the whole result."""
    value = wrap((value ^ (value >> 30)) * FIRST_MIX)
    value = wrap((value ^ (value >> 27)) * SECOND_MIX)
    return value ^ (value >> 31)


class Rng:
    """Repeatable random numbers. Kernels call the `next_` methods, Python calls the others."""

    def __init__(self, seed: object) -> None:
        self.state = check_seed(seed)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rng, (self.state,)

    def next_bits(self) -> u64:
        self.state = wrap(self.state + GOLDEN)
        return scramble(self.state)

    def next_below(self, bound: u32) -> u32:
        product: u64 = (self.next_bits() >> 32) * bound
        # Drawing again in these rare cases makes every result exactly as likely.
        while (product & LOW_HALF) < bound and (product & LOW_HALF) < (LOW_HALF + 1) % bound:
            product = (self.next_bits() >> 32) * bound
        return cython.cast(u32, product >> 32)

    def next_fraction(self) -> f64:
        return (self.next_bits() >> 11) / 9007199254740992.0

    def bits(self) -> int:
        """A whole number of 64 random bits."""
        return self.next_bits()

    def below(self, bound: object) -> int:
        """A whole number from 0 to `bound - 1`."""
        if not isinstance(bound, int) or not 0 < bound <= 0xFFFFFFFF:
            raise RuleError(f"a bound is a whole number from 1 to 2**32 - 1, not {bound!r}")
        return self.next_below(bound)

    def random(self) -> float:
        """A number from 0 up to, but never, 1."""
        return self.next_fraction()

    def choice(self, items: Sequence[Any]) -> Any:
        """One of the items."""
        if len(items) == 0:
            raise RuleError("there is nothing to choose from")
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Puts the items in a random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def copy(self) -> Rng:
        """A generator with the same future."""
        return Rng(self.state)
