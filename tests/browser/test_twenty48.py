from playwright.sync_api import expect

from tests.browser.table import flick

START = "2 2 0 0/0 0 0 0/0 0 0 0/4 0 0 0"


def expect_the_tiles_of(page, state):
    """The tiles that are drawn, read off the screen once they are at rest."""
    read = """() => {
      const root = document.getElementById("board").shadowRoot;
      const place = (it) => { const { x, y } = it.getBoundingClientRect(); return `${x} ${y}`; };
      const tiles = [...root.querySelectorAll(".tile")];
      return [...root.querySelectorAll(".hollow")]
        .map((cell) => tiles.filter((it) => place(it) === place(cell)).map((it) => it.textContent))
        .map((values) => values.join("+") || "0").join(" ");
    }"""
    wanted = " ".join(str(value) for row in state.grid.rows for value in row)
    page.wait_for_function(f"(wanted) => ({read})() === wanted", arg=wanted)


def test_tiles_slide_and_merge_before_the_new_one_is_known(page, table):
    game = table("2048", start=START)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".tile")).to_have_text(["4", "4"])
    assert game.answer() == ["east"]
    expect_the_tiles_of(page, game.match.state)
    expect(page.locator(".figure strong")).to_have_text(["4", "4", "1", "2048"])


def test_only_a_player_is_told_how_to_play_and_only_once(page, table):
    game = table("2048", start=START)
    game.match.play("east")
    game.match.rewind(0)
    assert page.evaluate("said") == ["Swipe to slide the tiles"]
    table("2048", seats=[])
    assert page.evaluate("said") == []


def test_quick_keys_wait_their_turn_and_none_is_lost(page, table):
    game = table("2048", start=START)
    for key in "dsaw":
        page.keyboard.press(key)
    assert [game.answer() for _ in range(5)] == [["east"], ["south"], ["west"], ["north"], []]
    expect_the_tiles_of(page, game.match.state)


def test_a_swipe_tilts_once_and_a_blocked_tilt_is_not_sent(page, table):
    game = table("2048", start="2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0")
    flick(page, (400, 300), (300, 300))
    assert game.sent() == []
    flick(page, (300, 200), (300, 260), (400, 260))
    assert [game.answer(), game.answer()] == [["south"], []]


def test_the_tray_follows_a_move_from_another_tab_and_an_undo(page, table):
    game = table("2048", start=START)
    page.keyboard.press("ArrowRight")
    game.match.play("south")
    expect_the_tiles_of(page, game.match.state)
    game.match.rewind(0)
    expect_the_tiles_of(page, game.match.state)
