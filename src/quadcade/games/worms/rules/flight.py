"""How one body flies, bounces and comes to rest, a tick at a time.

The rule: in each tick, gravity and wind change a body's velocity, and `sweep` moves it in short
substeps until something is in the way. There it bursts, or `rebound` bounces it.

The trick: most ticks pass in open air. So `fly` first makes two cheap tests (the "broad phase" of
collision detection): the terrain's coarse grid, and the `clearance` to other bodies. If neither
finds anything near, the body goes straight to where the substeps would have taken it.
"""

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import bit, f64, flag, i32, lsb, sqrt, u64
    from quadcade.games.worms.rules.bodies import Body, Traits, body_at
    from quadcade.games.worms.rules.codes import (
        BARREL,
        CLUSTER,
        CRATE,
        GRENADE,
        HOP,
        JUMP,
        ON_BOUNCE,
        ON_FLY,
        RIFLE,
        WORM,
    )
    from quadcade.games.worms.rules.dimensions import (
        CELLS_PER_METRE,
        COLUMNS,
        ROWS,
        TICKS_PER_SECOND,
        round_down,
        round_up,
    )
    from quadcade.games.worms.rules.formulas import DEGREE, GRAVITY, cosine, rise, sine
    from quadcade.games.worms.rules.terrain import HEIGHT, WIDTH
    from quadcade.games.worms.rules.world import FOOTING, World, distance, reset_body, traits_of

# What a shell can burst on, besides a body, which is given by its index.
NOTHING = cython.declare(i32, -1)
ROCK = cython.declare(i32, -2)

TICK = cython.declare(f64, 1.0 / TICKS_PER_SECOND)
SUBSTEP = cython.declare(f64, 0.05)  # metres; no body is this narrow, so none skips a cell
RESTING_SPEED = cython.declare(f64, 0.6)  # a slower body stops, if the ground is level enough
STEEPEST_FOOTING = cython.declare(f64, 0.4)  # the cosine of the steepest slope to rest on
MOST_CONTACTS = cython.declare(i32, 120)  # after these a body is wedged, and stops at the next
SAFE_LANDING = cython.declare(f64, 6.5)  # the speed after a fall of just over four metres
FALL_DAMAGE = cython.declare(f64, 7.0)  # for each metre a second beyond that
LOUD_IMPACT = cython.declare(f64, 1.0)  # a bounce at a lower speed is no event
NORMAL_MARGIN = cython.declare(f64, 2.0)  # cells round a body that decide the ground's slope
CORNER_DAMPING = cython.declare(f64, 0.5)  # the share of its speed that a snagged body keeps
BULLET_MARGIN = cython.declare(f64, 3.0)  # metres beyond the map at which a bullet is lost


def launch(world: World, body: Body, vx: f64, vy: f64) -> cython.void:
    """Adds to a body's velocity."""
    body.vx += vx
    body.vy += vy
    body.moving = True
    body.contacts = body.gait = 0
    world.note_place(ON_FLY, body)


def aim(world: World, shell: Body, angle: i32, power: i32, fuse: i32) -> cython.void:
    """Sends a new shell on its way. A rifle always has full power; only grenades use the fuse."""
    traits: Traits = traits_of(shell.kind)
    speed: f64 = traits.speed * (100 if shell.kind == RIFLE else power) / 100
    launch(world, shell, speed * cosine(angle * DEGREE), speed * sine(angle * DEGREE))
    if not traits.bursts:
        shell.fuse = fuse * TICKS_PER_SECOND


def fly(world: World, body: Body, room: f64) -> i32:
    """Moves a body for a tick. Returns what it bursts on: a body's index, `ROCK` or `NOTHING`.

    `room` is its `clearance`. Any smaller number gives the same result, more slowly.
    """
    traits: Traits = traits_of(body.kind)
    drift: f64 = traits.drift * world.wind
    dx: f64 = (body.vx + drift * TICK / 2) * TICK
    dy: f64 = rise(body.vy, TICK) if traits.gravity else body.vy * TICK
    body.vx += drift * TICK
    body.vy -= GRAVITY * traits.gravity * TICK
    reach: f64 = max(abs(dx), abs(dy))
    near_body: flag = room <= reach
    if near_body or world.terrain.may_have_rock(body.x, body.y, reach + body.radius):
        return sweep(world, body, dx, dy, near_body)
    body.x += dx
    body.y += dy
    return NOTHING


