"""The list that `legal_moves` gives."""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

from quadcade.core.errors import RuleError

MoveT = TypeVar("MoveT")


class MoveList(list[MoveT]):
    """A list of moves, whose `in` takes a move's text too."""

    __slots__ = ("seat", "state")
    state: Any
    seat: int

    def __contains__(self, move: object) -> bool:
        return holds(self, move, self.state, self.seat)

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return list, (self.copy(),)


def holds(moves: list[Any], move: object, state: Any, seat: int) -> bool:
    """Whether a move, or its text, is among the moves.

    `str(move)` is always found. Any other spelling is read by the state as it is now.
    """
    if list.__contains__(moves, move):
        return True
    if not moves or not isinstance(move, str):
        return False
    with contextlib.suppress(RuleError):
        move = str(state.read_move(move, seat))
    return move in map(str, moves)
