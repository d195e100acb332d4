import pytest

import quadcade
from quadcade.arena.entrants import gather
from tests.arena.classroom import tournament, write_class


def gathered(*paths):
    """Whether each entrant may see the folder around it, by name."""
    entrants = gather(list(map(str, paths)), (), quadcade.load("2048"), print)
    return {each.name: each.source.has_folder for each in entrants}


@pytest.mark.parametrize("one_by_one", [False, True])
def test_a_class_is_the_same_as_a_folder_and_as_a_list(tmp_path, one_by_one):
    folder = write_class(tmp_path, dict.fromkeys(["ann", "bot", "cai/Bot", "dee/brain"], "pass"))
    (folder / "dee" / "bot.py").write_text("from brain import choose")
    (folder / "cai" / "tables.py").write_text("WORTH = 1")
    paths = folder.iterdir() if one_by_one else [folder]
    assert gathered(*paths) == {"ann": False, "bot": False, "cai": True, "dee": True}


def test_the_teacher_hears_of_work_that_is_left_out(tmp_path):
    folder = write_class(tmp_path, {"ann": "pass", "ben/my_bot": "pass"})
    (folder / "cai.py.txt").touch()
    (folder / ".DS_Store").touch()
    (folder / "out").mkdir()
    done = tournament("2048", folder, "--games", "1", "--max-moves", "1", out=folder / "out")
    assert "nor name/bot.py: ben, cai.py.txt\n" in done.stderr
