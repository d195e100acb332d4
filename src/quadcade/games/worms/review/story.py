"""A battle in a few figures: the best shot, the most damage, and own goals."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from quadcade.core.text import plural
from quadcade.games.worms import WEAPONS, Battle, Fighter
from quadcade.games.worms.review.toll import Toll, toll_of, turn_of
from quadcade.games.worms.rules.moves import parse
from quadcade.matches.match import Match
from quadcade.review.judge import Figure


class Attack(NamedTuple):
    worm: Fighter
    weapon: str
    toll: Toll


def story(match: Match) -> list[Figure]:
    if not isinstance(match.state, Battle):
        return []
    attacks = list(_attacks(match))
    hits = [each for each in attacks if each.toll.damage]
    figures = [
        Figure(
            "Hits",
            f"{len(hits)} of {len(attacks)}",
            f"in {match.state.round} {plural('round', match.state.round)}",
        )
    ]
    if hits:
        best = max(hits, key=lambda each: each.toll.damage)
        damage = Counter[str]()
        for each in hits:
            damage[f"{each.worm.name} of {match.game.seats[each.worm.team]}"] += each.toll.damage
        ((name, most),) = damage.most_common(1)
        shot = f"{best.worm.name}'s {WEAPONS[best.weapon].label.lower()}"
        figures += [
            Figure("Best shot", str(best.toll.damage), shot),
            Figure("Most damage", str(most), name),
        ]
    own_goals = [each for each in attacks if each.toll.own_damage]
    worst = max(own_goals, key=lambda each: each.toll.own_damage, default=None)
    detail = f"worst: {worst.worm.name}, {worst.toll.own_damage}" if worst else ""
    return [*figures, Figure("Own goals", str(len(own_goals)), detail)]


def _attacks(match: Match) -> Iterator[Attack]:
    """Each attack with its toll. That of dynamite or a mine is counted when the turn ends."""
    before: Battle = match.state_at(0)
    pending: tuple[Battle, Fighter, str] | None = None
    for text, state in zip(match.moves, match.states(1), strict=True):
        weapon = WEAPONS.get(parse(text).action)
        if weapon and weapon.is_attack and before.active:
            pending = before, before.active, weapon.name
        if pending:
            start, worm, name = pending
            if WEAPONS[name].verb != "drop" or turn_of(state) != turn_of(start):
                yield Attack(worm, name, toll_of(start, state, worm.team))
                pending = None
        before = state.copy()
