# cython: auto_pickle=False
"""Version 1 of the environment, in which any shot can be made, and its target practice.

An action is six numbers, the `DIALS`: a kind of move, its angle, power and fuse, and a place. Here
they are the digits of one number, each in its own base. The mask has a run of bytes for each dial.

The observation is version 0's with two more parts: how far each worm can see in each direction,
and, in target practice, where the last shot landed.
"""

from __future__ import annotations

import math
from typing import Any

import cython

from quadcade.games.worms.encoding.actions import DIALS

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import EncodedGame, Mind
    from quadcade.core.native import f64, flag, i32, i64, u64
    from quadcade.core.pointers import Bytes, Floats, as_floats
    from quadcade.core.rng import scramble
    from quadcade.games.worms.encoding.game import EncodedBattle
    from quadcade.games.worms.encoding.observation import clipped, nth_worm, observation_size
    from quadcade.games.worms.rules.bodies import Body
    from quadcade.games.worms.rules.codes import (
        AIRSTRIKE,
        ALLOWED,
        CLUSTER,
        DYNAMITE,
        END,
        GIRDER,
        GRENADE,
        HOP,
        JUMP,
        MINE,
        NO_ROOM,
        RIFLE,
        ROCKET,
        TELEPORT,
        TOO_FAR,
        WALK,
    )
    from quadcade.games.worms.rules.dimensions import CELLS_PER_METRE, TICKS_PER_SECOND, round_down
    from quadcade.games.worms.rules.flight import trace
    from quadcade.games.worms.rules.formulas import DEGREE, cosine, sine
    from quadcade.games.worms.rules.menu import action_in, first_in, move_code, second_in, third_in
    from quadcade.games.worms.rules.terrain import HEIGHT, WIDTH, Terrain
    from quadcade.games.worms.rules.turns import refusal
    from quadcade.games.worms.rules.world import distance

KINDS = cython.declare(i64, DIALS["kind"])
ANGLES = cython.declare(i64, DIALS["angle"])
POWERS = cython.declare(i64, DIALS["power"])
FUSES = cython.declare(i64, DIALS["fuse"])
XS = cython.declare(i64, DIALS["x"])
YS = cython.declare(i64, DIALS["y"])
ACTIONS_A_KIND = cython.declare(i64, ANGLES * POWERS * FUSES * XS * YS)

# Where these are in `actions.KINDS`. A walk or a hop to the right follows the one to the left.
WALK_LEFT = cython.declare(i32, 1)
HOP_LEFT = cython.declare(i32, 3)
JUMPING = cython.declare(i32, 5)
FIRST_WEAPON = cython.declare(i32, 6)

RAYS = cython.declare(i32, 24)
RAY_STEPS = cython.declare(i32, 40)
RAY_STEP = cython.declare(f64, 0.2)  # metres

SHOT_NUMBERS = cython.declare(i32, 4)
LONG_FLIGHT = cython.declare(f64, 10.0)  # so many seconds read as 1
NEARNESS_REWARD = cython.declare(f64, 0.1)  # in target practice, for a shot that ends on a target
NEAR_MISS = cython.declare(f64, 10.0)  # metres from the target at which that has fallen to 0


def aimed_size(worms: i32) -> int:
    return observation_size(worms) + RAYS * worms + SHOT_NUMBERS


def dialled(kind: i32, angle: i32, power: i32, fuse: i32, x: i32, y: i32) -> i64:
    """The action with these settings of the dials."""
    return ((((kind * ANGLES + angle) * POWERS + power) * FUSES + fuse) * XS + x) * YS + y


