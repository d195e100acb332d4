"""Plans a turn by playing moves on copies of the world: first an attack, then a retreat.

For the attack, `roaming` lists places in reach, `aiming` suggests attacks from each, and
`evaluation` scores the results. The best few are then improved by hill climbing: change the aim a
little at random, and keep the change if it scores better. For the retreat, the places in reach are
scored, and the strongest level also looks one turn ahead, at the opponent's reply.
"""

import heapq
import itertools
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from quadcade.core.rng import Rng
from quadcade.games.worms.bots import aiming
from quadcade.games.worms.bots.roaming import Route, in_long_walks, roam, shields
from quadcade.games.worms.rules import turns
from quadcade.games.worms.rules.moves import Move
from quadcade.games.worms.rules.world import World

T = TypeVar("T")

by_value = attrgetter("value")

SHORTLIST, PER_PLACE = 6, 2
"""How many attacks are kept for hill climbing, and how many of them may start from one place."""
NEIGHBOURS = 8
"""How many changed aims one step of hill climbing tries."""
TWEAK_SIZE = 2.5
"""Their typical change, in degrees and in per cent of power."""
SHOT_BONUS = 3
"""The most that firing is worth in itself. A shot with a poor estimate gets less."""
ESCAPES = 10
"""How many places to run to are tried after laying dynamite or a mine."""
REPLY_WEIGHT = 0.5
"""The share of the opponent's gain that counts against a refuge, since the reply is a guess."""
ATTACK_TIME, RETREAT_TIME = 0.45, 0.25
"""The shares of a move's time after which the two searches stop."""


@dataclass(frozen=True, kw_only=True)
class Skill:
    """How widely a level searches, and how much error is added to its aim afterwards."""

    places: int
    """How many places to attack from."""
    shots: int = 1
    """How many of each weapon's best traces are played out, from each place."""
    tweaks: int = 0
    """How many small changes to the best attacks are tried."""
    refuges: int
    """How many places to retreat to."""
    foresight: int = 0
    """For how many refuges the next player's reply is worked out."""
    nimble: bool = True
    """Whether it jumps and uses tools."""
    shake: float = 0.0
    """The typical error of its aim, in degrees and in per cent of power."""


REPLY_SKILL = Skill(places=6, refuges=6, nimble=False)
"""The quick search that guesses an opponent's reply."""


class TurnPlanner:
    """One search. It ends early, with the best so far, once `deadline` has passed."""

    def __init__(self, skill: Skill, rng: Rng, deadline: float = math.inf) -> None:
        self._skill = skill
        self._rng = rng
        self._deadline = deadline

    def attack(self, world: World) -> Route:
        """The best way to a place and an attack from it, or to a place alone if none pays."""
        start = Route.start(world)
        best: list[Route] = []
        for place in self._while_time(roam(start, self._skill.nimble), self._skill.places):
            found = [place, *self._attacks_from(place, is_first=place is start)]
            best = heapq.nlargest(
                SHORTLIST, [*best, *heapq.nlargest(PER_PLACE, found, key=by_value)], key=by_value
            )
        for turn in self._while_time(itertools.count(), self._skill.tweaks):
            best[turn % len(best)] = self._tweak(start, best[turn % len(best)])
        return max(best, key=by_value, default=start)

    def retreat(self, world: World) -> Route:
        """The best place in reach to end the turn in."""
        start = Route.start(world)
        refuges = list(self._while_time(roam(start, self._skill.nimble), self._skill.refuges))
        refuges.sort(key=by_value, reverse=True)
        if not self._skill.foresight or not refuges:
            return refuges[0] if refuges else start
        place = refuges[0].place
        shielded = refuges[0].each(shields(*place)) if place else ()
        shortlist = itertools.chain(refuges[:1], shielded, refuges[1::2])
        timely = self._while_time(shortlist, self._skill.foresight)
        return max(timely, key=lambda route: route.value - REPLY_WEIGHT * self._reply_gain(route))

    def _attacks_from(self, place: Route, is_first: bool) -> Iterator[Route]:
        """Each attack worth trying there. Those that work from anywhere are tried only once."""
        for estimate, move in aiming.shots(place, self._skill.shots):
            if route := place.then(move):
                # With nothing to hit, a shot that digs towards an enemy beats doing nothing.
                yield Route(
                    route.moves, route.world, route.value + min(estimate + SHOT_BONUS, SHOT_BONUS)
                )
        yield from place.each(aiming.shoves(place))
        for laid in place.each(aiming.charges(place)):
            escapes = itertools.islice(roam(laid, nimble=False), ESCAPES)
            value = max((route.value for route in escapes), default=laid.value)
            yield Route(laid.moves, laid.world, value)
        if is_first:
            yield from place.each(aiming.air_strikes(place))
            yield from place.each(aiming.teleports(place, self._rng) if self._skill.nimble else [])

    def _tweak(self, start: Route, route: Route) -> Route:
        """The route, or a better one that differs a little in its aim."""
        if not route.moves or route.moves[-1].action not in (*aiming.SHOTS, "shove", "airstrike"):
            return route
        *approach, attack = route.moves
        place = start
        for move in approach:
            place = place.then(move) or place
        nearby = [
            aiming.varied(attack, TWEAK_SIZE * self.gaussian(), TWEAK_SIZE * self.gaussian())
            for _ in range(NEIGHBOURS)
        ]
        return max(route, *place.each(nearby), key=by_value)

    def _reply_gain(self, route: Route) -> float:
        """What the next player could gain, if the turn ended here."""
        after = route.world.copy()
        if after.living_teams().bit_count() > 1:
            turns.make_move(after, "end", ())
        if after.living_teams().bit_count() < 2:
            return 0.0
        return TurnPlanner(REPLY_SKILL, self._rng).attack(after).value - Route.start(after).value

    def gaussian(self) -> float:
        """A random number that is about normally distributed, and never beyond ±3."""
        return 2 * sum(self._rng.random() - 0.5 for _ in range(3))

    def _while_time(self, items: Iterator[T], most: int) -> Iterator[T]:
        """Yields up to `most` of the items, until the deadline. The first is always given."""
        for item in itertools.islice(items, most):
            yield item
            if time.perf_counter() > self._deadline:
                return


def plan_turn(world: World, skill: Skill, rng: Rng, seconds: float) -> list[Move]:
    """The moves up to the attack or, once that is made, up to the turn's end."""
    share = RETREAT_TIME if world.has_attacked else ATTACK_TIME
    planner = TurnPlanner(skill, rng, time.perf_counter() + share * seconds)
    route = planner.retreat(world) if world.has_attacked else planner.attack(world)
    if world.has_attacked or not route.world.has_attacked:
        return [*in_long_walks(world, route.moves), Move("end")]
    *approach, attack = route.moves
    angle, power = skill.shake * planner.gaussian(), skill.shake * planner.gaussian()
    return [*in_long_walks(world, approach), aiming.varied(attack, angle, power)]
