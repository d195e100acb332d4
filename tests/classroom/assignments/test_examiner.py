"""Each part is marked on its own, from what the student's code answered."""

import pytest

from quadcade.classroom.assignments.grades import Grade, Weight, marks_for
from quadcade.classroom.assignments.student_code import CodeLimits
from tests.classroom.assignments.solutions import blank, edited, losing, model, parts_of, unwritten

MAX_TILE = '"""Whether some tile is `MAX_PIECE` or more."""'


def starting_max_tile_with(line):
    return edited(model("2048"), MAX_TILE, line)


@pytest.mark.parametrize(
    ("game", "old", "new", "part"),
    [
        ("2048", "is None for col", "is not None for col", "empty_space"),
        ("2048", "partner = None\n            else", "pass\n            else", "tilt_north"),
        (
            "2048",
            "        self.board.set_viewing_perspective(Side.NORTH)\n",
            "",
            "tilt_other_sides",
        ),
        ("snake", "self.body[:-1]", "self.body[1:]", "snake"),
        ("chess", "in range(1, steps)", "in range(1, steps + 1)", "pieces"),
        ("chess", "self._items = list(items)", "self._items = []", "iterators"),
        ("chess", "self._color = color", "self._color = None", "rules"),
    ],
)
def test_a_classic_mistake_costs_marks_in_its_own_part_alone(game, old, new, part, tmp_path):
    files = edited(model(game), old, new)
    assert losing(parts_of(game, files, tmp_path)) == [part]


def test_a_wrong_mass_costs_nothing_in_moving_jumping_or_the_facade(tmp_path):
    files = edited(model("worms"), "DENSITY = 1062", "DENSITY = 1000")
    del files["test_worm.py"]
    parts = parts_of("worms", files, tmp_path)
    assert losing(parts) == ["worm", "tests"]
    assert "model's worm.py" in parts["facade"].grade.note
    assert parts["tests"].grade.note == "There is no test_worm.py."


def test_a_constant_answer_earns_nothing(two_parts, tmp_path):
    assert parts_of("2048", starting_max_tile_with("return False"), tmp_path)["max_tile"].mark == 0


def test_a_failure_shows_the_smallest_board_both_answers_and_the_line(two_parts, tmp_path):
    files = starting_max_tile_with("print('looking'); return board.size == 2")
    number = files["model.py"].partition("print('looking')")[0].count("\n") + 1
    evidence = parts_of("2048", files, tmp_path)["max_tile"].grade.failed[-1].evidence
    board, _, rest = evidence.partition(">>> ")
    assert [len(row.split()) for row in board.splitlines()] == [2, 2]
    assert rest.splitlines()[1:] == [
        ">>> Model.max_tile_exists(board)",
        "Expected:   False",
        "Got:        True",
        f"Your code:  model.py, line {number}, in Model.max_tile_exists",
        "                print('looking'); return board.size == 2",
        "It printed: looking",
    ]


def test_an_error_in_given_code_names_the_students_line(two_parts, tmp_path):
    evidence = parts_of("2048", starting_max_tile_with("board.tile(9, 9)"), tmp_path)["max_tile"]
    assert "IndexError: there is no cell (9, 9)" in evidence.details()
    assert "in Model.max_tile_exists\n" in evidence.details()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("while True: pass", "endless loop?\n  Your code: model.py, line"),
        ("import os; os._exit(3)", "status 3"),
        ("raise SystemExit", "SystemExit"),
        ("input()", "EOFError"),
        ("bytearray(2**34)", "MemoryError"),
        ("Model.max_tile_exists(board)", "RecursionError"),
    ],
)
def test_code_that_does_not_answer_costs_the_part_that_it_is_in(line, words, two_parts, tmp_path):
    parts = parts_of("2048", starting_max_tile_with(line), tmp_path, limits=CodeLimits(0.3))
    assert losing(parts) == ["max_tile"]
    assert parts["max_tile"].mark == 0
    assert words in parts["max_tile"].details()


def test_a_syntax_error_is_shown_with_its_line(two_parts, tmp_path):
    parts = parts_of("2048", starting_max_tile_with("if x = 1: pass"), tmp_path)
    assert "SyntaxError" in parts["empty_space"].details()
    assert parts["empty_space"].details().endswith("\n    if x = 1: pass")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass", "Got:       None; is a `return` missing?"),
        ("return None", "Got:       None\n"),
        ("if board.size > 99: return True\n        raise NotImplementedError", "Failed: 2048 is"),
        ("pass\ninput()\nclass Rest:\n    def rest():\n        pass", "under `if __name__"),
    ],
)
def test_a_beginners_slip_is_named(body, words, two_parts, tmp_path):
    gap = "# TODO: part 2\n        raise NotImplementedError"
    files = edited(blank("2048"), gap, body)
    assert words in parts_of("2048", files, tmp_path)["max_tile"].details()


def test_a_solution_may_import_its_own_files_however_they_were_saved(two_parts, tmp_path):
    (tmp_path / "mine.py").write_bytes("# é\r\nGOAL = 2048\r\n".encode("utf-16"))
    files = edited(model("2048"), "MAX_PIECE = 2048", "from mine import GOAL as MAX_PIECE")
    assert losing(parts_of("2048", files, tmp_path)) == []


def test_a_students_own_probes_are_not_used(two_parts, tmp_path):
    files = {**unwritten(model("2048"), "Model._tilt_column"), "probes.py": "raise OSError"}
    assert parts_of("2048", files, tmp_path)["empty_space"].mark == 10


def test_the_engines_and_the_model_are_out_of_reach(bubblewrap, two_parts, tmp_path):
    import quadcade

    place = f"{quadcade.__path__[0]}/games/twenty48/assignment/hand_out/model.py"
    for line, error in (
        ("import quadcade", "ModuleNotFound"),
        (f"open({place!r})", "FileNotFound"),
    ):
        part = parts_of("2048", starting_max_tile_with(line), tmp_path)["max_tile"]
        assert (part.mark, error in part.details()) == (0, True)


def test_tests_earn_the_share_of_faults_that_they_catch_and_wrong_ones_catch_nothing(tmp_path):
    tests = (
        "import pytest\nfrom worm import Worm\n"
        "def test_wrong(): assert False\n"
        "def test_backwards():\n"
        "    with pytest.raises(ValueError): Worm('Al', 0, 0, 0, 1).move(-1)\n"
    )
    part = parts_of("worms", {"test_worm.py": tests}, tmp_path)["tests"]
    passed = [each.check for each in part.grade.verdicts if each.is_passed]
    assert (part.mark, passed) == (1, ["they catch this: a worm walks backwards"])
    assert "test_wrong" in part.details()


def test_members_with_no_docstring_are_named_and_cost_nothing_by_default(tmp_path):
    files = unwritten({"worm.py": model("worms")["worm.py"]}, "Worm.turn")
    part = parts_of("worms", files, tmp_path)["docstrings"]
    assert (part.out_of, "['turn']" in part.details()) == (0, True)


def test_rounding_never_gives_full_marks():
    assert marks_for([Weight("a", "A", 1)], {"a": Grade(0.999)})[0].mark == 0.99
