"""What an agent sees: one vector of numbers from -1 to 1, laid out in `docs/worms-battle.md`.

It has four parts: the turn, the worms, the things, and a small map that gives the share of rock in
each block of 16 × 16 cells. Only that map is costly, and `downsample` explains how it is made fast.
"""

import cython

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, i32, lsb, u64
    from quadcade.core.pointers import Floats
    from quadcade.games.worms.rules.bitmap import (
        BANDS,
        BANDS_PER_WORD,
        BLOCK,
        BLOCKS_ACROSS,
        WORDS_PER_COLUMN,
    )
    from quadcade.games.worms.rules.bodies import Body
    from quadcade.games.worms.rules.codes import CRATE, DYNAMITE, FOOD, HEALTH, MINE, UNLIMITED
    from quadcade.games.worms.rules.dimensions import MOST_THINGS, MOST_WIND, WEAPON_COUNT
    from quadcade.games.worms.rules.formulas import full_action_points
    from quadcade.games.worms.rules.terrain import HEIGHT, WIDTH, Terrain
    from quadcade.games.worms.rules.world import LARGEST_WORM, World

# How many numbers describe the turn, each worm and each thing.
HEADER = cython.declare(i32, 5 + WEAPON_COUNT)
PER_WORM = cython.declare(i32, 7)
PER_THING = cython.declare(i32, 3)

MANY_ROUNDS = cython.declare(f64, 20.0)  # so many rounds before sudden death read as 1
FULL_STOCK = cython.declare(f64, 5.0)  # so much ammunition reads as 1

# Masks of the lower half of every 2, 4 and 8 bits.
PAIRS = cython.declare(u64, 0x5555555555555555)
NIBBLES = cython.declare(u64, 0x3333333333333333)
BYTES = cython.declare(u64, 0x0F0F0F0F0F0F0F0F)


def observation_size(worms: i32) -> i32:
    return HEADER + worms * PER_WORM + MOST_THINGS * PER_THING + BANDS * BLOCKS_ACROSS


def describe(world: World, team: i32, land: Floats, out: Floats) -> cython.void:
    """Writes a team's observation. `land` keeps its last part from one call to the next."""
    viewer: Body = nth_worm(world, team, 0)
    describe_turn(world, team, out)
    at: i32 = HEADER
    index: i32
    for index in range(world.worm_count):
        describe_worm(world, nth_worm(world, team, index), viewer, out, at)
        at += PER_WORM
    for index in range(world.worm_count, world.worm_count + MOST_THINGS):
        out[at] = out[at + 1] = out[at + 2] = 0
        if index < world.body_count:
            thing: Body = world.body(index)
            out[at] = thing_code(thing)
            out[at + 1] = clipped((thing.x - viewer.x) / WIDTH)
            out[at + 2] = clipped((thing.y - viewer.y) / HEIGHT)
        at += PER_THING
    downsample(world.terrain, land)
    for index in range(BANDS * BLOCKS_ACROSS):
        out[at + index] = land[index]


def nth_worm(world: World, team: i32, index: i32) -> Body:
    """All worms in the order in which a team sees them, its own first."""
    side: i32 = (team + index // world.squad) % world.teams
    return world.body(worm_in_line(world, side, index % world.squad))


def worm_in_line(world: World, team: i32, place: i32) -> i32:
    """A team's worms in the order of their turns, from the one that is active or next."""
    first: i32 = world.active % world.squad
    if team != world.active_team():
        first = world.next_worm[team]
        _: i32
        for _ in range(world.squad):
            if not world.body(team * world.squad + first).present:
                first = (first + 1) % world.squad
    return team * world.squad + (first + place) % world.squad


def describe_turn(world: World, team: i32, out: Floats) -> cython.void:
    out[0] = cython.cast(f64, world.wind) / MOST_WIND
    out[1] = clipped(world.water / HEIGHT)
    out[2] = clipped((world.sudden_death + 1 - world.round) / MANY_ROUNDS)
    out[3] = world.action_points / full_action_points(LARGEST_WORM)
    out[4] = -1 if team != world.active_team() else 0 if world.has_attacked else 1
    weapon: i32
    for weapon in range(WEAPON_COUNT):
        stock: i32 = world.ammunition[team * WEAPON_COUNT + weapon]
        out[5 + weapon] = 1.0 if stock == UNLIMITED else clipped(stock / FULL_STOCK)


def describe_worm(world: World, worm: Body, viewer: Body, out: Floats, at: i32) -> cython.void:
    index: i32
    for index in range(PER_WORM):
        out[at + index] = 0
    if worm.present:
        out[at] = 1
        out[at + 1] = clipped(worm.health / (2.0 * world.health))
        out[at + 2] = worm.radius / LARGEST_WORM
        out[at + 3] = clipped(worm.x / WIDTH)
        out[at + 4] = clipped(worm.y / HEIGHT)
        out[at + 5] = clipped((worm.x - viewer.x) / WIDTH)
        out[at + 6] = clipped((worm.y - viewer.y) / HEIGHT)


def thing_code(thing: Body) -> f64:
    """Negative for a hazard, and positive for a crate."""
    if thing.kind == CRATE:
        return 1.0 if thing.contents == HEALTH else 0.75 if thing.contents == FOOD else 0.5
    return -1.0 if thing.kind == DYNAMITE else -0.75 if thing.kind == MINE else -0.5


def downsample(terrain: Terrain, land: Floats) -> cython.void:
    """Updates `land`, the share of rock in each block of 16 × 16 cells.

    Only the columns of blocks that have changed are counted again. And four blocks, one above the
    other, are counted at once: a word is used as eight counters of a byte each, which one addition
    advances together. A counter sees 8 rows of 16 columns, so it reaches 128 at most and never
    spills into the next. Two neighbouring counters make a block.
    """
    block: i32
    word: i32
    column: i32
    quarter: i32
    while terrain.dirty:
        block = lsb(terrain.dirty)
        terrain.dirty &= terrain.dirty - 1
        for word in range(WORDS_PER_COLUMN):
            counts: u64 = 0
            for column in range(block * BLOCK, block * BLOCK + BLOCK):
                counts += count_bits_by_byte(terrain.words[column * WORDS_PER_COLUMN + word])
            for quarter in range(BANDS_PER_WORD):
                pair: i32 = (counts >> (BLOCK * quarter)) & 0xFFFF
                rock: i32 = (pair & 0xFF) + (pair >> 8)
                band: i32 = word * BANDS_PER_WORD + quarter
                land[band * BLOCKS_ACROSS + block] = rock / 256.0  # the cells in a block


def count_bits_by_byte(bits: u64) -> u64:
    """Replaces each byte by the number of its bits that are set.

    The three lines add neighbours in parallel: bits into sums of 2, those into 4, and those into 8.
    """
    bits -= (bits >> 1) & PAIRS
    bits = (bits & NIBBLES) + ((bits >> 2) & NIBBLES)
    return (bits + (bits >> 4)) & BYTES


def clipped(value: f64) -> f64:
    return max(-1.0, min(value, 1.0))
