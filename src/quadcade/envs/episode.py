# cython: auto_pickle=False
"""One game after another, as every kind of environment plays them: the engine's inner loop.

An `Episode` plays the agent's action, lets compiled opponents reply, adds up the reward and sees
whether it is over. Each move is played once, on the encoded game. The seed and the codes of the
moves are kept in a `Log`, from which a record or a picture is made only when it is asked for.

An opponent that is not compiled leaves the episode *waiting*, until Python brings its `reply`.
The phase tells how far a step has come:

    restart -> OPENING -> READY -> act -> REPLYING -> PLAYED -> collect -> READY or ENDED
"""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Mapping, Sequence
from typing import Any

import cython
import numpy as np

from quadcade.core.errors import IllegalMoveError, RuleError
from quadcade.core.seeds import seat_seed

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import ILLEGAL_ACTION, NO_MOVE_MADE, EncodedGame, Mind
    from quadcade.core.native import GOLDEN, I64s, f64, flag, i32, i64, u64, wrap
    from quadcade.core.pointers import address_of, as_ints, free_handles, new_handles
    from quadcade.core.rng import scramble
    from quadcade.envs.vocabulary import (
        BOT_FAILED,
        CUT_SHORT,
        ENDED,
        FORFEITED,
        KNOCKED_OUT,
        NONE,
        OPENING,
        PLAYED,
        READY,
        REPLYING,
        RULES_OWN,
        UNSET,
    )

_NO_CODES = np.empty(0, np.int32)
FIRST_CAPACITY = cython.declare(i64, 16)


def following(seed: u64) -> u64:
    """The seed of the next episode."""
    return scramble(wrap(seed + 1))


def lot(seed: u64, number: u64) -> u64:
    """32 random bits, to draw an episode's start (1), opponent (2) or seat (3) with.

    They are the top of that result of `Rng(scramble(seed))`, and so apart from the game's luck.
    A real generator for each episode would be one more object to make and to copy.
    """
    return scramble(wrap(scramble(seed) + number * GOLDEN)) >> 32


class Starts:
    """Positions to start from, each in an encoded game. With none, games start as usual."""

    def __init__(
        self, positions: Sequence[str], weights: Sequence[float], games: Sequence[Any]
    ) -> None:
        self.positions, self.weights, self.games = tuple(positions), tuple(weights), tuple(games)
        if len(weights) != len(games) or not all(isinstance(each, EncodedGame) for each in games):
            raise RuleError("each start is an encoded game, with a weight")
        totals = list(itertools.accumulate(weights)) or [1]
        self.bounds: I64s = array(
            "q", [round(2**32 * (total / totals[len(totals) - 1])) for total in totals]
        )
        self.handles = new_handles(self.games)
        self.count = len(self.games)

    def __dealloc__(self) -> None:
        free_handles(self.handles)

    def draw(self, luck: u64) -> i32:
        """A binary search for the first start whose bound is above these 32 bits."""
        low: i32 = 0
        high: i32 = self.count - 1
        while low < high:
            middle: i32 = (low + high) // 2
            if self.bounds[middle] > cython.cast(i64, luck):
                high = middle
            else:
                low = middle + 1
        return low


class Terms:
    """What all episodes of one environment share.

    For each opponent, `first_minds` says where its minds begin among an episode's, with one for
    each other seat, and `levels` which level they play. An opponent in Python has `NONE`.
    """

    def __init__(
        self,
        starts: Starts,
        limits: tuple[int, int],
        seat: i32,
        first_minds: Sequence[int],
        levels: Sequence[int],
        keeps_last: flag,
    ) -> None:
        self.starts = starts
        self.max_moves, self.max_steps = limits
        self.seat = seat
        self.first_minds: I64s = array("q", [*first_minds, NONE])
        self.levels: I64s = array("q", [*levels, NONE])
        self.opponents = len(levels)
        self.keeps_last = keeps_last


