"""A review in format 1, which every later release must open."""

import shutil
from pathlib import Path

from quadcade.review.store import open_review, own_blunders
from tests.review.games import played


def test_a_review_is_found_by_its_game_and_gives_its_blunders(home):
    shutil.copytree(Path(__file__).parent / "reviews-1", home / "reviews")
    review = open_review(played("chess", "f3 e5 g4 Qh4"), home)

    review.fill(lambda match, decisions: ())
    assert [each.label for each in review.verdicts] == ["1. f3", "1… e5", "2. g4", "2… Qh4#"]
    assert [each.played for each in own_blunders("chess", home)] == ["g2g4"]
