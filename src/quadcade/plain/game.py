"""Plays a game on standard input and output."""

import sys
import textwrap
import time
from typing import Any

from quadcade.bots.players import levels
from quadcade.core.errors import RuleError
from quadcade.core.text import decode, printable
from quadcade.matches.autosave import Autosave
from quadcade.matches.changes import Change, Step
from quadcade.matches.library import Library
from quadcade.matches.match import RESIGNATION, Mark
from quadcade.matches.runner import ask_all
from quadcade.matches.seats import BotSeat, accept, offer_draw, seat_bots, thinking_time
from quadcade.matches.table import Table
from quadcade.plain.dialogue import dialogue_of

LONGEST_LINE = 10_000


class QuitError(Exception):
    """The person has left."""


def read_line(prompt: str) -> str | None:
    """A line of input, or `None` at its end. What is piped in is echoed, as a terminal would."""
    print(prompt, end="", flush=True)
    raw = sys.stdin.buffer.readline(LONGEST_LINE) if sys.stdin else b""
    rest = raw
    while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(LONGEST_LINE)
    line = decode(raw).strip()
    if not raw or not sys.stdin.isatty():
        print(printable(line))
    return line if raw else None


def play(table: Table, library: Library) -> None:
    """Plays until the game is over or the person leaves, saving it as it goes."""
    _PlainGame(table, library).run()


class _PlainGame:
    def __init__(self, table: Table, library: Library) -> None:
        self.table = table
        self.match = table.match
        self.words = dialogue_of(table.match)
        self.bots = seat_bots(table.match, table.players)
        self.autosave = Autosave(table, library)

    def run(self) -> None:
        self.match.listeners.append(self._changed)
        try:
            _say(self.words.welcome())
            _say(self.words.board())
            while self.match.state.to_move:
                self._play_turn()
            _say(self.words.closing())
        except QuitError:
            _say(self.words.farewell())
        finally:
            for bot in self.bots.values():
                bot.close()
            self.autosave.close()

    def _changed(self, change: Change) -> None:
        self.autosave.sync()
        if isinstance(change, Step):
            _say(self.words.moved(change))
            _say(self.words.board())

    def _play_turn(self) -> None:
        """Asks every seat that is to move. A command or a clock may cut the turn short."""
        match = self.match
        moves: dict[int, Any] = {}
        turn = (len(match.moves), match.state.to_move)
        for seat in turn[1]:
            began = time.monotonic()
            if seat in self.bots:
                seconds = thinking_time(match, seat, self.table.seconds)
                moves |= accept(match, ask_all([self.bots[seat]], seconds).items())
            elif (move := self._ask_person(seat)) is not None:
                moves[seat] = move
            if seat in match.state.to_move and len(match.moves) == turn[0] and self._is_timed(seat):
                match.spend(seat, time.monotonic() - began)
            if (len(match.moves), match.state.to_move) != turn or seat not in moves:
                return
        match.play(moves)

    def _is_timed(self, seat: int) -> bool:
        clock = self.match.clock
        return bool(clock and (seat not in self.bots if clock.per_turn else self.match.moves))

    def _ask_person(self, seat: int) -> Any:
        """A legal move, or `None` after a command that has changed the game."""
        while True:
            clock = f"[{self.match.clock.text(seat)}] " if self.match.clock else ""
            line = read_line(clock + self.words.prompt(seat))
            if line is None or (not line and self.words.empty_line_quits):
                raise QuitError
            try:
                if line and self.words.has_commands and line.lower() in self._commands():
                    if self._obey(line.lower(), seat):
                        return None
                elif line:
                    return self.match.state.read_move(line, seat)
            except RuleError as error:
                _say(self.words.refused(error))

    def _commands(self) -> list[str]:
        rules = self.match.game.rule_set
        optional = ["undo"] * rules.can_undo + ["draw"] * rules.can_agree_draw
        return ["help", "moves", "board", "hint", *optional, "resign", "quit"]

    def _obey(self, command: str, seat: int) -> bool:
        """Carries out a command, and tells whether it changed the game."""
        match = self.match
        match command:
            case "help":
                _say(match.game.title.move_help)
                _say(f"Commands: {', '.join(self._commands())}.")
            case "moves":
                _say(textwrap.fill(", ".join(map(str, match.state.legal_moves(seat))), 78))
            case "board":
                _say(self.words.board())
            case "hint":
                adviser = BotSeat(list(levels(match.game).values())[-1], match, seat)
                _say(f"Try {adviser.ask(match.game.seconds).move}.")
                match.marks.add(Mark.HINTS)
            case "undo":
                people = [each for each in range(len(match.players)) if each not in self.bots]
                if not match.take_back(people):
                    raise RuleError("There is no move to take back.")
                _say(self.words.board())
            case "draw":
                if not offer_draw(match, self.bots):
                    raise RuleError("The draw is declined.")
            case "resign":
                match.retire(seat, RESIGNATION)
            case "quit":
                raise QuitError
        return command in ("undo", "draw", "resign")


def _say(text: str) -> None:
    if text:
        print(text, flush=True)
