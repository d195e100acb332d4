"""All of a server's rooms. Those that somebody looks at are in memory, and the rest on the disk."""

import asyncio
import contextlib
import itertools
import sqlite3
import time
from collections import Counter
from collections.abc import Callable

import msgspec

from quadcade.core.errors import quoted
from quadcade.core.game import Game
from quadcade.matches.match import Match
from quadcade.web import limits
from quadcade.web.guests import FRIEND, YOU, Computers
from quadcade.web.hosted import HostedRoom, new_id
from quadcade.web.limits import FullError, RefusalError
from quadcade.web.plan import Plan, game_of
from quadcade.web.requests import NewRoom
from quadcade.web.seating import Seat, Seating, key_of, read_name
from quadcade.web.services import Services
from quadcade.web.store import Store, StoredGame

_SWEEP_SECONDS = 0.5
_SWEEPS_A_MINUTE = 120
_CLOCK_TURNS = 4
"""The rooms take turns to store their running clocks, so a crash gives back two seconds at most."""


class Directory:
    def __init__(self, store: Store, computers: Computers, warn: Callable[[str], None]) -> None:
        self.rooms: dict[str, HostedRoom] = {}
        self.services = Services(store, computers, warn, self._require_bot_seats)
        self._store = store
        self._made_this_minute: Counter[str] = Counter()

    async def create(self, request: NewRoom) -> HostedRoom:
        """Raises `RuleError` or `RefusalError`."""
        key = key_of(request.secret)
        if self._made_this_minute[key] >= limits.NEW_ROOMS_A_MINUTE:
            raise FullError("you have made too many rooms; wait a minute")
        game = await asyncio.to_thread(_try_out, request.plan)
        seats = self._seats(request, game, key)
        if self._store.count_rooms() >= limits.ROOMS and not self._store.make_space(self.rooms):
            raise FullError(f"this server has {limits.ROOMS:,} rooms, and takes no more")
        plan = msgspec.structs.replace(
            request.plan, game=game.name, rules=game.rules, rules_version=game.rules_version
        )
        room = HostedRoom(
            Seating(id=new_id(), plan=plan, host=key, seats=seats), game, self.services
        )
        room.start_if_ready()
        room.keeper.save()
        self.rooms[room.seating.id] = room
        self._made_this_minute[key] += 1
        return room

    async def find(self, room_id: str) -> HostedRoom | None:
        """The room, read from the disk if need be. One that is damaged counts as gone."""
        if room_id in self.rooms:
            return self.rooms[room_id]
        try:
            seating = self._store.seating(room_id)
            if seating is None:
                return None
            stored = self._store.game(seating.game_id) if seating.game_id else None
            game, match = await asyncio.to_thread(_restore, seating.plan, stored)
        except (ValueError, sqlite3.Error) as error:
            self.services.warn(f"cannot open the room {room_id}: {error}")
            return None
        if room_id not in self.rooms:  # or another visitor has opened it meanwhile
            self.rooms[room_id] = HostedRoom(seating, game, self.services, match)
        return self.rooms[room_id]

    def public_games(self) -> list[HostedRoom]:
        return [
            room
            for room in self.rooms.values()
            if room.seating.plan.is_public and room.seating.is_playing and room.audience.visitors
        ]

    async def keep_sweeping(self) -> None:
        for count in itertools.count():
            # As a callback, a sweep that fails is logged, and is not the last.
            asyncio.get_running_loop().call_soon(self.sweep, count)
            await asyncio.sleep(_SWEEP_SECONDS)
            if count % _CLOCK_TURNS == 0:
                with contextlib.suppress(sqlite3.Error):
                    await asyncio.to_thread(self._store.flush)

    def sweep(self, count: int) -> None:
        now, clocks = asyncio.get_running_loop().time(), []
        for place, room in enumerate(list(self.rooms.values())):
            room.sweep()
            if place % _CLOCK_TURNS != count % _CLOCK_TURNS:
                continue
            empty_since = room.audience.empty_since
            if room.keeper.is_behind:
                room.keeper.save()
            elif empty_since is not None and now - empty_since > limits.IN_MEMORY_SECONDS:
                room.close()
                del self.rooms[room.seating.id]
            elif room.live and room.live.referee.on_the_clock:
                room.live.wake()
                clocks.append(room.keeper.progress(room.live))
        is_new_minute = count % _SWEEPS_A_MINUTE == 0
        if is_new_minute:
            self._made_this_minute.clear()
        with contextlib.suppress(sqlite3.Error):  # each room reports its own failed writes
            self._store.note(clocks)
            if is_new_minute:
                self._store.expire(self.rooms, time.time())

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()

    def _seats(self, request: NewRoom, game: Game, key: str) -> list[Seat]:
        if len(request.seats) != len(game.seats):
            raise RefusalError(f"this game has {len(game.seats)} seats, not {len(request.seats)}")
        computers = self.services.computers.of(game)
        seats = []
        for choice in request.seats:
            if choice == YOU:
                is_alone = FRIEND not in request.seats
                seats.append(Seat(name=read_name(request.name), key=key, is_ready=is_alone))
            elif choice == FRIEND:
                seats.append(Seat())
            elif choice in computers:
                seats.append(Seat(name=choice, computer=choice))
            else:
                raise RefusalError(f"this server has no computer player {quoted(choice)}")
        return seats

    def _require_bot_seats(self, count: int) -> None:
        if not count:
            return
        playing = (room.seating for room in self.rooms.values() if room.seating.is_playing)
        in_use = sum(bool(seat.computer) for seating in playing for seat in seating.seats)
        if in_use + count > limits.BOT_SEATS:
            raise FullError("all of this server's computer players are busy; try again soon")


def _try_out(plan: Plan) -> Game:
    """The game, started once: options that are sound one by one may fail together."""
    game = game_of(plan)
    game.new()
    return game


def _restore(plan: Plan, stored: StoredGame | None) -> tuple[Game, Match | None]:
    return game_of(plan), stored.match() if stored else None
