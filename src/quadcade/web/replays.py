"""Finished games, as the replay page and the downloads give them."""

import asyncio
import functools
from collections.abc import Callable
from typing import TypeVar

import msgspec

from quadcade.browser.assets import setup_of
from quadcade.browser.replays import replay_of
from quadcade.matches import record
from quadcade.matches.scene import player_name
from quadcade.storage.formats import FormatPart
from quadcade.web import summary
from quadcade.web.assets import Packed
from quadcade.web.store import FinishedGame

T = TypeVar("T")


class Replays:
    """Playing a game again takes time, so it is done in a thread, and one game at a time."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def for_page(self, game: FinishedGame) -> Packed:
        return await self._in_turn(lambda: _for_page(game.record))

    async def written(self, game: FinishedGame, part: FormatPart) -> str:
        return await self._in_turn(
            lambda: part.write_game(record.rebuild(record.decode(game.record)), game.day)
        )

    async def _in_turn(self, work: Callable[[], T]) -> T:
        async with self._turn:
            return await asyncio.to_thread(work)


@functools.lru_cache(maxsize=8)  # a whole class opens the final at once
def _for_page(text: bytes) -> Packed:
    match = record.rebuild(record.decode(text))
    replay = replay_of(match)
    replay["players"] = [player_name(name) for name in match.players]
    replay["result"] = summary.result_line(match)
    data = {"setup": setup_of(match.game), "replay": replay}
    return Packed.of(msgspec.json.encode(data), "application/json")
