"""What Quadcade does for the shells of Windows, tried on any system."""

import errno
import json
import os
from pathlib import Path

import pytest

from quadcade.cli import shells


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(shells, "IS_WINDOWS", True)


def test_a_wildcard_is_expanded_and_a_bracket_is_no_wildcard(cli, windows):
    for name in ("[1] b.py", "[1] a.py", "1 c.py"):
        Path(name).write_text("def choose(state, seat, seconds):\n    return 'e4'")
    out = cli(["match", "chess", "[1]*.py", "--max-moves", "1", "--json"]).out
    assert json.loads(out)["players"] == ["[1] a.py", "[1] b.py"]
    assert "no bot file x*.py" in cli("match 2048 x*.py").err


@pytest.mark.parametrize("path", [r"C:\My bots\a.py", "bot(1).py", "O'Neil.py", "a&b.py"])
def test_a_suggested_command_has_double_quotes(windows, path):
    assert shells.command_line("replay", path) == f'quadcade replay "{path}"'


def test_a_plain_path_has_no_quotes(windows):
    assert shells.command_line("replay", r"C:\zoë\a-1.json") == r"quadcade replay C:\zoë\a-1.json"


def test_an_invalid_argument_is_a_closed_pipe_only_from_writing_to_one(windows, monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe, Path(os.devnull).open("w") as other:
        monkeypatch.setattr("sys.stdout", pipe)
        assert shells.is_closed_pipe(error)
        assert not shells.is_closed_pipe(OSError(*error.args, "what?.json"))
        monkeypatch.setattr("sys.stdout", other)
        assert not shells.is_closed_pipe(error)
