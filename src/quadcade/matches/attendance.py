"""Who is at a game over the network, and for whom it waits."""

import math
from collections.abc import Collection
from dataclasses import dataclass

REAL_TIME_PATIENCE = 30.0
"""How long, in all, a game with a tick waits for one person while others are there."""
RESUMED_PATIENCE = 10.0
"""How long a game of turns, when it is taken up again, waits for the others to come back too."""


@dataclass(frozen=True)
class Presence:
    seats: frozenset[int] = frozenset()
    """Those whose people are connected."""
    vacant: frozenset[int] = frozenset()
    """The people's seats that nobody holds."""
    is_watched: bool = False


class Attendance:
    def __init__(self, people: Collection[int], is_real_time: bool, is_resumed: bool) -> None:
        self._presence = Presence()
        self._is_real_time = is_real_time
        patience = REAL_TIME_PATIENCE if is_real_time else RESUMED_PATIENCE * is_resumed
        self._patience = dict.fromkeys(people, patience)

    def note(self, presence: Presence) -> None:
        self._presence = presence
        if not self._is_real_time:  # from now on, someone who leaves does so on their own clock
            self._patience |= dict.fromkeys(presence.seats, 0.0)

    def missing(self, to_move: Collection[int]) -> list[int]:
        """The seats that the game waits for. With none of its people there, it always waits."""
        if self._presence.vacant or not self._presence.seats:
            return sorted(self._presence.vacant or self._patience)
        return self._late(to_move)

    def holds_up(self, to_move: Collection[int]) -> bool:
        """Whether the game stands still. Bots do not play to an empty room."""
        return not self._presence.is_watched or bool(self.missing(to_move))

    def wait(self, seconds: float, to_move: Collection[int]) -> None:
        for seat in self._late(to_move):
            self._patience[seat] -= seconds

    def patience_left(self, to_move: Collection[int]) -> float:
        """The seconds until the game gives up on somebody."""
        return min((self._patience[seat] for seat in self._late(to_move)), default=math.inf)

    def _late(self, to_move: Collection[int]) -> list[int]:
        """The absent people whom the others wait for, until their patience is used up."""
        present = self._presence.seats
        if self._presence.vacant or not present:
            return []
        return [
            seat
            for seat, patience in self._patience.items()
            if patience > 0 and seat not in present and (seat in to_move or not self._is_real_time)
        ]
