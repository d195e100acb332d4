"""What single, batched and PettingZoo environments all run on.

The compiled `Batch` does all that it can. The engine adds what needs Python: opponents that are
policies or bots, matches for records and pictures, and saving. Only one call runs at a time.
"""

import copy
import os
import threading
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quadcade.bots.players import find_player
from quadcade.bots.protocol import Bot
from quadcade.core.encoding import EncodedGame, Mind, action_for
from quadcade.core.errors import IllegalMoveError, OptionError, RuleError, quoted
from quadcade.core.seeds import fresh_seed
from quadcade.envs.batch import Batch, Results
from quadcade.envs.episode import Episode, Starts
from quadcade.envs.lineup import Lineup, Policy
from quadcade.envs.replay import Replay
from quadcade.envs.snapshot import Snapshot, read_indices
from quadcade.envs.spec import Minds
from quadcade.envs.vocabulary import ENDINGS
from quadcade.envs.workers import Workers
from quadcade.matches.match import Match
from quadcade.storage.records import save_record

_UNSET = "the environment has not been reset yet"
_CLOSED = "the environment is closed"
_BROKEN = "an opponent failed in the middle of the last step; reset the environment"


class Engine:
    """`count` games, each a compiled `Episode`. A `Replay` is made for one only when needed."""

    def __init__(
        self, lineup: Lineup, count: int = 1, threads: int = 1, resets_at_once: bool = False
    ) -> None:
        self._arguments = lineup, count, threads, resets_at_once
        self.lineup, self.task, self.count, self._threads = lineup, lineup.task, count, threads
        self.episodes = tuple(lineup.make_episode() for _ in range(count))
        spec = self.task.spec
        self.batch = Batch(
            self.episodes, spec.observation, (*ENDINGS, *spec.reasons), resets_at_once
        )
        self._workers = Workers(count, threads)
        self._replays: dict[int, Replay] = {}
        self._idle_experts: list[tuple[EncodedGame, Mind]] = []
        self._lock = threading.RLock()
        self._refusal = _UNSET  # why no game can be stepped now, if none can
        self._is_new = True

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            dumps = None if self._is_new else self.lineup.dump(self.episodes)
            return Engine, self._arguments, (dumps, self._bots_of(range(self.count)), self._refusal)

    def __setstate__(self, state: tuple[Any, Any, str]) -> None:
        dumps, bots, self._refusal = state
        if dumps:
            self.lineup.resume(self.episodes, dumps)
            self._seat_bots(range(self.count), bots)
            self._is_new = False

    def reset(self, seeds: Mapping[int, int | None], starts: Mapping[int, Starts] = {}) -> None:
        """Starts the games that `seeds` names. For `None`, the seed follows from the last one."""
        with self._lock:
            if (self._is_new or self._refusal == _BROKEN) and len(seeds) < self.count:
                self.check()  # only a reset of all the games will do
            usual = self.lineup.terms.starts
            if self._is_new and not usual.positions and len(starts) < self.count:
                self.task.check_usual_start()
            if self._refusal == _CLOSED:
                self._workers = Workers(self.count, self._threads)
            for index, seed in seeds.items():
                first = fresh_seed() if seed is None and self._is_new else seed
                self.batch.reset(index, first, starts.get(index, usual))
            self._refusal, self._is_new = "", False
            self._ask_python(None)

    def step(self, actions: NDArray[np.int64], restarts: bool) -> Results:
        """Steps all games whose action is not -1. An ended one `restarts`, or is an error."""
        with self._lock:
            self.check()
            if not restarts and (ended := self.batch.first_ended(actions)) >= 0:
                raise IllegalMoveError(
                    f"game {ended} has ended; reset it, or leave it out of `where`"
                )
            results, asks = Results(self.batch), self.lineup.asks_python
            self._workers.run(self.batch.step, actions, results, not asks)
            if asks:
                self._ask_python(results)
                self._workers.run(self.batch.show, results)
            return results

    def step_alone(self, action: int) -> tuple[float, tuple[Any, Any, int]]:
        """Steps the only game. Gives the reward, and the agent's observation, mask and seat."""
        with self._lock:
            episode = self.episodes[0]
            if self._refusal or episode.terminated or episode.truncated:
                self.check()
                raise IllegalMoveError("the episode is over; reset the environment")
            self.batch.act(action)
            if self.lineup.asks_python:
                self._ask_python(None)
            return self.batch.collect(), self.batch.look(-1)

    def look(self, seat: int = -1) -> tuple[Any, Any, int]:
        """The only game's observation and mask, for a seat or else for the agent, and the seat."""
        with self._lock:
            self._check_begun()
            return self.batch.look(seat)

    def show(self) -> Results:
        """The observations, masks and seats of all games, with no step."""
        with self._lock:
            self._check_begun()
            results = Results(self.batch)
            self._workers.run(self.batch.show, results)
            return results

    def masks(self) -> Any:
        with self._lock:
            self._check_begun()
            return self.batch.masks()

    def random_actions(self) -> NDArray[np.int64]:
        actions = np.empty(self.count, np.int64)
        with self._lock:
            self.check()
            self._workers.run(self.batch.choose, actions)
        return self.task.give_actions(actions)

    def expert_actions(self, level: str) -> NDArray[np.int64]:
        minds, word = self.task.spec.minds, str(level).strip().lower()
        if word == "random":
            return self.random_actions()
        actions = np.zeros(self.count, np.int64)
        with self._lock:
            self.check()
            if minds and word in minds.levels:
                self._workers.run(self._advise, actions, minds, minds.levels.index(word))
            else:
                self._ask_experts(str(level), actions)
        return self.task.give_actions(actions)

    def afterstates(self) -> tuple[Any, Any]:
        if not self.task.spec.has_afterstates:
            raise OptionError(f"{self.task.game.name} has no afterstates; clone and step instead")
        with self._lock:
            self.check()
            return self.batch.afterstates()

    def set_starts(self, positions: Any, weights: Any) -> None:
        starts = self.task.starts(positions, weights)
        if not starts.positions:
            self.task.check_usual_start()
        with self._lock:
            self.lineup.terms.starts = starts

    def snapshot(self, indices: Any) -> Snapshot:
        chosen = read_indices(indices, self.count)
        rows = np.arange(len(chosen), dtype=np.int64)
        copies = tuple(self.lineup.make_episode() for _ in rows)
        with self._lock:
            self.check()
            if copies:
                Batch(copies, self.task.spec.observation, ENDINGS, False).copy(
                    self.episodes, chosen, rows
                )
            return Snapshot(self.lineup, copies, self._bots_of(chosen), rows)

    def restore(self, snapshot: Snapshot, indices: Any) -> None:
        if not isinstance(snapshot, Snapshot):
            raise OptionError(f"{quoted(snapshot)} is not a snapshot")
        self.lineup.check_fits(snapshot._lineup)
        targets = read_indices(indices, self.count)
        rows = _one_for_each(snapshot._rows, targets)
        with self._lock:
            # To restore every game is as good as a reset.
            replaces_all = bool(self._refusal) and len(set(targets.tolist())) == self.count
            if self._refusal == _CLOSED or not replaces_all:
                self.check()
            self.batch.copy(snapshot._episodes, rows, targets)
            if snapshot._bots:
                self._seat_bots(targets, [copy.deepcopy(snapshot._bots[row]) for row in rows])
            self._refusal, self._is_new = "", False

    def clone(self, sources: Any, targets: Any) -> None:
        tos = read_indices(targets, self.count)
        froms = _one_for_each(read_indices(sources, self.count), tos)
        with self._lock:
            self.check()
            if self.lineup.asks_python or not self.batch.are_apart(froms, tos):
                distinct, rows = np.unique(froms, return_inverse=True)
                self.restore(self.snapshot(distinct)[rows], tos)
            else:
                self.batch.copy(self.episodes, froms, tos)

    def match(self, index: int = 0) -> Match:
        """The episode that a game is in."""
        with self._lock:
            self._check_begun()
            return self._replay(index).follow(self.episodes[index])

    def save_record(self, index: int, path: str | os.PathLike[str]) -> None:
        """Writes the last episode that a game ended, if that is kept, or else its present one."""
        with self._lock:
            episode = self.episodes[index]
            if episode.last and episode.last.serial:
                save_record(Replay(self.lineup, episode.encoded, 0).follow(episode.last), path)
            else:
                save_record(self.match(index), path)

    def close(self) -> None:
        """Ends threads and bots. The games can still be looked at, and a reset starts again."""
        with self._lock:
            self._workers.close()
            self._workers = Workers(self.count, 1)
            for index in list(self._replays):
                self._drop_replay(index)
            self._refusal = _CLOSED

    def check(self) -> None:
        """Raises `RuleError` if the games cannot be stepped now."""
        if self._refusal:
            raise RuleError(self._refusal)

    def _check_begun(self) -> None:
        if self._is_new:
            raise RuleError(_UNSET)

    def _ask_python(self, results: Results | None) -> None:
        """Brings the moves of policies and bots, until every game is the agent's to move again."""
        if not self.lineup.asks_python:
            return
        self._refusal = _BROKEN
        while waiting := self.batch.waiting(results):
            games = defaultdict(list)
            for index in waiting:
                games[self.episodes[index].opponent].append(index)
            for number, indices in games.items():
                if policy := self.lineup.opponents[number].policy:
                    self._ask_policy(policy, indices)
                else:
                    for index in indices:
                        self._ask_bot(self.episodes[index], self._replay(index))
        self._refusal = ""

    def _ask_policy(self, policy: Policy, indices: list[int]) -> None:
        answer = policy(*self.batch.look_as_movers(indices))
        try:
            actions = self.task.read_actions(answer, len(indices))
        except IllegalMoveError as error:
            raise IllegalMoveError(
                f"the opponent's policy must give an action for each of its observations: {error}"
            ) from None
        if self.batch.reply(indices, actions):
            _warn_of_forfeit("illegal action")

    def _ask_bot(self, episode: Episode, replay: Replay) -> None:
        move, fault = replay.ask_opponent(episode, episode.encoded.mover)
        episode.reply(move, fault)
        if fault:
            _warn_of_forfeit(fault)

    def _advise(
        self, first: int, last: int, actions: NDArray[np.int64], minds: Minds, level: int
    ) -> None:
        """A mind is slow to make, so each is kept for the next thread that needs one."""
        try:
            scratch, mind = self._idle_experts.pop()
        except IndexError:
            scratch = self.task.spec.make()
            mind = minds.make(scratch)
        self.batch.advise(first, last, actions, scratch, mind, level)
        self._idle_experts.append((scratch, mind))

    def _ask_experts(self, name: str, actions: NDArray[np.int64]) -> None:
        player = find_player(name, self.task.game)
        if player.is_human:
            raise OptionError("an expert is a level or a bot file")
        for index, episode in enumerate(self.episodes):
            encoded = episode.encoded
            if not (episode.terminated or episode.truncated or encoded.over):
                move = self._replay(index).ask_expert(episode, encoded.mover, player)
                action = action_for(encoded, move)  # -1 for a move with no action: a draw's claim
                actions[index] = action if action >= 0 else self.masks()[index].argmax()

    def _replay(self, index: int) -> Replay:
        episode = self.episodes[index]
        if index not in self._replays or self._replays[index].serial != episode.serial:
            self._drop_replay(index)
            self._replays[index] = Replay(self.lineup, episode.encoded, episode.serial)
        return self._replays[index]

    def _drop_replay(self, index: int) -> None:
        if replay := self._replays.pop(index, None):
            episode = self.episodes[index]
            replay.close(episode if episode.serial == replay.serial else episode.last)

    def _bots_of(self, indices: Any) -> list[dict[int, Bot]]:
        if not self.lineup.asks_python:
            return []
        return [self._replay(int(index)).copy_bots() for index in indices]

    def _seat_bots(self, indices: Any, bots: Sequence[dict[int, Bot]]) -> None:
        for index, each in zip(map(int, indices), bots, strict=False):
            self._drop_replay(index)
            episode = self.episodes[index]
            self._replays[index] = Replay(self.lineup, episode.encoded, episode.serial, each)


def _one_for_each(sources: NDArray[np.int64], targets: NDArray[np.int64]) -> NDArray[np.int64]:
    """One source goes to all targets."""
    if len(sources) not in (1, len(targets)):
        raise OptionError(f"{len(sources)} games cannot be copied to {len(targets)}")
    return sources if len(sources) == len(targets) else np.repeat(sources, len(targets))


def _warn_of_forfeit(fault: str) -> None:
    """Without a warning, a broken opponent would look like a beaten one."""
    warnings.warn(f"the opponent is out: forfeit: {fault}", stacklevel=1)
