"""Every challenge that ships can be met in full, and not by luck or by waiting."""

import random
from datetime import date, timedelta

import pytest

from quadcade.challenges import daily
from quadcade.challenges.attempt import Attempt, replay_solution
from quadcade.challenges.catalogue import built_in, warm_ups
from quadcade.challenges.daily import daily_challenge
from quadcade.core import registry
from quadcade.games.chess.challenges.tactics import LEAST_ODDS, odds_against
from quadcade.games.worms import WEAPONS

pytestmark = pytest.mark.compiled

WRITTEN = [each for name in ("snake", "worms", "2048") for each in built_in(registry.title(name))]
PUZZLES = built_in(registry.title("chess"))
every_written = pytest.mark.parametrize("challenge", WRITTEN, ids=lambda each: each.name)
DAY = date(2027, 1, 5)


def at_random(challenge, seed):
    luck = random.Random(seed)
    return Attempt(challenge).play_out(lambda state: luck.choice(state.legal_moves(challenge.seat)))


def doing_nothing(challenge):
    """A snake goes straight on, a worm lets its turns pass, and tiles lie still."""
    moves = {"snake": lambda state: state.headings[0], "worms": lambda state: "end"}
    return Attempt(challenge).play_out(moves.get(challenge.game.name, lambda state: None))


@pytest.mark.parametrize(
    "name, least", [("snake", 12), ("worms", 12), ("2048", 12), ("chess", 300)]
)
def test_each_game_has_many_that_differ(name, least):
    challenges = built_in(registry.title(name))
    assert len(challenges) >= least
    assert len({each.name for each in challenges}) == len(challenges)
    assert len({each.start for each in challenges}) == len(challenges)


@every_written
def test_the_solution_earns_three_stars(challenge):
    assert replay_solution(challenge).stars == 3


@every_written
def test_doing_nothing_or_playing_at_random_earns_none(challenge):
    attempts = [doing_nothing(challenge), *(at_random(challenge, seed) for seed in range(3))]
    assert [attempt.stars for attempt in attempts] == [0] * 4


def test_each_puzzle_is_solved_by_its_line_and_not_at_random():
    for puzzle in PUZZLES:
        solved = replay_solution(puzzle)
        assert (solved.stars, len(solved.match.moves)) == (3, 2 * len(puzzle.solution))
        assert (solved.match.state.outcome.reason == "checkmate") == ("mates" in puzzle.title)
        assert odds_against(solved.match.state_at(1), solved.match.moves[1:]) >= LEAST_ODDS
    assert (at_random(PUZZLES[0], 0).stars, doing_nothing(PUZZLES[0]).stars) == (0, 0)


def test_a_puzzle_that_luck_could_solve_earns_no_star():
    attempts = [replay_solution(each) for each in warm_ups(registry.title("chess"))]
    assert {(each.is_met, each.stars) for each in attempts} == {(True, 0)}


def test_the_first_worms_challenges_teach_every_weapon():
    words = " ".join(" ".join(each.solution) for each in built_in(registry.title("worms"))[:11])
    assert set(WEAPONS) <= set(words.split())


@pytest.mark.parametrize("name", registry.BUILT_IN)
def test_the_daily_challenge_depends_on_the_date_alone_and_can_be_met(name):
    title = registry.title(name)
    today = daily_challenge(title, DAY)
    assert daily_challenge.__wrapped__(title, DAY) == today
    attempts = replay_solution(today), at_random(today, 0), doing_nothing(today)
    assert [attempt.stars for attempt in attempts] == [3, 0, 0]


@pytest.mark.parametrize("name", registry.BUILT_IN)
def test_the_daily_challenge_is_another_each_day(name, monkeypatch):
    monkeypatch.setattr(daily, "_with_par", lambda task: task.challenge)  # which is slow
    days = (DAY, DAY + timedelta(1))
    today, tomorrow = (daily_challenge.__wrapped__(registry.title(name), day) for day in days)
    assert (today.seed, today.start) != (tomorrow.seed, tomorrow.start)
