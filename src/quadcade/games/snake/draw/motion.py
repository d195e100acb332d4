"""Where each snake is, and what face it makes, at any moment of a tick."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quadcade.draw.paint import ease_out
from quadcade.games.snake import Died, Dir, SnakeState
from quadcade.games.snake.draw.head import Face
from quadcade.games.snake.draw.spine import Spine, Track
from quadcade.matches.changes import Step

RECOIL_SECONDS = 0.3
REACH = {"head": 0.62, "starved": 0.5, "wall": 0.34}
"""How far a snake gets into the cell where it dies, by the cause. A body is like a wall."""
STUB = 0.6
"""Cells of tail that show while a snake is still coiled on one cell."""
TONGUE_TICKS, BLINK_TICKS = 23, 31
"""How often a snake flicks its tongue, and blinks."""


@dataclass(frozen=True)
class Motion:
    """One snake during one tick. Each end travels a cell, or stays."""

    track: Track
    head_moves: bool = False
    tail_moves: bool = False
    death: Died | None = None

    @classmethod
    def of(
        cls, seat: int, death: Died | None, state: SnakeState, step: Step[SnakeState, Dir] | None
    ) -> "Motion":
        heading = state.headings[seat].index
        if step is None or seat not in step.moves:
            return cls(Track(_cells(state, seat), heading), death=death)
        old, new = _cells(step.before, seat), _cells(state, seat)
        head = state.neighbour(old[0].tolist(), step.moves[seat])
        if death and head == tuple(old[1]):
            return cls(Track(old, heading), death=death)
        tail_moves = bool((old[-1] != new[-1]).any())
        return cls(Track(np.concatenate(([head], old)), heading), True, tail_moves, death)

    def spine(self, ticks: float, seconds_a_tick: float) -> Spine:
        """The snake when so much of the tick has passed, which may be more than all of it."""
        travel = min(1.0, ticks)
        if self.death and self.head_moves:
            reach = REACH.get(self.death.cause, REACH["wall"])
            recoil = ease_out((ticks - reach) * seconds_a_tick / RECOIL_SECONDS)
            travel = min(travel, reach) - 0.24 * recoil
        head, tail = (1 - travel) * self.head_moves, len(self.track) - 1 - travel * self.tail_moves
        return Spine(self.track, head, max(tail, head + STUB))

    def face(self, spine: Spine, apples: list[complex], clock: float, ticks: float) -> Face:
        """Blinks go by `clock`, which counts ticks, so a paused game need not be drawn again."""
        if self.death and (ticks > 0.3 or not self.head_moves):
            return Face(dead=True)
        head, forward = spine.at(spine.head)
        apple = min(apples, key=lambda each: abs(each - head), default=None)
        ahead = 0j if apple is None else (apple - head) / forward
        mouth = max(0.0, min(1.0, (2.3 - abs(ahead)) * 1.5, (ahead.real - abs(ahead.imag)) * 2.5))
        flick = clock % TONGUE_TICKS - (TONGUE_TICKS - 2)
        return Face(
            gaze=apple,
            mouth=mouth,
            tongue=0 if mouth else math.sin(max(0.0, flick) * math.pi / 2),
            blinking=clock % BLINK_TICKS > BLINK_TICKS - 1,
        )


def _cells(state: SnakeState, seat: int) -> NDArray[Any]:
    """A row (x, y) for each segment. This is `state.snakes`, but quick at any length."""
    numbers = np.array(state.kernel.board.body(seat))
    cells = np.column_stack((numbers % state.width, numbers // state.width))
    if cells[0, 1] == state.height:
        cells[0] = state.snakes[seat].head
    return cells