class Log:
    """All that an episode's record needs. `serial` changes when it becomes another episode's."""

    def __init__(self) -> None:
        self.length = self.capacity = self.serial = self.seed = self.seat = 0
        self.start = self.opponent = NONE
        self.truncated = False
        self.buffer = _NO_CODES
        self.starts: Any = None
        self.faults: Any = None  # by seat, what went wrong where the log has `BOT_FAILED`

    def make_room(self, length: i64) -> flag:
        """Makes the buffer longer than this. False if the memory has run out."""
        with cython.gil:
            self.lengthen(max(FIRST_CAPACITY, 2 * length))
        return True

    def lengthen(self, capacity: i64) -> None:
        longer = np.empty(max(capacity, self.capacity), np.int32)
        longer[: self.capacity] = self.buffer
        self.buffer, self.codes, self.capacity = longer, as_ints(address_of(longer)), len(longer)

    def hold(self, starts: Starts, faults: Any) -> cython.void:
        """Stores two Python objects. It is a method of its own, so that only it takes the GIL."""
        with cython.gil:
            self.starts, self.faults = starts, faults

    def copy_log(self, other: Log) -> cython.void:
        if self.starts is not other.starts or self.faults is not other.faults:
            self.hold(other.starts, other.faults)
        self.seed, self.start, self.truncated = other.seed, other.start, other.truncated
        self.opponent, self.seat = other.opponent, other.seat
        if self.capacity < other.length:
            self.make_room(other.length)
        length: i64 = min(other.length, self.capacity)
        index: i64
        for index in range(length):
            self.codes[index] = other.codes[index]
        self.length = length

    def since(self, first: i64) -> list[int]:
        """The codes from index `first` on."""
        return [self.codes[index] for index in range(max(first, 0), self.length)]

    def dump_log(self) -> tuple[Any, ...]:
        """The fields in a form that pickles. The start is its position."""
        start = None if self.start == NONE else self.starts.positions[self.start]
        codes = array("i", self.since(0))
        return self.seed, start, self.opponent, self.seat, codes, self.faults, self.truncated


