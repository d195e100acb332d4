"""Takes the pictures in these pages from the real window: `python -m docs.pictures`."""

import os
import tempfile
from pathlib import Path

from PIL import Image

import quadcade
from quadcade.bots.players import find_player
from quadcade.matches.table import Table
from quadcade.window.app import DESIGN_SIZE, App

IMAGES = Path(__file__).parent / "images"

# Each game's seed, how many moves the computer plays first, and how much of the last is shown.
MOMENTS = {
    "snake": (3, 330, 0.6),
    "chess": (4, 24, 1.0),
    "worms": (2, 9, 0.45),
    "2048": (1, 1150, 1.0),
}


def screenshot(app: App) -> Image.Image:
    for _ in range(90):  # a camera takes a moment to settle
        app.draw(1 / 60)
    canvas = app.canvas
    return Image.frombytes("RGB", canvas.size, canvas.get_buffer().raw, "raw", "BGRX")


def game_picture(app: App, name: str) -> Image.Image:
    """A person takes over a game that the computer has begun."""
    seed, moves, progress = MOMENTS[name]
    game = quadcade.load(name)
    played = quadcade.play_match(game, ["hard"] * len(game.seats), seed=seed, max_moves=moves)
    names = ["human", "hard"][: len(game.seats)]
    match = played.branch(moves - 1, names)
    app.shell.begin(Table(match, tuple(find_player(each, game) for each in names)))
    app.draw(0)
    live = app.shell.stage.live
    match.play(played.moves[-1])
    while live.elapsed < live.duration * progress:
        live.elapsed += 1 / 60
        live.time += 1 / 60
        app.draw(1 / 60)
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
    app.close()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as os.environ["QUADCADE_HOME"]:
        main()
