"""The faults that artillery games are known for, each ruled out over many seeds."""

import contextlib
import functools
import itertools
import math
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import quadcade
from quadcade import Rng, RuleError
from quadcade.games.worms import WEAPONS, Move
from quadcade.games.worms.rules import events, moves, turns
from quadcade.games.worms.rules.battle import world_of
from quadcade.games.worms.rules.terrain import Terrain
from quadcade.games.worms.rules.world import World
from tests.games.worms.scenes import only, play, random_moves, scene, worm

SEEDS = range(24 if quadcade.COMPILED else 1)
SHOTS = range(200 if quadcade.COMPILED else 10)


@functools.cache
def dealt(seed):
    """Small and large battles, on both kinds of terrain, thick with things."""
    size = {"teams": 2 + seed % 3, "worms": 1 + seed % 6}
    return quadcade.load("worms", **size, mines=12, barrels=12, crates=100).new(seed)


def battle(seed):
    return dealt(seed).copy()


def is_in_rock(state, piece, drop=0.0):
    rows, columns = np.ogrid[-12:13, -12:13]
    rows, columns = rows + int(piece.y * 20), columns + int(piece.x * 20)
    gaps = np.hypot((columns + 0.5) / 20 - piece.x, (rows + 0.5) / 20 - piece.y + drop)
    on_map = (rows >= 0) & (rows < 512) & (columns >= 0) & (columns < 1024)
    rock = state.terrain[rows % 512, columns % 1024] & on_map
    return (rock & (gaps < piece.radius - 1e-9)).any()


def stands(state, piece):
    return not is_in_rock(state, piece) and is_in_rock(state, piece, drop=0.031)


def test_the_world_always_settles_with_everything_on_the_ground():
    for seed in SEEDS:
        state = battle(seed)
        for move in itertools.islice(random_moves(state, seed), 25):
            assert all(path.end_time < 60 for path in only(state.events(move), events.Path))
        assert all(stands(state, piece) for piece in (*state.worms, *state.things))


def test_a_worm_that_rattles_between_two_thin_ledges_slips_through():
    state = scene(land="0-100*397 0-100,130-131*3 0-100*12 0-100,130-131 0-100*611")
    (path,) = only(play(state, "teleport 204 74"), events.Path)
    assert path.end_time < 10
    assert stands(state, worm(state, 0))


@pytest.mark.parametrize("weapon", ["rocket", "grenade", "cluster", "rifle"])
@pytest.mark.parametrize("lean", [0, 1], ids=["upright", "diagonal"])
def test_no_shot_crosses_a_wall_of_one_cell(weapon, lean):
    diagonal = " ".join(f"0-100,{row}-{row + 1}" for row in range(511, 100, -1))
    land = f"0-100*10 {diagonal} 0-100*603" if lean else "0-100*420 0-512 0-100*603"
    rng = Rng(lean)
    for _ in SHOTS[::20]:
        state = scene(red=16 + 3 * rng.random(), land=land)
        for angle in range(0, 60, 3 if quadcade.COMPILED else 30):
            path = state.trace_path(weapon, angle, 100, 1)
            assert all(x + lean * (y - 5) < 21.06 for x, y in path)


@pytest.mark.parametrize("weapon", ["rocket", "grenade", "rifle"])
def test_no_shot_crosses_a_worm_at_top_speed(weapon):
    rng = Rng(0)
    for _ in SHOTS[::4]:
        state = scene(blue=11 + 2 * rng.random())
        assert state.trace(weapon, 2, 100, 1).x < worm(state, 2).x


def test_worms_start_on_dry_ground_apart_and_mixed():
    for seed in SEEDS:
        state = battle(seed)
        worms, teams = state.worms, len(state.game.seats)
        assert all(stands(state, each) and each.y > state.water + 1 for each in worms)
        for one, other in itertools.combinations([*worms, *state.things], 2):
            assert math.dist((one.x, one.y), (other.x, other.y)) >= 0.8
        order = [each.team for each in sorted(worms, key=lambda each: each.x)]
        assert all(len(set(order[n : n + teams])) == teams for n in range(0, len(order), teams))


@pytest.mark.compiled
def test_no_side_starts_higher_or_further_left():
    duels = [quadcade.load("worms", worms=1).new(seed).worms for seed in range(400)]
    assert 160 < sum(red.y > blue.y for red, blue in duels) < 240
    assert 160 < sum(red.x > blue.x for red, blue in duels) < 240


def test_no_teleport_ends_inside_the_terrain():
    rng, refused = Rng(0), 0
    for seed in SEEDS:
        start = battle(seed)
        for _ in range(10):
            state, move = start.copy(), Move("teleport", (rng.below(513), rng.below(150)))
            if not state.can_play(move):
                refused += 1
                continue
            state.play(move)
            assert all(stands(state, each) for each in state.worms)
    assert 0 < refused < 10 * len(SEEDS)


