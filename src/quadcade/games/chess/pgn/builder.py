"""Builds one game from its tokens, checking every move on a board."""

from quadcade.core.errors import RuleError, quoted
from quadcade.games.chess.pgn.game import UNFINISHED, Game, PgnError
from quadcade.games.chess.pgn.line import DEEPEST_VARIATION, Line
from quadcade.games.chess.pgn.tokens import PASSES
from quadcade.games.chess.rules.board import Board
from quadcade.games.chess.rules.move import NULL_MOVE, Move
from quadcade.games.chess.rules.pieces import Color

MOST_ERRORS = 100


class Builder:
    """A game that is being read. After a bad move, the rest of its line becomes a comment."""

    def __init__(self, number: int) -> None:
        self.game = Game()
        self.number = number
        self.line_number = 0
        self.board: Board | None = None
        self.has_movetext = False
        self.line: Line = self.game
        self._parents: list[Line] = []
        self._unread: list[str] = []
        self._unread_depth = 0
        self._is_ply_missing = False

    @property
    def in_variation(self) -> bool:
        return bool(self._parents or self._unread_depth)

    @property
    def is_playing(self) -> bool:
        """Whether moves are being played, which is so from the first until a bad one."""
        return self.board is not None and not self._unread and not self._is_ply_missing

    def fail(self, cause: str, move: str = "") -> None:
        if len(self.game.errors) < MOST_ERRORS:
            self.game.errors.append(PgnError(cause, self.number, self.line_number, move))

    def begin_movetext(self) -> None:
        """The tags are complete, so the board can be set up."""
        self.has_movetext = True
        try:
            self.board = self.game.start()
        except RuleError as error:
            self.fail(str(error))

    def move_number(self, number: int, is_blacks: bool) -> None:
        """Files number their moves carelessly, but one that is just a ply ahead shows a gap.

        A variation's first number is not checked: annotators start one a ply late to show a threat.
        """
        if self.board is not None and (self.line.moves or not self.in_variation):
            ply = 2 * self.board.move_number + self.board.turn.value
            self._is_ply_missing = 2 * number + is_blacks == ply + 1

    def play(self, word: str) -> None:
        is_ply_missing, self._is_ply_missing = self._is_ply_missing, False
        if self.board is None or self._unread:
            self._unread.append(word)
            return
        try:
            if is_ply_missing:
                side = self.board.turn.name.title()
                raise RuleError(f"{side}'s move is missing before it; write a pass as --")
            move: Move = NULL_MOVE if word.rstrip("+") in PASSES else self.board.read_move(word)
            self.board.step(move)
        except RuleError as error:
            dots = "." if self.board.turn is Color.WHITE else "..."
            self.fail(str(error), f"{self.board.move_number}{dots} {quoted(word)[1:-1]}")
            self._unread.append(word)
        else:
            self.line.moves.append(move)

    def comment(self, text: str) -> None:
        text = " ".join(text.split())
        if text and self._unread:
            self._unread.append(text)
        elif text:
            self.line.comments.setdefault(len(self.line.moves), []).append(text)

    def glyph(self, number: int) -> None:
        if self._unread:
            self._unread.append(f"${number}")
        else:
            self.line.glyphs.setdefault(len(self.line.moves), []).append(number)

    def open_variation(self) -> None:
        self._is_ply_missing = False
        if self.board is not None and not self._unread:
            if len(self._parents) == DEEPEST_VARIATION:
                self.fail(f"variations are nested more than {DEEPEST_VARIATION} deep")
            elif not self.line.moves:
                self.fail("a variation must follow the move that it replaces")
            else:
                self.board.undo()
                self._parents.append(self.line)
                self.line = Line()
                return
        self._unread.append("(")
        self._unread_depth += 1

    def close_variation(self) -> None:
        self._is_ply_missing = False
        if self._unread_depth:
            self._unread.append(")")
            self._unread_depth -= 1
            if not self._unread_depth and self._unread[0] == "(" and self.board is not None:
                self._keep_unread()  # only that variation was refused, and its line goes on
        elif self.board is not None and self._parents:
            self._keep_unread()
            variation, self.line = self.line, self._parents.pop()
            for _ in variation.moves:
                self.board.undo()
            self.board.step(self.line.moves[-1])
            if variation.moves:
                self.line.variations.setdefault(len(self.line.moves), []).append(variation)
            else:
                for text in variation.comments.get(0, ()):
                    self.comment(text)
        elif not self._unread:
            self.fail("a variation is closed that was never opened")

    def end_with(self, result: str) -> None:
        """Notes the result that follows the moves, unless the tags have one."""
        self._keep_unread()
        if self.game.result == UNFINISHED and result != UNFINISHED:
            self.game.tags["Result"] = result

    def finish(self) -> Game:
        if not self.has_movetext:
            self.begin_movetext()
        if self.in_variation:
            self.fail("a variation is never closed")
        while self.in_variation:
            self.close_variation()
        self._keep_unread()
        return self.game

    def _keep_unread(self) -> None:
        unread, self._unread = self._unread, []
        if unread:
            self.comment("Not read: " + " ".join(unread))
