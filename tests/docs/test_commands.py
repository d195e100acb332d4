"""The commands in the manual run, beside the files that it speaks of, with their work cut short."""

import contextlib
import io
import os
import re
import runpy
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

import quadcade
from quadcade.cli import command, front
from quadcade.terminal.app import TerminalApp
from tests.arena.classroom import STEADY, write_class
from tests.classroom.exports import zipped
from tests.docs.pages import ROOT, every_example

NEEDS_A_DOWNLOAD = re.compile(r"pip install|python -m (fuzz|venv)|^dask |^source ")
NEEDS_ANOTHER_MACHINE = re.compile(r"http://localhost|tcp://")
"""Of these, only the flags are checked."""
SHORTENED = {
    "trainer play": "--games 24 --nodes 30 --jobs 1",
    "trainer fit": "--epochs 1 --neurons 32",
    "trainer compare": "--games 2 --nodes 30 --jobs 1",
    "tuner play": "--games 4 --nodes 30",
    "tuner fit": "--epochs 1 --out weights.py",
    "tuner compare": "--games 2 --nodes 30",
    "mining": "--games 1",
    "benchmarks.": "--help",
}
"""The flags that keep each module brief."""


@pytest.mark.compiled
@every_example("sh")
def test_the_commands_run(example, terminal, tmp_path):
    run_lines(example.replace("\\\n", " ").splitlines(), terminal, tmp_path)


@pytest.mark.compiled
def test_the_readmes_ways_in_run(terminal, tmp_path):
    table = (ROOT / "README.md").read_text("utf-8")
    lines = re.findall(r"\| `(quadcade\b[^`]*)` \|", table)
    assert len(lines) == 5
    run_lines(lines, terminal, tmp_path)


def run_lines(lines, terminal, tmp_path):
    for number, line in enumerate(lines):
        words = shlex.split(line, comments=True)
        if not words or NEEDS_A_DOWNLOAD.search(line):
            continue
        if NEEDS_ANOTHER_MACHINE.search(line):
            command.root_command().commands[words[1]].make_context("quadcade", words[2:])
        elif words[0] == "make":
            subprocess.run([*words, "--dry-run"], cwd=ROOT, check=True)
        elif words[:2] == ["python", "-m"]:
            run_module(words[2 : next((n for n, word in enumerate(words) if ">" in word), None)])
        elif words[0] == "quadcade":
            (folder := tmp_path / str(number)).mkdir()
            with contextlib.chdir(folder):
                lay_out_files(words[1:])
                assert run_quadcade(words[1:], terminal) == 0, line
        else:
            subprocess.run(line, shell=True, check=True)


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    """A clone with an active venv, in which a window or a full screen closes once it has opened."""
    monkeypatch.chdir(tmp_path)
    Path("src").symlink_to(ROOT / "src")
    programs = Path(sys.executable).parent
    Path("stockfish").symlink_to(programs / "quadcade-uci")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{programs}", prepend=os.pathsep)
    run_terminal = TerminalApp.run

    async def leave(pilot):
        pilot.app.exit()

    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
    monkeypatch.setattr(
        TerminalApp, "run", lambda app: run_terminal(app, headless=True, auto_pilot=leave)
    )
    return monkeypatch


def run_module(words):
    (flags,) = [flags for name, flags in SHORTENED.items() if name in " ".join(words)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [*words, *flags.split()])
        patch.delitem(sys.modules, words[0], raising=False)
        try:
            runpy.run_module(words[0], run_name="__main__")
        except SystemExit as end:
            assert not end.code, words


def run_quadcade(words, terminal):
    def run(words, typed=""):
        keys = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode())))
        terminal.setattr(sys, "stdin", keys)
        terminal.setattr(front, "has_terminal", lambda: "terminal" in words)
        return command.run(words)

    match words:
        case ["serve", *_]:
            return serve(words)
        case ["resume" | "games", *_]:
            run(["play", "2048"], "left\nright\n")
            words = ["1" if word.isdigit() else word for word in words]
        case ["play" | "match" | "tournament", *_] | ["bot", "check", *_]:
            words += ["--max-moves", "2", "--seconds", "0.01"]
            for flag in ("--games", "--jobs", "--swiss"):
                if flag in words or (flag == "--games" and words[0] != "play"):
                    words += [flag, "1"]
        case ["assignment", action, folder, *_] if action != "new":
            run(["assignment", "new", "2048", folder, "--solved"])
            words += ["--no-sandbox", "--jobs", "1"] * (action == "mark")
    return run(words)


def serve(words):
    """Until it is ready, and on loopback."""
    words = [word for word in words if word != "--lan"] + ["--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(["quadcade", *words], stdout=subprocess.PIPE, text=True) as server:
        is_ready = any("Ctrl-C" in line for line in server.stdout)
        server.send_signal(signal.SIGINT)
    return 0 if is_ready else server.returncode or 1


def lay_out_files(words):
    if words[:2] != ["bot", "new"]:
        for word in words:
            if word.endswith(".py") and "*" not in word:
                Path(word.rpartition("=")[2]).write_text(STEADY.format("pass"))
    write_class(Path("class"), {"ann": "pass", "ben": "pass"})
    work = STEADY.format("") + "class Model: ..."  # for a tournament, and for an assignment
    Path("submissions.zip").write_bytes(zipped(dict.fromkeys(["a.py", "b.py"], work)))
    Path("roster.csv").write_text("name,id\nAnn,1\n")
    Path("games.pgn").write_text("1. e4 *\n\n1. d4 *\n\n1. c4 *\n")
    Path("engines").mkdir()
    Path("engines/other").symlink_to(Path("../stockfish").resolve())
    if "--record" not in words:
        match = quadcade.play_match(quadcade.load("2048"), ["random"], seed=1, max_moves=3)
        quadcade.save_record(match, "game.json")
    if any(word.endswith("=map.png") for word in words):
        picture = Image.new("RGBA", (512, 256))
        picture.paste("brown", (20, 150, 490, 256))
        picture.save("map.png")
