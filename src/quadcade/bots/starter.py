"""A bot for any Quadcade game. Check it with `quadcade bot check GAME FILE`.

Exercises:
1. Look two moves ahead instead of one.
2. Play each move's game on to its end a few times, with random moves, and compare the results.
3. Use `time.perf_counter()` to go on thinking until most of `seconds` has passed.
"""

import random
from typing import Any


def choose(state: Any, seat: int, seconds: float) -> Any:
    """The move that scores most at once. The state is your own copy: change it as you like."""
    moves = state.legal_moves(seat)
    random.shuffle(moves)
    return max(moves, key=lambda move: score_after(state, seat, move))


def score_after(state: Any, seat: int, move: Any) -> float:
    future = state.copy()
    others = {other: random.choice(state.legal_moves(other)) for other in state.to_move}
    future.play({**others, seat: move})
    return float(future.scores[seat])
