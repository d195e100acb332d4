"""The screens around the games, through the real window's events."""

import pygame
import pytest

import quadcade
from quadcade.matches.match import Mark, Match
from quadcade.ui.playing import Playing
from quadcade.ui.watching import Watching
from quadcade.window import audio
from tests.rule_sets import every_rule_set, play_some
from tests.window.driver import Driver

LAST_MOVE = "0 8 16 32/64 128 256 512/8 16 32 64/128 256 512 1024"


def spot_centre(window, index):
    return pygame.Rect(window.app.mouse.spots[index].area).center


def values(window):
    return {row.label: row.value for row in window.shell.top.rows}


@every_rule_set
def test_every_rule_set_is_reached_from_the_menu_and_has_help_and_pause(window, game):
    window.choose(game.title.label)
    window.focus("Rules")
    while values(window)["Rules"] != game.rule_set.caption:
        window.press("right")
    assert len(values(window)) >= 2 + len(game.seats) + len(game.options)
    window.choose("Play")
    assert window.match.game == game
    window.press("f1")
    assert "Pause" in values(window)
    window.press("escape", "escape")
    assert window.page == "Paused"
    window.choose("Menu")
    assert window.page == "Quadcade"


def test_an_option_is_stepped_or_typed_and_a_bad_value_is_explained(window):
    window.click(spot_centre(window, 3))
    window.focus("Board")
    window.press("right", "enter")
    window.answer("99")
    assert "from 2 to 16" in window.shell.top.error
    window.press("backspace")
    window.press("enter")
    window.choose("Play")
    assert window.match.game.options["size"] == 9


def test_the_end_of_a_game_offers_another_and_its_score_is_kept(window):
    window.play("2048", start=LAST_MOVE)
    window.press("left")
    window.wait(2)
    assert window.page == "Game over"
    finished = window.match
    window.press("enter")
    assert window.match is not finished
    window.press("q", "b")
    assert values(window) == {"2048, 4 × 4": "best 0 (set position)"}


def test_a_new_game_asks_first_if_one_is_under_way(window):
    window.play("2048", start="0 2/0 2")
    window.press("left", "n", "n")
    assert window.match.moves == ["west"]
    window.press("n", "y")
    assert window.match.moves == []


def test_a_game_is_continued_by_the_next_program_with_its_clock_and_opponent(window):
    window.play("chess", "human", "random", clock="5+0")
    window.viewer.play("e4")
    window.until(lambda: len(window.match.moves) == 2)
    window.wait(10)
    window.press("q")
    other = Driver()
    other.press("c")
    assert (len(other.match.moves), other.match.players) == (2, ("human", "random"))
    assert other.match.clock.left[0] == pytest.approx(290, abs=0.1)
    other.app.close()


def test_settings_and_changed_keys_are_remembered(window):
    window.press("s", "right", "down", "right")
    window.choose("Keys of 2048")
    window.choose("Tilt west")
    window.press("z")
    other = Driver()
    other.play("2048", start="0 2/0 2")
    other.press("left", "z")
    assert (other.shell.settings.sound, other.shell.settings.theme) == (False, "light")
    assert other.match.moves == ["west"]
    other.app.close()


def test_wasd_goes_by_place_and_other_letters_by_name_on_any_layout(window):
    window.play("2048", start="0 2/0 2")
    window.press("q", place="a")  # French
    assert window.match.moves == ["west"]
    window.press("г", place="u")  # Russian
    assert window.match.moves == []


def test_a_key_in_the_bar_can_be_clicked(window):
    window.play("2048")
    window.click(spot_centre(window, -1))
    assert window.page == "Paused"


@pytest.fixture
def record_path(tmp_path):
    match = play_some(Match(quadcade.load("chess"), ["uci:some-engine", "hard"], seed=1), 20)
    quadcade.save_record(match, tmp_path / "game.json")
    return tmp_path / "game.json"


