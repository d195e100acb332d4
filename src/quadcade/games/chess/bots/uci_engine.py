"""Any engine that speaks the Universal Chess Interface, behind the same methods as our own."""

import math
import os
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NoReturn, Self

from quadcade.core.errors import RuleError, one_of, quoted
from quadcade.games.chess import NULL_MOVE, Board, Move
from quadcade.games.chess.bots.conversation import Conversation, EngineError, find_command
from quadcade.games.chess.bots.engine import (
    Limits,
    Searcher,
    Thought,
    moves_to_search,
    one_for_each_move,
)
from quadcade.games.chess.bots.scores import MATE, SURE_MATE
from quadcade.games.chess.rules.board import USUAL_START

START_SECONDS = 10.0
GRACE_SECONDS = 3.0
"""How long after its time an engine is told to stop, and again until it is given up."""
LONGEST_SECONDS = 86_400


class UciEngine(Searcher):
    """Runs a program such as `"stockfish"` until `close`, or the end of a `with` block.

    `options` are the program's own, such as `{"Threads": 2}`. Its failures raise `EngineError`.
    """

    def __init__(
        self,
        command: str | os.PathLike[str] | Sequence[str],
        options: Mapping[str, str | int | bool] | None = None,
    ) -> None:
        if isinstance(command, str | os.PathLike):
            command = find_command(os.fspath(command))
        self._program = Conversation(list(command))
        self._end = weakref.finalize(self, self._program.end)
        self.name = self._program.name
        """What the program calls itself."""
        self._options: dict[str, str] = {}
        self._is_chess960 = self._is_searching = False
        self._values: dict[str, str] = {}
        self._introduce()
        try:
            for name, value in (options or {}).items():
                self._set_option(name, value)
        except EngineError:
            self.close()
            raise
        self._usual = dict(self._values)
        self._program.say("ucinewgame")
        self._wait_until_ready()

    def analyse(self, board: Board, limits: Limits) -> Iterator[Thought]:
        """One thought for each line that the program reports, and at least one."""
        if not self._end.alive:
            raise EngineError(f"{self.name} has been closed")
        moves = moves_to_search(board, limits)
        if self._is_searching:
            self.stop()
            for _ in self._replies(GRACE_SECONDS):
                pass
        self.choose_rules(board.game.rules)
        for name, count in (("Threads", limits.threads), ("MultiPV", limits.multipv)):
            wanted = str(count) if count > 1 else self._usual.get(name.lower(), "1")
            if wanted != self._values.get(name.lower(), "1"):
                self._set_option(name, wanted)
                self._wait_until_ready()
        only = moves if len(moves) < len(board.legal_moves()) else []
        self._program.say(position_command(board), go_command(limits, only))
        self._is_searching = True
        return self._as_only_search(self._thoughts(board.copy(), limits))

    def choose_rules(self, rules: str) -> None:
        """Tells the program the rules of the boards to come. `analyse` does this by itself."""
        if rules == "course":
            raise RuleError("a UCI engine does not know the course rules")
        if self._is_chess960 != (rules == "chess960"):
            if "uci_chess960" not in self._options:
                raise EngineError(f"{self._program.name} does not play Chess960")
            self._is_chess960 = rules == "chess960"
            self._set_option("UCI_Chess960", self._is_chess960)

    def stop(self) -> None:
        """Ends the search at once. Any thread may call this."""
        self._program.say("stop")

    def close(self) -> None:
        """Ends the program."""
        self._end()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _introduce(self) -> None:
        self._program.say("uci")
        deadline = time.monotonic() + START_SECONDS
        while (words := self._program.hear(deadline)) != ["uciok"]:
            if words is None:
                self._give_up(f"timed out: {self._program.name} does not answer as a UCI engine")
            if words[:2] == ["id", "name"]:
                self.name = " ".join(words[2:])
            elif words[:2] == ["option", "name"]:
                name = " ".join(words[2:]).partition(" type ")[0]
                self._options[name.lower()] = name

    def _set_option(self, name: str, value: object) -> None:
        if name.lower() not in self._options:
            known = one_of(self._options.values()) if self._options else "none"
            raise EngineError(f"{self.name} has no option {quoted(name)}; it has {known}")
        text = str(value).lower() if isinstance(value, bool) else " ".join(str(value).splitlines())
        self._values[name.lower()] = text
        self._program.say(f"setoption name {self._options[name.lower()]} value {text}")

    def _wait_until_ready(self) -> None:
        self._program.say("isready")
        deadline = time.monotonic() + START_SECONDS
        while (words := self._program.hear(deadline)) != ["readyok"]:
            if words is None:
                self._give_up(f"timed out: {self._program.name} did not get ready")

    def _replies(self, seconds: float) -> Iterator[list[str]]:
        """The program's lines, up to its `bestmove`. If it overruns, it is told to stop."""
        for wait in (seconds + GRACE_SECONDS, GRACE_SECONDS):
            deadline = time.monotonic() + wait
            while (words := self._program.hear(deadline)) is not None:
                self._is_searching = words[:1] != ["bestmove"]
                yield words
                if not self._is_searching:
                    return
            self.stop()
        waited = seconds + 2 * GRACE_SECONDS
        self._give_up(f"timed out: {self._program.name} gave no move in {waited:g} s")

    def _thoughts(self, board: Board, limits: Limits) -> Iterator[Thought]:
        began, last = time.perf_counter(), None
        lines: dict[int, Thought] = {}
        for words in self._replies(min(limits.seconds, limits.aim)):
            place, thought = read_info(board, words, time.perf_counter() - began) or (0, None)
            if thought and 1 <= place <= limits.multipv:
                lines[place] = thought
                # While a round is being reported, a move may stand in two places.
                best, *others = one_for_each_move(lines[each] for each in sorted(lines))
                yield (last := replace(best, others=tuple(others)))
        try:
            move = board.read_move(words[1] if words[1:] else "")
        except RuleError as error:
            raise EngineError(f"illegal move: {error}") from None
        if last is None or last.move != move:
            score, depth, nodes = (last.score, last.depth, last.nodes) if last else (0, 0, 0)
            yield Thought([move], score, depth, depth, nodes, time.perf_counter() - began)

    def _give_up(self, message: str) -> NoReturn:
        self.close()
        raise EngineError(message)


