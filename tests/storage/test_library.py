import contextlib
import shutil
import sqlite3
import subprocess
import sys
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

import quadcade
from quadcade.core.errors import FileError
from quadcade.matches import record, wording
from quadcade.matches.match import Mark
from quadcade.matches.table import new_table
from quadcade.storage import captions
from quadcade.storage.autosave import Autosave
from quadcade.storage.library import Library
from quadcade.storage.mounts import is_on_network
from quadcade.storage.scores import best_score, score_lines
from tests.rule_sets import every_rule_set, play_some


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def library(home, warnings):
    with contextlib.closing(Library(home, warnings.append)) as opened:
        yield opened


def saved_game(library, name="2048", moves=5, finish=False, players=(), seed=1, **options):
    table = new_table(quadcade.load(name, **options), players, seed=seed)
    autosave = Autosave(table, library)
    play_some(table.match, moves)
    if finish:
        table.match.retire(0, "resignation")
    autosave.sync()
    return table, autosave


def run_sql(library, statement):
    with contextlib.closing(sqlite3.connect(library.path)) as db, db:
        db.execute(statement)


@every_rule_set
def test_a_saved_game_reopens_as_it_was(game, library):
    table = new_table(game, seed=1)
    autosave = Autosave(table, library)
    for count in range(1, 6):
        play_some(table.match, count)
        autosave.sync()
    (saved,) = library.games(unfinished=True)
    assert record.record_of(library.reopen(saved.number).match) == record.record_of(table.match)


def test_clocks_opponents_and_undone_moves_are_saved(library):
    table = new_table(quadcade.load("chess"), ["hard", "human"], clock="5+3", seconds=2)
    autosave = Autosave(table, library)
    play_some(table.match, 6)
    autosave.sync()
    table.match.take_back([1])
    table.match.spend(1, 100)
    autosave.close()
    again = library.reopen(1).table()
    assert (again.match.moves, again.match.marks) == (table.match.moves, {Mark.UNDO})
    assert again.match.clock.left == table.match.clock.left
    assert ([player.name for player in again.players], again.seconds) == (["hard", "human"], 2)


def test_games_with_no_person_or_no_move_are_not_saved(library, home):
    saved_game(library, players=["random"])
    saved_game(library, moves=0)
    assert (library.games(), home.exists()) == ([], False)


def test_a_score_stays_when_its_finished_game_is_taken_back(library):
    table, autosave = saved_game(library, moves=20, finish=True)
    score = table.match.state.scores[0]
    table.match.rewind(2)
    autosave.sync()
    assert [each.summary.moves for each in library.games()] == [2, 20]
    assert best_score(library.games(), table.match) == score


def test_a_score_names_its_board_and_only_the_options_that_are_unusual(library):
    saved_game(library, "snake", finish=True)
    saved_game(library, "snake", finish=True, width=20, walls="wrap")
    details = [line.detail for line in score_lines(library.games())]
    assert details == ["17 × 15", "20 × 15, edges lead across"]


def test_scores_are_kept_apart_by_rules_and_size_and_help_is_marked(library):
    plain, _ = saved_game(library, moves=10, finish=True)
    saved_game(library, moves=10, finish=True, size=5)
    saved_game(library, "chess", finish=True, players=["human", "easy"])
    helped, autosave = saved_game(library, moves=40)
    helped.match.marks.add(Mark.HINTS)
    helped.match.retire(0, "resignation")
    autosave.sync()
    four, five, chess = score_lines(library.games())
    best, unaided = helped.match.state.scores[0], plain.match.state.scores[0]
    assert (four.detail, four.result) == ("4 × 4", f"best {best} (hints), {unaided} unaided")
    assert (five.detail, five.games) == ("5 × 5", 1)
    assert (chess.detail, chess.result) == ("against easy", "won 0, drew 0, lost 1")


def test_two_programs_that_go_on_with_one_game_each_keep_their_own(library):
    saved_game(library)
    tables = [library.reopen(1).table() for _ in range(2)]
    for seed, table in enumerate(tables):
        autosave = Autosave(table, library)
        play_some(table.match, 15, seed)
        autosave.sync()
    assert [library.reopen(n).match.moves for n in (1, 2)] == [each.match.moves for each in tables]


def test_programs_that_run_at_once_lose_no_game(library):
    code = """from quadcade.storage.home import data_folder
from tests.storage.test_library import Library, saved_game
for _ in range(12): saved_game(Library(data_folder(), exit), finish=True)"""
    programs = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]
    assert [program.wait() for program in programs] == [0, 0]
    assert len(library.games()) == 24


def test_a_damaged_file_is_set_aside_and_saving_goes_on(library, home, warnings):
    home.mkdir()
    for number in (1, 2):
        library.close()
        library.path.write_bytes(b"not a database %d" % number * 100)
        saved_game(library)
    kept = sorted(path.read_bytes()[:16] for path in home.glob("games-damaged*.sqlite3"))
    assert kept == [b"not a database 1", b"not a database 2"]
    assert len(library.games()) == 1
    assert "set aside" in warnings[0]


@pytest.mark.parametrize(
    "damage",
    ["UPDATE moves SET move = 'x'", "DELETE FROM moves WHERE number = 4", "DELETE FROM setups"],
)
def test_a_damaged_game_is_set_aside(library, damage):
    saved_game(library)
    run_sql(library, damage)
    with pytest.raises(FileError, match="damaged, and is set aside"):
        library.reopen(1)
    assert library.games() == []


