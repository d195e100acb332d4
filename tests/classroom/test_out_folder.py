"""Results that are written again, while a teacher has some of them open."""

from pathlib import Path

import pytest

from quadcade.classroom.files import file_names
from quadcade.cli.command import run
from tests.arena.classroom import STEADY, rows
from tests.classroom.exports import moodle, write

WORK = {"model.py": "class Model: pass", "bot.py": STEADY.format("pass")}


@pytest.fixture(params=["marks.csv", "standings.csv"])
def table(request, tmp_path, monkeypatch):
    """A class in which Ben has handed in nothing, and the table that each command makes of it."""
    monkeypatch.chdir(tmp_path)
    write(Path("class", moodle("Ann Lee", 1)), WORK)
    Path("roster.csv").write_text("name\nAnn Lee\nBen Ng")
    run(["assignment", "new", "2048", "lab", "--bot"])
    settings = Path("lab/assignment.toml")
    settings.write_text(settings.read_text().replace("= 2000", "= 1").replace("= 10 ", "= 1 "))
    assert make(request.param) == 0
    return request.param


def make(table):
    start = {
        "marks.csv": "assignment mark lab --no-sandbox",
        "standings.csv": "tournament 2048 --games 1 --max-moves 1",
    }
    return run(f"{start[table]} class --roster roster.csv --out out".split())


def test_a_table_that_is_open_in_a_spreadsheet_stops_nothing_else(table, monkeypatch, capsys):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == table:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        assert make(table) == 0  # it is up to date
        write(Path("class", moodle("Ben Ng", 2)), WORK)
        assert make(table) == 1
    assert f"could not replace {Path('out', table)}. Close it" in capsys.readouterr().err
    assert "handed in nothing" not in Path("out/index.html").read_text("utf-8")
    assert make(table) == 0
    assert [row["status"] for row in rows(Path("out", table))] == ["ok", "ok"]


def test_a_late_student_is_left_with_one_page(table):
    write(Path("class", moodle("Ben Ng", 2)), WORK)
    make(table)
    pages = sorted(path.stem for path in Path("out/feedback").iterdir())
    assert pages == ["Ann Lee_1", "Ben Ng_2"]


def test_pages_get_names_that_windows_allows_and_tells_apart():
    names = file_names(["ann", "Ann", "Con", "aux.1", "Connor", "a:b"]).values()
    assert [name.partition("-")[0] for name in names] == [
        *("ann", "Ann", "_Con", "_aux.1", "Connor", "a_b")
    ]
    assert len({name.casefold() for name in names}) == 6
