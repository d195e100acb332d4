"""Keys and clicks become turns, and a snake that is not turned goes straight on."""

from collections import deque
from collections.abc import Sequence

from quadcade.core.game import Game
from quadcade.games.snake import Dir, Pos, SnakeState
from quadcade.matches.changes import Step
from quadcade.matches.viewer import Viewer
from quadcade.ui.controls import Binding, Controls, Gesture, Host, Pointer

QUEUED_TURNS = 2
ENDING_SECONDS = 0.4
"""The last move is shown this much longer, for a snake to recoil from its crash."""

WAYS = (Dir.NORTH, Dir.WEST, Dir.SOUTH, Dir.EAST)
KEY_SETS = ("wasd", ("up", "left", "down", "right"), "ijkl", "8456")


class SnakeControls(Controls[SnakeState, Dir]):
    """The game stands still until every person has steered: at the start, and after any break."""

    real_time = True

    def __init__(self, viewer: Viewer[SnakeState, Dir], host: Host) -> None:
        super().__init__(viewer, host)
        self._turns: dict[int, deque[Dir]] = {}
        """The turns to come, for each person who has steered."""

    @classmethod
    def bindings(cls, game: Game) -> Sequence[Binding]:
        if len(game.seats) == 1:
            return [
                Binding(str(way), (arrow, letter), f"Steer {way}", "Steer", by_place=True)
                for way, letter, arrow in zip(WAYS, *KEY_SETS[:2], strict=True)
            ]
        return [
            Binding(
                f"{way} {person}",
                (key,),
                f"Person {person}: steer {way}",
                "Steer" if person <= 2 else "",
                by_place=True,
            )
            for person, keys in enumerate(KEY_SETS[: len(game.seats)], 1)
            for way, key in zip(WAYS, keys, strict=True)
        ]

    @classmethod
    def duration(cls, step: Step[SnakeState, Dir]) -> float:
        after = step.after
        return after.delay_ms / 1000 + (ENDING_SECONDS if after.outcome else 0)

    @property
    def awaited(self) -> list[int]:
        """The seats of the people who have yet to steer before the game goes on."""
        movers = self.viewer.state.to_move
        return [seat for seat in self.viewer.humans if seat in movers and seat not in self._turns]

    @property
    def is_active(self) -> bool:
        return self.viewer.human_to_move is not None and not self.awaited

    def keys_of(self, seat: int) -> str:
        """The keys of a person in a duel, as they are set now: `W A S D`."""
        person = self.viewer.humans.index(seat) + 1
        keys = " ".join(self.host.key_of(f"{way} {person}") for way in WAYS)
        return "arrow keys" if keys == "↑ ← ↓ →" else keys

    def press(self, action: str) -> None:
        word, _, person = action.partition(" ")
        if people := self.viewer.humans:
            # Someone who plays alone may use any of the sets of keys.
            self._turn(people[(int(person or 1) - 1) % len(people)], Dir.read(word))

    def point(self, pointer: Pointer) -> None:
        """A click to either side of the snake's line turns it that way."""
        cell, is_alone = pointer.target, len(self.viewer.humans) == 1
        if pointer.gesture != Gesture.PRESS or not isinstance(cell, Pos) or not is_alone:
            return
        seat = self.viewer.humans[0]
        head, heading = self.viewer.state.snakes[seat].head, self._planned(seat)
        across, down = cell.x - head.x, cell.y - head.y
        aside = [
            way for way in Dir if way.dx * across + way.dy * down > 0 and way.dx**2 != heading.dx**2
        ]
        self._turn(seat, aside[0] if aside else heading)

    def steer(self, seat: int) -> Dir | None:
        if self.awaited:
            return None
        turns = self._turns[seat]
        return turns.popleft() if turns else self._planned(seat)

    def reset(self) -> None:
        self._turns.clear()

    def _planned(self, seat: int) -> Dir:
        """The way that the snake will be going once its queued turns are made."""
        turns = self._turns.get(seat)
        state = self.viewer.state
        return turns[-1] if turns else state.headings[seat]

    def _turn(self, seat: int, way: Dir) -> None:
        if self.awaited:
            # While the game stands still, only a person's last key counts.
            self._turns[seat] = deque()
        turns, heading = self._turns.setdefault(seat, deque()), self._planned(seat)
        is_turn = way != heading and (way != heading.opposite or self._may_turn_back(seat))
        if is_turn and len(turns) < QUEUED_TURNS:
            turns.append(way)

    def _may_turn_back(self, seat: int) -> bool:
        """Yes under the course rules, where it is a bite, and for a snake that is on one cell."""
        state = self.viewer.state
        if state.game.rules == "course":
            return True
        return not self._turns[seat] and len(set(state.kernel.board.body(seat))) == 1
