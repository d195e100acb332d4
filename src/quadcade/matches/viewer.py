"""A viewer is one person's sight of a room: the move that is being shown, its speed, and hints.

A spectator is a viewer with no seat. At one keyboard there is one viewer, and it sets the pace of
its room.
"""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, cast

from quadcade.bots.players import strongest_level
from quadcade.core.errors import IllegalMoveError
from quadcade.matches.changes import Change, MoveT, Rewind, StateT, Step
from quadcade.matches.match import Mark
from quadcade.matches.room import SHORT_STEP, Room
from quadcade.matches.scene import LONG_AGO, Scene
from quadcade.matches.seats import Answer, BotSeat

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, math.inf)

_WORK_A_FRAME = 0.012
_LONGEST_FRAME = 0.25
"""After a longer stall, a real-time game goes on from where it was seen last."""


class Viewer(Generic[StateT, MoveT]):
    """Call `update` once a frame."""

    def __init__(self, room: Room, seats: Sequence[int] = ()) -> None:
        self.room = room
        self.match = room.match
        self.seats = tuple(seats)
        self.speed = 1.0
        self.best: float | None = None
        self.hint: MoveT | None = None
        self.step: Step[StateT, MoveT] | None = None
        self.elapsed = self.duration = self.time = 0.0

        # A game's controls set these two.
        self.pace: Callable[[Step[StateT, MoveT]], float] = lambda step: 0.0
        self.real_time = False

        adviser = strongest_level(self.match.game)
        self._advisers = {seat: BotSeat(adviser, self.match, seat) for seat in self.seats}
        self._hint_thought: Future[Answer] | None = None
        self._wants_hint = False
        self.match.listeners.append(self._changed)

    @property
    def state(self) -> StateT:
        return cast(StateT, self.match.state)

    @property
    def humans(self) -> tuple[int, ...]:
        """The seats that are steered from here now: none of them while the autopilot is on."""
        return tuple(seat for seat in self.room.humans if seat in self.seats)

    @property
    def autopilot(self) -> bool:
        return not self.room.autopilot.isdisjoint(self.seats)

    @property
    def human_to_move(self) -> int | None:
        """The seat of the person here whose move it is, or of the first of them."""
        return next((seat for seat in self.state.to_move if seat in self.humans), None)

    @property
    def is_showing(self) -> bool:
        """Whether the last move is still being shown."""
        return self.elapsed < self.duration

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will change until a person here acts."""
        if self.room.paused:
            return True
        if self.is_showing or self._hint_thought:
            return False
        return self.state.outcome is not None or not (
            self.match.clock or any(seat not in self.humans for seat in self.state.to_move)
        )

    def scene(self) -> Scene[StateT, MoveT]:
        return Scene(
            match=self.match,
            state=self.state,
            number=self.room.number,
            step=self.step,
            elapsed=self.elapsed,
            duration=self.duration,
            time=self.time,
            humans=self.humans,
            thinking=self.room.thinking,
            hint=self.hint,
            best=self.best,
        )

    def update(self, seconds: float) -> None:
        """Lets so much time pass."""
        if not self.room.paused:
            self._pass_time(seconds)
            self._update_hint()

    def play(self, move: MoveT | str) -> None:
        """Submits a person's move at once, even while the last one is shown. Raises `RuleError`."""
        seat = self.human_to_move
        if seat is None:
            raise IllegalMoveError(
                "it is not your turn yet" if self.state.to_move else "the game is over"
            )
        self.room.submit(seat, move, self.room.number)

    def show_last_move(self) -> None:
        """Shows the match as it stands, with its last move already made."""
        self.step = self.match.step_at(self.room.number)
        self.elapsed, self.duration = LONG_AGO, self.pace(self.step) if self.step else 0.0

    def undo(self) -> bool:
        """Asks to go back to the last move that was chosen here, and says if there was one."""
        self._forget_hint()
        return self.room.undo(self.seats)

    def set_autopilot(self, on: bool) -> None:
        self.room.set_autopilot(self.seats, on)
        self._forget_hint()

    def ask_hint(self) -> None:
        """Asks for one hint or, in a real-time game, turns hints on or off."""
        self._wants_hint = not (self.real_time and self._wants_hint)
        if not self._wants_hint:
            self._forget_hint()
        self._update_hint()

    def change_speed(self, notches: int) -> None:
        self.speed = next_speed(self.speed, notches)

    def close(self) -> None:
        """Stops following the match. The room stays open."""
        self.match.listeners.remove(self._changed)
        for adviser in self._advisers.values():
            adviser.close()

    def _pass_time(self, seconds: float) -> float:
        """Shows more of the last move, and gives how many of its seconds that was."""
        seconds = min(seconds, _LONGEST_FRAME)
        self.time += seconds
        passed = seconds * self._current_speed() if seconds else 0.0
        self.elapsed = min(self.elapsed + passed, LONG_AGO)
        return passed

    def _current_speed(self) -> float:
        """The speed applies to the computer's moves only, never to a person's."""
        movers = self.step.moves if self.step else self.state.to_move
        return 1.0 if any(seat in self.humans for seat in movers) else self.speed

    def _update_hint(self) -> None:
        seat = self.human_to_move
        if self._hint_thought and self._hint_thought.done():
            move, self._hint_thought = self._hint_thought.result().move, None
            self.hint = self.state.read_move(move, seat)
            self.match.marks.add(Mark.HINTS)
        if self._wants_hint and seat is not None and self.hint is None and not self._hint_thought:
            self._hint_thought = self._advisers[seat].ask_later(self.match.game.seconds)

    def _forget_hint(self) -> None:
        self.hint = self._hint_thought = None

    def _changed(self, change: Change) -> None:
        self._forget_hint()
        self._wants_hint &= self.real_time
        if isinstance(change, Step):
            self.step, self.elapsed, self.duration = change, 0.0, self.pace(change)
        elif isinstance(change, Rewind):
            self.show_last_move()


