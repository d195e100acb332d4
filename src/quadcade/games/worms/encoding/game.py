# cython: auto_pickle=False
"""A battle as an environment plays it: the game's own rules, with masks and rewards added.

An action is an index into `ACTIONS`, and a mask says which are legal. Two tricks keep a step fast.
`TABLE` holds the actions as plain numbers, which compiled code can read. And since hundreds of
actions differ only in their aim, the mask asks the rules once for each run of such actions.
"""

from __future__ import annotations

from typing import Any

import cython

from quadcade.core.errors import RuleError
from quadcade.games.worms.encoding.actions import ACTIONS
from quadcade.games.worms.rules import battle, menu, standard, turns
from quadcade.games.worms.rules.weapons import CODES

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import EncodedGame
    from quadcade.core.native import f64, flag, i32, i64, msb, u64
    from quadcade.core.pointers import Bytes, as_floats, clear
    from quadcade.core.rng import Rng
    from quadcade.games.worms.encoding.observation import describe, observation_size
    from quadcade.games.worms.rules.bitmap import BANDS, BLOCKS_ACROSS, WORDS_PER_COLUMN
    from quadcade.games.worms.rules.bodies import Body
    from quadcade.games.worms.rules.codes import AIRSTRIKE, END, GIRDER, HOP, TELEPORT, WALK
    from quadcade.games.worms.rules.dimensions import (
        COLUMNS,
        MOST_TEAMS,
        MOST_WORMS,
        ROWS,
        round_down,
    )
    from quadcade.games.worms.rules.menu import (
        action_in,
        first_in,
        is_allowed,
        is_move,
        list_menu,
        move_code,
        second_in,
        third_in,
    )
    from quadcade.games.worms.rules.terrain import Terrain
    from quadcade.games.worms.rules.turns import leave, play, start
    from quadcade.games.worms.rules.world import World

DROP_HEIGHT = cython.declare(i32, 8)  # tenths of a metre above the rock that a teleport arrives
UNLISTED = cython.declare(i32, -1)
FAR_APART = cython.declare(i32, 10_000)

if not cython.compiled:
    TABLE = [0] * 4096


def _fill_table() -> None:
    """Four numbers for each action: its code, and those of its move."""
    assert 4 * len(ACTIONS) <= 4096
    for index, move in enumerate(ACTIONS):
        for offset, number in enumerate((CODES[move.action], *move.numbers, 0, 0, 0)[:4]):
            TABLE[4 * index + offset] = number


_fill_table()


