"""Playing on a student's classes: their mistakes are shown, and the window stays up."""

import contextlib
import io
import os

import pygame
import pytest

from quadcade.classroom.assignments.playground import PlaygroundPart, Rehearsal
from quadcade.classroom.assignments.student_code import CodeLimits
from quadcade.cli import command
from quadcade.core import registry
from quadcade.ui.theme import DARK
from quadcade.window.rehearsal import RehearsalWindow
from tests.classroom.assignments import solutions
from tests.classroom.assignments.solutions import GAMES, edited, hand_out, model, write


class Desktop:
    def __init__(self, game, folder):
        task = solutions.task_of(game)
        task.limits = CodeLimits(0.5)
        kind = PlaygroundPart.of(registry.title(game)).playground
        self.rehearsal = Rehearsal(task, kind, folder)
        pygame.display.init()
        self.window = RehearsalWindow(self.rehearsal, DARK)

    def press(self, *names):
        for name in names:
            self.window.handle(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name)))

    def picture(self):
        self.window.draw()
        return pygame.image.tobytes(self.window.window.get_surface(), "RGB")

    def value(self, line):
        return self.rehearsal.playground.link.do(line).value

    def close(self):
        self.rehearsal.close()
        self.window.window.destroy()
        pygame.key.set_repeat()


@pytest.fixture
def opened(tmp_path):
    with contextlib.ExitStack() as closing:
        yield lambda game, files: closing.enter_context(
            contextlib.closing(Desktop(game, write(tmp_path, files)))
        )


def test_2048_plays_on_the_model(opened):
    desktop = opened("2048", model("2048"))
    before = desktop.picture()
    desktop.press(*["left", "down", "right", "up"] * 8)
    assert desktop.value("game.model.score") > 0
    assert (desktop.rehearsal.mistake, desktop.picture() != before) == ("", True)


def test_snake_plays_on_the_model_to_its_end(opened, capsys):
    desktop = opened("snake", model("snake"))
    before = desktop.picture()
    desktop.press("left")
    for _ in range(30):
        desktop.rehearsal.update(0.2)
    assert "Game Over! You got" in capsys.readouterr().out
    assert (desktop.rehearsal.mistake, desktop.picture() != before) == ("", True)


def test_chess_plays_on_the_model_by_keys_and_by_mouse(opened):
    desktop = opened("chess", model("chess"))
    desktop.picture()
    desktop.press(*"e2e4e2e3")
    for place in ((585, 170), (585, 245)):  # e7 and e6
        desktop.window.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=place))
    assert {"Pe3", "pe6"} < set(desktop.value("pieces_on(board)").split())


def test_worms_play_through_the_facade_and_a_refusal_is_no_mistake(opened):
    desktop = opened("worms", model("worms"))
    desktop.press("a", "up", "left", "g", "r", "space")
    desktop.rehearsal.update(0.3)
    desktop.picture()
    desktop.press("up")
    assert desktop.value("[each.action_points > 0 for each in worms]") == [True, False]
    assert desktop.rehearsal.mistake == ""


@pytest.mark.parametrize("game", GAMES)
def test_a_skeleton_opens_and_says_what_is_missing(opened, game):
    desktop = opened(game, solutions.blank(game))
    missing = "create_worm" if game == "worms" else "Not written yet"
    for key in ("up", "a", "space", "e", "2"):
        assert missing in desktop.rehearsal.mistake
        desktop.press(key)
    desktop.picture()
    assert desktop.window.is_open


@pytest.mark.parametrize("line", ["1 / 0", "while True: pass", "raise SystemExit"])
def test_a_mistake_is_shown_with_its_line_and_saving_starts_again(opened, line, tmp_path):
    old = "changed = False"
    desktop = opened("2048", edited(model("2048"), old, line))
    desktop.press("up")
    assert desktop.rehearsal.mistake.endswith(f", in Model._tilt_column\n    {line}")
    desktop.picture()
    os.utime(write(tmp_path, model("2048")) / "model.py", (1, 1))
    desktop.rehearsal.update(0)
    desktop.press("up")
    assert desktop.rehearsal.mistake == ""


def test_escape_closes_the_window_even_after_the_code_has_ended(opened):
    desktop = opened("2048", {"model.py": "import os; os._exit(0)"})
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    desktop.window.run()
    assert (desktop.rehearsal.is_stopped, desktop.window.is_open) == (True, False)


def test_an_answer_that_cannot_be_drawn_is_a_mistake(opened):
    files = edited(model("worms"), "return worm.x, worm.y", "return worm.x, float('nan')")
    desktop = opened("worms", files)
    desktop.picture()
    assert "The window cannot use" in desktop.rehearsal.mistake


def test_chess_plays_in_the_console_by_the_students_main(tmp_path, monkeypatch, capsys):
    hand_out(tmp_path, "chess", model("chess"))
    monkeypatch.setattr("sys.stdin", io.StringIO("d2-d3\nhello\n"))
    assert command.run(["assignment", "play", str(tmp_path), "--ui", "plain"]) == 0
    printed = capsys.readouterr().out
    assert "3 . . . P . . . ." in printed
    assert "BLACK's turn: Illegal syntax" in printed
