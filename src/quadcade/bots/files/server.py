"""The fork server of one bot. It has Quadcade loaded, so that a fresh worker takes a millisecond.

It never runs the bot's code itself. Its standard input is a socket. `START`, with a worker's three
streams, forks one, and is answered with a line that holds its id. When the worker ends, or on
`STOP`, all its processes are killed, and a line tells its exit status and whether the server is
still clean.
"""

import contextlib
import ctypes
import gc
import importlib
import os
import select
import signal
import socket
import sys
from pathlib import Path

from quadcade.bots.files import worker

START = b"s"
STOP = b"x"

_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36


def main(game_package: str) -> None:
    importlib.import_module(game_package)
    control = socket.socket(fileno=os.dup(0))
    if sys.platform == "linux":
        # Orphans come to us, and a worker can neither read nor change our memory.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    scratch = _scratch()
    gc.freeze()
    with contextlib.suppress(ConnectionError):
        while True:
            command, streams, _, _ = socket.recv_fds(control, 1, 3)
            if not command:
                return
            if command == START:
                status = _run_worker(control, streams)
                control.sendall(b"%d %d\n" % (status, _is_clean(scratch)))


def _run_worker(control: socket.socket, streams: list[int]) -> int:
    child = os.fork()
    if child == 0:
        os.setpgid(0, 0)
        control.close()
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        worker.main()
    try:
        with contextlib.suppress(OSError):
            os.setpgid(child, child)  # whichever of the two runs first
        for stream in streams:
            os.close(stream)
        control.sendall(b"%d\n" % child)
        _wait(control, child)
    finally:
        status = _kill(child)
    return status


def _wait(control: socket.socket, child: int) -> None:
    """Until the child has ended, we are told to stop it, or whoever could tell us is gone."""
    try:
        ended = [os.pidfd_open(child)]
    except (AttributeError, OSError):
        ended = []  # its closed channel tells the other side, which then says `STOP`
    try:
        select.select([control.fileno(), *ended], [], [])
    finally:
        for descriptor in ended:
            os.close(descriptor)


def _kill(child: int) -> int:
    """Ends a worker with all that it has started, and gives its exit status."""
    for kill in (os.killpg, os.kill):
        with contextlib.suppress(OSError):
            kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    # In a sandbox the server leaves instead, which is the end of every process in there.
    while os.getpid() != 1 and (orphans := _children()):
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)
    return status


def _children() -> list[int]:
    try:
        return list(map(int, Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()))
    except OSError:
        return []


def _scratch() -> dict[Path, int]:
    """When each folder of a sandbox's /tmp last changed. Some lead to a Python installed there."""
    changed, folders = {}, [Path("/tmp")] if os.getpid() == 1 else []
    for folder in folders:
        changed[folder] = folder.stat().st_ctime_ns
        folders += [each for each in folder.iterdir() if each.is_dir() and not each.is_mount()]
    return changed


def _is_clean(scratch: dict[Path, int]) -> bool:
    """Whether the sandbox holds nothing by which one game could tell the next its luck."""
    if os.getpid() != 1:
        return True
    try:
        processes = [each for each in Path("/proc").iterdir() if each.name.isdigit()]
        shared = [each.read_text().count("\n") for each in Path("/proc/sysvipc").glob("*")]
        is_untouched = all(each.stat().st_ctime_ns == time for each, time in scratch.items())
        return len(processes) == 1 and max(shared, default=1) == 1 and is_untouched
    except OSError:
        return False
