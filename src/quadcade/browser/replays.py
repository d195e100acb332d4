"""Replays that need no server: a match, the modules and the art, embedded in HTML.

A page with many games has one `script` and an `element` for each. Its content security policy, if
it has one, must allow that script, `script-src blob:` and `img-src data:`.
"""

import base64
import gzip
import html
import json
from collections.abc import Iterable

from quadcade.browser import assets
from quadcade.browser.feed import frame_of, update_of
from quadcade.browser.presenter import Json, presenter_of
from quadcade.core.game import Game
from quadcade.core.version import VERSION
from quadcade.matches import wording
from quadcade.matches.match import Match
from quadcade.matches.scene import player_label
from quadcade.ui.controls import Numbering, controls_of

_LOADER = "quadcade/browser/loader.js"


def replay_of(match: Match, first: int = 0) -> Json:
    """A match as player.js takes it. It begins after `first` moves, to keep a long game small."""
    presenter, states = presenter_of(match), match.states(first)
    start = frame = frame_of(presenter, next(states), first)
    updates = []
    for number, (step, state) in enumerate(zip(match.steps(first), states, strict=True), first + 1):
        before, frame = frame, frame_of(presenter, state, number)
        updates.append(update_of(presenter, before, frame, step))
    replay = {
        "players": [player_label(match, seat) for seat in range(len(match.players))],
        "frame": start,
        "updates": updates,
        "result": wording.result_line(match) if match.state.outcome else "",
    }
    if (numbering := controls_of(match.game).numbering) is not Numbering:
        replay["places"] = list(map(numbering(match).place, range(first, len(match.moves) + 1)))
    return replay


def element(match: Match) -> str:
    """A `<quadcade-replay>` at the last position, which is shown as text where scripts do not run.

    It is unpacked only when it comes into sight, and may be added to a page at any time.
    """
    return (
        f'<quadcade-replay kit="{html.escape(kit_name(match.game))}" '
        f'at="{len(match.moves)}" data="{packed(match, replay_of(match))}">'
        f"<pre>{html.escape(str(match.state))}</pre></quadcade-replay>"
    )


def packed(match: Match, replay: Json) -> str:
    """An element's `data`, for a page that makes its own elements.

    JSON in the attribute `with` replaces fields of the replay, such as its `players` and `notes`.
    """
    return _packed({"setup": assets.setup_of(match.game), "replay": replay})


def script(games: Iterable[Game]) -> str:
    """The JavaScript that brings the elements of these games to life, for a `<script>`."""
    kits = {kit_name(game): game for game in games}
    modules = assets.modules(*(game.title for game in kits.values()))
    looks = {name: assets.look_of(game) for name, game in kits.items()}
    loader = modules.pop(_LOADER).replace("export function", "function")
    data = _packed({"modules": modules, "looks": looks})
    return f'(() => {{\n{loader}\ninstall({json.dumps(list(kits))}, "{data}");\n}})();'


def fragment(match: Match) -> str:
    """A replay with its code, for a notebook. Any number of them can share a page."""
    return f"{element(match)}<script>{script([match.game])}</script>"


def kit_name(game: Game) -> str:
    """A *kit* is the code and the look of a rule set. A notebook may hold several releases'."""
    return f"{game.name} {game.rules} {VERSION}"


def _packed(data: Json) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
