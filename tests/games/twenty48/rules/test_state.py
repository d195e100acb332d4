import contextlib
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quadcade
from quadcade import IllegalMoveError, MoveSyntaxError, Outcome, Rng, RuleError
from quadcade.games.twenty48 import GoalReached, Grid, Merged, Side, Slid, Spawned
from quadcade.games.twenty48.rules.board import TileBoard
from tests.games.twenty48.reference import boards, text, tilt_by_the_book

LAST_MOVE = "0 8 16 32/64 128 256 512/8 16 32 64/128 256 512 1024"


def new(start=None, seed=1, **options):
    return quadcade.load("2048", **options).new(seed=seed, start=start)


def tiles(state):
    return [tile for row in state.grid.rows for tile in row if tile]


@pytest.mark.parametrize("size", [2, 4, 16])
def test_a_game_starts_with_two_tiles(size):
    for seed in range(20):
        state = new(seed=seed, size=size)
        assert state.grid.size == size
        assert sorted(tiles(state)) in ([2, 2], [2, 4], [4, 4])


def test_the_first_tiles_may_lie_anywhere():
    rows = [new(seed=seed).grid.rows for seed in range(100)]
    assert all(any(board[y][x] for board in rows) for x in range(4) for y in range(4))


def test_a_tilt_that_changes_nothing_is_refused_and_adds_no_tile():
    state = new("8 0 0 0/2 0 0 0/0 0 0 0/0 0 0 0")
    before = pickle.dumps(state)
    assert state.legal_moves() == [Side.EAST, Side.SOUTH]
    with pytest.raises(IllegalMoveError, match="west changes nothing; try east or south"):
        state.play("west")
    assert pickle.dumps(state) == before


def test_a_move_is_read_in_any_spelling():
    state = new("0 0 0/0 2 0/0 0 0")
    assert [state.read_move(word) for word in ("UP", " Right ", "south", "left")] == list(Side)
    with pytest.raises(MoveSyntaxError):
        state.play("sideways")


def test_legal_moves_are_worked_out_after_the_new_tile_lands():
    state = new(LAST_MOVE)
    state.play("west")
    assert (state.legal_moves(), state.outcome) == ([], Outcome((), "no moves"))


def test_the_new_tile_lands_evenly_on_the_cells_that_merges_freed():
    start = new("2 4 8 16/32 64 128 256/2 4 8 16/32 32 64 64")
    cells = Counter(start.copy(seed).events("west")[-1].cell for seed in range(400))
    assert set(cells) == {(2, 0), (3, 0)}
    assert 170 < cells[2, 0] < 230


@pytest.mark.parametrize(("rules", "low", "high"), [("standard", 160, 240), ("course", 440, 560)])
def test_fours_appear_at_the_rate_of_the_rule_set(rules, low, high):
    game = quadcade.load("2048", rules)
    assert low < sum(tiles(game.new(seed)).count(4) for seed in range(1000)) < high


def test_under_course_rules_the_goal_ends_the_game_with_no_new_tile():
    state = new("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", rules="course")
    assert state.events("west")[-1] == GoalReached(2048)
    state.play("west")
    assert (tiles(state), state.scores, state.outcome) == ([2048], (2048,), Outcome((0,), "goal"))


def test_under_course_rules_a_new_tile_can_be_the_goal():
    state = new("0 2/0 0", rules="course", goal=4, four_chance=1)
    state.play("west")
    assert state.outcome == state.copy().outcome == Outcome((0,), "goal")


def test_scoring_the_goal_in_smaller_tiles_does_not_win():
    state = new("512 512/512 512", rules="course")
    state.play("west")
    assert (state.scores, state.outcome, len(tiles(state))) == ((2048,), None, 3)


def test_under_standard_rules_the_goal_is_announced_once_and_wins_at_the_end():
    state = new("32 32/0 0", goal=64)
    announced = []
    while state.to_move:
        move = state.legal_moves()[-1]
        announced += [event for event in state.events(move) if isinstance(event, GoalReached)]
        state.play(move)
    assert (announced, state.outcome) == ([GoalReached(64)], Outcome((0,), "no moves"))


def test_a_win_stands_on_leaving_but_nobody_wins_a_halted_game():
    won, halted, lost = new("2048 0/0 0"), new("2048 0/0 0"), new("2 0/0 0")
    won.retire(0, "resigned")
    lost.retire(0, "resigned")
    halted.halt("move limit")
    assert [state.copy().outcome.winners for state in (won, halted, lost)] == [(0,), (), ()]
    assert won.to_move == halted.to_move == ()


