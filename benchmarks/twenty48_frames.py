"""The processor time that a frame of 2048 takes at 1280 × 800, while tiles slide and pop."""

import statistics
import time

import pygame

import quadcade
from benchmarks.measure import parser, report
from quadcade.games.twenty48.controls import TiltControls
from quadcade.games.twenty48.draw import view
from quadcade.matches.changes import Step
from quadcade.matches.scene import Scene
from quadcade.matches.table import new_table
from quadcade.ui.theme import DARK

FRAMES_A_MOVE = 14


def frame_times(size: int, moves: int) -> list[float]:
    """Each move is played on a board that is three quarters full."""
    dice, canvas, times = quadcade.Rng(1), pygame.Surface((1280, 800)), []
    game = quadcade.load("2048", size=size)
    picture, tiles = view(game), ["0"] * 3 + [str(2**rank) for rank in range(1, 10)]
    for _ in range(moves):
        start = "/".join(" ".join(dice.choice(tiles) for _ in range(size)) for _ in range(size))
        match = new_table(game, ["human"], seed=1, start=start).match
        step = Step(match.state, {0: dice.choice(match.state.legal_moves())})
        shown = {"state": step.after, "step": step, "duration": TiltControls.duration(step)}
        for frame in range(FRAMES_A_MOVE):
            began = time.process_time()
            picture.draw(canvas, Scene(match=match, elapsed=frame / 60, **shown), DARK, None)
            times.append(1000 * (time.process_time() - began))
    return times


def main() -> None:
    moves = 100 if parser(__doc__).parse_args().full else 20
    for size in (4, 16):
        times = frame_times(size, moves)
        slow = statistics.quantiles(times, n=100)[-1]
        result = f"median {statistics.median(times):.1f} ms, 99% within {slow:.1f} ms"
        report(f"2048 frame, {size} × {size}, {len(times)} frames", result)


if __name__ == "__main__":
    main()
