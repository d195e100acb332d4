"""What a game's controls are: the keys and clicks that it takes, and what they mean.

Keys are named by a lower-case letter, a digit or a sign, or by `up`, `down`, `left`, `right`,
`space`, `enter`, `tab`, `backspace`, `delete`, `home`, `end`, `pageup`, `pagedown`, `escape` and
`f1` to `f12`, with `ctrl+` in front where it is held.

`playing.py` adds the keys that every game has: Esc and P pause, F1 help, N new game, Q quit,
U undo, H or T hint, O autopilot, + and - speed, M mute, F11 full screen. A game's own keys win.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, Generic, Protocol

from typing_extensions import TypeVar

from quadcade.core.errors import RuleError
from quadcade.core.game import Game
from quadcade.core.parts import Part
from quadcade.matches.changes import MoveT, StateT, Step
from quadcade.matches.match import Match
from quadcade.matches.viewer import Viewer


@dataclass(frozen=True)
class Binding:
    """The keys of one action. People can change them in the settings."""

    action: str
    keys: tuple[str, ...]
    help: str
    """What it does, for the help screen and the docs: `Tilt north`."""
    label: str = ""
    """A word for the strip of keys on screen, if it belongs there. Equal labels share a place."""
    by_place: bool = False
    """Whether letters mean their place on a US keyboard, as WASD does."""
    repeats: bool = False
    """Whether holding the key presses it again and again."""


class Gesture(Enum):
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()
    WHEEL = auto()


@dataclass(frozen=True)
class Pointer:
    """Something that the mouse did."""

    gesture: Gesture
    target: object
    """What the view's `locate` found there: a square, a point of the world, a button."""
    position: tuple[int, int] = (0, 0)
    """Pixels or cells from the view's top left corner."""
    button: int = 1
    """1 is left, 2 middle and 3 right. In a `MOVE` it is the one held, or 0."""
    amount: float = 0.0
    """Notches of the wheel; up is positive."""


@dataclass(frozen=True)
class MoveLink:
    """A target for the position after so many moves. A click in a replay goes there."""

    number: int


class Numbering:
    """How a replay numbers the moves of a match. A game with a custom of its own overrides it."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def place(self, count: int) -> str:
        """Where the replay stands after so many moves."""
        return f"Move {count:,} of {len(self.match.moves):,}"

    def question(self) -> str:
        return f"Go to move (0 to {len(self.match.moves)})"

    def read(self, text: str) -> int:
        """How many moves lead to the position that a person has asked for."""
        digits = text.strip().replace(",", "")
        if not digits.isdecimal() or len(digits) > 12:
            raise RuleError("type the number of a move")
        return int(digits)


class Host(Protocol):
    """What a front end does for the controls.

    Where a `then` raises `RuleError`, `FileError` or `OSError`, the message is shown.
    """

    @property
    def reports_release(self) -> bool:
        """Whether `release` is ever called. A terminal cannot tell when a key goes up."""

    def key_of(self, action: str) -> str:
        """The first key of an action, as it is shown, after a person's changes."""

    def say(self, message: str) -> None:
        """Shows a short notice for a few seconds."""

    def confirm(self, question: str, then: Callable[[], None]) -> None:
        """Asks yes or no. Enter alone means no."""

    def ask_text(self, question: str, then: Callable[[str], None], text: str = "") -> None:
        """Asks for a line of text. The game goes on meanwhile."""

    def ask_file(self, question: str, then: Callable[[Path], None], new: str = "") -> None:
        """Asks for a file that exists or, given the suggestion `new`, for a free name."""

    def copy(self, text: str, name: str) -> None:
        """Puts text on the clipboard, and says so under a name such as `FEN`."""

    def paste(self, then: Callable[[str], None]) -> None:
        """Gets the text on the clipboard."""

    def play(self, match: Match) -> None:
        """Leaves this game, which stays saved, and goes on with that match and its players."""

    def replay(self, match: Match) -> None:
        """Opens a match in the replay viewer."""

    def open_file(self, path: Path) -> None:
        """Opens a record, a file of games, or a challenge."""


class Controls(Generic[StateT, MoveT]):
    """Turns a person's keys and clicks into moves. A game overrides what it needs.

    What is chosen but not yet played (a selected square, an aim) lives here, for views to draw.
    A `RuleError` from any method is shown as a notice.
    """

    real_time = False
    """Whether the game goes on by itself. It then pauses on losing focus, and hints stay on."""

    replay_rest = 0.0
    """Seconds that a replay lingers after each move, where a move needs thinking about."""

    can_flip = False
    """Whether a replay can turn the board round."""

    numbering: type[Numbering] = Numbering

    def __init__(self, viewer: Viewer[StateT, MoveT], host: Host) -> None:
        self.viewer = viewer
        self.host = host

    @classmethod
    def bindings(cls, game: Game) -> Sequence[Binding]:
        return ()

    @classmethod
    def duration(cls, step: Step[StateT, MoveT]) -> float:
        """The seconds that a move takes to show. Bots, `steer` and replays wait that long."""
        return 0.3

    @property
    def is_active(self) -> bool:
        """Whether `update` has work to do, such as a held key. If not, the front end may sleep."""
        return False

    def press(self, action: str) -> None:
        """A key of one of the bindings went down. To move at once, call `viewer.play`."""

    def release(self, action: str) -> None:
        """That key went up again."""

    def point(self, pointer: Pointer) -> None:
        """The mouse did something."""

    def steer(self, seat: int) -> MoveT | None:
        """A person's next move, or `None`. Asked each frame once the last move has been shown.

        This is how a snake keeps going and a held key keeps walking, at a fixed time step.
        """
        return None

    def update(self, seconds: float) -> None:
        """Called each frame, unless the game is paused."""

    def reset(self) -> None:
        """Forgets held keys and half-made moves: after a pause, an undo or the autopilot."""


ControlsT = TypeVar("ControlsT", bound=Controls[Any, Any], default=Controls[Any, Any])


@dataclass(frozen=True)
class ControlsPart(Part):
    module = "controls"

    controls: Callable[[Game], type[Controls[Any, Any]]]


def controls_of(game: Game) -> type[Controls[Any, Any]]:
    """A game's controls, or ones that do nothing if it brings none."""
    part = ControlsPart.of(game.title)
    return part.controls(game) if part else Controls
