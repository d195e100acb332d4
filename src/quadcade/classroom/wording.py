"""Phrases that statuses, flags and messages share."""

from collections.abc import Sequence

from quadcade.core.text import plural

MOST_NAMED = 3


def some_of(names: Sequence[object]) -> str:
    """`a, b, c and 2 more`."""
    first = ", ".join(map(str, names[:MOST_NAMED]))
    return f"{first} and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else first


def count(number: int, noun: str) -> str:
    return f"{number:,} {plural(noun, number)}"
