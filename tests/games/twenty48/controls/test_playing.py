import pygame
import pytest

from quadcade.games.twenty48 import Side
from quadcade.games.twenty48.controls.look import colors, scores
from quadcade.ui.theme import DARK

MIDDLE = "0 0 0/0 8 0/0 0 0"
ABOUT_TO_WIN = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 2"


def pixel(window, x, y):
    """The colour at a place given in board widths."""
    left, top = window.view.locate((0, 0))
    width = 1 / (window.view.locate((1, 0))[0] - left)
    return window.app.canvas.get_at((round((x - left) * width), round((y - top) * width)))[:3]


@pytest.mark.parametrize(
    ("side", "keys"),
    [("north", "up w k"), ("east", "right d l"), ("south", "down s j"), ("west", "left a h")],
)
def test_arrows_wasd_and_hjkl_tilt(window, side, keys):
    for key in keys.split():
        window.play("2048", "human", start=MIDDLE)
        window.press(key)
        assert window.match.moves == [side]


@pytest.mark.parametrize("letter", ["z", "ц"])
def test_keys_go_by_their_place_on_any_layout(window, letter):
    window.play("2048", "human", start=MIDDLE)
    window.press(letter, place="w")
    assert window.match.moves == ["north"]


def test_keys_pressed_during_an_animation_are_never_lost(window):
    window.play("2048", "human", start=MIDDLE)
    window.press("left", "right", "up", "down")
    assert window.match.moves == ["west", "east", "north", "south"]


def test_a_tilt_that_changes_nothing_only_shakes_the_board(window):
    window.play("2048", "human", start="8 0/0 0")
    window.press("left")
    assert (window.match.moves, window.controls.blocked) == ([], Side.WEST)
    window.wait(0.3)
    assert window.shell.stage.is_still


@pytest.mark.parametrize(
    ("end", "moves"),
    [((300, 320), ["west"]), ((500, 290), ["east"]), ((420, 200), ["north"]),
     ((390, 400), ["south"]), ((404, 305), [])],
)  # fmt: skip
def test_a_swipe_tilts_once_and_a_click_does_not(window, end, moves):
    window.play("2048", "human", start=MIDDLE)
    window.drag((400, 300), end)
    window.move((100, 100))
    assert window.match.moves == moves


def test_tiles_slide_for_a_tenth_of_a_second(window):
    window.play("2048", "human", start="0 0 64/0 0 0/0 0 0")
    red = colors(64)[0]
    window.press("left")
    seen = []
    for seconds in (0, 0.03, 0.075):
        window.wait(seconds)
        seen.append([pixel(window, x, 0.06) == red for x in (0.18, 0.5, 0.82)])
    assert seen == [[False, False, True], [False, True, False], [True, False, False]]


def test_undo_does_not_roll_the_new_tile_again_and_marks_the_game(window):
    window.play("2048", "human", start=MIDDLE)
    window.press("left")
    after = window.state.position()
    window.press("u")
    assert window.state.position() == MIDDLE
    window.press("left")
    assert (window.state.position(), window.match.marks) == (after, {"undo"})


def test_a_hint_points_at_the_side_to_tilt_towards(window):
    window.play("2048", "human", start="8 4/2 0", options={"four_chance": 1})
    edges = {Side.EAST: (1.04, 0.5), Side.SOUTH: (0.5, 1.04)}
    before = {side: pixel(window, *place) for side, place in edges.items()}
    window.press("t")
    window.until(lambda: window.viewer.hint)
    changed = [side for side, place in edges.items() if pixel(window, *place) != before[side]]
    assert changed == [window.viewer.hint]


def test_the_autopilot_takes_over_and_hands_back(window):
    window.play("2048", "human")
    window.press("o")
    window.until(lambda: len(window.match.moves) >= 2)
    window.press("o")
    played = len(window.match.moves)
    window.wait(1)
    window.press(
        {"north": "w", "east": "d", "south": "s", "west": "a"}[window.state.legal_moves()[0]]
    )
    assert len(window.match.moves) == played + 1


def test_a_standard_win_is_cheered_and_play_goes_on(window):
    window.play("2048", "human", start=ABOUT_TO_WIN)
    plain = pixel(window, 0.5, 0.25)
    window.press("left")
    window.wait(1)
    assert pixel(window, 0.5, 0.25) != plain
    window.press("right")
    assert (len(window.match.moves), window.page) == (2, None)


def test_a_course_win_ends_the_game(window):
    window.play("2048", "human", rules="course", start=ABOUT_TO_WIN)
    window.press("left")
    window.wait(2)
    assert window.page == "You win!"


def test_a_new_game_asks_first_and_the_best_score_is_kept_by_size(window):
    window.play("2048", "human", options={"size": 2})
    while window.state.to_move:
        window.press("left", "down", "right", "up")
    score = window.state.scores[0]
    window.wait(2)
    window.choose("Play again")
    assert dict(scores(window.viewer.scene()))["Best"] == str(score) != "0"
    keys = {"north": "up", "east": "right", "south": "down", "west": "left"}
    window.press(keys[str(window.state.legal_moves()[0])], "n")
    assert window.page is not None
    assert window.match.moves
    window.press("escape")
    window.play("2048", "human", options={"size": 3})
    assert "Best" not in dict(scores(window.viewer.scene()))


@pytest.mark.parametrize("canvas", [(1, 1), (40, 30), (300, 900), (2000, 300)])
@pytest.mark.parametrize("size", [2, 16])
def test_any_canvas_is_filled(window, canvas, size):
    window.play("2048", "human", options={"size": size})
    window.press("left", "right")
    window.wait(0.15)
    surface = pygame.Surface(canvas)
    surface.fill("magenta")
    window.view.draw(surface, window.viewer.scene(), DARK, window.controls)
    assert pygame.mask.from_threshold(surface, "magenta", (1, 1, 1)).count() == 0


def test_larger_merges_ring_higher(window):
    pitches = []
    for tile in (2, 4, 512):
        window.play("2048", "human", start=f"{tile} {tile}/0 0")
        window.press("left")
        _, chime = window.view.cues(window.viewer.step)
        pitches.append(chime.sound[0].pitch)
    assert pitches[0] < pitches[1] < pitches[2]
