import pytest

from quadcade.games.chess import Move, pgn
from quadcade.games.chess.controls.scoresheet import Scoresheet
from quadcade.games.chess.formats import PgnMatch
from quadcade.games.chess.review import kibitzer
from quadcade.games.chess.review.annotation import annotated_text
from quadcade.games.chess.review.judge import winning_chances
from quadcade.games.chess.review.tree import Tree
from tests.review.games import SCHOLARS_MATE, played, reviewed

STUDY = "1. e4 e5 (1... c5 {Sicilian} 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 -- 3. Bc4 1-0"


def game(text):
    return PgnMatch(next(pgn.parse(text)))


@pytest.fixture
def study(window, monkeypatch):
    monkeypatch.setattr(kibitzer, "NODES", 6000)
    window.shell.open(game(STUDY))
    window.press("right", "a")
    return window


def moves(window):
    return " ".join(window.match.moves)


def test_winning_chances_are_those_of_lichess():
    assert 2 * winning_chances(300) - 1 == pytest.approx(0.502, abs=0.001)


def test_only_the_move_that_allows_mate_is_a_blunder_and_it_lost_the_game():
    review = reviewed(played("chess", SCHOLARS_MATE))
    (blunder,) = (each for each in review.verdicts if each.grade and each.grade.sign == "??")
    assert (blunder.label, review.losing_moves) == ("3… Nf6", [blunder])
    assert blunder.advice.endswith("not #1).")


def test_a_null_move_and_a_claimed_draw_get_no_mark():
    claimed = played(
        "chess", "Kd1 Kd8 Ke1 Ke8 " * 2, start="4k3/8/8/8/8/8/P7/4K3 w - - 0 1", draws="claim"
    )
    claimed.play("claim")
    last = [reviewed(match).verdicts[-1] for match in (claimed, game("1. e4 -- *"))]
    assert [(each.label, each.grade) for each in last] == [("Draw claimed", None), ("1… --", None)]


def test_an_annotated_game_keeps_its_own_notes_and_gets_none_twice():
    match = game("1. e4 {a $4 bill} e5 2. Qh5 Nc6 3. Bc4 Nf6! (3... d6) 4. Qxf7# 1-0")
    verdicts = reviewed(match).verdicts
    text = annotated_text(match, verdicts)
    assert "Nf6??" in text and "a $4 bill" in text
    again = game(text)
    assert again.source.glyphs[6] == [4, 1] and len(again.source.variations[6]) == 2
    assert annotated_text(again, verdicts) == text
    assert match.source.glyphs[6] == [1]


def test_the_keys_walk_into_nested_variations_and_back_to_the_main_line(study):
    assert study.controls.choices == ("1… e5", "1… c5", "1… e6")
    study.press("down", "right")
    assert study.controls.line.source.comments[2] == ["Sicilian"]
    study.press("down", "end")
    assert (moves(study), study.shell.stage.status) == ("e2e4 c7c5 c2c3 d7d5", "Variation")
    study.press("left", "left", "right")
    assert moves(study) == "e2e4 c7c5 c2c3"
    study.press("r")
    assert moves(study) == "e2e4"
    study.press("end")
    assert moves(study) == "e2e4 e7e5 g1f3 0000 f1c4"


def test_a_move_of_ones_own_becomes_a_variation_and_leaves_the_game_alone(study, tmp_path):
    squares = study.view.squares
    for origin, target in (("d7", "d5"), ("e4", "d5")):
        study.drag(squares.rect(origin).center, squares.rect(target).center)
    study.press("ctrl+s")
    study.answer(str(tmp_path / "study.pgn"))
    (saved,) = pgn.read(tmp_path / "study.pgn")
    assert saved.variations[2][-1].moves == [Move("d7d5"), Move("e4d5")]
    study.press("escape")
    assert study.match.source == game(STUDY).source


def test_the_engine_gives_three_different_lines_and_a_key_plays_one(study):
    study.until(lambda: study.shell.is_still)
    lines = study.controls.kibitzer.lines
    assert len({line.move for line in lines}) == 3
    assert study.shell.stage.scene().hint == lines[0].move
    study.press("2")
    assert study.match.moves[-1] == str(lines[1].move)
    study.press("e")
    assert study.shell.stage.scene().hint is None


@pytest.mark.parametrize(
    ("typed", "count", "place"),
    [("12", 2, "Move 12 of 13"), ("12...", 3, "Move 12… of 13"), ("3", 0, "The start")],
)
def test_a_replay_goes_by_the_numbers_of_its_list(window, typed, count, place):
    window.shell.open(played("chess", "Kd8 Kd1 Ke8 Ke1", start="4k3/p7/8/8/8/8/P7/4K3 b - - 0 11"))
    window.press("g")
    window.answer(typed)
    assert (window.shell.stage.playback.number, window.shell.stage.place) == (count, place)


def test_a_comment_before_a_variation_is_shown_with_its_first_move():
    source = game("1. e4 e5 ({Sharper is} 1... c5 {at once.}) *").source
    sheet, tree = Scoresheet(PgnMatch(source)), Tree(source, 1)
    assert sheet.note(2) == "Or 1… c5 (Sharper is)"
    tree.choose(1)
    assert tree.as_game().comments == {2: ["Sharper is at once."]}
