"""The game in `examples/nim` works everywhere, by its entry point and `quadcade.plugin` alone."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

import quadcade
from quadcade.browser import assets, replays
from quadcade.core import registry
from quadcade.web.address import Address
from quadcade.web.directory import Directory
from quadcade.web.guests import Computers
from quadcade.web.site import Site
from tests.arena.classroom import quickly, rows, write_class
from tests.browser.table import Table
from tests.cli.conftest import cli  # noqa: F401
from tests.nim import EXAMPLE, install_nim
from tests.terminal.driver import piloted, terminal
from tests.web.pages import PHONE


@pytest.fixture
def nim(tmp_path, monkeypatch):
    """Installs it for this process, and for those that it starts."""
    site = install_nim(tmp_path / "site")
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    registry._installed.cache_clear()
    yield site / "quadcade_nim"
    registry._installed.cache_clear()
    assets._read.cache_clear()
    for name in [name for name in sys.modules if name.startswith("quadcade_nim")]:
        del sys.modules[name]


def expect_sticks(tab, count):
    expect(tab.page.locator(".heap i:not(.taken)")).to_have_count(count)


def test_it_imports_nothing_of_ours_but_the_plugin_module():
    text = "".join(file.read_text("utf-8") for file in EXAMPLE.glob("quadcade_nim/**/*.[pj][ys]"))
    assert set(re.findall(r"^(?:from|import) (?:.*/)?(quadcade\b\S*)", text, re.M)) == {
        "quadcade.plugin"
    }


def test_it_is_played_in_plain_text(nim, cli):  # noqa: F811
    out = cli(["play", "NIM", "--start", "3 0"], typed="7\n3\n").out
    assert "take 1 to 3 sticks" in out
    assert out.endswith("You win! Last stick.\n")


def test_its_best_level_wins_whatever_can_be_won(nim):
    for sticks in range(1, 22):
        match = quadcade.play_match("nim", ["best", "best"], seed=1, start=f"{sticks} 0")
        assert match.state.outcome.winners == ((0,) if sticks % 4 else (1,))


def test_the_windows_menu_has_only_the_games_that_it_can_draw(nim, window):
    assert registry.names()[-1] == "nim"
    assert [title.name for title in window.app.shell.top.titles] == list(registry.BUILT_IN)


def test_a_game_that_was_left_in_plain_text_is_not_offered_there(nim, window, cli):  # noqa: F811
    assert cli("play nim --ui plain", typed="1\n").status == 0
    shell = window.app.shell
    shell.top.refresh()
    assert [saved.summary.game for saved in shell.library.games(unfinished=True)] == ["nim"]
    assert not [row.label for row in shell.top.rows if "Continue" in row.label]


@piloted
async def test_the_terminals_menu_leaves_it_out_too(nim):
    async with terminal() as screen:
        assert ("Worms" in screen.text, "Nim" in screen.text) == (True, False)


def test_two_friends_play_it_by_mouse_touch_and_keys(server, new_tab):
    ann, ben = new_tab(), new_tab(PHONE)
    ann.page.goto(server.url)
    cover = ann.page.get_by_role("link", name="Nim").locator("img")
    expect(cover).to_have_js_property("naturalWidth", 480)
    ann.set_up(server.url, "Nim", sticks=7)
    ann.invite(ben)
    expect(ben.button("Take 1")).to_be_disabled()
    ann.press("Take 1")
    ben.press("Take 2")
    expect_sticks(ann, 4)
    ann.page.keyboard.press("2")
    expect_sticks(ben, 2)
    expect(ben.button("Take 3")).to_be_disabled()
    ben.press("Take 2")
    ann.says("Ben wins")


def test_its_own_level_plays_in_a_room(server, new_tab):
    ann = new_tab()
    ann.set_up(server.url, "Nim", seats=["you", "best"], sticks=4)
    ann.press("Take 1")
    ann.says("Computer (best) wins")


def test_with_no_web_part_it_is_shown_as_it_prints_and_moves_are_typed(nim, new_tab):
    shutil.rmtree(nim / "web")
    page = new_tab().another().page  # a route would stay with a borrowed page
    table = Table(page, "nim", sticks=5)
    page.get_by_label("Your move").fill("2")
    page.keyboard.press("Enter")
    assert table.answer() == ["2"]
    expect(page.locator("pre")).to_have_text("||| (3 left)")


def test_a_board_that_was_left_out_of_the_package_is_named_and_the_server_goes_on(nim):
    (nim / "web" / "board.js").unlink()
    warnings = []
    Site(Directory(None, Computers(), warnings.append), Address("127.0.0.1", 8000))
    assert warnings == [
        "the game nim lacks quadcade_nim/web/board.js; is it declared as package data?"
    ]


def test_a_replay_with_no_server_follows_imports_however_they_are_written(nim, new_tab, tmp_path):
    (nim / "web" / "board.js").rename(nim / "web" / "sticks.js")
    (nim / "web" / "empty.js").write_text("")
    (nim / "web" / "board.js").write_text(
        "import './empty.js'\nexport {\n mount } from './sticks.js'"
    )
    match = quadcade.play_match("nim", ["best", "best"], seed=1, start="9 0", max_moves=1)
    (tmp_path / "nim.html").write_text(replays.fragment(match), "utf-8")
    tab = new_tab()
    tab.page.goto((tmp_path / "nim.html").as_uri())
    expect_sticks(tab, 8)


def test_a_class_plays_it_and_the_report_shows_a_replay(nim, cli, new_tab, tmp_path):  # noqa: F811
    folder = write_class(tmp_path / "class", {"perfect": "return state.sticks % 4 or 1"})
    assert cli(["bot", "new", "nim", str(folder / "starter.py")]).status == 0
    quickly("nim", folder, "--games", "6", "--seed", "1", "--seconds", "9", out=tmp_path / "out")
    standings = rows(tmp_path / "out" / "standings.csv")
    assert [(line["player"], line["forfeits"]) for line in standings] == [
        ("perfect", "0"),
        ("starter", "0"),
    ]
    tab = new_tab()
    tab.page.goto((tmp_path / "out" / "index.html").as_uri())
    tab.press(tab.page.get_by_role("link", name="Game 1"))
    expect_sticks(tab, 21)
    tab.page.keyboard.press("End")
    expect_sticks(tab, 0)
    expect(tab.page.locator(".players")).to_contain_text("perfect")
