import pytest
from playwright.sync_api import expect

import quadcade
from quadcade.browser.feed import Feed
from quadcade.games.snake import Dir, Pos
from quadcade.games.snake.draw import colors
from quadcade.matches.match import Match
from tests.browser.table import flick

_COLOR_AT = """([x, y, columns]) => {
  const canvas = document.getElementById("board").shadowRoot.querySelector(".lawn canvas");
  const cell = canvas.width / columns;
  const { data } = canvas.getContext("2d").getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1);
  return [...data];
}"""

# A server that ticks evenly, with a key pressed at every moment of a tick.
_TURNS = """async ([tick, lag]) => {
  const { Beat } = await import("/quadcade/games/snake/web/beat.js");
  const beat = new Beat(() => lag);
  const turns = [];
  for (let time = 0, number = 0; time < 40 * tick; time += 0.007) {
    if (time >= (number + 1) * tick + lag / 2) beat.strike(++number, tick, number * tick + lag / 2);
    const seen = beat.foreseen(time);
    if (number > 20) turns.push([time + lag / 2, beat.earliest(time), seen]);
  }
  return turns;
}"""


def expect_color(page, game, cell, color):
    place = [*cell, game.match.state.width]
    is_near = f"(wanted, index) => Math.abs(({_COLOR_AT})({place})[index] - wanted) < 16"
    page.wait_for_function(f"{list(color)}.every({is_near})")


@pytest.mark.parametrize(
    "options",
    [{"walls": "wrap", "width": 5, "height": 4}, {"rules": "course"}, {"rules": "duel"}, {}],
)
def test_a_head_and_its_ways_give_back_the_body_to_the_end(options):
    game = quadcade.load("snake", **options)
    match = Match(game, ["human"] * len(game.seats), seed=5)
    for turn in range(60):
        if not (state := match.state).to_move:
            break
        turns = {seat: state.headings[seat] for seat in state.to_move}
        if state.wraps and turn % 6 == 5:
            turns = {0: list(Dir)[(turns[0].index + 1) % 4]}
        match.play(turns)
        sent = Feed(match).frame["state"]["snakes"].values()
        for snake, told in zip(state.snakes, sent, strict=True):
            cells = [Pos(*told["head"])]
            for way in told["ways"]:
                cells.append(state.neighbour(cells[-1], list(Dir)[int(way)]))
            assert list(dict.fromkeys(cells)) == list(dict.fromkeys(snake.body))


def test_two_quick_turns_are_sent_for_two_ticks_and_turning_back_is_not(page, table):
    snake = table("snake")
    for key in ("ArrowLeft", "ArrowRight", "w", "ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    assert snake.sent() == [[0, "north", 0], [0, "west", 1]]


def test_one_swipe_may_turn_two_corners_and_a_tap_turns_towards_it(page, table):
    snake = table("snake")
    flick(page, (400, 300), (400, 360), (340, 360))
    assert snake.sent() == [[0, "south", 0], [0, "west", 1]]
    snake = table("snake")
    page.touchscreen.tap(450, 150)
    assert snake.sent() == [[0, "north", 0]]


def test_people_at_one_keyboard_have_a_set_of_keys_each(page, table):
    duel = table("snake", rules="duel", snakes=3, seats=[0, 2])
    ways = [duel.match.state.headings[seat].opposite.index for seat in (0, 2)]
    page.keyboard.press("wdsa"[ways[0]])
    page.keyboard.press(("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")[ways[1]])
    assert [seat for seat, _, _ in duel.sent()] == [0, 2]


@pytest.mark.parametrize(("tick", "lag"), [(0.2, 0.1), (0.135, 0.2), (0.135, 0)])
def test_a_turn_arrives_in_time_for_the_tick_at_which_it_is_seen(page, table, tick, lag):
    table("snake")
    turns = page.evaluate(_TURNS, [tick, lag])
    assert turns
    for arrival, number, seen in turns:
        assert arrival < (number + 1) * tick
        assert 0 <= number - seen < 1 + 1e-9


def test_a_persons_own_snake_is_drawn_where_its_turn_will_take_it(page, table):
    snake = table("snake", lag=0.1, delay_ms=200)
    for key in ("ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    snake.match.play("north")
    expect_color(page, snake, snake.match.state.snakes[0].head + Dir.WEST, colors.SKINS[0].head)


def test_a_duel_tells_how_each_snake_fell(page, table):
    duel = table("snake", rules="duel", seats=[])
    state = duel.match.state
    duel.match.play(dict(enumerate(state.headings)))
    duel.match.play({0: state.headings[0].opposite, 1: state.headings[1]})
    expect(page.locator(".duellist span")).to_have_text(["Bit itself", "3 long"])


def test_the_course_rules_are_drawn_in_blocks(page, table):
    snake = table("snake", rules="course", seats=[])
    snake.match.play("east")
    expect_color(page, snake, snake.match.state.snakes[0].head, colors.BLOCK_HEAD)
    expect_color(page, snake, snake.match.state.apples[0], colors.BLOCK_APPLE)
