"""Starts, pauses and ends a run of a program: through its warden or, with no `fork`, directly."""

import contextlib
import os
import socket
import subprocess
import sys
import threading
from typing import Protocol

import psutil

from quadcade.sandbox import walls, warden
from quadcade.sandbox.family import Family, descendants
from quadcade.sandbox.loner import Loner
from quadcade.sandbox.program import Program

CAN_FORK = hasattr(os, "fork")

IDLE_WARDENS = 8
"""How many programs keep their wardens between runs."""

TO_START = 60.0
"""Seconds for Python to start and to load our own program. No bot is charged for them."""

_TO_OBEY = 10.0
_SUSPENDED_AND_DEAF_TO_CTRL_C = 0x4 | 0x200 if sys.platform == "win32" else 0


class Run(Protocol):
    family: Family

    def pause(self) -> None:
        """Stops all its processes. Raises `OSError` if they cannot be reached."""

    def resume(self) -> None: ...

    def kill(self) -> None:
        """Ends them, without waiting. It may be called from any thread."""

    def finish(self) -> int | None:
        """Ends them and waits. Gives the first one's exit status, negative for a signal."""


def launch(program: Program, streams: list[int]) -> Run:
    """A run with these as its three standard streams. Raises `OSError` if it cannot be had."""
    if not CAN_FORK:
        return _Spawned(program, streams)
    if idle := _pool.take(_key(program)):
        with contextlib.suppress(OSError):  # it may have been killed while it was idle
            return idle.start(streams)
    return _Warden(program).start(streams)


def _key(program: Program) -> tuple[object, ...]:
    """What an idle warden must match. A sandbox goes on showing a file that an editor replaced."""
    return program, program.own.stat().st_ino, walls.is_available()


class _Spawned:
    """A run in a Python of its own, as on Windows."""

    def __init__(self, program: Program, streams: list[int]) -> None:
        command, variables = walls.warden_command(program, forks=False)
        stdin, stdout, stderr = streams
        self._process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=variables,
            creationflags=_SUSPENDED_AND_DEAF_TO_CTRL_C,
        )
        self.family = Family(self._process.pid, with_root=True)
        if sys.platform == "win32":
            from quadcade.sandbox.windows_job import WindowsJob

            try:
                self._job = WindowsJob(self._process.pid)
            except OSError:
                self._process.kill()
                raise
            psutil.Process(self._process.pid).resume()

    def pause(self) -> None:
        self.family.pause()

    def resume(self) -> None:
        self.family.resume()

    def kill(self) -> None:
        self.family.kill()

    def finish(self) -> int | None:
        self.kill()
        if sys.platform == "win32":
            self._job.close()
        return self._process.wait()


class _Warden:
    """Our end of a warden. It has one run at a time, and goes back to the pool after each."""

    def __init__(self, program: Program) -> None:
        self.key = _key(program)
        self._is_walled = walls.is_available()
        self._loner: Loner | None = None
        command, variables = walls.warden_command(program, forks=True)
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

    def start(self, streams: list[int]) -> "_Warden":
        try:
            self._control.settimeout(TO_START)
            socket.send_fds(self._control, [warden.START], streams)
            self._await_line()
            self._control.settimeout(_TO_OBEY)
            # In a sandbox, the process that we started is bubblewrap, and the warden is its child.
            pid = descendants(self._process.pid)[0] if self._is_walled else self._process.pid
        except (OSError, IndexError):
            self.close()
            raise OSError("the process that runs bots did not start") from None
        self.family = Family(pid, with_root=False)
        with contextlib.suppress(OSError):
            self._loner = Loner(pid)
        return self

    def pause(self) -> None:
        with contextlib.suppress(OSError):
            if self._loner and self._loner.stop():
                return
        self._forget_loner()
        if self._is_walled:
            self._control.sendall(warden.PAUSE)
            self._await_line()
        else:
            self.family.pause()

    def resume(self) -> None:
        if self._loner:
            self._loner.resume()
        elif self._is_walled:
            self._control.sendall(warden.RESUME)
        else:
            self.family.resume()

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            self._control.sendall(warden.KILL)
        self.family.kill()  # the run may have ended or slowed its warden

    def finish(self) -> int | None:
        self._forget_loner()
        if not self._is_walled:
            self.family.kill()  # only on Linux does a warden find those that left their group
        try:
            self._control.sendall(warden.FINISH)
            status, is_clean = map(int, self._await_line().split())
        except (OSError, ValueError):
            self.close()
            return None
        if is_clean:
            _pool.give(self)
        else:
            self.close()
        return status

    def close(self) -> None:
        if self._process.poll() is None:
            Family(self._process.pid, with_root=False).kill()
        self._lines.close()
        self._control.close()
        if not self._is_walled:  # bubblewrap ends by itself, once its sandbox is empty
            self._process.kill()
        self._process.wait()

    def _forget_loner(self) -> None:
        if self._loner:
            self._loner.close()
        self._loner = None

    def _await_line(self) -> bytes:
        if line := self._lines.readline():
            return line
        raise ConnectionError("the warden has gone")


class _Pool:
    """Idle wardens, kept for their programs' next runs. None ever serves two authors."""

    def __init__(self) -> None:
        self._idle: list[_Warden] = []
        self._lock = threading.Lock()

    def take(self, key: object) -> _Warden | None:
        with self._lock:
            found = next((each for each in self._idle if each.key == key), None)
            if found:
                self._idle.remove(found)
            return found

    def give(self, idle: _Warden) -> None:
        with self._lock:
            self._idle.append(idle)
        self.trim(IDLE_WARDENS)

    def trim(self, count: int) -> None:
        with self._lock:
            surplus = [self._idle.pop(0) for _ in range(len(self._idle) - count)]
        for each in surplus:
            each.close()


_pool = _Pool()


def close_idle_wardens() -> None:
    _pool.trim(0)
