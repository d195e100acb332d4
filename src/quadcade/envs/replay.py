"""Makes a match of an episode, for what needs one: a record, a picture, a state or a Python bot."""

import copy
from collections.abc import Mapping
from typing import Any

from quadcade.bots.players import Player
from quadcade.bots.protocol import Bot
from quadcade.core.encoding import EncodedGame
from quadcade.core.errors import RuleError
from quadcade.envs.episode import Log
from quadcade.envs.lineup import Lineup
from quadcade.envs.vocabulary import BOT_FAILED, NONE
from quadcade.matches.match import MOVE_LIMIT, Match
from quadcade.matches.seats import BotSeat


class Replay:
    """Follows one episode's log, as far as it is asked to, and keeps that episode's Python bots."""

    def __init__(
        self, lineup: Lineup, encoded: EncodedGame, serial: int, bots: Mapping[int, Bot] = {}
    ) -> None:
        self.serial = serial
        self._lineup = lineup
        self._encoded = encoded
        self._match: Match | None = None
        self._followed = 0
        self._chosen: dict[int, Any] = {}
        self._seats: dict[tuple[str, int], BotSeat] = {}
        self._advice: dict[str, tuple[int, Any]] = {}
        self._bots = dict(bots)

    def follow(self, log: Log) -> Match:
        """The match, once it has caught up with the log."""
        if self._match is None:
            start = None if log.start == NONE else log.starts.positions[log.start]
            players = self._lineup.players(log.opponent, log.seat)
            self._match = Match(self._lineup.task.game, players, seed=log.seed, start=start)
        match = self._match
        for code in log.since(self._followed):
            self._take(match, code, log)
            self._followed += 1
        if log.truncated and match.state.outcome is None:
            match.halt(MOVE_LIMIT)
        return match

    def ask_opponent(self, log: Log, seat: int) -> tuple[Any, str]:
        """The move of the episode's opponent and "", or `None` and what the opponent did wrong."""
        opponent = self._lineup.opponents[log.opponent]
        assert opponent.player
        bot_seat = self._seat_of("", opponent.player, seat, log)
        bot_seat.bot = bot_seat.bot or self._bots.get(seat)
        answer = self._ask(bot_seat, log)
        # Only these are worth copying: `best` plays by the clock, and a file runs in a process.
        if opponent.is_level and opponent.name != "best" and bot_seat.bot:
            self._bots[seat] = bot_seat.bot
        return answer

    def ask_expert(self, log: Log, seat: int, player: Player) -> Any:
        """A player's move, which is not played. Asked twice, it gives the same."""
        if self._advice.get(player.name, (NONE,))[0] != log.length:
            move, fault = self._ask(self._seat_of(player.name, player, seat, log), log)
            if fault:
                raise RuleError(f"the expert {player.name} has failed: {fault}")
            self._advice[player.name] = log.length, move
        return self._advice[player.name][1]

    def copy_bots(self) -> dict[int, Bot]:
        """The opponents that a copy of the episode takes along. Any others start afresh there."""
        return copy.deepcopy(self._bots)

    def close(self, last: Log | None) -> None:
        """Ends the bots. If `last` is the log of this episode, they see how it ended."""
        if self._seats and last is not None and last.serial == self.serial:
            self.follow(last)
        for each in self._seats.values():
            each.close()
        self._seats = {}

    def _seat_of(self, role: str, player: Player, seat: int, log: Log) -> BotSeat:
        if (role, seat) not in self._seats:
            assert player.make
            self._seats[role, seat] = BotSeat(player.make, self.follow(log), seat)
        return self._seats[role, seat]

    def _ask(self, bot_seat: BotSeat, log: Log) -> tuple[Any, str]:
        state = self.follow(log).state
        answer = bot_seat.ask(self._lineup.task.seconds)
        if answer.failure:
            return None, answer.failure
        try:
            return state.read_move(answer.move, bot_seat.seat), ""
        except RuleError as error:
            return None, f"illegal move: {error}"

    def _take(self, match: Match, code: int, log: Log) -> None:
        """Plays one code of the log. Where seats move at once, it waits until all have chosen."""
        seat = next(each for each in match.state.to_move if each not in self._chosen)
        if code >= 0:
            self._chosen[seat] = self._encoded.unpack(code)
        else:
            match.forfeit({seat: log.faults[seat] if code == BOT_FAILED else "illegal action"})
        if self._chosen and len(self._chosen) == len(match.state.to_move):
            match.play(self._chosen)
            self._chosen = {}
