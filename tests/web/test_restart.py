"""The server is killed in mid-game, again and again. `QUADCADE_KILLS=50` makes it a long test."""

import contextlib
import os
import random
import threading
import time

from websockets.exceptions import ConnectionClosed

import quadcade
from tests.web.serving import Person, Served

KILLS = int(os.environ.get("QUADCADE_KILLS", "2"))


def keep_tilting(person, acknowledged):
    """Plays 2048 until the server dies, so that a move is being stored at any moment."""
    with contextlib.suppress(ConnectionClosed):
        while True:
            way = next(iter(person.frame["previews"]))
            person.move(way)
            acknowledged[person.frame["number"]] = way
            time.sleep(0.03)


def test_no_acknowledged_move_is_lost_and_the_pages_carry_on(tmp_path, new_tab):
    luck, board = random.Random(1), quadcade.load("chess", draws="never").new()
    with contextlib.closing(Served(tmp_path)) as server:
        people = server.two_players(clock="30+0", options={"draws": "never"})
        tabs = [new_tab().take_over(person) for person in people]
        tilters = {server.new_room("2048", ["you"], options={"size": 8}): {} for _ in range(4)}
        for number in range(KILLS):
            threads = [threading.Thread(target=keep_tilting, args=each) for each in tilters.items()]
            for thread in threads:
                thread.start()
            while not all(tilters.values()) and all(thread.is_alive() for thread in threads):
                time.sleep(0.02)
            move = luck.choice([each for each in board.legal_moves() if is_quiet(board, each)])
            board.play(move)
            steps = [lambda tab=tabs[number % 2], move=move: tab.move(str(move)), server.kill]
            luck.shuffle(steps)
            for step in steps:
                time.sleep(0.1 * luck.random())
                step()
            for thread in threads:
                thread.join()
            server.start()
            for tab in tabs:
                tab.is_at(number + 1)
                tab.is_online()
            for person, acknowledged in tilters.items():
                person.connect()
                assert person.frame["number"] >= max(acknowledged, default=0)

        for person, acknowledged in tilters.items():
            person.send("resign", line=person.line, seat=0)
            person.next("update")
            moves = server.get(f"/replay/{person.game_id}/record.json").json()["moves"]
            assert acknowledged.items() <= dict(enumerate(moves, 1)).items()
        assert all(tilters.values())
        print(f"{KILLS} kills, {sum(map(len, tilters.values()))} acknowledged moves of 2048")
        truth = Person(server, people[0].room_id)
        assert truth.frame["state"]["plies"][str(KILLS)][0] == board.position()


def is_quiet(board, move):
    """It needs no choice of a new piece, and does not end the game."""
    after = board.copy()
    after.play(move)
    return len(str(move)) == 4 and after.outcome is None


def test_clocks_stand_still_while_the_server_is_stopped(tmp_path):
    with contextlib.closing(Served(tmp_path)) as server:
        ann, ben = server.two_players(clock="30+0")
        began = time.monotonic()
        ann.move("e4")
        time.sleep(0.2)
        server.process.terminate()
        server.process.communicate()
        was_up = time.monotonic() - began
        server.start()
        ben.connect()
        assert ben.seats == [1]
        assert 1800 - was_up < ben.clocks["left"][1] <= 1799.8
        assert ben.room["play"]["missing"] == [0]
        ann.connect()
        assert ann.room["play"]["clocks"]["running"] == [1]
