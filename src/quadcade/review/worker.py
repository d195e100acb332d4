"""Fills a review in while a front end goes on: in a thread, or in a process if the judge needs one.

That process runs this module. It reads a match and its decisions, and writes a verdict on each, all
as pickles. If the program is killed, it ends at its next verdict, which it cannot write.
"""

import contextlib
import copy
import itertools
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence

from quadcade.matches.match import Match
from quadcade.review.review import Decision, Review, judge_here
from quadcade.review.verdicts import Verdict


class Worker:
    """Starts to fill in a review as soon as it is made."""

    def __init__(self, review: Review) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        self._needs_process = review.judge.holds_gil
        self._thread = threading.Thread(target=review.fill, args=[self._judge], daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Stops. The review keeps the verdicts that have come."""
        self._is_closed = True
        if self._process:
            self._process.kill()
        self._thread.join()

    def _judge(self, match: Match, decisions: Sequence[Decision]) -> Iterator[Verdict]:
        """If a process fails or is killed, the thread does the rest."""
        done = 0
        with contextlib.suppress(OSError, EOFError, pickle.PickleError):
            for verdict in self._judge_apart(match, decisions) if self._needs_process else ():
                done += 1
                yield verdict
        rest = itertools.takewhile(lambda each: not self._is_closed, decisions[done:])
        if done < len(decisions):
            yield from judge_here(match, rest)

    def _judge_apart(self, match: Match, decisions: Sequence[Decision]) -> Iterator[Verdict]:
        unheard = copy.copy(match)
        unheard.listeners = []
        task = pickle.dumps((unheard, decisions))
        with subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        ) as process:
            self._process = process
            assert process.stdin and process.stdout
            if self._is_closed:
                process.kill()
            process.stdin.write(task)
            process.stdin.close()
            for _ in decisions:
                yield pickle.load(process.stdout)


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)  # where cores are few, the window comes first
    verdicts, sys.stdout = sys.stdout.buffer, sys.stderr  # a judge may print
    for verdict in judge_here(*pickle.load(sys.stdin.buffer)):
        pickle.dump(verdict, verdicts)
        verdicts.flush()


if __name__ == "__main__":
    main()
