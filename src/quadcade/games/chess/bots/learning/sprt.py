"""The sequential probability ratio test (SPRT): a match that ends as soon as its result is clear.

It weighs two claims: that a change gains nothing, and that it gains some number of Elo points.
Each pair of games adds to the evidence for one or the other, the log-likelihood ratio (LLR). The
match ends when that passes a bound, set so that either verdict is wrong one time in twenty.
"""

import math
from dataclasses import dataclass, field

from quadcade.games.chess.bots.learning.selfplay import expected_points

BOUND = math.log(0.95 / 0.05)
FEWEST_PAIRS = 10  # the spread of fewer says too little
LEAST_VARIANCE = 1e-4


@dataclass
class SequentialTest:
    """`pairs` has the change's mean points in each two games from one start."""

    gain: float
    pairs: list[float] = field(default_factory=list)

    @property
    def share(self) -> float:
        return sum(self.pairs) / len(self.pairs)

    @property
    def variance(self) -> float:
        """Of `share`."""
        spread = sum(pair * pair for pair in self.pairs) / len(self.pairs) - self.share**2
        return max(spread, LEAST_VARIANCE) / len(self.pairs)

    @property
    def evidence(self) -> float:
        """The LLR, taking `share` to be normally distributed."""
        hoped = expected_points(self.gain)
        return ((self.share - 0.5) ** 2 - (self.share - hoped) ** 2) / (2 * self.variance)

    @property
    def verdict(self) -> str | None:
        if len(self.pairs) < FEWEST_PAIRS or abs(self.evidence) < BOUND:
            return None
        return "accepted" if self.evidence > 0 else "rejected"

    def __str__(self) -> str:
        if not self.pairs:
            return "no games"
        margin = 1.96 * math.sqrt(self.variance)
        low, elo, high = (elo_of(self.share + each) for each in (-margin, 0, margin))
        return (
            f"{self.share:.1%} of {2 * len(self.pairs)} games, {elo:+.0f} Elo "
            f"({low:+.0f} to {high:+.0f}), LLR {self.evidence:.2f} of ±{BOUND:.2f}"
        )


def elo_of(share: float) -> float:
    """The lead in rating that scores this share of the points."""
    share = min(max(share, 0.001), 0.999)
    return 400 * math.log10(share / (1 - share))
