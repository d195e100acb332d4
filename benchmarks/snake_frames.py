"""How long Snake takes to draw a frame at 1280 × 800, with a new move in every frame."""

import statistics
import time
from typing import Any

import pygame

import quadcade
from benchmarks import measure
from quadcade.draw.view import view_of
from quadcade.games.snake import Dir, Pos
from quadcade.games.snake.bots.starter import choose
from quadcade.matches.changes import Step
from quadcade.matches.match import Match
from quadcade.matches.scene import Scene
from quadcade.ui.theme import DARK

SEED = 1


def cycle(side: int) -> list[Pos]:
    """A closed way through every cell of an even square, with as many bends as rows allow."""
    rows = [range(1, side) if y % 2 == 0 else range(side - 1, 0, -1) for y in range(side)]
    there = [Pos(x, y) for y, row in enumerate(rows) for x in row]
    return there + [Pos(0, y) for y in reversed(range(side))]


def frame_times(match: Match, next_moves: Any, frames: int) -> list[float]:
    canvas, view, times = pygame.Surface((1280, 800)), view_of(match.game), []
    while len(times) < frames and match.state.to_move:
        step = Step(match.state.copy(), next_moves(match.state))
        match.play(step.moves)
        tick = match.state.delay_ms / 1000
        scene = Scene(
            match=match,
            state=match.state,
            number=len(match.moves),
            step=step,
            elapsed=tick * (len(times) * 0.37 % 1),
            duration=tick,
        )
        began = time.perf_counter()
        view.draw(canvas, scene, DARK, None)
        times.append(1000 * (time.perf_counter() - began))
    return times


def played(frames: int, **options: Any) -> list[float]:
    game = quadcade.load("snake", **options)
    match = Match(game, ["starter"] * len(game.seats), seed=SEED)
    return frame_times(match, lambda now: {s: choose(now, s, 1) for s in now.to_move}, frames)


def coiled(frames: int, side: int, length: int) -> list[float]:
    cells = cycle(side)
    following = dict(zip(cells, cells[1:] + cells[:1], strict=True))
    start = " ".join(f"{x},{y}" for x, y in reversed(cells[:length]))
    match = Match(
        quadcade.load("snake", width=side, height=side), ["cycle"], seed=SEED, start=start
    )

    def next_moves(state: Any) -> dict[int, Dir]:
        head = state.snakes[0].head
        return {0: next(way for way in Dir if head + way == following[head])}

    return frame_times(match, next_moves, frames)


def main() -> None:
    frames = 2000 if measure.parser(__doc__).parse_args().full else 300
    for work, times in (
        ("standard, 17 × 15", played(frames)),
        ("standard, 30 × 30, 880 cells long or more", coiled(frames, 30, 880)),
        ("course", played(frames, rules="course")),
        ("duel of four", played(frames, rules="duel", snakes=4)),
        ("standard, 256 × 256, 1,000 cells long", coiled(frames // 10, 256, 1000)),
        ("standard, 256 × 256, 65,000 cells long", coiled(frames // 10, 256, 65_000)),
    ):
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        result = f"median {median:.1f} ms, 95% within {slow:.1f} ms, {len(times)} frames"
        measure.report(f"Snake frame: {work}", result)


if __name__ == "__main__":
    main()
