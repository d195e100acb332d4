"""Keeps a terminal that has been closed from hanging the program.

Textual writes to `sys.__stderr__` from a thread, which dies of the first error. Its queue then
fills up, and the next frame would wait for ever, deaf to the signal that says to leave.
"""

import contextlib
import io
import sys
from collections.abc import Iterator
from typing import Any


class ForgivingFile(io.FileIO):
    """What cannot be written is dropped."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


@contextlib.contextmanager
def forgiving_output() -> Iterator[None]:
    usual = sys.__stderr__
    assert usual is not None
    file = io.BufferedWriter(ForgivingFile(usual.fileno(), "w", closefd=False))
    with io.TextIOWrapper(file, usual.encoding, usual.errors) as stream:
        vars(sys)["__stderr__"] = stream
        try:
            yield
        finally:
            vars(sys)["__stderr__"] = usual
