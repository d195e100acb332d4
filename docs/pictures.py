"""Takes the pictures in these pages from the real window: `python -m docs.pictures`."""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image

import quadcade
from quadcade.bots.players import find_player
from quadcade.games.worms.controls.timeline import timeline_of
from quadcade.games.worms.rules import events
from quadcade.matches.table import Table
from quadcade.window.app import DESIGN_SIZE, App

IMAGES = Path(__file__).parent / "images"
FRAME = 1 / 60

# Each game's seed, who is seated, and how many moves `hard` has played at least.
MOMENTS = {
    "snake": (3, ["hard"], 760),
    "chess": (4, ["human", "hard"], 24),
    "worms": (1, ["human", "human"], 5),
    "2048": (1, ["human"], 1150),
}


def screenshot(app: App) -> Image.Image:
    app.draw(0)
    canvas = app.canvas
    return Image.frombytes("RGB", canvas.size, canvas.get_buffer().raw, "raw", "BGRX")


def game_picture(app: App, name: str) -> Image.Image:
    """The last move has just been shown. In Worms, it is a rocket that has just burst."""
    seed, names, count = MOMENTS[name]
    game = quadcade.load(name)
    played = quadcade.play_match(game, ["hard"] * len(names), seed=seed, max_moves=count + 60)
    while name == "worms" and "rocket" not in played.moves[count - 1]:
        count += 1
    match = played.branch(count - 1, names)
    app.shell.begin(Table(match, tuple(find_player(each, game) for each in names)))
    viewer = app.shell.stage.viewer

    def watch(seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            viewer.elapsed, viewer.time = viewer.elapsed + FRAME, viewer.time + FRAME
            app.draw(FRAME)

    watch(3)  # a camera takes a moment to settle
    match.play(played.moves[count - 1])
    if name == "worms":
        beats = timeline_of(viewer.step).beats
        watch(next(at for at, event in beats if isinstance(event, events.Blast)) + 0.2)
    else:
        watch(viewer.duration + 0.3)
    return screenshot(app)


def review_picture(app: App) -> Image.Image:
    """A beginner's loss, at the move that is to blame."""
    played = quadcade.play_match(quadcade.load("chess"), ["easy", "hard"], seed=2)
    played.players = ("human", "hard")
    app.shell.go_home()
    app.shell.open_review(played)
    while app.shell.is_waiting:
        time.sleep(FRAME)
        app.shell.update(FRAME)
    return screenshot(app)


def save(picture: Image.Image, name: str) -> None:
    picture.save(IMAGES / f"{name}.webp", quality=88, method=6)


def main() -> None:
    app = App(DESIGN_SIZE)
    save(screenshot(app), "menu")
    width, height, gap = 720, 450, 6
    sheet = Image.new("RGB", (2 * width + gap, 2 * height + gap), "white")
    for index, name in enumerate(MOMENTS):
        picture = game_picture(app, name)
        save(picture, name)
        corner = (index % 2 * (width + gap), index // 2 * (height + gap))
        sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), corner)
    save(sheet, "games")
    save(review_picture(app), "review")
    app.close()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as os.environ["QUADCADE_HOME"]:
        main()
