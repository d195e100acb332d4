"""The keys and the mouse of a game of chess."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from quadcade.bots.players import HUMAN
from quadcade.core.errors import RuleError
from quadcade.core.game import Game
from quadcade.games.chess import CLAIM_DRAW, Board, Move, pgn
from quadcade.games.chess.controls import sharing
from quadcade.games.chess.controls.hand import CROWNS, Hand
from quadcade.games.chess.controls.numbering import MoveNumbers
from quadcade.games.chess.controls.targets import Button, place_of, square_at
from quadcade.games.chess.formats import pgn_of
from quadcade.matches.changes import Change, Step
from quadcade.matches.match import Match
from quadcade.matches.playback import Playback
from quadcade.matches.scene import Scene
from quadcade.matches.viewer import Viewer
from quadcade.ui.controls import Binding, Controls, Gesture, Host, MoveLink, Pointer

GLIDE_SECONDS = 0.2

BINDINGS = (
    Binding("type", ("enter", "/"), "Type a move, such as e4, Nf3 or g1f3", "Move"),
    Binding("cursor-up", ("w",), "Move the cursor up", by_place=True, repeats=True),
    Binding("cursor-left", ("a",), "Move the cursor left", by_place=True, repeats=True),
    Binding("cursor-down", ("s",), "Move the cursor down", by_place=True, repeats=True),
    Binding("cursor-right", ("d",), "Move the cursor right", by_place=True, repeats=True),
    Binding("touch", ("space",), "Pick up or put down a piece at the cursor"),
    Binding("cancel", ("backspace",), "Let go of a piece, or call off a premove"),
    Binding("back", ("left",), "Look one move back", repeats=True),
    Binding("forward", ("right",), "Look one move on", repeats=True),
    Binding("first", ("up", "home"), "Look at the start"),
    Binding("last", ("down", "end"), "Return to the game"),
    Binding("flip", ("f",), "Turn the board round", "Flip"),
    Binding("draw", ("x",), "Offer or claim a draw", "Draw"),
    Binding("resign", ("r",), "Resign", "Resign"),
    Binding("copy-fen", ("c",), "Copy the position as FEN"),
    Binding("copy-pgn", ("g",), "Copy the game as PGN"),
    Binding("paste", ("v", "ctrl+v"), "Paste a FEN to play from, or a PGN to look at"),
    Binding("save", ("ctrl+s",), "Save the game as .pgn, or the position as .fen"),
    Binding("open", ("ctrl+o",), "Open a PGN or FEN file"),
)

_CURSOR_STEPS = {
    "cursor-up": (0, -1),
    "cursor-left": (-1, 0),
    "cursor-down": (0, 1),
    "cursor-right": (1, 0),
}
_LEFT, _RIGHT = 1, 3


def black_is_below(match: Match) -> bool:
    """Whether the only person at the board plays Black."""
    return match.players[1] == HUMAN != match.players[0]


class ChessControls(Controls[Board, Move]):
    can_flip = True
    replay_rest = 0.9
    numbering = MoveNumbers

    def __init__(self, viewer: Viewer[Board, Move], host: Host) -> None:
        super().__init__(viewer, host)
        self.hand = Hand(viewer)
        self.flipped = False
        self.cursor: str | None = None
        """The square that the keys point at, once they have been used."""
        self.pointer = Pointer(Gesture.MOVE, None)
        self.sketches: list[tuple[str, str]] = []
        """Arrows drawn with the right button. One that ends where it begins is a ring."""
        self.sketching: str | None = None
        self._past: Playback[Board, Move] | None = None
        viewer.match.listeners.append(self._changed)

    @classmethod
    def bindings(cls, game: Game) -> Sequence[Binding]:
        return BINDINGS

    @classmethod
    def duration(cls, step: Step[Board, Move]) -> float:
        return GLIDE_SECONDS

    @property
    def is_active(self) -> bool:
        return self._past is not None and self._past.is_showing

    def shown(self, scene: Scene[Board, Move]) -> Scene[Board, Move]:
        """The scene itself, or the earlier moment that the person is looking at."""
        return replace(self._past.scene(), humans=scene.humans) if self._past else scene

    def as_pgn(self) -> pgn.Game:
        """What is copied or saved."""
        return pgn_of(self.viewer.match)

    def update(self, seconds: float) -> None:
        if self._past:
            self._past.update(seconds)

    def reset(self) -> None:
        self.hand.clear()
        self.sketching = None

    def steer(self, seat: int) -> Move | None:
        return self.hand.take_premove()

    def press(self, action: str) -> None:
        host, match, shown = self.host, self.viewer.match, self.shown(self.viewer.scene())
        actions: dict[str, Callable[[], None]] = {
            "type": self._ask_move,
            "touch": self._touch,
            "cancel": self.hand.clear,
            "back": partial(self.look_at, shown.number - 1),
            "forward": partial(self.look_at, shown.number + 1, animate=True),
            "first": partial(self.look_at, 0),
            "last": partial(self.look_at, len(match.moves)),
            "flip": self._flip,
            "draw": self._offer_draw,
            "resign": self._ask_to_resign,
            "copy-fen": lambda: host.copy(shown.state.position(), "FEN"),
            "copy-pgn": lambda: host.copy(str(self.as_pgn()), "PGN"),
            "paste": lambda: host.paste(partial(sharing.open_text, match, host)),
            "save": lambda: host.ask_file(
                "Save the game as .pgn, or the position as .fen",
                partial(sharing.save, self.as_pgn(), shown.state.position(), host),
                new="game.pgn",
            ),
            "open": lambda: host.ask_file(
                "Open a PGN or FEN file", partial(sharing.open_file, match, host)
            ),
        }
        if action in _CURSOR_STEPS:
            self._move_cursor(*_CURSOR_STEPS[action])
        else:
            actions[action]()

    def point(self, pointer: Pointer) -> None:
        self.pointer = pointer
        target = pointer.target
        square = target if isinstance(target, str) else None
        if pointer.gesture is Gesture.WHEEL and pointer.amount and not self.hand.is_holding:
            self.press("back" if pointer.amount > 0 else "forward")
        elif pointer.button == _RIGHT:
            self._sketch(pointer.gesture, square)
        elif pointer.button == _LEFT and pointer.gesture is Gesture.RELEASE:
            self.hand.drop(square)
        elif pointer.button == _LEFT and pointer.gesture is Gesture.PRESS:
            self.cursor = None
            if isinstance(target, Button):
                self.press(target.action)
            elif isinstance(target, MoveLink):
                self.look_at(target.number)
            else:
                self._grab(square)

    def _grab(self, square: str | None) -> None:
        self.sketches.clear()
        if self._past is None:
            self.hand.grab(square)
        elif square:
            self._past = None

    def _sketch(self, gesture: Gesture, square: str | None) -> None:
        hand = self.hand
        if gesture is Gesture.PRESS:
            self.sketching = None if hand.selected or hand.premove or hand.promotion else square
            hand.clear()
        elif gesture is Gesture.RELEASE:
            origin, self.sketching = self.sketching, None
            if origin and square and (origin, square) in self.sketches:
                self.sketches.remove((origin, square))
            elif origin and square:
                self.sketches.append((origin, square))

    def _move_cursor(self, across: int, down: int) -> None:
        flipped = self.flipped != black_is_below(self.viewer.match)
        if self.cursor is None:
            self.cursor = self.hand.selected or square_at(4, 6, flipped)
        else:
            column, row = place_of(self.cursor, flipped)
            self.cursor = square_at(column + across, row + down, flipped) or self.cursor

    def _touch(self) -> None:
        if self.cursor is None:
            self._move_cursor(0, 0)
        else:
            self._grab(self.cursor)
            self.hand.drop(self.cursor)

    def _flip(self) -> None:
        self.flipped = not self.flipped

    def look_at(self, number: int, animate: bool = False) -> None:
        self.reset()
        self.sketches.clear()
        if max(0, number) >= len(self.viewer.match.moves):
            self._past = None
        else:
            self._past = self._past or Playback(self.viewer.match, self.duration)
            self._past.seek(number, animate)

    def _ask_move(self) -> None:
        if self.hand.promotion:
            self.hand.crown(self.hand.promotion.choices.get(self.cursor or "", CROWNS[0]))
        else:
            self._own_seat()
            self.host.ask_text("Your move, such as e4, Nf3 or g1f3", self._play_text)

    def _play_text(self, text: str) -> None:
        if text.strip():
            self.viewer.play(text)

    def _own_seat(self) -> int:
        """The seat for which the person at the keys speaks."""
        viewer = self.viewer
        if viewer.state.outcome:
            raise RuleError("the game is over")
        if not viewer.seats:
            raise RuleError("you are only watching this game")
        return next(
            (seat for seat in viewer.state.to_move if seat in viewer.seats), viewer.seats[0]
        )

    def _ask_to_resign(self) -> None:
        seat = self._own_seat()
        side = self.viewer.match.game.seats[seat]
        self.host.confirm(f"Resign the game as {side}?", partial(self.viewer.room.resign, seat))

    def _offer_draw(self) -> None:
        viewer, seat = self.viewer, self._own_seat()
        if seat in viewer.state.to_move and viewer.state.can_claim_draw():
            self.host.confirm("Claim a draw?", partial(viewer.play, CLAIM_DRAW))
        elif len(viewer.seats) == 2:
            asker, other = viewer.match.game.seats[seat], viewer.match.game.seats[1 - seat]
            self.host.confirm(f"{asker} offers a draw. Does {other} accept?", self._agree)
        else:
            self.host.confirm("Offer a draw?", self._agree)

    def _agree(self) -> None:
        self._own_seat()  # the game may have ended while the question was open
        if not self.viewer.room.offer_draw():
            self.host.say("The draw is declined.")

    def _changed(self, change: Change) -> None:
        self.hand.refresh()
        # The computer's moves leave a person who is looking back in peace, until the game ends.
        is_computers = isinstance(change, Step) and change.seat not in self.viewer.humans
        if not is_computers or self.viewer.state.outcome:
            self._past = None
            self.sketches.clear()