class PacingViewer(Viewer[StateT, MoveT]):
    """The only viewer of its room. It has every person's seat, and it runs the room: the next
    move is due when the last one has been shown.
    """

    def __init__(self, room: Room) -> None:
        super().__init__(room, room.people)
        self.steer: Callable[[int], MoveT | None] = lambda seat: None
        """A person's move when one is due, if they have chosen. A game's controls set it."""

    def close(self) -> None:
        super().close()
        self.room.close()

    def _pass_time(self, seconds: float) -> float:
        self.room.run_clocks(seconds, excused=self._onlookers())
        left = passed = super()._pass_time(seconds)
        deadline = time.perf_counter() + _WORK_A_FRAME
        while time.perf_counter() <= deadline:
            spare = min(left, self.elapsed - self.duration)
            patience = deadline - time.perf_counter() if self._current_speed() > 1 else 0.0
            if not self._play_next(max(0.0, patience)):
                break
            # Time left over from one move counts towards the next: a fixed step at any frame rate.
            self.elapsed = left = max(0.0, spare) if self._current_speed() < math.inf else LONG_AGO
        return passed

    def _play_next(self, patience: float) -> bool:
        """Plays the next move if it is due and every seat has chosen, and says if it did."""
        room, number = self.room, self.room.number
        room.ask_bots()
        if self.is_showing or not room.take_answers(patience):
            return False
        for seat in self.humans:
            is_due = room.number == number and seat in room.awaited
            if is_due and (move := self.steer(seat)) is not None:
                room.submit(seat, move, number)
        room.ask_bots()
        return room.number != number

    def _onlookers(self) -> list[int]:
        """The seats that can only watch the last move, so that their turn's clock should wait."""
        is_own_step = self.step.moves if self.step and self.duration < SHORT_STEP else ()
        return [seat for seat in self.seats if self.is_showing and seat not in is_own_step]


def next_speed(speed: float, notches: int) -> float:
    return SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(speed) + notches))]


def speed_text(speed: float) -> str:
    return "top speed" if speed == math.inf else f"speed ×{speed:g}"
