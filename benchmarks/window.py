"""How soon the menu is drawn, what a frame costs at 1280 × 800, and what an idle window costs.

It opens real windows, on whatever display there is. With none, it uses SDL's unseen one.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import quadcade
from benchmarks.measure import parser, report
from quadcade.core import registry
from quadcade.matches.table import new_table
from quadcade.ui.keymap import Key
from quadcade.window.app import DESIGN_SIZE, App
from quadcade.window.display import has_display

FRAME = 1 / 60

# The real command, which says when it has shown its first frame, and later what it has used.
WATCHED = """
import os, sys, threading, time
from quadcade.cli import main
from quadcade.window.app import App

def watch():
    time.sleep(1)
    before = time.process_time()
    time.sleep({idle})
    print(time.process_time() - before, flush=True)
    os._exit(0)

def first_frame(app, seconds, frame=App.frame):
    frame(app, seconds)
    print(flush=True)
    threading.Thread(target=watch).start()

App.frame = first_frame
sys.argv[1:] = ["--ui", "window"]
main()
"""


def start_menu(idle: float) -> tuple[float, float]:
    """The seconds until the menu is on screen, and the share of a core that it then uses."""
    began = time.perf_counter()
    command = [sys.executable, "-c", WATCHED.format(idle=idle)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        return time.perf_counter() - began, float(process.stdout.readline()) / idle


def frame_times(app: App, frames: int) -> list[tuple[float, float]]:
    """For each frame, the seconds to update and draw it, and those to copy it to the screen."""
    times = []
    for _ in range(frames):
        began = time.perf_counter()
        app.shell.update(FRAME)
        app.paint(FRAME)
        painted = time.perf_counter()
        app.window.flip()
        times.append((painted - began, time.perf_counter() - painted))
    return times


def report_frames(what: str, times: list[tuple[float, float]]) -> None:
    whole = sorted(1000 * sum(each) for each in times)
    copy = 1000 * statistics.median(each[1] for each in times)
    figures = f"median {statistics.median(whole):.1f} ms ({copy:.1f} of it the copy to the screen)"
    report(f"a frame: {what}", f"{figures}, 99% under {whole[len(whole) * 99 // 100]:.1f}")


def main() -> None:
    full = parser(__doc__).parse_args().full
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    starts = [start_menu(idle=2 if run == 0 else 0.01) for run in range(9 if full else 3)]
    median = statistics.median(took for took, _ in starts)
    report(f"from the command to the menu, median of {len(starts)}", f"{median:.2f} s")
    report("the idle menu", f"{starts[0][1]:.1%} of a core")
    app, frames = App(DESIGN_SIZE), 1200 if full else 200
    report_frames("the menu", frame_times(app, frames))
    app.shell.key(Key("3"))
    report_frames("a set-up page", frame_times(app, frames))
    for title in map(registry.title, registry.BUILT_IN):
        for rules in title.rule_names:
            game = quadcade.load(title.name, rules)
            app.shell.begin(new_table(game, ["medium"] * len(game.seats), seed=1))
            report_frames(f"{title.name}, {rules}, bots at play", frame_times(app, frames))
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["QUADCADE_HOME"]:
        main()
