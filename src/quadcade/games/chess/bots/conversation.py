"""Finds and runs another chess program, and exchanges lines of text with it."""

import contextlib
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

from quadcade.bots.protocol import BotError
from quadcade.core.errors import quoted

QUIT_SECONDS = 0.5
LONGEST_LINE = 10_000
GAMES_FOLDER = "/usr/games"  # where Debian puts engines, and often not on the PATH


class EngineError(BotError):
    """Another program cannot be found, has ended, or does not speak UCI as it should."""


def find_program(name: str) -> str | None:
    """Its full path, if it is installed."""
    return shutil.which(name) or shutil.which(name, path=GAMES_FOLDER)


def split_command(text: str) -> list[str]:
    """The words, without their quotes. On Windows `\\` and `'` are letters of a path."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", '"'
    return list(words)


def find_command(text: str) -> list[str]:
    """The words of a command line, with the full path of its program."""
    try:
        whole_path = os.path.isfile(text)  # noqa: PTH113 (it never raises)
        words = [text] if whole_path else split_command(text)
    except ValueError as error:
        raise EngineError(f"cannot read the command {quoted(text)}: {error}") from None
    if not words:
        raise EngineError("uci: needs a command, as in uci:stockfish")
    name = os.path.expanduser(words[0])  # noqa: PTH111 (it never raises)
    program = find_program(name)
    if program is None:
        raise EngineError(f"there is no program {quoted(name)}; install it, or give its full path")
    return [program, *words[1:]]


class Conversation:
    """A running program, spoken to in lines. No call waits for longer than it is told to."""

    def __init__(self, command: list[str]) -> None:
        self.name = Path(command[0]).name
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,  # Ctrl-C is for us, and must not look like its crash
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise EngineError(f"crashed: {self.name} does not start: {cause}") from None
        self._ended = False
        self._heard: queue.Queue[str | None] = queue.Queue(maxsize=1000)
        self._unsaid: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        for work in (self._listen, self._speak):
            threading.Thread(target=work, daemon=True).start()

    def say(self, *lines: str) -> None:
        self._unsaid.put("\n".join(lines))

    def hear(self, deadline: float) -> list[str] | None:
        """The words of the next line, or `None` once `time.monotonic()` is past the deadline."""
        seconds = min(deadline - time.monotonic(), threading.TIMEOUT_MAX)
        if seconds <= 0:
            return None
        try:
            line = self._heard.get(timeout=seconds)
        except queue.Empty:
            return None
        if line is None:
            self.end()
            raise EngineError(f"crashed: {self.name} ended with status {self._process.returncode}")
        return line.split()

    def end(self) -> None:
        """Asks the program to quit, and then ends it and whatever it has started."""
        if self._ended:
            return
        self._ended = True
        self.say("quit")
        self._unsaid.put(None)
        try:
            self._process.wait(QUIT_SECONDS)
        except subprocess.TimeoutExpired:
            if sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            while not self._ended:
                line = output.readline(LONGEST_LINE) or None
                self._hand_over(line)
                if line is None:
                    return

    def _hand_over(self, line: str | None) -> None:
        """Waits for room, so that a program that floods us is held up and fills no memory."""
        while not self._ended:
            with contextlib.suppress(queue.Full):
                self._heard.put(line, timeout=QUIT_SECONDS)
                return

    def _speak(self) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError), self._process.stdin as pipe:  # `hear` reports its end
            for lines in iter(self._unsaid.get, None):
                print(lines, file=pipe, flush=True)
