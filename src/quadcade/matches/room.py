"""A room is the referee of a match in real time: seats, bots, clocks and people's moves.

It never reads a clock and knows nothing of animation. Whoever runs it says how much time has
passed, and when the bots' answers are due.
"""

from collections.abc import Collection, Sequence
from concurrent.futures import Future, wait
from typing import Any

from quadcade.bots.players import Player, strongest_level
from quadcade.core.errors import IllegalMoveError
from quadcade.matches.changes import Change
from quadcade.matches.match import RESIGNATION, Mark, Match
from quadcade.matches.seats import Answer, BotSeat, accept, offer_draw, seat_bots, thinking_time

STALE = "the position has changed since that move was chosen"
SHORT_STEP = 0.5
"""A move that is shown for less than this, such as a pace, does not stop the mover's clock."""


class StaleMoveError(IllegalMoveError):
    """A move was chosen for a position that is no longer the one on the board."""


class Room:
    def __init__(
        self, match: Match, players: Sequence[Player], seconds: float | None = None
    ) -> None:
        self.match = match
        self.players = tuple(players)
        self.people = tuple(seat for seat, player in enumerate(players) if player.is_human)
        """The seats that belong to people, even while the autopilot plays them."""
        self.paused = False
        self.autopilot: set[int] = set()
        """The people's seats that the strongest level plays for now."""
        self._seconds = seconds
        stand_in = strongest_level(match.game)
        self._bots = seat_bots(match, players)
        self._stand_ins = {seat: BotSeat(stand_in, match, seat) for seat in self.people}
        self._thoughts: dict[int, Future[Answer]] = {}
        self._chosen: dict[int, Any] = {}
        """Where several seats move at once, the moves that wait for the rest."""
        match.listeners.append(self._changed)

    @property
    def number(self) -> int:
        """How many moves have been played. A submitted move names this, to say what it answers."""
        return len(self.match.moves)

    @property
    def humans(self) -> tuple[int, ...]:
        """The seats that people steer now."""
        return tuple(seat for seat in self.people if seat not in self.autopilot)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that are to move and have not chosen yet."""
        return tuple(seat for seat in self.match.state.to_move if seat not in self._chosen)

    @property
    def thinking(self) -> tuple[int, ...]:
        """The seats whose bots are at work."""
        return tuple(seat for seat, thought in self._thoughts.items() if not thought.done())

    def submit(self, seat: int, move: object, number: int) -> None:
        """Takes a person's move, and plays it once every seat that is to move has chosen.

        Raises `RuleError`. A move that is sent twice is refused the second time, as stale.
        """
        if number != self.number:
            raise StaleMoveError(STALE)
        if seat not in self.humans:
            raise IllegalMoveError(f"seat {seat} is not played by a person")
        self._chosen[seat] = self.match.state.read_move(move, seat)
        self._play_if_ready()

    def ask_bots(self) -> None:
        """Sets the bots that are to move thinking, in the background, if they are not already."""
        for seat in self.awaited:
            if seat not in self.humans and seat not in self._thoughts:
                seconds = thinking_time(self.match, seat, self._seconds)
                self._thoughts[seat] = self._bot(seat).ask_later(seconds)

    def take_answers(self, patience: float = 0.0) -> bool:
        """Takes the bots' moves if all have answered within so many seconds, and says if they had.

        The turn is played unless a person has yet to choose.
        """
        if wait(self._thoughts.values(), patience).not_done:
            return False
        thoughts, self._thoughts = self._thoughts, {}
        moves = accept(self.match, [(seat, each.result()) for seat, each in thoughts.items()])
        self._chosen |= moves
        self._play_if_ready()
        return True

    def run_clocks(self, seconds: float, excused: Collection[int] = ()) -> None:
        """Takes time from the seats that are to move. A per-turn clock waits for the `excused`."""
        match, clock = self.match, self.match.clock
        if clock is None or self.paused:
            return
        for seat in match.state.to_move:
            if clock.per_turn:
                running = seat in self.humans and seat not in excused
            else:
                answered = seat in self._thoughts and self._thoughts[seat].done()
                running = bool(match.moves) and not answered
            if running and match.state.outcome is None:
                match.spend(seat, seconds)

    def resign(self, seat: int) -> None:
        self.match.retire(seat, RESIGNATION)

    def offer_draw(self) -> bool:
        """Ends the game in a draw if every bot agrees. The people have agreed already."""
        return offer_draw(self.match, self._bots)

    def undo(self, seats: Collection[int]) -> bool:
        """Goes back to the last move that one of these seats chose, and says if there was one."""
        self.autopilot -= set(seats)
        self._forget_thoughts()
        return self.match.take_back(seats)

    def set_autopilot(self, seats: Collection[int], on: bool) -> None:
        self._forget_thoughts()
        if on:
            self.autopilot |= set(seats)
            self.match.marks.add(Mark.AUTOPILOT)
        else:
            self.autopilot -= set(seats)

    def close(self) -> None:
        self._forget_thoughts()
        self.match.listeners.remove(self._changed)
        for bot in (*self._bots.values(), *self._stand_ins.values()):
            bot.close()

    def _bot(self, seat: int) -> BotSeat:
        return self._bots.get(seat) or self._stand_ins[seat]

    def _play_if_ready(self) -> None:
        seats = self.match.state.to_move
        if seats and not self.awaited:
            self.match.play({seat: self._chosen[seat] for seat in seats})

    def _changed(self, change: Change) -> None:
        self._forget_thoughts()

    def _forget_thoughts(self) -> None:
        """Drops the moves that were being chosen, since the position has changed."""
        for seat, thought in self._thoughts.items():
            if not thought.cancel() and not thought.done():
                self._bot(seat).stop()
        self._thoughts, self._chosen = {}, {}