def clearance(world: World, body: Body) -> f64:
    """How far a body can go, across and up or down, without any risk of hitting another."""
    room: f64 = WIDTH
    if traits_of(body.kind).bursts or body.kind in (GRENADE, CLUSTER):
        index: i32
        for index in range(world.body_count):
            other: Body = body_at(world.bodies, index)
            if is_target(other):
                room = min(room, max(abs(other.x - body.x), abs(other.y - body.y)) - other.radius)
    return room - body.radius


def is_target(body: Body) -> flag:
    """Shells hit these. Nothing else collides with anything but rock."""
    return body.present and body.kind in (WORM, BARREL, CRATE)


def sweep(world: World, body: Body, dx: f64, dy: f64, near_body: flag) -> i32:
    """Moves in short substeps, and stops before the first thing in the way."""
    substeps: i32 = round_down(sqrt(dx * dx + dy * dy) / SUBSTEP) + 1
    x0: f64 = body.x
    y0: f64 = body.y
    bursts: flag = traits_of(body.kind).bursts
    substep: i32
    for substep in range(1, substeps + 1):
        # The last substep ends exactly where free flight would, so skipping them is safe.
        share: f64 = cython.cast(f64, substep) / substeps
        x: f64 = x0 + dx * share
        y: f64 = y0 + dy * share
        if world.terrain.touches(x, y, body.radius):
            if bursts:
                return ROCK
            if body.gait != HOP or dy <= 0 or world.terrain.touches(body.x, y, body.radius):
                bounce_off_rock(world, body, x, y)
                return NOTHING
            x, x0, dx = body.x, body.x, 0.0  # a hop scrambles up the side of a step
        struck: i32 = target_ahead(world, body, x, y) if near_body else NOTHING
        if struck != NOTHING:
            if bursts:
                return struck
            other: Body = world.body(struck)
            rebound(world, body, body.x - other.x, body.y - other.y)
            return NOTHING
        body.x, body.y = x, y
    return NOTHING


def target_ahead(world: World, shell: Body, x: f64, y: f64) -> i32:
    """The body that a shell runs into. One that it is leaving, like its shooter, does not count."""
    index: i32
    for index in range(world.body_count):
        other: Body = body_at(world.bodies, index)
        if abs(other.x - x) < other.radius + shell.radius and is_target(other):
            closing: f64 = (other.x - shell.x) * (x - shell.x) + (other.y - shell.y) * (y - shell.y)
            if closing > 0 and distance(other, x, y) < shell.radius:
                return index
    return NOTHING


def bounce_off_rock(world: World, body: Body, x: f64, y: f64) -> cython.void:
    """Bounces a body off the rock that it would touch at `x`, `y`.

    A bitmap has no slopes, so the normal (the direction in which the surface faces) is estimated:
    it is the sum of the vectors from each nearby cell of rock to the body's centre.
    """
    reach: f64 = body.radius * CELLS_PER_METRE + NORMAL_MARGIN
    x, y = x * CELLS_PER_METRE - 0.5, y * CELLS_PER_METRE - 0.5
    nx: f64 = 0.0
    ny: f64 = 0.0
    column: i32
    for column in range(round_up(x - reach), round_down(x + reach) + 1):
        half: f64 = sqrt(max(0.0, reach * reach - (x - column) * (x - column)))
        low: i32 = max(round_up(y - half), 0)
        high: i32 = min(round_down(y + half), ROWS - 1)
        if 0 <= column < COLUMNS and low <= high:
            rock: u64 = world.terrain.cells_from(column, low) & (bit(high - low + 1) - 1)
            while rock:  # once for each set bit: `lsb` finds the lowest, and the last line drops it
                nx += x - column
                ny += y - (low + lsb(rock))
                rock &= rock - 1
    rebound(world, body, nx, ny)
    if body.moving and body.contacts > MOST_CONTACTS:
        body.y -= FOOTING  # wedged with air below, so it only grazes a corner, and slips past


