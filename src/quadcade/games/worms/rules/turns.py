"""The order of play: its start, which moves are allowed, and whose turn comes next.

A move here is a code from `codes.py` and up to three numbers, as in its text. The functions
at the end are Python's way in, and check their arguments.
"""

from collections.abc import Sequence
from typing import Any

import cython

from quadcade.core.errors import RuleError, quoted
from quadcade.games.worms.rules import moves, pieces, weapons

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, u64
    from quadcade.games.worms.rules.arms import use, weapon_refusal
    from quadcade.games.worms.rules.bodies import Body
    from quadcade.games.worms.rules.codes import (
        ALLOWED,
        BLOCKED,
        CLUSTER,
        DYNAMITE,
        END,
        GRENADE,
        HOP,
        JUMP,
        ON_FLOOD,
        ON_TURN,
        RIFLE,
        ROCKET,
        TOO_TIRED,
        WALK,
    )
    from quadcade.games.worms.rules.dimensions import TICKS_PER_SECOND, round_down
    from quadcade.games.worms.rules.flight import trace
    from quadcade.games.worms.rules.formulas import full_action_points
    from quadcade.games.worms.rules.landscape import generate
    from quadcade.games.worms.rules.physics import check_triggers, light, settle, sink
    from quadcade.games.worms.rules.placing import deploy, drop_crate
    from quadcade.games.worms.rules.terrain import HEIGHT, Terrain
    from quadcade.games.worms.rules.walking import HOP_COST, hop, jump, try_step, walk
    from quadcade.games.worms.rules.world import World

STYLES = ("any", "islands", "cavern", "map")
# Indices into `STYLES`.
ANY = cython.declare(i32, 0)
CAVERN = cython.declare(i32, 2)
MAP = cython.declare(i32, 3)

DYNAMITE_FUSE = cython.declare(i32, TICKS_PER_SECOND)
FLOOD = cython.declare(f64, 0.5)  # metres a turn
LAST_ROUND = cython.declare(i32, pieces.LAST_ROUND)


def start(world: World, seed: u64, style: i32, given: Terrain) -> flag:
    """Begins a battle on terrain of one of the `STYLES`. False if the given map has no room."""
    world.rng.state = seed
    world.tick = 0
    if style == MAP:
        world.terrain.copy_from(given)
        if not deploy_on_map(world, seed):
            return False
    else:
        cavern: flag = world.rng.next_below(4) == 0 if style == ANY else style == CAVERN
        generate(world.terrain, world.rng.next_bits(), cavern)
        while not deploy(world):
            generate(world.terrain, world.rng.next_bits(), cavern)
    team: i32
    for team in range(world.teams):
        world.next_worm[team] = 0
    world.round = 1
    begin_turn(world, 0)
    return True


def deploy_on_map(world: World, seed: u64) -> flag:
    """Places the worms on a user's map. False if they do not fit.

    Placing is random, yet a map must not work with one seed and fail with another. So seed 0
    decides whether it has room, and its places are used if the real seed finds none.
    """
    world.rng.state = 0
    if not deploy(world):
        return False
    world.rng.state = seed
    if not deploy(world):
        world.rng.state = 0
        deploy(world)
        world.rng.state = seed
    return True


def refusal(world: World, action: i32, first: i32, second: i32, third: i32) -> i32:
    """Why a move cannot be played, or `ALLOWED`. All but `end` cost something, so turns end."""
    if action == WALK:
        cost: i32 = try_step(world, first)
        return BLOCKED if cost == 0 else TOO_TIRED if cost > world.action_points else ALLOWED
    if action in (HOP, JUMP):
        return TOO_TIRED if world.action_points < (HOP_COST if action == HOP else 1) else ALLOWED
    return ALLOWED if action == END else weapon_refusal(world, action, first, second, third)


def act(world: World, action: i32, first: i32, second: i32, third: i32) -> cython.void:
    """Resolves a move that is allowed until all is still, and leaves the turn open."""
    world.tick = 0
    if action == WALK:
        walk(world, first, second)
    elif action == HOP:
        hop(world, first)
    elif action == JUMP:
        jump(world, first)
    elif action != END:
        use(world, action, first, second, third)
    settle(world)


def play(world: World, action: i32, first: i32, second: i32, third: i32) -> cython.void:
    """Plays a move that is allowed. The turn ends if the worm is dead or can do no more."""
    act(world, action, first, second, third)
    is_spent: flag = world.has_attacked and world.action_points == 0
    if action == END or is_spent or not world.body(world.active).present:
        end_turn(world)


