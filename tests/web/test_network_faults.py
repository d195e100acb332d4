"""What people report of other game servers. Each test is one such fault, not happening."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.web.pages import PHONE
from tests.web.serving import Person

RUNNING = re.compile("running")


@pytest.fixture
def game(server, network, new_tab):
    """Ann has White in a browser, at the far end of the network. Ben is beside the server."""
    first, ben = server.two_players(clock="30+0")
    return new_tab(PHONE).take_over(first, network.url), ben


def moves_heard(person):
    person.catch_up()
    steps = (each["update"].get("step") for each in person.heard if each["type"] == "update")
    return [move for step in steps if step for move in step["moves"].values()]


def test_two_moves_made_while_disconnected_are_a_move_and_at_most_a_premove(game, network):
    ann, ben = game
    network.cut()
    ann.is_online(False)
    ann.move("e2e4")
    ann.move("d2d4")
    network.mend()
    ann.is_at(1)
    assert moves_heard(ben) == ["e2e4"]
    ann.says("Ben to move")


def test_a_move_whose_answer_was_lost_is_not_played_twice(server, network, new_tab):
    first = server.new_room("2048", ["you"])
    truth = Person(server, first.room_id)
    ann = new_tab().take_over(first, network.url)
    network.loses_answers = True
    ann.page.keyboard.press("ArrowUp" if "north" in truth.frame["previews"] else "ArrowDown")
    truth.next("update")
    network.cut()
    network.mend()
    ann.is_at(1)
    ann.resign("Give up")
    truth.until(lambda: truth.room["result"])
    assert truth.frame["number"] == 1


def test_of_two_simultaneous_moves_for_one_seat_neither_is_dropped_in_silence(server, new_tab):
    first, _ = server.two_players()
    ann, held = new_tab().another(), []  # a route would stay with a borrowed page

    def hold_moves(page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(
            lambda text: (
                held.append((server_end, text)) if '"move"' in text else server_end.send(text)
            )
        )

    ann.page.route_web_socket("**/socket", hold_moves)
    other_tab = Person(server, first.room_id, first.secret)
    ann.take_over(first).move("d2d4")
    ann.sees("white pawn on d4")
    other_tab.move("e4")
    ann.is_at(1)
    for server_end, text in held:
        server_end.send(text)
    expect(ann.page.locator("#notice")).to_contain_text("position has changed")
    ann.sees("white pawn on e4")
    ann.sees("white pawn on d2")


def test_simultaneous_moves_in_a_duel_are_both_played(server):
    people = server.two_players("snake", rules="duel")
    for person in people:
        person.send_move("north" if person.seats == [0] else "south", number=0)
        person.send("away", is_away=False)
    while [] in [moves_heard(person) for person in people]:  # each pings, as a page does
        time.sleep(0.1)
    assert moves_heard(people[0])[:2] == ["north", "south"]


def test_the_board_is_not_stale_after_a_reconnect_while_the_clock_runs(game, network):
    ann, ben = game
    ann.move("e2e4")
    ann.is_at(1)
    network.cut()
    ann.is_online(False)
    ben.move("e5")
    network.mend()
    ann.sees("black pawn on e5")
    expect(ann.clock(0)).to_have_class(RUNNING)
    expect(ann.clock(1)).not_to_have_class(RUNNING)


def test_a_move_made_while_the_socket_opens_is_not_lost(game, network):
    ann, ben = game
    opened = network.sockets_opened
    network.cut()
    ann.is_online(False)
    network.hold_greetings()
    network.mend()
    while network.sockets_opened == opened:
        ann.page.wait_for_timeout(20)
    ann.move("e2e4")
    network.let_greetings_go()
    assert ben.next("update")["update"]["step"]["moves"] == {"0": "e2e4"}


def test_the_wrong_clock_is_never_seen_to_run_out(server, network, new_tab):
    first, ben = server.two_players(clock="0.02+0")
    ann = new_tab().take_over(first, network.url)
    ann.is_at(0)
    network.loses_answers = True
    ann.move("e2e4")
    ben.until(lambda: ben.room["result"])
    expect(ann.clock(0)).to_have_text("0:01.2")
    network.cut()
    network.mend()
    ann.says("You win! Time is up")
    expect(ann.clock(0)).to_have_text("0:01.2")
    expect(ann.clock(1)).to_have_text("0:00.0")


def test_after_a_take_back_both_agree_whose_move_it_is(server, network, new_tab):
    first, second = server.two_players(clock="30+0")
    ann, ben = new_tab().take_over(first, network.url), new_tab().take_over(second)
    ann.move("e2e4")
    ben.is_at(1)
    ann.press("Take back")
    ben.says("Ann asks to take a move back")
    ann.says("Waiting for an answer")
    network.cut()
    ben.press("Accept")
    ben.says("Ann to move")
    network.mend()
    ann.says("Your move")
    ann.move("d2d4")
    ben.says("Your move")
    ben.sees("white pawn on d4")


def test_a_new_game_in_one_tab_leaves_the_other_tabs_where_they_are(server, game, network):
    ann, ben = game
    link = ann.page.url
    assert ann.another().set_up(network.url, "2048") != link
    ann.move("e2e4")
    ben.move("e5")
    ann.sees("black pawn on e5")
    assert ann.page.url == link


def test_a_seat_outlasts_a_reload_a_phones_sleep_and_a_second_tab(game, network):
    ann, ben = game
    ann.page.reload()
    ann.move("e2e4")
    ann.is_at(1)
    phone = ann.page.context.new_cdp_session(ann.page)
    phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    network.cut()
    ben.move("e5")
    network.mend()
    phone.send("Page.setWebLifecycleState", {"state": "active"})
    ann.is_at(2)
    ann.another().visit(ann.page.url).move("g1f3")
    ann.is_at(3)
    assert moves_heard(ben) == ["e2e4", "e7e5", "g1f3"]


def test_after_a_change_of_network_the_page_reconnects_once(game, network):
    ann, ben = game
    opened = network.sockets_opened
    network.change()
    ann.move("e2e4")
    ann.hurry_until_offline()
    ann.is_at(1)
    ben.move("e5")
    ann.is_at(2)
    assert network.sockets_opened == opened + 1


def test_a_whole_class_plays_from_one_address(server):
    games = [server.two_players() for _ in range(30)]
    for white, _ in games:
        white.move("e4")
    assert all("e2e4" in json.dumps(black.next("update")) for _, black in games)
