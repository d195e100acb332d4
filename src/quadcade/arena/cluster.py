"""Plays games on a Dask cluster. Each bot's files travel with the work, so no disk is shared."""

import itertools
import logging
import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from quadcade.arena.entrants import Entrant, files_of
from quadcade.arena.jobs import Job, Result, play
from quadcade.arena.pools import DoneT, ItemT, Pool
from quadcade.bots.files.source import Source
from quadcade.classroom.files import write_files
from quadcade.core.errors import OptionError
from quadcade.core.extras import needs_extra
from quadcade.core.version import VERSION

with needs_extra("cluster"):
    import distributed
    from distributed.client import ClosedClientError
    from distributed.comm.core import CommClosedError

_CONNECT_SECONDS = 10
_JOBS_A_THREAD = 3
_FAILURES = (OSError, distributed.KilledWorker, distributed.CancelledError, ClosedClientError)


class Cluster(Pool):
    def __init__(self, address: str) -> None:
        for handler in logging.getLogger("distributed").handlers:
            handler.setLevel(logging.CRITICAL)  # it logs a traceback for each lost connection
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError):
            raise OptionError(
                f"no Dask scheduler answers at {address}; `dask scheduler` prints its address"
            ) from None
        self._bundles: dict[str, Any] = {}

    @property
    def threads(self) -> int:
        return int(sum(self._client.nthreads().values()))

    @property
    def size(self) -> int:
        return max(1, self.threads)

    def play_all(self, jobs: Iterable[Job]) -> Iterator[Result]:
        return self._gather(map(self._submit, jobs))

    def run_all(self, work: Callable[[ItemT], DoneT], items: Iterable[ItemT]) -> Iterator[DoneT]:
        tasks = (pickle.dumps((work, item)) for item in items)
        return self._gather(self._client.submit(_errand(), each, pure=False) for each in tasks)

    def _gather(self, waiting: Iterator[Any]) -> Iterator[Any]:
        """The results of futures, which are submitted as they are taken from `waiting`."""
        running = distributed.as_completed(loop=self._client.loop)

        def top_up() -> None:
            room = self.size * _JOBS_A_THREAD - running.count()  # workers come and go
            running.update(itertools.islice(waiting, max(0, room)))

        try:
            top_up()
            for future in running:
                if isinstance(result := future.result(), str):
                    raise OSError(result)
                yield result
                top_up()
        except _FAILURES as error:
            why = "its scheduler is gone" if self._is_lost(error) else error
            raise OSError(f"the cluster failed ({why}); the same command goes on") from None

    def close(self) -> None:
        self._client.close()

    def _is_lost(self, error: BaseException) -> bool:
        return isinstance(error, CommClosedError) or self._client.status != "running"

    def _submit(self, job: Job) -> Any:
        bundles = [self._bundle(entrant) for entrant in job.fixture.seats]
        task = pickle.dumps((_play_packed, _packed(job)))
        return self._client.submit(_errand(), task, *bundles, pure=False)

    def _bundle(self, entrant: Entrant) -> Any:
        """A bot's files, as a task. Scattered data would be lost with the worker that holds it."""
        if entrant.source and entrant.digest not in self._bundles:
            files = [(name, path.read_bytes()) for name, path in files_of(entrant.source).items()]
            self._bundles[entrant.digest] = self._client.submit(dict, files, pure=False)
        return self._bundles.get(entrant.digest)


def _errand() -> Callable[..., Any]:
    """The function that runs each task on a worker. It returns a message if it cannot.

    A task that a worker cannot unpickle is never answered. Dask sends a nested function whole, so
    even a worker with no Quadcade can run this one, and say what it lacks.
    """
    version = VERSION

    def errand(task: bytes, *bundles: Any) -> Any:
        import importlib
        import pickle
        import socket

        worker, cure = f"the worker on {socket.gethostname()}", f"it needs Quadcade {version}"
        try:
            if (found := importlib.import_module("quadcade").__version__) != version:
                return f"{worker} has Quadcade {found}; {cure}"
            work, item = pickle.loads(task)
            return work(item, *bundles)
        except ImportError as error:
            return f"{worker} cannot import {error.name}; {cure}, and the game"

    return errand


def _packed(job: Job) -> bytes:
    """With no `Path` in it, since one from Windows does not unpickle elsewhere."""
    sources = [entrant.source for entrant in job.fixture.seats]
    mains = [each and (each.path.name, each.has_folder) for each in sources]
    seats = tuple(replace(entrant, source=None) for entrant in job.fixture.seats)
    return pickle.dumps((replace(job, fixture=replace(job.fixture, seats=seats)), mains))


def _play_packed(packed: bytes, *bundles: dict[str, bytes] | None) -> Result:
    """This runs on a worker."""
    job, mains = pickle.loads(packed)
    seats = tuple(map(_unpack, job.fixture.seats, mains, bundles))
    return play(replace(job, fixture=replace(job.fixture, seats=seats)))


def _unpack(
    entrant: Entrant, main: tuple[str, bool] | None, files: dict[str, bytes] | None
) -> Entrant:
    """Writes a bot into the worker's own scratch folder, once."""
    if main is None or files is None:
        return entrant
    scratch = Path(distributed.get_worker().local_directory)
    folder = scratch / f"bot-{entrant.digest}"
    if not folder.exists():
        draft = Path(tempfile.mkdtemp(dir=scratch))
        write_files(draft, files)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # else another thread was first
                raise
    name, has_folder = main
    return replace(entrant, source=Source(folder / name, has_folder))
