import json
import math
import statistics

import pytest
from playwright.sync_api import expect

import quadcade
from quadcade.browser import replays
from quadcade.browser.feed import Feed
from quadcade.games.worms import WEAPONS
from quadcade.games.worms.rules import weapons
from quadcade.matches.match import Match

CALM = {"terrain": "islands", "mines": 0, "barrels": 0, "crates": 0}

# Blasts a terrain as a page does, and counts the cells that then differ from the server's.
_WRONG_CELLS = """async (text) => {
  const { Ground } = await import("/quadcade/games/worms/web/ground.js");
  const { look, before, after, blasts } = JSON.parse(text);
  const [ground, truth] = [new Ground(look, before), new Ground(look, after)];
  const wrong = () => ground.cells.filter((cell, index) => cell !== truth.cells[index]).length;
  const counts = [wrong()];
  for (const { x, y, radius } of blasts) {
    ground.reshape({ x0: x, y0: y, x1: x, y1: y, radius }, false);
  }
  counts.push(wrong());
  ground.take(after);
  return [...counts, wrong()];
}"""


def new_battle(seed=1, **options):
    return Match(quadcade.load("worms", **options), ["human"] * 2, seed=seed)


def next_moves(battle, count=1):
    battle.page.wait_for_function(f"sent.length >= {count}")
    return battle.sent()


@pytest.fixture
def battle(page, table):
    page.set_viewport_size({"width": 560, "height": 420})
    return table("worms", seats=[0, 1], **CALM)


def test_no_frame_of_a_whole_battle_depends_on_luck_and_a_move_is_small():
    match, dice = new_battle(worms=2, health=30, sudden_death=2, crates=100), quadcade.Rng(1)
    feed, sizes = Feed(match), []
    match.listeners.append(lambda change: sizes.append(len(json.dumps(feed.update(change)))))
    while (state := match.state).to_move:
        assert feed.presenter.previews(state.copy(7)) == feed.frame["previews"]
        match.play(dice.choice(state.legal_moves()))
    assert statistics.median(sizes) < 30_000


def test_the_preview_of_a_walk_is_the_walk():
    match = new_battle(**CALM)
    steps = Feed(match).frame["previews"]["walks"]["left"]["steps"]
    assert steps
    for step in steps:
        match.play("walk left")
        worm = match.state.active
        assert math.dist(step["points"][-1], (worm.x, worm.y)) < 0.001
        assert step["actionPoints"] == worm.action_points


def test_a_girder_is_drawn_as_the_rules_build_it():
    state = new_battle(**CALM).state
    x, y = round(10 * state.active.x), round(10 * (state.active.y + weapons.GIRDER_REACH))
    assert not state.can_play(f"girder {x} {y + 1} 0")
    state.play(f"girder {x} {y - 1} 0")
    (girder,) = state.girders
    assert girder.x1 - girder.x0 == pytest.approx(weapons.GIRDER_LENGTH)
    assert girder.radius == weapons.GIRDER_RADIUS


def test_the_pages_craters_are_the_servers(page, battle):
    match = new_battle(**CALM)
    match.play("fire rocket 270 30")
    replay = replays.replay_of(match)
    events, tiles = replay["updates"][0]["step"]["events"], replay["frame"]["state"]["tiles"]
    data = {
        "look": battle.setup["look"],
        "before": tiles,
        "after": Feed(match).frame["state"]["tiles"],
        "blasts": [beat for beat in events["beats"] if beat["type"] == "Blast"],
    }
    blown_away, after_the_blast, at_the_end = page.evaluate(_WRONG_CELLS, json.dumps(data))
    assert (blown_away > 500, after_the_blast < 10, at_the_end) == (True, True, 0)


def test_a_held_key_walks_on_without_waiting_for_answers(page, battle):
    full = battle.match.state.active.action_points
    page.keyboard.down("ArrowLeft")
    moves = next_moves(battle, 3)
    page.keyboard.up("ArrowLeft")
    assert moves[:3] == [[0, "walk left 1", number] for number in range(3)]
    expect(page.locator(".worm span")).not_to_have_text(f"{full} action points")
    page.evaluate("board.refused(0)")
    expect(page.locator(".worm span")).to_have_text(f"{full} action points")


def test_every_weapon_sends_a_move_as_the_server_writes_it(page, battle):
    for _ in range(4):
        battle.match.play("end")
    page.evaluate("board.show(board.frame())")
    for name in WEAPONS:
        for key in (battle.setup["look"]["bindings"][name]["keys"][0], "]", "f", "Space"):
            page.keyboard.press(key)
        ((_, text, number),) = battle.sent()
        move = battle.match.state.read_move(text)
        assert (move.action, str(move), number) == (name, text, 4)
        page.evaluate("board.refused(4)")


def test_a_drag_fires_and_a_click_does_not(page, battle):
    page.mouse.click(100, 150)
    assert battle.sent() == []
    page.mouse.down()
    page.mouse.move(10, 110)
    page.mouse.up()
    ((_, text, _),) = battle.sent()
    move = battle.match.state.read_move(text)
    assert (move.action, 90 < move.numbers[0] < 270) == ("rocket", True)


def test_fingers_choose_a_weapon_and_a_place_and_end_the_turn(page, battle):
    page.locator("[data-action=teleport]").tap()
    page.touchscreen.tap(280, 110)
    assert battle.sent() == []
    page.locator("[data-action=fire]").tap()
    assert next_moves(battle)[0][1].startswith("teleport ")
    page.evaluate("board.refused(0)")
    page.locator("[data-action=end]").tap()
    assert battle.answer() == ["end"]
    expect(page.locator(".worm strong")).to_have_text(battle.match.state.active.name)


def test_the_other_teams_keys_do_nothing(page, table):
    battle = table("worms", seats=[1], **CALM)
    for key in "ej":
        page.keyboard.press(key)
    assert battle.sent() == []


def test_the_open_field_takes_quick_keys_in_order(page, table):
    field = table("worms", rules="course")
    for key in ("a", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    assert field.answer() == ["add", "turn 6", "jump"]
    expect(page.locator("dd").first).to_have_text("Noodle")
