import html
import json

import pytest
from playwright.sync_api import expect

import quadcade
from quadcade.browser import replays
from quadcade.matches.match import Match
from tests.browser.table import draw_seldom, wait_for_a_frame
from tests.browser.test_feed import RULE_SETS, new_match, play_on


def open_file(page, tmp_path, text):
    file = tmp_path / "replay.html"
    file.write_text(text, encoding="utf-8")
    page.goto(file.as_uri())


def fools_mate():
    match = Match(quadcade.load("chess"), ["easy", "hard"], seed=1)
    for move in ("f3", "e5", "g4", "Qh4"):
        match.play(move)
    return match


def test_every_rule_set_replays_from_one_file_that_shares_the_code(page, tmp_path):
    matches = [new_match(*each) for each in RULE_SETS]
    for match in matches:
        play_on(match, 3)
    script = replays.script(match.game for match in matches)
    elements = "".join(replays.element(match) for match in matches)
    open_file(page, tmp_path, f"{elements}<script>{script}</script>")
    draw_seldom(page)
    for match, replay in zip(matches, page.locator("quadcade-replay").all(), strict=True):
        replay.scroll_into_view_if_needed()
        expect(replay.locator(".stage")).to_have_attribute("data-number", str(len(match.moves)))
        replay.press("Home")
        replay.get_by_label("One move on").click()
        expect(replay.locator("output")).to_contain_text("Move 1 of")
        expect(replay.locator(".stage")).to_have_attribute("data-number", "1")
    wait_for_a_frame(page)


def test_a_replay_steps_seeks_and_plays_with_its_notes_as_text(page, tmp_path):
    notes = html.escape(json.dumps({"notes": {2: "</script><b>hello</b>"}}))
    open_file(page, tmp_path, replays.fragment(fools_mate()).replace(" ", f' with="{notes}" ', 1))
    page.get_by_label("Move", exact=True).fill("1")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".note")).to_have_text("</script><b>hello</b>")
    page.get_by_label("Speed").select_option("32")
    page.get_by_label("Play (Space)").click()
    expect(page.locator(".words")).to_have_text("Move 2… of 2Black wins. Checkmate.")
    page.keyboard.press("Home")
    expect(page.locator(".words")).to_have_text("The start")


def test_the_fragments_of_a_notebook_keep_their_keys_apart(page, tmp_path):
    tiles = new_match("2048", "standard")
    play_on(tiles, 80)
    fragments = [replays.fragment(match) for match in (fools_mate(), tiles, fools_mate())]
    open_file(page, tmp_path, "".join(fragments))
    for replay in page.locator("quadcade-replay").all():
        replay.scroll_into_view_if_needed()
        expect(replay.locator("output")).to_be_visible()
    page.locator("quadcade-replay").last.press("ArrowLeft")
    counts = ["Move 2… of 2", "Move 80 of 80", "Move 2 of 2"]
    expect(page.locator("output")).to_have_text(counts)


@pytest.mark.parametrize("first", [0, 3, 4])
def test_a_replay_may_leave_out_its_first_moves(first):
    replay = replays.replay_of(fools_mate(), first=first)
    assert (replay["frame"]["number"], len(replay["updates"])) == (first, 4 - first)
    assert len(replay["places"]) == 5 - first
