"""Steps many lanes in one call, without the GIL. Threads may each take a range of them."""

from array import array
from collections.abc import Sequence
from typing import Any

import cython

from quadcade.core.errors import RuleError

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import F32s, I64s, U8s, flag, i32, i64, u64, wrap
    from quadcade.core.rng import scramble
    from quadcade.envs.lane import Lane
    from quadcade.envs.native import Bytes, bytes_of, free_handles, new_handles, skip

ENDED = cython.declare(i64, -1)
"""In place of a count of moves: the episode is over, and the next step starts another."""


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def following(seed: u64) -> u64:
    return scramble(wrap(seed + 1))


def next_seed(seed: u64) -> int:
    """The seed of the episode after the one with this seed."""
    return following(seed)


@cython.final
@cython.cclass
class Results:
    """The flat arrays that one step of a batch fills."""

    def __init__(
        self,
        observations: U8s,
        masks: U8s,
        rewards: F32s,
        terminated: U8s,
        truncated: U8s,
        seats: U8s,
        finals: U8s,
    ) -> None:
        self.observations, self.masks, self.rewards = observations, masks, rewards
        self.terminated, self.truncated = terminated, truncated
        self.seats, self.finals = seats, finals
        self.observation_start = bytes_of(observations)
        self.mask_start = bytes_of(masks)
        self.final_start = bytes_of(finals)


@cython.final
@cython.cclass
class Batch:
    """Each lane has its own seeds and luck, so results never depend on how the work is split."""

    def __init__(self, lanes: Sequence[Any], max_moves: i64, resets_at_once: flag) -> None:
        self.count = 0
        self.lanes = tuple(lanes)
        sizes = {(lane.observation_bytes, lane.actions) for lane in self.lanes}
        if len(sizes) != 1 or not all(
            isinstance(lane, Lane) and lane.actions for lane in self.lanes
        ):
            raise RuleError("a batch needs lanes of one kind")
        self.observation_bytes, self.actions = sizes.pop()
        self.max_moves = max_moves
        self.resets_at_once = resets_at_once
        self.seeds = array("Q", [0]) * len(self.lanes)
        self.luck = array("Q", [0]) * len(self.lanes)
        self.moves = array("q", [ENDED]) * len(self.lanes)
        self.handles = new_handles(self.lanes)
        self.count = len(self.lanes)

    def __dealloc__(self) -> None:
        free_handles(self.handles)

    def reset(self, seeds: Sequence[int | None], results: Results) -> None:
        """Starts every lane anew: from its seed or, for `None`, from the one after its last."""
        self.check(0, len(seeds), results)
        index: i64
        for index in range(len(seeds)):
            seed = seeds[index]
            lane: Lane = cython.cast(Lane, self.handles[index])
            if seed is None:
                self.restart(lane, index)
            else:
                self.seeds[index] = self.luck[index] = seed
                self.moves[index] = 0
                lane.reset(seed)
            self.show(lane, index, results)

    def step(self, first: i64, last: i64, actions: I64s, results: Results) -> None:
        """Steps the lanes from `first` up to `last`."""
        self.check(first, last, results)
        index: i64
        wrong: flag = len(actions) != self.count
        if not wrong:
            with cython.nogil:
                for index in range(first, last):
                    wrong |= (actions[index] < 0) | (actions[index] >= self.actions)
                for index in range(first, first if wrong else last):
                    action: i32 = cython.cast(i32, actions[index])
                    self.step_one(cython.cast(Lane, self.handles[index]), index, action, results)
        if wrong:
            raise RuleError("the actions do not fit this batch")

    def choose(self, first: i64, last: i64, actions: I64s, results: Results) -> None:
        """Writes a random legal action for each of these lanes, given the last step's results."""
        self.check(first, last, results)
        if len(actions) != self.count:
            raise RuleError("the actions do not fit this batch")
        index: i64
        with cython.nogil:
            for index in range(first, last):
                self.luck[index] = wrap(self.luck[index] + 0x2545F491)
                mask: Bytes = skip(results.mask_start, index * self.actions)
                actions[index] = cython.cast(Lane, self.handles[index]).random_action(
                    mask, scramble(self.luck[index])
                )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def step_one(self, lane: Lane, index: i64, action: i32, results: Results) -> cython.void:
        terminated: flag = False
        truncated: flag = False
        if self.moves[index] == ENDED:
            self.restart(lane, index)
            results.rewards[index] = 0
        else:
            results.rewards[index] = lane.step(action)
            self.moves[index] += 1
            terminated = lane.over
            truncated = not terminated and self.moves[index] >= self.max_moves
        results.terminated[index] = terminated
        results.truncated[index] = truncated
        if terminated or truncated:
            self.moves[index] = ENDED
            if self.resets_at_once:
                lane.observe(lane.mover, skip(results.final_start, index * self.observation_bytes))
                self.restart(lane, index)
        self.show(lane, index, results)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def restart(self, lane: Lane, index: i64) -> cython.void:
        self.seeds[index] = following(self.seeds[index])
        self.moves[index] = 0
        lane.reset(self.seeds[index])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def show(self, lane: Lane, index: i64, results: Results) -> cython.void:
        lane.observe(lane.mover, skip(results.observation_start, index * self.observation_bytes))
        lane.mask(lane.mover, skip(results.mask_start, index * self.actions))
        results.seats[index] = lane.mover

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def check(self, first: i64, last: i64, results: Results) -> i32:
        """Nothing that follows checks an index."""
        if not (
            0 <= first < last <= self.count
            and len(results.observations) == self.count * self.observation_bytes
            and len(results.finals) >= self.count * self.observation_bytes * self.resets_at_once
            and len(results.masks) == self.count * self.actions
            and len(results.rewards) == len(results.seats) == self.count
            and len(results.terminated) == len(results.truncated) == self.count
        ):
            raise RuleError("the arrays do not fit this batch")
        return 0
