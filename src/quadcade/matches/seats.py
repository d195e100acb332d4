"""Asks the bots of a match for their moves, and turns their failures into forfeits."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from quadcade.bots.players import Player
from quadcade.bots.protocol import (
    Abortable,
    Bot,
    BotError,
    BotMaker,
    Closeable,
    DrawJudge,
    PlayerError,
    Remote,
    Sociable,
    Stoppable,
    Untrusted,
)
from quadcade.core.errors import RuleError
from quadcade.core.seeds import seat_seed
from quadcade.core.state import State
from quadcade.matches.match import AGREEMENT, Match
from quadcade.sandbox.cores import our_cores

_LONGEST_THOUGHT = 5.0
_QUICK = 0.25
"""Seconds for which Ctrl-C may be kept waiting."""


@dataclass(frozen=True)
class Answer:
    """What a bot came back with: a move that has not been checked yet, or else a failure."""

    move: Any = None
    failure: str = ""


class BotSeat:
    """One bot in one game. It is made when it is first asked, so that waiting blocks nobody."""

    def __init__(
        self,
        make: BotMaker,
        match: Match,
        seat: int,
        noticeboard: dict[str, Any] | None = None,
        turn: AbstractContextManager[Any] | None = None,
    ) -> None:
        """Seats that are given the same lock as their `turn` think one after another."""
        self.seat = seat
        self.bot: Bot | None = None
        self.is_remote = isinstance(make, Remote)
        self._make = make
        self._match = match
        self._noticeboard = {} if noticeboard is None else noticeboard
        self._turn = turn or nullcontext()
        self._is_leaving = False
        self._thread: ThreadPoolExecutor | None = None
        self._searcher: ThreadPoolExecutor | None = None

    def ask(self, seconds: float) -> Answer:
        return self._answer(self._match.state_for_bot(self.seat), seconds)

    def ask_later(self, seconds: float) -> Future[Answer]:
        """Lets the bot think in a thread of its own."""
        self._is_leaving = False
        self._thread = self._thread or ThreadPoolExecutor(1, "bot")
        return self._thread.submit(self._answer, self._match.state_for_bot(self.seat), seconds)

    def stop(self) -> None:
        if isinstance(self.bot, Stoppable):
            self.bot.stop()

    def close(self) -> None:
        if self._searcher:
            self._searcher.shutdown(wait=False)
            self._searcher = None
        if self._thread:
            self._is_leaving = True
            self.stop()
            if isinstance(self.bot, Abortable):
                self.bot.abort()
            self._thread.submit(self._close_bot, self._match.state_for_bot(self.seat))
            self._thread.shutdown(wait=False)
            self._thread = None
        elif isinstance(self.bot, Closeable):
            self._close_bot(self._match.state_for_bot(self.seat))

    def _close_bot(self, state: State[Any]) -> None:
        if isinstance(self.bot, Closeable):
            self.bot.close(state)
        self.bot = None

    def _answer(self, state: State[Any], seconds: float) -> Answer:
        try:
            if self.bot is None:
                self.bot = self._make(self._match.game, bot_seed(self._match, self.seat))
                if isinstance(self.bot, Sociable):
                    self.bot.join(self._noticeboard)
            with self._turn:
                if self._is_leaving:
                    return Answer(failure="the game was left")
                if seconds > _QUICK and _hears_ctrl_c() and hasattr(self.bot, "stop"):
                    return Answer(self._interruptibly(self.bot, state, seconds))
                return Answer(self.bot(state, self.seat, seconds))
        except (BotError, PlayerError) as error:
            return Answer(failure=str(error))

    def _interruptibly(self, bot: Bot, state: State[Any], seconds: float) -> Any:
        """A compiled search is deaf to Ctrl-C, so it runs in a thread while this one listens."""
        self._searcher = self._searcher or ThreadPoolExecutor(1, "search")
        thought = self._searcher.submit(bot, state, self.seat, seconds)
        try:
            while wait([thought], _QUICK).not_done:
                pass  # on Windows, a wait with no end is deaf too
        except KeyboardInterrupt:
            for _ in range(10):  # a search that had not begun would miss a single `stop`
                self.stop()
                wait([thought], _QUICK / 10)
            raise
        return thought.result()


def _hears_ctrl_c() -> bool:
    return threading.current_thread() is threading.main_thread()


def bot_seed(match: Match, seat: int) -> int:
    return seat_seed(match.seed, seat)


def seat_bots(match: Match, players: Sequence[Player]) -> dict[int, BotSeat]:
    """Bot files think in turn, and so do the levels beside them if they would share a core."""
    makers = {seat: player.make for seat, player in enumerate(players) if player.make is not None}
    local = [seat for seat, make in makers.items() if not isinstance(make, Remote)]
    in_turn = [seat for seat in local if isinstance(makers[seat], Untrusted)]
    if in_turn and len(local) >= len(our_cores()):  # the front end needs one too
        in_turn = local
    noticeboard, turn = dict[str, Any](), threading.Lock()
    return {
        seat: BotSeat(make, match, seat, noticeboard, turn if seat in in_turn else None)
        for seat, make in makers.items()
    }


def thinking_time(match: Match, seat: int, chosen: float | None) -> float:
    """A bot's seconds for this move: those chosen, or the usual ones, if its clock allows."""
    if match.clock and not match.clock.per_turn:
        return min(chosen or _LONGEST_THOUGHT, match.clock.share(seat))
    return chosen or match.game.seconds


def offer_draw(match: Match, bots: Mapping[int, BotSeat]) -> bool:
    """Ends the game in a draw if every bot agrees."""
    for seat, each in bots.items():
        state = match.state_for_bot(seat)
        if not (isinstance(each.bot, DrawJudge) and each.bot.accepts_draw(state, seat)):
            return False
    match.halt(AGREEMENT)
    return True


def accept(match: Match, answers: Iterable[tuple[int, Answer]]) -> dict[int, Any]:
    """The legal moves among these answers. A seat that gave none forfeits."""
    moves, failures = {}, {}
    for seat, answer in answers:
        if answer.failure:
            failures[seat] = answer.failure
            continue
        try:
            moves[seat] = match.state.read_move(answer.move, seat)
        except RuleError as error:
            failures[seat] = f"illegal move: {error}"
    if failures:
        match.forfeit(failures)
    return moves
