"""What a worm is about to do: a weapon and its numbers, chosen but not yet played."""

import math
from dataclasses import dataclass

from quadcade.games.worms.controls.camera import Point, clamp
from quadcade.games.worms.rules import events
from quadcade.games.worms.rules.battle import Battle
from quadcade.games.worms.rules.moves import RANGES, Move, named_numbers
from quadcade.games.worms.rules.weapons import WEAPONS, Weapon
from quadcade.games.worms.wording import number_words

LOWEST_JUMP = 20
"""Degrees. A flatter jump would spend every action point on hardly leaving the ground."""


@dataclass
class Aim:
    """What a person has set up so far. `move` is the move that firing would play."""

    weapon: str = "rocket"
    facing: int = 1
    elevation: float = 30.0
    """Degrees above the level, from -90 to 90, on the side that the worm faces."""
    power: float = 0.0
    fuse: int = 3
    target: Point = (0.0, 0.0)
    """Of an air strike, a girder or a teleport."""
    tilt: int = 0
    """Of a girder, in degrees."""

    @classmethod
    def of(cls, move: Move, facing: int) -> "Aim":
        """The aim behind a move that uses a weapon."""
        given = named_numbers(move)
        aim = cls(move.action, facing, 0.0, given.get("power", 0), given.get("fuse", 3))
        aim.target = given.get("x", 0) / 10, given.get("y", 0) / 10
        if aim.has_target:
            aim.tilt = given.get("angle", 0)
        elif "angle" in given:
            aim.point_along(math.radians(given["angle"]))
        return aim

    @property
    def arm(self) -> Weapon:
        return WEAPONS[self.weapon]

    @property
    def has_target(self) -> bool:
        return "x" in self.arm.takes

    @property
    def has_angle(self) -> bool:
        return "angle" in self.arm.takes and not self.has_target

    @property
    def has_power(self) -> bool:
        return "power" in self.arm.takes

    @property
    def degrees(self) -> int:
        """Anticlockwise from the right, as moves have it."""
        return self._degrees_of(self.elevation)

    @property
    def angle(self) -> float:
        return math.radians(self.degrees)

    @property
    def move(self) -> Move:
        numbers = {
            "angle": self.tilt if self.has_target else self.degrees,
            "power": round(clamp(self.power, *RANGES["power"])),
            "fuse": self.fuse,
            "x": round(clamp(self.target[0] * 10, *RANGES["x"])),
            "y": round(clamp(self.target[1] * 10, *RANGES["y"])),
        }
        return Move(self.weapon, tuple(numbers[name] for name in self.arm.takes))

    @property
    def jump(self) -> Move:
        return Move("jump", (self._degrees_of(max(self.elevation, LOWEST_JUMP)),))

    def point_along(self, angle: float) -> None:
        self.facing = -1 if math.cos(angle) < -1e-9 else 1
        self.elevation = math.degrees(math.asin(math.sin(angle)))

    def raise_by(self, degrees: float) -> None:
        self.elevation = clamp(self.elevation + degrees, -90, 90)

    def shift_target(self, across: float, up: float) -> None:
        self.target = (
            clamp(self.target[0] + across, 0, RANGES["x"][1] / 10),
            clamp(self.target[1] + up, 0, RANGES["y"][1] / 10),
        )

    @property
    def details(self) -> str:
        """Its numbers in words, such as `45° left, power 80, fuse 3 s`."""
        return number_words(self.move, has_power=self.power >= 1)

    def _degrees_of(self, elevation: float) -> int:
        return (round(elevation) if self.facing > 0 else 180 - round(elevation)) % 360


def lack_of(state: Battle, weapon: str) -> str:
    """Why the active team cannot use a weapon in this turn; empty if it can."""
    arm = WEAPONS[weapon]
    if state.active is None or state.ammunition[state.active.team][weapon] == 0:
        return f"{arm.label}: none left."
    if state.round < arm.first_round:
        return f"{arm.label}: not before round {arm.first_round}."
    return ""


def is_perilous(state: Battle, move: Move) -> bool:
    """Whether a move ends in a fall that hurts or drowns. Mines are for the player to notice."""
    worm = state.active
    for event in state.events(move):
        if isinstance(event, events.Blast):
            break
        if isinstance(event, events.Hurt | events.Died) and worm and event.worm == worm.id:
            return True
    return False
