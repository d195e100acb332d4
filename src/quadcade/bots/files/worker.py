"""The process of one bot in one game: the program that the sandbox runs."""

import contextlib
import json
import os
import re
import sys
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from quadcade.bots.files import built_ins
from quadcade.bots.files.source import Source, move_text
from quadcade.bots.protocol import Bot, BotError
from quadcade.core.state import State
from quadcade.sandbox.program import Channel

_VARIABLE = "QUADCADE_BOT"


@dataclass(frozen=True)
class Briefing:
    """The first request. Each later one asks for a move."""

    path: str
    has_folder: bool
    seed: int
    memory_mib: int
    built_in_modules: list[str]
    allows_built_ins: bool

    @property
    def source(self) -> Source:
        return Source(Path(self.path), self.has_folder)

    def load(self) -> Bot:
        os.environ[_VARIABLE] = json.dumps(vars(self))
        built_ins.guard(self.built_in_modules, self.allows_built_ins)
        return self.source.load(self.seed)


def load_again() -> None:
    """Loads the bot in a process that the bot itself has spawned."""
    Briefing(**json.loads(os.environ[_VARIABLE])).load()


def main(channel: Channel) -> None:
    sys.breakpointhook = lambda *_, **__: print("breakpoint() stops only in `quadcade bot debug`")
    briefing: Briefing = channel.receive()
    stage = "failed to load"
    try:
        choose = briefing.load()
        channel.send({})
        stage = "crashed"
        for state, seat, seconds in _turns(channel):
            channel.send({"move": _without_addresses(move_text(choose(state, seat, seconds)))})
    except BotError as error:
        failure = str(error)[:300]
    except MemoryError as error:
        where = briefing.source.describe(error)
        failure = f"ran out of its {briefing.memory_mib} MiB of memory: {where}"
    except BaseException as error:
        with contextlib.suppress(Exception):
            traceback.print_exception(type(error), error, briefing.source.own_frames(error), -30)
        stage = "exited" if isinstance(error, SystemExit) else stage
        failure = f"{stage}: {briefing.source.describe(error)}"
    channel.send({"failure": _without_addresses(failure)})


def _turns(channel: Channel) -> Iterator[tuple[State[Any], int, float]]:
    """The arguments of each call of `choose`. A request has a whole state, or what has changed."""
    while True:
        whole, news, seat, seconds = channel.receive()
        if whole is not None:
            state = whole
        else:
            state._catch_up(news)
        yield state.copy(), seat, seconds


def _without_addresses(text: str) -> str:
    """Removes memory addresses, which would make the results differ from run to run."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text) if " at 0x" in text else text
