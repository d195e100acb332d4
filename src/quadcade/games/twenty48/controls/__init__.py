"""What keys and swipes mean in 2048. A move is played at once, so none is ever lost."""

from collections.abc import Sequence

from quadcade.core.game import Game
from quadcade.games.twenty48 import Side, Twenty48State
from quadcade.games.twenty48.controls.motion import POP_SECONDS, SLIDE_SECONDS
from quadcade.matches.changes import Change, Step
from quadcade.matches.viewer import Viewer
from quadcade.ui.controls import Binding, Controls, ControlsPart, Gesture, Host, Pointer

KEYS = {
    Side.WEST: ("left", "a", "h"),
    Side.NORTH: ("up", "w", "k"),
    Side.SOUTH: ("down", "s", "j"),
    Side.EAST: ("right", "d", "l"),
}
SWIPE = 0.07
"""How far the mouse must be dragged, as a share of the board's width."""
SHAKE_SECONDS = 0.16


class TiltControls(Controls[Twenty48State, Side]):
    """Views locate a point as `(x, y)` in board widths, with y downwards."""

    def __init__(self, viewer: Viewer[Twenty48State, Side], host: Host) -> None:
        super().__init__(viewer, host)
        self._winning_tile = 0
        self.blocked: Side | None = None
        """A tilt that changed nothing. The board gives a little that way, and springs back."""
        self.shake = 0.0
        """How much of that has been shown, from 0 to 1."""
        self._grip: tuple[float, float] | None = None
        viewer.match.listeners.append(self._note_goal)

    @classmethod
    def bindings(cls, game: Game) -> Sequence[Binding]:
        return [
            Binding(side.value, keys, f"Tilt {side}", "Slide", by_place=True)
            for side, keys in KEYS.items()
        ]

    @classmethod
    def duration(cls, step: Step[Twenty48State, Side]) -> float:
        return SLIDE_SECONDS + POP_SECONDS

    @property
    def is_active(self) -> bool:
        return self.blocked is not None

    def press(self, action: str) -> None:
        side = Side(action)
        if self.viewer.human_to_move is None:
            if self.viewer.autopilot and self.viewer.state.to_move:
                self.host.say("Turn the autopilot off to take over.")
        elif side in self.viewer.state.legal_moves():
            self.blocked = None
            self.viewer.play(side)
        else:
            self.blocked, self.shake = side, 0.0

    def point(self, pointer: Pointer) -> None:
        place = pointer.target if isinstance(pointer.target, tuple) else None
        if pointer.gesture is Gesture.PRESS and pointer.button == 1:
            self._grip = place
        elif self._grip and place and pointer.button == 1:
            across, down = place[0] - self._grip[0], place[1] - self._grip[1]
            if max(abs(across), abs(down)) >= SWIPE:
                self._grip = None
                self.press(_side_of_swipe(across, down))
        if pointer.gesture is Gesture.RELEASE:
            self._grip = None

    def update(self, seconds: float) -> None:
        if self._winning_tile:
            more = " Play on for points." * bool(self.viewer.state.to_move)
            self.host.say(f"{self._winning_tile} is a win!{more}")
            self._winning_tile = 0
        self.shake = min(1.0, self.shake + seconds / SHAKE_SECONDS)
        if self.shake == 1:
            self.blocked = None

    def reset(self) -> None:
        self._grip = self.blocked = None

    def _note_goal(self, change: Change) -> None:
        """Notes a win. `update` announces it later, as a challenge may yet end the game."""
        state = self.viewer.state
        goal, largest = state.game.options["goal"], state.grid.largest
        if isinstance(change, Step) and change.before.grid.largest < goal <= largest:
            self._winning_tile = largest


def _side_of_swipe(across: float, down: float) -> Side:
    if abs(across) > abs(down):
        return Side.EAST if across > 0 else Side.WEST
    return Side.SOUTH if down > 0 else Side.NORTH


def controls(game: Game) -> type[Controls[Twenty48State, Side]]:
    return TiltControls


PART = ControlsPart(controls)
