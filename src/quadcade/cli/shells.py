"""Where the shells of Windows differ from the others: wildcards, quotes and closed pipes."""

import errno
import glob
import os
import re
import shlex
import stat
import sys

IS_WINDOWS = sys.platform == "win32"


def expand_wildcards(arguments: list[str]) -> list[str]:
    """Windows leaves `class\\*.py` to the program. What matches nothing stays as it is."""
    if not IS_WINDOWS:
        return arguments
    return [each for argument in arguments for each in _matches(argument) or [argument]]


def _matches(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern:
        return []
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207  (it may be absolute)


def command_line(*arguments: object) -> str:
    """A `quadcade` command to suggest, quoted so that it can be pasted into this system's shell."""
    quote = _quote_for_windows if IS_WINDOWS else shlex.quote
    return " ".join(["quadcade", *(quote(str(each)) for each in arguments)])


def _quote_for_windows(word: str) -> str:
    """For cmd and PowerShell alike. No path there has a double quote in it."""
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'


def is_closed_pipe(error: OSError) -> bool:
    """Whether the program that read our output has gone, as `head` does once it has enough."""
    if IS_WINDOWS and error.errno == errno.EINVAL:  # all that Windows says of it
        is_from_a_write = not error.filename and not getattr(error, "winerror", None)
        return is_from_a_write and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)