class Episode(Log):
    """One game of an environment. It is used again for each new episode.

    `seat` is the agent's. In self-play, it is the seat that moved last.
    """

    def __init__(self, encoded: EncodedGame, minds: Sequence[Any], terms: Terms) -> None:
        Log.__init__(self)
        self.minds = tuple(minds)
        if not encoded.actions or not all(isinstance(each, Mind) for each in self.minds):
            raise RuleError("an episode needs an encoded game, and minds")
        self.handles = new_handles(self.minds)
        self.encoded, self.terms = encoded, terms
        self.last: Any = Log() if terms.keeps_last else None
        self.moves = self.steps = self.luck = 0
        self.reward = 0.0
        self.phase = UNSET
        self.terminated = False

    def __dealloc__(self) -> None:
        free_handles(self.handles)

    def restart(self, seed: u64, starts: Starts) -> cython.void:
        self.open(seed, starts)
        if self.opponent != NONE:
            self.carry_on()

    def start_next(self) -> cython.void:
        self.restart(following(self.seed), self.terms.starts)

    def open(self, seed: u64, starts: Starts) -> cython.void:
        """Sets up an episode, in which nobody has moved."""
        if self.starts is not starts:
            self.hold(starts, self.faults)
        self.seed = seed
        self.serial += 1
        self.length = self.moves = self.steps = 0
        self.reward = 0
        self.terminated = self.truncated = False
        self.phase = READY
        if starts.count:
            self.start = starts.draw(lot(seed, 1))
            self.encoded.reset_to(cython.cast(EncodedGame, starts.handles[self.start]), seed)
        else:
            self.start = NONE
            self.encoded.reset(seed)
        if self.terms.opponents:
            self.seat_opponents()

    def seat_opponents(self) -> cython.void:
        """Draws the opponent and the agent's seat, and readies a mind for each other seat."""
        self.phase = OPENING
        self.opponent = lot(self.seed, 2) * self.terms.opponents >> 32
        self.seat = self.terms.seat
        if self.seat == NONE:
            self.seat = lot(self.seed, 3) * self.encoded.seats >> 32
        seat: i32
        for seat in range(self.encoded.seats):
            if self.mind_of(seat) != NONE:
                cython.cast(Mind, self.handles[self.mind_of(seat)]).begin(
                    self.terms.levels[self.opponent], self.opponent_seed(seat)
                )

    def opponent_seed(self, seat: i32) -> u64:
        with cython.gil:
            return seat_seed(self.seed, seat)

    def mind_of(self, seat: i32) -> i32:
        """Which of the minds plays a seat, or `NONE`."""
        if self.opponent == NONE or seat == self.seat:
            return NONE
        first: i32 = self.terms.first_minds[self.opponent]
        return NONE if first == NONE else first + seat - (seat > self.seat)

    def act(self, action: i64) -> cython.void:
        """Plays the agent's action, and the replies that are compiled."""
        self.steps += 1
        if self.opponent == NONE:
            self.seat = self.encoded.mover
            self.take(self.encoded.decode(action))
            self.finish_step()
            return
        # An opponent that began may have ended the game.
        if self.encoded.mover == self.seat and not self.is_decided():
            self.take(self.encoded.decode(action))
        self.phase = REPLYING
        self.carry_on()

    def take(self, code: i32) -> cython.void:
        """Plays a code for whoever is to move. Any negative one but `NO_MOVE_MADE` forfeits."""
        if code >= 0:
            is_own: flag = self.encoded.mover == self.seat
            reward: f64 = self.encoded.play(code)
            self.reward += reward if is_own else self.encoded.gain(self.seat)
        elif code != NO_MOVE_MADE:
            self.encoded.retire()
        self.moves += not self.encoded.mid_turn
        if code != NO_MOVE_MADE and (self.length < self.capacity or self.make_room(self.length)):
            self.codes[self.length] = code
            self.length += 1

    def is_decided(self) -> flag:
        """Whether the game is over or, where seats move at once, the agent is out of it."""
        return self.encoded.over or (
            self.encoded.simultaneous
            and self.opponent != NONE
            and not self.encoded.standing >> self.seat & 1
        )

    def carry_on(self) -> cython.void:
        """Lets the opponents move until it is the agent's turn, or until one must be waited for."""
        while (
            self.encoded.mover != self.seat
            and self.moves < self.terms.max_moves
            and not self.is_decided()
        ):
            mind: i32 = self.mind_of(self.encoded.mover)
            if mind == NONE:
                return
            self.take(cython.cast(Mind, self.handles[mind]).choose(self.encoded.mover, False))
        if self.phase == OPENING:
            self.phase = READY
        else:
            self.finish_step()

    def finish_step(self) -> cython.void:
        self.phase = PLAYED
        if self.is_decided():
            self.terminated = True
            self.reward += self.encoded.result(self.seat)
        else:
            limit: flag = self.moves >= self.terms.max_moves or self.steps >= self.terms.max_steps
            self.truncated = limit

    def collect(self) -> f64:
        """Completes a step that is `PLAYED`, and gives its reward."""
        reward: f64 = self.reward
        self.reward = 0
        self.phase = READY
        if self.terminated or self.truncated:
            self.phase = ENDED
            if self.terms.keeps_last:
                self.last.copy_log(self)
                self.last.serial = self.serial
        return reward

    def ending(self) -> i32:
        """Why an episode has ended, as an index into `ENDINGS` and then the game's reasons."""
        if self.truncated:
            return CUT_SHORT
        if self.length and self.codes[self.length - 1] < 0:
            return FORFEITED
        return RULES_OWN + self.encoded.ending() if self.encoded.over else KNOCKED_OUT

    def copy_from(self, other: Episode) -> cython.void:
        """Becomes an episode with the same terms, with all its luck and its opponents' memory."""
        self.copy_log(other)
        self.serial += 1
        self.encoded.copy_from(other.encoded)
        self.moves, self.steps, self.luck = other.moves, other.steps, other.luck
        self.reward, self.phase, self.terminated = other.reward, other.phase, other.terminated
        seat: i32
        for seat in range(self.encoded.seats):
            mind: i32 = self.mind_of(seat)
            if mind != NONE:
                cython.cast(Mind, self.handles[mind]).copy_from(
                    cython.cast(Mind, other.handles[mind])
                )

    def is_waiting(self) -> bool:
        return self.phase in (OPENING, REPLYING)

    def reply(self, move: Any, fault: str = "") -> None:
        """Plays the move of the opponent that is waited for, or else takes it out for a fault."""
        code: i32 = BOT_FAILED if fault else self.encoded.pack(move)
        if not self.is_waiting() or not (fault or self.encoded.allows(code)):
            raise IllegalMoveError(f"{move} cannot be played now")
        if fault:
            faults: Mapping[int, str] = self.faults or {}
            self.faults = {**faults, self.encoded.mover: fault}
        self.take(code)
        self.carry_on()

    def dump(self) -> tuple[Any, ...]:
        """What `resume` takes. The position and the minds follow from the log."""
        return self.phase, self.moves, self.steps, self.luck, self.reward, self.terminated

    def resume(self, log: tuple[Any, ...], starts: Starts, progress: tuple[Any, ...]) -> None:
        """Plays a dumped episode again. Its minds search again too, which restores their memory."""
        seed, _, _, seat, codes, self.faults, truncated = log
        self.open(seed, starts)
        code: i32
        for code in codes:
            is_forfeit: flag = code in (ILLEGAL_ACTION, BOT_FAILED)
            if self.encoded.over or not (is_forfeit or self.encoded.allows(code)):
                raise RuleError("the saved episode does not fit this environment")
            mind: i32 = self.mind_of(self.encoded.mover)
            if mind != NONE:
                cython.cast(Mind, self.handles[mind]).choose(self.encoded.mover, False)
            self.take(code)
        if self.opponent == NONE:
            self.seat = seat % self.encoded.seats
        self.phase, self.moves, self.steps, self.luck, self.reward, self.terminated = progress
        self.truncated = truncated

    def resume_last(self, log: tuple[Any, ...], starts: Starts) -> None:
        """Takes on the dumped log of the episode that last ended."""
        last: Log = self.last
        last.seed, _, last.opponent, last.seat, codes, last.faults, last.truncated = log
        last.starts, last.start, last.serial = starts, 0 if starts.count else NONE, -1
        last.lengthen(len(codes) + 1)
        last.buffer[: len(codes)] = codes
        last.length = len(codes)
