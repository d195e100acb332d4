"""The battle, as players, bots and views see it. It wraps a `World`, and `turns.py` plays it."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Self

from quadcade.core.errors import IllegalMoveError, RuleError, quoted
from quadcade.core.game import Game
from quadcade.core.state import Outcome, State, contest_scores
from quadcade.games.worms.rules import codes, formulas, maps, menu, names, picture, position, turns
from quadcade.games.worms.rules.events import Built, Event, Path, read_log
from quadcade.games.worms.rules.moves import Move, parse
from quadcade.games.worms.rules.pieces import Fighter, Girder, Impact, Thing
from quadcade.games.worms.rules.weapons import CODES, GIRDER_REACH, NAMES, WEAPONS
from quadcade.games.worms.rules.world import World

REFUSALS = {
    codes.HAS_ATTACKED: "{worm} has attacked already; retreat, or end the turn",
    codes.NO_AMMUNITION: "the team has no {action} left",
    codes.TOO_EARLY: "the {action} is not ready before round {first_round}",
    codes.TOO_TIRED: "{worm} has too few action points ({points}) for that",
    codes.BLOCKED: "the way is too steep for {worm}; try a hop or a jump",
    codes.NO_ROOM: "there is no room for the {action} there",
    codes.TOO_FAR: f"the middle of a girder must be within {GIRDER_REACH:g} m of {{worm}}",
    codes.CROWDED: "too many things are lying about for another {action}",
}


class Battle(State[Move]):
    """Teams of worms on destructible terrain. The last team with a living worm wins."""

    def __init__(self, game: Game, world: World, girders: tuple[Girder, ...] = ()) -> None:
        self.game = game
        self._world = world
        self._girders = girders
        self._outcome: Outcome | None = None
        self._drawn: tuple[int, ...] = ()
        self._cells: list[maps.Cells] = []  # made on demand, and shared by copies until it changes

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self._outcome else (self._world.active // self._world.squad,)

    @property
    def scores(self) -> tuple[float, ...]:
        return contest_scores(self._world.teams, self._outcome, self._drawn)

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def terrain(self) -> maps.Cells:
        """Read-only; true for rock at `[row, column]`: 20 cells a metre, row 0 at the bottom."""
        if not self._cells:
            self._cells.append(maps.to_cells(self._world.terrain))
        return self._cells[0]

    @property
    def water(self) -> float:
        """The height of its surface. A worm whose centre is lower drowns."""
        return self._world.water

    @property
    def wind(self) -> int:
        """From -10, hard to the left, to 10."""
        return self._world.wind

    @property
    def round(self) -> int:
        """Counts from 1. In a round, each team has one turn."""
        return self._world.round

    @property
    def has_attacked(self) -> bool:
        """Whether this turn's attack has been made."""
        return self._world.has_attacked

    @property
    def worms(self) -> tuple[Fighter, ...]:
        """The living worms, team by team."""
        return tuple(self._fighter(row) for row in self._world.rows() if row[1] == codes.WORM)

    @property
    def active(self) -> Fighter | None:
        """The worm whose turn it is, or `None` once the battle is over."""
        if self._outcome:
            return None
        return next(
            self._fighter(row) for row in self._world.rows() if row[0] == self._world.active
        )

    @property
    def things(self) -> tuple[Thing, ...]:
        """The mines, barrels, crates and dynamite."""
        return tuple(_thing(row) for row in self._world.rows() if row[1] != codes.WORM)

    @property
    def girders(self) -> tuple[Girder, ...]:
        """Where girders were built, whatever is left of them."""
        return self._girders

    @property
    def ammunition(self) -> tuple[Mapping[str, int | None], ...]:
        """For each team, what is left of each weapon; `None` never runs out."""
        counts = (None if count == codes.UNLIMITED else count for count in self._world.stocks())
        return tuple(MappingProxyType({n: next(counts) for n in WEAPONS}) for _ in self.game.seats)

    def can_play(self, move: Move | str) -> bool:
        """Whether `play` would take this, be it on the menu of `legal_moves` or not."""
        try:
            self.read_move(move)
        except RuleError:
            return False
        return True

    def trace(self, weapon: str, angle: int, power: int = 100, fuse: int = 3) -> Impact:
        """Where a rocket, grenade, cluster bomb or rifle shot by the active worm would end.

        Nothing changes, and no ammunition is needed.
        """
        if self._outcome:
            raise RuleError("the game is over")
        try:
            if isinstance(angle, float) or isinstance(power, float) or isinstance(fuse, float):
                raise TypeError
            return Impact(*turns.trace_shot(self._world, CODES[weapon], angle, power, fuse))
        except (KeyError, TypeError, OverflowError):
            raise RuleError(
                "a trace takes a weapon's name and whole numbers for the angle, power and fuse, "
                f"not {', '.join(map(quoted, (weapon, angle, power, fuse)))}"
            ) from None

    def trace_path(
        self, weapon: str, angle: int, power: int = 100, fuse: int = 3
    ) -> tuple[tuple[float, float], ...]:
        """The places that the shot of `trace` passes, fifty a second."""
        trial = self.copy()
        log = trial._world.record()
        trial.trace(weapon, angle, power, fuse)
        return next(event.points for event in read_log(log) if isinstance(event, Path))

    def position(self) -> str:
        return position.write(self._world, self._girders, self.terrain)

    def __str__(self) -> str:
        return picture.describe(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.game, *self._contents(self._world.terrain.squeeze()))

    def _news_since(self, earlier: Self) -> tuple[Any, ...] | None:
        """Everything, but the terrain only if it has changed."""
        if self.game is not earlier.game:
            return None
        is_same_ground = self._cells is earlier._cells
        return self._contents(None if is_same_ground else self._world.terrain.squeeze())

    def _contents(self, terrain: bytes | None) -> tuple[Any, ...]:
        world, ending = self._world, (self._outcome, self._drawn)
        return world.rng.state, terrain, world.progress(), world.rows(), self._girders, *ending

    def _catch_up(self, news: tuple[Any, ...]) -> None:
        world = self._world
        world.rng.state, terrain, progress, rows, self._girders, self._outcome, self._drawn = news
        if terrain is not None:
            world.terrain.unsqueeze(terrain)
            self._cells = []
        world.configure(self.game.options)
        world.resume(progress)
        for row in rows:
            world.put(row)

    def _legal_moves(self, seat: int) -> list[Move]:
        return menu.legal_moves(self._world)

    def _read_move(self, move: object, seat: int) -> Move:
        read = parse(move)
        refusal = turns.why_not(self._world, read.action, read.numbers)
        if refusal != codes.ALLOWED:
            raise IllegalMoveError(
                REFUSALS[refusal].format(
                    worm=self._name(self._world.active),
                    action=read.action,
                    points=self._world.action_points,
                    first_round=read.action in WEAPONS and WEAPONS[read.action].first_round,
                )
            )
        return read

    def _play(self, moves: Mapping[int, Move]) -> None:
        (move,) = moves.values()
        if move.action == "girder":
            built = next(event for event in self._events(moves) if isinstance(event, Built))
            self._girders += (Girder(built.x0, built.y0, built.x1, built.y1, built.radius),)
        before, revision = self._living(), self._world.terrain.revision
        turns.make_move(self._world, move.action, move.numbers)
        if self._world.terrain.revision != revision:
            self._cells = []
        self._judge(before, "last team standing")

    def _events(self, moves: Mapping[int, Move]) -> list[Event]:
        (move,) = moves.values()
        trial = self._world.copy()
        log = trial.record()
        turns.make_move(trial, move.action, move.numbers)
        return read_log(log)

    def _retire(self, seat: int, reason: str) -> None:
        others = [team for team in self._living() if team != seat]
        if len(others) == len(self._living()):
            raise RuleError(f"seat {seat} is out of the battle already")
        turns.withdraw(self._world, seat)
        self._cells = []  # its dynamite may have gone off
        self._judge(tuple(others), reason)

    def _halt(self, reason: str) -> None:
        self._outcome, self._drawn = Outcome((), reason), self._living()

    def _copy(self, seed: int | None) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _world=self._world.copy())
        if seed is not None:
            twin._world.rng.state = seed
        return twin

    def _judge(self, before: tuple[int, ...], reason: str) -> None:
        """Ends the battle if one team is left, or none. Then the teams `before` share a draw."""
        living = self._living()
        if len(living) < 2:
            self._outcome = Outcome(living, reason if living else "no survivors")
            self._drawn = before

    def _living(self) -> tuple[int, ...]:
        teams = self._world.living_teams()
        return tuple(team for team in range(self._world.teams) if teams >> team & 1)

    def _name(self, worm: int) -> str:
        world = self._world
        return names.worm_names(self.game.options["worm_names"], world.teams, world.squad)[worm]

    def _fighter(self, row: tuple[Any, ...]) -> Fighter:
        number, _, x, y, radius, health, facing, *_ = row
        full = int(formulas.full_action_points(radius))
        points = self._world.action_points if number == self._world.active else full
        team = number // self._world.squad
        return Fighter(number, team, self._name(number), x, y, radius, health, facing, points, full)


def _thing(row: tuple[Any, ...]) -> Thing:
    number, kind, x, y, radius, _, _, held, dormant = row
    contents = NAMES[held] if kind == codes.CRATE else None
    return Thing(number, NAMES[kind], x, y, radius, contents, dormant)


def empty_world(game: Game, seed: int) -> World:
    """An empty world with the game's options, whose random numbers start from the seed."""
    world = World()
    world.configure(game.options)
    world.rng.state = seed
    return world


def world_of(battle: Battle) -> World:
    """A copy of a battle's world, for the searches and environments that use the kernels."""
    return battle._world.copy()


def _unpickle(game: Game, *contents: Any) -> Battle:
    battle = Battle(game, World())
    battle._catch_up(contents)
    return battle
