"""How a challenge and an attempt are put to people, in every front end."""

from collections.abc import Iterable, Mapping, Sequence

from quadcade.challenges.attempt import Attempt
from quadcade.challenges.challenge import MOST_STARS, Challenge
from quadcade.challenges.measures import Condition
from quadcade.matches import wording
from quadcade.storage.progress import Result

PRACTICE = "This is practice. Luck could solve it, so it has no stars."

_PRAISE = ("Not this time", "Done", "Well done", "Perfect!")
_UNSHOWN = ("wins", "wrong", "tries")
"""Measures whose count tells a player nothing new."""


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def tally(challenges: Sequence[Challenge], results: Mapping[str, Result]) -> str:
    """`7 of 39 stars` or, for practice, `3 of 20 solved`."""
    found = [results.get(each.name, Result()) for each in challenges]
    if all(each.is_practice for each in challenges):
        return f"{sum(each.is_met for each in found):,} of {len(found):,} solved"
    return f"{sum(each.stars for each in found):,} of {MOST_STARS * len(found):,} stars"


def terms(challenge: Challenge) -> list[str]:
    """What one, two and three stars each take."""
    more = (challenge.two_stars, challenge.three_stars)
    first = _listed([*challenge.goal, *challenge.limit]).capitalize()
    return [first, *(_listed(each).capitalize() or "Nothing more" for each in more)]


def counts(attempt: Attempt) -> list[tuple[str, str, str]]:
    """The label, the count and the bound of each measure that matters to a player."""
    challenge, found = attempt.challenge, dict[str, tuple[str, str, str]]()
    for each in (*challenge.goal, *challenge.limit, *challenge.two_stars, *challenge.three_stars):
        if each.name not in _UNSHOWN:
            count, bound = map(each.measure.spell, (attempt.counts[each.name], each.bound))
            found.setdefault(
                each.name, (each.measure.label, count, f"of {bound}" * bool(each.bound))
            )
    return list(found.values())


def standing(attempt: Attempt) -> str:
    """`Apples 2 of 5 · Moves 17 of 40`."""
    return " · ".join(" ".join(each).rstrip() for each in counts(attempt))


def figures(attempt: Attempt) -> str:
    """What the stars were judged by: `moves 96`."""
    judged = (*attempt.challenge.two_stars, *attempt.challenge.three_stars)
    labels = {each.name: each.measure.label.lower() for each in judged if each.name != "tries"}
    return ", ".join(f"{label} {attempt.counts[name]:,}" for name, label in labels.items())


def headline(attempt: Attempt) -> str:
    return "Solved" if attempt.is_met and not attempt.stars else _PRAISE[attempt.stars]


def explanation(attempt: Attempt) -> str:
    """Why it was lost, or what the next star takes."""
    challenge = attempt.challenge
    if attempt.broken and attempt.broken.name == "wrong":
        return "That is not the move."
    if attempt.broken:
        return f"The limit was: {attempt.broken}."
    if not attempt.is_met:
        return f"{wording.explanation(attempt.match)} The goal was: {_listed(challenge.goal)}."
    if challenge.is_practice:
        return f"{challenge.title}: you found it."
    if attempt.match.marks:
        return "With a hint, one star is the most."
    if attempt.stars == MOST_STARS:
        return f"{challenge.title}: all three stars."
    lacking = challenge.two_stars if attempt.stars == 1 else challenge.three_stars
    return f"The next star takes: {_listed(lacking)}."


def _listed(conditions: Iterable[Condition]) -> str:
    return ", ".join(map(str, conditions))
