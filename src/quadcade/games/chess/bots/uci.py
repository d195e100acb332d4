"""The engine as a program that speaks the Universal Chess Interface: `quadcade-uci`.

Commands are read in one thread while another searches, so `isready` and `stop` are always heard. A
`go` that comes during a search waits its turn, since scripts pipe in several at once.
"""

import contextlib
import io
import math
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TextIO

from quadcade.core.errors import RuleError
from quadcade.core.seeds import fresh_seed
from quadcade.core.version import VERSION
from quadcade.games.chess import NULL_MOVE, Board, Move
from quadcade.games.chess.bots.engine import (
    HANDOVER_SECONDS,
    Engine,
    Limits,
    Thought,
    share_of_clock,
)
from quadcade.games.chess.bots.levels import Opponent
from quadcade.games.chess.bots.rated import strength_of
from quadcade.games.chess.bots.uci_options import NUMBER, UciOptions, option_lines
from quadcade.games.chess.rules.board import USUAL_START

POSITION_WORDS = ("startpos", "fen", "moves")


def serve(commands: Iterable[str] | None = None, replies: TextIO | None = None) -> None:
    """Answers commands until `quit` or their end. By default, on standard input and output."""
    if commands is None:
        commands = sys.stdin
        if isinstance(commands, io.TextIOWrapper):
            commands.reconfigure(encoding="utf-8-sig", errors="replace")
    server = UciServer(replies or sys.stdout)
    try:
        if all(server.obey(line) for line in commands):
            server.wait()  # a script that pipes in `go depth 9` wants the result
    finally:
        server.stop([])


@dataclass
class Request:
    """One `go`, from when it is read until it is answered."""

    board: Board | None
    limits: Limits
    is_pondering: bool
    may_answer: threading.Event = field(default_factory=threading.Event)
    is_stopped: bool = False
    thread: threading.Thread | None = None
    rated: Opponent | None = None
    """Who answers in the engine's place, if the strength is limited."""
    asked: float = field(default_factory=time.perf_counter)

    @property
    def is_endless(self) -> bool:
        """Whether only `stop` would end it."""
        limits = self.limits
        bounds = Limits(limits.depth, limits.nodes, limits.seconds, limits.aim)
        return not self.may_answer.is_set() or (bounds == Limits() and not self.rated)


