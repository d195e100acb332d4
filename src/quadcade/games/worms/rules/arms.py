"""What each weapon and tool does. Their figures are in `weapons.py`.

`first`, `second` and `third` are the numbers of a move, in the order of its text: angle, power and
fuse for a grenade; x, y and angle for a girder. Places come in tenths of a metre.
"""

import cython

from quadcade.games.worms.rules import weapons

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32
    from quadcade.games.worms.rules.bodies import Body, Traits
    from quadcade.games.worms.rules.codes import (
        AIRSTRIKE,
        ALLOWED,
        CLUSTER,
        CROWDED,
        DRILL,
        DYNAMITE,
        GIRDER,
        GRENADE,
        HAS_ATTACKED,
        MINE,
        NO_AMMUNITION,
        NO_ROOM,
        ON_BUILD,
        ON_FIRE,
        ON_LIGHT,
        ON_TELEPORT,
        RIFLE,
        ROCKET,
        SHOVE,
        TELEPORT,
        TOO_EARLY,
        TOO_FAR,
        TOO_TIRED,
    )
    from quadcade.games.worms.rules.dimensions import TICKS_PER_SECOND
    from quadcade.games.worms.rules.flight import aim, launch
    from quadcade.games.worms.rules.formulas import DEGREE, cosine, sine
    from quadcade.games.worms.rules.physics import check_triggers, dig, strike
    from quadcade.games.worms.rules.terrain import HEIGHT
    from quadcade.games.worms.rules.walking import face
    from quadcade.games.worms.rules.world import World, distance, traits_of

# Lengths are in metres.
HAND_OFFSET = cython.declare(f64, 0.2)  # how far in front of a worm its shove starts
ARM_LENGTH = cython.declare(f64, 0.6)  # how far from there it reaches
PLANE_TICKS = cython.declare(i32, 40)  # from calling an air strike until its bombs fall
PLANE_HEIGHT = cython.declare(f64, 4.0)  # above the top of the map
BOMB_SPACING = cython.declare(f64, 1.1)
TUNNEL_LENGTH = cython.declare(f64, 3.0)
TUNNEL_HEADROOM = cython.declare(f64, 0.12)  # how much a tunnel's radius exceeds the worm's
GIRDER_HALF_LENGTH = cython.declare(f64, weapons.GIRDER_LENGTH / 2)
GIRDER_RADIUS = cython.declare(f64, weapons.GIRDER_RADIUS)
GIRDER_REACH = cython.declare(f64, weapons.GIRDER_REACH)


def weapon_refusal(world: World, weapon: i32, first: i32, second: i32, third: i32) -> i32:
    """Why the active worm cannot use a weapon like this, or `ALLOWED`."""
    traits: Traits = traits_of(weapon)
    if traits.is_attack and world.has_attacked:
        return HAS_ATTACKED
    if world.stock(weapon) == 0:
        return NO_AMMUNITION
    if world.round < traits.first_round:
        return TOO_EARLY
    if world.action_points < traits.cost:
        return TOO_TIRED
    if weapon in (MINE, DYNAMITE) and not world.has_space():
        return CROWDED
    if weapon == GIRDER:
        return girder_refusal(world, first / 10.0, second / 10.0, third)
    if weapon == TELEPORT:
        radius: f64 = world.body(world.active).radius
        is_wet: flag = second / 10.0 < world.water
        if is_wet or world.terrain.touches(first / 10.0, second / 10.0, radius):
            return NO_ROOM
    return ALLOWED


def girder_refusal(world: World, x: f64, y: f64, angle: i32) -> i32:
    """A girder must be in range, and clear of every body. It may cross rock."""
    worm: Body = world.body(world.active)
    if distance(worm, x, y) + worm.radius > GIRDER_REACH:
        return TOO_FAR
    across: f64 = cosine(angle * DEGREE)
    up: f64 = sine(angle * DEGREE)
    index: i32
    for index in range(world.body_count):
        body: Body = world.body(index)
        along: f64 = (body.x - x) * across + (body.y - y) * up
        along = max(-GIRDER_HALF_LENGTH, min(along, GIRDER_HALF_LENGTH))
        if (
            body.present
            and distance(body, x + along * across, y + along * up) < GIRDER_RADIUS + 0.01
        ):
            return NO_ROOM
    return ALLOWED


