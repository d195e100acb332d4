import contextlib
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quadcade import RuleError
from quadcade.games.twenty48 import Grid, Side
from tests.games.twenty48.reference import boards, tilt_by_the_book


def west(*row):
    grid, points = Grid([row, *[[0] * len(row)] * (len(row) - 1)]).tilt(Side.WEST)
    return grid.rows[0], points


def test_equal_tiles_merge_across_a_gap_and_score_their_sum():
    assert west(0, 2, 0, 2) == ((4, 0, 0, 0), 4)


def test_a_merged_tile_does_not_merge_again():
    assert west(2, 2, 4, 8) == ((4, 4, 8, 0), 4)
    assert west(2, 2, 2, 2) == ((4, 4, 0, 0), 8)


def test_of_three_equal_tiles_the_two_nearest_the_side_merge():
    assert west(2, 2, 2) == ((4, 2, 0), 4)


@pytest.mark.parametrize("rank", [14, 15, 16, 31, 52, 63, 64, 200])
def test_tiles_and_points_never_overflow(rank):
    assert west(2**rank, 2**rank, 2, 2) == ((2 * 2**rank, 4, 0, 0), 2 * 2**rank + 4)


def test_the_largest_board_may_be_full_of_the_largest_tile_of_the_first_release():
    grid = Grid([[2**200] * 16] * 16)
    for side in [Side.WEST, Side.NORTH] * 4:
        grid = Grid(grid.tilt(side)[0].rows)
    assert grid.largest == 2**208


@pytest.mark.parametrize("row", [[2**209, 0], [2**208, 2**208]])
def test_tiles_that_could_merge_beyond_the_largest_are_refused(row):
    with pytest.raises(RuleError, match=r"2\*\*20[89]"):
        Grid([row, [0, 0]])


@given(boards(), st.sampled_from(Side))
def test_a_tilt_agrees_with_the_rule_as_written(rows, side):
    grid, points = Grid(rows).tilt(side)
    assert (grid.rows, points) == tilt_by_the_book(rows, side)


def test_cells_count_from_the_lower_left():
    grid = Grid([[2, 4], [8, 0]])
    assert [grid.tile(0, 0), grid.tile(1, 0), grid.tile(0, 1), grid.tile(1, 1)] == [8, 0, 2, 4]


@pytest.mark.parametrize("cell", [(-1, 0), (0, 2), (0.5, 0), ("a", None)])
def test_a_cell_off_the_board_is_refused(cell):
    with pytest.raises(RuleError, match="no cell"):
        Grid([[2, 4], [8, 0]]).tile(*cell)


def test_equal_neighbours_count_in_the_last_row_and_column():
    assert Grid([[2, 4], [8, 8]]).has_move()
    assert Grid([[2, 4], [8, 4]]).has_move()
    assert Grid([[0, 0], [0, 0]]).has_move()
    assert not Grid([[2, 4], [4, 2]]).has_move()


def test_a_grid_knows_its_space_and_its_largest_tile():
    assert Grid([[2, 0], [4, 64]]).has_empty_space()
    full = Grid([[2, 2], [4, 64]])
    assert not full.has_empty_space()
    assert full.has_tile_at_least(33)
    assert full.has_tile_at_least(64)
    assert not full.has_tile_at_least(65)


def test_a_grid_is_an_immutable_value():
    rows = [[2, 2], [0, 0]]
    grid = Grid(rows)
    rows[0][0] = 4
    grid.tilt("left")
    assert {grid} == {Grid(((2, 2), (0, 0))), eval(repr(grid)), pickle.loads(pickle.dumps(grid))}
    with pytest.raises(AttributeError):
        grid.rows = rows


@pytest.mark.parametrize(
    "rows",
    [None, [], [[2]], [[2, 2], [2]], [[2, 2, 2], [2, 2, 2]], [[0] * 17] * 17, "22", [2, 2]]
    + [[[tile, 0], [0, 0]] for tile in (1, 3, -2, 2.5, "2", None)],
)
def test_a_grid_is_a_square_of_powers_of_two(rows):
    with pytest.raises(RuleError):
        Grid(rows)


@given(st.lists(st.lists(st.sampled_from([0, 2, 3, None, "", 0.5]), max_size=2), max_size=3))
def test_any_rows_give_a_grid_or_a_rule_error(rows):
    with contextlib.suppress(RuleError):
        assert Grid(rows).rows == tuple(map(tuple, rows))


def test_a_side_turns_the_board_so_that_it_is_on_top():
    cells = [(side.col(1, 0, 4), side.row(1, 0, 4)) for side in Side]
    assert cells == [(1, 0), (0, 2), (2, 3), (3, 1)]


def test_a_side_has_an_opposite():
    assert [str(side.opposite) for side in Side] == ["south", "west", "north", "east"]
