"""Where games are played: in this process, or in several on this machine."""

import itertools
import multiprocessing.connection
import os
import signal
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from typing import Protocol

from quadcade.arena.jobs import Job, Result, play


class Pool(Protocol):
    @property
    def size(self) -> int:
        """How many games it plays at once."""

    def play_all(self, jobs: Iterable[Job]) -> Iterator[Result]:
        """The results as they come. It takes jobs only as it needs them."""

    def close(self) -> None: ...


class OneAtATime:
    size = 1

    def play_all(self, jobs: Iterable[Job]) -> Iterator[Result]:
        return map(play, jobs)

    def close(self) -> None:
        """Nothing was started."""


class Processes:
    def __init__(self, size: int) -> None:
        self.size = size
        context = multiprocessing.get_context("spawn")
        self._lifeline, self._our_end = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(size, context, _follow, (self._lifeline,))

    def play_all(self, jobs: Iterable[Job]) -> Iterator[Result]:
        waiting = iter(jobs)
        try:
            running = {
                self._executor.submit(play, job) for job in itertools.islice(waiting, 2 * self.size)
            }
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running |= {
                    self._executor.submit(play, job) for job in itertools.islice(waiting, len(done))
                }
                yield from (future.result() for future in done)
        except BrokenProcessPool:
            raise OSError(
                "a process that plays games was killed; the same command goes on"
            ) from None

    def close(self) -> None:
        self._our_end.close()
        self._executor.shutdown(cancel_futures=True)
        self._lifeline.close()


def _follow(lifeline: "multiprocessing.connection.Connection[None, None]") -> None:
    """Ends this worker as soon as the tournament has ended, however it did."""

    def watch() -> None:
        lifeline.poll(None)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
