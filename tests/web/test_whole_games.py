"""From the home page to the result, in real browsers: by clicks, keys and touch."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from quadcade.core import registry
from tests.browser.table import draw_seldom, wait_for_a_frame
from tests.web.pages import PHONE
from tests.web.serving import Person

ARROWS = {"north": "ArrowUp", "east": "ArrowRight", "south": "ArrowDown", "west": "ArrowLeft"}
SWIPES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def onlooker(server, link):
    """Tells a test what the server has."""
    return Person(server, link.rpartition("/")[2])


def test_chess_by_mouse_and_touch_with_a_spectator_a_rematch_and_a_replay(network, new_tab):
    network.lag = 0.1
    ann, ben, cat = new_tab(), new_tab(PHONE), new_tab()
    link = ann.set_up(network.url, "Chess", name="<b>Ann</b>", clock="30+0")
    ann.invite(ben)
    cat.visit(link).says("Watching")
    cat.move("e2e4")
    ben.says("<b>Ann</b> to move")
    ben.move("e7e5")  # a premove
    ann.drag("f2f3")
    ann.is_at(2)
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("g4\n")
    ben.is_at(3)
    ben.move("d8h4")
    ben.says("You win!")
    cat.says("Ben wins")
    cat.sees("white pawn on e2")

    ben.press("Rematch")
    ann.says("Ben: ready for a rematch")
    ann.press("Rematch")
    ben.says("Your move")
    ben.press("Offer a draw")
    ann.press("Accept")
    cat.says("Ben 1½ · <b>Ann</b> ½")

    cat.press("Room")
    cat.press(cat.page.get_by_role("link", name="Ben wins"))
    expect(cat.page.get_by_text("The start")).to_be_visible()
    cat.page.keyboard.press("End")
    cat.sees("black queen on h4")
    with cat.page.expect_download() as download:
        cat.press(cat.page.get_by_role("link", name="PGN"))
    assert "2. g4 Qh4#" in download.value.path().read_text()


def test_course_chess_at_one_screen_ends_when_a_king_is_taken(server, new_tab):
    ann = new_tab()
    ann.set_up(server.url, "Chess", "Take the king", seats=["you", "you"])
    for number, move in enumerate(["e2e3", "f7f6", "d1h5", "a7a6", "h5e8"]):
        ann.is_at(number)
        ann.move(move)
    ann.says("Ann wins")
    expect(ann.page.locator("h1")).to_have_text("Chess (take the king)")


def test_chess960_against_the_computer_with_a_take_back_and_a_resignation(server, new_tab):
    ann = new_tab(PHONE)
    ann.set_up(server.url, "Chess", "Chess960", seats=["you", "easy"])
    ann.move("e2e3")
    ann.is_at(2)
    ann.press("Take back")
    ann.is_at(0)
    ann.press("Resign")
    ann.page.keyboard.press("Enter")  # a slip answers No
    ann.move("d2d3")
    ann.is_at(2)
    ann.resign()
    ann.says("Computer (easy) wins")


def test_2048_by_keys_and_swipes_with_a_spectator_and_a_projector(server, new_tab):
    ann, wall = new_tab(PHONE), new_tab()
    link = ann.set_up(server.url, "2048", size=2, name="Solo Ann")
    wall.page.goto(f"{server.url}/live")
    card = wall.page.locator("article", has=wall.page.locator(f"[href='{link}']"))
    expect(card).to_contain_text("Solo Ann")
    truth = onlooker(server, link)
    for number in itertools.count():
        ann.is_at(number)
        if not truth.frame["toMove"]:
            break
        expect(card.locator(".stage")).to_have_attribute("data-number", str(number))
        way = next(iter(truth.frame["previews"]))
        ann.swipe(*SWIPES[way]) if number % 2 else ann.page.keyboard.press(ARROWS[way])
        truth.next("update")
    ann.says("No moves left")
    ann.press("Play again")
    ann.is_at(0)


def test_snake_waits_in_a_pause_and_is_steered_into_the_wall(server, new_tab):
    ann = new_tab()
    link = ann.set_up(server.url, "Snake", width=64, height=3, delay_ms=500)
    truth = onlooker(server, link)
    ann.press("Pause")
    expect(ann.page.locator("#veil")).to_have_text("Paused")
    truth.until(lambda: truth.room["play"]["is_paused"])
    expect(ann.button("Resume")).to_be_visible()
    ann.page.keyboard.press("ArrowUp")
    ann.page.keyboard.press("p")
    ann.says("Hit the wall")
    truth.until(lambda: truth.room["result"])
    assert truth.frame["state"]["snakes"]["0"]["head"][1] < 1


def test_a_countdown_stands_over_the_board(server, new_tab):
    def lengthen(page_end):
        page_end.connect_to_server().on_message(
            lambda text: page_end.send(re.sub(r'"countdown":[\d.]+', '"countdown":900', text))
        )

    ann = new_tab().another()  # a route would stay with a borrowed page
    ann.page.route_web_socket("**/socket", lengthen)
    ann.take_over(server.new_room("snake", ["you"], options={"walls": "wrap"}))
    expect(ann.page.locator("#veil")).to_have_text(re.compile(r"^[89]\d\d$"))


def test_a_duel_is_steered_by_keys_and_swipes_through_100_ms_of_lag(server, network, new_tab):
    """Cat keeps the game waiting until both have steered, however slow the machine is."""
    network.lag = 0.1
    options = {"snakes": 3, "width": 7, "height": 7}
    host = server.new_room("snake", ["you", "friend", "friend"], rules="duel", options=options)
    cat = Person(server, host.room_id)
    cat.send("sit", seat=2, name="Cat")
    cat.send("ready")
    ann, ben = new_tab().take_over(host, network.url), new_tab(PHONE)
    ann.invite(ben)
    snakes = cat.next("game")["frame"]["state"]["snakes"]
    ways = {seat: list(ARROWS)[(snakes[seat]["heading"] + 1) % 4] for seat in "01"}
    for tab in (ann, ben):
        expect(tab.page.locator("#veil")).to_contain_text("Cat")
    ann.page.keyboard.press(ARROWS[ways["0"]])
    ben.swipe(*SWIPES[ways["1"]])
    for tab in (ann, ben):
        tab.catch_up()
    cat.send("resign", line=cat.line, seat=2)
    for tab in (ann, ben):
        tab.says(re.compile("win|Draw"))
    assert server.get(f"/replay/{cat.game_id}/record.json").json()["moves"][-1] == ways


def test_a_worms_battle_by_keys_and_touch_through_100_ms_of_lag(server, network, new_tab):
    network.lag = 0.1
    options = {"worms": 1, "health": 10, "mines": 0, "barrels": 0, "crates": 0}
    people = server.two_players("worms", options=options)
    truth = Person(server, people[0].room_id)
    [first] = truth.frame["toMove"]
    walker = new_tab().take_over(people[first], network.url)
    draw_seldom(walker.page)
    walks = truth.frame["previews"]["walks"]
    side = max(walks, key=lambda side: len(walks[side]["steps"]))
    walker.says("Your move")
    for _ in range(2):  # the first may only turn the worm round
        walker.page.keyboard.press(f"Arrow{side.title()}")
    truth.next("update")
    walker.page.keyboard.press("e")
    truth.until(lambda: truth.frame["toMove"] != [first])
    bomber = new_tab(PHONE).take_over(people[1 - first], network.url)
    draw_seldom(bomber.page)
    bomber.says("Your move")
    for action in ("dynamite", "fire", "end"):
        wait_for_a_frame(bomber.page)
        expect(bomber.page.locator(".advice")).not_to_be_empty()  # the last move has been shown
        bomber.press(bomber.page.locator(f"[data-action={action}]").first)
    truth.until(lambda: truth.room["result"])
    walker.says(re.compile("You win|Draw"))
    moves = server.get(f"/replay/{truth.game_id}/record.json").json()["moves"]
    assert set(moves[:-3]) == {f"walk {side} 1"}
    assert moves[-3:] == ["end", "drop dynamite", "end"]


def test_the_host_frees_a_seat_and_then_gives_it_to_the_computer(server, new_tab):
    first, _ = server.two_players()
    ann = new_tab().take_over(first)
    ann.move("e2e4")
    ann.press("Room")
    powers = ann.page.get_by_label("Change who plays Black")
    powers.select_option(label="Free the seat")
    ann.press("Yes")
    expect(ann.page.locator("#seats")).to_contain_text("Free seat")
    powers.select_option("easy")
    ann.is_at(2)


@pytest.mark.parametrize("game", ["2048", "snake", "chess", "worms"])
def test_every_set_up_can_be_sent_as_it_stands_and_fits_a_phone(server, new_tab, game):
    tab = new_tab(PHONE)
    for rules in registry.title(game).rule_names:
        tab.page.goto(f"{server.url}/new/{game}?rules={rules}")
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
        tab.press(tab.page.locator("#play"))
        tab.is_online()
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
