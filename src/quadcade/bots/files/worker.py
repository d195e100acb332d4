"""The process of one bot in one game.

Requests come as pickles, each after its length. Replies go as lines of JSON, which hold no code.
"""

import contextlib
import io
import json
import os
import pickle
import re
import site
import sys
import traceback
from dataclasses import dataclass
from typing import Any, BinaryIO, NoReturn

from quadcade.bots.files.source import Source, move_text
from quadcade.bots.protocol import BotError

LONGEST_REPLY = 8192

_MOST_PROCESSES = 64
_LARGEST_FILE = 64 * 2**20


@dataclass(frozen=True)
class Briefing:
    """The first request."""

    source: Source
    seed: int
    memory_mib: int
    is_sandboxed: bool


def packed(request: object) -> bytes:
    content = pickle.dumps(request, pickle.HIGHEST_PROTOCOL)
    return len(content).to_bytes(4) + content


def main() -> NoReturn:
    """Serves one game over standard input and output, which the bot itself never gets."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = io.TextIOWrapper(
        io.FileIO(2, "w"), "utf-8", "backslashreplace", write_through=True
    )
    site.setquit()  # `exit` and `quit`, which a sandbox's Python starts without
    sys.breakpointhook = lambda *_, **__: print("breakpoint() stops only in `quadcade bot debug`")
    try:
        _serve(requests, replies)
    finally:
        os._exit(0)  # the bot's own threads must not keep the process alive


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    process = os.getpid()

    def reply(**fields: str) -> None:
        if os.getpid() != process:
            os._exit(0)  # a copy that the bot forked has no say
        replies.write(json.dumps(fields).encode() + b"\n")
        replies.flush()

    briefing: Briefing = _receive(requests)
    stage = "failed to load"
    try:
        _set_limits(briefing)
        if briefing.source.has_folder or briefing.is_sandboxed:
            os.chdir(briefing.source.path.parent)
        choose = briefing.source.load(briefing.seed)
        reply()
        stage = "crashed"
        while request := _receive(requests):
            reply(move=_without_addresses(move_text(choose(*request))))
    except BotError as error:
        reply(failure=str(error)[:300])
    except MemoryError as error:
        where = briefing.source.describe(error)
        reply(failure=f"ran out of its {briefing.memory_mib} MiB of memory: {where}")
    except BaseException as error:
        failure = "exited" if isinstance(error, SystemExit) else stage
        with contextlib.suppress(Exception):
            traceback.print_exception(type(error), error, briefing.source.own_frames(error), -30)
        reply(failure=_without_addresses(f"{failure}: {briefing.source.describe(error)}"))


def _receive(requests: BinaryIO) -> Any:
    size = int.from_bytes(requests.read(4))
    return pickle.loads(requests.read(size)) if size else None


def _set_limits(briefing: Briefing) -> None:
    if sys.platform != "linux":
        return
    import resource

    memory = briefing.memory_mib * 2**20
    limits = {resource.RLIMIT_DATA: memory, resource.RLIMIT_CORE: 0}
    # Large libraries map far more than they use, so address space is only a backstop.
    limits[resource.RLIMIT_AS] = memory + 8 * 2**30
    if briefing.is_sandboxed:
        limits |= {resource.RLIMIT_NPROC: _MOST_PROCESSES, resource.RLIMIT_FSIZE: _LARGEST_FILE}
    for kind, value in limits.items():
        with contextlib.suppress(ValueError):  # the user's own limit is lower already
            resource.setrlimit(kind, (value, value))


def _without_addresses(text: str) -> str:
    """Addresses differ from run to run, and results must not."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text) if " at 0x" in text else text
