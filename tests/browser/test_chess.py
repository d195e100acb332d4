import pytest
from playwright.sync_api import expect

from tests.browser.table import flick

PROMOTION = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"


def square(page, name):
    return page.locator(f"[data-square={name}]")


def middle(page, name):
    box = square(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, *squares):
    for name in squares:
        page.mouse.click(*middle(page, name))


def drag(page, origin, target):
    page.mouse.move(*middle(page, origin))
    page.mouse.down()
    page.mouse.move(*middle(page, target))
    page.mouse.up()


def expect_pieces(page, *pieces):
    for piece in pieces:
        expect(page.get_by_label(piece, exact=True)).to_be_visible()


def test_a_move_is_shown_before_its_answer_and_taken_back_if_refused(page, table):
    chess = table("chess")
    drag(page, "e2", "e4")
    expect_pieces(page, "white pawn on e4")
    assert chess.sent() == [[0, "e2e4", 0]]
    page.evaluate("board.refused(0)")
    expect_pieces(page, "white pawn on e2")
    drag(page, "e2", "e5")
    drag(page, "e7", "e5")
    assert chess.sent() == []


def test_a_piece_moves_by_clicks_a_finger_the_cursor_and_typing(page, table):
    chess = table("chess", seats=[0, 1])
    click(page, "g1")
    expect(page.locator(".dot")).to_have_count(2)
    click(page, "f3")
    assert chess.answer() == ["g1f3"]
    flick(page, middle(page, "d7"), middle(page, "d6"), middle(page, "d5"))
    assert chess.answer() == ["d7d5"]
    for key in ("Space", "Space", "w", "Space"):
        page.keyboard.press(key)
    assert chess.answer() == ["e2e3"]
    page.keyboard.press("Enter")
    page.keyboard.type("Nf6\n")
    assert chess.answer() == ["Nf6"]
    expect(page.locator(".moves button")).to_have_text(["Nf3", "d5", "e3", "Nf6"])


def test_a_premove_is_sent_only_if_it_turns_out_legal(page, table):
    chess = table("chess", seats=[1])
    assert middle(page, "e7")[1] > middle(page, "e2")[1]
    drag(page, "e7", "e5")
    assert chess.sent() == []
    chess.match.play("e4")
    assert chess.answer() == ["e7e5"]
    drag(page, "e5", "d4")
    chess.match.play("Nf3")
    assert chess.sent() == []


def test_a_pawn_waits_to_be_told_what_it_becomes(page, table):
    chess = table("chess", start=PROMOTION)
    for name in ("a7", "a8"):
        page.touchscreen.tap(*middle(page, name))
    expect(page.get_by_role("status")).to_have_text("Choose the new piece")
    assert chess.sent() == []
    page.get_by_label("Promote to a white knight").tap()
    expect_pieces(page, "white knight on a8")
    assert chess.answer() == ["a7a8n"]


@pytest.mark.parametrize(
    ("rules", "start", "squares", "count", "pieces"),
    [
        ("standard", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1 h1", 3, ["king on g1", "rook on f1"]),
        ("chess960", "4k3/8/8/8/8/8/8/RK6 w A - 0 1", "b1 a1", 3, ["king on c1", "rook on d1"]),
        ("standard", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "e5 d6", 3, ["pawn on d6"]),
        ("course", "4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "e1 e8", 2, ["rook on e8"]),
    ],
)
def test_unusual_moves_are_shown_whole_before_their_answer(
    page, table, rules, start, squares, count, pieces
):
    chess = table("chess", rules=rules, start=start)
    drag(page, *squares.split())
    expect_pieces(page, *(f"white {piece}" for piece in pieces))
    expect(page.locator(".men .piece")).to_have_count(count)
    assert len(chess.answer()) == 1


def test_looking_back_and_taking_back_both_keep_the_list_true(page, table):
    chess = table("chess")
    for move in ("e4", "d5", "exd5"):
        chess.match.play(move)
    page.get_by_role("button", name="d5", exact=True).click()
    chess.match.play("Qxd5")
    expect_pieces(page, "black pawn on d5")
    page.keyboard.press("ArrowDown")
    expect_pieces(page, "black queen on d5")
    chess.match.rewind(2)
    chess.match.play("e5")
    expect(page.locator(".moves button")).to_have_text(["e4", "d5", "e5"])
    expect(page.locator(".taken .piece")).to_have_count(0)


def test_a_draw_can_be_claimed_only_when_the_laws_allow(page, table):
    chess = table("chess", draws="claim", start="4k3/8/8/8/8/8/8/R3K3 w - - 100 80")
    page.get_by_role("button", name="Claim a draw").click()
    chess.answer()
    assert chess.match.state.outcome.winners == ()
    table("chess", draws="claim")
    expect(page.get_by_text("Claim a draw")).to_be_hidden()


def test_a_spectator_moves_nothing(page, table):
    chess = table("chess", seats=[])
    drag(page, "e2", "e4")
    chess.match.play("d4")
    chess.match.play("d5")
    assert chess.sent() == []
