"""Where seeds come from: the user, the system, or another seed."""

import hashlib
import operator
import os
from typing import Any

from quadcade.core.errors import RuleError, quoted

SEEDS = 2**64


def check_seed(seed: Any) -> int:
    """The seed as an `int`, if it is a whole number that fits 64 bits."""
    try:
        number = operator.index(seed)
    except TypeError:
        number = -1
    if not 0 <= number < SEEDS:
        raise RuleError(f"a seed is a whole number from 0 to 2**64 - 1, not {quoted(seed)}")
    return number


def fresh_seed(bits: int = 64) -> int:
    """A seed that nobody can foresee."""
    return int.from_bytes(os.urandom(8)) >> (64 - bits)


def derive_seed(*parts: int | str) -> int:
    """A seed that is a hash of these parts, so that it does not give them away."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())


def seat_seed(seed: int, seat: int) -> int:
    """The seed of a seat's bot, in the game that has this seed."""
    return derive_seed(seed, "bot", seat)
