"""Where the active worm can get to in this turn, and by which moves.

`roam` is a best-first search, like Dijkstra's algorithm: it always goes on from the place that
took the least effort to reach. There is no graph of the map. It finds a place's neighbours by
playing walks, hops and jumps on copies of the world.
"""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from quadcade.games.worms.bots.evaluation import attempt, evaluate
from quadcade.games.worms.rules.codes import WORM
from quadcade.games.worms.rules.moves import RANGES, Move
from quadcade.games.worms.rules.world import World

WALKS = tuple(Move("walk", (side, 4)) for side in (-1, 1))
HOPS = tuple(Move("hop", (side,)) for side in (-1, 1))
JUMPS = tuple(Move("jump", (angle,)) for angle in (50, 65, 78, 102, 115, 130))
DRILLS = tuple(Move("drill", (angle,)) for angle in (0, 180, 35, 145, 310, 230, 270))
RELUCTANCE = {"hop": 12, "drill": 25, "girder": 25}
"""Extra effort: a worm that hops where it could walk looks silly, and tools run out."""
GRAIN = 0.7
"""Places closer than this, in metres, count as one."""
MOST_EFFORT = 70
"""The most action points that count as effort. A jump spends all, and would always come last."""
JUMP_DEPTHS = (0, 3)
"""Jumps are tried only after this many moves, since there are six of them to play out."""
MOVE_PENALTY = 0.15
"""Taken from a route's value for each move, so that of two equal routes the shorter wins."""


MOST_STEPS, MOST_X, MOST_Y = (RANGES[name][1] for name in ("steps", "x", "y"))

# The parts of a row of `World.rows`.
ID, KIND, PLACE = 0, 1, slice(2, 4)


@dataclass(frozen=True)
class Route:
    """Some moves of one turn, the world after them, and its evaluation."""

    moves: tuple[Move, ...]
    world: World
    value: float

    @classmethod
    def start(cls, world: World) -> "Route":
        return cls((), world, evaluate(world))

    def then(self, move: Move) -> "Route | None":
        """This route and one move more, if that is legal."""
        after = attempt(self.world, move)
        if after is None:
            return None
        return Route(
            (*self.moves, move), after, evaluate(after) - MOVE_PENALTY * (len(self.moves) + 1)
        )

    def each(self, moves: Sequence[Move]) -> Iterator["Route"]:
        """This route continued by each of the moves that is legal."""
        return filter(None, map(self.then, moves))

    @property
    def place(self) -> tuple[float, float] | None:
        """Where the active worm is, unless it has died."""
        active = self.world.active
        return next((row[PLACE] for row in self.world.rows() if row[ID] == active), None)

    @property
    def enemies(self) -> list[tuple[float, float]]:
        """Where the other teams' worms are."""
        squad, team = self.world.squad, self.world.active // self.world.squad
        return [
            row[PLACE]
            for row in self.world.rows()
            if row[KIND] == WORM and row[ID] // squad != team
        ]


def roam(start: Route, nimble: bool) -> Iterator[Route]:
    """Yields the places in reach, cheapest first. Only a nimble worm jumps and uses tools."""
    order = itertools.count()
    frontier = [(0, next(order), start)]
    seen = set()
    while frontier:
        *_, route = heapq.heappop(frontier)
        place = route.place
        if place is None or route.world.living_teams() != start.world.living_teams():
            continue
        tools = tuple(move.action for move in route.moves if move.action in ("drill", "girder"))
        key = round(place[0] / GRAIN), round(place[1] / GRAIN), tools
        if key in seen:
            continue
        seen.add(key)
        yield route
        moves = [*WALKS, *HOPS]
        if nimble and len(route.moves) - len(start.moves) in JUMP_DEPTHS:
            moves += JUMPS
        if nimble and route is start:
            moves += [*DRILLS, *bridges(*place)]
        for following in route.each(moves):
            heapq.heappush(frontier, (_effort(start, following), next(order), following))


def _effort(start: Route, route: Route) -> int:
    """The search's cost of a route: mostly the action points that it spends."""
    spent = start.world.action_points - route.world.action_points
    return min(spent, MOST_EFFORT) + sum(RELUCTANCE.get(move.action, 0) for move in route.moves)


def in_long_walks(world: World, moves: Sequence[Move]) -> list[Move]:
    """The same moves, with walks joined wherever nothing would interrupt the longer one."""
    joined: list[Move] = []
    before_last = world
    for move in moves:
        after = attempt(world, move)
        if move.action == "walk" and joined and joined[-1].action == "walk":
            longer = Move("walk", (move.numbers[0], joined[-1].numbers[1] + move.numbers[1]))
            is_same_way = (
                joined[-1].numbers[0] == move.numbers[0] and longer.numbers[1] <= MOST_STEPS
            )
            if is_same_way and summary(attempt(before_last, longer)) == summary(after):
                joined[-1], world = longer, after
                continue
        joined.append(move)
        before_last, world = world, after
    return joined


def summary(world: World) -> tuple[Any, ...]:
    """What tells two worlds apart, leaving out the state of their random numbers."""
    return world.progress(), world.rows(), world.terrain.pack()


def bridges(x: float, y: float) -> list[Move]:
    """Girders that lead away from a worm's feet, level or upwards."""
    return [
        move
        for side in (-1, 1)
        for move in (girder(x + 1.6 * side, y - 0.5, 0), girder(x + 1.7 * side, y + 0.4, 35 * side))
    ]


def shields(x: float, y: float) -> list[Move]:
    """Girders over a worm's head, and to each side of it."""
    return [girder(x, y + 1.3, 0), girder(x - 1.2, y + 0.8, 65), girder(x + 1.2, y + 0.8, 115)]


def girder(x: float, y: float, angle: int) -> Move:
    return Move("girder", (*tenths(x, y), angle % 360))


def tenths(x: float, y: float) -> tuple[int, int]:
    """A place as moves give it, kept within the map."""
    return min(max(round(x * 10), 0), MOST_X), min(max(round(y * 10), 0), MOST_Y)
