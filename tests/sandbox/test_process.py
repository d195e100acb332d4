import time

import pytest

import quadcade
from quadcade.sandbox import walls
from quadcade.sandbox.process import OutOfTimeError, Process, RunError, _ending
from quadcade.sandbox.program import Program
from tests.sandbox.evaluator import PATIENCE


def test_a_program_starts_in_its_folder_and_what_it_prints_is_kept_by_request(start, way):
    with start() as process:
        assert process.ask("answer = open('note.txt').read(); print(1)", PATIENCE) == "hello"
        process.ask("", PATIENCE)
        process.ask("import os; os.write(1, b'3')", PATIENCE)
        with pytest.raises(RunError, match="exited with status 1"):
            process.ask("import quadcade", PATIENCE)
    printed = process.output.by_request()
    assert "ModuleNotFoundError" in printed.pop(3)
    assert printed == {0: "1", 2: "3"}


def test_a_crash_on_windows_is_named_by_its_code():
    assert _ending(3221226505) == "its process crashed, with Windows error 0xC0000409"


def test_an_endless_loop_runs_out_of_time(start, way):
    with start() as process, pytest.raises(OutOfTimeError):
        process.ask("import time; time.sleep(30)", 0.05)


def test_in_a_sandbox_quadcade_is_not_there_and_the_folder_is_read_only(start, bubblewrap):
    code = f"import os; answer = os.path.exists({quadcade.__file__!r}), os.access('.', os.W_OK)"
    with start() as process:
        assert process.ask(code, PATIENCE) == [False, False]
        assert walls.notice() == ""


@pytest.mark.parametrize("way", ["spawned"], indirect=True)
def test_the_time_that_python_takes_to_start_is_not_charged(tmp_path, way):
    (tmp_path / "slow.py").write_text(
        "import time\ntime.sleep(0.2)\nloaded = time.time()\n"
        "def main(channel):\n    channel.receive()\n    channel.send(loaded)\n    channel.receive()"
    )
    with Process(Program("slow", (tmp_path / "slow.py",), tmp_path), 1024) as process:
        loaded = process.ask("", PATIENCE)
        assert process.took < time.time() - loaded
