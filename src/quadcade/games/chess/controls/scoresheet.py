"""The moves of a match as people write them, and what each side has taken."""

from dataclasses import dataclass
from functools import cached_property

from quadcade.core.text import printable
from quadcade.games.chess import CLAIM_DRAW, Board, Captured, Color, Move, Piece, pgn
from quadcade.games.chess.formats import PgnMatch
from quadcade.games.chess.pgn.commands import prose, read_arrows
from quadcade.matches.changes import Turn
from quadcade.matches.match import Match

_SIGNS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
_PLIES_OF_A_VARIATION = 8
_LONGEST_NOTE = 1500


@dataclass(frozen=True)
class WrittenMove:
    ply: int
    """How many moves have been played once this one is."""
    san: str
    sign: str
    """Such as `!` or `??`, if a PGN game gives one."""


@dataclass
class MovePair:
    number: int
    white: WrittenMove | None = None
    black: WrittenMove | None = None


class Scoresheet:
    """Keeps up with a match, working out only the moves that are new."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.revision = 0
        """Goes up whenever the moves change."""
        self._source = match.source if isinstance(match, PgnMatch) else pgn.Game()
        self._start_again()

    @cached_property
    def has_notes(self) -> bool:
        comments = (text for texts in self._source.comments.values() for text in texts)
        return bool(self._source.variations) or any(prose(text) for text in comments)

    def update(self) -> None:
        moves = self.match.moves
        if moves == self._turns:
            return
        self.revision += 1
        if moves[: len(self._turns)] != self._turns:
            self._start_again()
        for turn in moves[len(self._turns) :]:
            self._turns.append(turn)
            if Move(turn) != CLAIM_DRAW:
                self._add(Move(turn))

    def visible_rows(self, ply: int, count: int) -> list[MovePair]:
        """`count` rows round the one with this ply."""
        current = (ply - 1 + self._black_began) // 2
        first = max(0, min(current - count // 2, len(self.rows) - count))
        return self.rows[first : first + count]

    def taken_by(self, color: Color, ply: int) -> list[Piece]:
        """The enemy pieces that this side has taken by then, the least first."""
        pieces = (piece for at, piece in self._taken if at <= ply and piece.color is not color)
        return sorted(pieces, key=lambda piece: piece.kind.value)

    def note(self, ply: int) -> str:
        """What a PGN game says at this ply: its comments, and how its variations begin."""
        lines = [prose(" ".join(self._source.comments.get(ply, ())))]
        for variation in self._source.variations.get(ply, ()):
            about = prose(" ".join(variation.comments.get(0, ())))
            moves = _beginning(variation, self.match.state_at(ply - 1))
            lines.append(f"Or {moves}" + f" ({about})" * bool(about))
        return "\n".join(printable(line[:_LONGEST_NOTE]) for line in lines if line)

    def drawings(self, ply: int) -> list[tuple[str, str]]:
        """The arrows and rings that a PGN game draws at this ply."""
        arrows = read_arrows(" ".join(self._source.comments.get(ply, ())))
        return [(arrow.origin, arrow.target) for arrow in arrows[:64]]

    def _start_again(self) -> None:
        self.rows: list[MovePair] = []
        self._turns: list[Turn] = []
        self._taken: list[tuple[int, Piece]] = []
        self._board: Board = self.match.state_at(0)
        self._black_began = self._board.turn is Color.BLACK

    def _add(self, move: Move) -> None:
        board, ply = self._board, len(self._turns)
        san = board.san(move)
        signs = (_SIGNS.get(glyph, "") for glyph in self._source.glyphs.get(ply, ()))
        entry = WrittenMove(ply, san, next(filter(None, signs), ""))
        if board.turn is Color.WHITE or not self.rows:
            self.rows.append(MovePair(board.move_number))
        if board.turn is Color.WHITE:
            self.rows[-1].white = entry
        else:
            self.rows[-1].black = entry
        if "x" in san:
            events = board.events(move)
            self._taken += [(ply, each.piece) for each in events if isinstance(each, Captured)]
        board.step(move)


def _beginning(line: pgn.Line, board: Board) -> str:
    words = [] if board.turn is Color.WHITE else [f"{board.move_number}…"]
    for move in line.moves[:_PLIES_OF_A_VARIATION]:
        words += [f"{board.move_number}."] * (board.turn is Color.WHITE) + [board.san(move)]
        board.step(move)
    return " ".join(words + ["…"] * (len(line.moves) > _PLIES_OF_A_VARIATION))
