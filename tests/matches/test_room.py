import threading

import pytest

import quadcade
from quadcade.bots.players import Player
from quadcade.matches.match import Match
from quadcade.matches.room import Room, StaleMoveError

PERSON = Player("human")


def room_of(game, *players, **details):
    return Room(Match(game, [each.name for each in players], seed=1), players, **details)


def test_a_bots_answer_to_a_move_that_was_taken_back_is_dropped():
    is_asked, may_answer = threading.Event(), threading.Event()

    def mirror(state, seat, seconds):
        is_asked.set()
        may_answer.wait()
        return "e7e5" if state.piece_at("e4") else "d7d5"

    room = room_of(quadcade.load("chess"), PERSON, Player("mirror", lambda game, seed: mirror))
    room.submit(0, "e4", 0)
    room.ask_bots()
    assert is_asked.wait(60)
    assert room.thinking == (1,)
    assert room.undo([0])
    room.submit(0, "d4", 0)
    may_answer.set()
    room.ask_bots()
    assert room.take_answers(patience=60)
    assert room.match.moves == ["d2d4", "d7d5"]
    room.close()


def test_a_move_that_is_sent_twice_is_played_once():
    room = room_of(quadcade.load("2048"), PERSON)
    room.submit(0, room.match.state.legal_moves()[0], 0)
    with pytest.raises(StaleMoveError):
        room.submit(0, room.match.state.legal_moves()[0], 0)
    assert room.number == 1


def test_nobody_moves_for_a_bot_or_out_of_turn():
    room = room_of(quadcade.load("chess"), Player("bot", lambda game, seed: None), PERSON)
    with pytest.raises(quadcade.IllegalMoveError, match="not played by a person"):
        room.submit(0, "e4", 0)
    with pytest.raises(quadcade.IllegalMoveError, match="not to move"):
        room.submit(1, "e5", 0)


def test_seats_that_move_at_once_wait_for_each_other():
    room = room_of(quadcade.load("snake", "duel"), PERSON, PERSON)
    room.submit(1, "north", 0)
    assert (room.number, room.awaited) == (0, (0,))
    room.submit(0, "south", 0)
    assert room.match.moves == [{0: "south", 1: "north"}]