def position_command(board: Board) -> str:
    """The game so far, so that the engine can see repetitions."""
    if NULL_MOVE in board.moves:
        return f"position fen {board.position()}"
    # Some small engines know no other start than this one.
    usual = board.game.rules == "standard" and board.start == USUAL_START
    start = "startpos" if usual else f"fen {board.start}"
    return " ".join(
        ["position", start, *(["moves"] if board.moves else []), *map(str, board.moves)]
    )


def go_command(limits: Limits, only: Sequence[Move]) -> str:
    seconds = min(limits.seconds, limits.aim)
    given = {
        "depth": limits.depth < Limits.depth and max(1, limits.depth),
        "nodes": limits.nodes < Limits.nodes and max(1, limits.nodes),
        "mate": limits.mate,
        "movetime": seconds < math.inf and max(1, round(1000 * min(seconds, LONGEST_SECONDS))),
    }
    words = [f"{name} {value}" for name, value in given.items() if value] or ["infinite"]
    return " ".join(["go", *words, *(["searchmoves", *map(str, only)] if only else [])])


def read_info(board: Board, words: list[str], seconds: float) -> tuple[int, Thought] | None:
    """The place, from 1, and the thought in an `info` line, if it has an exact score."""
    is_exact = {"lowerbound", "upperbound", "string"}.isdisjoint(words)
    if words[:1] != ["info"] or "pv" not in words or not is_exact:
        return None
    numbers = {
        name: int(value)
        for name, value in pairwise(words)
        if value.removeprefix("-").isdecimal() and len(value) < 20
    }
    line, board = [], board.copy()
    for text in words[words.index("pv") + 1 :]:
        try:
            line.append(board.read_move(text))
        except RuleError:
            break
        board.play(line[-1])
    if not line:
        return None
    if mate := numbers.get("mate"):
        score = MATE - (2 * mate - 1) if mate > 0 else -MATE - 2 * mate
    else:
        score = max(1 - SURE_MATE, min(SURE_MATE - 1, numbers.get("cp", 0)))
    depth = numbers.get("depth", 0)
    return numbers.get("multipv", 1), Thought(
        line, score, depth, numbers.get("seldepth", depth), numbers.get("nodes", 0), seconds
    )
