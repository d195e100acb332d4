"""How long a frame of the Worms window takes at 1280 × 800, at rest and in a chain of blasts."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import Any

import quadcade
from benchmarks import measure
from quadcade.matches.table import new_table
from quadcade.matches.viewer import Viewer
from quadcade.ui.playing import Playing
from quadcade.window.app import App

SIZE = (1280, 800)
FRAME = 1 / 60

Times = list[tuple[float, float]]
"""For each frame, the milliseconds on the clock and those on the processor."""


def minefield(seed: int) -> str:
    """A generated battle with a cluster of barrels and mines that one shot sets off."""
    state: Any = quadcade.load("worms", terrain="islands", mines=0, barrels=0).new(seed)
    ground = state.terrain.shape[0] - state.terrain[::-1].argmax(axis=0)
    columns = [x for x in range(200, 824, 24) if state.terrain[60:, x].any()]
    things = [
        f"{'barrel' if index % 3 else 'mine'} {x / 20} {ground[x - 8 : x + 9].max() / 20 + 0.4}"
        for index, x in enumerate(columns)
    ]
    return "; ".join([state.position().replace("round 1;", "round 3;"), *things])


def begin(app: App, rules: str, seed: int, start: str | None = None) -> Viewer:
    """Opens a game between people. Its first frame paints the land, and is not timed."""
    game = quadcade.load("worms", rules)
    app.shell.begin(new_table(game, ["human"] * len(game.seats), seed=seed, start=start))
    app.frame(0)
    assert isinstance(app.shell.top, Playing)
    return app.shell.top.viewer


def frames(app: App, goes_on: Callable[[int], bool]) -> Times:
    """Times whole frames: update, drawing, sound and flip."""
    times: Times = []
    while goes_on(len(times)):
        began, used = time.perf_counter(), time.thread_time()
        app.frame(FRAME)
        times.append(((time.perf_counter() - began) * 1000, (time.thread_time() - used) * 1000))
    return times


def report(work: str, times: Times) -> None:
    for kind, values in zip(("clock", "processor"), zip(*times, strict=True), strict=True):
        cuts = statistics.quantiles(values, n=100, method="inclusive")
        measure.report(
            f"{work}, {kind} time",
            f"median {cuts[49]:.1f} ms, 95% {cuts[94]:.1f}, 99% {cuts[98]:.1f}, "
            f"worst {max(values):.1f} of {len(values)} frames",
        )


def chain(app: App, seed: int) -> tuple[Times, Times, int]:
    """The frames while aiming and while the longest chain goes off, and its count of blasts."""
    viewer = begin(app, "standard", seed, minefield(seed))
    resting = frames(app, lambda count: count < 120)

    def blasts(move: str) -> int:
        return sum(type(event).__name__ == "Blast" for event in viewer.state.events(move))

    move = max((f"fire airstrike {x}" for x in range(100, 420, 10)), key=blasts)
    count = blasts(move)
    viewer.play(move)
    return resting, frames(app, lambda count: viewer.is_showing), count


def main() -> None:
    seeds = range(1, 21 if measure.parser(__doc__).parse_args().full else 5)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["QUADCADE_HOME"] = home
        app = App(SIZE)
        resting, blasting, counts = zip(*(chain(app, seed) for seed in seeds), strict=True)
        viewer = begin(app, "course", 1)
        for move in ["add"] * 11 + ["jump"]:
            viewer.play(move)
        course = frames(app, lambda count: count < 200)
        app.close()
    print(f"Seeds {seeds[0]} to {seeds[-1]}, video driver {os.environ['SDL_VIDEODRIVER']}")
    report("battle, aiming", [frame for run in resting for frame in run])
    chains = f"battle, chains of {min(counts)} to {max(counts)} blasts"
    report(chains, [frame for run in blasting for frame in run])
    report("course, 12 worms and a jump", course)


if __name__ == "__main__":
    main()
