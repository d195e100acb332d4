"""What works with `python bot.py` works in the sandbox."""

import subprocess
import sys
import textwrap

import pytest

import quadcade
from quadcade.bots.files.player import BotFile, BotLimits, find_source
from quadcade.bots.players import Player
from quadcade.sandbox import installed


def printed_by(path, code):
    ending = "def choose(state, seat, seconds):\n    print(work())\n    return 'north'\n"
    path.parent.mkdir(exist_ok=True)
    path.write_text(textwrap.dedent(code) + ending)
    closed = []
    bot = BotFile(find_source(path), BotLimits(bank=100, startup=100), closed.append)
    quadcade.play_match(quadcade.load("snake"), [Player("bot", bot)], max_moves=2)
    return closed[0].output.splitlines()


@pytest.mark.parametrize(
    ("way", "method"),
    [
        ("sandboxed", "fork"),
        ("sandboxed", "spawn"),
        ("sandboxed", "forkserver"),
        ("spawned", "spawn"),
    ],
    indirect=["way"],
)
def test_a_bot_may_keep_a_pool_of_processes(tmp_path, way, method):
    code = f"""
        import functools, multiprocessing
        from concurrent.futures import ProcessPoolExecutor
        def square(n):
            return n * n
        @functools.cache
        def pool():
            return ProcessPoolExecutor(2, multiprocessing.get_context("{method}"))
        def work():
            return sum(pool().map(square, range(4)))
    """
    assert printed_by(tmp_path / "my bot.py", code) == ["14", "14"]


def test_a_bot_loads_a_pickle_of_its_own_class(tmp_path):
    code = """
        import pickle
        class Brain:
            size = 7
        if __name__ == "__main__":
            open("brain.pickle", "wb").write(pickle.dumps(Brain()))
        def work():
            return pickle.loads(open("brain.pickle", "rb").read()).size
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(code)], cwd=tmp_path, check=True)
    assert printed_by(tmp_path / "bot.py", code) == ["7", "7"]


def test_an_editable_library_is_seen_without_the_rest_of_its_project(
    tmp_path, monkeypatch, bubblewrap
):
    project, site = tmp_path / "project", tmp_path / "site"
    (project / "course_kit").mkdir(parents=True)
    (project / "course_kit" / "__init__.py").write_text("NAME = 'kit'")
    (project / "marks.py").touch()
    site.mkdir()
    (site / "kit.pth").write_text(f"{project}\n")
    folders = [*installed.site_folders(), str(site)]
    monkeypatch.syspath_prepend(project)
    monkeypatch.setattr(installed, "site_folders", lambda: folders)
    monkeypatch.setattr(installed, "editable", installed.editable.__wrapped__)
    code = """
        import course_kit, importlib.util
        def work():
            return course_kit.NAME, importlib.util.find_spec("marks")
    """
    assert printed_by(tmp_path / "ann" / "b.py", code)[0] == "('kit', None)"


@pytest.mark.parametrize("is_working_folder", [False, True])
def test_libraries_in_an_added_folder_are_seen_unless_we_work_there(
    tmp_path, monkeypatch, bubblewrap, is_working_folder
):
    libraries = tmp_path / "libraries"
    (libraries / "course_kit-1.dist-info").mkdir(parents=True)
    (libraries / "course_kit.py").touch()
    monkeypatch.syspath_prepend(libraries)
    monkeypatch.chdir(libraries if is_working_folder else tmp_path)
    code = """
        import importlib.util
        def work():
            return importlib.util.find_spec("course_kit") is None
    """
    assert printed_by(tmp_path / "ann" / "b.py", code)[0] == str(is_working_folder)
