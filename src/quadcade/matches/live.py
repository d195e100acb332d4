"""A match in real time: bots think in the background, clocks run, and moves take time to show."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import Any

from quadcade.bots.players import Player, levels
from quadcade.matches.changes import Change, Rewind, Step
from quadcade.matches.match import RESIGNATION, Mark, Match
from quadcade.matches.scene import Scene
from quadcade.matches.seats import Answer, BotSeat, accept, offer_draw, seat_bots, thinking_time

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, math.inf)

_WORK_A_FRAME = 0.012
_LONGEST_FRAME = 0.25
_SHOWN = 1e9


class LiveMatch:
    """What the window and the terminal both play. Call `update` once a frame."""

    def __init__(
        self, match: Match, players: Sequence[Player], seconds: float | None = None
    ) -> None:
        self.match = match
        self.players = tuple(players)
        self.seconds = seconds
        self.paused = False
        self.speed = 1.0
        self.autopilot = False
        self.best: float | None = None
        self.hint: Any = None
        self.step: Step | None = None
        self.elapsed = self.duration = self.time = 0.0

        # A game's controls set these three.
        self.pace: Callable[[Step], float] = lambda step: 0.0
        self.steer: Callable[[int], Any] = lambda seat: None
        self.real_time = False

        self.people = tuple(seat for seat, player in enumerate(players) if player.is_human)
        self._bots = seat_bots(match, players)
        strongest = list(levels(match.game).values())[-1]
        self._advisers = {seat: BotSeat(strongest, match, seat) for seat in self.people}
        self._thoughts: dict[int, Future[Answer]] = {}
        self._hint_thought: Future[Answer] | None = None
        self._wants_hint = False
        self._moves: dict[int, Any] = {}
        match.listeners.append(self._changed)

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def humans(self) -> tuple[int, ...]:
        """The seats that people steer now: none of them while the autopilot is on."""
        return () if self.autopilot else self.people

    @property
    def human_to_move(self) -> int | None:
        """The seat of the person whose move it is, or of the first of them."""
        return next((seat for seat in self.state.to_move if seat in self.humans), None)

    @property
    def is_showing(self) -> bool:
        """Whether the last move is still being shown."""
        return self.elapsed < self.duration

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will change until a person acts."""
        if self.paused:
            return True
        if self.is_showing or self._hint_thought:
            return False
        return self.state.outcome is not None or not (
            self.match.clock or any(seat not in self.humans for seat in self.state.to_move)
        )

    def scene(self) -> Scene:
        return Scene(
            match=self.match,
            state=self.state,
            number=len(self.match.moves),
            step=self.step,
            elapsed=self.elapsed,
            duration=self.duration,
            time=self.time,
            humans=self.humans,
            thinking=tuple(seat for seat, each in self._thoughts.items() if not each.done()),
            hint=self.hint,
            best=self.best,
        )

    def update(self, seconds: float) -> None:
        """Lets so much time pass, and plays the moves that are due."""
        if self.paused:
            return
        self._run_clocks(seconds)
        # After a stall a real-time game goes on from where it was seen last.
        seconds = min(seconds, _LONGEST_FRAME)
        self.time += seconds
        passed = seconds * self._current_speed() if seconds else 0.0
        self.elapsed = min(self.elapsed + passed, _SHOWN)
        deadline = time.perf_counter() + _WORK_A_FRAME
        while True:
            spare = min(passed, self.elapsed - self.duration)
            if not self._advance(deadline if self._current_speed() > 1 else 0.0):
                break
            # Time left over from one move counts towards the next: a fixed step at any frame rate.
            self.elapsed = passed = max(0.0, spare) if self._current_speed() < math.inf else _SHOWN
            if time.perf_counter() > deadline:
                break
        self._update_hint()

    def play(self, move: Any) -> None:
        """Plays a person's move at once, even while the last one is shown. Raises `RuleError`."""
        self.match.play(move)

    def skip(self) -> None:
        """Cuts the showing of the last move short."""
        self.elapsed = max(self.elapsed, self.duration)

    def show_last_move(self) -> None:
        """Shows the match as it stands, with its last move already made."""
        self.step = self.match.step_at(len(self.match.moves))
        self.elapsed, self.duration = _SHOWN, self.pace(self.step) if self.step else 0.0

    def undo(self) -> bool:
        """Goes back to the last move that a person could choose, if there is one."""
        self.set_autopilot(False)
        return self.match.take_back(self.people)

    def resign(self, seat: int) -> None:
        self.match.retire(seat, RESIGNATION)

    def offer_draw(self, seat: int) -> bool:
        """Ends the game in a draw if every bot agrees. Any other people have agreed already."""
        return offer_draw(self.match, self._bots)

    def ask_hint(self) -> None:
        """Asks for one hint or, in a real-time game, turns hints on or off."""
        self._wants_hint = not (self.real_time and self._wants_hint)
        if not self._wants_hint:
            self.hint = self._hint_thought = None
        self._update_hint()

    def set_autopilot(self, on: bool) -> None:
        self.autopilot = on
        self._forget_thoughts()
        if on:
            self.match.marks.add(Mark.AUTOPILOT)

    def change_speed(self, notches: int) -> None:
        self.speed = next_speed(self.speed, notches)

    def close(self) -> None:
        self._forget_thoughts()
        self.match.listeners.remove(self._changed)
        for bot in (*self._bots.values(), *self._advisers.values()):
            bot.close()

    def _current_speed(self) -> float:
        """The speed applies to the computer's moves only, never to a person's."""
        movers = self.step.moves if self.step else self.state.to_move
        return 1.0 if any(seat in self.humans for seat in movers) else self.speed

    def _advance(self, deadline: float) -> bool:
        """Plays the next move if it is due and every seat has chosen, waiting until `deadline`."""
        self._start_thoughts()
        if self.is_showing or not self.state.to_move:
            return False
        thoughts = self._thoughts
        if wait(thoughts.values(), max(0.0, deadline - time.perf_counter())).not_done:
            return False
        self._thoughts = {}
        moves = accept(self.match, [(seat, each.result()) for seat, each in thoughts.items()])
        self._moves |= moves
        for seat in self.state.to_move:
            if seat in self.humans and seat not in self._moves:
                move = self.steer(seat)
                if move is not None:
                    self._moves[seat] = move
        seats = self.state.to_move
        if not seats or any(seat not in self._moves for seat in seats):
            return False
        self.match.play({seat: self._moves[seat] for seat in seats})
        self._start_thoughts()
        return True

    def _start_thoughts(self) -> None:
        for seat in self.state.to_move:
            if not (seat in self.humans or seat in self._moves or seat in self._thoughts):
                seconds = thinking_time(self.match, seat, self.seconds)
                self._thoughts[seat] = self._bot(seat).ask_later(seconds)

    def _bot(self, seat: int) -> BotSeat:
        return self._bots.get(seat) or self._advisers[seat]

    def _update_hint(self) -> None:
        seat = self.human_to_move
        if self._hint_thought and self._hint_thought.done():
            move, self._hint_thought = self._hint_thought.result().move, None
            self.hint = self.state.read_move(move, seat)
            self.match.marks.add(Mark.HINTS)
        if self._wants_hint and seat is not None and self.hint is None and not self._hint_thought:
            self._hint_thought = self._advisers[seat].ask_later(self.match.game.seconds)

    def _run_clocks(self, seconds: float) -> None:
        clock = self.match.clock
        if clock is None:
            return
        for seat in self.state.to_move:
            if clock.per_turn:
                running = seat in self.humans and not self._is_showing_a_shot(seat)
            else:
                answered = seat in self._thoughts and self._thoughts[seat].done()
                running = bool(self.match.moves) and not answered
            if running and self.state.outcome is None:
                self.match.spend(seat, seconds)

    def _is_showing_a_shot(self, seat: int) -> bool:
        """A turn's clock runs on through the seat's own short steps, and waits for all else."""
        own_short_step = self.step and seat in self.step.moves and self.duration < 0.5
        return self.is_showing and not own_short_step

    def _changed(self, change: Change) -> None:
        self._forget_thoughts()
        self._wants_hint &= self.real_time
        if isinstance(change, Step):
            self.step, self.elapsed, self.duration = change, 0.0, self.pace(change)
        elif isinstance(change, Rewind):
            self.show_last_move()

    def _forget_thoughts(self) -> None:
        for seat, thought in self._thoughts.items():
            if not thought.cancel() and not thought.done():
                self._bot(seat).stop()
        self._thoughts, self._moves = {}, {}
        self.hint = self._hint_thought = None


def next_speed(speed: float, notches: int) -> float:
    return SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(speed) + notches))]


def speed_text(speed: float) -> str:
    return "top speed" if speed == math.inf else f"speed ×{speed:g}"
