"""Fills the templates, which share the server's prefix and the addresses of the assets."""

from typing import Any

import jinja2
from starlette.responses import HTMLResponse

from quadcade.browser.assets import entry, modules
from quadcade.matches.scene import player_name
from quadcade.matches.wording import game_label
from quadcade.web import limits
from quadcade.web.assets import OWN, Assets, look_path

NEVER_CACHED = {"Cache-Control": "no-store"}


class Pages:
    def __init__(self, prefix: str, assets: Assets) -> None:
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader(__package__),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        files = f"{prefix}/assets/{assets.version}/"
        self._templates.globals.update(
            root=f"{prefix}/",
            files=files,
            static=f"{files}{OWN}/",
            limits=limits,
            label_of=lambda game: game_label(game.name, game.rules),
            player_name=player_name,
            entry=entry,
            own_modules=lambda title: sorted(modules(title).keys() - modules().keys()),
            look_path=look_path,
            covers=assets.covers,
        )

    def render(self, name: str, status: int = 200, **values: Any) -> HTMLResponse:
        text = self._templates.get_template(f"{name}.html").render(values)
        return HTMLResponse(text, status, NEVER_CACHED)
