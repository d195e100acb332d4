"""A bot file as a player: our side of the channel, with the time that the bot is allowed."""

import logging
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from quadcade.bots.files import built_ins, worker
from quadcade.bots.files.source import FOLDER_BOT, Source, folder_bot
from quadcade.bots.protocol import BotError, PlayerError, Untrusted
from quadcade.core.game import Game
from quadcade.core.state import State
from quadcade.core.text import printable
from quadcade.sandbox import installed, walls
from quadcade.sandbox.process import OutOfTimeError, Process, RunError
from quadcade.sandbox.program import Program

_GRACE = 0.005
"""Free seconds with each move, for sending the state and getting the answer."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class BotLimits:
    bank: float = 2.0
    """Seconds a game, for the moves that take longer than they were given."""
    startup: float = 10.0
    """Seconds to load the file."""
    memory_mib: int = 1024
    """For all its processes together."""


def find_source(path: Path) -> Source:
    path = Path(os.path.expanduser(path))  # noqa: PTH111  (this one never raises)
    if path.is_dir():
        if source := folder_bot(path.resolve()):
            return source
        raise PlayerError(f"{path} is a folder with no {FOLDER_BOT} in it; name the bot's file")
    if not path.is_file():
        raise PlayerError(f"there is no bot file {path}; `quadcade bot new GAME FILE` writes one")
    return Source(path.resolve(), has_folder=path.resolve().name.lower() == FOLDER_BOT)


@dataclass
class BotFile(Untrusted):
    """Makes a `BotProcess` for each game. `on_close` hears of each as its game ends."""

    source: Source
    limits: BotLimits = BotLimits()
    on_close: Callable[["BotProcess"], None] | None = None
    allows_built_ins: bool = True
    """If not, importing the built-in players fails, and in a sandbox their files are not there."""

    def __call__(self, game: Game, seed: int) -> "BotProcess":
        return BotProcess(self, game, seed)


class BotProcess:
    """One bot in one game. What it printed, and what it used, are known once it is closed."""

    def __init__(self, file: BotFile, game: Game, seed: int) -> None:
        self.file = file
        self.times: list[float] = []
        self.output = ""
        self.printed: dict[int, str] = {}
        """Its output by turn: 0 is while it loaded, and n the n-th time that it was asked."""
        self.used_built_in = False
        """Whether it imported a game's built-in players, or tried to."""
        source, package = file.source, game.title.package
        self._bank = file.limits.bank
        self._is_closed = False
        self._sent: State[Any] | None = None
        self._briefing: worker.Briefing | None = worker.Briefing(
            str(walls.seen_from_inside(source.root) / source.path.relative_to(source.root)),
            source.has_folder,
            seed,
            file.limits.memory_mib,
            built_ins.modules(package),
            file.allows_built_ins,
        )
        self._process = Process(_program(file, package), file.limits.memory_mib, self._overhear)

    def __call__(self, state: State[Any], seat: int, seconds: float) -> str:
        limits = self.file.limits
        if self._briefing:
            briefing, self._briefing = self._briefing, None
            self._ask(briefing, limits.startup, f"took over {limits.startup:g} s to load")
        late = f"out of time: it has {seconds:g} s a move, and {limits.bank:g} s more a game"
        news = None if self._sent is None else state._news_since(self._sent)
        self._sent = state
        request = (state if news is None else None, news, seat, seconds)
        reply = self._ask(request, seconds + _GRACE + self._bank, late)
        self.times.append(self._process.took)
        self._bank -= max(0.0, self._process.took - seconds - _GRACE)
        return str(reply.get("move"))[:400]

    def abort(self) -> None:
        self._process.kill()

    def close(self, state: State[Any] | None = None) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        self._process.close()
        self.output, self.printed = self._process.output.text(), self._process.output.by_request()
        if self.file.on_close:
            self.file.on_close(self)
        elif self.output:
            _log.warning("%s printed:\n%s", printable(self.file.source.root.name), self.output)

    def _ask(self, request: object, allowed: float, late: str) -> dict[str, Any]:
        try:
            reply = self._process.ask(request, allowed)
        except RunError as error:
            self._fail(late if isinstance(error, OutOfTimeError) else str(error))
        if not isinstance(reply, dict):
            self._fail("it wrote to the channel that its moves travel on")
        if "failure" in reply:
            self._fail(printable(str(reply["failure"])[:400]))
        return reply

    def _fail(self, why: str) -> NoReturn:
        self.close()
        raise BotError(why) from None

    def _overhear(self, printed: bytes) -> None:
        self.used_built_in |= built_ins.NOTICE in printed


def _program(file: BotFile, game_package: str) -> Program:
    def places(*names: str) -> tuple[Path, ...]:
        return tuple(filter(None, map(installed.location, dict.fromkeys(names))))

    return Program(
        worker.__name__,
        library=places("quadcade", game_package.partition(".")[0]),
        own=file.source.root,
        preload=(game_package,),
        hidden=() if file.allows_built_ins else places(*built_ins.modules(game_package)),
    )
