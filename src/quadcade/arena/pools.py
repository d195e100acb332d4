"""Where games are played and classes are marked: in this process, or in several on this machine."""

import contextlib
import itertools
import multiprocessing.connection
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

from quadcade.arena.jobs import Job, Result, play
from quadcade.sandbox.cores import keep_to, our_cores
from quadcade.sandbox.process import end_all

ItemT = TypeVar("ItemT")
DoneT = TypeVar("DoneT")

_MOST_ON_WINDOWS = 61
"""Windows cannot wait for more processes at once."""


class Pool:
    """Does one thing at a time, in this process. Its subclasses do several, elsewhere."""

    @property
    def size(self) -> int:
        """How many things it does at once."""
        return 1

    def run_all(self, work: Callable[[ItemT], DoneT], items: Iterable[ItemT]) -> Iterator[DoneT]:
        """The results as they come. It takes items only as it needs them, and they must pickle."""
        return map(work, items)

    def play_all(self, jobs: Iterable[Job]) -> Iterator[Result]:
        return self.run_all(play, jobs)

    def close(self) -> None:
        """Ends what it has started."""


class Processes(Pool):
    def __init__(self, size: int) -> None:
        self._size = size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
        context = multiprocessing.get_context("spawn")
        self._lifeline, self._our_end = context.Pipe(duplex=False)
        with _interrupts_deferred():
            self._shares: SimpleQueue[list[int]] = context.SimpleQueue()
            for number in range(size):
                self._shares.put(our_cores()[number::size] if size <= len(our_cores()) else [])
            arguments = (self._lifeline, self._shares)
            self._executor = ProcessPoolExecutor(size, context, _follow, arguments)

    @property
    def size(self) -> int:
        return self._size

    def run_all(self, work: Callable[[ItemT], DoneT], items: Iterable[ItemT]) -> Iterator[DoneT]:
        def submit(item: ItemT) -> Future[DoneT]:
            with _interrupts_deferred():  # this may start a worker
                return self._executor.submit(work, item)

        waiting = iter(items)
        try:
            running = set(map(submit, itertools.islice(waiting, 2 * self.size)))
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running |= set(map(submit, itertools.islice(waiting, len(done))))
                yield from (future.result() for future in done)
        except BrokenProcessPool:
            raise OSError("a worker's process was killed; the same command goes on") from None

    def close(self) -> None:
        self._our_end.close()
        self._executor.shutdown(cancel_futures=True)
        self._lifeline.close()


@contextlib.contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Ctrl-C takes effect afterwards, and never in a process that is started meanwhile."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    handler = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # a child inherits this
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _follow(
    lifeline: "multiprocessing.connection.Connection[None, None]", shares: "SimpleQueue[list[int]]"
) -> None:
    """Ends this worker as soon as the tournament has ended, however it did.

    It takes cores of its own, so that no bot can slow down another game.
    """

    def watch() -> None:
        with contextlib.suppress(BrokenPipeError):  # on Windows, if it is closed already
            lifeline.poll(None)
        end_all()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    keep_to(shares.get() or our_cores())
    threading.Thread(target=watch, daemon=True).start()
