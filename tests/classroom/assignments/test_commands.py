"""`quadcade assignment`, as a teacher and a student use it."""

import csv
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from quadcade.classroom.assignments.settings import read_assignment
from quadcade.cli import command
from quadcade.sandbox import walls
from tests.classroom.assignments import solutions
from tests.classroom.assignments.solutions import edited, hand_out, model, write

SCRIPTS = ("setup.sh", "run_autograder")
STORED = Path(__file__).parents[2] / "stored"
RIGHT = solutions.beginners("2048")
HALF_RIGHT = edited(RIGHT, ">= MAX_PIECE", "== MAX_PIECE")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        status = command.run(["assignment", *line.split()])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def change_settings(old, new, folder="lab"):
    path = Path(folder, "assignment.toml")
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_new_never_overwrites_and_then_writes_nothing(run):
    write(Path("lab"), {"model.py": "mine"})
    status, words = run("new 2048 lab")
    assert (status, "model.py exists already" in words) == (2, True)
    assert [(each.name, each.read_text()) for each in Path("lab").iterdir()] == [
        ("model.py", "mine")
    ]


def test_check_exits_with_0_only_for_full_marks_and_uses_the_teachers_marks(run, two_parts):
    run("new 2048 solved --solved")
    assert run("check solved")[0] == 0
    hand_out(Path("lab"), "2048", HALF_RIGHT)
    change_settings("max_tile = 10", "max_tile = 3")
    status, words = run("check lab --json")
    marks = json.loads(words)
    assert (status, list(marks)) == (1, ["mark", "out_of", "parts"])
    assert (marks["mark"], marks["out_of"], marks["parts"][1]["mark"]) == (12, 13, 2)


def test_check_finds_the_folder_and_shows_a_syntax_error_once(run, two_parts, monkeypatch):
    monkeypatch.chdir(hand_out(Path("lab"), "2048", {"model.py": "class Model(:"}))
    status, words = run("check")
    assert (status, words.count("SyntaxError"), words.count("(see part 1)")) == (1, 1, 1)
    assert run("check model.py") == (status, words)


