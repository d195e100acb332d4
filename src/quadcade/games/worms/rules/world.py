"""The data of a battle: its terrain, its bodies and whose turn it is. The rules are elsewhere.

A body is anything round that can fly. One that is no worm and stays between moves is a "thing": a
mine, a barrel, a crate or dynamite. A "shell" is what a weapon fires, and is gone within the move.

Bots copy a world for every move that they try, so it is all numbers in arrays of a fixed size (see
`bodies.py`). Events cost nothing unless they are wanted: `note` logs only after `record`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cython

from quadcade.core.errors import PositionError, quoted
from quadcade.games.worms.rules import pieces, weapons

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, popcount, sqrt
    from quadcade.core.rng import Rng
    from quadcade.games.worms.rules.bodies import Body, Traits, body_at, copy_body, traits_at
    from quadcade.games.worms.rules.codes import (
        BARREL,
        CRATE,
        DYNAMITE,
        FOOD,
        HEALTH,
        MINE,
        ON_HURT,
        UNLIMITED,
        WORM,
    )
    from quadcade.games.worms.rules.dimensions import (
        BODY_SLOTS,
        KIND_COUNT,
        MOST_AMMUNITION,
        MOST_HEALTH,
        MOST_TEAMS,
        MOST_THINGS,
        MOST_WIND,
        MOST_WORMS,
        STOCKS,
        WEAPON_COUNT,
    )
    from quadcade.games.worms.rules.formulas import full_action_points
    from quadcade.games.worms.rules.terrain import HEIGHT, WIDTH, Terrain

LARGEST_WORM = cython.declare(f64, 0.5)  # its radius
FOOTING = cython.declare(f64, 0.03)  # rock this close beneath a body holds it up

if not cython.compiled:
    TRAITS = [Traits() for _ in range(KIND_COUNT)]


def traits_of(kind: i32) -> Traits:
    return traits_at(TRAITS, kind)


def _copy_tables() -> None:
    """Copies the tables of `weapons.py` into an array that compiled code can read."""
    for code, kind in enumerate(weapons.KINDS):
        row: Traits = traits_of(code)
        row.damage, row.crater, row.push = kind.damage, kind.crater, kind.push
        row.radius, row.gravity, row.drift = kind.radius, kind.gravity, kind.drift
        row.bursts, row.bounce, row.friction = kind.bursts, kind.bounce, kind.friction
        row.health = kind.health
        if isinstance(kind, weapons.Weapon):
            row.ammunition = UNLIMITED if kind.ammunition is None else kind.ammunition
            row.is_attack, row.cost = kind.is_attack, kind.cost
            row.first_round, row.speed = kind.first_round, kind.speed


_copy_tables()


def reset_body(body: Body, kind: i32, x: f64, y: f64) -> cython.void:
    """Makes a body a new one of this kind, at rest."""
    body.kind, body.x, body.y, body.radius = kind, x, y, traits_of(kind).radius
    body.present, body.moving, body.dormant = True, False, False
    body.health = traits_of(kind).health
    body.contents = body.fuse = body.contacts = body.gait = 0
    body.facing = 1
    body.vx = body.vy = 0.0


def distance(body: Body, x: f64, y: f64) -> f64:
    """From a place to the body's surface; negative inside it."""
    return sqrt((body.x - x) * (body.x - x) + (body.y - y) * (body.y - y)) - body.radius


def within(what: str, value: Any, low: Any, high: Any) -> Any:
    """The value, if it is in range. Between whole limits it must be a whole number."""
    if not (isinstance(value, int | type(low)) and low <= value <= high):
        raise PositionError(f"{what} must be from {low} to {high}, not {quoted(value)}")
    return value


