"""A run and all that it starts are one thing. Every child here ends by itself within a minute."""

import os
import textwrap
import time

import psutil
import pytest

from quadcade.sandbox import walls
from quadcade.sandbox.process import OutOfTimeError, RunError
from tests.sandbox.evaluator import PATIENCE

forks = pytest.mark.parametrize("way", ["sandboxed", "forked"], indirect=True)


def children(count, work="time.sleep(60)"):
    """Code that starts processes in sessions of their own."""
    return textwrap.dedent(f"""
        import mmap, os, signal, time
        for _ in range({count}):
            if os.fork() == 0:
                os.setsid()
                signal.alarm(60)
                {work}
                os._exit(0)
    """)


def members(process):
    process._run.family.refresh()
    return list(process._run.family._members.values())


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@forks
def test_a_child_in_its_own_session_neither_hangs_the_run_nor_outlives_it(start, way):
    with start() as process:
        process.ask(children(2), PATIENCE)
        family = members(process)
        with pytest.raises(OutOfTimeError):
            process.ask("time.sleep(60)", 0.05)
    assert len(family) == 3
    assert not any(each.is_running() for each in family)


@forks
def test_a_crash_is_noticed_although_a_child_lives_on(start, way):
    with start() as process, pytest.raises(RunError, match="exited with status 3"):
        process.ask(children(1) + "os._exit(3)", PATIENCE)


def test_every_process_is_stopped_between_requests_and_goes_on_with_the_next(start, way):
    with start() as process:
        process.ask(children(8, "while True: time.sleep(0.001)"), PATIENCE)
        family = members(process)
        assert len(family) == 9
        wait_until(lambda: all(each.status() == psutil.STATUS_STOPPED for each in family))
        code = "answer = open(f'/proc/{child}/stat').read().split()[2]"
        process.ask("child = int(open('/proc/thread-self/children').read().split()[0])", PATIENCE)
        wait_until(lambda: process.ask(code, PATIENCE) != "T")


def test_a_run_that_is_woken_out_of_turn_is_ended(start, bubblewrap):
    spinner = "import signal, threading; signal.alarm(60)\n"
    spinner += "threading.Thread(target=lambda: any(False for _ in iter(int, 1))).start()"
    with start() as process:
        process.ask(spinner, PATIENCE)
        (member,) = members(process)
        member.resume()  # as a timer of its own could
        wait_until(lambda: not member.is_running())
        with pytest.raises(RunError, match="not its turn"):
            process.ask("", PATIENCE)


FILL = "held = mmap.mmap(-1, {0} << 20); [held.write(b'x' * 2**20) for _ in range({0})]"


@pytest.mark.parametrize(
    "code",
    [children(0) + FILL.format(150), children(3, FILL.format(40) + "; time.sleep(60)")],
    ids=["one shared map", "three children"],
)
def test_memory_is_counted_together(start, way, code):
    with start(100) as process, pytest.raises(RunError, match="its 100 MiB of memory"):
        process.ask(code + "\ntime.sleep(50)", PATIENCE)


def test_memory_is_limited_where_the_system_will_not_say_what_is_shared(start, monkeypatch):
    def refuse(member):
        raise OSError(22, "Invalid parameter")

    monkeypatch.setattr(psutil.Process, "memory_full_info", refuse)
    with start(100) as process, pytest.raises(RunError, match="its 100 MiB of memory"):
        process.ask(children(0) + FILL.format(150) + "\ntime.sleep(50)", PATIENCE)


@forks
def test_shared_pages_are_counted_once(start, way):
    with start(100) as process:
        process.ask("held = b'x' * (50 << 20)" + children(4), PATIENCE)
        assert sum(each.memory_info().rss for each in members(process)) > 250 * 2**20
        assert not process._run.family.uses_more_than(100 * 2**20)
        assert process.ask("answer = len(held) >> 20", PATIENCE) == 50


def test_the_number_of_processes_is_capped_for_root_too(start, bubblewrap):
    with start() as process, pytest.raises(RunError, match=r"more than 64 processes|status 1"):
        process.ask(children(70) + "time.sleep(50)", PATIENCE)


def test_a_broken_bubblewrap_is_named_with_its_error_and_the_cure(tmp_path, monkeypatch):
    fake = tmp_path / "bwrap"
    fake.write_text("#!/bin/sh\necho 'bwrap: uid map: Operation not permitted' >&2\nexit 1\n")
    fake.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(walls, "_trial", walls._trial.__wrapped__)
    assert "uid map: Operation not permitted" in walls.notice()
    assert "sysctl" in walls.notice()
