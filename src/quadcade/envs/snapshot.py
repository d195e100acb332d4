"""Saved games of an environment, to go back to in a search."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quadcade.bots.protocol import Bot
from quadcade.core.errors import OptionError, quoted
from quadcade.envs.batch import first_wrong
from quadcade.envs.episode import Episode
from quadcade.envs.lineup import Lineup
from quadcade.envs.task import as_array


class Snapshot:
    """Games with their luck and their opponents' memory. It never changes.

    It has a length, and `snapshot[[2, 2, 0]]` picks games from it as from an array, copying none.
    """

    def __init__(
        self,
        lineup: Lineup,
        episodes: tuple[Episode, ...],
        bots: Sequence[dict[int, Bot]],
        rows: NDArray[np.int64],
    ) -> None:
        self._lineup, self._episodes, self._bots, self._rows = lineup, episodes, bots, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, indices: Any) -> "Snapshot":
        rows = np.array(self._rows[indices], np.int64).reshape(-1)
        return Snapshot(self._lineup, self._episodes, self._bots, rows)

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (self._lineup, self._lineup.dump(self._episodes), self._bots, self._rows)

    def __repr__(self) -> str:
        return f"<Snapshot of {len(self)} in {self._lineup.task.game!r}>"


def _revive(lineup: Lineup, dumps: Any, bots: Any, rows: Any) -> Snapshot:
    episodes = tuple(lineup.make_episode() for _ in dumps)
    lineup.resume(episodes, dumps)
    return Snapshot(lineup, episodes, bots, rows)


def read_indices(given: Any, count: int) -> NDArray[np.int64]:
    """Games by number or by a mask, as numbers in a new array. `None` is all of them."""
    if given is None:
        return np.arange(count, dtype=np.int64)
    array = as_array(given)
    if array.dtype.kind == "b" and array.shape == (count,):
        return np.flatnonzero(array).astype(np.int64)
    if array.ndim <= 1 and (array.dtype.kind in "iu" or array.size == 0):
        indices = array.astype(np.int64).reshape(-1)
        if first_wrong(indices, count) < 0:
            return indices
    raise OptionError(
        f"games are numbers from 0 to {count - 1}, or a mask of {count}, not {quoted(given)}"
    )
