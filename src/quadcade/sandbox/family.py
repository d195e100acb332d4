"""Measures, pauses and ends a process together with all that it has started."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import psutil

from quadcade.sandbox import cores

T = TypeVar("T")

_LISTS_CHILDREN = Path("/proc/thread-self/children").exists()


class Family:
    """The descendants of a process, and the process too unless it is only their warden."""

    def __init__(self, root: int, *, with_root: bool) -> None:
        self._root = root
        self._members = {root: psutil.Process(root)} if with_root else {}
        self._paused: list[psutil.Process] = []
        self._lock = threading.Lock()

    def refresh(self) -> None:
        """Finds the new members. A known member stays one after its parent has ended."""
        with self._lock:
            members = {pid: each for pid, each in self._members.items() if each.is_running()}
            for pid in descendants(self._root):
                if pid not in members:
                    with contextlib.suppress(psutil.Error):
                        members[pid] = psutil.Process(pid)
            self._members = members

    def __len__(self) -> int:
        return len(self._members)

    def uses_more_than(self, memory: int) -> bool:
        """Whether the members together use more bytes than that, with shared pages counted once.

        That count is slow, so it is made only if the plain sum is too much. It is then made twice,
        since a page may be counted again while a member starts or ends.
        """
        counts = (_resident, _share, _share)
        return all(sum(self._each(count)) > memory for count in counts)

    def processor_seconds(self) -> float:
        return sum(self._each(lambda member: sum(member.cpu_times()[:4], 0.0)))

    def keep_to_our_cores(self) -> None:
        ours = cores.our_cores()
        for pid in self._members:
            for thread in _threads(pid):
                cores.keep_to(ours, thread)

    def pause(self) -> None:
        if _LISTS_CHILDREN:  # elsewhere it is too slow for every move, and the last look must do
            self.refresh()
        self._paused = list(self._members.values())
        _for_each(self._paused, psutil.Process.suspend)

    def resume(self) -> None:
        _for_each(self._paused, psutil.Process.resume)

    def kill(self) -> None:
        self.refresh()
        self._each(psutil.Process.kill)

    def _each(self, action: Callable[[psutil.Process], T]) -> list[T]:
        return _for_each(self._members.values(), action)


def descendants(root: int) -> list[int]:
    """Their ids, parents first. Linux lists a thread's children, so no others are looked at."""
    if not _LISTS_CHILDREN:
        with contextlib.suppress(psutil.Error):
            return [each.pid for each in psutil.Process(root).children(recursive=True)]
        return []
    found = [root]
    for pid in found:
        for thread in _threads(pid):
            with contextlib.suppress(OSError):
                found += map(int, Path(f"/proc/{pid}/task/{thread}/children").read_bytes().split())
    return found[1:]


def _threads(pid: int) -> list[int]:
    """The ids of a process's threads on Linux, and none elsewhere."""
    try:
        return [int(each.name) for each in os.scandir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _for_each(members: Iterable[psutil.Process], action: Callable[[psutil.Process], T]) -> list[T]:
    """The action's results, without those of the members that have ended meanwhile."""
    results = []
    for member in members:
        with contextlib.suppress(psutil.Error, OSError):
            results.append(action(member))
    return results


def _resident(member: psutil.Process) -> int:
    return int(member.memory_info().rss)


def _share(member: psutil.Process) -> int:
    """Its own pages and, on Linux, its share of those that several processes have."""
    try:
        memory = member.memory_full_info()
    except (psutil.AccessDenied, OSError):
        return _resident(member)
    return int(getattr(memory, "pss", memory.uss))
