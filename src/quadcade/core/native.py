"""The Python twin of `native.pxd`: what the kernels use when they are not compiled."""

from math import floor as floor
from math import sqrt as sqrt
from typing import Any, TypeAlias

i16: TypeAlias = int
i32: TypeAlias = int
i64: TypeAlias = int
u8: TypeAlias = int
u16: TypeAlias = int
u32: TypeAlias = int
u64: TypeAlias = int
f32: TypeAlias = float
f64: TypeAlias = float
flag: TypeAlias = bool

# Flat buffers. Uncompiled, prefer `array.array`, `bytearray` or `memoryview` behind them:
# NumPy's scalars overflow where Python's integers do not.
I32s: TypeAlias = Any
I64s: TypeAlias = Any
U8s: TypeAlias = Any
U64s: TypeAlias = Any

GOLDEN = 0x9E3779B97F4A7C15
"""2**64 over the golden ratio. Its multiples spread evenly, so it steps `Rng` and mixes keys."""


def lsb(bits: u64) -> i32:
    """The index of the lowest set bit. There must be one."""
    return (bits & -bits).bit_length() - 1


def msb(bits: u64) -> i32:
    """The index of the highest set bit. There must be one."""
    return bits.bit_length() - 1


def popcount(bits: u64) -> i32:
    """How many bits are set."""
    return bits.bit_count()


def wrap(value: int) -> u64:
    """Overflows as C's unsigned 64-bit integers do."""
    return value & 0xFFFF_FFFF_FFFF_FFFF


def bit(index: i32) -> u64:
    """`1 << index`, which C would work out in 32 bits."""
    return 1 << index
