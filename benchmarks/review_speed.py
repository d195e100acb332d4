"""How long a review takes in the real window, and how smooth the window is meanwhile.

While the review fills in, the game is replayed, so that every frame has something new to draw. The
same replay is then timed for two seconds with the review complete, to compare.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable

import pygame

import quadcade
from benchmarks.measure import parser, report
from quadcade.bots.players import find_player
from quadcade.matches.match import Match
from quadcade.matches.runner import play_match
from quadcade.ui.reviewing import Reviewing
from quadcade.window.app import DESIGN_SIZE, App
from quadcade.window.display import has_display

FRAMES_A_SECOND = 60
LATE = 2 / FRAMES_A_SECOND

GAMES = (
    ("chess, 40 moves", "chess", ("easy", "medium"), 80),
    ("2048, 1,000 moves", "2048", ("medium",), 1000),
    ("a Worms battle", "worms", ("easy", "easy"), None),
)


def game_to_review(name: str, levels: tuple[str, ...], moves: int | None, seed: int) -> Match:
    """The first from this seed on that lasts so many moves. Weak players leave more to find."""
    game = quadcade.load(name)
    players = [find_player(level, game) for level in levels]
    while True:
        match = play_match(game, players, seed=seed, max_moves=moves)
        if moves in (None, len(match.moves)):
            return match
        seed += 1


def frame_gaps(app: App, is_done: Callable[[], bool]) -> list[float]:
    """The seconds from each frame to the next, while the replay runs from its start."""
    stage = app.shell.stage
    assert isinstance(stage, Reviewing)
    stage.press("first")
    stage.press("toggle")
    clock, gaps, last = pygame.Clock(), [1 / FRAMES_A_SECOND], time.perf_counter()
    while not is_done():
        app.frame(gaps[-1])
        clock.tick(FRAMES_A_SECOND)
        gaps.append(time.perf_counter() - last)
        last += gaps[-1]
    return gaps


def smoothness(gaps: list[float]) -> str:
    late = sum(gap > LATE for gap in gaps)
    rate, longest = 1 / statistics.fmean(gaps), 1000 * max(gaps)
    return f"{rate:.0f} frames/s; {late} of {len(gaps)} late by a frame; longest {longest:.0f} ms"


def measure(app: App, label: str, match: Match) -> None:
    began = time.perf_counter()
    app.shell.open_review(match)
    stage = app.shell.stage
    assert isinstance(stage, Reviewing)
    app.frame(0)
    busy = frame_gaps(app, lambda: stage.findings.progress == 1)
    took = time.perf_counter() - began
    idle = frame_gaps(app, lambda: time.perf_counter() > began + took + 2)
    report(f"review of {label}: {len(stage.findings.verdicts):,} decisions", f"{took:.1f} s")
    report("  the window meanwhile", smoothness(busy))
    report("  and with the review done", smoothness(idle))
    app.shell.go_home()


def main() -> None:
    full = parser(__doc__).parse_args().full
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    app = App(DESIGN_SIZE)
    for label, name, levels, moves in GAMES:
        for seed in (100, 200, 300) if full else (100,):
            measure(app, label, game_to_review(name, levels, moves, seed))
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["QUADCADE_HOME"]:
        main()
