import math
from itertools import pairwise

import pygame
import pytest

from quadcade.games.worms.controls import director
from quadcade.games.worms.controls.battle import CHARGE_SECONDS, RETREAT_SECONDS
from quadcade.games.worms.controls.timeline import moment_in

FLAT = "worm 0 20 5.3; worm 4 30 5.3 100 left; land 0-100*1024"


def begin(window, start=FLAT, opponent="human", **match):
    window.play("worms", "human", opponent, start=start, options={"crates": 0}, **match)
    return window


@pytest.fixture
def battle(window):
    return begin(window)


def hold(window, key, seconds):
    window.key_down(key)
    window.wait(seconds)
    window.key_up(key)


def settle(window):
    window.until(lambda: not window.viewer.is_showing)


def pixel(window, x, y):
    return tuple(map(round, window.controls.camera.to_pixel(x, y)))


def advice(window):
    return director.advice(window.viewer.scene(), window.controls)


def test_a_held_arrow_keeps_walking_and_a_tap_the_other_way_only_turns(battle):
    hold(battle, "right", 1)
    battle.wait(0.5)
    walked = list(battle.match.moves)
    assert set(walked) == {"walk right 1"} and 7 <= len(walked) <= 10
    battle.press("left")
    battle.wait(0.5)
    assert (battle.match.moves, battle.controls.aim.facing) == (walked, -1)


def test_a_held_arrow_stops_at_the_brink_and_a_fresh_press_goes_over(window):
    begin(window, start="worm 0 20 5.3; worm 4 10 5.3; land 0-100*440")
    hold(window, "right", 3)
    assert window.state.active.x > 21.5 and "Careful" in window.shell.notice
    window.press("right")
    window.wait(0.1)
    assert window.state.outcome.winners == (1,)


def test_walking_looks_continuous(battle):
    battle.key_down("right")
    places = []
    for _ in range(40):
        battle.shell.update(1 / 60)
        places.append(moment_in(battle.viewer.scene()).active.x)
    strides = [after - before for before, after in pairwise(places[2:])]
    assert min(strides) > 0.02 and max(strides) < 0.07


def test_holding_space_charges_and_letting_go_fires_along_the_aim(battle):
    battle.press("up", "up", "left")
    hold(battle, "space", CHARGE_SECONDS / 2)
    assert battle.match.moves == ["fire rocket 148 50"]


def test_a_full_charge_fires_by_itself_and_only_once(battle):
    hold(battle, "space", CHARGE_SECONDS + 0.5)
    assert battle.match.moves == ["fire rocket 30 100"]


def test_a_tap_on_space_does_not_drop_a_rocket_at_the_worms_feet(battle):
    battle.press("space")
    assert battle.match.moves == [] and "Hold" in battle.shell.notice


def test_keys_choose_the_weapon_its_fuse_and_its_power(battle):
    battle.press("tab", "f", "pageup", ",", "space")
    assert battle.match.moves == ["fire grenade 30 59 4"]


def test_a_drag_from_the_worm_aims_and_fires_and_a_click_only_aims(battle):
    battle.click(pixel(battle, 18, 7.3))
    assert battle.match.moves == [] and battle.controls.aim.degrees == pytest.approx(135, abs=1)
    battle.drag(pixel(battle, 20, 5.3), pixel(battle, 20 + 2.6 * 0.5, 5.3 + 2.6 * math.sqrt(0.75)))
    assert battle.viewer.step.move.numbers == pytest.approx((60, 50), abs=1)


def test_the_right_button_cancels_a_drag(battle):
    battle.mouse_down(pixel(battle, 20, 5.3))
    battle.move(pixel(battle, 23, 8))
    battle.click(pixel(battle, 23, 8), button=3)
    battle.mouse_up(pixel(battle, 23, 8))
    assert battle.match.moves == [] and battle.controls.aim.power == 0


def test_the_weapon_panel_takes_clicks_and_explains_what_cannot_be_used(battle):
    slots = {battle.view.locate((x, 525)): (x, 525) for x in range(0, 960, 10)}
    battle.click(slots["airstrike"])
    assert "round 3" in battle.shell.notice and battle.controls.aim.weapon == "rocket"
    battle.click(slots["teleport"])
    battle.click(pixel(battle, 24, 4))
    assert "no room" in battle.shell.notice
    battle.click(pixel(battle, 24, 6))
    assert battle.state.worms[0].x == pytest.approx(24, abs=0.1)


def test_arrows_place_a_girder_and_the_worm_may_still_attack(battle):
    battle.press("0", "f", "up", "up", "space")
    settle(battle)
    battle.press("4", "space")
    assert battle.match.moves == ["girder 225 67 30", "fire rifle 30"]


def test_holding_enter_previews_the_jump_that_letting_go_makes(battle):
    battle.key_down("enter")
    landing = director.guide(battle.viewer.scene(), battle.controls)[-1]
    assert battle.match.moves == []
    battle.key_up("enter")
    assert (battle.state.active.x, battle.state.active.y) == landing
    assert landing[0] > 23