class World:
    """The first `worm_count` bodies are the worms, dead or alive, team by team.

    Between moves every body is at rest. Whatever Python passes in is checked, since the
    kernels trust a world.
    """

    def __cinit__(self) -> None:
        self.terrain = Terrain()
        self.rng = Rng(0)
        self.teams = self.worm_count = self.body_count = self.next_id = 2
        self.squad = self.round = self.health = 1
        self.log: list[Any] = []

    def __init__(self) -> None:
        if not cython.compiled:
            self.__cinit__()
            self.bodies = [Body() for _ in range(BODY_SLOTS)]
            self.next_worm = [0] * MOST_TEAMS
            self.ammunition = [0] * STOCKS
            self.most_wind = self.mines = self.barrels = self.crates = self.sudden_death = 0
            self.active = self.action_points = self.wind = self.tick = 0
            self.has_attacked = self.recording = False
            self.water = 0.0

    def body(self, index: i32) -> Body:
        return body_at(self.bodies, index)

    def probe(self) -> Body:
        """A spare body that is no part of the world, for trying things out."""
        return body_at(self.bodies, BODY_SLOTS - 1)

    def spawn(self, kind: i32, x: f64, y: f64) -> Body:
        """A new body. `MOST_THINGS` leaves enough room for the shells of any move."""
        body: Body = self.body(self.body_count)
        reset_body(body, kind, x, y)
        body.id = self.next_id
        self.next_id += 1
        self.body_count += 1
        return body

    def remove_absent(self) -> cython.void:
        """Closes the gaps that absent things leave in the array. Dead worms keep their slots."""
        kept: i32 = self.worm_count
        index: i32
        for index in range(self.worm_count, self.body_count):
            if self.body(index).present:
                copy_body(self.body(kept), self.body(index))
                kept += 1
        self.body_count = kept

    def has_space(self) -> flag:
        """Whether another thing may lie about."""
        return self.body_count - self.worm_count < MOST_THINGS

    def active_team(self) -> i32:
        return self.active // self.squad

    def stock(self, weapon: i32) -> i32:
        """The active team's ammunition."""
        return self.ammunition[self.active_team() * WEAPON_COUNT + weapon]

    def restock(self, team: i32, weapon: i32, change: i32) -> cython.void:
        index: i32 = team * WEAPON_COUNT + weapon
        if self.ammunition[index] != UNLIMITED:
            self.ammunition[index] = min(self.ammunition[index] + change, MOST_AMMUNITION)

    def living_teams(self) -> i32:
        """A bit for each team that has a worm."""
        teams: i32 = 0
        index: i32
        for index in range(self.worm_count):
            if self.body(index).present:
                teams |= 1 << (index // self.squad)
        return teams

    def is_over(self) -> flag:
        return popcount(self.living_teams()) < 2

    def is_supported(self, body: Body) -> flag:
        return self.terrain.touches(body.x, body.y - FOOTING, body.radius)

    def hurt(self, worm: Body, amount: i32) -> cython.void:
        amount = min(amount, worm.health)
        if amount > 0:
            worm.health -= amount
            self.note(ON_HURT, worm.id, amount, worm.health, 0, 0)

    def note(self, code: i32, a: f64, b: f64, c: f64, d: f64, e: f64) -> cython.void:
        """Logs the fields of an event of `events.py`, if anybody has asked."""
        if self.recording:
            self.write(code, a, b, c, d, e)

    def write(self, code: i32, a: f64, b: f64, c: f64, d: f64, e: f64) -> cython.void:
        """A method of its own, so that only it takes Python's global interpreter lock (GIL)."""
        with cython.gil:
            self.log.append((code, self.tick, a, b, c, d, e))

    def note_place(self, code: i32, body: Body) -> cython.void:
        self.note(code, body.id, body.kind, body.x, body.y, 0)

    def copy_from(self, other: World) -> cython.void:
        """Makes this world equal to another, without allocating anything."""
        self.terrain.copy_from(other.terrain)
        self.rng.state = other.rng.state
        self.teams, self.squad, self.health = other.teams, other.squad, other.health
        self.mines, self.barrels, self.crates = other.mines, other.barrels, other.crates
        self.most_wind, self.sudden_death = other.most_wind, other.sudden_death
        self.active, self.action_points = other.active, other.action_points
        self.has_attacked, self.round = other.has_attacked, other.round
        self.wind, self.water, self.next_id = other.wind, other.water, other.next_id
        self.worm_count, self.body_count = other.worm_count, other.body_count
        index: i32
        for index in range(MOST_TEAMS):
            self.next_worm[index] = other.next_worm[index]
        for index in range(STOCKS):
            self.ammunition[index] = other.ammunition[index]
        for index in range(self.body_count):
            copy_body(self.body(index), other.body(index))

    def copy(self) -> World:
        twin: World = World()
        twin.copy_from(self)
        return twin

    def record(self) -> list[Any]:
        """Starts a log, and returns it."""
        self.recording = True
        self.log = []
        return self.log

    def configure(self, options: Any) -> None:
        """Takes a game's options, and removes every body."""
        teams = within("teams", options["teams"], 2, MOST_TEAMS)
        self.squad = within("worms", options["worms"], 1, MOST_WORMS)
        self.teams = teams
        self.worm_count = self.body_count = self.next_id = self.teams * self.squad
        self.active = 0
        index: i32
        for index in range(self.worm_count):
            self.body(index).present = False
        self.health = within("health", options["health"], 1, MOST_HEALTH)
        self.most_wind = within("wind", options["wind"], 0, MOST_WIND)
        self.mines = within("mines", options["mines"], 0, MOST_THINGS // 2)
        self.barrels = within("barrels", options["barrels"], 0, MOST_THINGS // 2)
        self.crates = within("crates", options["crates"], 0, 100)
        self.sudden_death = within("sudden_death", options["sudden_death"], 0, 1000)

    def progress(self) -> tuple[Any, ...]:
        """How the battle stands, apart from its terrain and bodies. `resume` takes it."""
        turn = self.active, self.action_points, self.has_attacked
        next_worms = [self.next_worm[team] for team in range(self.teams)]
        return *turn, self.round, self.wind, self.water, self.next_id, next_worms, self.stocks()

    def stocks(self) -> list[int]:
        """The ammunition for every weapon, team by team."""
        return [self.ammunition[index] for index in range(self.teams * WEAPON_COUNT)]

    def resume(self, progress: Sequence[Any]) -> None:
        """Takes what `progress` gave."""
        active, points, attacked, round_number, wind, water, next_id, next_worms, stocks = progress
        most_points = int(full_action_points(LARGEST_WORM))
        self.active = within("the active worm", active, 0, self.worm_count - 1)
        self.action_points = within("action points", points, 0, most_points)
        self.has_attacked = bool(attacked)
        self.round = within("the round", round_number, 1, pieces.LAST_ROUND)
        self.wind = within("the wind", wind, -MOST_WIND, MOST_WIND)
        self.water = float(within("the water", water, 0.0, 2 * HEIGHT))
        self.next_id = within("the next id", next_id, self.worm_count, 1_000_000_000)
        for team in range(self.teams):
            self.next_worm[team] = within("a next worm", next_worms[team], 0, self.squad - 1)
        for index in range(self.teams * WEAPON_COUNT):
            self.ammunition[index] = within("ammunition", stocks[index], UNLIMITED, MOST_AMMUNITION)

    def rows(self) -> list[tuple[Any, ...]]:
        """The bodies that are present, each as `put` takes it.

        A row is `(id, kind, x, y, radius, health, facing, contents, dormant)`.
        """
        rows = []
        index: i32
        for index in range(self.body_count):
            body: Body = self.body(index)
            if body.present:
                place = body.id, body.kind, body.x, body.y, body.radius
                rows.append((*place, body.health, body.facing, body.contents, body.dormant))
        return rows

    def put(self, row: Sequence[Any]) -> None:
        """Adds a body, which sinks gently to the ground if it is in the air."""
        number, kind, x, y, radius, health, facing, contents, dormant = row
        if kind not in (WORM, MINE, DYNAMITE, BARREL, CRATE):
            raise PositionError(f"{quoted(kind)} is nothing that lies on the ground")
        x, y = within("x", x, -1.0, WIDTH + 1), within("y", y, 0.0, HEIGHT + 1)
        body: Body = self.probe()
        reset_body(body, kind, float(x), float(y))
        body.id = within("an id", number, 0, self.worm_count - 1 if kind == WORM else 1_000_000_000)
        body.health = within("health", health, int(kind in (WORM, BARREL)), MOST_HEALTH)
        body.facing = -1 if facing == -1 else 1
        body.dormant = bool(dormant) or kind == DYNAMITE
        if kind == WORM:
            body.radius = within("a worm's radius", radius, 0.25, LARGEST_WORM)
        if kind == CRATE:
            body.contents = contents if contents in (HEALTH, FOOD) else self._weapon(contents)
        self._lower_probe()
        if kind != WORM and not self.has_space():
            raise PositionError(f"at most {MOST_THINGS} things may lie about")
        copy_body(self.body(body.id if kind == WORM else self.body_count), body)
        self.body_count += kind != WORM

    def _weapon(self, code: object) -> Any:
        return within("a crate's weapon", code, 0, WEAPON_COUNT - 1)

    def _lower_probe(self) -> None:
        body: Body = self.probe()
        given = body.kind, body.x, body.y
        if self.terrain.touches(body.x, body.y, body.radius):
            raise PositionError(f"{_name(*given)} is inside the terrain")
        while body.y >= self.water and not self.is_supported(body):
            body.y -= FOOTING
        if body.y < self.water:
            raise PositionError(f"{_name(*given)} has no dry ground under it")


def _name(kind: int, x: float, y: float) -> str:
    return f"the {weapons.NAMES[kind]} at {x:g} {y:g}"