class UciServer:
    """One conversation with a chess program."""

    def __init__(self, replies: TextIO) -> None:
        self._replies = replies
        self._writing = threading.Lock()
        self._options = UciOptions()
        self._rated: Opponent | None = None
        self._board: Board | None = self._new_board(None)
        self._engine = Engine(self._options["Hash"])
        self._requests: list[Request] = []
        self._starting = threading.Lock()
        """Held while a search begins, so that a `stop` or a `ponderhit` cannot fall between."""
        self._handlers: dict[str, Callable[[list[str]], None]] = {
            "uci": self.introduce,
            "isready": lambda words: self.say("readyok"),
            "setoption": self.set_option,
            "ucinewgame": self.forget,
            "position": self.set_position,
            "go": self.go,
            "ponderhit": self.ponder_hit,
            "stop": self.stop,
            "d": self.show,
        }

    def obey(self, line: str) -> bool:
        """Carries out a command, and says whether to go on. Unknown words before it are skipped."""
        words = line.split()
        for index, word in enumerate(words):
            if word.lower() == "quit":
                return False
            if handler := self._handlers.get(word.lower()):
                handler(words[index + 1 :])
                break
        return True

    def say(self, line: str) -> None:
        with self._writing:
            try:
                print(line.encode("ascii", "replace").decode(), file=self._replies, flush=True)
            except OSError:  # nobody listens any more
                self._engine.stop()

    def introduce(self, words: list[str]) -> None:
        self.say(f"id name Quadcade {VERSION}")
        self.say("id author the Quadcade project")
        for line in option_lines():
            self.say(line)
        self.say("uciok")

    def set_option(self, words: list[str]) -> None:
        try:
            name = self._options.set(words)
        except RuleError as error:
            self.say(f"info string {error}")
            return
        if name in ("Hash", "Clear Hash"):
            self.forget([])
        self._rated = None

    def forget(self, words: list[str]) -> None:
        self.stop([])
        self._rated = None
        try:
            self._engine = Engine(self._options["Hash"])
        except (MemoryError, OSError):
            self.say(f"info string there is no room for a Hash of {self._options['Hash']}")

    def set_position(self, words: list[str]) -> None:
        """After a bad position there is none: a move for the old one would be a wrong answer."""
        words = [word.lower() if word.lower() in POSITION_WORDS else word for word in words]
        cut = words.index("moves") if "moves" in words else len(words)
        start = words[:cut]
        try:
            if "fen" not in start and "startpos" not in start:
                raise RuleError("a position is startpos or fen FEN, and then any moves")
            fen = " ".join(start[start.index("fen") + 1 :]) if "fen" in start else None
            self._board = self._new_board(fen)
            for text in words[cut + 1 :]:
                self._board.step(NULL_MOVE if text == str(NULL_MOVE) else text)
        except RuleError as error:
            self._board = None
            self.say(f"info string {error}")

    def show(self, words: list[str]) -> None:
        board = self._board
        self.say(f"{board}\nFen: {board.position()}" if board else "info string no position is set")

    def go(self, words: list[str]) -> None:
        self._stop_if_endless()
        words = [word.lower() for word in words]
        numbers = {
            name: int(number[1])
            for name, value in pairwise(words)
            if (number := NUMBER.fullmatch(value))
        }
        board, limits = self._board, Limits()
        if board and board.to_move:
            limits = limits if "infinite" in words else self._read_limits(board, numbers)
            threads, multipv = self._options["Threads"], self._options["MultiPV"]
            limits = replace(
                limits, moves=search_moves(board, words), threads=threads, multipv=multipv
            )
        request = Request(board, limits, is_pondering="ponder" in words)
        if self._options["UCI_LimitStrength"] and not limits.moves:
            strength = strength_of(self._options["UCI_Elo"])
            request.rated = self._rated = self._rated or Opponent(strength, fresh_seed())
        if "infinite" not in words and not request.is_pondering:
            request.may_answer.set()
        earlier = [each for each in self._requests if each.thread and each.thread.is_alive()]
        request.thread = threading.Thread(target=self._answer, args=(request, earlier), daemon=True)
        self._requests = [*earlier, request]
        request.thread.start()

    def ponder_hit(self, words: list[str]) -> None:
        """The expected move was played, so the search goes on, now against the clock."""
        with self._starting:
            if self._requests and not (request := self._requests[-1]).may_answer.is_set():
                request.is_pondering = False
                self._engine.context.allow(min(request.limits.seconds, request.limits.aim))
                request.may_answer.set()

    def stop(self, words: list[str]) -> None:
        with self._starting:
            for request in self._requests:
                request.is_stopped = True
                request.may_answer.set()
            self._engine.stop()
        _join(self._requests)
        self._requests = []

    def wait(self) -> None:
        """Lets the searches reach their limits, or stops them if the last has none."""
        self._stop_if_endless()
        _join(self._requests)

    def _stop_if_endless(self) -> None:
        if self._requests and self._requests[-1].is_endless:
            self.stop([])

    def _new_board(self, fen: str | None) -> Board:
        rules = "chess960" if self._options["UCI_Chess960"] else "standard"
        return Board(USUAL_START if fen is None else fen, rules=rules, draws="never")

    def _read_limits(self, board: Board, numbers: dict[str, int]) -> Limits:
        seconds = aim = math.inf
        side = "w" if board.to_move == (0,) else "b"
        if f"{side}time" in numbers:
            left = max(numbers[f"{side}time"] - self._options["Move Overhead"], 1) / 1000
            increment = max(numbers.get(f"{side}inc", 0), 0) / 1000
            seconds, aim = share_of_clock(left, increment, max(numbers.get("movestogo", 0), 0))
        return Limits(
            depth=numbers.get("depth", Limits.depth),
            nodes=numbers.get("nodes", Limits.nodes),
            seconds=min(seconds, numbers.get("movetime", math.inf) / 1000),
            aim=aim,
            mate=numbers.get("mate", 0),
        )

    def _answer(self, request: Request, earlier: list[Request]) -> None:
        if earlier:
            _join(earlier)
            request.asked = time.perf_counter()
        board, line = request.board, [NULL_MOVE]
        if board and not board.to_move:
            self.say(f"info depth 0 score {'mate' if board.is_check() else 'cp'} 0")
        elif board and request.rated:
            line = [request.rated(board, board.to_move[0], math.inf)]
        elif board:
            for thought in self._begin(request, board):
                self.say("\n".join(info_lines(thought)))
                line = thought.line
        request.may_answer.wait()
        self.say(f"bestmove {line[0]}" + (f" ponder {line[1]}" if line[1:] else ""))

    def _begin(self, request: Request, board: Board) -> Iterator[Thought]:
        spent = time.perf_counter() - request.asked + HANDOVER_SECONDS
        limits = replace(
            request.limits, seconds=request.limits.seconds - min(spent, request.limits.seconds / 2)
        )
        with self._starting:
            if request.is_pondering:
                limits = replace(limits, seconds=math.inf, aim=math.inf)
            thoughts = self._engine.analyse(board, limits)
            if request.is_stopped:
                self._engine.stop()
        return thoughts


def _join(requests: list[Request]) -> None:
    for request in requests:
        if request.thread:
            request.thread.join()


def search_moves(board: Board, words: list[str]) -> list[Move]:
    """The legal moves among the words after `searchmoves`."""
    moves = []
    for word in words[words.index("searchmoves") :] if "searchmoves" in words else ():
        with contextlib.suppress(RuleError):
            moves.append(board.read_move(word))
    return moves


def info_lines(thought: Thought) -> Iterator[str]:
    for number, each in enumerate((thought, *thought.others), 1):
        place = f" multipv {number}" if thought.others else ""
        score = f"cp {each.score}" if each.mate is None else f"mate {each.mate}"
        yield (
            f"info depth {each.depth} seldepth {each.farthest}{place} score {score} "
            f"nodes {thought.nodes} nps {int(thought.nodes / max(thought.seconds, 1e-6))} "
            f"time {int(1000 * thought.seconds)} pv {' '.join(map(str, each.line))}"
        )


if __name__ == "__main__":
    serve()
