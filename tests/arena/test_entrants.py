import pytest

import quadcade
from quadcade.arena.entrants import gather
from tests.arena.classroom import quickly, standings, write_class
from tests.arena.messy_class import PUPILS, SHAPES, write_export, write_roster
from tests.classroom.exports import moodle, write


@pytest.fixture
def gathered(tmp_path_factory):
    def by_name(*players, against=()):
        """The files that each entrant has."""
        copies, game = tmp_path_factory.mktemp("copies"), quadcade.load("2048")
        lineup = gather(list(map(str, players)), list(map(str, against)), game, copies)
        return {
            each.name: each.source and sorted(p.name for p in each.source.path.parent.iterdir())
            for each in lineup.entrants
        }

    return by_name


@pytest.mark.parametrize("one_by_one", [False, True])
def test_a_class_is_the_same_as_a_folder_and_as_a_list(gathered, tmp_path, one_by_one):
    folder = write_class(tmp_path, dict.fromkeys(["ann", "bot", "cai/Bot", "dee/brain"], "pass"))
    write(folder, {"dee/bot.py": "from brain import choose", "cai/tables.py": "WORTH = 1"})
    assert gathered(*(folder.iterdir() if one_by_one else [folder])) == {
        "ann": ["ann.py"],
        "bot": ["bot.py"],
        "cai": ["Bot.py", "tables.py"],
        "dee": ["bot.py", "brain.py"],
    }


def test_a_bot_py_that_is_named_brings_its_folder(gathered, tmp_path):
    write_class(tmp_path, {"ann/bot": "pass", "ann/rival": "pass"})
    assert gathered(tmp_path / "ann" / "bot.py") == {"ann": ["bot.py", "rival.py"]}


def test_a_student_may_have_a_levels_name_and_a_reference_may_lie_in_the_class(gathered, tmp_path):
    write_class(tmp_path, {"easy": "pass", "model": "pass"})
    found = gathered(tmp_path, "easy", against=[tmp_path / "model.py"])
    assert found == {"easy": None, "easy 2": ["easy.py"], "model": ["model.py"]}


def test_the_teacher_hears_of_what_is_left_out_and_one_player_is_no_error(tmp_path):
    folder = write(write_class(tmp_path, {"ann": "pass"}), {"ben/a.pdf": "", "notes.txt": ""})
    write(folder, {"marks/marking.sqlite3": ""})
    for _ in range(2):
        printed = quickly("chess", folder, out=folder / "out")
        assert "nobody's hand-in: marks, notes.txt\n" in printed
    assert {name: line["status"] for name, line in standings(folder / "out").items()} == {
        "ann": "had no game to play",
        "ben": "it has no Python file (found a.pdf)",
    }


def test_the_standings_name_students_and_tell_of_a_problem_that_begins_with_ok(
    unrun_bots, tmp_path
):
    files = {f"{moodle('Ann Lee', 1)}/bot.py": "", f"{moodle('Fay', 2)}/okafor.zip": "PK"}
    printed = quickly("2048", write(tmp_path / "class", files), "--max-moves", "1", out=tmp_path)
    assert ("Ann Lee" in printed, "assignsubmission" in printed) == (True, False)
    assert "\nFay: okafor.zip is damaged" in printed
    assert 'bad">okafor.zip is damaged' in (tmp_path / "index.html").read_text("utf-8")


def test_a_mistyped_folder_is_called_a_folder(tmp_path):
    assert "there is no folder or level 'clas'" in quickly("2048", "clas", out=tmp_path, status=2)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_dry_run_has_the_right_row_for_all_of_a_messy_class(tmp_path, shape):
    arguments = ("snake", write_export(tmp_path, shape), "--roster", write_roster(tmp_path))
    lines = quickly(*arguments, "--dry-run", out=tmp_path / "out").splitlines()
    assert lines[-1] == "30 students: 25 can play. Nothing was run."
    assert not (tmp_path / "out").exists()
    for pupil in PUPILS:
        (line,) = (each for each in lines if each.startswith(pupil.name))
        assert ("ok" if pupil.status.startswith("forfeited") else pupil.status) in line
        assert pupil.flag in line
        assert bool(pupil.flag) == any(word in line for word in ("same as", "starter", "built-in"))
