import contextlib
import sqlite3
import subprocess
import sys
import time

import pytest

import quadcade
from quadcade.arena.results import ResultsFile
from tests.arena.classroom import quickly, rows, write_class
from tests.processes import COMMAND, processes_with, run

DUEL = ("snake", "--rules", "duel", "--max-moves", "8", "--seed", "1")
GOOD = {"ann": "pass", "ben/bot": "random.random()", "cai": "print('hello')"}
BAD = {
    "loops": ("while True: pass", "out of time"),
    "sleeps": ("import time; time.sleep(99)", "out of time"),
    "prints": ("while True: print('x' * 999)", "out of time"),
    "reads": ("input()", "crashed: EOFError"),
    "eats": ("[bytes(2**28) for _ in range(99)]", "ran out of its"),
    "exits": ("import os; os._exit(0)", "exited with status 0"),
    "babbles": ("return {'move': 3}", "illegal move"),
    "imports": ("pass\nimport not_installed\ndef unused():", "failed to load"),
}
HARMLESS = {
    "forks": "import os, time; os.fork() or time.sleep(99)",
    "meddles": "moves = state.legal_moves(seat); state.retire(1 - seat, 'ha'); return moves[0]",
}


def stored_games(out):
    with (
        contextlib.suppress(sqlite3.Error),
        contextlib.closing(sqlite3.connect(f"file:{out}/results.sqlite3?mode=ro", uri=True)) as db,
    ):
        return db.execute("SELECT count(*) FROM games").fetchone()[0]
    return 0


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    """A small round robin, played in one job."""
    folder = tmp_path_factory.mktemp("usual")
    arguments = (*DUEL, write_class(folder / "class é", GOOD), "random", "--games", "4")
    quickly(*arguments, out=folder / "out")
    return arguments, folder / "out"


@pytest.fixture
def cluster():
    """A Dask scheduler with no workers. Those that it is scaled to are threads of this process."""
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, processes=False, **local) as cluster:
        yield cluster


def test_every_pairing_gets_the_same_seeds_from_both_sides(usual):
    games = rows(usual[1] / "games.csv")
    seeds = {}
    for game in games:
        seeds.setdefault((game["player_0"], game["player_1"]), []).append(int(game["seed"]))
    assert len(seeds) == 12
    (shared,) = {tuple(each) for each in seeds.values()}
    assert len(set(shared)) == 2
    assert max(shared) > 2**56
    assert quadcade.load_record(usual[1] / games[0]["record"]).seed == int(games[0]["seed"])


def test_the_standings_are_best_first_and_logs_go_to_their_authors(usual):
    standings = rows(usual[1] / "standings.csv")
    assert {(line["player"], line["games"], line["forfeits"]) for line in standings} == {
        (name, "12", "0") for name in ("ann", "ben", "cai", "random")
    }
    points = [float(line["points"]) for line in standings]
    assert (points, sum(points)) == (sorted(points, reverse=True), 24)
    assert [
        "hello" in (usual[1] / "logs" / f"{name}.log").read_text() for name in ("ann", "cai")
    ] == [False, True]


