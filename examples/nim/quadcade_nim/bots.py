"""The levels. Whoever leaves a multiple of four sticks can win, whatever the other does."""

from collections.abc import Callable

from quadcade.plugin import BotsPart, Game, Rng
from quadcade_nim.rules import MOST_TAKEN, Nim

Bot = Callable[[Nim, int, float], int]


def level(sight: int) -> Callable[[Game, int], Bot]:
    """Plays perfectly once no more than `sight` sticks are left, and at random before that."""

    def make(game: Game, seed: int) -> Bot:
        rng = Rng(seed)

        def choose(state: Nim, seat: int, seconds: float) -> int:
            spare = state.sticks % (MOST_TAKEN + 1)
            return spare if spare and state.sticks <= sight else rng.choice(state.legal_moves())

        return choose

    return make


PART = BotsPart(levels={"easy": level(3), "medium": level(11), "best": level(99)})
