"""The processor's cores, and keeping a process to some of them where the system allows it."""

import contextlib
import os
from collections.abc import Collection


def our_cores() -> list[int]:
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


def keep_to(cores: Collection[int], thread: int = 0) -> None:
    """Keeps a thread, by default this one, to these cores, with all that it starts from now on."""
    if hasattr(os, "sched_setaffinity"):
        with contextlib.suppress(OSError):  # it has ended
            if not os.sched_getaffinity(thread) <= set(cores):
                os.sched_setaffinity(thread, cores)
