"""Who sits where in a room, from one game to the next. It is plain data, and is stored as it is.

A browser makes up a secret and keeps it. The server knows a person only by their *key*, which is
the hash of that secret.
"""

import hashlib
import unicodedata

import msgspec

from quadcade.bots.players import is_built_in
from quadcade.core.errors import quoted
from quadcade.core.game import Options
from quadcade.core.text import printable
from quadcade.web import limits
from quadcade.web.limits import RefusalError
from quadcade.web.plan import Plan

_PAST_GAMES = 20
_JOINER = "\u200d"


class Seat(msgspec.Struct, kw_only=True):
    """With neither a key nor a computer, it is free."""

    name: str = ""
    key: str = ""
    computer: str = ""
    """The label of a level or a guest."""
    is_ready: bool = False
    tally: float = 0
    """Points from this room's games or, in a solo game, the best score."""

    @property
    def is_free(self) -> bool:
        return not (self.key or self.computer)


class PastGame(msgspec.Struct, frozen=True):
    id: str
    result: str


class Seating(msgspec.Struct, kw_only=True):
    id: str
    plan: Plan
    host: str
    """The key of the person who made the room."""
    seats: list[Seat]
    game_id: str = ""
    """The game in play, or the one that was played last."""
    is_playing: bool = False
    line: int = 0
    """Counts new games and take-backs, after which a move's number means another position."""
    past: list[PastGame] = []
    """The newest first."""

    @property
    def are_all_ready(self) -> bool:
        return all(seat.computer or (seat.key and seat.is_ready) for seat in self.seats)

    def seats_of(self, key: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.key == key]

    def sit(self, number: int, key: str, name: str) -> None:
        """Takes a free seat, and leaves any other."""
        if not self._seat(number).is_free:
            raise RefusalError("that seat is taken")
        held = self.seats_of(key)
        if held and self.is_playing:
            raise RefusalError("you have a seat in this game already")
        self.put(number, Seat(name=read_name(name), key=key))
        for other in held:
            self.put(other, Seat())

    def put(self, number: int, seat: Seat) -> None:
        """Someone who takes over a game in play takes over the tally too."""
        seat.tally = self._seat(number).tally * self.is_playing
        self.seats[number] = seat

    def set_ready(self, key: str, is_ready: bool) -> None:
        for number in self.seats_of(key):
            self.seats[number].is_ready = is_ready

    def begin(self, game_id: str) -> None:
        self.game_id, self.is_playing = game_id, True
        self.line += 1
        for seat in self.seats:
            seat.is_ready = False

    def swap_sides(self, options: Options) -> None:
        """Everybody moves to the seat before theirs, and these options change with them."""
        self.seats.append(self.seats.pop(0))
        self.plan = msgspec.structs.replace(self.plan, options={**self.plan.options, **options})

    def finish(self, scores: tuple[float, ...], result: str) -> None:
        self.is_playing = False
        self.past = [PastGame(self.game_id, result), *self.past][:_PAST_GAMES]
        for seat, score in zip(self.seats, scores, strict=True):
            seat.tally = seat.tally + score if len(self.seats) > 1 else max(seat.tally, score)

    def _seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise RefusalError(f"there is no seat {quoted(number)}")
        return self.seats[number]


def key_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def read_name(text: str) -> str:
    """A person's name on one line, with nothing in it that is invisible or turns text round."""
    words = unicodedata.normalize("NFC", text).split()
    name = _JOINER.join(map(printable, " ".join(words).split(_JOINER)))  # it binds an emoji's parts
    if not name.strip(_JOINER) or len(name) > limits.NAME_LETTERS:
        raise RefusalError(f"a name has 1 to {limits.NAME_LETTERS} letters")
    if is_built_in(name):
        raise RefusalError(f"{quoted(name)} is what the computer is called; choose another name")
    return name
