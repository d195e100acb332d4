"""What a game in progress offers, whichever game it is."""

from __future__ import annotations

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from quadcade.core.errors import IllegalMoveError, RuleError, one_of, quoted
from quadcade.core.game import Game
from quadcade.core.move_list import MoveList
from quadcade.core.seeds import check_seed

MoveT = TypeVar("MoveT")

OUT_OF_TIME = "time"
"""The reason with which a match retires a seat whose clock has run out."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winners` is empty for a draw, and for a solo game that is lost."""

    winners: tuple[int, ...]
    reason: str


class State(ABC, Generic[MoveT]):
    """A game in progress. Whatever it refuses raises a `RuleError` and changes nothing.

    A game supplies the abstract members. The methods with an underscore get checked arguments.
    """

    game: Game

    @property
    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """The seats that must move now; empty once the game is over."""

    @property
    @abstractmethod
    def scores(self) -> tuple[float, ...]:
        """One number for each seat."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it goes on."""

    @abstractmethod
    def position(self) -> str:
        """The board and whose move it is, as text that `game.new(start=...)` reads."""

    @abstractmethod
    def __str__(self) -> str:
        """A readable board."""

    def legal_moves(self, seat: int | None = None) -> list[MoveT]:
        """The moves that a seat may play now. The seat can be left out if only one is to move."""
        if seat is not None:
            self._check_seat(seat)
        if not self.to_move or (seat is not None and seat not in self.to_move):
            return []
        seat = self._mover(seat)
        moves = MoveList(self._legal_moves(seat))
        moves.state, moves.seat = self, seat
        return moves

    def read_move(self, move: object, seat: int | None = None) -> MoveT:
        """The legal move that a move, or any accepted spelling of one, stands for."""
        return self._read_move(move, self._mover(seat))

    def play(self, move: MoveT | str | Mapping[int, MoveT | str]) -> None:
        """Plays a move or its text, or `{seat: move}` where several seats move at once."""
        self._play(self._read_turn(move))

    def events(self, move: MoveT | str | Mapping[int, MoveT | str]) -> Sequence[Any]:
        """What would happen if this were played. The state does not change."""
        return self._events(self._read_turn(move))

    def retire(self, seat: int, reason: str) -> None:
        """A seat resigns, runs out of time or forfeits. Any others play on."""
        self._check_seat(seat)
        self._check_ending(reason)
        self._retire(seat, reason)

    def halt(self, reason: str) -> None:
        """Ends the game with no winner, as an agreed draw or a move limit does."""
        self._check_ending(reason)
        self._halt(reason)

    def copy(self, seed: int | None = None) -> Self:
        """An independent state with the same future or, given a seed, with that seed's luck."""
        return self._copy(None if seed is None else check_seed(seed))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        return f"{self.game!r}.new(start={self.position()!r})"

    def _repr_png_(self) -> bytes | None:
        """A picture for Jupyter. The core may not import its painter, so it is found by name."""
        picture: bytes | None = pkgutil.resolve_name("quadcade.notebook:picture")(self)
        return picture

    @abstractmethod
    def _legal_moves(self, seat: int) -> list[MoveT]:
        """The moves of a seat that is to move. There is at least one."""

    @abstractmethod
    def _read_move(self, move: object, seat: int) -> MoveT:
        """The move, or else `MoveSyntaxError` or `IllegalMoveError`."""

    @abstractmethod
    def _play(self, moves: Mapping[int, MoveT]) -> None:
        """Plays one legal move for each seat that is to move."""

    def _events(self, moves: Mapping[int, MoveT]) -> Sequence[Any]:
        """What `_play` would cause. A game with nothing to animate has no events."""
        return ()

    @abstractmethod
    def _retire(self, seat: int, reason: str) -> None:
        """Takes a seat out of a game that is not over; `RuleError` if it is out already."""

    @abstractmethod
    def _halt(self, reason: str) -> None:
        """Ends a game that is not over, with no winner."""

    @abstractmethod
    def _copy(self, seed: int | None) -> Self:
        """A copy. Given a seed, it keeps no trace of the old one."""

    def _news_since(self, earlier: Self) -> object | None:
        """What `_catch_up` needs to turn an earlier state of this game into this one.

        A bot file is sent this in place of a pickle. Only a state that is slow to pickle needs it.
        """
        return None

    def _catch_up(self, news: Any) -> None:
        raise NotImplementedError

    def _read_turn(self, move: object) -> dict[int, MoveT]:
        if not isinstance(move, Mapping):
            seat = self._mover(None)
            return {seat: self._read_move(move, seat)}
        for seat in move:
            self._mover(seat)
        if not self.to_move:
            raise IllegalMoveError("the game is over")
        for seat in self.to_move:
            if seat not in move:
                raise IllegalMoveError(f"seat {seat} must move too")
        return {seat: self._read_move(move[seat], seat) for seat in self.to_move}

    def _mover(self, seat: int | None) -> int:
        """The seat that is meant, which must be one that is to move."""
        movers = self.to_move
        if not movers:
            raise IllegalMoveError("the game is over")
        if seat is None:
            if len(movers) > 1:
                raise IllegalMoveError("several seats move at once: name the seat of each move")
            return movers[0]
        self._check_seat(seat)
        if seat not in movers:
            raise IllegalMoveError(f"seat {seat} is not to move")
        return seat

    def _check_seat(self, seat: object) -> None:
        seats = range(len(self.game.seats))
        if not isinstance(seat, int) or seat not in seats:
            raise RuleError(f"there is no seat {quoted(seat)}; choose {one_of(seats)}")

    def _check_ending(self, reason: object) -> None:
        if self.outcome is not None:
            raise RuleError("the game is over")
        if not isinstance(reason, str):
            raise RuleError(f"a reason is text, not {quoted(reason)}")


def contest_scores(
    seats: int, outcome: Outcome | None, drawn: Collection[int] | None = None
) -> tuple[float, ...]:
    """Scores where seats compete: 1 for a win, 0.5 for a draw, and 0 for a loss or until the end.

    `drawn` are the seats that share a draw; by default, all.
    """
    if outcome is None:
        return (0,) * seats
    if outcome.winners:
        return tuple(int(seat in outcome.winners) for seat in range(seats))
    return tuple(0.5 if drawn is None or seat in drawn else 0 for seat in range(seats))
