"""What the environments of one game share, be they Gymnasium's or PettingZoo's."""

import os
import warnings
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.core.seeds import check_seed
from quadcade.envs.engine import Engine
from quadcade.envs.lineup import Lineup
from quadcade.envs.render import RENDER_MODES, VIDEO, Renderer
from quadcade.envs.vocabulary import ENDINGS, KNOCKED_OUT

MODES = [*RENDER_MODES, VIDEO]


class OneGame:
    """An engine with one game, and the ways to see and save its episode."""

    def __init__(self, lineup: Lineup, render_mode: str | None) -> None:
        self.game = lineup.task.game
        self.render_mode = render_mode
        self._task = lineup.task
        self._engine = Engine(lineup)
        self._renderer = Renderer(render_mode, MODES)

    def set_starts(self, positions: Any, weights: Any = None) -> None:
        """From now on, episodes start from one of these positions; with none, as usual."""
        self._engine.set_starts(positions, weights)

    def save_record(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a record, for `quadcade replay`."""
        self._engine.save_record(0, path)

    def save_gif(self, path: str | os.PathLike[str]) -> Path:
        """Writes the episode so far as a GIF, and gives its path: a new one if this is taken."""
        from quadcade.draw.gif import write_gif

        return write_gif(self._engine.match(), Path(path))

    def render(self) -> Any:
        return self.render_mode and self._renderer.render(self._engine.match())

    def close(self) -> None:
        self._engine.close()
        self._renderer.close()

    def _restart(self, seed: int | None, options: Mapping[str, Any] | None) -> None:
        start = read_options(options, ["start"]).get("start")
        starts = {0: self._task.starts([start])} if start else {}
        self._engine.reset({0: None if seed is None else check_seed(seed)}, starts)
        self._watch()

    def _watch(self) -> None:
        """In `human` mode, every reset and step is shown without being asked for."""
        if self.render_mode == "human":
            self.render()

    def _ending(self, seat: int = -1) -> dict[str, Any]:
        """What `info` adds once the episode is over for a seat, or else for the agent."""
        _, _, score, reason = self._engine.batch.standing_of(seat)
        return {"score": score, "reason": reason or ENDINGS[KNOCKED_OUT]}


def read_options(options: Any, known: Collection[str]) -> Mapping[str, Any]:
    """The options of a reset. An unknown one is no error, since PettingZoo's tests pass some."""
    if options is not None and not isinstance(options, Mapping):
        raise OptionError(f"the options of a reset are a dict, not {quoted(options)}")
    for name in options or {}:
        if name not in known:
            warnings.warn(
                f"reset ignores the option {quoted(name)}; it takes {one_of(known)}", stacklevel=4
            )
    return options or {}
