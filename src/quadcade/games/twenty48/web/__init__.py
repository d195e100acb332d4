"""2048 in the browser. A tile is known by its rank, and a cell by its place in reading order."""

from quadcade.browser.assets import css_color, css_colors, notes
from quadcade.browser.presenter import Json, Presenter, WebPart
from quadcade.core.game import Game
from quadcade.games.twenty48 import Grid, Side, Twenty48State
from quadcade.games.twenty48.controls import KEYS, SHAKE_SECONDS, look, motion
from quadcade.games.twenty48.draw import picture, sounds, tiles
from quadcade.games.twenty48.rules.grid import VALUES, Cell, trace
from quadcade.matches.changes import Step
from quadcade.ui.theme import THEMES

_LAST_CHIME = 15
"""Larger tiles than this rank sound the same."""


class Twenty48Presenter(Presenter[Twenty48State, Side]):
    def state(self, state: Twenty48State, number: int) -> Json:
        word, target = look.target(state)
        return {
            "ranks": [_rank(value) for row in state.grid.rows for value in row],
            "score": float(state.scores[0]),
            "target": [word, _rank(target)],
        }

    def step(self, step: Step[Twenty48State, Side]) -> Json:
        return {"slides": _slides(step.before.grid, step.move)}

    def previews(self, state: Twenty48State) -> Json:
        return {str(side): _slides(state.grid, side) for side in state.legal_moves()}


def _slides(grid: Grid, side: Side) -> list[list[int]]:
    """From and to, for each tile that moves. One that lands on another merges with it."""

    def place(cell: Cell) -> int:
        return (grid.size - 1 - cell[1]) * grid.size + cell[0]

    landings = trace(grid, grid.tilt(side)[0], side)
    return [
        [place(start), place(end)] for end, starts in landings for start in starts if start != end
    ]


def _rank(value: int) -> int:
    """A tile's value is 2 to the power of its rank. An empty cell has rank 0."""
    return max(0, value.bit_length() - 1)


def _tile(value: int) -> list[str]:
    fill, ink = look.colors(value)
    colors = map(css_color, (fill, tiles.lip_color(fill), ink))
    return [look.label(value, 6), *colors]


def _look(game: Game) -> Json:
    return {
        "caption": game.rule_set.caption,
        "keys": {key: str(side) for side, keys in KEYS.items() for key in keys},
        "tiles": [_tile(value) for value in VALUES],
        "trays": {
            name: [css_color(color) for color in tiles.tray_colors(theme)]
            for name, theme in THEMES.items()
        },
        "cheer": css_colors({"veil": picture.CHEER_VEIL, "ink": look.DARK_INK}),
        "gap": tiles.GAP,
        "rounding": tiles.ROUNDING,
        "swell": motion.SWELL,
        "seconds": {
            "slide": motion.SLIDE_SECONDS,
            "pop": motion.POP_SECONDS,
            "shake": SHAKE_SECONDS,
            "gain": picture.GAIN_SECONDS,
            "cheer": picture.CHEER_SECONDS,
        },
        "sounds": {
            "slide": notes(sounds.SLIDE),
            "win": notes(sounds.WIN),
            "stuck": notes(sounds.STUCK),
        },
        "chimes": [notes(sounds.merge(2**rank)) for rank in range(2, _LAST_CHIME + 1)],
    }


PART = WebPart(Twenty48Presenter, _look)
