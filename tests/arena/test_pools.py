"""Where games are played: other processes on this machine, and a Dask cluster."""

import concurrent.futures.process
import contextlib
import os
import pickletools
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

import quadcade
from quadcade.arena import pools
from quadcade.arena.entrants import Entrant
from quadcade.arena.fixtures import Fixture
from quadcade.arena.jobs import Job
from quadcade.bots.files.player import BotLimits, find_source
from tests.processes import COMMAND


def solo_job(path, code):
    path.write_text(code)
    fixture = Fixture((Entrant("ann", find_source(path), "digest"),), 1, "key")
    return Job(quadcade.load("2048"), fixture, None, 60, 1, BotLimits())


@pytest.mark.skipif(len(pools.our_cores()) < 2, reason="it needs two cores")
def test_games_that_are_played_at_once_have_cores_of_their_own(tmp_path):
    job = solo_job(tmp_path / "b.py", "import os; print(len(os.sched_getaffinity(0)))")
    with contextlib.closing(pools.Processes(len(pools.our_cores()))) as pool:
        (result,) = pool.play_all([job])
    assert result.printed == {0: {0: "1"}}


def test_more_jobs_than_windows_allows_are_as_many_as_it_does(monkeypatch):
    with monkeypatch.context() as patch:
        for module in (pools, concurrent.futures.process):
            patch.setattr(module, "sys", SimpleNamespace(platform="win32"))
        pool = pools.Processes(64)
    with contextlib.closing(pool):
        assert pool.size == 61


def test_ctrl_c_while_the_workers_start_is_quiet(tmp_path):
    command = [*COMMAND, "tournament", "2048", "best", "--seconds", "60", "--jobs", "2"]
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([*command, "--out", tmp_path / "out"], **options) as process:
        try:
            # The first child is the resource tracker of `multiprocessing`.
            while len(psutil.Process(process.pid).children()) < 3:
                assert process.poll() is None
                time.sleep(0.005)
            time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in errors) == (130, False), errors


def test_a_job_for_a_cluster_holds_no_path(tmp_path):
    cluster = pytest.importorskip("quadcade.arena.cluster")
    packed = cluster._packed(solo_job(tmp_path / "b.py", ""))
    words = [str(argument) for _, argument, _ in pickletools.genops(packed)]
    assert "b.py" in words
    assert not [word for word in words if "pathlib" in word or tmp_path.name in word]


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ("sys.modules['quadcade'] = None", "cannot import quadcade; it needs Quadcade"),
        ("import quadcade; quadcade.__version__ = '0.0'", "has Quadcade 0.0; it needs"),
    ],
)
def test_a_worker_without_this_quadcade_can_say_so(setup, message):
    cluster, cloudpickle = map(pytest.importorskip, ("quadcade.arena.cluster", "cloudpickle"))
    code = f"import pickle, sys; {setup}; print(pickle.load(sys.stdin.buffer)(b''))"
    errand = cloudpickle.dumps(cluster._errand())
    assert message in subprocess.check_output([sys.executable, "-c", code], input=errand).decode()
