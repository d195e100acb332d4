"""Runs a tournament: works out which games are missing, has them played, and ranks the players."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence

from quadcade.arena.fixtures import Fixture
from quadcade.arena.flags import flags_of
from quadcade.arena.jobs import GameResult, Job, Result
from quadcade.arena.ledger import Ledger
from quadcade.arena.plan import Plan
from quadcade.arena.pools import Pool
from quadcade.arena.results import ResultsFile
from quadcade.arena.schedule import Schedule
from quadcade.arena.standings import Standing, rank
from quadcade.arena.upgrade import old_ledger
from quadcade.bots.players import levels
from quadcade.classroom.hand_ins import Status
from quadcade.core.errors import OptionError
from quadcade.core.seeds import derive_seed
from quadcade.matches.runner import play_match

_START_UP = 0.05
"""About what it takes to seat a game's bots and store its result."""
_A_MOVE = 0.0002
"""About what it takes to ask a bot that answers at once."""


class Tournament:
    def __init__(self, plan: Plan, results: ResultsFile) -> None:
        self.plan, self.results = plan, results
        try:
            results.check_same(plan.settings)
            self._ledger, before = self._open_ledger()
        except OptionError as error:
            raise OptionError(f"{results.path.parent} holds a tournament with {error}") from None
        self.gone = sorted(before - set(map(plan.lineup.identity, plan.lineup.names)))
        """Those who played in the last run, and are not here now."""
        self._ledger.enter(plan)
        results.put("ledger", self._ledger)
        self._schedule = Schedule(plan, self._ledger, results)
        self._starts: dict[int, str | None] = {}

    @property
    def total(self) -> int:
        """How many games there will be in all."""
        return self._schedule.total

    @property
    def notices(self) -> list[str]:
        """The warnings of machines that played games with no sandbox."""
        return self.results.fact(self._notices_fact, list[str]) or []

    def play(self, pool: Pool) -> Iterator[Result]:
        """Plays and stores each game that is missing."""
        for stage in self._schedule.stages():
            done = self.results.keys()
            for result in pool.play_all(self._job(each) for each in stage if each.key not in done):
                if result.notice and result.notice not in self.notices:
                    self.results.put(self._notices_fact, [*self.notices, result.notice])
                self.results.add(result)
                yield result
        self._ledger.is_finished = True
        self.results.put("ledger", self._ledger)

    def games(self) -> list[GameResult]:
        """The games that count and have been played, in the order of the schedule."""
        return self.results.summaries(self._schedule.fixtures)

    def publish(self) -> None:
        """Takes note that the seeds so far are no longer secret."""
        self._ledger.publish()
        self.results.put("ledger", self._ledger)

    def standings(self, games: Sequence[GameResult]) -> list[Standing]:
        """A line for everyone. Those who could not play come last."""
        lineup = self.plan.lineup
        lines = rank(lineup.entrants, games, self.plan.seats)
        lines += [Standing(name) for name, each in sorted(lineup.hand_ins.items()) if each.problem]
        scheduled = Counter(one.name for each in self._schedule.fixtures for one in each.seats)
        causes = {
            game.players[seat]: game.cause(seat) for game in games[::-1] for seat in game.forfeits
        }
        changed = {
            each.name
            for each in lineup.entrants
            if self._ledger.was_changed(lineup.identity(each.name), each.digest)
        }
        seen_using = {game.players[seat] for game in games for seat in game.used_built_in}
        flags = flags_of(lineup, self.plan.game, seen_using, changed)
        for line in lines:
            line.scheduled, line.flags = scheduled[line.player], flags.get(line.player, [])
            line.status = self._status(line, causes.get(line.player, ""))
        return lines

    def estimate(self, played: Sequence[GameResult], workers: int) -> tuple[float, float]:
        """The least and most seconds that the missing games are likely to take.

        With none played yet, it goes from bots that answer at once to ones that use all their time.
        """
        plan, turns = self.plan, math.ceil((self.total - len(played)) / workers)
        if played:
            mean = statistics.fmean(game.seconds for game in played)
            return turns * mean * 0.7, turns * mean * 1.5
        level = "easy" if "easy" in levels(plan.game) else "random"
        start, began = self._start(0), time.perf_counter()
        sample = play_match(
            plan.game,
            [level] * plan.seats,
            seed=0,
            start=start,
            max_moves=min(plan.max_moves, 5000),
        )
        asked = sum(1 if isinstance(turn, str) else len(turn) for turn in sample.moves)
        least = _START_UP + min(asked * _A_MOVE, time.perf_counter() - began)
        return turns * least, turns * (least + asked * plan.seconds)

    @property
    def _notices_fact(self) -> str:
        return f"notices {len(self._ledger.keys)}"

    def _open_ledger(self) -> tuple[Ledger, set[str]]:
        """The ledger, and who played in the last run."""
        plan, results = self.plan, self.results
        ledger = results.fact("ledger", Ledger)
        if ledger is None:
            before = {plan.lineup.identity(name) for each in results.seatings() for name in each}
            self._check_same_class(before)
            if (old_key := results.fact("key", str)) is None:
                return Ledger.new(plan), before
            ledger = old_ledger(plan, results, old_key)
        else:
            before = set(ledger.players)
            self._check_same_class(before if results.keys() else set())
        ledger.choose_key(plan)
        return ledger, before

    def _check_same_class(self, before: set[str]) -> None:
        """Refuses another class, whose report would replace this one's.

        It is the same class if a student is in both. A built-in level in both does not count.
        """
        lineup = self.plan.lineup
        telling = before - levels(self.plan.game).keys() - lineup.references or before
        if telling and telling.isdisjoint(map(lineup.identity, lineup.names)):
            raise OptionError(f"other players, such as {min(telling)}; use another --out")

    def _status(self, line: Standing, first_forfeit: str) -> Status:
        hand_in = self.plan.lineup.hand_ins.get(line.player)
        verdict = ""
        if not line.games:
            verdict = "has not played yet" if line.scheduled else "had no game to play"
        elif line.forfeits == line.games:
            verdict = f"forfeited every game: {first_forfeit}"
        return hand_in.status_with(verdict) if hand_in else Status(verdict)

    def _job(self, fixture: Fixture) -> Job:
        plan, start = self.plan, self._start(fixture.seed)
        return Job(plan.game, fixture, start, plan.seconds, plan.max_moves, plan.limits)

    def _start(self, seed: int) -> str | None:
        game, opening = self.plan.game, self.plan.game.rule_set.opening
        if self.plan.start or not (opening and self._ledger.has_openings):
            return self.plan.start
        if seed not in self._starts:
            # Bots see the opening, so it comes from a seed that tells them nothing of the game's.
            self._starts[seed] = opening(game, derive_seed(seed, "opening"))
        return self._starts[seed]
