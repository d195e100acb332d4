"""What happens when the same `--out` is used again."""

import contextlib
import shutil
import sqlite3

import pytest

from quadcade.arena import pools
from tests.arena.classroom import quickly, rows, standings, write_class

SOLO = ("2048", "--games", "2", "--max-moves", "3")
DUEL = ("snake", "--rules", "duel", "--games", "2", "--max-moves", "3")


def seeds(out, player):
    return {game["seed"] for game in rows(out / "games.csv") if game["player_0"] == player}


@pytest.fixture
def played(unrun_bots, tmp_path):
    folder = write_class(tmp_path / "class", {"ann": "pass", "ben": "print(1)"})
    quickly(*SOLO, folder, "easy", "--seed", "1", out=tmp_path / "out")
    return folder, tmp_path / "out"


def test_a_bot_that_comes_after_the_report_never_plays_its_seeds(played):
    folder, out = played
    published = seeds(out, "ann")
    assert seeds(out, "ben") == published
    write_class(folder, {"ben": "print(2)", "cai": "print(3)"})
    assert ": 4 to play" in quickly(*SOLO, folder, "easy", out=out)
    assert seeds(out, "ann") == published
    assert seeds(out, "ben") == seeds(out, "cai")
    assert not seeds(out, "ben") & published
    flags = {name: line["flags"] for name, line in standings(out).items() if line["flags"]}
    assert flags == {"ben": "was changed after its seeds were published"}
    published |= seeds(out, "ben")
    write_class(folder, {"ben": "print(4)"})
    quickly(*SOLO, folder, "easy", out=out)
    assert not seeds(out, "ben") & published
    write_class(folder, {"ben": "print(1)"})
    assert ": 0 to play" in quickly(*SOLO, folder, "easy", out=out)
    assert not standings(out)["ben"]["flags"]


def test_reseed_plays_everything_again_on_one_new_key(played, monkeypatch):
    folder, out = played
    published, arguments = seeds(out, "ann"), (*SOLO, folder, "easy", "--seed", "1")
    write_class(folder, {"ben": "print(2)"})
    with monkeypatch.context() as patch:
        play = pools.play

        def interrupted(job):
            if job.fixture.seats[0].name == "ben":
                raise KeyboardInterrupt
            return play(job)

        patch.setattr(pools, "play", interrupted)
        assert ": 6 to play" in quickly(*arguments, "--reseed", out=out, status=130)
    assert ": 4 to play" in quickly(*arguments, "--reseed", out=out)
    assert seeds(out, "ann") == seeds(out, "ben")
    assert not seeds(out, "ann") & published
    assert not standings(out)["ben"]["flags"]
    assert ": 0 to play" in quickly(*arguments, out=out)
    assert ": 6 to play" in quickly(*arguments, "--reseed", out=out)


def test_a_run_plays_the_files_as_they_were_when_it_began(tmp_path, monkeypatch):
    folder, play = write_class(tmp_path / "class", {"ann": "pass", "ben/bot": "pass"}), pools.play

    def meddling(job):
        write_class(folder, {"ann": "1 / 0"})
        shutil.rmtree(folder / "ben", ignore_errors=True)
        return play(job)

    monkeypatch.setattr(pools, "play", meddling)
    assert "ben: deleted during the run" in quickly(*SOLO, folder, out=tmp_path / "out")
    assert [line["forfeits"] for line in standings(tmp_path / "out").values()] == ["0", "0"]
    assert "do not count: ben" in quickly(*SOLO, folder, out=tmp_path / "out")


def test_another_class_is_refused_and_nothing_is_lost(played, tmp_path):
    other, out = write_class(tmp_path / "other", {"zed": "pass"}), played[1]
    before = sorted(out.rglob("*.json")), (out / "standings.csv").read_bytes()
    assert "other players, such as ann" in quickly(*SOLO, other, "easy", out=out, status=2)
    assert before == (sorted(out.rglob("*.json")), (out / "standings.csv").read_bytes())


@pytest.mark.parametrize(
    ("table", "column", "old", "new"),
    [
        ("games", "summary", '["easy"]', '["easq"]'),
        ("games", "summary", '"moves":3', '"moves":4'),
        ("facts", "value", '"keys":["1"]', '"keys":["2"]'),
        ("facts", "value", '"keys":["1"]', '"keys":[]'),
        ("facts", "value", '"edition":1', '"edition":"1"'),
    ],
)
def test_a_changed_byte_in_the_results_is_damage(played, table, column, old, new):
    folder, out = played
    with contextlib.closing(sqlite3.connect(out / "results.sqlite3")) as db, db:
        db.execute(
            f"UPDATE {table} SET {column} = CAST(replace({column}, ?, ?) AS BLOB)", (old, new)
        )
    assert "is damaged" in quickly(*SOLO, folder, "easy", out=out, status=2)


@pytest.mark.parametrize("count", [4, 5])
def test_a_late_student_catches_up_and_earlier_swiss_rounds_stand(unrun_bots, tmp_path, count):
    folder, out = write_class(tmp_path / "class", dict.fromkeys("abcde"[:count], "pass")), tmp_path
    quickly(*DUEL, folder, "--swiss", "2", out=out)
    before = {game["record"] for game in rows(out / "games.csv")}
    write_class(folder, {"late": "pass"})
    assert "12 games: 4 to play" in quickly(*DUEL, folder, "--swiss", "2", out=out)
    assert before < {game["record"] for game in rows(out / "games.csv")}
    assert standings(out)["late"]["games"] == "4"
    assert ": 0 to play" in quickly(*DUEL, folder, "--swiss", "2", out=out)