@pytest.mark.parametrize("tile", [16384, 32768, 65536, 2**63, 2**200])
def test_the_score_never_overflows(tile):
    state = new(f"{tile} {tile} 2 2/{tile} {tile} 0 0/0 0 0 0/0 0 0 0")
    state.play("west")
    assert state.scores == (4 * tile + 4,)
    state.play("north")
    assert state.grid.tile(0, 3) == 4 * tile
    assert new(state.position()).grid == state.grid


def test_a_position_sets_the_size_and_reads_back():
    state = new(" 2  0 0 / 0 4 0/0 0 8 ")
    assert (state.position(), state.game.options["size"]) == ("2 0 0/0 4 0/0 0 8", 3)
    assert str(state) == "   2    .    .\n   .    4    .\n   .    .    8\nScore: 0"


@pytest.mark.parametrize(
    "start",
    ["", "2", "0 0/0 0", "2 2/2", "3 0/0 0", "1 0/0 0", "x 0/0 0", "-2 0/0 0", "² 0/0 0"]
    + [pytest.param(long, id="long") for long in ("2/" * 10**6, "9" * 5000 + " 0/0 0")],
)
def test_a_bad_position_is_refused(start):
    with pytest.raises(RuleError):
        new(start)


def test_spawns_list_every_result_with_its_probability():
    grid = Grid([[8, 0], [0, 8]])
    assert dict(new(rules="course").spawns(grid)) == {
        Grid([[8, 2], [0, 8]]): 0.375,
        Grid([[8, 4], [0, 8]]): 0.125,
        Grid([[8, 0], [2, 8]]): 0.375,
        Grid([[8, 0], [4, 8]]): 0.125,
    }
    assert len(new(four_chance=0).spawns(grid)) == 2
    assert new().spawns(Grid([[2, 2], [2, 2]])) == []


def test_events_tell_what_slid_merged_and_appeared():
    state = new("0 0 0/0 0 0/2 2 4")
    *events, spawned = state.events("west")
    assert events == [Slid((1, 0), (0, 0), 2), Slid((2, 0), (1, 0), 4), Merged((0, 0), 4)]
    state.play("west")
    assert spawned == Spawned(spawned.cell, state.grid.tile(*spawned.cell))


@given(boards(), st.integers(0, 2**64 - 1))
def test_every_board_plays_by_the_rules_as_written(rows, seed):
    state, luck, score = new(text(rows), seed), Rng(seed), 0
    for turn in range(8):
        results = {side: tilt_by_the_book(rows, side) for side in Side}
        legal = [side for side in Side if results[side][0] != tuple(map(tuple, rows))]
        assert state.legal_moves() == legal
        if not legal:
            break
        side = legal[(seed + turn) % len(legal)]
        rows, score = list(map(list, results[side][0])), score + results[side][1]
        tile = 4 if luck.random() < 0.1 else 2
        row, x = luck.choice([(row, x) for row in rows for x in range(len(row)) if not row[x]])
        row[x] = tile
        state.play(side)
        assert (state.position(), state.scores) == (text(rows), (score,))


def test_a_copy_with_a_seed_keeps_no_trace_of_the_old_luck():
    first, second = (new(LAST_MOVE, seed).copy(seed=3) for seed in (1, 2))
    assert pickle.dumps(first) == pickle.dumps(second)


anything = st.none() | st.integers() | st.floats() | st.binary() | st.text()
cells = st.sampled_from([4, 16, 256]).flatmap(lambda n: st.binary(min_size=n, max_size=n))


@given(cells | anything, st.tuples(st.integers(0, 9), st.floats(), st.floats()), anything)
def test_no_argument_crashes_the_kernel(ranks, settings, argument):
    refusals = (RuleError, TypeError, OverflowError, AttributeError)
    for make in (lambda: TileBoard(ranks, *settings), lambda: TileBoard.__new__(TileBoard)):
        for method in ("play", "tilt_only", "deal"):
            for value in (argument, 0, 3):
                with contextlib.suppress(*refusals):
                    board = make()
                    getattr(board, method)(value)
                    assert pickle.loads(pickle.dumps(board)).ranks() == board.ranks()
