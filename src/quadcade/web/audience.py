"""Everybody who has a room open, seated or not, in however many tabs."""

import asyncio
from collections.abc import Iterable

import msgspec

from quadcade.browser.presenter import Json
from quadcade.web import limits
from quadcade.web.limits import FullError, MessageRate
from quadcade.web.seating import Seating
from quadcade.web.visitor import REPLACED, Visitor, message

SILENCE = 1.5
"""In a game with a tick a player's page speaks twice a second. After this long it is gone."""


class Audience:
    def __init__(self, seating: Seating) -> None:
        self.visitors: list[Visitor] = []
        self._seating = seating
        self._tabs: dict[str, list[Visitor]] = {}
        """Each person's connections, the oldest first."""
        self._rates: dict[str, MessageRate] = {}
        self._spectators_told = 0
        self._loop = asyncio.get_running_loop()
        self.empty_since: float | None = self._loop.time()

    @property
    def spectators(self) -> int:
        return len(self._tabs.keys() - {seat.key for seat in self._seating.seats})

    @property
    def has_uncounted_spectators(self) -> bool:
        """Whether pages have an old count. A crowd joins at once, so it is not sent each time."""
        return self.spectators != self._spectators_told

    def add(self, visitor: Visitor) -> None:
        key = visitor.key
        is_expected = key == self._seating.host or self._seating.seats_of(key)
        if not is_expected and len(self.visitors) - self._seated_tabs() >= limits.SPECTATORS:
            raise FullError(f"this room has {limits.SPECTATORS} spectators, and takes no more")
        self._tabs.setdefault(key, []).append(visitor)
        self.visitors.append(visitor)
        self.empty_since = None
        if len(self._tabs[key]) > limits.TABS:
            oldest = self._tabs[key][0]
            oldest.dismiss(REPLACED, "this room is open in too many of your tabs")
            self.remove(oldest)

    def remove(self, visitor: Visitor) -> None:
        tabs = self._tabs.get(visitor.key, [])
        if visitor not in tabs:
            return
        tabs.remove(visitor)
        self.visitors.remove(visitor)
        if not tabs:
            del self._tabs[visitor.key]
            if not self._seating.seats_of(visitor.key):  # a seat's rate outlasts its connections
                self._rates.pop(visitor.key, None)
        if not self.visitors:
            self.empty_since = self._loop.time()

    def rate_of(self, key: str) -> MessageRate:
        return self._rates.setdefault(key, MessageRate())

    def present_seats(self, must_be_awake: bool = False) -> frozenset[int]:
        heard_since = self._loop.time() - SILENCE
        return frozenset(
            number
            for number, seat in enumerate(self._seating.seats)
            for tab in self._tabs.get(seat.key, ())
            if not must_be_awake or (not tab.is_away and tab.heard_at > heard_since)
        )

    def broadcast(self, text: str) -> None:
        for visitor in self.visitors:
            visitor.send(text)

    def tell(self, summary: Json, only: Iterable[Visitor] | None = None) -> None:
        """Sends the state of the room, and to each person their place in it."""
        if only is None:
            self._spectators_told = self.spectators
        room = msgspec.Raw(msgspec.json.encode(summary))
        for visitor in only or self.visitors:
            seats, is_host = self._seating.seats_of(visitor.key), visitor.key == self._seating.host
            visitor.send(message("room", room=room, seats=seats, is_host=is_host))

    def _seated_tabs(self) -> int:
        keys = {seat.key for seat in self._seating.seats}
        return sum(len(self._tabs.get(key, ())) for key in keys)
