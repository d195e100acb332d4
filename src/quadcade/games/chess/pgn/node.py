"""A game as a tree of positions, to walk and to build without counting plies.

A `Node` holds nothing itself. It points into a `Line`, and reads and changes that.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from quadcade.core.errors import RuleError
from quadcade.games.chess.pgn import commands
from quadcade.games.chess.pgn.commands import Evaluation
from quadcade.games.chess.pgn.line import Line, notes_at
from quadcade.games.chess.rules.arrows import Arrow, as_arrow
from quadcade.games.chess.rules.board import Board
from quadcade.games.chess.rules.move import CLAIM_DRAW, NULL_MOVE, Move


class Node:
    """The position after one move, with that move's notes. `game.root()` is the first."""

    __slots__ = ("_fork", "_line", "_ply", "_start")

    def __init__(self, start: Callable[[], Board], line: Line, ply: int, fork: Node | None) -> None:
        self._start = start
        self._line = line
        self._ply = ply
        self._fork = fork  # in a variation, the position before its first move

    @property
    def move(self) -> Move | None:
        """The move that led here. The root has none."""
        return self._line.moves[self._ply - 1] if self._ply else None

    @property
    def san(self) -> str:
        """That move in SAN; empty at the root."""
        return self.parent.board().san(self.move) if self.parent else ""

    @property
    def parent(self) -> Node | None:
        return self._fork if self._ply <= (self._fork is not None) else self._at(self._ply - 1)

    @property
    def next(self) -> Node | None:
        """The position after the next move of this line, if it has one."""
        return self._at(self._ply + 1) if self._ply < len(self._line.moves) else None

    @property
    def children(self) -> list[Node]:
        """A node for each move that is given from here: `next` first, then the variations."""
        if self.next is None:
            return []
        others = _alternatives(self._line, self._ply + 1)
        return [self.next, *(Node(self._start, line, 1, self) for line in others)]

    @property
    def is_main_line(self) -> bool:
        return self._fork is None

    def board(self) -> Board:
        """A new board with this position, and the moves that led to it."""
        board = self._fork.board() if self._fork else self._start()
        for move in self._line.moves[: self._ply]:
            board.step(move)
        return board

    def main_line(self) -> Iterator[Node]:
        """The nodes that follow this one, with no variation taken."""
        node = self.next
        while node:
            yield node
            node = node.next

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each line to its end before its variations."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def add(self, *moves: Move | str) -> Node:
        """Follows these moves from here, adds those that are new, and gives the last node.

        A new move goes on with the line if that ends here, and else starts a variation.
        """
        board, played = self.board(), []
        for each in moves:
            move = NULL_MOVE if each in (NULL_MOVE, "--") else board.read_move(each)
            if move == CLAIM_DRAW:
                raise RuleError("PGN has no move for a claim")
            board.step(move)
            played.append(move)
        node = self
        for move in played:
            node = node._child(move)
        return node

    def promote(self) -> Node:
        """Makes this move its parent's `next`, and gives its new node. Those below go stale."""
        parent = self.parent
        if parent is None or parent.next == self:
            return self
        self.remove()
        ply = parent._ply + 1
        demoted = _cut(parent._line, ply)
        others = demoted.variations.pop(1, [])
        _append(parent._line, self._line)
        parent._line.variations[ply] = [demoted, *others]
        return parent._at(ply)

    def remove(self) -> None:
        """Takes this move and all below it out of the game. A variation takes its place."""
        parent = self.parent
        if parent is None:
            raise RuleError("the root cannot be removed")
        ply = parent._ply + 1
        others = list(_alternatives(parent._line, ply))
        parent._line.variations.pop(ply, None)
        for line in others:
            line.variations.pop(1, None)
        if self._line is parent._line:
            _cut(parent._line, ply)
            if others:
                _append(parent._line, others.pop(0))
        if others := [line for line in others if line is not self._line]:
            parent._line.variations[ply] = others

    @property
    def comment(self) -> str:
        """The words of this move's comments, without commands such as `[%clk]`."""
        return commands.prose(self._comments)

    @comment.setter
    def comment(self, words: str) -> None:
        self._set_comments([" ".join([words, *commands.ANY_COMMAND.findall(self._comments)])])

    @property
    def starting_comment(self) -> str:
        """The words before this move, if it is the first of a variation."""
        is_first = self._ply == 1 and not self.is_main_line
        return commands.prose(" ".join(notes_at(self._line.comments, 0))) if is_first else ""

    @property
    def glyphs(self) -> tuple[int, ...]:
        """Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on."""
        return tuple(notes_at(self._line.glyphs, self._ply))

    @glyphs.setter
    def glyphs(self, glyphs: Iterable[int]) -> None:
        _put(self._line.glyphs, self._ply, list(glyphs))

    @property
    def clock(self) -> float | None:
        """The seconds that the mover had left after this move."""
        return commands.read_clock(self._comments)

    @clock.setter
    def clock(self, seconds: float | None) -> None:
        self._replace(commands.CLOCK, "" if seconds is None else commands.write_clock(seconds))

    @property
    def evaluation(self) -> Evaluation | None:
        return commands.read_evaluation(self._comments)

    @evaluation.setter
    def evaluation(self, value: Evaluation | None) -> None:
        self._replace(
            commands.EVALUATION, "" if value is None else commands.write_evaluation(value)
        )

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return tuple(commands.read_arrows(self._comments))

    @arrows.setter
    def arrows(self, arrows: Iterable[Arrow | Move | str]) -> None:
        self._replace(commands.ARROWS, commands.write_arrows(map(as_arrow, arrows)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._line is other._line and self._ply == other._ply

    def __hash__(self) -> int:
        return hash((id(self._line), self._ply))

    def __repr__(self) -> str:
        return f"<Node after {self.san}>" if self._ply else "<Node at the start>"

    def _repr_svg_(self) -> str:
        return self.board().svg(arrows=self.arrows)

    def _at(self, ply: int) -> Node:
        return Node(self._start, self._line, ply, self._fork)

    def _child(self, move: Move) -> Node:
        if known := next((child for child in self.children if child.move == move), None):
            return known
        if self.next is None:
            self._line.moves.append(move)
        else:
            self._line.variations.setdefault(self._ply + 1, []).append(Line([move]))
        return next(child for child in self.children if child.move == move)

    @property
    def _comments(self) -> str:
        return " ".join(notes_at(self._line.comments, self._ply))

    def _replace(self, old: re.Pattern[str], command: str) -> None:
        """The new command joins the last comment."""
        kept = [old.sub("", each) for each in notes_at(self._line.comments, self._ply)]
        *first, last = kept or [""]
        self._set_comments([*first, f"{last} {command}"])

    def _set_comments(self, texts: list[str]) -> None:
        tidied = (" ".join(text.split()) for text in texts)
        _put(self._line.comments, self._ply, [text for text in tidied if text])


def _put(notes: dict[int, list[Any]], ply: int, values: list[Any]) -> None:
    if values:
        notes[ply] = values
    else:
        notes.pop(ply, None)


def _alternatives(line: Line, ply: int) -> Iterator[Line]:
    """The variations for a ply, and those for their own first moves."""
    for variation in notes_at(line.variations, ply):
        if variation.moves:
            yield variation
            yield from _alternatives(variation, 1)


def _notes(line: Line) -> tuple[dict[int, list[Any]], ...]:
    return line.comments, line.glyphs, line.variations


def _cut(line: Line, ply: int) -> Line:
    """Takes the moves from that ply on out of a line, with their notes."""
    tail = Line(line.moves[ply - 1 :])
    del line.moves[ply - 1 :]
    for kept, moved in zip(_notes(line), _notes(tail), strict=True):
        moved.update({key - ply + 1: kept.pop(key) for key in list(kept) if key >= ply})
    return tail


def _append(line: Line, tail: Line) -> None:
    for kept, moved in zip(_notes(line), _notes(tail), strict=True):
        for key in moved:
            kept.setdefault(len(line.moves) + key, []).extend(notes_at(moved, key))
    line.moves += tail.moves