@pytest.mark.compiled
def test_no_turn_is_skipped_or_doubled_whoever_dies():
    own_deaths = 0
    for seed in SEEDS[:12]:
        state = battle(seed)
        last = {0: 0}
        for move in random_moves(state, seed):
            mover, after = state.active, state.copy()
            begun = only(play(after, move), events.NewTurn)
            is_dead = worm(after, mover.id) is None
            own_deaths += is_dead
            if after.outcome or not (begun or is_dead or move.action == "end"):
                assert after.outcome or after.active.id == mover.id
                continue
            team = following({each.team for each in after.worms}, mover.team)
            members = {each.id for each in after.worms if each.team == team}
            last[team] = following(members, last.get(team, -1))
            assert [turn.worm for turn in begun] == [after.active.id] == [last[team]]
            assert after.active.action_points == after.active.max_action_points
    assert own_deaths > 5


def following(living, last):
    return min((number for number in living if number > last), default=min(living))


def test_the_clocks_move_can_be_played_at_any_moment():
    state = battle(0)
    expiry = state.game.rule_set.clocks.expiry_move
    for _ in itertools.islice(random_moves(state, 0), 10):
        late = state.copy()
        late.play(expiry)
        assert late.to_move != state.to_move
        assert not any(thing.dormant for thing in late.things) or late.outcome


def test_copies_pickles_and_positions_keep_every_crater_and_the_future():
    for seed in SEEDS[:6]:
        state = battle(seed + 1)
        for _ in itertools.islice(random_moves(state, seed), 12):
            pass
        if state.outcome:
            continue
        assert state.game.new(0, state.position()).position() == state.position()
        twins = state.copy(), pickle.loads(pickle.dumps(state))
        assert len(pickle.dumps(state)) < 12_000
        played = list(itertools.islice(random_moves(state, seed), 13))
        for twin in twins:
            for move in played[: None if state.outcome else -1]:
                twin.play(move)
            assert twin.position() == state.position()


@pytest.mark.parametrize("filler", [b"\0", b"\xff", b"\x01\x02\x03\x04\x05\x06\x07"])
def test_the_plainest_and_the_busiest_terrain_survive_squeezing(filler):
    size = len(Terrain().pack())
    terrain, twin = Terrain(), Terrain()
    terrain.unpack((filler * size)[:size])
    twin.unsqueeze(terrain.squeeze())
    assert twin.pack() == terrain.pack()


def test_a_trace_ends_where_the_shot_does():
    rng = Rng(0)
    for seed in SEEDS:
        state = battle(seed)
        for weapon in ("rocket", "grenade", "cluster", "rifle"):
            aim = (rng.below(360), 1 + rng.below(100), 1 + rng.below(5))[
                : len(WEAPONS[weapon].takes)
            ]
            impact = state.trace(weapon, *aim)
            blasts = only(state.events(Move(weapon, aim)), events.Blast)
            ends = [(blast.x, blast.y, pytest.approx(blast.time)) for blast in blasts[:1]]
            assert ends == [impact[:3]] * impact.explodes


@pytest.mark.compiled
def test_every_battle_ends_even_if_nobody_attacks():
    for seed in SEEDS:
        state = battle(seed)
        for _ in range(20 * len(state.game.seats) + 50):
            if state.to_move:
                state.play("end")
        assert state.outcome


def test_no_turn_lasts_for_ever():
    state, rng = scene(), Rng(0)
    while state.to_move == (0,) and (
        options := [m for m in state.legal_moves() if m.action != "end"]
    ):
        before = state.active.action_points - state.has_attacked
        state.play(rng.choice(options))
        assert state.to_move != (0,) or state.active.action_points - state.has_attacked < before


ANYTHING = st.one_of(
    st.integers(-3, 600), st.integers(), st.floats(), st.none(), st.text(max_size=2)
)
REFUSALS = (RuleError, TypeError, ValueError, OverflowError, LookupError)
PLAIN = scene()


@given(st.sampled_from(list(moves.TAKES)), st.lists(ANYTHING, min_size=9, max_size=9))
def test_no_argument_crashes_a_kernel(action, junk):
    for world in (world_of(PLAIN), World.__new__(World) if quadcade.COMPILED else World()):
        for call, *arguments in (
            (world.put, junk),
            (world.put, (junk[0], 14, *junk[2:])),
            (world.resume, junk),
            (world.configure, dict.fromkeys(PLAIN.game.options, junk[0])),
            (world.terrain.unpack, junk[0]),
            (world.terrain.unsqueeze, junk[0]),
            (turns.make_move, world, action, junk[: len(moves.TAKES[action])]),
            (turns.trace_shot, world, *junk[:4]),
            (turns.withdraw, world, junk[0]),
            (turns.new_battle, world, 0, junk[0], Terrain()),
        ):
            with contextlib.suppress(*REFUSALS):
                call(*arguments)
        assert all(math.isfinite(row[2] + row[3]) for row in world.copy().rows())
