"""A room as the server hosts it: one link, the people who have it open, and game after game.

Every request is dealt with in one go, with nothing awaited. A change is stored, and then told.
"""

import asyncio
import secrets
from contextlib import AbstractContextManager

from quadcade.bots.players import Player
from quadcade.browser.presenter import Json
from quadcade.core.errors import RuleError, quoted
from quadcade.core.game import Game
from quadcade.core.seeds import fresh_seed
from quadcade.matches.attendance import Presence
from quadcade.matches.changes import Change, Rewind, Step
from quadcade.matches.match import Match
from quadcade.matches.network import NetworkRoom
from quadcade.matches.room import STALE, StaleMoveError
from quadcade.matches.table import with_seats_shifted
from quadcade.web import requests, summary
from quadcade.web.audience import Audience
from quadcade.web.keeper import Keeper
from quadcade.web.limits import RefusalError
from quadcade.web.live import LiveGame
from quadcade.web.seating import Seat, Seating
from quadcade.web.services import Services
from quadcade.web.visitor import Visitor, message


def new_id() -> str:
    """An id for a room or a game. Nobody can guess it, and no two letters look alike."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


class HostedRoom:
    def __init__(
        self, seating: Seating, game: Game, services: Services, match: Match | None = None
    ) -> None:
        """`match` is the game that a stored room had got to."""
        self.seating = seating
        self.game = game
        self.audience = Audience(seating)
        self.keeper = Keeper(services.store, seating, services.warn)
        self.live: LiveGame | None = None
        self._services = services
        self._computers = services.computers.of(game)
        self._told: object = None
        """The `summary.gist` of what the pages were last told."""
        for number, seat in enumerate(seating.seats):
            if seat.computer and seat.computer not in self._computers:  # a guest of an earlier run
                seating.put(number, Seat())
        if match:
            self._referee(match, is_resumed=True)

    def join(self, visitor: Visitor) -> None:
        """Raises `FullError`."""
        self.audience.add(visitor)
        if self.live:
            visitor.send(self._game_message(self.live))
        told = self._told
        self._note_presence()
        if self._told is told:  # nothing has changed for the others
            self.audience.tell(self._summary(), [visitor])

    def leave(self, visitor: Visitor) -> None:
        self.audience.remove(visitor)
        self._note_presence()

    def handle(self, visitor: Visitor, request: requests.Request) -> None:
        """Grants a request, or tells the visitor why not."""
        if isinstance(request, requests.Move):
            self._handle_move(visitor, request)
            return
        try:
            self._grant(visitor, request)
        except (RuleError, RefusalError) as error:
            visitor.refuse(str(error))

    def sweep(self) -> None:
        """Called twice a second, to notice silent players and to count spectators."""
        if self.live and self.seating.is_playing and self.live.referee.is_real_time:
            self._note_presence()
        if self.audience.has_uncounted_spectators:
            self._tell()

    def start_if_ready(self) -> None:
        seating = self.seating
        if seating.is_playing or not seating.are_all_ready:
            return
        self._services.require_bot_seats(sum(bool(seat.computer) for seat in seating.seats))
        if seating.past:
            seating.swap_sides(self.game.rule_set.shifted_options(self.game.options))
            self.game = with_seats_shifted(self.game)
        # The usual seed is short, and trying them all would tell the luck to come.
        match = Match(self.game, self.game.seats, seed=fresh_seed(), clock=seating.plan.clock)
        seating.begin(new_id())
        live = self._referee(match, is_resumed=False)
        self.keeper.save(match)
        self.audience.broadcast(self._game_message(live))

    def close(self) -> None:
        if self.live:
            self.live.wake()
            self.live.close()
        self.keeper.save(self.live.match if self.live and self.seating.is_playing else None)
        self.live = None  # it refers back to this room, which would wait for the garbage collector

    def _handle_move(self, visitor: Visitor, move: requests.Move) -> None:
        try:
            if move.follows and visitor.last_move_failed:
                raise StaleMoveError(STALE)
            with self._refereeing(visitor.key, move) as referee:
                referee.receive(move.seat, move.move, move.number, move.thought)
            visitor.last_move_failed = False
        except (RuleError, RefusalError) as error:
            visitor.last_move_failed = True
            visitor.refuse(str(error), line=move.line, number=move.number)

    def _grant(self, visitor: Visitor, request: requests.Request) -> None:
        seating, key = self.seating, visitor.key
        match request:
            case requests.Resign(seat=seat):
                with self._refereeing(key, request) as referee:
                    referee.resign(seat)
            case requests.Propose(proposal):
                with self._refereeing(key) as referee:
                    referee.propose(proposal, seating.seats_of(key))
            case requests.Reply(proposal, accepts):
                with self._refereeing(key) as referee:
                    referee.answer(proposal, seating.seats_of(key), accepts)
            case requests.Away(is_away):
                visitor.is_away = is_away
                self._note_presence()
            case _:
                if self.live:
                    self.live.wake()  # the time so far belongs to those who sat there
                self._rearrange(key, request)
                self._seats_changed()

    def _rearrange(self, key: str, request: requests.Request) -> None:
        seating = self.seating
        match request:
            case requests.Sit(seat, name):
                seating.sit(seat, key, name)
            case requests.Stand():
                for seat in self._own_seats(key, between_games=True):
                    seating.put(seat, Seat())
            case requests.Ready(is_ready):
                is_audience = key == seating.host and all(seat.computer for seat in seating.seats)
                if not is_audience:
                    self._own_seats(key, between_games=True)
                seating.set_ready(key, is_ready)
            case requests.Assign(seat, computer):
                self._assign(key, seat, computer)
            case _:
                raise RefusalError("you have said hello already")

    def _own_seats(self, key: str, between_games: bool = False) -> list[int]:
        seats = self.seating.seats_of(key)
        if not seats:
            raise RefusalError("you are watching, and have no seat")
        if self.seating.is_playing == between_games:
            raise RefusalError("the game is on" if between_games else "no game is on")
        return seats

    def _assign(self, key: str, seat: int, computer: str) -> None:
        if key != self.seating.host:
            raise RefusalError("only the room's host can do that")
        if computer and computer not in self._computers:
            raise RefusalError(f"this server has no computer player {quoted(computer)}")
        if computer and self.seating.is_playing:
            self._services.require_bot_seats(1)
        self.seating.put(seat, Seat(name=computer, computer=computer))

    def _refereeing(
        self, key: str, deed: requests.Move | requests.Resign | None = None
    ) -> AbstractContextManager[NetworkRoom]:
        """The referee, if this person plays. A deed must be for their seat and the current line."""
        seats = self._own_seats(key)
        if deed and deed.seat not in seats:
            raise RefusalError("that seat is not yours")
        if deed and deed.line != self.seating.line:
            raise StaleMoveError(STALE)
        assert self.live
        return self.live.refereeing()

    def _seats_changed(self) -> None:
        try:
            if self.live and self.seating.is_playing:
                self.keeper.save(self._referee(self.live.match, is_resumed=False).match)
            else:
                self.keeper.save()
                self.start_if_ready()
        finally:
            self._note_presence()

    def _referee(self, match: Match, is_resumed: bool) -> LiveGame:
        """Gives the match a new referee, with the players who are seated now."""
        if self.live:
            self.live.close()
        seats = self.seating.seats
        players = [self._computers.get(seat.computer) or Player(seat.name) for seat in seats]
        if match.state.outcome is None:
            match.players = tuple(
                s.name or old for s, old in zip(seats, match.players, strict=True)
            )
        self.live = LiveGame(match, players, self._changed, self._tell_if_changed, is_resumed)
        if match.state.outcome:
            self.live.close()
        return self.live

    def _note_presence(self) -> None:
        if self.live and self.seating.is_playing:
            vacant = [number for number, seat in enumerate(self.seating.seats) if seat.is_free]
            with self.live.refereeing() as referee:
                present = self.audience.present_seats(must_be_awake=referee.is_real_time)
                referee.note(Presence(present, frozenset(vacant), bool(self.audience.visitors)))
        else:
            self._tell_if_changed()

    def _changed(self, change: Change, update: Json) -> None:
        assert self.live
        live, seating = self.live, self.seating
        seating.line += isinstance(change, Rewind)
        if live.match.state.outcome:
            seating.finish(live.match.state.scores, summary.result_line(live.match))
            asyncio.get_running_loop().call_soon(live.close)  # the referee is still at work
        if isinstance(change, Step) and seating.is_playing:
            self.keeper.note(live)
        else:
            self.keeper.save(live.match)
        self.audience.broadcast(
            message("update", line=seating.line, update=update, clocks=live.clocks())
        )

    def _game_message(self, live: LiveGame) -> str:
        return message(
            "game",
            id=self.seating.game_id,
            line=self.seating.line,
            clocks=live.clocks(),
            **live.snapshot(),
        )

    def _tell_if_changed(self) -> None:
        if summary.gist(self.seating, self.live, self.audience) != self._told:
            self._tell()

    def _tell(self) -> None:
        self._told = summary.gist(self.seating, self.live, self.audience)
        self.audience.tell(self._summary())

    def _summary(self) -> Json:
        return summary.of_room(self.seating, self.game, self.live, self.audience, self._computers)
