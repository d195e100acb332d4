"""The model solutions, the skeletons and the hand-outs."""

import importlib
import json
import math
import random
import re
import subprocess
import sys

import pytest

from quadcade.classroom.assignments.settings import write_hand_out
from quadcade.games.worms.assignment import faults
from tests.classroom.assignments import solutions
from tests.classroom.assignments.solutions import GAMES, losing, part_of, parts_of

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_the_model_gets_100(game, tmp_path):
    parts = parts_of(game, solutions.model(game), tmp_path).values()
    assert sum(part.mark for part in parts) == 100
    assert all(part.grade.share == 1 and not part.grade.note for part in parts)


@every_game
def test_the_skeleton_loads_and_gets_0(game, tmp_path):
    graded = solutions.task_of(game).grade(solutions.write(tmp_path, solutions.blank(game)), 7)
    assert graded.problem == ""
    assert {grade.share for grade in graded.grades.values()} == {0}
    for exercise in filter(lambda each: each.gaps, part_of(game).exercises):
        assert graded.grades[exercise.name].note.startswith(f"Not written yet: {exercise.file}")


@every_game
def test_a_right_solution_in_another_style_gets_100(game, tmp_path):
    assert losing(parts_of(game, solutions.beginners(game), tmp_path)) == []


def test_the_2048_model_agrees_with_the_outside_data(shared_data):
    from quadcade.games.twenty48.assignment.hand_out.model import Board, Model, Side
    from quadcade.games.twenty48.assignment.hand_out.probes import rows

    cases = json.loads((shared_data / "2048" / "cs61b.json").read_text())
    assert len(cases) > 80
    for case in cases:
        model = Model(board := Board.from_rows(case["rows"]))
        found = {
            "game_over": model.game_over,
            "empty_space": Model.empty_space_exists(board),
            "max_tile": Model.max_tile_exists(board),
            "move_exists": Model.at_least_one_move_exists(board),
        }
        if case["op"] == "tilt":
            changed = model.tilt(Side(case["side"]))
            found["tilt"] = {"rows": rows(board), "score": model.score, "changed": changed}
        assert found[case["op"]] == case["expected"], case["name"]


def test_the_worms_model_agrees_with_the_outside_data(shared_data, monkeypatch):
    from quadcade.games.worms.assignment.hand_out.worm import Worm

    engine_tests = importlib.import_module("tests.games.worms.rules.test_worm")
    monkeypatch.setattr(engine_tests, "Worm", Worm)
    monkeypatch.setattr(engine_tests, "RuleError", (ValueError, AssertionError))
    engine_tests.test_the_cases_of_the_course_hold(shared_data)


def test_the_given_2048_loop_deals_tiles_by_the_course_rules():
    from quadcade.games.twenty48.assignment.hand_out.model import Board, Command, Game, Model
    from quadcade.games.twenty48.assignment.hand_out.probes import rows

    def tiles(game):
        return [tile for row in rows(game.model.board) for tile in row if tile]

    game, dealt = Game(Model(Board(4)), random.Random(1)), []
    for _ in range(400):
        game.play([999, Command.QUIT, Command.UP])
        dealt += tiles(game)
    assert len(dealt) == 800
    assert math.isclose(dealt.count(2) / 800, 0.75, abs_tol=0.05)
    for start, count in (([[2, 0], [0, 0]], 1), ([[0, 0], [2, 0]], 2), ([[1024, 0], [1024, 0]], 1)):
        game = Game(Model(Board.from_rows(start)))
        game.obey(Command.UP)
        assert len(tiles(game)) == count


def test_every_planted_fault_changes_the_model():
    source = part_of("worms").solved["worm.py"]
    assert all(old in source for old, _ in (*faults.FAULTS.values(), *faults.HARMLESS))


@every_game
def test_the_task_has_its_pictures_and_names_every_gap(game):
    files = solutions.task_of(game).hand_out(is_solved=False)
    task = files["TASK.md"]
    assert set(re.findall(r"\]\((.+?)\)", task)) == {
        name for name in files if name.endswith(".svg")
    }
    assert "quadcade assignment check" in task
    for number, exercise in enumerate(part_of(game).exercises, 1):
        assert f"## Part {number}:" in task
        assert [gap for gap in exercise.gaps if gap.rpartition(".")[2] not in task] == []


@every_game
def test_the_starter_tests_pass_on_the_model_in_a_folder_of_their_own(game, tmp_path):
    write_hand_out(solutions.task_of(game), tmp_path, is_solved=True)
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "--assert=plain"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
