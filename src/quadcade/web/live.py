"""A game in play on the server: its referee, woken by the event loop, and what pages are told."""

import asyncio
import contextlib
import math
from collections.abc import Callable, Iterator, Sequence

from quadcade.bots.players import Player
from quadcade.browser.assets import setup_of
from quadcade.browser.feed import Feed
from quadcade.browser.presenter import Json
from quadcade.matches.changes import Change
from quadcade.matches.match import Match
from quadcade.matches.network import NetworkRoom
from quadcade.web import limits


class LiveGame:
    """`on_change` hears of each change to the match, and `on_settled` when the referee is done."""

    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        on_change: Callable[[Change, Json], None],
        on_settled: Callable[[], None],
        is_resumed: bool,
    ) -> None:
        self.match = match
        has_people = any(player.is_human for player in players)
        match.max_moves = limits.MOVES if has_people else min(limits.MOVES, match.game.max_moves)
        self._feed = Feed(match)
        self._on_change = on_change
        self._on_settled = on_settled
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._is_closed = False
        self.referee = NetworkRoom(
            match,
            players,
            self._feed.presenter,
            self._loop.time(),
            is_resumed=is_resumed,
            on_answer=self._wake_from_thread,
        )
        match.listeners.append(self._changed)

    @contextlib.contextmanager
    def refereeing(self) -> Iterator[NetworkRoom]:
        """Brings the referee up to the present for a request, and then sets its alarm."""
        self.referee.advance(self._loop.time())
        try:
            yield self.referee
        finally:
            self.wake()

    def wake(self) -> None:
        if self._is_closed:
            return
        self.referee.advance(self._loop.time())
        if self._timer:
            self._timer.cancel()
        due = self.referee.due
        self._timer = self._loop.call_at(due, self.wake) if due < math.inf else None
        self._on_settled()

    def snapshot(self) -> Json:
        """The whole game as of the last update."""
        return {"setup": setup_of(self.match.game), "frame": self._feed.frame}

    def clocks(self) -> Json | None:
        clock, referee = self.match.clock, self.referee
        if clock is None:
            return None
        return {
            "left": referee.times_left(),
            "running": referee.on_the_clock,
            "delay": round(referee.clock_delay, 3),
            "per_turn": clock.per_turn,
        }

    def close(self) -> None:
        """Ends the bots and the alarm. The match keeps what the clocks show."""
        if not self._is_closed:
            self._is_closed = True
            self.match.listeners.remove(self._changed)
            self.referee.close()
        if self._timer:
            self._timer.cancel()

    def _changed(self, change: Change) -> None:
        self._on_change(change, self._feed.update(change))

    def _wake_from_thread(self) -> None:
        with contextlib.suppress(RuntimeError):  # the server has stopped meanwhile
            self._loop.call_soon_threadsafe(self.wake)