def test_bad_bots_are_blamed_and_change_nothing_for_the_others(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # where the bots' copies go
    bots = {"ann": "pass"} | HARMLESS | {name: line for name, (line, _) in BAD.items()}
    flags = (*DUEL, "--against", "random", "--games", "1", "--bank", "1")
    everyone = write_class(tmp_path / "all", bots)
    assert not run("tournament", *flags, everyone, "--jobs=2", "--out", tmp_path / "one").returncode
    assert processes_with(tmp_path) == []
    quickly(*flags, write_class(tmp_path / "few", {"ann": "pass"}), out=tmp_path / "two")
    games = {game["player_0"]: game for game in rows(tmp_path / "one" / "games.csv")}
    for name, (_, why) in BAD.items():
        assert games[name]["reason"].startswith(f"forfeit: {why}"), name
    standings = {line["player"]: line for line in rows(tmp_path / "one" / "standings.csv")}
    assert {name for name, line in standings.items() if line["forfeits"] != "0"} == set(BAD)
    alone = rows(tmp_path / "two" / "standings.csv")[0]
    assert standings["ann"] | {"rank": "1"} == alone
    assert games["ann"] == rows(tmp_path / "two" / "games.csv")[0]


def test_two_jobs_that_are_killed_and_resumed_give_the_results_of_one(usual, tmp_path, monkeypatch):
    arguments, expected = usual
    command = [*COMMAND, "tournament", *arguments, "--jobs", "2", "--out", tmp_path]
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # where the bots' copies go
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        wait_for(lambda: stored_games(tmp_path) >= 3)
        process.kill()
    wait_for(lambda: not processes_with(tmp_path))
    missing = 24 - stored_games(tmp_path)
    assert f": {missing} to play" in quickly(*arguments, out=tmp_path)
    for name in ("games.csv", "standings.csv"):
        assert (tmp_path / name).read_bytes() == (expected / name).read_bytes()


def test_a_cluster_that_loses_a_worker_gives_the_results_of_one_job(
    usual, cluster, tmp_path, monkeypatch
):
    arguments, expected = usual
    address, add = cluster.scheduler_address, ResultsFile.add
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host=127.0.0.1"]
    command += ["--nthreads=1", "--no-nanny", "--no-dashboard", f"--local-directory={tmp_path}"]

    def add_and_replace_the_worker(results, result):
        add(results, result)
        if len(results.keys()) == 2:
            worker.kill()
            cluster.scale(1)

    monkeypatch.setattr(ResultsFile, "add", add_and_replace_the_worker)
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as worker:
        try:
            quickly(*arguments, "--dask", address, out=tmp_path / "out")
        finally:
            worker.kill()
    assert (tmp_path / "out" / "games.csv").read_bytes() == (expected / "games.csv").read_bytes()


def test_a_scheduler_that_goes_away_is_one_line_and_leaves_a_report(usual, cluster, tmp_path):
    flags = ["--dask", cluster.scheduler_address, "--out", tmp_path]
    command = [*COMMAND, "tournament", *usual[0], *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_for(lambda: cluster.scheduler.tasks)
            cluster.close()
            err = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in err) == (1, False)
    assert "waiting for workers" in err
    assert "the cluster failed" in err.splitlines()[-1]
    assert (tmp_path / "index.html").exists()


@pytest.mark.parametrize("form", [(), ("--swiss", "2")])
def test_only_the_games_of_a_changed_bot_are_played_again(unrun_bots, tmp_path, form):
    folder = write_class(tmp_path / "class", dict.fromkeys("abcd", "pass"))
    arguments, out = (*DUEL, "--games", "2", folder, *form), tmp_path / "out"
    quickly(*arguments, out=out)
    before = rows(out / "games.csv")
    write_class(folder, {"a": "return 'up'"})
    assert f": {4 if form else 6} to play" in quickly(*arguments, out=out)
    after = rows(out / "games.csv")
    assert [game in after for game in before] == [
        "a" not in (game["player_0"], game["player_1"]) for game in before
    ]
    assert len(list((out / "records").iterdir())) == len(after) == (8 if form else 12)


def test_chess_gets_varied_openings_and_solo_games_a_mean_score(tmp_path):
    flags = ("--games", "4", "--max-moves", "4", "--seed", "1")
    quickly("chess", "random", "easy", *flags, out=tmp_path / "chess")
    starts = [
        quadcade.load_record(path).start for path in (tmp_path / "chess" / "records").iterdir()
    ]
    assert [starts.count(start) for start in starts] == [2] * 4
    quickly("2048", "random", *flags, out=tmp_path / "solo")
    scores = [int(game["score_0"]) for game in rows(tmp_path / "solo" / "games.csv")]
    assert float(rows(tmp_path / "solo" / "standings.csv")[0]["mean_score"]) == sum(scores) / 4


def test_other_settings_and_other_peoples_files_are_refused(usual, tmp_path):
    arguments, out = usual
    assert "another --seconds" in quickly(*arguments, "--seconds", "9", out=out, status=2)
    assert "another --seed" in quickly(*arguments, "--seed", "2", out=out, status=2)
    (tmp_path / "index.html").write_text("mine")
    assert "exists already" in quickly(*arguments, out=tmp_path, status=2)
