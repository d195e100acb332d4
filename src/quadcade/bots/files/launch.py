"""Starts and ends the process of a bot: from its fork server or, with no `fork`, from scratch."""

import atexit
import contextlib
import os
import signal
import socket
import subprocess
import threading
from typing import Protocol

from quadcade.bots.files import sandbox
from quadcade.bots.files.source import Source

CAN_FORK = hasattr(os, "fork")

IDLE_SERVERS = 8
"""How many bots keep their fork servers between games."""

_SERVER_START = 60.0
_SERVER_STOP = 3.0


class Process(Protocol):
    def kill(self) -> None:
        """Ends it, without waiting. It may be called from any thread."""

    def finish(self) -> int | None:
        """Ends it and waits. Gives its exit status, which is negative for a signal."""


def launch(source: Source, package: str, streams: list[int]) -> Process:
    """A worker with these as its three standard streams. Raises `OSError` if it cannot be had."""
    if not CAN_FORK:
        return _Spawned(source, package, streams)
    if server := _pool.take(_key(source, package)):
        with contextlib.suppress(OSError):  # it may have been killed while it was idle
            return server.start(streams)
    return _Server(source, package).start(streams)


def _key(source: Source, package: str) -> tuple[object, ...]:
    """A sandbox keeps the file that it was shown, even after an editor has put another there."""
    return source, package, source.root.stat().st_ino, sandbox.is_available()


class _Spawned:
    def __init__(self, source: Source, package: str, streams: list[int]) -> None:
        code = f"import {package}; from quadcade.bots.files.worker import main; main()"
        command, variables = sandbox.python_command(code, source, package)
        stdin, stdout, stderr = streams
        self._process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, env=variables
        )

    def kill(self) -> None:
        self._process.kill()

    def finish(self) -> int | None:
        self.kill()
        return self._process.wait()


class _Server:
    """Runs one worker at a time, and goes back to the pool after each."""

    def __init__(self, source: Source, package: str) -> None:
        from quadcade.bots.files import server  # it needs POSIX

        self.key = _key(source, package)
        self._start, self._stop = server.START, server.STOP
        self._worker = 0
        code = f"from quadcade.bots.files.server import main; main({package!r})"
        command, variables = sandbox.python_command(code, source, package)
        self._control, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                env=variables,
                start_new_session=True,
            )
        self._lines = self._control.makefile("rb")

    def start(self, streams: list[int]) -> "_Server":
        try:
            self._control.settimeout(_SERVER_START)
            socket.send_fds(self._control, [self._start], streams)
            self._worker = int(self._lines.readline())
        except (OSError, ValueError):
            self.close()
            raise OSError("the process that runs bots did not start") from None
        return self

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            self._control.sendall(self._stop)
        if not sandbox.is_available():  # with no walls, the bot may have ended its server
            with contextlib.suppress(OSError):
                os.killpg(self._worker, signal.SIGKILL)

    def finish(self) -> int | None:
        try:
            self._control.settimeout(_SERVER_STOP)
            self._control.sendall(self._stop)
            status, is_clean = map(int, self._lines.readline().split())
        except (OSError, ValueError):
            self.kill()
            self.close()
            return None
        _pool.give(self) if is_clean else self.close()
        return status

    def close(self) -> None:
        self._lines.close()
        self._control.close()
        try:
            self._process.wait(_SERVER_STOP)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


class _Pool:
    """The servers that were used last. No server is ever shared between two bots."""

    def __init__(self) -> None:
        self._idle: list[_Server] = []
        self._lock = threading.Lock()

    def take(self, key: object) -> _Server | None:
        with self._lock:
            server = next((each for each in self._idle if each.key == key), None)
            if server:
                self._idle.remove(server)
            return server

    def give(self, server: _Server) -> None:
        with self._lock:
            self._idle.append(server)
        self.trim(IDLE_SERVERS)

    def trim(self, count: int) -> None:
        with self._lock:
            surplus = [self._idle.pop(0) for _ in range(len(self._idle) - count)]
        for server in surplus:
            server.close()


_pool = _Pool()
atexit.register(_pool.trim, 0)
