"""Text from outside: reading it however it was saved, and making it safe to show."""

import codecs
import contextlib
import functools
import io
import itertools
from collections.abc import Container, Iterator
from typing import TextIO

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def _encoding(content: bytes) -> str:
    """The first of `_ENCODINGS` that fits, or else Windows-1252, which reads even damaged text."""
    from charset_normalizer import from_bytes  # slow to import

    # The sample is empty. Given one, the library judges which reading looks most like a language,
    # and a short name or a row of signs misleads it.
    fitting = from_bytes(
        content, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    )
    return next((each.encoding for each in fitting), _ENCODINGS[-1])


def decode(content: bytes) -> str:
    """From UTF-8, UTF-16 with a byte order mark, or Windows-1252."""
    if content.isascii():  # the library would say the same, but every start would wait for it
        return content.decode()
    content = content.removeprefix(codecs.BOM_UTF8)
    return content.decode(_encoding(content), "replace")


_decode_letter = functools.lru_cache(maxsize=256)(decode)


def _decode_stray_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _decode_letter(error.object[error.start : error.end]), error.end


codecs.register_error("quadcade", _decode_stray_bytes)


@contextlib.contextmanager
def decode_stream(file: io.BufferedReader, newline: str | None = None) -> Iterator[TextIO]:
    """A file as text. It may mix UTF-8 with Windows-1252, since people join files together.

    Only the bytes that are not UTF-8 go to `decode`. A call for each line would halve the speed.
    """
    start = file.peek(2)[:2]
    is_wide = not start.isascii() and _encoding(start) == "utf_16"
    encoding, errors = ("utf-16", "replace") if is_wide else ("utf-8-sig", "quadcade")
    text = io.TextIOWrapper(file, encoding, errors, newline)
    try:
        yield text
    finally:
        if not file.closed:
            text.detach()  # or it would close the caller's file


def decode_lines(
    file: io.BufferedReader, longest: int, newline: str | None = None
) -> Iterator[str | None]:
    """Each line of `decode_stream`, or `None` in place of one that is too long to hold."""
    if file.peek(1):  # at a terminal, the end of input is told only once
        with decode_stream(file, newline) as text:
            yield from _lines(text, longest)


def _lines(file: TextIO, longest: int) -> Iterator[str | None]:
    while line := file.readline(longest):
        if len(line) < longest or line.endswith("\n"):
            yield line
            continue
        while line and not line.endswith("\n"):
            line = file.readline(longest)
        yield None


def storable(text: str) -> str:
    """With `?` for what UTF-8 cannot hold, such as a stray byte in a file's name."""
    return text.encode(errors="replace").decode()


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def unused_name(name: str, taken: Container[str]) -> str:
    """The name itself if it is free, or else the first free one of `name 2`, `name 3`, ..."""
    numbered = (f"{name} {number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in taken)


def printable(text: str) -> str:
    """One line, with nothing left in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in text)


def printable_lines(text: str) -> str:
    return "\n".join(printable(line.expandtabs(4)) for line in text.splitlines())