def use(world: World, weapon: i32, first: i32, second: i32, third: i32) -> cython.void:
    """Pays for a weapon that is allowed, and sets it going."""
    worm: Body = world.body(world.active)
    world.restock(world.active_team(), weapon, -1)
    world.action_points -= traits_of(weapon).cost
    world.has_attacked = world.has_attacked or traits_of(weapon).is_attack
    world.note(ON_FIRE, worm.id, weapon, 0, 0, 0)
    if weapon in (ROCKET, GRENADE, CLUSTER, RIFLE):
        shoot(world, worm, weapon, first, second, third)
    elif weapon == SHOVE:
        shove(world, worm, cosine(first * DEGREE), sine(first * DEGREE))
    elif weapon in (DYNAMITE, MINE):
        charge: Body = world.spawn(weapon, worm.x, worm.y)
        charge.dormant = True
        launch(world, charge, 0, 0)
    elif weapon == AIRSTRIKE:
        bombard(world, first / 10.0)
    elif weapon == DRILL:
        drill(world, worm, cosine(first * DEGREE), sine(first * DEGREE))
    elif weapon == GIRDER:
        build(world, first / 10.0, second / 10.0, third)
    else:
        teleport(world, worm, first / 10.0, second / 10.0)


def shoot(world: World, worm: Body, weapon: i32, angle: i32, power: i32, fuse: i32) -> cython.void:
    shell: Body = world.spawn(weapon, worm.x, worm.y)
    aim(world, shell, angle, power, fuse)
    face(worm, shell.vx)
    if shell.fuse:
        world.note(ON_LIGHT, shell.id, weapon, fuse, 0, 0)


def shove(world: World, worm: Body, across: f64, up: f64) -> cython.void:
    """Throws everything near the worm's hand in the direction of the aim."""
    traits: Traits = traits_of(SHOVE)
    face(worm, across)
    x: f64 = worm.x + worm.facing * (worm.radius + HAND_OFFSET)
    index: i32
    for index in range(world.body_count):
        body: Body = world.body(index)
        if body.present and index != world.active and distance(body, x, worm.y) < ARM_LENGTH:
            strike(world, body, traits.damage, across * traits.push, up * traits.push)


def bombard(world: World, x: f64) -> cython.void:
    """An air strike: five bombs, each a metre higher than the last, so that they land in turn."""
    world.tick += PLANE_TICKS
    place: i32
    for place in range(-2, 3):
        bomb: Body = world.spawn(AIRSTRIKE, x + place * BOMB_SPACING, HEIGHT + PLANE_HEIGHT + place)
        launch(world, bomb, 0, -traits_of(AIRSTRIKE).speed)


def drill(world: World, worm: Body, across: f64, up: f64) -> cython.void:
    """Digs from the worm outwards, with the tunnel's floor level with its feet."""
    face(worm, across)
    y: f64 = worm.y + TUNNEL_HEADROOM
    x1: f64 = worm.x + across * TUNNEL_LENGTH
    dig(world, worm.x, y, x1, y + up * TUNNEL_LENGTH, worm.radius + TUNNEL_HEADROOM + 0.005)


def build(world: World, x: f64, y: f64, angle: i32) -> cython.void:
    dx: f64 = GIRDER_HALF_LENGTH * cosine(angle * DEGREE)
    dy: f64 = GIRDER_HALF_LENGTH * sine(angle * DEGREE)
    world.note(ON_BUILD, x - dx, y - dy, x + dx, y + dy, GIRDER_RADIUS)
    world.terrain.paint_line(x - dx, y - dy, x + dx, y + dy, GIRDER_RADIUS, True)


def teleport(world: World, worm: Body, x: f64, y: f64) -> cython.void:
    world.tick += TICKS_PER_SECOND // 3
    world.action_points = 0
    worm.x, worm.y = x, y
    world.note(ON_TELEPORT, worm.id, x, y, 0, 0)
    launch(world, worm, 0, 0)
    check_triggers(world, worm)