def end_turn(world: World) -> cython.void:
    """Fuses burn, the water may rise, a crate may fall, and the next team's turn begins."""
    if not world.is_over():
        burn_fuses(world)
    if not world.is_over() and world.round > world.sudden_death:
        flood(world)
    if world.is_over():
        return
    drop_crate(world)
    team: i32 = (world.active_team() + 1) % world.teams
    while not world.living_teams() & (1 << team):
        team = (team + 1) % world.teams
    if team < world.active_team():
        world.round = min(world.round + 1, LAST_ROUND)
    begin_turn(world, team)


def burn_fuses(world: World) -> cython.void:
    """Lights the dynamite and arms the mines that were laid in this turn."""
    index: i32
    for index in range(world.worm_count, world.body_count):
        thing: Body = world.body(index)
        if thing.dormant:
            thing.dormant = False
            if thing.kind == DYNAMITE:
                light(world, thing, DYNAMITE_FUSE)
            check_triggers(world, thing)
    settle(world)


def flood(world: World) -> cython.void:
    """Sudden death: the water rises, and drowns what it covers."""
    world.water = min(world.water + FLOOD, 2 * HEIGHT)
    world.note(ON_FLOOD, world.water, 0, 0, 0, 0)
    world.tick += TICKS_PER_SECOND // 2
    index: i32
    for index in range(world.body_count):
        if world.body(index).present and world.body(index).y < world.water:
            sink(world, world.body(index))
    world.remove_absent()


def begin_turn(world: World, team: i32) -> cython.void:
    """Gives the turn to the team's next living worm, which it must have, and changes the wind."""
    member: i32 = world.next_worm[team] % world.squad
    while not world.body(team * world.squad + member).present:
        member = (member + 1) % world.squad
    world.next_worm[team] = (member + 1) % world.squad
    world.active = team * world.squad + member
    world.action_points = round_down(full_action_points(world.body(world.active).radius))
    world.has_attacked = False
    world.wind = cython.cast(i32, world.rng.next_below(2 * world.most_wind + 1)) - world.most_wind
    world.note(ON_TURN, world.active, team, world.wind, 0, 0)


def new_battle(world: World, seed: Any, style: Any, given: Terrain) -> bool:
    """Starts a battle in a configured world. False if the given map has no room for the worms."""
    return start(world, seed, STYLES.index(style), given)


def encode(action: Any, numbers: Sequence[Any]) -> tuple[Any, ...]:
    """A move as the kernels take it: a code and three numbers, all in range."""
    takes = moves.TAKES.get(action) if isinstance(action, str) else None
    if takes is None or len(takes) != len(numbers):
        raise RuleError(f"{quoted(action)} with {quoted(numbers)} is not a move")
    for name, number in zip(takes, numbers, strict=True):
        low, high = moves.RANGES.get(name, (-1, 1))
        if type(number) is not int or not low <= number <= high or (name == "side" and not number):
            raise RuleError(f"{name} is a whole number from {low} to {high}, not {quoted(number)}")
    return (weapons.CODES[action], *numbers, 0, 0, 0)[:4]


def why_not(world: World, action: Any, numbers: Sequence[Any]) -> int:
    """One of the refusals of `codes.py`, or `ALLOWED`."""
    code, first, second, third = encode(action, numbers)
    if world.is_over() or not world.body(world.active).present:
        raise RuleError("the game is over")
    return refusal(world, code, first, second, third)


def make_move(world: World, action: Any, numbers: Sequence[Any]) -> None:
    if why_not(world, action, numbers) != ALLOWED:
        raise RuleError(f"{quoted(action)} cannot be played now")
    code, first, second, third = encode(action, numbers)
    play(world, code, first, second, third)


def withdraw(world: World, team: i32) -> None:
    """`leave`, for Python."""
    leave(world, team)


def leave(world: World, team: i32) -> cython.void:
    """A team's worms leave quietly, and its turn ends."""
    index: i32
    for index in range(world.worm_count):
        if index // world.squad == team:
            world.body(index).present = False
    if world.active_team() == team:
        world.tick = 0
        end_turn(world)


def trace_shot(world: World, weapon: i32, angle: i32, power: i32, fuse: i32) -> tuple[Any, ...]:
    """The fields of an `Impact`."""
    if weapon not in (ROCKET, GRENADE, CLUSTER, RIFLE):
        raise RuleError("only a rocket, a grenade, a cluster bomb or a rifle can be traced")
    if not (-360 <= angle <= 360 and 1 <= power <= 100 and 1 <= fuse <= 5):
        raise RuleError("an angle is from -360 to 360, a power from 1 to 100, a fuse from 1 to 5")
    struck: i32 = trace(world, weapon, (angle + 360) % 360, power, fuse)
    shell: Body = world.probe()
    seconds: f64 = cython.cast(f64, world.tick) / TICKS_PER_SECOND
    return shell.x, shell.y, seconds, shell.present, world.body(struck).id if struck >= 0 else None
