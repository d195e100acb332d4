"""Plays a game on standard input and output."""

import functools
import io
import sys
import textwrap
import time
from collections.abc import Iterator
from typing import Any

from quadcade.bots.players import strongest_level
from quadcade.core.errors import RuleError
from quadcade.core.text import decode_lines, printable
from quadcade.matches import wording
from quadcade.matches.changes import Change, Interruption, Step
from quadcade.matches.match import RESIGNATION, Mark
from quadcade.matches.runner import ask_all
from quadcade.matches.seats import BotSeat, accept, offer_draw, seat_bots, thinking_time
from quadcade.matches.table import Table
from quadcade.plain.dialogue import dialogue_of
from quadcade.storage.autosave import Autosave
from quadcade.storage.library import Library

LONGEST_LINE = 10_000


class QuitError(Exception):
    """The person has left."""


@functools.cache
def _typed_lines(source: io.BufferedReader) -> Iterator[str]:
    for line in decode_lines(source, LONGEST_LINE, newline="\n"):
        yield "(too long a line)" if line is None else line.replace("\0", "").strip()


def read_line(prompt: str) -> str | None:
    """A line of input, or `None` at its end. What is piped in is echoed, as a terminal would."""
    print(prompt, end="", flush=True)
    line = next(_typed_lines(sys.stdin.buffer), None) if sys.stdin else None
    if line is None or not sys.stdin.isatty():
        print(printable(line or ""))
    return line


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
            self.autosave.sync(force=True)
            if self.autosave.is_saved:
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
        elif isinstance(change, Interruption) and self.match.state.to_move:
            _say(wording.retirement(self.match, change))

    def _play_turn(self) -> None:
        """Asks the bots that are to move, then the people. A command or a clock may cut in."""
        match = self.match
        count = len(match.moves)
        moves: dict[int, Any] = {}
        if bots := [self.bots[seat] for seat in match.state.to_move if seat in self.bots]:
            began = time.monotonic()
            seconds = min(thinking_time(match, bot.seat, self.table.seconds) for bot in bots)
            moves = accept(match, ask_all(bots, seconds).items())
            for seat in moves:
                self._run_clock(seat, began)
        for seat in [seat for seat in match.state.to_move if seat not in self.bots]:
            began = time.monotonic()
            moves[seat] = self._ask_person(seat)
            if moves[seat] is None:
                return
            self._run_clock(seat, began)
            if len(match.moves) > count:
                _say("Too late: the turn's time was up.")
                return
        seats = match.state.to_move
        if seats and all(seat in moves for seat in seats):
            match.play({seat: moves[seat] for seat in seats})

    def _run_clock(self, seat: int, since: float) -> None:
        clock = self.match.clock
        if clock and (seat not in self.bots if clock.per_turn else self.match.moves):
            self.match.spend(seat, time.monotonic() - since)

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
                    return self.match.state.read_move(self.words.move_text(line), seat)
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
                adviser = BotSeat(strongest_level(match.game), match, seat)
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
