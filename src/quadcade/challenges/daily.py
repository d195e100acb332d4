"""The daily challenge. It is made from the date alone, so it is the same for everyone."""

import functools
import math
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from quadcade.bots.players import levels
from quadcade.challenges.attempt import Attempt
from quadcade.challenges.challenge import Challenge, DailyTask, challenges_of
from quadcade.challenges.wording import star_signs
from quadcade.core.errors import OptionError
from quadcade.core.game import Title
from quadcade.core.rng import Rng
from quadcade.core.seeds import derive_seed
from quadcade.core.text import plural
from quadcade.matches.seats import BotSeat
from quadcade.storage.progress import Result

_PREFIX = "daily-"


def daily_name(day: date) -> str:
    return f"{_PREFIX}{day}"


def day_of(challenge: Challenge) -> date | None:
    """The date of a daily challenge."""
    name = challenge.name
    return date.fromisoformat(name.removeprefix(_PREFIX)) if name.startswith(_PREFIX) else None


@functools.lru_cache(maxsize=8)
def daily_challenge(title: Title, day: date) -> Challenge:
    draw = challenges_of(title).daily
    if draw is None:
        raise OptionError(f"{title.name} has no daily challenge")
    luck, challenge = Rng(derive_seed("daily", title.name, str(day))), None
    while challenge is None:
        drawn = draw(luck)
        challenge = _with_par(drawn) if isinstance(drawn, DailyTask) else drawn
    return replace(challenge, name=daily_name(day), title=f"Daily: {challenge.title}")


def streak(results: Mapping[str, Result], today: date) -> int:
    """The days in a row whose challenge was met. Today's may still be to come."""

    def is_met(day: date) -> bool:
        return results.get(daily_name(day), Result()).stars > 0

    last, days = today if is_met(today) else today - timedelta(1), 0
    while is_met(last - timedelta(days)):
        days += 1
    return days


def share_line(title: Title, day: date, results: Mapping[str, Result]) -> str:
    """`Quadcade Snake 2027-01-05 ★★☆ moves 96, try 2, streak 4 days`. It spoils nothing."""
    result, days = results.get(daily_name(day), Result()), streak(results, day)
    parts = [result.figures, f"try {result.best_try}", f"streak {days} {plural('day', days)}"]
    words = ", ".join(filter(None, parts))
    return f"Quadcade {title.label} {day} {star_signs(result.stars)} {words}"


def _with_par(task: DailyTask) -> Challenge | None:
    """The task with its limits set by what `hard` needs, or `None` if `hard` fails at it."""
    challenge, attempt = task.challenge, Attempt(task.challenge)
    bot = BotSeat(levels(challenge.game)["hard"], attempt.match, challenge.seat)
    solution = []

    def choose(state: object) -> str:
        solution.append(str(bot.ask(math.inf).move))
        return solution[-1]

    if not attempt.play_out(choose).is_met:
        return None
    (budget,) = challenge.limit
    par = attempt.counts[budget.name]
    one, two, three = ((replace(budget, bound=math.ceil(par * each)),) for each in task.shares)
    return replace(challenge, limit=one, two_stars=two, three_stars=three, solution=tuple(solution))
