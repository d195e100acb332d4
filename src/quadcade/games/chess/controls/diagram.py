"""Everything that a view of chess shows, worked out once for the window and the terminal."""

from dataclasses import dataclass
from functools import cached_property

from quadcade.core.text import printable
from quadcade.games.chess import NULL_MOVE, SQUARES, Board, Color, Move, Piece
from quadcade.games.chess.controls.commands import ChessControls, black_is_below
from quadcade.games.chess.controls.exploring import AnalysisControls
from quadcade.games.chess.controls.hand import Hand
from quadcade.games.chess.controls.scoresheet import Scoresheet, WrittenMove
from quadcade.games.chess.formats import PgnMatch
from quadcade.games.chess.pgn.game import result_of
from quadcade.games.chess.review.story import material_lead
from quadcade.matches import wording
from quadcade.matches.scene import Scene, player_label

_LOW_SECONDS = 20


def last_move(board: Board) -> tuple[str, ...]:
    """The two squares of the last move, if there has been one."""
    last = board.moves[-1:]
    return (last[0].origin, last[0].target) if last and last[0] != NULL_MOVE else ()


def kings_in_check(board: Board) -> list[str]:
    """The squares of the kings in check. By the course rules both can be."""
    return [king for color in Color if board.is_check(color) and (king := board.find_king(color))]


@dataclass(frozen=True)
class PlayerPanel:
    """What stands beside the board for one player."""

    color: Color
    name: str
    is_to_move: bool
    taken: list[Piece]
    lead: int
    """How many pawns' worth of material this side is ahead, or 0."""
    clock: str
    is_short_of_time: bool


class Diagram:
    """What one frame shows. In a replay there are no controls, and so no hand."""

    def __init__(
        self, scene: Scene[Board, Move], controls: ChessControls | None, sheet: Scoresheet
    ) -> None:
        sheet.update()
        self.sheet = sheet
        self.controls = controls
        self.analysis = controls if isinstance(controls, AnalysisControls) else None
        self._live = scene
        self.scene = controls.shown(scene) if controls else scene
        self.is_past = self.scene is not scene
        self.board: Board = self.scene.state
        self.hand: Hand | None = controls.hand if controls else None
        turned = controls.flipped if controls else scene.flipped
        self.flipped: bool = turned != black_is_below(scene.match)
        self.pieces = {name: piece for name in SQUARES if (piece := self.board.piece_at(name))}
        self._all_pieces = list(self.pieces.values())
        if self.hand and (promotion := self.hand.promotion):
            del self.pieces[promotion.origin]

    @property
    def hint(self) -> Move | None:
        hint: Move | None = self.scene.hint
        return hint if hint and hint in self.board.legal_moves() else None

    @property
    def current_ply(self) -> int:
        """The one to pick out in the list of moves."""
        return self.scene.judged or self.scene.number

    @property
    def played(self) -> Move | None:
        """In a review, the move that was played from here, unless it was the best."""
        correction = self.scene.correction
        return correction.played[0] if correction and correction.played[0] != self.hint else None

    @property
    def played_sign(self) -> str:
        return self.scene.signs.get(self.current_ply, "")

    def sign_of(self, entry: WrittenMove) -> str:
        return self.scene.signs.get(entry.ply, entry.sign)

    @property
    def sketches(self) -> list[tuple[str, str]]:
        controls = self.controls
        if controls is None:
            return self.sheet.drawings(self.scene.number)
        origin, target = controls.sketching, controls.pointer.target
        drawn = self.sheet.drawings(self.scene.number) + controls.sketches
        return drawn + ([(origin, target)] if origin and target in SQUARES else [])

    @property
    def choices(self) -> dict[str, Piece]:
        """The promotion picker's pieces, if it is open."""
        choices = self.hand.promotion.choices if self.hand and self.hand.promotion else {}
        return {square: Piece(self.board.turn, kind) for square, kind in choices.items()}

    @cached_property
    def sides(self) -> tuple[PlayerPanel, PlayerPanel]:
        """The player at the top, and the one at the bottom."""
        top = Color.WHITE if self.flipped else Color.BLACK
        return self._side(top), self._side(top.other)

    @cached_property
    def status(self) -> str:
        board, scene = self.board, self.scene
        if board.outcome:
            result = result_of(board.outcome).replace("1/2", "½").replace("-", "–")
            return f"{result}  {wording.explanation(scene.match).rstrip('.')}"
        if self.is_past:
            return "An earlier position"
        if self.choices:
            return "Choose the new piece"
        if self.hint and not self.analysis:
            return f"{scene.hint_word}: {board.san(self.hint)}"
        if board.turn.value in scene.humans and board.can_claim_draw():
            return "You may claim a draw"
        check = "Check! " if board.is_check() else ""
        if scene.humans == (board.turn.value,):
            return f"{check}Your move"
        doing = "is thinking…" if scene.thinking and scene.humans else "to move"
        return f"{check}{board.turn.name.capitalize()} {doing}"

    def _side(self, color: Color) -> PlayerPanel:
        match, seat = self.scene.match, color.value
        # A match keeps only its clocks' last readings, which would mislead earlier in a replay.
        clock = match.clock if self._live.number == len(match.moves) else None
        return PlayerPanel(
            color=color,
            name=self._name(color),
            is_to_move=seat in self._live.state.to_move,
            taken=self.sheet.taken_by(color, self.scene.number),
            lead=max(0, material_lead(self._all_pieces, color)),
            clock=clock.text(seat) if clock else "",
            is_short_of_time=clock is not None and clock.left[seat] < _LOW_SECONDS,
        )

    def _name(self, color: Color) -> str:
        match = self.analysis.origin if self.analysis else self.scene.match
        if not isinstance(match, PgnMatch):
            return player_label(match, color.value)
        rating = match.source.tags.get(f"{color.name.capitalize()}Elo", "")
        return printable(match.players[color.value] + f" ({rating})" * rating.isdecimal())
