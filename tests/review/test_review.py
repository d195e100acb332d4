"""What holds for the review of every game."""

import pytest

import quadcade
from quadcade.core import registry
from quadcade.matches.match import Match
from quadcade.review.judge import can_review, story_of
from quadcade.review.report import Findings
from quadcade.review.review import Review, judge_here
from tests.review.games import played, reviewed

RULE_SETS = [
    (name, rules) for name in registry.BUILT_IN for rules in registry.title(name).rule_names
]
REVIEWED = [each for each in RULE_SETS if each != ("worms", "course")]


def random_game(name, rules, length):
    game, rng = quadcade.load(name, rules), quadcade.Rng(2)
    match = Match(game, ["human"] * len(game.seats), seed=2)
    while match.state.to_move and len(match.moves) < length:
        match.play(
            {seat: rng.choice(match.state.legal_moves(seat)) for seat in match.state.to_move}
        )
    return match


def test_every_rule_set_with_something_to_win_can_be_reviewed():
    assert [each for each in RULE_SETS if can_review(quadcade.load(*each))] == REVIEWED


@pytest.mark.parametrize(("name", "rules"), REVIEWED)
def test_every_move_is_judged_and_every_mark_has_a_legal_better_move(name, rules):
    match = random_game(name, rules, 6 if name in ("chess", "worms") else 150)
    review = reviewed(match)
    findings = Findings(review)
    assert all(findings.at(number) for number in range(len(match.moves)))
    assert all(0 <= value <= 1 for value in findings.graph(30))
    for verdict in findings.marked:
        correction = review.correction(verdict)
        assert correction.better != correction.played and verdict.advice
    assert 2 <= len(story_of(match)) <= 4


@pytest.mark.parametrize(("name", "rules"), REVIEWED)
def test_a_game_with_no_moves_has_an_empty_review(name, rules):
    findings = Findings(reviewed(played(name, [], rules)))
    assert (findings.progress, findings.verdicts, findings.graph(2)) == (1, [], [None, None])


def test_a_verdict_is_the_same_whatever_luck_followed():
    gamble = "512 256 64 2/256 64 16 4/64 32 4 4/2 4 2 16"
    matches = [played("2048", "west", seed=seed, start=gamble) for seed in range(30)]
    assert {bool(match.state.outcome) for match in matches} == {True, False}
    assert len({reviewed(match).verdicts[0] for match in matches}) == 1


def test_a_judge_is_never_shown_the_luck_to_come(monkeypatch):
    match, seen = random_game("2048", "standard", 20), []
    review = Review(match)

    class Peeking(review.judge):
        def appraise(self, state, seat, moves):
            after = state.copy()
            after.play(moves[0])
            seen.insert(0, after.position())
            return super().appraise(state, seat, moves)

    monkeypatch.setattr("quadcade.review.review.judge_of", lambda game: Peeking)
    review.fill()
    real = [state.position() for state in match.states(1)]
    assert sum(a == b for a, b in zip(seen, real, strict=True)) < 8


def test_no_move_is_said_to_have_lost_the_game_until_all_are_judged():
    review = Review(played("chess", "f3 e5 g4 Qh4"))
    review.fill(lambda match, decisions: judge_here(match, decisions[:2]))
    findings = Findings(review)
    assert findings.heading(findings.marked[0]) == "White: 2. g4?? Blunder."


def test_a_review_that_is_stopped_keeps_the_verdicts_on_the_last_moves():
    review = Review(random_game("2048", "standard", 20))
    review.fill(lambda match, decisions: judge_here(match, decisions[:5]))
    assert ([each.number for each in review.verdicts], review.progress) == (
        [15, 16, 17, 18, 19],
        0.25,
    )
    graph = Findings(review).graph(21)
    assert graph[:16] == [None] * 16 and all(graph[16:])