def test_the_turn_ends_by_itself_after_an_attack_unless_the_worm_retreats(battle):
    battle.press("4", "space")
    settle(battle)
    battle.wait(RETREAT_SECONDS + 0.2)
    assert battle.match.moves == ["fire rifle 30", "end"]
    settle(battle)
    battle.press("4", "space", "right")
    battle.wait(3 * RETREAT_SECONDS)
    assert battle.state.to_move == (1,)
    battle.press("e")
    assert battle.state.to_move == (0,)


def test_whoever_drops_dynamite_is_not_hurried(battle):
    battle.press("6", "space")
    battle.wait(3 * RETREAT_SECONDS)
    assert battle.match.moves == ["drop dynamite"]


def test_a_clock_that_ends_while_charging_fires_nothing_for_either_team(window):
    begin(window, clock="20")
    window.wait(19.5)
    hold(window, "space", 1.5)
    window.wait(3)
    assert window.match.moves == ["end"]
    assert (window.state.to_move, window.controls.aim.power) == ((1,), 0)


def test_a_pause_drops_the_charge_and_the_held_keys(battle):
    battle.key_down("space")
    battle.wait(0.5)
    battle.key_down("right")
    battle.press("escape", "escape")
    battle.wait(3)
    battle.key_up("space")
    assert battle.match.moves == []


def test_the_first_turn_teaches_one_key_after_another(battle):
    assert "Walk" in advice(battle)
    battle.press("left")
    assert "Aim" in advice(battle)
    battle.press("up")
    assert "Hold Space" in advice(battle)
    hold(battle, "space", 1)
    assert "Retreat" in advice(battle)


@pytest.mark.compiled
def test_a_hinted_shot_is_set_up_for_one_key(window):
    begin(window, start="turn 0 0; " + FLAT, seconds=0.05)
    window.press("h")
    window.until(lambda: window.viewer.hint is not None)
    hint = str(window.viewer.hint)
    window.press("space")
    assert window.match.moves == [hint]


def test_the_camera_follows_a_shot_and_a_person_can_zoom_and_pan(battle):
    camera = battle.controls.camera
    scale, x = camera.scale, camera.x
    battle.wheel(2)
    battle.drag((300, 300), (400, 300), button=3)
    battle.wait(1)
    assert camera.scale > scale and camera.x < x - 1
    battle.press("left", "pageup", "space")
    for _ in range(10):
        battle.wait(0.15)
    (rocket,) = moment_in(battle.viewer.scene()).shells
    assert rocket.place[0] < 10 and camera.sees(*rocket.place)


def test_the_crater_appears_at_the_blast_and_not_before(battle):
    def is_soil():
        red, _, blue, _ = battle.app.canvas.get_at(pixel(battle, crater.x, 4.2))
        return red > blue

    crater = battle.state.trace("rocket", 30, 40)
    battle.press("pagedown", "space")
    battle.wait(0.3)
    assert is_soil()
    settle(battle)
    battle.wait(2)
    assert not is_soil()


@pytest.mark.compiled
def test_a_battle_against_the_computer_reaches_the_last_page(window):
    window.play("worms", "human", "medium", options={"worms": 1, "health": 20})
    window.press(*"+++++")
    while window.state.outcome is None:
        window.until(lambda: window.controls.is_ready or window.state.outcome)
        window.press("e")
    window.until(lambda: window.page)
    assert window.state.outcome.winners == (1,)


def test_keys_do_nothing_while_the_computer_plays(window):
    begin(window, opponent="random")
    window.press("e")
    window.press("4", "space", "enter", "j", "e", "left")
    assert window.match.moves == ["end"]


@pytest.mark.parametrize("size", [(1, 1), (64, 48), (2000, 300)])
def test_any_canvas_can_be_drawn_on(battle, size):
    canvas = pygame.Surface(size)
    battle.view.draw(canvas, battle.viewer.scene(), None, None)
    assert canvas.get_at((0, 0))[:3] != (0, 0, 0)


def test_a_teleport_lands_at_its_sight_however_the_camera_has_moved(battle):
    battle.press("b")
    mouse = pixel(battle, 27, 9)
    battle.move(mouse)
    for _ in range(12):
        battle.wait(0.1)
    sight = battle.controls.aim.target
    assert math.dist(pixel(battle, *sight), mouse) < 1
    battle.mouse_down(mouse)
    assert battle.match.moves == [f"teleport {round(10 * sight[0])} {round(10 * sight[1])}"]


@pytest.mark.parametrize("dragged", [False, True])
def test_the_tip_never_covers_the_worm(window, dragged):
    begin(window, "worm 0 25 2.35; worm 4 26 20; land 0-41*1024")
    for _ in range(15):
        window.wait(0.1)
    tip, camera = window.view._panels.advice_place, window.controls.camera
    worm = window.state.active
    if dragged:
        camera.is_free = True
        camera.y += (tip.centery - pixel(window, worm.x, worm.y)[1]) / camera.scale
        window.wait(0)
    feet, head = pixel(window, worm.x, worm.y - worm.radius), pixel(window, worm.x, worm.y + 0.7)
    assert tip and not window.view._panels.advice_place.clipline(feet, head)
