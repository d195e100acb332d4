"""The Python twin of `pointers.pxd`. A pointer is a memoryview here."""

from typing import Any, TypeAlias

Bytes: TypeAlias = Any
Words: TypeAlias = Any
Ints: TypeAlias = Any
Longs: TypeAlias = Any
Floats: TypeAlias = Any
Doubles: TypeAlias = Any
Handles: TypeAlias = Any


def skip(start: Bytes, count: int) -> Bytes:
    """The bytes that begin `count` further on."""
    return start[count:]


def as_words(start: Bytes) -> Words:
    return start.cast("H")


def as_floats(start: Bytes) -> Floats:
    return start.cast("f")


def as_ints(start: Bytes) -> Ints:
    return start.cast("i")


def as_longs(start: Bytes) -> Longs:
    return start.cast("q")


def as_doubles(start: Bytes) -> Doubles:
    return start.cast("d")


def copy_bytes(target: Bytes, source: Bytes, count: int) -> None:
    target[:count] = source[:count]


def write_four(out: Bytes, bits: int) -> None:
    """Writes four bits as a mask of four bytes. In C, one multiplication moves them apart."""
    out[:4] = bytes(bits >> index & 1 for index in range(4))


def one_of_four(bits: int, luck: int) -> int:
    """The index of one of four bits that is set, chosen evenly by 64 random bits; 3 if none is.

    `wanted` is a random number below the count of set bits. The running totals that are at most
    `wanted` number the bit, with no branch: one that is taken at random is mispredicted.
    """
    wanted = (luck >> 32) * bits.bit_count() >> 32
    return sum((bits & lowest).bit_count() <= wanted for lowest in (0b1, 0b11, 0b111))


def clear(start: Bytes, count: int) -> None:
    start[:count] = bytes(count)


def prefetch(place: object) -> None:
    """In C, asks the processor to bring a field or an entry into its cache, and does not wait."""


def new_handles(objects: tuple[Any, ...]) -> Handles:
    """The objects in a form that can be indexed without the GIL. Keep the tuple alive."""
    return objects


def free_handles(handles: Handles) -> None:
    """Nothing was allocated here."""


def address_of(array: Any) -> Bytes:
    """The bytes of a NumPy array in one piece, of any shape and type. Keep the array alive."""
    return memoryview(array.reshape(-1).view("B"))
