# cython: auto_pickle=False
"""Steps many episodes in one call, without the GIL. Threads may each take a range of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cython
import numpy as np

from quadcade.core.errors import RuleError

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import ILLEGAL_ACTION, EncodedGame, Mind
    from quadcade.core.native import flag, i32, i64, u64, wrap
    from quadcade.core.pointers import (
        Bytes,
        Floats,
        Longs,
        address_of,
        as_doubles,
        as_floats,
        as_longs,
        copy_bytes,
        free_handles,
        new_handles,
        prefetch,
        skip,
    )
    from quadcade.core.rng import scramble
    from quadcade.envs.episode import Episode, Starts, following
    from quadcade.envs.vocabulary import ENDED, NONE, OPENING, PLAYED, READY, REPLYING, UNSET

RUN = cython.declare(i64, 16)
"""So many games are fetched before they are stepped, so that their waits for memory overlap."""

BOOL, INT8, UINT8, INT64 = map(np.dtype, (np.bool_, np.int8, np.uint8, np.int64))
FLOAT32, FLOAT64 = np.dtype(np.float32), np.dtype(np.float64)
ARRAY: Any = np.ndarray  # looked up once
empty: Any = np.empty
zeros: Any = np.zeros


def viewer(episode: Episode) -> i32:
    """The seat that the agent sees the game from."""
    return episode.encoded.mover if episode.opponent == NONE else episode.seat


def fetch(episode: Episode) -> cython.void:
    """Asks the processor to load what the next step of this episode will read."""
    prefetch(episode.codes[episode.length])
    episode.encoded.fetch()


def advice(episode: Episode, scratch: EncodedGame, mind: Mind, level: i32) -> i64:
    """The action of a level that sees this position afresh; 0 if there is none to take."""
    if episode.phase != READY or episode.encoded.over:
        return 0
    scratch.copy_from(episode.encoded)
    mind.begin(level, scramble(wrap(following(episode.seed) + episode.length)))
    return scratch.encode(mind.choose(scratch.mover, True))


def is_int64(array: Any) -> flag:
    return array.dtype is INT64 or array.dtype == INT64  # `is` is far quicker, and mostly enough


def first_wrong(actions: Any, bound: i64) -> int:
    """The index of the first number that is not from 0 to below the bound, or -1."""
    if not is_int64(actions):
        raise RuleError("the numbers are not int64")
    numbers: Longs = as_longs(address_of(actions))
    index: i64
    for index in range(actions.size):
        if not 0 <= numbers[index] < bound:
            return index
    return -1


class Results:
    """The arrays that one step of a batch fills. They are new each time, since callers keep them.

    `scores`, `reasons` and `finals` are written only for the games that end.
    """

    def __init__(self, batch: Batch) -> None:
        count, seen, legal = batch.shapes
        self.observations, self.masks = empty(seen, batch.kind), empty(legal, INT8)
        self.seats, self.rewards = empty(count, UINT8), zeros(count, FLOAT32)
        self.terminated, self.truncated = zeros(count, BOOL), zeros(count, BOOL)
        self.ended = zeros(count, BOOL)
        self.ended_at = address_of(self.ended)
        self.scores, self.reasons = zeros(count, FLOAT64), zeros(count, batch.reasons.dtype)
        self.observation_at, self.mask_at = address_of(self.observations), address_of(self.masks)
        self.seat_at, self.reward_at = address_of(self.seats), as_floats(address_of(self.rewards))
        self.terminated_at = address_of(self.terminated)
        self.truncated_at = address_of(self.truncated)
        self.score_at = as_doubles(address_of(self.scores))
        self.reason_at = address_of(self.reasons)
        if batch.resets_at_once:
            self.finals = zeros(seen, batch.kind)
            self.final_at = address_of(self.finals)
        self.everywhere = empty(count, BOOL)  # in `info`, the mask of a key that all games have
        everywhere: Bytes = address_of(self.everywhere)
        index: i64
        for index in range(batch.count):
            everywhere[index] = True
        self.batch = batch


class Batch:
    """Episodes side by side. Each has its own luck, so no result depends on how they are split.

    `space` is that of one observation, and `reasons` has the words for `Episode.ending`.
    """

    def __init__(
        self, episodes: Sequence[Any], space: Any, reasons: Sequence[str], resets_at_once: flag
    ) -> None:
        self.count = 0
        self.episodes = tuple(episodes)
        if not all(isinstance(each, Episode) and each.encoded for each in self.episodes):
            raise RuleError("a batch holds only episodes")
        games = [each.encoded for each in self.episodes]
        kinds = {(type(it), it.actions, it.mask_bytes, it.observation_bytes) for it in games}
        if len(kinds) != 1 or games[0].observation_bytes != space.low.nbytes:
            raise RuleError("a batch needs games of one kind")
        _, self.actions, self.mask_bytes, self.observation_bytes = kinds.pop()
        self.shape, self.kind = space.shape, space.dtype
        self.shapes = (len(games),), (len(games), *space.shape), (len(games), self.mask_bytes)
        self.reasons = np.array(reasons, np.str_)
        self.reason_table, self.reason_bytes = address_of(self.reasons), self.reasons.itemsize
        self.resets_at_once = resets_at_once
        self.handles = new_handles(self.episodes)
        self.count = len(self.episodes)

    def __dealloc__(self) -> None:
        free_handles(self.handles)

    def reset(self, index: i64, seed: Any, starts: Starts) -> None:
        """Starts a game anew: from a seed or, for `None`, from the one after its last."""
        episode: Episode = self.episode_at(index)
        number: u64 = following(episode.seed) if seed is None else seed
        if seed is not None:
            episode.luck = number
        episode.restart(number, starts)

    def takes(self, actions: Any) -> bool:
        """Whether these are actions for all games, in the very form that `step` reads."""
        return bool(
            type(actions) is ARRAY
            and is_int64(actions)
            and actions.shape == self.shapes[0]
            and actions.flags.carray
            and first_wrong(actions, self.actions) < 0
        )

    def first_ended(self, actions: Any) -> int:
        """The first game that has ended and is not left out of these actions, or -1."""
        numbers: Longs = self.numbers(actions, self.count)
        index: i64
        for index in range(self.count):
            if numbers[index] >= 0 and cython.cast(Episode, self.handles[index]).phase == ENDED:
                return index
        return -1

    def step(self, first: i64, last: i64, actions: Any, results: Results, shows: flag) -> None:
        """Steps the games from `first` up to `last`, but for those whose action is -1.

        With `shows`, it writes their observations and masks too.
        """
        self.check(first, last, results)
        numbers: Longs = self.numbers(actions, self.count)
        index: i64
        with cython.nogil:
            while first < last:
                end: i64 = min(first + RUN, last)
                for index in range(first, end if cython.compiled else first):
                    fetch(cython.cast(Episode, self.handles[index]))
                for index in range(first, end):
                    action: i64 = numbers[index]
                    if 0 <= action < self.actions:
                        self.step_one(
                            cython.cast(Episode, self.handles[index]), index, action, results
                        )
                    if shows:
                        self.show_one(cython.cast(Episode, self.handles[index]), index, results)
                first = end

    def show(self, first: i64, last: i64, results: Results) -> None:
        """Writes the observations, masks and seats of these games."""
        self.check(first, last, results)
        index: i64
        with cython.nogil:
            for index in range(first, last):
                self.show_one(cython.cast(Episode, self.handles[index]), index, results)

    def step_one(self, episode: Episode, index: i64, action: i64, results: Results) -> cython.void:
        if episode.phase == READY:
            episode.act(action)
            self.report(episode, index, results)
        elif episode.phase == ENDED:
            episode.start_next()

    def report(self, episode: Episode, index: i64, results: Results) -> cython.void:
        """Writes the reward and the flags of a game, if its step is complete."""
        if episode.phase == PLAYED:
            results.reward_at[index] = episode.collect()
            if episode.phase == ENDED:
                self.report_end(episode, index, results)

    def report_end(self, episode: Episode, index: i64, results: Results) -> cython.void:
        results.ended_at[index] = True
        results.terminated_at[index] = episode.terminated
        results.truncated_at[index] = episode.truncated
        results.score_at[index] = episode.encoded.score(episode.seat)
        reason: Bytes = skip(self.reason_table, episode.ending() * self.reason_bytes)
        copy_bytes(skip(results.reason_at, index * self.reason_bytes), reason, self.reason_bytes)
        if self.resets_at_once:
            final: Bytes = skip(results.final_at, index * self.observation_bytes)
            episode.encoded.observe(viewer(episode), final)
            episode.start_next()

    def show_one(self, episode: Episode, index: i64, results: Results) -> cython.void:
        seat: i32 = viewer(episode)
        episode.encoded.observe(seat, skip(results.observation_at, index * self.observation_bytes))
        episode.encoded.mask(seat, skip(results.mask_at, index * self.mask_bytes))
        results.seat_at[index] = seat

    def masks(self) -> Any:
        """The agent's masks alone."""
        masks = empty((self.count, self.mask_bytes), BOOL)
        legal: Bytes = address_of(masks)
        index: i64
        for index in range(self.count):
            episode: Episode = cython.cast(Episode, self.handles[index])
            episode.encoded.mask(viewer(episode), skip(legal, index * self.mask_bytes))
        return masks

    def waiting(self, results: Any) -> list[int]:
        """The games that wait for an opponent. Given `results`, it reports the others there."""
        index: i64
        found = []
        if results is not None:
            self.check(0, self.count, results)
        for index in range(self.count):
            episode: Episode = cython.cast(Episode, self.handles[index])
            if results is not None:
                self.report(episode, index, results)
            if episode.phase in (OPENING, REPLYING):
                found.append(index)
        return found

    def look_as_movers(self, indices: Sequence[int]) -> tuple[Any, Any]:
        """The observations and masks of these games, each for its seat that is to move."""
        observations = empty((len(indices), *self.shape), self.kind)
        masks = empty((len(indices), self.mask_bytes), INT8)
        seen: Bytes = address_of(observations)
        legal: Bytes = address_of(masks)
        row: i64
        for row in range(len(masks)):
            encoded: EncodedGame = self.episode_at(indices[row]).encoded
            encoded.observe(encoded.mover, skip(seen, row * self.observation_bytes))
            encoded.mask(encoded.mover, skip(legal, row * self.mask_bytes))
        return observations, masks

    def reply(self, indices: Sequence[int], actions: Any) -> int:
        """Plays an action for the opponent in each of these games, and counts its forfeits."""
        numbers: Longs = self.numbers(actions, len(indices))
        forfeits: i64 = 0
        row: i64
        for row in range(len(actions)):
            episode: Episode = self.episode_at(indices[row])
            if episode.phase in (OPENING, REPLYING) and 0 <= numbers[row] < self.actions:
                code: i32 = episode.encoded.decode(numbers[row])
                forfeits += code == ILLEGAL_ACTION
                episode.take(code)
                episode.carry_on()
        return forfeits

    def act(self, action: i64) -> None:
        """Begins the step of a batch of one. An array for each result would take longer."""
        episode: Episode = self.episode_at(0)
        if episode.phase != READY or not 0 <= action < self.actions:
            raise RuleError("this game cannot take that action now")
        with cython.nogil:
            episode.act(action)

    def collect(self) -> float:
        """Completes that step, once no opponent is waited for, and gives its reward."""
        episode: Episode = self.episode_at(0)
        return episode.collect() if episode.phase == PLAYED else 0.0

    def look(self, seat: i32) -> tuple[Any, Any, int]:
        """The first game's observation and mask, for a seat or else the agent's, and the seat."""
        episode: Episode = self.episode_at(0)
        seat = seat if 0 <= seat < episode.encoded.seats else viewer(episode)
        observation, mask = empty(self.shape, self.kind), empty(self.mask_bytes, INT8)
        episode.encoded.observe(seat, address_of(observation))
        episode.encoded.mask(seat, address_of(mask))
        return observation, mask, seat

    def standing_of(self, seat: i32) -> tuple[float, float, float, str]:
        """A seat's gain by the first game's last move, its result, its score, and any ending."""
        episode: Episode = self.episode_at(0)
        encoded: EncodedGame = episode.encoded
        seat = seat if 0 <= seat < encoded.seats else episode.seat
        reason = str(self.reasons[episode.ending()]) if episode.phase == ENDED else ""
        return encoded.gain(seat), encoded.result(seat), encoded.score(seat), reason

    def choose(self, first: i64, last: i64, actions: Any) -> None:
        """Writes a random legal action for each of these games."""
        self.check(first, last, None)
        numbers: Longs = self.numbers(actions, self.count)
        index: i64
        with cython.nogil:
            # Backwards: a step leaves its last games in the cache, and needs its first ones first.
            for index in range(last - 1, first - 1, -1):
                luck: u64 = wrap(cython.cast(Episode, self.handles[index]).luck + 0x2545F491)
                cython.cast(Episode, self.handles[index]).luck = luck
                numbers[index] = cython.cast(Episode, self.handles[index]).encoded.random_action(
                    scramble(luck)
                )

    def advise(
        self, first: i64, last: i64, actions: Any, scratch: EncodedGame, mind: Mind, level: i32
    ) -> None:
        """Writes what a level would do in each game. The mind must be one for `scratch`."""
        self.check(first, last, None)
        numbers: Longs = self.numbers(actions, self.count)
        if type(scratch) is not type(self.episode_at(0).encoded) or mind.rng is None:
            raise RuleError("that is a mind for another game")
        index: i64
        with cython.nogil:
            for index in range(first, last):
                numbers[index] = advice(
                    cython.cast(Episode, self.handles[index]), scratch, mind, level
                )

    def afterstates(self) -> tuple[Any, Any]:
        """For each game and action, the observation before any random event, and the reward."""
        observations = empty((self.count, self.actions, *self.shape), self.kind)
        rewards = empty((self.count, self.actions), FLOAT32)
        seen: Bytes = address_of(observations)
        earned: Floats = as_floats(address_of(rewards))
        index: i64
        action: i32
        with cython.nogil:
            for index in range(self.count):
                for action in range(self.actions):
                    row: i64 = index * self.actions + action
                    earned[row] = cython.cast(Episode, self.handles[index]).encoded.afterstate(
                        action, skip(seen, row * self.observation_bytes)
                    )
        return observations, rewards

    def copy(self, sources: Any, origins: Any, targets: Any) -> None:
        """Makes each target game a copy of `sources[origin]`, an episode with the same terms."""
        froms: Longs = self.numbers(origins, len(targets))
        tos: Longs = self.numbers(targets, len(targets))
        episodes: tuple[Any, ...] = sources
        count: i64 = len(episodes)
        row: i64
        for row in range(len(targets)):
            target: Episode = self.episode_at(tos[row])
            if not 0 <= froms[row] < count:
                raise RuleError(f"there is no source {froms[row]}")
            source: Episode = episodes[froms[row]]
            if source is None or type(source.encoded) is not type(target.encoded):
                raise RuleError("that is no episode of this game")
            if source is not target:
                target.copy_from(source)

    def are_apart(self, sources: Any, targets: Any) -> bool:
        """Whether no game is both read and written, apart from one that is copied onto itself."""
        froms: Longs = self.numbers(sources, len(targets))
        tos: Longs = self.numbers(targets, len(targets))
        marks = zeros(self.count, UINT8)
        is_written: Bytes = address_of(marks)
        row: i64
        for row in range(len(targets)):
            if 0 <= tos[row] < self.count and tos[row] != froms[row]:
                is_written[tos[row]] = True
        for row in range(len(targets)):
            if 0 <= froms[row] < self.count and is_written[froms[row]]:
                return False
        return True

    def episode_at(self, index: i64) -> Episode:
        if not 0 <= index < self.count:
            raise RuleError(f"the batch has games 0 to {self.count - 1}, not {index}")
        return cython.cast(Episode, self.handles[index])

    def numbers(self, array: Any, count: i64) -> Longs:
        """The memory of an array of so many `int64`. The caller keeps it alive, and to itself."""
        if type(array) is not ARRAY or not is_int64(array) or array.size != count:
            raise RuleError("the numbers do not fit this batch")
        return as_longs(address_of(array))

    def check(self, first: i64, last: i64, results: Results | None) -> i32:
        """Raises unless this range of games and these results are safe to use unchecked."""
        is_foreign = results is not None and results.batch is not self
        if not 0 <= first < last <= self.count or is_foreign:
            raise RuleError("the arrays do not fit this batch")
        if cython.cast(Episode, self.handles[first]).phase == UNSET:
            raise RuleError("the environment has not been reset yet")
        return 0
