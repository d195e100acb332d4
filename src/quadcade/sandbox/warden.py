"""The first process in a sandbox. It loads a program once, and forks it for each run.

It is run as a script and needs only the standard library, since Quadcade may be out of its sight.
It never runs anybody else's code itself. Its standard input is a socket, for the commands below.
Where there is no `fork`, it is one run itself.
"""

import contextlib
import gc
import importlib
import io
import json
import os
import pickle
import select
import signal
import site
import socket
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

START = b"s"
"""Comes with a run's three streams. It is answered with an empty line."""
PAUSE = b"p"
"""Stops every other process in the sandbox. It is answered with an empty line."""
RESUME = b"r"
KILL = b"k"
FINISH = b"f"
"""Kills too, and is answered with the run's exit status and whether the sandbox is still clean."""

MOST_PROCESSES = 64

_EVERYONE_ELSE = -1
_LARGEST_FILE = 64 * 2**20
_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36


class Pipes:
    """A run's channel. Requests come as pickles, each after its length; answers go as JSON lines.

    It takes over standard input and output, so that nothing is printed into it.
    """

    def __init__(self) -> None:
        self._requests, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._owner = os.getpid()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.FileIO(2, "w"), "utf-8", "backslashreplace", write_through=True
        )
        if hasattr(os, "fork"):
            os.register_at_fork(after_in_child=self._let_go)

    def receive(self) -> Any:
        size = int.from_bytes(self._requests.read(4))
        if not size:
            os._exit(0)
        return pickle.loads(self._requests.read(size))

    def send(self, answer: object) -> None:
        if os.getpid() != self._owner:
            os._exit(0)  # only the run's first process may answer
        self._answers.write(json.dumps(answer).encode() + b"\n")
        self._answers.flush()

    def _let_go(self) -> None:
        """A child that held the channel open would hide its parent's death."""
        for stream in (self._requests, self._answers):
            os.dup2(0, stream.fileno(), inheritable=False)


def main(orders: dict[str, Any]) -> None:
    sys.path += orders["path"]
    if orders["scratch"]:  # for any Python that the program starts
        os.environ["PYTHONPATH"] = os.pathsep.join(orders["path"])
    if not orders["has_quadcade"]:
        sys.modules["quadcade"] = None  # type: ignore[assignment]
    for name in orders["preload"]:
        importlib.import_module(name)
    program = importlib.import_module(orders["module"]).main
    del sys.argv[1:]
    site.setquit()  # `exit` and `quit`, which a sandbox's Python starts without

    def run() -> NoReturn:
        _run(program, orders["folder"], is_walled=bool(orders["scratch"]))

    if not orders["forks"]:
        run()
    with contextlib.suppress(ConnectionError):
        _serve(run, orders["scratch"])


def _run(program: Callable[[Pipes], None], folder: str, is_walled: bool) -> NoReturn:
    try:
        channel = Pipes()
        _set_limits(channel.receive(), is_walled)
        if not is_walled and (user := int(os.environ.get("QUADCADE_UNWALLED_USER", 0))):
            os.setgroups([])  # for root, where there can be no sandbox, as on Gradescope
            os.setgid(user)
            os.setuid(user)
        os.chdir(folder)
        channel.send("ready")
        program(channel)
        os._exit(0)  # its threads must not keep the process alive
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _set_limits(memory_mib: int, is_walled: bool) -> None:
    """Limits each process, so that a large allocation raises a `MemoryError` in the bot's line."""
    if sys.platform != "linux":
        return
    import resource

    memory = memory_mib * 2**20
    limits = {resource.RLIMIT_DATA: memory, resource.RLIMIT_CORE: 0}
    # Large libraries map far more than they use, so address space is only a backstop.
    limits[resource.RLIMIT_AS] = memory + 8 * 2**30
    if is_walled:
        limits |= {resource.RLIMIT_NPROC: MOST_PROCESSES, resource.RLIMIT_FSIZE: _LARGEST_FILE}
    for kind, value in limits.items():
        with contextlib.suppress(ValueError):  # the user's own limit is lower already
            resource.setrlimit(kind, (value, value))


def _serve(run: Callable[[], NoReturn], scratch: list[str]) -> None:
    control = socket.socket(fileno=os.dup(0))
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)  # orphans come to us
    _prctl(_PR_SET_DUMPABLE, 0)  # a run can neither read nor change our memory
    changed = _last_changes(scratch)
    gc.freeze()
    while streams := socket.recv_fds(control, 1, 3)[1]:
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            _prctl(_PR_SET_DUMPABLE, 1)  # so that its memory can be counted
            control.close()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            run()
        try:
            with contextlib.suppress(OSError):
                os.setpgid(child, child)  # the child does this too, and either may be first
            for stream in streams:
                os.close(stream)
            control.sendall(b"\n")
            command = _guard(control, child)
        finally:
            status = _kill(child)
        while command not in (FINISH, b""):
            command = _obey(control)
        control.sendall(b"%d %d\n" % (status, _is_clean(changed)))


def _guard(control: socket.socket, child: int) -> bytes:
    """Obeys commands until the child ends, must be ended, or Quadcade has gone. Gives the last."""
    try:
        ended = [os.pidfd_open(child)]
    except (AttributeError, OSError):
        ended = []  # its closed channel tells the other side, which then says `FINISH`
    try:
        while select.select([control.fileno(), *ended], [], [])[0] == [control.fileno()]:
            if (command := _obey(control)) not in (PAUSE, RESUME):
                return command
        return KILL
    finally:
        for descriptor in ended:
            os.close(descriptor)


def _obey(control: socket.socket) -> bytes:
    command = control.recv(1)
    if command == RESUME:
        _signal_sandbox(signal.SIGCONT)
    elif command == PAUSE:
        _signal_sandbox(signal.SIGSTOP)
        control.sendall(b"\n")
    return command


def _signal_sandbox(number: int) -> None:
    """Reaches every process in our PID namespace at once, so none escapes by forking."""
    if os.getpid() == 1 and sys.flags.no_site:  # anywhere else it would reach all of the user's
        with contextlib.suppress(ProcessLookupError):
            os.kill(_EVERYONE_ELSE, number)


def _kill(child: int) -> int:
    """Ends a run with all that it has started, and gives its exit status."""
    _signal_sandbox(signal.SIGKILL)
    for kill in (os.killpg, os.kill):
        with contextlib.suppress(OSError):
            kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    while orphans := _children():
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
        for orphan in orphans:
            os.waitpid(orphan, 0)
    return status


def _children() -> list[int]:
    try:
        return list(map(int, Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()))
    except OSError:
        return []


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(option, value, 0, 0, 0)


def _last_changes(scratch: list[str]) -> dict[Path, int]:
    """When each scratch folder last changed. Some in /tmp lead to a Python installed there."""
    changed, folders = {}, list(map(Path, scratch))
    for folder in folders:
        changed[folder] = folder.stat().st_ctime_ns
        folders += [each for each in folder.iterdir() if each.is_dir() and not each.is_mount()]
    return changed


def _is_clean(changed: dict[Path, int]) -> bool:
    """Whether the run left no process, file or shared memory that the next run could read."""
    if not changed:
        return True
    try:
        processes = [each for each in Path("/proc").iterdir() if each.name.isdigit()]
        shared = [each.read_text().count("\n") for each in Path("/proc/sysvipc").glob("*")]
        is_untouched = all(each.stat().st_ctime_ns == time for each, time in changed.items())
        return len(processes) == 1 and max(shared, default=1) == 1 and is_untouched
    except OSError:
        return False


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
