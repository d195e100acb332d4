"""What needs the server's insides: its limits made small, its disk made to fail, and time."""

import asyncio
import contextlib
import functools
import json
import sqlite3
import time

import pytest

from quadcade.web import limits, requests
from quadcade.web.directory import Directory
from quadcade.web.guests import Computers
from quadcade.web.limits import FullError, MessageRate
from quadcade.web.plan import Plan
from quadcade.web.seating import key_of
from quadcade.web.store import Store
from quadcade.web.visitor import TOO_SLOW, Visitor

SECRET = "sixteen letters!"


def in_a_loop(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def directory(tmp_path, warnings):
    with contextlib.closing(Store(tmp_path)) as store:
        yield Directory(store, Computers(), warnings.append)


def new_room(directory, seats=("you", "you")):
    return directory.create(requests.NewRoom(SECRET, Plan(game="chess"), list(seats), "Ann"))


def enter(room, secret=SECRET):
    visitor = Visitor()
    visitor.key = key_of(secret)
    room.join(visitor)
    return visitor


def play(room, visitor, *moves):
    for move in moves:
        number = len(room.live.match.moves)
        room.handle(visitor, requests.Move(room.seating.line, number, number % 2, move))


def put_away(directory, monkeypatch):
    monkeypatch.setattr(limits, "IN_MEMORY_SECONDS", -1)
    for count in range(1, 9):
        directory.sweep(count)


@in_a_loop
async def test_a_room_that_nobody_looks_at_leaves_memory_and_comes_back(directory, monkeypatch):
    room, watched = await new_room(directory), await new_room(directory)
    enter(watched)
    ann = enter(room)
    play(room, ann, "e4", "e5")
    room.leave(ann)
    put_away(directory, monkeypatch)
    assert list(directory.rooms.values()) == [watched]
    assert (await directory.find(room.seating.id)).live.match.moves == ["e2e4", "e7e5"]


@in_a_loop
async def test_in_a_rematch_a_team_keeps_its_name_also_once_it_is_stored(directory, monkeypatch):
    plan = Plan(game="worms", options={"team_names": "Ants,Bees", "worms": 1})
    room = await directory.create(requests.NewRoom(SECRET, plan, ["you", "random"], "Ann"))
    ann = enter(room)
    room.handle(ann, requests.Resign(room.seating.line, 0))
    room.handle(ann, requests.Ready())
    room.leave(ann)
    put_away(directory, monkeypatch)
    for each in (room, await directory.find(room.seating.id)):
        assert (each.game.seats, each.seating.seats_of(ann.key)) == (("Bees", "Ants"), [1])


@in_a_loop
async def test_idle_rooms_expire_and_their_replays_stay(directory, monkeypatch):
    playing, finished = await new_room(directory), await new_room(directory)
    play(finished, ann := enter(finished), "f3", "e5", "g4", "Qh4")
    finished.leave(ann)
    put_away(directory, monkeypatch)
    store = directory.services.store
    store.expire([], time.time() + limits.IDLE_SECONDS + 1)
    assert (store.seating(finished.seating.id), store.count_rooms()) == (None, 1)
    store.expire([], time.time() + limits.IDLE_GAME_SECONDS + 1)
    assert (store.count_rooms(), store.game(playing.seating.game_id).record) == (0, b"")
    assert store.finished_game(finished.seating.game_id)
    monkeypatch.setattr(limits, "REPLAYS", 0)
    store.expire([], time.time())
    assert store.finished_game(finished.seating.game_id) is None


@in_a_loop
async def test_a_full_server_gives_up_an_idle_room_but_never_a_game(directory, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 2)
    playing, waiting = await new_room(directory), await new_room(directory, ["you", "friend"])
    put_away(directory, monkeypatch)
    await new_room(directory)
    with pytest.raises(FullError):
        await new_room(directory)
    assert await directory.find(playing.seating.id)
    assert await directory.find(waiting.seating.id) is None


@in_a_loop
async def test_spectators_and_bots_are_limited_and_a_player_always_gets_in(directory, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS", 1)
    monkeypatch.setattr(limits, "BOT_SEATS", 1)
    room = await new_room(directory, ["you", "random"])
    enter(room, "first")
    with pytest.raises(FullError, match="spectators"):
        enter(room, "second")
    enter(room)
    with pytest.raises(FullError, match="computer players"):
        await new_room(directory, ["you", "random"])


@in_a_loop
async def test_a_slow_reader_is_dropped_and_holds_up_nobody(directory, monkeypatch):
    room = await new_room(directory)
    ann, slow = enter(room), enter(room, "slow")
    slow.send("x" * limits.UNREAD_BYTES)
    play(room, ann, "e4")
    assert (slow.farewell.result()[0], await slow.next_text()) == (TOO_SLOW, None)
    ann.dismiss(1000, "")
    kinds = []
    while text := await ann.next_text():
        kinds.append(json.loads(text)["type"])
    assert "update" in kinds


@in_a_loop
async def test_a_seats_rate_is_shared_by_its_tabs_and_outlasts_them(directory):
    room = await new_room(directory)
    ann = enter(room)
    assert sum(room.audience.rate_of(ann.key).allows(5) for _ in range(200)) == limits.MESSAGE_BURST
    room.leave(ann)
    assert not room.audience.rate_of(enter(room).key).allows(5)


def test_a_held_key_stays_within_the_rate():
    rate = MessageRate()
    assert all(rate.allows(tick / 33) for tick in range(3000))


@in_a_loop
async def test_play_goes_on_when_the_disk_fails_and_is_saved_later(
    directory, warnings, monkeypatch
):
    def fail(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    room, store = await new_room(directory), directory.services.store
    ann = enter(room)
    with monkeypatch.context() as patch:
        patch.setattr(store, "note", fail)
        patch.setattr(store, "save", fail)
        play(room, ann, "e4", "e5")
    assert len(warnings) == 1
    put_away(directory, monkeypatch)
    assert store.game(room.seating.game_id).match().moves == ["e2e4", "e7e5"]


@in_a_loop
async def test_a_damaged_room_is_reported_and_the_others_open(directory, warnings, monkeypatch):
    damaged, sound = await new_room(directory), await new_room(directory)
    put_away(directory, monkeypatch)
    with contextlib.closing(sqlite3.connect(directory.services.store.path)) as sql, sql:
        sql.execute("UPDATE games SET record = '{' WHERE room = ?", (damaged.seating.id,))
    assert await directory.find(damaged.seating.id) is None
    assert await directory.find(sound.seating.id)
    assert damaged.seating.id in warnings[0]