def summit(terrain: Terrain, x: i32) -> i32:
    """A height just above all rock at `x`, or 0 if there is none. All in tenths of a metre."""
    word: i32
    for word in range(WORDS_PER_COLUMN - 1, -1, -1):
        rock: u64 = terrain.words[2 * x * WORDS_PER_COLUMN + word]  # two cells to a tenth
        if rock:
            return min((word * 64 + msb(rock)) // 2 + DROP_HEIGHT, ROWS // 2)
    return 0


def is_alike(action: i32, other: i32) -> flag:
    """Whether two actions differ only in aim or distance, and so are both legal or both not."""
    code: i32 = TABLE[4 * action]
    if code != TABLE[4 * other] or code in (GIRDER, TELEPORT):
        return False
    return code != WALK or TABLE[4 * action + 1] == TABLE[4 * other + 1]


class EncodedBattle(EncodedGame):
    """One battle behind the interface of `EncodedGame`. An illegal action ends the turn."""

    def __init__(self, game: Any, damage_reward: f64) -> None:
        self.game = game
        self.world = battle.empty_world(game, 0)
        self.map = standard.MAP.terrain(game.options["map"])
        self.style = turns.STYLES.index(standard.terrain_style(game.options))
        self.damage_reward = damage_reward
        if not cython.compiled:
            self.health = [0] * (MOST_TEAMS * MOST_WORMS)
            self.lost = [0] * MOST_TEAMS  # the health that each team lost by the last move
            self.land = [0.0] * (BANDS * BLOCKS_ACROSS)
            self.codes = [0] * len(ACTIONS)
        self.count = UNLISTED
        size: i32 = observation_size(self.world.worm_count)
        EncodedGame.__init__(self, len(ACTIONS), 4 * size, self.world.teams)

    def load(self, state: Any) -> None:
        world: World = battle.world_of(state)
        if state.game != self.game or world.worm_count != self.world.worm_count:
            raise RuleError("the state is of another game")
        self.world = world
        self.refresh()
        self.over = state.outcome is not None

    def pack(self, move: Any) -> int:
        action, first, second, third = turns.encode(move.action, move.numbers)
        return move_code(action, first, second, third)

    def unpack(self, code: int) -> Any:
        return menu.move_of(code)

    def reset(self, seed: u64) -> cython.void:
        start(self.world, seed, self.style, self.map)
        self.refresh()

    def reset_to(self, start: EncodedGame, seed: u64) -> cython.void:
        self.copy_from(start)
        self.world.rng.state = seed

    def copy_from(self, other: EncodedGame) -> cython.void:
        self.world.copy_from(cython.cast(EncodedBattle, other).world)
        self.standing = other.standing
        self.refresh()

    def refresh(self) -> cython.void:
        self.mover, self.over = self.world.active_team(), self.world.is_over()
        self.standing = self.world.living_teams() or self.standing
        self.count = UNLISTED

    def decode(self, action: i64) -> i32:
        code: i32 = self.meaning(action)
        return code if is_allowed(self.world, code) else move_code(END, 0, 0, 0)

    def meaning(self, action: i64) -> i32:
        """The code of an action's move here, legal or not."""
        first: i32 = TABLE[4 * action + 1]
        second: i32 = TABLE[4 * action + 2]
        if TABLE[4 * action] == TELEPORT:
            second = summit(self.world.terrain, first)
        elif TABLE[4 * action] == GIRDER:
            worm: Body = self.world.body(self.world.active)
            first = min(max(first + round_down(worm.x * 10 + 0.5), 0), COLUMNS // 2)
            second = min(max(second + round_down(worm.y * 10 + 0.5), 0), ROWS // 2)
        return move_code(TABLE[4 * action], first, second, TABLE[4 * action + 3])

    def encode(self, code: i32) -> i64:
        """The legal action of the same kind whose numbers are nearest, or else the turn's end."""
        best: i32 = 0
        least: i32 = FAR_APART
        index: i32
        for index in range(self.list_actions()):
            gap: i32 = difference(code, self.meaning(self.codes[index]))
            if gap < least:
                best, least = self.codes[index], gap
        return best

    def allows(self, code: i32) -> flag:
        return is_move(code) and is_allowed(self.world, code)

    def play(self, code: i32) -> f64:
        team: i32 = self.mover
        self.note_health()
        play(self.world, action_in(code), first_in(code), second_in(code), third_in(code))
        self.note_losses()
        return self.gain(team)

    def retire(self) -> cython.void:
        self.standing ^= 1 << self.mover
        self.note_health()
        leave(self.world, self.mover)
        self.note_losses()

    def note_health(self) -> cython.void:
        index: i32
        for index in range(self.world.worm_count):
            self.health[index] = health_of(self.world.body(index))

    def note_losses(self) -> cython.void:
        """Works out the health that each team has lost since `note_health`."""
        index: i32
        for index in range(self.seats):
            self.lost[index] = 0
        for index in range(self.world.worm_count):
            lost: i32 = max(0, self.health[index] - health_of(self.world.body(index)))
            self.lost[index // self.world.squad] += lost
        self.refresh()

    def gain(self, seat: i32) -> f64:
        """The reward for the health that the other teams lost, less what this one lost."""
        total: f64 = 0.0
        team: i32
        for team in range(self.seats):
            total += -self.lost[team] if team == seat else self.lost[team]
        return self.damage_reward * (total / self.world.health)

    def ending(self) -> i32:
        return self.world.living_teams() != 0

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        describe(self.world, seat, self.land, as_floats(out))

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.mask_bytes)
        index: i32
        for index in range(self.list_actions() if seat == self.mover else 0):
            out[self.codes[index]] = 1

    def list_actions(self) -> i32:
        """Lists the legal actions in `codes`, unless they are there already, and counts them."""
        if self.count == UNLISTED:
            self.count = 0
            is_legal: flag = False
            action: i32
            for action in range(0 if self.over else self.actions):
                if action == 0 or not is_alike(action, action - 1):
                    is_legal = is_allowed(self.world, self.meaning(action))
                self.codes[self.count] = action
                self.count += is_legal
        return self.count

    def random_action(self, luck: u64) -> i64:
        count: u64 = self.list_actions()
        return self.codes[(luck >> 32) * count >> 32] if count else 0

    def random_move(self, rng: Rng) -> i32:
        self.count = UNLISTED
        return self.codes[rng.next_below(list_menu(self.world, self.codes))]


def difference(code: i32, other: i32) -> i32:
    """How far apart the numbers of two moves are; `FAR_APART` if they are of different kinds."""
    if action_in(code) != action_in(other):
        return FAR_APART
    first: i32 = apart(first_in(code), first_in(other))
    if action_in(code) in (WALK, HOP) and first:
        return FAR_APART
    if action_in(code) not in (AIRSTRIKE, GIRDER, TELEPORT):  # an angle, so it goes round
        first = min(first, 360 - first)
    return first + apart(second_in(code), second_in(other)) + apart(third_in(code), third_in(other))


def apart(number: i32, other: i32) -> i32:
    return max(number - other, other - number)


def health_of(worm: Body) -> i32:
    return worm.health if worm.present else 0
