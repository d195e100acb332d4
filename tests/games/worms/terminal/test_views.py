import re

import pytest

import quadcade
from quadcade.games.worms.controls.camera import Camera
from quadcade.games.worms.terminal import view
from quadcade.games.worms.terminal.sketch import Sketch
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene
from quadcade.terminal.cells import Cells
from quadcade.ui.theme import DARK
from tests.terminal.driver import piloted, terminal

FLAT = "wind -3; worm 0 20 5.3; worm 4 30 5.3 80 left; barrel 25 5.35; land 0-100*1024"


def battle(**details):
    return terminal("worms", "human", "human", start=FLAT, options={"crates": 0}, **details)


@piloted
async def test_a_battle_shows_teams_wind_action_points_aim_and_weapons_at_80_by_24():
    async with battle() as screen:
        for words in ("Red 100", "Blue 80", "Wind 3 <<", "AP 120", "Rocket 30° right"):
            assert words in screen.text


@piloted
async def test_the_active_worm_is_marked_and_no_letter_means_two_things():
    async with battle() as screen:
        assert "▼ Red 100 ▼" in screen.text and screen.text.count("Blue 80") == 2
        assert "%" in screen.text
        assert re.findall(r"\bB\b\S*", screen.text) == ["B:Warp¹"]


def test_the_signs_to_worms_out_of_sight_do_not_cover_each_other():
    cells, camera = Cells(40, 10, DARK.ground), Camera()
    camera.size = 40, 20
    camera.glide(10, 5, 4, 1)
    sketch = Sketch(cells, 0, camera, DARK.ground)
    for words in ("Blue 100", "Blue 41"):
        sketch.signpost((40, 5), words, DARK.text)
    assert set(str(cells).split()) == {"Blue", "100→", "41→"}


@piloted
async def test_power_is_set_with_keys_and_space_fires_at_once():
    async with battle() as screen:
        await screen.press("2", "up", "]", "]", ",", "f", "space")
        assert screen.match.moves == ["fire grenade 31 69 4"]
        await screen.until(lambda: screen.state.to_move == (1,))


@piloted
async def test_each_press_of_an_arrow_is_one_step_and_enter_jumps():
    async with battle() as screen:
        await screen.press("left", "left")
        await screen.until(lambda: screen.match.moves and not screen.shell.stage.viewer.is_showing)
        await screen.press("enter")
        assert screen.match.moves == ["walk left 1", "jump 150"]


@piloted
async def test_the_mouse_takes_a_weapon_and_its_target():
    async with battle() as screen:
        await screen.click(screen.find("Warp"))
        x, y = screen.app.view._camera.to_pixel(28, 7)
        await screen.click((int(x), 2 + int(y) // 2))
        assert screen.state.worms[0].x == pytest.approx(28, abs=1)


@piloted
async def test_without_colour_letters_carry_the_battle(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with battle() as screen:
        assert screen.text.count("@") == 2
        assert "~" * 80 in screen.text and "█" * 40 in screen.text


@piloted
async def test_the_field_is_played_with_keys_and_points_to_a_worm_out_of_sight():
    start = "0 0 0.8 0.5 556 Near; 99 0 0 1 5 Far"
    async with terminal("worms", "human", rules="course", start=start) as screen:
        assert "Far→" in screen.text and "Near 556" in screen.text and "×" in screen.text
        await screen.press("left", "up", "enter")
        await screen.until(lambda: "Near 0" in screen.text)
        assert screen.match.moves == ["turn 6", "move", "jump"]


@pytest.mark.parametrize(("rules", "start"), [("course", None), ("standard", FLAT)])
@pytest.mark.parametrize("size", [(1, 1), (10, 5), (250, 70)])
def test_any_size_is_filled(rules, start, size):
    game = quadcade.load("worms", rules)
    match = Match(game, ["human"] * len(game.seats), seed=1, start=start)
    cells = Cells(*size, DARK.ground)
    view(game).draw(cells, Scene(match=match, state=match.state), DARK, None)
    assert cells.rows[0][-1].ground != DARK.ground
