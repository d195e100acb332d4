"""The player `elo:N`: a level for every rating.

A weak player looks less far ahead, misjudges positions, and now and then overlooks a threat. All
three faults fade as the rating rises. The ladder's rungs were placed by games between them, and a
rating between two rungs gets a blend of both.
"""

from bisect import bisect
from typing import NamedTuple

from quadcade.bots.protocol import Rated
from quadcade.games.chess.bots.engine import Limits
from quadcade.games.chess.bots.levels import Strength


class Rung(NamedTuple):
    rating: int
    nodes: int
    noise: int
    carelessness: float


LADDER = (
    Rung(600, 150, 335, 0.8),
    Rung(850, 200, 240, 0.6),
    Rung(1050, 250, 180, 0.42),
    Rung(1230, 350, 135, 0.28),
    Rung(1430, 500, 105, 0.17),
    Rung(1630, 750, 80, 0.09),
    Rung(1820, 1100, 60, 0.04),
    Rung(2020, 1800, 45, 0.015),
    Rung(2250, 3500, 30, 0.004),
    Rung(2480, 7000, 15, 0),
    Rung(2600, 10_500, 10, 0),
)


def strength_of(rating: int) -> Strength:
    above = min(bisect(LADDER, rating, key=lambda rung: rung.rating), len(LADDER) - 1)
    low, high = LADDER[above - 1], LADDER[above]

    def blend(first: float, second: float) -> float:
        return first + (second - first) * (rating - low.rating) / (high.rating - low.rating)

    return Strength(
        Limits(nodes=round(blend(low.nodes, high.nodes))),
        round(blend(low.noise, high.noise)),
        blend(low.carelessness, high.carelessness),
    )


RATED = Rated(strength_of, lowest=LADDER[0].rating, usual=1200, highest=LADDER[-1].rating)
