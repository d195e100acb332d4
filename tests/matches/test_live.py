import math
import threading
import time

import pytest

import quadcade
from quadcade.bots.players import Player
from quadcade.matches.live import LiveMatch
from quadcade.matches.match import Mark, Match
from quadcade.matches.playback import Playback
from quadcade.matches.table import new_table
from tests.rule_sets import play_some


def live_match(name, *players, **details):
    table = new_table(quadcade.load(name), players, seed=1, seconds=0.002, **details)
    return LiveMatch(table.match, table.players, table.seconds)


def run_until(live, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        live.update(0.01)
        time.sleep(0.001)


@pytest.mark.parametrize("frames_a_second", [7, 30, 144])
def test_speed_does_not_depend_on_the_frame_rate(frames_a_second, monkeypatch):
    monkeypatch.setattr("quadcade.matches.live._WORK_A_FRAME", 60)
    live = live_match("2048")
    live.pace, live.steer = lambda step: 0.1, lambda seat: live.state.legal_moves()[0]
    live.update(0)
    for _ in range(3 * frames_a_second):
        live.update(1 / frames_a_second)
    live.update(0.05)
    assert len(live.match.moves) == 31


def test_the_autopilot_takes_over_hands_back_and_marks_the_game():
    live = live_match("2048")
    live.speed = math.inf
    live.set_autopilot(True)
    run_until(live, lambda: len(live.match.moves) > 5)
    live.set_autopilot(False)
    count = len(live.match.moves)
    live.update(1)
    assert (len(live.match.moves), live.match.marks) == (count, {Mark.AUTOPILOT})
    assert live.is_waiting
    live.close()


def test_a_hint_is_a_legal_move_until_the_next_one_is_played():
    live = live_match("2048")
    live.ask_hint()
    run_until(live, lambda: live.hint)
    live.play(live.hint)
    assert (live.hint, live.match.marks) == (None, {Mark.HINTS})
    live.close()


def test_a_bots_answer_to_a_move_that_was_taken_back_is_dropped():
    may_answer = threading.Event()

    def slow(state, seat, seconds):
        may_answer.wait()
        return "e7e5"

    match = Match(quadcade.load("chess"), ["human", "slow"])
    live = LiveMatch(match, [Player("human"), Player("slow", lambda game, seed: slow)])
    live.play("e4")
    live.update(1)
    assert live.scene().thinking == (1,)
    assert live.undo()
    may_answer.set()
    live.close()
    live.update(1)
    assert match.moves == []


def test_clocks_start_with_the_first_move_and_stop_in_a_pause():
    live = live_match("chess", "human", "human", clock="1")
    live.update(5)
    live.play("e4")
    live.update(7)
    live.paused = True
    live.update(100)
    assert live.match.clock.left == [60, 53]


def test_a_replay_plays_to_its_end_at_any_speed():
    match = play_some(Match(quadcade.load("2048"), ["random"], seed=1), 50)
    for speed, frames in ((1.0, 301), (math.inf, 3)):
        playback = Playback(match, lambda step: 0.1)
        playback.speed = speed
        playback.toggle()
        for _ in range(frames):
            playback.update(1 / 60)
        assert playback.state.position() == match.state.position()
