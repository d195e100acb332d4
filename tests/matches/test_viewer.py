import math
import time

import pytest

import quadcade
from quadcade.matches.match import Mark, Match
from quadcade.matches.playback import Playback
from quadcade.matches.room import Room
from quadcade.matches.table import new_table
from quadcade.matches.viewer import PacingViewer, Viewer
from tests.rule_sets import play_some


def viewed(name, *players, **details):
    table = new_table(quadcade.load(name), players, seed=1, seconds=0.002, **details)
    return PacingViewer(Room(table.match, table.players, table.seconds))


def run_until(viewer, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        viewer.update(0.01)
        time.sleep(0.001)


@pytest.mark.parametrize("frames_a_second", [7, 30, 144])
def test_speed_does_not_depend_on_the_frame_rate(frames_a_second, monkeypatch):
    monkeypatch.setattr("quadcade.matches.viewer._WORK_A_FRAME", 60)
    viewer = viewed("2048")
    viewer.pace, viewer.steer = lambda step: 0.1, lambda seat: viewer.state.legal_moves()[0]
    viewer.update(0)
    for _ in range(3 * frames_a_second):
        viewer.update(1 / frames_a_second)
    viewer.update(0.05)
    assert len(viewer.match.moves) == 31


def test_the_autopilot_takes_over_hands_back_and_marks_the_game():
    viewer = viewed("2048")
    viewer.speed = math.inf
    viewer.set_autopilot(True)
    run_until(viewer, lambda: len(viewer.match.moves) > 5)
    viewer.set_autopilot(False)
    count = len(viewer.match.moves)
    viewer.update(1)
    assert (len(viewer.match.moves), viewer.match.marks) == (count, {Mark.AUTOPILOT})
    assert viewer.is_waiting
    viewer.close()


def test_a_hint_is_a_legal_move_until_the_next_one_is_played():
    viewer = viewed("2048")
    viewer.ask_hint()
    run_until(viewer, lambda: viewer.hint)
    viewer.play(viewer.hint)
    assert (viewer.hint, viewer.match.marks) == (None, {Mark.HINTS})
    viewer.close()


def test_clocks_start_with_the_first_move_and_stop_in_a_pause():
    viewer = viewed("chess", "human", "human", clock="1")
    viewer.update(5)
    viewer.play("e4")
    viewer.update(7)
    viewer.room.paused = True
    viewer.update(100)
    assert viewer.match.clock.left == [60, 53]


def test_each_viewer_of_a_room_has_its_own_sight_and_a_spectator_cannot_move():
    table = new_table(quadcade.load("chess"), ["human", "human"])
    room = Room(table.match, table.players)
    white, black, spectator = Viewer(room, [0]), Viewer(room, [1]), Viewer(room)
    black.pace = lambda step: 1.0
    for other in (black, spectator):
        with pytest.raises(quadcade.IllegalMoveError, match="not your turn"):
            other.play("e4")
    white.play("e4")
    assert [each.is_showing for each in (white, black, spectator)] == [False, True, False]
    assert (str(spectator.scene().step.move), spectator.scene().humans) == ("e2e4", ())


def test_a_replay_plays_to_its_end_at_any_speed():
    match = play_some(Match(quadcade.load("2048"), ["random"], seed=1), 50)
    for speed, frames in ((1.0, 301), (math.inf, 3)):
        playback = Playback(match, lambda step: 0.1)
        playback.speed = speed
        playback.toggle()
        for _ in range(frames):
            playback.update(1 / 60)
        assert playback.state.position() == match.state.position()