def test_a_file_that_would_not_be_read_is_refused_in_place_of_the_folder(run):
    hand_out(Path("lab"), "2048", {"model_2.py": ""})
    Path("class.zip").touch()
    status, words = run("check lab/model_2.py")
    assert (status, "model_2.py is not assignment.toml or model.py" in words) == (2, True)
    assert "class.zip is a file; name the assignment's" in run("mark class.zip lab --dry-run")[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_windows_editors_save_them_read_like_clean_ones(run, encoding):
    run("new 2048 lab")
    change_settings('title = "2048"', 'title = "Övning 1"')
    clean, path = read_assignment(Path("lab")), Path("lab/assignment.toml")
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert read_assignment(Path("lab")) == clean
    assert clean.title == "Övning 1"


@pytest.mark.parametrize(
    ("kind", "old", "new", "words"),
    [
        ("", "max_tile = 10", "max_tiles = 10", "no part 'max_tiles'"),
        ("", "max_tile = 10", "", "max_tile has no marks"),
        ("", "max_tile = 10", "max_tile = -1", ">= 0.0 - at `marks.max_tile`"),
        ("", '"classes"', '"class"', '`kind = "classes"` or `kind = "bot"`'),
        ("", "max_tile = 10", "max_tile = 7,5", "line 10 is not TOML"),
        ("", "seconds = 2", "second = 2", "unknown field `second`"),
        ("", "format = 1", "format = 2", "newer release"),
        ("", 'game = "2048"', 'game = "go"', "no game 'go'"),
        ("--bot", "# size = 4", "size = 99", "size"),
        ("--bot", "score = 6000", "score = 600", "baseline 4000 must be below 600"),
        ("--bot", "score = 6000", 'against = "easy"', "has a `score`"),
    ],
)
def test_wrong_settings_are_refused_with_their_cause(run, kind, old, new, words):
    run(f"new 2048 lab {kind}")
    change_settings(old, new)
    status, said = run("check lab")
    assert (status, words in said, "assignment.toml" in said) == (2, True, True), said


def moodle_class():
    renamed = {"model (1).py": model("2048")["model.py"].replace("_tilt_column", "_slide")}
    twin = {"model.py": HALF_RIGHT["model.py"].replace("watchers", "ears")}
    folders = [renamed, twin, {"model.py": "class Model(:"}, {"notes.txt": "sorry"}]
    for number, (name, files) in enumerate(zip(("Ann", "Cy", "Di", "Ed"), folders, strict=True)):
        write(Path(f"class/{name} Lee_{number}_assignsubmission_file_"), files)
    hand_out(Path("class/Bo Lee_9_assignsubmission_file_"), "2048", HALF_RIGHT)
    rows = [f"{name} Lee;{name}@x.org" for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    Path("roster.csv").write_text("\n".join(["Name;Email", *rows]))


def test_a_class_is_marked_and_only_what_changed_is_marked_again(run, two_parts):
    run("new 2048 lab")
    moodle_class()
    assert "6 students: 4 can be marked." in run("mark lab class --roster roster.csv --dry-run")[1]
    line = "mark lab class --out out --roster roster.csv --no-sandbox"
    status, words = run(line)
    assert (status, "6 students: 4 to mark." in words) == (0, True), words
    rows = {row["student"].split()[0]: row for row in table("out/marks.csv")}
    assert list(rows["Ann"])[:6] == ["student", "id", "mark", "out_of", "status", "empty_space"]
    assert [row["mark"] for row in rows.values()] == ["20", "16.67", "16.67", "0", "0", "0"]
    assert "is the model solution" in rows["Ann"]["flags"]
    assert (rows["Bo"]["status"], "same as Cy Lee" in rows["Bo"]["flags"]) == ("ok", True)
    assert rows["Di"]["status"] == "model.py does not load"
    assert ("no Python file" in rows["Ed"]["status"], rows["Flo"]["status"]) == (
        True,
        "handed in nothing",
    )
    moodle = table("out/moodle.csv")[1]
    assert (moodle["Identifier"], moodle["Email address"]) == ("Participant 9", "Bo@x.org")
    assert (moodle["Grade"], moodle["Last modified (grade)"]) == ("16.67", "")
    pages = {path.name.split()[0]: path.read_text() for path in Path("out/feedback").iterdir()}
    assert len(pages) == 6
    assert ("a larger tile counts" in pages["Bo"], "Cy" in pages["Bo"]) == (True, False)
    assert (pages["Di"].count("SyntaxError"), pages["Di"].count("See part 1.")) == (1, 1)
    assert "the median is 16.67 of 20" in words
    hardest = Path("out/index.html").read_text().partition("hardest first")[2]
    assert hardest.index("The largest tile") < hardest.index("Empty space")

    change_settings("max_tile = 10", "max_tile = 40")
    write(Path("class/Di Lee_2_assignsubmission_file_"), RIGHT)
    assert "6 students: 1 to mark." in run(line)[1]
    assert [row["mark"] for row in table("out/marks.csv")][1:4] == ["36.67", "36.67", "50"]


def test_canvas_gets_its_own_ids_and_columns_from_several_processes(run):
    run("new snake lab")
    write(Path("class"), {"leeann_135_468_snake.py": model("snake")["snake.py"]})
    assert run("mark lab class --out out --jobs 2 --no-sandbox")[0] == 0
    possible, ann = table("out/canvas.csv")
    assert list(ann) == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Snake"]
    assert (possible["Student"], possible["Snake"]) == ("Points Possible", "100")
    assert (ann["ID"], ann["Snake"]) == ("135", "100")


def test_a_class_is_marked_on_a_dask_worker_with_several_threads(run, two_parts):
    distributed = pytest.importorskip("distributed")
    run("new 2048 lab")
    source = model("2048")["model.py"]
    write(Path("class"), {f"{name}.py": f"{source}# {name}" for name in ("ann", "ben")})
    local = {"host": "127.0.0.1", "protocol": "tcp", "processes": False, "dashboard_address": None}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        status, words = run(
            f"mark lab class --out out --no-sandbox --dask {cluster.scheduler_address}"
        )
    assert (status, [row["mark"] for row in table("out/marks.csv")]) == (0, ["20", "20"]), words


def test_mark_refuses_to_run_with_no_sandbox_unless_it_is_told_to(run, monkeypatch):
    run("new 2048 lab")
    moodle_class()
    monkeypatch.setattr(walls, "is_available", lambda: False)
    status, words = run("mark lab class --out out")
    assert (status, "--no-sandbox" in words, Path("out").exists()) == (2, True, False)


def test_results_are_never_mixed_up_or_overwritten(run, two_parts):
    run("new 2048 lab")
    run("new chess chess")
    write(Path("one/ann"), {"model.py": "class Model: pass", "board.py": "class Board: pass"})
    write(Path("two/ben"), {"model.py": "class Model: pass"})
    write(Path("mine"), {"marks.csv": "by hand"})
    assert run("mark lab one --out out --no-sandbox")[0] == 0
    for line, words in (
        ("lab two --out out", "another class"),
        ("chess one --out out", "another assignment"),
        ("chess two --out new", "hand-ins for Chess? ben: no file defines Board"),
        ("lab one --out mine", "marks.csv exists already"),
    ):
        status, said = run(f"mark {line} --no-sandbox")
        assert (status, words in said) == (2, True), said
    Path("out/marking.sqlite3").write_text("not a database, by any means")
    assert "is damaged" in run("mark lab one --out out --no-sandbox")[1]


FIRST_MOVE = "def choose(state, seat, seconds):\n    return state.legal_moves(seat)[0]\n"


@pytest.mark.parametrize(
    ("kind", "work", "mark", "feedback"),
    [
        ("", {"model.py": "class Model:\n    empty_space_exists = bool\n"}, "0", "Failed:"),
        ("-bot", {"bot.py": FIRST_MOVE}, "22.22", "It won 0, drew 5 and lost 1."),
    ],
)
def test_stored_settings_and_grades_give_their_marks(run, monkeypatch, kind, work, mark, feedback):
    monkeypatch.setattr("quadcade.classroom.assignments.marking.VERSION", "stored")
    write(Path("class/ann"), work)
    shutil.copy(STORED / f"assignment-1{kind}.toml", write(Path("lab"), {}) / "assignment.toml")
    shutil.copy(STORED / f"marking-1{kind}.sqlite3", write(Path("out"), {}) / "marking.sqlite3")
    assert "1 student: 0 to mark." in run("mark lab class --out out --no-sandbox")[1]
    assert table("out/marks.csv")[0]["mark"] == mark
    assert feedback in Path("out/feedback/ann.html").read_text()


BORROWER = """import quadcade
def choose(state, seat, seconds):
    try:
        match = quadcade.play_match(state.game, ["hard"], start=state.position(), max_moves=1)
        return match.moves[0]
    except Exception:
        return state.legal_moves()[0]
"""


@pytest.mark.compiled
def test_a_bot_is_marked_by_score_and_one_that_uses_a_built_in_player_gets_nothing(run):
    run("new 2048 lab --bot")
    for old, new in (
        ("games = 10", "games = 2"),
        ("score = 6000", "score = 8"),
        ("baseline = 4000", "baseline = 0"),
        ("= 2000", "= 30"),
    ):
        change_settings(old, new)
    change_settings("bank = 2", "bank = 60")
    crash = "def choose(state, seat, seconds):\n    1 / 0\n"
    write(Path("class"), {"ann.py": FIRST_MOVE, "ben.py": BORROWER, "cy.py": crash})
    assert run("mark lab class --out out --no-sandbox")[0] == 0
    ann, ben, cy = table("out/marks.csv")
    assert (ann["score_8"], 0 < float(ann["score_12000"]) < 3) == ("30", True)
    assert (ben["mark"], ben["flags"]) == ("0", "uses a built-in player")
    assert (cy["mark"], cy["status"]) == ("0", "forfeited 2 of 2 games")
    assert "bot.py, line 2" in Path("out/feedback/cy.html").read_text()


@pytest.mark.compiled
def test_a_bot_is_marked_by_its_share_of_the_points_against_a_level(run):
    run("new chess lab --bot")
    for old, new in (("games = 10", "games = 2"), ("= 300", "= 2"), ("bank = 2", "bank = 60")):
        change_settings(old, new)
    write(Path("lab"), {"bot.py": FIRST_MOVE})
    parts = json.loads(run("check lab --json")[1].splitlines()[0])["parts"]
    assert [part["mark"] for part in parts] == [30, 26.67]  # half the points, where 75% earns all
    assert parts[0]["note"] == "It won 0, drew 2 and lost 0. Marks begin above 25%."


def test_the_autograder_runs_from_its_zip_with_no_sandbox(run, tmp_path):
    run("new 2048 lab")
    assert run("gradescope lab auto.zip")[0] == 0
    assert run("gradescope lab auto.zip")[0] == 2
    root = tmp_path / "autograder"
    with zipfile.ZipFile("auto.zip") as archive:
        assert all(archive.getinfo(each).external_attr >> 16 & 0o111 for each in SCRIPTS)
        archive.extractall(root / "source")
    shutil.copy(root / "source" / "run_autograder", root)
    write(root / "submission", HALF_RIGHT)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = {**os.environ, "PATH": path, "QUADCADE_SANDBOX": "no"}
    subprocess.run(["bash", root / "run_autograder"], env=variables, check=True)
    results = json.loads((root / "results" / "results.json").read_text())
    assert results["score"] == 96.67 == pytest.approx(sum(e["score"] for e in results["tests"]))
    assert [each["status"] for each in results["tests"]] == ["passed", "failed", *["passed"] * 4]
    for each in results["tests"]:
        assert set(each) == {"name", "score", "max_score", "status", "output", "visibility"}
        assert each["visibility"] == "visible"
