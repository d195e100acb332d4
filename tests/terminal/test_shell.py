"""The screens around the games, through Textual's pilot."""

import pyperclip
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from quadcade.terminal.cells import Cells
from quadcade.ui.theme import DARK
from tests.rule_sets import every_rule_set, play_some
from tests.terminal.driver import piloted, terminal
from tests.window.driver import Driver


@every_rule_set
@piloted
async def test_every_rule_set_is_drawn_at_any_size_and_replayed(game):
    async with terminal(game.name, *["human"] * len(game.seats), rules=game.rules) as screen:
        play_some(screen.match, 3)
        for size in ((20, 6), (170, 50), (80, 24)):
            await screen.pilot.resize_terminal(*size)
            await screen.until(lambda size=size: screen.app.grid.cells.width == size[0])
        assert "Esc Pause" in screen.text or "Q Menu" in screen.text  # it may have ended
        screen.shell.replay(screen.match)
        await screen.press("right")
        assert f"Move 1 of {2 if game.name == 'chess' else 3}" in screen.text


@piloted
async def test_a_game_is_set_up_with_the_mouse_and_typed_text():
    async with terminal() as screen:
        await screen.click(screen.find("4 2048"))
        await screen.click(screen.find("Board"))
        await screen.press("x", "enter")
        await screen.until(lambda: "from 2 to 16, not 'x'" in screen.text)
        await screen.press("backspace", "5", "enter")
        await screen.until(lambda: "Esc cancels" not in screen.text)
        await screen.click(screen.find("Play "))
        assert screen.match.game.options["size"] == 5


@piloted
async def test_a_game_begun_in_the_window_goes_on_in_the_terminal():
    window = Driver()
    window.play("2048")
    window.press("left", "down", "right")
    position = window.state.position()
    window.app.close()
    async with terminal() as screen:
        assert "Continue 2048" in screen.text
        await screen.press("c")
        assert screen.state.position() == position


@pytest.mark.parametrize("key", ["q", "ctrl+c"])
@piloted
async def test_the_program_is_left_by_q_or_ctrl_c(key):
    async with terminal() as screen:
        await screen.press(key)
        await screen.until(lambda: screen.app.return_code == 0)


@piloted
async def test_no_color_means_no_colour_and_the_focus_still_shows(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with terminal() as screen:
        styles = [each.style for y in range(24) for each in screen.app.grid.cells.segments(y)]
        assert not any(style.color or style.bgcolor for style in styles)
        assert any(style.reverse for style in styles)


@pytest.mark.parametrize("place", ["desktop", "no clipboard", "ssh"])
@piloted
async def test_a_copy_is_called_done_only_if_it_reached_the_clipboard(monkeypatch, place):
    clipboard = []

    def copy(text):
        if place == "no clipboard":
            raise pyperclip.PyperclipException
        clipboard.append(text)

    monkeypatch.setattr(pyperclip, "copy", copy)
    monkeypatch.setenv("SSH_CONNECTION", "1" if place == "ssh" else "")
    async with terminal("chess") as screen:
        await screen.press("c")
        assert screen.app.clipboard == screen.state.position()  # the terminal is always asked
        assert clipboard == [screen.state.position()] * (place == "desktop")
        assert (screen.shell.notice == "FEN copied") == (place == "desktop")


@given(st.lists(st.tuples(st.integers(-3, 12), st.text("a漢é\x1b\u0301", max_size=6)), max_size=4))
def test_a_line_keeps_its_width_whatever_is_written_over_it(writings):
    cells = Cells(10, 1, DARK.ground)
    for x, words in writings:
        cells.text(x, 0, words, DARK.text)
    line = "".join(segment.text for segment in cells.segments(0))
    assert (cell_len(line), line.isprintable()) == (10, True)
