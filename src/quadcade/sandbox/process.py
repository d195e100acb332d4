"""One run of a program, which is asked things and must answer in time.

    program = Program("examinee", library=(Path("examinee.py"),), own=students_folder)
    with Process(program, memory_mib=512) as process:
        answer = process.ask({"call": "merge", "row": [2, 2]}, seconds=5)
    print(process.output.text())

All the processes of a run are stopped between requests, share one limit on memory, and are ended
together.
"""

import atexit
import contextlib
import json
import math
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable
from typing import Any, NoReturn, Self

from quadcade.sandbox import walls
from quadcade.sandbox.launch import TO_START, close_idle_wardens, launch
from quadcade.sandbox.output import Output
from quadcade.sandbox.program import Program
from quadcade.sandbox.warden import MOST_PROCESSES

_LONGEST_ANSWER = 16 * 2**20
_WATCH_INTERVAL = 0.02
_MOST_STOLEN = 0.25
"""Processor seconds that a run may use while it is stopped. A system call can take a while."""
_WINDOWS_CRASHES = 0xC0000000
"""Exit statuses from this one up are codes of Windows, such as that of a stack overflow."""


class RunError(Exception):
    """A run has failed, and is over. The message says how, as in `exited with status 3`."""


class OutOfTimeError(RunError):
    """It did not answer in time."""


class Process:
    """One run. `ask` waits for it, while a watchdog thread kills it if it passes a limit."""

    def __init__(
        self, program: Program, memory_mib: int, on_print: Callable[[bytes], None] | None = None
    ) -> None:
        self.output = Output(on_print)
        self.took = 0.0
        """The seconds that the last answer took."""
        self._memory_mib = memory_mib
        self._deadline = math.inf
        self._stopped_at: float | None = None
        self._verdict: RunError | None = None
        self._status: int | None = None
        self._is_ready = False
        self._closed = threading.Event()
        (their_input, requests), (answers, their_output) = os.pipe(), os.pipe()
        self._requests, self._answers = os.fdopen(requests, "wb"), os.fdopen(answers, "rb")
        try:
            self._send(_packed(memory_mib))
            self._run = launch(program, [their_input, their_output, self.output.writing_end])
        except BaseException:
            self._close_streams()
            raise
        finally:
            os.close(their_input)
            os.close(their_output)
        _running.add(self)
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, request: object, seconds: float) -> Any:
        """Sends anything that pickles, and gives the answer, which is JSON and not to be trusted.

        Raises `RunError`.
        """
        if self._closed.is_set():
            raise RunError("it has failed before")
        self._await_ready()
        content, line = _packed(request), b""
        began = time.perf_counter()
        self._stopped_at, self._deadline = None, began + seconds
        with contextlib.suppress(OSError):
            self._run.resume()
            self._send(content)
            line = self._answers.readline(_LONGEST_ANSWER)
        self._deadline = math.inf
        self.took = time.perf_counter() - began
        if self._verdict or self.took > seconds:
            self._fail(self._verdict or OutOfTimeError("out of time"))
        if not line:
            self.close()
            self._fail(RunError(_ending(self._status)))
        try:
            self._run.pause()
            answer = json.loads(line)
        except OSError:
            self._fail(RunError(_ending(None)))
        except (ValueError, RecursionError):
            self._fail(RunError("it wrote to the channel that its answers travel on"))
        self._stopped_at = time.perf_counter()
        self.output.next_request()
        return answer

    def kill(self) -> None:
        """Makes a running `ask` fail at once. It may be called from any thread."""
        if not self._closed.is_set():
            self._run.kill()

    def close(self) -> None:
        """Ends all its processes, and waits until they are gone."""
        if self._closed.is_set():
            return
        self._closed.set()
        self._watchdog.join()
        self._status = self._run.finish()
        _running.discard(self)
        self._close_streams()

    def _await_ready(self) -> None:
        """Waits for Python to start, which is not charged to the run. `ask` notices a failure."""
        if not self._is_ready:
            self._is_ready, self._deadline = True, time.perf_counter() + TO_START
            self._answers.readline(_LONGEST_ANSWER)

    def _send(self, content: bytes) -> None:
        self._requests.write(content)
        self._requests.flush()

    def _close_streams(self) -> None:
        self.output.close()
        self._answers.close()
        with contextlib.suppress(OSError):
            self._requests.close()

    def _fail(self, error: RunError) -> NoReturn:
        self.close()
        raise error from None

    def _watch(self) -> None:
        family = self._run.family
        stolen, last_stop, last_used = 0.0, None, 0.0
        while not self._closed.wait(_WATCH_INTERVAL):
            family.refresh()
            family.keep_to_our_cores()
            # A stopped process can be woken by a timer that it set, or by one of its family.
            stop, used = self._stopped_at, family.processor_seconds()
            if stop and stop == last_stop == self._stopped_at and walls.is_available():
                stolen += max(0.0, used - last_used)
            last_stop, last_used = stop, used
            self._verdict = self._offence(stolen)
            if self._verdict:
                self._run.kill()
                return

    def _offence(self, stolen: float) -> RunError | None:
        if time.perf_counter() > self._deadline:
            return OutOfTimeError("out of time")
        if len(self._run.family) > MOST_PROCESSES:  # the kernel's own cap does not bind root
            return RunError(f"it started more than {MOST_PROCESSES} processes")
        if self._run.family.uses_more_than(self._memory_mib * 2**20):
            return RunError(f"ran out of its {self._memory_mib} MiB of memory")
        if stolen > _MOST_STOLEN:
            return RunError("it kept running when it was not its turn")
        return None


_running: set[Process] = set()


@atexit.register
def end_all() -> None:
    """Ends every run as Quadcade exits. A stopped run with no warden would stay for ever."""
    for process in list(_running):
        process.kill()
    close_idle_wardens()


def _packed(request: object) -> bytes:
    content = pickle.dumps(request, pickle.HIGHEST_PROTOCOL)
    return len(content).to_bytes(4) + content


def _ending(status: int | None) -> str:
    if status is None:
        return "its process ended"
    if status >= _WINDOWS_CRASHES:
        return f"its process crashed, with Windows error 0x{status:X}"
    if status >= 0:
        return f"exited with status {status}"
    return f"its process was ended by signal {-status} ({signal.strsignal(-status)})"
