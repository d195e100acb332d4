"""What a page needs before it can draw a game: the modules, and the colours, art and sounds."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from importlib import resources

from quadcade.browser.presenter import Json, WebPart
from quadcade.core.errors import OptionError
from quadcade.core.game import Game, Title
from quadcade.core.options import Attachment
from quadcade.draw.sound import Sound
from quadcade.ui.controls import controls_of
from quadcade.ui.theme import THEMES, Color

SHARED = "quadcade.browser"


def entry(title: Title) -> str:
    """The path of the module that exports a game's `mount`. `OptionError` if it is missing."""
    if WebPart.of(title) is None:
        return f"{_folder(SHARED)}/printed.js"
    path = f"{_folder(title.package)}/web/board.js"
    if path not in modules(title):
        raise OptionError(f"the game {title.name} lacks {path}; is it declared as package data?")
    return path


def modules(*titles: Title) -> dict[str, str]:
    """The source of the shared modules and of these games', by path: `quadcade/browser/stage.js`.

    They import each other by relative paths, so a server may put them under any one prefix.
    """
    return _files(titles, ".js")


def cover(title: Title) -> str | None:
    """The source of the game's `cover.svg`, if it has one."""
    return _files([title], ".svg").get(f"{_folder(title.package)}/web/cover.svg")


def setup_of(game: Game) -> Json:
    """What a board is told of the rules. Attached files are left out: they are large."""
    files = {each.name: "" for each in game.rule_set.options if isinstance(each, Attachment)}
    return {
        "game": game.name,
        "rules": game.rules,
        "options": {**game.options, **files},
        "seats": list(game.seats),
        "module": entry(game.title),
        "rest": controls_of(game).replay_rest,
    }


def look_of(game: Game) -> Json:
    """The styles, colours, art and sounds, which all matches of a rule set share."""
    part = WebPart.of(game.title)
    return {
        "css": "\n".join(_files([game.title], ".css").values()),
        "themes": {name: theme_colors(name) for name in THEMES},
        **(part.look(game) if part else {}),
    }


def theme_colors(name: str) -> dict[str, str]:
    """The colours of the `dark` or the `light` theme, as CSS writes them."""
    return css_colors({key: value for key, value in asdict(THEMES[name]).items() if key != "name"})


def css_color(color: Color) -> str:
    return "#" + bytes(color).hex()


def css_colors(colors: Mapping[str, Color]) -> dict[str, str]:
    return {name: css_color(color) for name, color in colors.items()}


def notes(sound: Sound) -> list[Json]:
    """A sound of the window, as `speaker.js` plays it."""
    return [asdict(note) | {"wave": note.wave.name.lower()} for note in sound]


def _folder(package: str) -> str:
    return package.replace(".", "/")


def _files(titles: Iterable[Title], suffix: str) -> dict[str, str]:
    """The text of the shared files of this kind, and then of these games', by path."""
    packages = [SHARED, *(f"{title.package}.web" for title in titles if WebPart.of(title))]
    return {path: text for each in packages for path, text in _read(each, suffix).items()}


@functools.cache
def _read(package: str, suffix: str) -> dict[str, str]:
    found = sorted(resources.files(package).iterdir(), key=lambda file: file.name)
    return {
        f"{_folder(package)}/{file.name}": file.read_text("utf-8")
        for file in found
        if file.name.endswith(suffix)
    }