def test_a_replay_steps_seeks_plays_and_is_played_on_with_no_outside_program(window, record_path):
    window.send(pygame.DROPFILE, file=str(record_path))
    playback = window.shell.stage.playback
    window.press("right", "right", "left")
    assert playback.number == 1
    window.click(spot_centre(window, 0))
    assert playback.number == 10
    window.press("+", "space")
    window.until(lambda: playback.number == 20)
    window.press("g")
    window.answer("2...")
    window.press("enter", "enter")
    assert isinstance(window.shell.top, Playing)
    assert (window.match.players, len(window.match.moves)) == (("human", "hard"), 4)
    assert window.match.marks == {Mark.UNDO}


def test_a_held_key_repeats_but_not_into_the_screen_that_it_opened(window, record_path):
    window.send(pygame.DROPFILE, file=str(record_path))
    for _ in range(3):
        window.key_down("right")
    assert window.shell.stage.playback.number == 3
    for _ in range(3):
        window.key_down("a")  # on the analysis board it would move the cursor
    assert window.controls.cursor is None


def test_a_pgn_file_is_chosen_in_the_picker_and_its_games_are_listed(window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two.PGN").write_text('[White "Ann"]\n\n1. e4 *\n\n[White "Ben"]\n\n1. d4 d5 *\n')
    (tmp_path / "junk.json").write_text("junk")
    window.press("g", "enter")
    window.choose("junk.json")
    assert "not a Quadcade record" in window.shell.notice
    window.choose("two.PGN")
    window.choose("2. Ben")
    assert isinstance(window.shell.top, Watching)
    assert window.match.moves == ["d2d4", "d7d5"]


def test_a_replay_is_not_saved_under_a_name_that_would_not_open(window, record_path, tmp_path):
    window.send(pygame.DROPFILE, file=str(record_path))
    window.press("s")
    window.answer(str(tmp_path / "copy.pgn"))
    assert "end its name with .json" in window.shell.top.error
    window.shell.answer(str(tmp_path / "copy.json"))
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy.json"]


def test_play_goes_on_with_a_warning_when_nothing_can_be_saved(home):
    home.touch()
    window = Driver()
    window.play("2048", start="0 2/0 2")
    window.press("left")
    window.wait(0.1)
    assert window.match.moves == ["west"]
    assert window.shell.notice.startswith("Games are not being saved")
    window.app.close()


def test_a_missing_audio_device_is_no_error(window, monkeypatch):
    tries = []

    def fail(*arguments, **details):
        tries.append(arguments)
        raise pygame.error("no audio device")

    monkeypatch.setattr(audio.pygame.mixer, "init", fail)
    window.play("2048", start="0 2 0/0 2 0/0 0 0")
    for key in ("down", "left"):
        window.press(key)
        for _ in range(4):
            window.wait(0.05)
    assert (len(window.match.moves), len(tries)) == (2, 1)


def test_an_idle_window_has_nothing_to_draw(window):
    window.wait(1)
    assert window.app.is_still
    window.play("chess")
    window.wait(1)
    assert window.app.is_still


def test_text_is_taken_only_in_a_text_box_or_with_shift(monkeypatch):
    """At other times an input-method editor would get the keys of the game."""
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    window = Driver()
    window.play("chess", "human", "human")
    assert calls == ["off"]
    window.press("enter")
    assert calls == ["off", "on"]
    window.answer("e4")
    assert calls == ["off", "on", "off"]
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    window.wait(0)
    assert calls[3:] == ["on"]
    window.app.close()


def test_the_text_box_tells_apart_letters_that_its_own_font_lacks(window):
    pictures = set()
    for letter in "王李→←":
        window.shell.ask_text("A name", lambda text: None)
        window.wait(0)
        window.send(pygame.TEXTINPUT, text=letter)
        pictures.add(pygame.image.tobytes(window.app.canvas, "RGB"))
        window.press("escape")
    assert len(pictures) == 4
