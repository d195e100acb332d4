"""Short games to review."""

import pytest

import quadcade
from quadcade.games.chess.review import judge
from quadcade.matches.match import Match
from quadcade.review.review import Review

SCHOLARS_MATE = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"


@pytest.fixture(scope="module", autouse=True)
def quick_judge():
    """Chess is judged by short searches in the modules that import this. The blunders are plain."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judge, "GLANCE", min(judge.GLANCE, 2000))
        patch.setattr(judge, "STUDY", min(judge.STUDY, 8000))
        yield


def played(name, moves, rules="standard", players=None, seed=1, start=None, **options):
    game = quadcade.load(name, rules, **options)
    match = Match(game, players or ["human"] * len(game.seats), seed=seed, start=start)
    for move in moves.split() if isinstance(moves, str) else moves:
        match.play(move)
    return match


def reviewed(match):
    review = Review(match)
    review.fill()
    return review
