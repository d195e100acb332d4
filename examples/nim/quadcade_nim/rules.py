"""The rules: a state, and how the first one is made."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from quadcade.plugin import (
    Game,
    IllegalMoveError,
    MoveSyntaxError,
    Outcome,
    PositionError,
    State,
    contest_scores,
)

MOST_TAKEN = 3


@dataclass(repr=False)
class Nim(State[int]):
    game: Game
    sticks: int
    turn: int = 0
    ending: Outcome | None = None

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.ending else (self.turn,)

    @property
    def scores(self) -> tuple[float, ...]:
        return contest_scores(2, self.ending)

    @property
    def outcome(self) -> Outcome | None:
        return self.ending

    def position(self) -> str:
        return f"{self.sticks} {self.turn}"

    def __str__(self) -> str:
        return f"{'|' * self.sticks} ({self.sticks} left)"

    def _legal_moves(self, seat: int) -> list[int]:
        return list(range(1, min(MOST_TAKEN, self.sticks) + 1))

    def _read_move(self, move: object, seat: int) -> int:
        if not re.fullmatch(r"\s*[0-9]\s*", str(move)):
            raise MoveSyntaxError("a move is how many sticks to take, such as 2")
        taken = int(str(move))
        if taken not in self._legal_moves(seat):
            raise IllegalMoveError(f"take 1 to {min(MOST_TAKEN, self.sticks)} sticks")
        return taken

    def _play(self, moves: Mapping[int, int]) -> None:
        self.sticks -= moves[self.turn]
        if self.sticks == 0:
            self.ending = Outcome((self.turn,), "last stick")
        self.turn = 1 - self.turn

    def _retire(self, seat: int, reason: str) -> None:
        self.ending = Outcome((1 - seat,), reason)

    def _halt(self, reason: str) -> None:
        self.ending = Outcome((), reason)

    def _copy(self, seed: int | None) -> Self:
        return replace(self)  # there is no luck in Nim, so the seed changes nothing


def new(game: Game, seed: int, start: str | None) -> Nim:
    if start is None:
        return Nim(game, game.options["sticks"])
    found = re.fullmatch(r"([1-9][0-9]?) +([01])", start)
    if not found:
        raise PositionError("a position is the sticks and the seat to move, such as `21 0`")
    return Nim(game, int(found[1]), int(found[2]))
