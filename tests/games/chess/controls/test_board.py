import pygame
import pytest

from quadcade.games.chess import SQUARES, Color, Kind, Piece, pgn
from quadcade.games.chess.controls.targets import Button
from quadcade.ui.controls import MoveLink

RULES = ["standard", "chess960", "course"]
PAWN_ON_THE_SEVENTH = "3r4/2P4k/8/8/8/8/8/K7 w - - 0 1"
SHUFFLE = "g1f3 g8f6 f3g1 f6g8"


@pytest.fixture
def two(window):
    window.play("chess", "human", "human")
    return window


def at(window, square):
    return window.view.squares.rect(square).center


def click(window, *squares):
    for square in squares:
        window.click(at(window, square))


def drag(window, moves):
    for move in moves.split():
        window.drag(at(window, move[:2]), at(window, move[2:]))


def click_on(window, target):
    window.click(next(rect for rect, each in window.view.places if each == target).center)


def pixels(window, square):
    return pygame.image.tobytes(
        window.app.canvas.subsurface(window.view.squares.rect(square)), "RGB"
    )


def changed_by(window, act):
    window.wait(0.3)
    before = {square: pixels(window, square) for square in SQUARES}
    act()
    window.wait(0.3)
    return {square for square in SQUARES if pixels(window, square) != before[square]}


def shown(window):
    return window.controls.shown(window.viewer.scene()).number


@pytest.mark.parametrize("rules", RULES)
def test_a_move_is_made_by_clicks_by_a_drag_by_the_cursor_or_by_typing(window, rules):
    window.play("chess", "human", "human", rules=rules)
    click(window, "a2", "a3")
    drag(window, "h7h6")
    window.press("w", "space", "w", "space")
    window.press("enter")
    window.answer("b6")
    assert window.match.moves == ["a2a3", "h7h6", "e2e3", "b7b6"]


def test_a_chosen_piece_marks_its_legal_targets_and_a_second_click_lets_go(two):
    assert changed_by(two, lambda: click(two, "g1")) == {"g1", "f3", "h3"}
    assert changed_by(two, lambda: click(two, "g1")) == {"g1", "f3", "h3"}
    assert two.controls.hand.selected is None


def test_the_last_move_and_a_check_are_marked(two):
    drag(two, "e2e4 f7f6")
    assert changed_by(two, lambda: drag(two, "d1h5")) == {"f7", "f6", "d1", "h5", "e8"}


def test_an_illegal_drop_or_the_other_sides_piece_moves_nothing(two):
    drag(two, "e2e5 e7e5")
    two.drag(at(two, "e2"), (1, 1))
    assert (two.match.moves, two.controls.hand.selected) == ([], None)


def test_a_clicked_piece_glides_and_a_dragged_one_does_not(two):
    empty_d3, empty_d6 = pixels(two, "d3"), pixels(two, "d6")
    click(two, "d2", "d4")
    two.wait(0.04)
    assert pixels(two, "d3") != empty_d3
    drag(two, "d7d5")
    two.wait(0.04)
    assert (pixels(two, "d3"), pixels(two, "d6")) == (empty_d3, empty_d6)


@pytest.mark.parametrize(
    ("rules", "rank", "gesture", "after"),
    [
        ("standard", "4K2R", "e1g1", "5RK1"),
        ("standard", "4K2R", "e1h1", "5RK1"),
        ("chess960", "6KR", "g1h1", "5RK1"),
        ("chess960", "1K5R", "b1g1", "5RK1"),
        ("chess960", "5K1R", "f1g1", "6KR"),
    ],
)
def test_a_king_castles_on_its_rook_or_its_new_square(window, rules, rank, gesture, after):
    window.play("chess", "human", "human", rules=rules, start=f"4k3/8/8/8/8/8/8/{rank} w K -")
    click(window, gesture[:2], gesture[2:])
    assert window.state.position().split()[0].endswith(after)


@pytest.mark.parametrize(
    ("square", "moves"), [("d8", ["c7d8q"]), ("d7", ["c7d8n"]), ("d5", ["c7d8b"]), ("a4", [])]
)
def test_the_picker_chooses_the_new_piece_and_a_click_elsewhere_calls_it_off(window, square, moves):
    window.play("chess", "human", "human", start=PAWN_ON_THE_SEVENTH)
    drag(window, "c7d8")
    assert window.match.moves == []
    click(window, square)
    assert (window.match.moves, window.controls.hand.promotion) == (moves, None)


def test_a_course_pawn_stays_a_pawn_on_the_last_rank(window):
    window.play("chess", rules="course", start=PAWN_ON_THE_SEVENTH)
    drag(window, "c7c8")
    assert window.state.piece_at("c8") == Piece(Color.WHITE, Kind.PAWN)


def test_black_is_at_the_bottom_for_black_until_the_board_is_flipped(window):
    window.play("chess", "random", "human")
    assert at(window, "a8")[1] > at(window, "a1")[1]
    window.press("f")
    assert at(window, "a8")[1] < at(window, "a1")[1]


@pytest.mark.parametrize(("premove", "is_played"), [("d2d4", True), ("d2d5", False)])
def test_a_premove_is_played_if_it_turns_out_legal(window, premove, is_played):
    window.play("chess", "human", "random")
    drag(window, f"a2a3 {premove}")
    assert len(window.match.moves) == 1
    window.until(lambda: window.controls.hand.premove is None)
    assert window.match.moves[2:] == [premove] * is_played