def code_of(action: i64) -> i32:
    """The move of an action. A power or a fuse of 0 counts as 1, and a walk's steps are `power`."""
    y: i32 = action % YS
    x: i32 = action // YS % XS
    fuse: i32 = max(action // (YS * XS) % FUSES, 1)
    power: i32 = max(action // (YS * XS * FUSES) % POWERS, 1)
    angle: i32 = action // (YS * XS * FUSES * POWERS) % ANGLES
    kind: i32 = action // ACTIONS_A_KIND
    weapon: i32 = kind - FIRST_WEAPON
    if kind < WALK_LEFT:
        return move_code(END, 0, 0, 0)
    if kind < HOP_LEFT:
        return move_code(WALK, -1 if kind == WALK_LEFT else 1, power, 0)
    if kind < JUMPING:
        return move_code(HOP, -1 if kind == HOP_LEFT else 1, 0, 0)
    if kind == JUMPING:  # a worm cannot jump downwards
        return move_code(JUMP, min(angle, 360 - angle), 0, 0)
    if weapon in (ROCKET, GRENADE, CLUSTER):
        return move_code(weapon, angle, power, 0 if weapon == ROCKET else fuse)
    if weapon in (GIRDER, TELEPORT):
        return move_code(weapon, x, y, angle if weapon == GIRDER else 0)
    if weapon in (DYNAMITE, MINE):
        return move_code(weapon, 0, 0, 0)
    return move_code(weapon, x if weapon == AIRSTRIKE else angle, 0, 0)


def clear_way(terrain: Terrain, worm: Body, degrees: i32) -> f64:
    """The share of a ray from the worm that lies before the first rock."""
    across: f64 = RAY_STEP * cosine(degrees * DEGREE)
    up: f64 = RAY_STEP * sine(degrees * DEGREE)
    step: i32
    for step in range(RAY_STEPS):
        column: i32 = round_down((worm.x + across * (step + 1)) * CELLS_PER_METRE)
        if terrain.is_rock(column, round_down((worm.y + up * (step + 1)) * CELLS_PER_METRE)):
            return cython.cast(f64, step) / RAY_STEPS
    return 1


class AimedBattle(EncodedBattle):
    """An illegal action ends the turn. The mask cannot tell where a girder or a teleport fits."""

    def __init__(self, game: Any, damage_reward: f64, is_practice: flag) -> None:
        EncodedBattle.__init__(self, game, damage_reward)
        self.actions, self.mask_bytes = math.prod(DIALS.values()), sum(DIALS.values())
        self.observation_bytes = 4 * aimed_size(self.world.worm_count)
        self.is_practice = is_practice
        if not cython.compiled:
            self.shot = [0.0] * SHOT_NUMBERS

    def reset(self, seed: u64) -> cython.void:
        EncodedBattle.reset(self, seed)
        self.shot[0] = self.shot[1] = self.shot[2] = self.shot[3] = 0

    def copy_from(self, other: EncodedGame) -> cython.void:
        EncodedBattle.copy_from(self, other)
        index: i32
        for index in range(SHOT_NUMBERS):
            self.shot[index] = cython.cast(AimedBattle, other).shot[index]

    def meaning(self, action: i64) -> i32:
        return code_of(action)

    def encode(self, code: i32) -> i64:
        """Every move has an action, but a walk is cut short at the most that `power` can be."""
        action: i32 = action_in(code)
        first: i32 = first_in(code)
        second: i32 = second_in(code)
        if action == END:
            return 0
        if action in (WALK, HOP):
            kind: i32 = (WALK_LEFT if action == WALK else HOP_LEFT) + (first > 0)
            return dialled(kind, 0, min(second, POWERS - 1), 0, 0, 0)
        if action == JUMP:
            return dialled(JUMPING, first, 0, 0, 0, 0)
        if action in (AIRSTRIKE, GIRDER, TELEPORT):
            return dialled(FIRST_WEAPON + action, third_in(code), 0, 0, first, second)
        return dialled(FIRST_WEAPON + action, first, second, third_in(code), 0, 0)

    def play(self, code: i32) -> f64:
        is_shot: flag = action_in(code) in (ROCKET, GRENADE, CLUSTER, RIFLE)
        bonus: f64 = self.watch_shot(code) if self.is_practice and is_shot else 0
        return bonus + EncodedBattle.play(self, code)

    def watch_shot(self, code: i32) -> f64:
        """Notes where a shot will end, and gives its reward for coming near a target."""
        trace(self.world, action_in(code), first_in(code), second_in(code), third_in(code))
        shell: Body = self.world.probe()
        self.shot[0] = 1 if shell.present else -1
        self.shot[1] = clipped((shell.x - self.world.body(self.world.active).x) / WIDTH)
        self.shot[2] = clipped((shell.y - self.world.body(self.world.active).y) / HEIGHT)
        self.shot[3] = clipped(self.world.tick / (LONG_FLIGHT * TICKS_PER_SECOND))
        nearest: f64 = NEAR_MISS
        index: i32
        for index in range(self.world.worm_count):
            if self.world.body(index).present and index // self.world.squad != self.mover:
                nearest = min(nearest, distance(self.world.body(index), shell.x, shell.y))
        return NEARNESS_REWARD * (1 - max(nearest, 0.0) / NEAR_MISS)

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        EncodedBattle.observe(self, seat, out)
        numbers: Floats = as_floats(out)
        at: i32 = observation_size(self.world.worm_count)
        index: i32
        ray: i32
        for index in range(self.world.worm_count):
            worm: Body = nth_worm(self.world, seat, index)
            for ray in range(RAYS):
                degrees: i32 = 360 * ray // RAYS
                numbers[at] = clear_way(self.world.terrain, worm, degrees) if worm.present else 0
                at += 1
        for index in range(SHOT_NUMBERS):
            numbers[at + index] = self.shot[index]

    def is_open(self, kind: i32) -> flag:
        """Whether a kind of move can be made, if its place is well chosen."""
        code: i32 = code_of(kind * ACTIONS_A_KIND)
        why: i32 = refusal(self.world, action_in(code), first_in(code), 0, 0)
        return why in (ALLOWED, NO_ROOM, TOO_FAR)

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        may_move: flag = seat == self.mover and not self.over
        index: i32
        for index in range(KINDS):
            out[index] = may_move and self.is_open(index)
        for index in range(KINDS, self.mask_bytes):
            out[index] = may_move

    def random_action(self, luck: u64) -> i64:
        """Each open kind is as likely, and so is each setting of the other dials."""
        while not self.over and not self.is_open(luck % KINDS):
            luck = scramble(luck | 1)
        return luck % KINDS * ACTIONS_A_KIND + (luck >> 16) % ACTIONS_A_KIND


class StillMind(Mind):
    """A target: it ends every turn at once."""

    def choose(self, seat: i32, needs_action: flag) -> i32:
        return move_code(END, 0, 0, 0)
