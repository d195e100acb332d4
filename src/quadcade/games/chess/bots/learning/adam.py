"""Adam: gradient descent in which every weight finds its own size of step."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

MOMENTUM_GAIN, SPREAD_GAIN = 0.1, 0.002  # the share of the newest gradient in each running mean


class Adam:
    """Keeps running means of the gradients, and of their squares."""

    def __init__(self, like: Array) -> None:
        self.momentum, self.spread = np.zeros_like(like), np.zeros_like(like)
        self.steps = 0

    def direction(self, gradient: Array) -> Array:
        """The next step uphill. Each weight's is 1 at most, or about."""
        self.steps += 1
        self.momentum += MOMENTUM_GAIN * (gradient - self.momentum)
        self.spread += max(SPREAD_GAIN, 1 / self.steps) * (gradient**2 - self.spread)
        return np.asarray(self.momentum / (np.sqrt(self.spread) + 1e-12))