def test_the_move_list_steps_by_keys_wheel_and_clicks_and_leaves_the_game_alone(two):
    drag(two, "e2e4 e7e5 g1f3")
    assert changed_by(two, lambda: two.press("left")) == {"e7", "e5", "g1", "f3"}
    two.wheel(1)
    assert shown(two) == 1
    click_on(two, Button("first"))
    assert shown(two) == 0
    click_on(two, MoveLink(2))
    assert shown(two) == 2
    drag(two, "d2d4")
    assert (shown(two), len(two.match.moves)) == (3, 3)


def test_a_take_back_while_looking_back_returns_to_the_game(two):
    drag(two, "e2e4 e7e5")
    two.press("left", "u", "u")
    drag(two, "d2d4")
    assert (two.match.moves, shown(two)) == (["d2d4"], 1)


def test_the_right_button_draws_arrows_until_the_next_click(two):
    def sketch():
        two.drag(at(two, "a3"), at(two, "a5"), button=3)

    assert changed_by(two, sketch) == {"a3", "a4", "a5"}
    assert changed_by(two, lambda: click(two, "h5")) == {"a3", "a4", "a5"}


def test_a_hint_is_drawn_on_the_board(window):
    window.play("chess", "human", "human", start="7k/8/8/8/8/8/6q1/7K w - - 0 1")

    def ask():
        window.press("h")
        window.until(lambda: window.viewer.hint)

    assert {"h1", "g2"} <= changed_by(window, ask)


def test_a_bad_typed_move_is_explained_and_can_be_corrected(two):
    two.press("enter")
    two.answer("Ke2")
    assert "not a legal move" in two.shell.top.error
    assert two.match.moves == []


def test_a_clock_runs_with_its_increment_until_the_flag_falls(window):
    window.play("chess", "human", "human", clock="0.05+2")
    drag(window, "e2e4")
    window.wait(3.1)
    assert window.match.clock.left == [5, 0]
    assert (window.state.outcome.winners, window.state.outcome.reason) == ((0,), "time")


@pytest.mark.parametrize(("key", "scores"), [("r", (0, 1)), ("x", (0.5, 0.5))])
def test_resigning_and_offering_a_draw_ask_first(two, key, scores):
    two.press(key, "n")
    assert two.state.outcome is None
    two.press(key, "y")
    assert two.state.scores == scores


@pytest.mark.parametrize("typed", ["rd1", "nf3", "exd5"])
def test_a_move_typed_without_enter_first_destroys_nothing(two, typed):
    drag(two, "e2e4")
    match = two.match
    two.press(*typed, "enter")
    assert two.match is match
    assert (two.state.outcome, two.page) == (None, None)


@pytest.mark.parametrize("key", ["r", "x"])
def test_taking_back_a_resignation_or_an_agreed_draw_keeps_every_move(two, key):
    drag(two, "e2e4 e7e5")
    two.press(key, "y")
    two.until(lambda: two.page)
    two.choose("Take back")
    assert (two.match.moves, two.state.outcome) == (["e2e4", "e7e5"], None)


def test_the_draw_key_claims_a_repetition(window):
    window.play("chess", "human", "human", options={"draws": "claim"})
    drag(window, f"{SHUFFLE} {SHUFFLE}")
    window.press("x", "y")
    window.wait(0.3)
    assert window.state.outcome.reason == "repetition"


def test_mate_ends_the_game_and_no_piece_can_be_lifted(two):
    drag(two, "f2f3 e7e5 g2g4 d8h4")
    click(two, "a2")
    assert two.controls.hand.selected is None
    two.wait(1.5)
    assert two.page == "Black wins"


def test_fen_and_pgn_go_out_and_come_back_by_the_clipboard(two):
    drag(two, "e2e4")
    position = two.state.position()
    click_on(two, Button("copy-pgn"))
    two.press("v")
    assert (two.match.moves, two.controls) == (["e2e4"], None)
    two.press("escape", "c")
    assert two.app.paste() == position
    two.press("ctrl+v")
    assert (two.match.start, two.match.moves) == (position, [])


@pytest.mark.parametrize(
    ("text", "cause"), [("hello", "neither a FEN nor"), ("8/8/8/8/8/8/8/8 w - -", "king")]
)
def test_pasting_anything_else_is_explained_and_the_game_goes_on(two, text, cause):
    match = two.match
    two.app.copy(text)
    two.press("v")
    assert cause in two.shell.notice
    assert two.match is match


def test_fen_and_pgn_go_out_and_come_back_by_file(two, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    drag(two, "e2e4")
    for name in ("a.pgn", "b.fen"):
        two.press("ctrl+s")
        two.answer(name)
    (game,) = pgn.read("a.pgn")
    assert game.moves == two.state.moves
    two.press("ctrl+o")
    two.choose("b.fen")
    assert (two.match.start, two.match.moves) == (game.end().position(), [])


def test_a_pgn_game_is_replayed_with_its_null_move_and_its_arrows(window, tmp_path):
    path = tmp_path / "study.pgn"
    path.write_text("1. e4 -- {Now [%cal Ga3a5]} (1... c5) 2. d4 *")
    window.shell.open_file(path)
    window.press("right")
    assert changed_by(window, lambda: window.press("right")) == {"e2", "e4", "a3", "a4", "a5"}


def test_the_list_shows_the_move_that_replaces_one_taken_back(two):
    def listed():
        cell = next(rect for rect, each in two.view.places if each == MoveLink(1))
        return pygame.image.tobytes(two.app.canvas.subsurface(cell), "RGB")

    drag(two, "e2e4")
    first = listed()
    two.viewer.undo()
    two.viewer.play("d2d4")
    two.wait(0)
    assert listed() != first
