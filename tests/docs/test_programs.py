"""The Python in the manual runs, and prints what the manual says."""

import doctest
import re

import pygame
import pytest

import quadcade
from quadcade.window import BlockWindow
from tests.docs.pages import PAGES, every_example, examples

pytestmark = pytest.mark.compiled


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "page", [each for each in PAGES if examples(each, "pycon")], ids=lambda page: page.name
)
def test_the_sessions_print_what_they_say(page):
    text = "\n".join(examples(page, "pycon"))
    session = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session).failed == 0


@every_example("python", lambda text: "def choose" in text)
def test_the_bots_play(example, tmp_path):
    name, rules = re.search(r"# A bot for (\w+)(?:, (\w+) rules)?", example).groups()
    game = quadcade.load(name.lower(), rules or "standard")
    (tmp_path / "b.py").write_text(example, "utf-8")
    match = quadcade.play_match(game, ["b.py"] * len(game.seats), seed=1, max_moves=30)
    assert len(match.moves) == 30


@every_example("python", lambda text: "def choose" not in text)
def test_the_other_programs_run_until_escape_is_pressed(example, monkeypatch):
    wait, names = BlockWindow.wait, {}

    def wait_and_press(window, seconds):
        wait(window, seconds)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, unicode="", mod=0))

    monkeypatch.setattr(BlockWindow, "wait", wait_and_press)
    exec(example, names)
    for each in names.values():
        if isinstance(each, BlockWindow):
            each.close()