def test_a_file_from_a_newer_release_is_left_alone(library, warnings):
    saved_game(library)
    library.close()
    run_sql(library, "PRAGMA user_version = 99")
    before = library.path.read_bytes()
    saved_game(library)
    assert "newer release" in warnings[0]
    assert library.path.read_bytes() == before


def test_moves_made_while_the_disk_is_full_are_saved_once_there_is_room(library, warnings):
    table, autosave = saved_game(library, size=8)
    library._connection.execute("PRAGMA max_page_count = 1")
    play_some(table.match, 1000)
    autosave.sync()
    assert "disk is full" in warnings[0]
    autosave.close()
    assert len(library.reopen(1).match.moves) == 1000


def test_a_folder_that_cannot_be_made_is_reported_once(tmp_path, warnings):
    (tmp_path / "file").touch()
    library = Library(tmp_path / "file" / "home", warnings.append)
    saved_game(library)
    saved_game(library)
    (warning,) = warnings
    assert warning.startswith("Games are not being saved")


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [(b"revision INT", b"revisiom INT"), (b"CREATE TABLE moves", b"CREATE T\xffBLE moves")],
)
def test_a_file_with_damaged_tables_is_set_aside(library, home, sound, damaged):
    saved_game(library)
    library.close()
    library.path.write_bytes(library.path.read_bytes().replace(sound, damaged))
    saved_game(library, moves=3)
    assert [each.summary.moves for each in library.games()] == [3]
    assert (home / "games-damaged.sqlite3").exists()


@pytest.mark.parametrize(
    "damage", ["updated = 1e300", "summary = CAST(replace(summary, 'human', 'humen') AS BLOB)"]
)
def test_a_game_that_could_not_be_listed_is_set_aside(library, warnings, damage):
    saved_game(library, "chess", finish=True)
    run_sql(library, f"UPDATE games SET {damage}")
    assert library.games() == []
    assert "set aside" in warnings[0]


def test_a_game_whose_package_is_missing_is_kept_for_when_it_is_back(library):
    saved_game(library, "chess")
    run_sql(library, "UPDATE setups SET setup = CAST(replace(setup, 'chess', 'shogi') AS BLOB)")
    with pytest.raises(FileError, match="no game 'shogi'"):
        library.reopen(1)
    assert len(library.games()) == 1


def test_a_game_from_a_replaced_file_is_not_mixed_with_another(library):
    table, autosave = saved_game(library)
    library.close()
    library.path.unlink()
    other, _ = saved_game(library, seed=2)
    play_some(table.match, 6)
    autosave.sync()
    assert [library.reopen(n).match.moves for n in (1, 2)] == [other.match.moves, table.match.moves]


def test_a_read_only_file_is_read_and_gets_no_lock_files(library, home, warnings, monkeypatch):
    saved_game(library)
    library.close()
    monkeypatch.setattr("os.access", lambda path, mode: False)  # no mode would stop root
    saved_game(library)
    assert len(library.reopen(1).match.moves) == 5
    assert "read-only" in warnings[0]
    assert list(home.iterdir()) == [library.path]


def mount(monkeypatch, types):
    mounts = [SimpleNamespace(mountpoint=str(at), fstype=kind) for at, kind in types.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)


def journal_mode(library):
    with contextlib.closing(sqlite3.connect(library.path, timeout=0)) as db:
        return db.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.parametrize(
    ("kind", "mode"), [("ext4", "wal"), ("nfs4", "delete"), ("smbfs", "delete")]
)
def test_only_a_file_on_this_computer_has_a_write_ahead_log(library, home, monkeypatch, kind, mode):
    mount(monkeypatch, {"/": "nfs", home: kind, home / "other": "cifs"})
    saved_game(library)
    assert (journal_mode(library), len(library.games())) == (mode, 1)


@pytest.mark.parametrize(
    ("path", "is_remote"), [("C:/a", False), ("//?/C:/a", False), ("//school/homes/a", True)]
)
def test_a_windows_path_is_on_the_network_if_it_leads_to_a_share(path, is_remote):
    assert is_on_network(SimpleNamespace(resolve=lambda: PureWindowsPath(path))) == is_remote


def test_games_left_in_a_log_open_on_a_network_with_no_shared_memory(
    library, home, tmp_path, monkeypatch
):
    table, _ = saved_game(library)
    for name in ("games.sqlite3", "games.sqlite3-wal"):  # as a killed program leaves them
        shutil.copy(home / name, tmp_path)
    (tmp_path / "games.sqlite3-shm").mkdir()  # so that SQLite cannot use it
    mount(monkeypatch, {tmp_path: "nfs"})
    with contextlib.closing(Library(tmp_path, pytest.fail)) as remote:
        assert remote.reopen(1).match.moves == table.match.moves
        run_sql(remote, "UPDATE games SET updated = 0")  # no lock is held
        assert journal_mode(remote) == "delete"


def test_an_abandoned_contest_is_no_draw(library):
    table, autosave = saved_game(library, "chess")
    table.match.halt("abandoned")
    autosave.sync()
    assert captions.saved_result(library.games()[0]) == "abandoned"
    assert wording.result_line(table.match) == "Game over. Abandoned."
    assert score_lines(library.games()) == []