def rebound(world: World, body: Body, nx: f64, ny: f64) -> cython.void:
    """Bounces off a surface whose normal is `nx`, `ny`, or lands on it. A hard landing hurts."""
    length: f64 = sqrt(nx * nx + ny * ny)
    if length < 1e-9:  # rock all round: take the surface to be level
        nx, ny, length = 0.0, 1.0, 1.0
    nx, ny = nx / length, ny / length
    impact: f64 = -(body.vx * nx + body.vy * ny)
    if impact > LOUD_IMPACT:
        world.note(ON_BOUNCE, body.id, body.kind, body.x, body.y, impact)
    if body.kind == WORM and impact > SAFE_LANDING:
        world.hurt(body, round_down((impact - SAFE_LANDING) * FALL_DAMAGE))
    body.contacts += 1
    is_wedged: flag = body.contacts > MOST_CONTACTS
    is_level: flag = ny > STEEPEST_FOOTING
    if is_wedged or (body.gait and is_level):
        body.vx = body.vy = 0.0
    else:
        deflect(body, nx, ny, impact)
    if body.vy <= 0 and body.gait == HOP:
        body.gait = JUMP
    is_slow: flag = body.vx * body.vx + body.vy * body.vy < RESTING_SPEED * RESTING_SPEED
    if is_wedged or (is_slow and is_level):
        if world.is_supported(body):
            body.vx = body.vy = 0.0
            body.moving = False
    elif not world.terrain.touches(body.x + nx / 100, body.y + ny / 100, body.radius):
        body.x += nx / 100  # a centimetre of clearance lets it slide over the bitmap's corners
        body.y += ny / 100


def deflect(body: Body, nx: f64, ny: f64, impact: f64) -> cython.void:
    """Reflects the velocity in a surface. `impact` is the speed into it.

    A share of that comes back, and friction takes from the speed along the surface in proportion.
    """
    if impact <= 0:  # caught on a corner that the surface as a whole does not show
        body.vx *= CORNER_DAMPING
        body.vy *= CORNER_DAMPING
        return
    traits: Traits = traits_of(body.kind)
    away: f64 = impact * traits.bounce
    along: f64 = body.vx * ny - body.vy * nx
    grip: f64 = traits.friction * (impact + away)
    along = max(along - grip, 0.0) if along > 0 else min(along + grip, 0.0)
    body.vx = along * ny + away * nx
    body.vy = away * ny - along * nx


def is_lost(world: World, body: Body) -> flag:
    """Whether a body has sunk or, being weightless, has left the world."""
    if body.y < world.water:
        return True
    return body.kind == RIFLE and not (
        -BULLET_MARGIN < body.x < WIDTH + BULLET_MARGIN and body.y < HEIGHT + BULLET_MARGIN
    )


def trace(world: World, weapon: i32, angle: i32, power: i32, fuse: i32) -> i32:
    """Flies the probe as a shot by the active worm, and changes nothing else.

    Returns what `fly` last did. The probe is left where the shot ends, absent if it was lost.
    """
    worm: Body = world.body(world.active)
    shell: Body = world.probe()
    reset_body(shell, weapon, worm.x, worm.y)
    world.tick = 0
    aim(world, shell, angle, power, fuse)
    struck: i32 = NOTHING
    room: f64 = 0.0
    while shell.moving and shell.present and struck == NOTHING:
        world.tick += 1
        # Nothing else moves, so the other bodies need a look only when the room is used up.
        farthest: f64 = (max(abs(shell.vx), abs(shell.vy)) + 1) * TICK
        if room <= farthest:
            room = clearance(world, shell)
        struck = fly(world, shell, room)
        room -= farthest
        if world.recording:
            world.note_place(ON_FLY, shell)
        shell.present = struck != NOTHING or not is_lost(world, shell)
        if world.tick == shell.fuse:
            break
    if shell.present:
        world.tick = max(world.tick, shell.fuse)
    return struck
