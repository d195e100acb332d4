"""A room whose people are at other machines, so that no one viewer can set its pace.

It adds what distance needs: offers, the refund of lag, ticks that keep their own time, and waiting
for someone who has dropped out. Like any room it reads no clock: call `advance` with the time
before anything else, and again when `due` has come.
"""

import contextlib
import math
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Sequence
from typing import Any, Protocol

from quadcade.bots.players import Player
from quadcade.core.errors import IllegalMoveError, RuleError
from quadcade.matches.attendance import Attendance, Presence
from quadcade.matches.changes import Change, Step
from quadcade.matches.lag import LagQuota
from quadcade.matches.match import Match
from quadcade.matches.offers import Offer, Proposal
from quadcade.matches.room import SHORT_STEP, Room, StaleMoveError

COUNTDOWN = 3.0
"""Seconds before a game with a tick starts, or goes on."""
SHORTEST_TICK = 0.04
_QUEUED_MOVES = 4
_TICKS_AHEAD = 50
_LONGEST_GRACE = 2.0
"""How long after a clock has run out a move may still be on its way, if its quota allows."""


class Pace(Protocol):
    """How long a game's moves take, and whether it goes on by itself."""

    def seconds(self, step: Step[Any, Any]) -> float:
        """How long a move takes to show."""

    def tick(self, state: Any) -> float | None:
        """In a game that goes on by itself, the seconds until the next move."""

    def default_move(self, state: Any, seat: int) -> Any:
        """What is played at a tick for a person who has not chosen."""


