"""Runs the real command, and looks for processes."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "quadcade"]


def run(*arguments, typed="", **variables):
    """The command in a process of its own, with no display and with `typed` as its input."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=kept | variables,
        timeout=240,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def processes_with(word):
    """The ids of the running processes that have this word in their command line."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            if str(word).encode() in path.read_bytes():
                found.append(int(path.parent.name))
    return found
