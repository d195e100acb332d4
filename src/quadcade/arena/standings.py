"""The ranking: a line for each player, from the games that count."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

from quadcade.arena.entrants import Entrant
from quadcade.arena.jobs import GameResult
from quadcade.arena.ratings import Estimate, bradley_terry, mean_score, performance
from quadcade.classroom.hand_ins import Status


@dataclass
class Standing:
    player: str
    is_reference: bool = False
    scheduled: int = 0
    scores: list[float] = field(default_factory=list)
    rank: int | None = None
    """Equals share one."""
    wins: int = 0
    forfeits: int = 0
    estimate: Estimate | None = None
    """A rating or, in a solo game, the mean score. A reference player has no rating."""
    status: Status = field(default_factory=Status)
    flags: list[str] = field(default_factory=list)

    @property
    def games(self) -> int:
        return len(self.scores)

    @property
    def points(self) -> float:
        return round(sum(self.scores), 2)


def rank(entrants: Sequence[Entrant], games: Sequence[GameResult], seats: int) -> list[Standing]:
    """Best first; equals in order of name."""
    lines = {each.name: Standing(each.name, each.is_reference) for each in entrants}
    for game in games:
        for seat, name in enumerate(game.players):
            lines[name].scores.append(game.points(seat))
            lines[name].wins += seat in game.winners
            lines[name].forfeits += seat in game.forfeits
    played = [line for line in lines.values() if line.games]
    if seats == 1:
        for line in played:
            line.estimate = mean_score(line.scores)
    elif any(entrant.is_reference for entrant in entrants):
        for line in played:
            line.estimate = None if line.is_reference else performance(line.scores, seats)
    elif played:
        index = {line.player: number for number, line in enumerate(played)}
        results = (
            (index[game.players[one]], index[game.players[two]], game.share(one, two))
            for game in games
            for one, two in itertools.combinations(range(seats), 2)
        )
        for line, estimate in zip(played, bradley_terry(len(played), results, seats), strict=True):
            line.estimate = estimate
    ranked = sorted(lines.values(), key=_order)
    places: dict[object, int] = {}
    for place, line in enumerate(ranked, 1):
        line.rank = places.setdefault(_order(line)[:-1], place) if line.estimate else None
    return ranked


def _order(line: Standing) -> tuple[bool, float, int, str]:
    value = round(line.estimate.value, 6) if line.estimate else 0
    return line.estimate is None, -value, line.forfeits, line.player
