"""Endings and reviews, in both front ends."""

import pygame
import pytest

from quadcade.ui.reviewing import Retrying, Reviewing
from quadcade.ui.watching import Watching
from tests.review.games import played
from tests.terminal.driver import piloted, terminal

HANGING_QUEEN = "3k4/8/8/3p4/8/8/4Q3/4K3 w - - 0 1"
BACK_RANK = "r5k1/5ppp/8/8/8/8/1R3PPP/6K1 w - - 0 30"
GAMBLE = "512 256 64 2/256 64 16 4/64 32 4 4/2 4 2 16"


def finish(window, *moves):
    for move in moves:
        window.viewer.play(move)
    window.until(lambda: window.shell.ending)


def filled(window):
    stage = window.shell.stage
    window.until(lambda: stage.findings.progress == 1)
    return stage


@pytest.fixture
def mated(window):
    window.play("chess", "human", "human", start=BACK_RANK)
    finish(window, "Rb7", "Ra1+", "Rb1", "Rxb1#")
    return window


def test_the_final_board_stays_in_sight_above_the_story(mated):
    board = mated.view.squares.rect("a8").union(mated.view.squares.rect("h1"))
    assert not any(board.colliderect(spot.area) for spot in mated.app.mouse.spots)
    assert mated.app.canvas.get_at(mated.view.squares.rect("d5").center)[:3] == (238, 220, 188)
    assert mated.page == "Black wins"
    assert mated.shell.ending.figures[1][:2] == ("Captures", "0 – 1")


def test_one_press_opens_the_review_at_the_move_that_lost_the_game(mated):
    mated.press("v")
    stage = filled(mated)
    assert stage.caption[0] == "White: 30. Rb7?? This lost the game."
    scene = stage.scene()
    assert (scene.number, scene.signs[1]) == (0, "??")
    assert scene.hint == scene.correction.better[0] != scene.correction.played[0]
    assert stage.place == "Move 30 of 31"


def test_trying_again_plays_from_the_mistake_and_leads_back_to_the_review(mated):
    lost = mated.match
    mated.press("v")
    review = filled(mated)
    mated.press("enter")
    assert isinstance(mated.shell.top, Retrying) and mated.state.position() == BACK_RANK
    mated.press("q", "enter")
    assert len(mated.shell.library.games()) == 1
    mated.viewer.play("h3")
    mated.press("q")
    assert len(mated.shell.library.games()) == 2
    assert mated.shell.top is review and len(lost.moves) == 4


def test_the_better_move_can_be_watched(mated):
    mated.press("v")
    better = filled(mated).verdict.better
    mated.press("b")
    assert type(mated.shell.top) is Watching and mated.match.moves == list(better)


def test_a_replay_is_reviewed_from_where_it_stands_and_the_review_is_stored(window, home):
    window.shell.open(played("chess", "Qe4 dxe4 Ke2", start=HANGING_QUEEN))
    window.press("right", "right", "v")
    stage = filled(window)
    assert isinstance(stage, Reviewing) and stage.playback.number == 2
    assert len(list((home / "reviews").iterdir())) == 1
    window.press("up")
    assert stage.caption[0] == "White: 1. Qe4?? Blunder."
    window.press("up")
    assert window.shell.notice == "There is no earlier mistake."


def test_the_graph_and_the_list_lead_to_a_move(mated):
    mated.press("v")
    stage = filled(mated)
    graph = next(pygame.Rect(spot.area) for spot in mated.app.mouse.spots if spot.drag)
    mated.click((graph.left + graph.width * 3 // 4, graph.centery))
    assert stage.verdict.label == "31. Rb1"
    mated.press("l", "enter")
    assert stage.verdict.label == "30. Rb7"


def test_a_review_goes_on_where_it_cannot_be_stored(window, home):
    home.mkdir(exist_ok=True)
    (home / "reviews").write_text("in the way")
    window.shell.open_review(played("2048", "west", start=GAMBLE))
    assert filled(window).findings.marked and "reviews" in window.shell.notice


def test_a_rematch_swaps_sides_and_keeps_a_tally(window):
    window.play("chess", "human", "random")
    window.press("r", "y")
    finish(window)
    assert "So far" not in window.shell.ending.text
    window.choose("Rematch")
    assert window.match.players == ("random", "human")
    window.match.halt("agreement")
    finish(window)
    assert window.shell.ending.text.endswith("So far: Computer (random) 1½, You ½.")
    window.press("n", "n", "y")  # a game that is given up counts for nothing
    assert window.shell.stage.table.tally == (0.5, 1.5)


def test_a_worms_team_keeps_its_names_in_a_rematch(window):
    names = {"worms": 1, "team_names": "Ours", "worm_names": "Ada,Bob"}
    window.play("worms", "human", "random", options=names)
    window.match.retire(0, "resignation")
    finish(window)
    window.press("n")
    assert window.match.game.seats == ("Red", "Ours")
    assert [worm.name for worm in window.state.worms] == ["Bob", "Ada"]


def test_people_who_steer_at_once_keep_their_snakes_in_a_rematch(window):
    window.play("snake", "human", "human", rules="duel")
    window.match.retire(0, "resignation")
    finish(window)
    window.press("n")
    assert window.shell.stage.table.tally == (0, 1)


@piloted
async def test_the_terminal_shows_the_board_with_the_ending_and_then_the_review():
    async with terminal("2048", "human", start=GAMBLE) as screen:
        await screen.press("left")
        await screen.until(lambda: "V Review" in screen.text)
        assert "Largest tile 512" in screen.text and screen.text.count("256") == 2
        await screen.click(screen.find("Review"))
        await screen.until(lambda: "1. Tilt west?? This lost the game." in screen.text)
        assert "Best → east" in screen.text and "1??" in screen.text


@pytest.mark.parametrize("size", [(3, 2), (30, 8)])
@piloted
async def test_a_tiny_terminal_survives_the_ending_the_review_and_the_analysis(size):
    async with terminal("chess", "human", "human", start=BACK_RANK, size=size) as screen:
        screen.match.play("Rb7")
        await screen.press("r", "y")
        await screen.until(lambda: screen.shell.ending)
        await screen.press("v")
        await screen.until(lambda: screen.shell.stage.findings.progress == 1)
        await screen.press("a")
        assert screen.shell.stage.status == "Main line" and screen.app.is_running


@piloted
async def test_the_players_keep_their_names_on_the_analysis_board():
    async with terminal() as screen:
        screen.shell.replay(played("chess", "e4", players=["human", "elo:900"]))
        await screen.press("a")
        await screen.until(lambda: "Main line" in screen.text)
        assert "You" in screen.text and "Computer (elo:900)" in screen.text
