"""The files that never change while the server runs: modules, styles, looks and pictures.

Their addresses hold a hash of the code, so a browser fetches each of them once.
"""

import functools
import gzip
import hashlib
import io
from collections.abc import Callable
from dataclasses import dataclass
from importlib import resources
from pathlib import PurePosixPath

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from quadcade.browser import assets
from quadcade.core import registry
from quadcade.core.game import Game, Title
from quadcade.core.version import VERSION
from quadcade.draw.view import DrawPart
from quadcade.ui.theme import LIGHT, LOGO

OWN = "quadcade/web/static"
_COVER_SIZE = (480, 600)
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
"""Not from `mimetypes`, which on Windows asks a registry that may be wrong."""


@dataclass(frozen=True)
class Packed:
    """A response's body, compressed once for all who ask."""

    gzipped: bytes
    media_type: str

    @classmethod
    def of(cls, content: bytes, media_type: str) -> "Packed":
        return cls(gzip.compress(content, compresslevel=6, mtime=0), media_type)

    def response(self, request: Request, caching: str) -> Response:
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(gzip.decompress(self.gzipped), 200, headers, self.media_type)
        return Response(self.gzipped, 200, headers | {"Content-Encoding": "gzip"}, self.media_type)


class Assets:
    def __init__(self, titles: list[Title]) -> None:
        files = {path: text.encode() for path, text in assets.modules(*titles).items()}
        for file in (resources.files(__package__) / "static").iterdir():
            files[f"{OWN}/{file.name}"] = file.read_bytes()
        files[f"{OWN}/logo.svg"] = LOGO.read_bytes()
        files[f"{OWN}/theme.css"] = _theme_css().encode()
        games = [registry.load(title.name, rules) for title in titles for rules in title.rule_names]
        files |= {look_path(game): msgspec.json.encode(assets.look_of(game)) for game in games}
        self.covers: dict[str, str] = {}
        """The path of each game's picture, by the game's name."""
        for title in titles:
            if source := assets.cover(title):
                self.covers[title.name] = f"covers/{title.name}.svg"
                files[self.covers[title.name]] = source.encode()
        fingerprint = hashlib.sha256(repr((VERSION, sorted(files.items()))).encode())
        self.version = fingerprint.hexdigest()[:10]
        self._makers: dict[str, Callable[[], bytes]] = {
            path: functools.partial(bytes, content) for path, content in files.items()
        }
        for title in titles:
            if part := DrawPart.of(title):
                path = self.covers.setdefault(title.name, f"covers/{title.name}.webp")
                self._makers.setdefault(path, functools.partial(_cover, part))
        self._packed: dict[str, Packed] = {}

    def __contains__(self, path: str) -> bool:
        return path in self._makers

    def get(self, path: str) -> Packed:
        """It is made when it is first asked for, which takes a while for a picture."""
        if path not in self._packed:
            media_type = _TYPES.get(PurePosixPath(path).suffix, "text/plain")
            self._packed[path] = Packed.of(self._makers[path](), media_type)
        return self._packed[path]


def look_path(game: Game) -> str:
    return f"looks/{game.name}/{game.rules}.json"


def _theme_css() -> str:
    light, dark = assets.theme_colors("light"), assets.theme_colors("dark")
    colors = (
        f"--{name.replace('_', '-')}: light-dark({light[name]}, {dark[name]});" for name in light
    )
    return f":root {{ color-scheme: light dark; {' '.join(colors)} }}"


def _cover(part: DrawPart) -> bytes:
    """The picture of the window's menu."""
    import pygame
    from PIL import Image

    canvas, file = pygame.Surface(_COVER_SIZE), io.BytesIO()
    part.cover(canvas, LIGHT)
    Image.frombytes("RGB", _COVER_SIZE, pygame.image.tobytes(canvas, "RGB")).save(
        file, "WEBP", quality=88
    )
    return file.getvalue()
