"""A battle's position as text: clauses between semicolons or on lines of their own.

    turn 0 120 ready; round 1; wind -3; water 2.0; next 1 0; ammo 0 cluster=2 mine=0;
    worm 0 10.5 5.3 100 right 0.3; worm 4 30 5.3 100 left; mine 20 5.2; land 0-100*1024

Only the land and the worms of two teams are needed.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from quadcade.core.errors import PositionError, one_of, quoted
from quadcade.games.worms.rules import formulas, maps
from quadcade.games.worms.rules.codes import BARREL, CRATE, DYNAMITE, MINE, UNLIMITED, WORM
from quadcade.games.worms.rules.moves import SIDES
from quadcade.games.worms.rules.pieces import HEIGHT, WIDTH, Girder
from quadcade.games.worms.rules.weapons import CODES, KINDS, NAMES, WEAPONS
from quadcade.games.worms.rules.world import World, within

MOST_CLAUSES = 2000
MOST_GIRDERS = 1000
"""Only so many girders, the newest, get a clause. The rock of the others is still in the land."""
STARTING_STOCK = [UNLIMITED if w.ammunition is None else w.ammunition for w in WEAPONS.values()]


def write(world: World, girders: Sequence[Girder], cells: maps.Cells) -> str:
    """The position, on one line."""
    active, points, attacked, round_number, wind, water, _, next_worms, stocks = world.progress()
    clauses = [
        f"turn {active} {points} {'attacked' if attacked else 'ready'}",
        f"round {round_number}; wind {wind}; water {water}",
        " ".join(map(str, ["next", *next_worms])),
    ]
    for team in range(world.teams):
        stock = zip(WEAPONS, stocks[team * len(WEAPONS) :], STARTING_STOCK, strict=False)
        changed = [f"{name}={count}" for name, count, usual in stock if count != usual]
        clauses += [" ".join([f"ammo {team}", *changed])] if changed else []
    clauses += map(_body_clause, world.rows())
    clauses += (" ".join(map(str, ["girder", *girder])) for girder in girders[-MOST_GIRDERS:])
    return "; ".join([*clauses, f"land {maps.to_text(cells)}"])


def _body_clause(row: tuple[Any, ...]) -> str:
    number, kind, x, y, radius, health, facing, contents, dormant = row
    if kind == WORM:
        return f"worm {number} {x} {y} {health} {'left' if facing < 0 else 'right'} {radius}"
    details = {MINE: "dormant" if dormant else "", BARREL: health, CRATE: NAMES[contents]}
    return f"{NAMES[kind]} {x} {y} {details.get(kind, '')}".strip()


def read(world: World, text: str) -> tuple[Girder, ...]:
    """Fills a configured world from a position, and returns the girders."""
    clauses = re.split(r"[;\n]", text.lower(), maxsplit=MOST_CLAUSES)
    if len(clauses) > MOST_CLAUSES:
        raise PositionError(f"a position has at most {MOST_CLAUSES} clauses")
    draft = _Draft(world, stocks=STARTING_STOCK * world.teams)
    for keyword, *words in filter(None, map(str.split, clauses)):
        if keyword not in CLAUSES:
            raise PositionError(f"a clause starts with {one_of(CLAUSES)}, not {quoted(keyword)}")
        try:
            CLAUSES[keyword].read(draft, *words)
        except PositionError:
            raise
        except (TypeError, ValueError, LookupError):
            clause = quoted(" ".join([keyword, *words[:20]]))
            usage = f"{keyword} {CLAUSES[keyword].arguments}"
            raise PositionError(f"cannot read {clause}; write {usage}") from None
    draft.finish()
    return tuple(draft.girders)


@dataclass
class _Draft:
    """What the clauses have said so far. Each `read_` method takes the words of one."""

    world: World
    stocks: list[int]
    active: int | None = None
    points: int | None = None
    attacked: bool = False
    round: int = 1
    wind: int = 0
    water: float = 2.0
    next_worms: list[int] | None = None
    worms: dict[int, tuple[Any, ...]] = field(default_factory=dict)
    things: list[tuple[Any, ...]] = field(default_factory=list)
    girders: list[Girder] = field(default_factory=list)
    cells: maps.Cells | None = None

    def read_turn(self, worm: str, points: str | None = None, stage: str = "ready") -> None:
        self.active = int(worm)
        self.points = None if points is None else int(points)
        self.attacked = {"ready": False, "attacked": True}[stage]

    def read_round(self, number: str) -> None:
        self.round = int(number)

    def read_wind(self, number: str) -> None:
        self.wind = int(number)

    def read_water(self, height: str) -> None:
        self.water = float(height)

    def read_next(self, *members: str) -> None:
        if len(members) != self.world.teams:
            raise PositionError(f"next takes a number for each of the {self.world.teams} teams")
        self.next_worms = [int(member) for member in members]

    def read_ammo(self, team: str, *counts: str) -> None:
        first = within("a team", int(team), 0, self.world.teams - 1) * len(WEAPONS)
        for name, count in (word.split("=") for word in counts):
            self.stocks[first + CODES[WEAPONS[name].name]] = int(count)

    def read_worm(
        self, number: str, x: str, y: str, health: str = "", side: str = "right", radius: str = ""
    ) -> None:
        teams, squad = self.world.teams, self.world.squad
        within(
            f"with teams={teams} and worms={squad}, a worm's id", int(number), 0, teams * squad - 1
        )
        if int(number) in self.worms:
            raise PositionError(f"worm {number} is there twice")
        size, life = float(radius or KINDS[WORM].radius), int(health or self.world.health)
        row = int(number), WORM, float(x), float(y), size, life, SIDES[side], 0, 0
        self.worms[int(number)] = row

    def read_mine(self, x: str, y: str, stage: str = "armed") -> None:
        self._add(MINE, x, y, dormant={"armed": False, "dormant": True}[stage])

    def read_dynamite(self, x: str, y: str) -> None:
        self._add(DYNAMITE, x, y)

    def read_barrel(self, x: str, y: str, health: str = "") -> None:
        self._add(BARREL, x, y, health=int(health or KINDS[BARREL].health))

    def read_crate(self, x: str, y: str, contents: str) -> None:
        name = contents if contents in ("health", "food") else WEAPONS[contents].name
        self._add(CRATE, x, y, contents=CODES[name])

    def read_girder(self, *numbers: str) -> None:
        girder = Girder(*(within("a girder's end", float(n), -2.0, WIDTH + 2) for n in numbers))
        within("a girder's radius", girder.radius, 0.0, HEIGHT / 50)
        self.girders.append(girder)

    def read_land(self, *words: str) -> None:
        if self.cells is not None:
            raise PositionError("a position has one land clause")
        self.cells = maps.from_words(list(words))

    def finish(self) -> None:
        world = self.world
        if self.cells is None:
            raise PositionError("a position needs land, such as land 0-100*1024")
        if len({number // world.squad for number in self.worms}) < 2:
            raise PositionError(f"a position needs worms of two teams (with worms={world.squad})")
        active = min(self.worms) if self.active is None else self.active
        if active not in self.worms:
            raise PositionError(
                f"it cannot be the turn of worm {quoted(active)}, which is not there"
            )
        radius = within("a worm's radius", self.worms[active][4], 0.25, 0.5)
        full = int(formulas.full_action_points(radius))
        points = full if self.points is None else within("action points", self.points, 0, full)
        team, member = divmod(active, world.squad)
        after = [(member + 1) % world.squad if t == team else 0 for t in range(world.teams)]
        next_id = world.next_id + len(self.things)
        world.terrain.unpack(maps.pack(self.cells))
        turn = active, points, self.attacked, self.round, self.wind
        world.resume((*turn, self.water, next_id, self.next_worms or after, self.stocks))
        for row in [*self.worms.values(), *self.things]:
            world.put(row)

    def _add(
        self, kind: int, x: str, y: str, health: int = 0, contents: int = 0, dormant: bool = False
    ) -> None:
        number = self.world.next_id + len(self.things)
        self.things.append((number, kind, float(x), float(y), 0, health, 1, contents, dormant))


class _Clause(NamedTuple):
    read: Callable[..., None]
    arguments: str
    """What follows the keyword, for an error message."""


CLAUSES = {
    "turn": _Clause(_Draft.read_turn, "WORM [ACTION_POINTS [ready|attacked]]"),
    "round": _Clause(_Draft.read_round, "NUMBER"),
    "wind": _Clause(_Draft.read_wind, "NUMBER"),
    "water": _Clause(_Draft.read_water, "HEIGHT"),
    "next": _Clause(_Draft.read_next, "MEMBER..."),
    "ammo": _Clause(_Draft.read_ammo, "TEAM WEAPON=COUNT..."),
    "worm": _Clause(_Draft.read_worm, "ID X Y [HEALTH [left|right [RADIUS]]]"),
    "mine": _Clause(_Draft.read_mine, "X Y [dormant]"),
    "dynamite": _Clause(_Draft.read_dynamite, "X Y"),
    "barrel": _Clause(_Draft.read_barrel, "X Y [HEALTH]"),
    "crate": _Clause(_Draft.read_crate, "X Y CONTENTS"),
    "girder": _Clause(_Draft.read_girder, "X0 Y0 X1 Y1 RADIUS"),
    "land": _Clause(_Draft.read_land, "COLUMN..."),
}