class NetworkRoom(Room):
    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        pace: Pace,
        now: float,
        *,
        is_resumed: bool = False,
        on_answer: Callable[[], object] = lambda: None,
    ) -> None:
        """`on_answer` is called, in a bot's thread, when there is a move for `advance` to take."""
        super().__init__(match, players)
        self.is_real_time = pace.tick(match.state) is not None
        self.attendance = Attendance(self.people, self.is_real_time, is_resumed)
        self.paused = True
        self.offer: Offer | None = None
        self._pace = pace
        self._on_answer = on_answer
        self._now = now
        self._next_move_at = now
        """When the next tick is, or when the last move has been shown and a bot may follow it."""
        self._clock_starts_at = now
        self._used = 0.0
        """The mover's time on this move. It is charged with the move, when its lag is known."""
        self._bots_have_answered = False
        self._is_new_turn = True
        self._quotas = {seat: LagQuota(match.clock) for seat in self.people} if match.clock else {}
        self._queues: defaultdict[int, deque[tuple[int, str]]] = defaultdict(deque)
        self._offered_at: dict[tuple[Proposal, int], int] = {}

    @property
    def due(self) -> float:
        """When something will next happen by itself; infinity for never."""
        to_move = self.match.state.to_move
        if not to_move:
            return math.inf
        if self.paused:
            return self._now + self.attendance.patience_left(to_move)
        starts_at = max(self._now, self._clock_starts_at)
        flags = [starts_at + self._time_to_flag(seat) for seat in self.on_the_clock]
        is_ready = self._bots_have_answered or (self.is_real_time and not self._thoughts)
        return min([*flags, self._next_move_at if is_ready else math.inf])

    @property
    def countdown(self) -> float:
        """In a game with a tick, the seconds until the next one."""
        return max(0.0, self._next_move_at - self._now) if self.is_real_time else 0.0

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        """The seats whose clocks run, or will after `clock_delay`."""
        clock, to_move = self.match.clock, self.match.state.to_move
        if clock is None or self.paused or self._bots_have_answered:
            return ()
        if clock.per_turn:
            return tuple(seat for seat in to_move if seat in self.people)
        return to_move if self.match.moves else ()

    @property
    def clock_delay(self) -> float:
        return max(0.0, self._clock_starts_at - self._now)

    def times_left(self) -> list[float]:
        clock, to_move = self.match.clock, self.match.state.to_move
        left = enumerate(clock.left if clock else ())
        return [round(max(0.0, each - self._used * (seat in to_move)), 3) for seat, each in left]

    def advance(self, now: float) -> None:
        """Does whatever has fallen due: a flag, a tick, a bot's move."""
        self._pass_time(now)
        self._hold_or_go_on()
        if any(self._time_to_flag(seat) <= 0 for seat in self.on_the_clock):
            self._charge(self._used)
        if self.paused or not self.match.state.to_move:
            return
        self._bots_have_answered = bool(self._thoughts) and not self.thinking
        if now >= self._next_move_at and (self._bots_have_answered or not self._thoughts):
            self._play_due_move()
        self._set_bots_thinking()

    def note(self, presence: Presence) -> None:
        """Notes who is there, which may pause the game or let it go on."""
        self.attendance.note(presence)
        self._hold_or_go_on()

    def receive(self, seat: int, move: str, number: int, thought: float | None = None) -> None:
        """Takes a person's move, on which they say they spent `thought` seconds.

        Raises `RuleError`. In a game with a tick the move waits for its number, and a late one is
        played at the next tick.
        """
        if self.is_real_time:
            self._queue(seat, move, number)
            return
        if number == self.number and seat in self.on_the_clock:
            self.match.state.read_move(move, seat)  # one that is refused earns no refund
            # Within a turn moves are sent without waiting, so only the first is held up by lag.
            lag = 0.0 if thought is None else self._used - max(0.0, thought)
            refund = self._quotas[seat].refund(lag) if self._is_new_turn else 0.0
            self._charge(self._used - refund)
        self.submit(seat, move, number)

    def resign(self, seat: int) -> None:
        self._settle_clock()
        super().resign(seat)

    def propose(self, proposal: Proposal, seats: Collection[int]) -> None:
        """Makes an offer for one person's seats. With nobody else to ask, it is settled at once."""
        if self.offer and self.offer.proposal is proposal and set(self.offer.by) != set(seats):
            self.answer(proposal, seats, accepts=True)
            return
        self._check_proposal(proposal, seats)
        self.offer = Offer(proposal, tuple(seats))
        if not self.offer.is_agreed(self.people):
            self._offered_at[proposal, min(seats)] = self.number
        self._settle_offer(self.offer)

    def answer(self, proposal: Proposal, seats: Collection[int], accepts: bool) -> None:
        """Accepts, declines or withdraws the offer that stands."""
        if self.offer is None or self.offer.proposal is not proposal:
            raise RuleError("that offer no longer stands")
        if accepts:
            self.offer.accepted |= set(seats)
            self._settle_offer(self.offer)
        else:
            self.offer = None

    def close(self) -> None:
        self._settle_clock()
        super().close()

    def _pass_time(self, now: float) -> None:
        if self.paused:
            self.attendance.wait(now - self._now, self.match.state.to_move)
        elif self.on_the_clock:
            self._used += max(0.0, now - max(self._now, self._clock_starts_at))
        self._now = now

    def _hold_or_go_on(self) -> None:
        was_paused, self.paused = self.paused, self.attendance.holds_up(self.match.state.to_move)
        if was_paused and not self.paused and self.is_real_time:
            self._next_move_at = self._now + COUNTDOWN * bool(self.people)

    def _set_bots_thinking(self) -> None:
        earlier = set(self._thoughts.values())
        self.ask_bots()
        for thought in set(self._thoughts.values()) - earlier:
            thought.add_done_callback(lambda _: self._on_answer())

    def _play_due_move(self) -> None:
        number = self.number
        if self._thoughts:
            self._charge(self._used)
            self._bots_have_answered = False
            self.take_answers()
        for seat in self.people if self.is_real_time else ():
            if self.number == number and seat in self.awaited:
                self.submit(seat, self._steered_move(seat), number)

    def _queue(self, seat: int, move: str, number: int) -> None:
        if seat not in self.people or seat not in self.match.state.to_move:
            raise IllegalMoveError(f"seat {seat} is not to move")
        if number > self.number + _TICKS_AHEAD or len(self._queues[seat]) >= _QUEUED_MOVES:
            raise StaleMoveError("that move is too far ahead of the game")
        self._queues[seat].append((number, move))

    def _steered_move(self, seat: int) -> Any:
        queue, state = self._queues[seat], self.match.state
        while queue and queue[0][0] <= self.number:
            with contextlib.suppress(RuleError):  # it may have been legal when it was chosen
                return state.read_move(queue.popleft()[1], seat)
        return self._pace.default_move(state, seat)

    def _time_to_flag(self, seat: int) -> float:
        assert self.match.clock
        grace = min(_LONGEST_GRACE, self._quotas[seat].left) if seat in self._quotas else 0.0
        return self.match.clock.left[seat] + grace - self._used

    def _charge(self, seconds: float) -> None:
        """Takes this move's time from the mover, who may lose the turn or the game by it."""
        self._used = 0.0
        for seat in self.match.state.to_move if seconds else ():
            self.match.spend(seat, seconds)

    def _settle_clock(self) -> None:
        """Charges the time used so far, and leaves the flag to `advance`."""
        if self.match.clock:
            self.match.clock.left, self._used = self.times_left(), 0.0

    def _check_proposal(self, proposal: Proposal, seats: Collection[int]) -> None:
        rule_set = self.match.game.rule_set
        if self.match.state.outcome:
            raise RuleError("the game is over")
        if not (rule_set.can_agree_draw if proposal is Proposal.DRAW else rule_set.can_undo):
            raise RuleError(f"this game has no {proposal} offers")
        if self.offer:
            raise RuleError("an offer stands already")
        if self._offered_at.get((proposal, min(seats))) == self.number:
            raise RuleError("you have asked that already; try again after a move")
        if proposal is Proposal.TAKE_BACK and self.match.last_choice(seats) is None:
            raise RuleError("you have no move to take back")

    def _settle_offer(self, offer: Offer) -> None:
        if not offer.is_agreed(self.people):
            return
        self.offer = None
        self._settle_clock()
        if offer.proposal is Proposal.TAKE_BACK:
            self.undo(offer.by)
        elif not self.offer_draw():
            raise RuleError("the computer declines a draw")

    def _changed(self, change: Change) -> None:
        super()._changed(change)
        self._used, self._bots_have_answered = 0.0, False
        state = self.match.state
        step = change if isinstance(change, Step) else None
        if self.offer and not (step and state.to_move and self.offer.outlasts(step.moves)):
            self.offer = None
        self._is_new_turn = not (step and step.seat in state.to_move)
        if not step:
            return
        if self.is_real_time:
            # Ticks follow each other, not the moment when they were played, so no delay adds up.
            tick = max(SHORTEST_TICK, self._pace.tick(state) or 0.0)
            self._next_move_at = max(self._next_move_at + tick, self._now + tick / 2)
            return
        seconds = self._pace.seconds(step)
        self._next_move_at = self._now + seconds
        per_turn = self.match.clock is not None and self.match.clock.per_turn
        must_watch = per_turn and (self._is_new_turn or seconds >= SHORT_STEP)
        self._clock_starts_at = self._now + seconds * must_watch
