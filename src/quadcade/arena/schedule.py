"""Works out a tournament's games. Pairings that were drawn are stored, and never drawn again."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from quadcade.arena import fixtures
from quadcade.arena.fixtures import Fixture, Pairing
from quadcade.arena.ledger import Ledger
from quadcade.arena.plan import Plan
from quadcade.arena.results import ResultsFile
from quadcade.arena.standings import rank
from quadcade.core.seeds import derive_seed


class Round(msgspec.Struct):
    """A Swiss round, in which players are known by their identities."""

    groups: list[list[str]]
    resting: list[str]


def first_deal(round_number: int) -> int:
    """Each Swiss round has seeds of its own, however many games it grows to."""
    return round_number << 32


class Schedule:
    def __init__(self, plan: Plan, ledger: Ledger, results: ResultsFile) -> None:
        self._plan, self._ledger, self._results = plan, ledger, results
        self._games = plan.games or ledger.games
        self._entrants = {plan.lineup.identity(each.name): each for each in plan.lineup.entrants}
        self._rounds: list[Round] = []
        self._rounds_fact = f"rounds {len(ledger.keys)}"
        self._rounds_to_draw = 0
        self.fixtures: list[Fixture] = []
        """All that are known so far."""
        if plan.lineup.references or len(self._entrants) >= plan.seats:
            self._begin()

    @property
    def total(self) -> int:
        """How many games there will be in all."""
        groups = self._rounds_to_draw * (len(self._entrants) // self._plan.seats)
        return len(self.fixtures) + groups * self._games

    def stages(self) -> Iterator[list[Fixture]]:
        """The known games, and then each further Swiss round. Play each stage before the next."""
        yield list(self.fixtures)
        while self._rounds_to_draw:
            yield self._draw_round()

    def _begin(self) -> None:
        plan = self._plan
        if plan.swiss_rounds:
            self._rounds = self._results.fact(self._rounds_fact, list[Round]) or []
            for number, each in enumerate(self._rounds[: plan.swiss_rounds]):
                self._seat_latecomers(each)
                self._add(self._pairings(each.groups), number)
            self._results.put(self._rounds_fact, self._rounds)
            self._rounds_to_draw = max(0, plan.swiss_rounds - len(self._rounds))
        elif plan.seats > 2 and not plan.lineup.references:
            groups = self._results.fact("groups", list[list[str]]) or []
            standing = list(filter(self._is_present, groups))
            groups += fixtures.covering_groups(self._by_lot(), plan.seats, standing)
            self._results.put("groups", groups)
            self._add(self._pairings(groups))
        else:
            self._add(fixtures.all_pairings(plan.lineup.entrants, plan.seats))

    def _draw_round(self) -> list[Fixture]:
        plan, lineup = self._plan, self._plan.lineup
        ranking = self._by_lot()
        if games := self._results.summaries(self.fixtures):
            lines = rank(lineup.entrants, games, plan.seats)
            ranking = [lineup.identity(line.player) for line in lines]
        rests = Counter(name for each in self._rounds for name in each.resting)
        groups = fixtures.swiss_groups(ranking, plan.seats, self._met(), rests)
        seated = {name for group in groups for name in group}
        self._rounds.append(Round(groups, [name for name in ranking if name not in seated]))
        self._results.put(self._rounds_fact, self._rounds)
        self._rounds_to_draw -= 1
        return self._add(self._pairings(groups), len(self._rounds) - 1)

    def _seat_latecomers(self, past: Round) -> None:
        """Adds games to a past round for latecomers, if possible against those who rested."""
        counted = {*past.resting, *(name for group in past.groups for name in group)}
        late = [name for name in self._by_lot() if name not in counted]
        while late:
            idle = [*late, *(name for name in past.resting if name in self._entrants)]
            busy = Counter(name for each in self._rounds for group in each.groups for name in group)
            others = [*idle, *sorted(self._by_lot(), key=busy.__getitem__)]
            group = fixtures.fill(late[:1], others, self._plan.seats, self._met())
            past.groups.append(group)
            late, past.resting = (
                [n for n in each if n not in group] for each in (late, past.resting)
            )

    def _met(self) -> Counter[frozenset[str]]:
        return fixtures.meetings(group for each in self._rounds for group in each.groups)

    def _by_lot(self) -> list[str]:
        return sorted(self._entrants, key=lambda name: derive_seed(self._ledger.keys[-1], name))

    def _is_present(self, group: Sequence[str]) -> bool:
        return len(group) == self._plan.seats and all(name in self._entrants for name in group)

    def _pairings(self, groups: Iterable[Sequence[str]]) -> list[Pairing]:
        present = filter(self._is_present, groups)
        return [tuple(self._entrants[name] for name in group) for group in present]

    def _add(self, pairings: Iterable[Pairing], round_number: int = 0) -> list[Fixture]:
        new = [
            self._ledger.fixture(self._plan, seats, first_deal(round_number) + deal)
            for pairing in pairings
            for seats, deal in fixtures.seatings(pairing, self._games)
        ]
        self.fixtures += new
        return new
