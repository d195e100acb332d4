"""2048 in character cells: the board, with the scores beside it."""

from dataclasses import dataclass

from quadcade.core.game import Game
from quadcade.games.twenty48 import Side, Twenty48State
from quadcade.games.twenty48.controls import TiltControls, look
from quadcade.games.twenty48.controls.motion import Sprite, gain, sprites
from quadcade.matches.scene import Scene
from quadcade.terminal.cells import Cells
from quadcade.terminal.view import TerminalPart, TerminalView
from quadcade.ui.theme import Color, Theme, mix

PANEL_WIDTH = 15
TALLEST_PITCH = 9
ARROWS = {Side.NORTH: "↑", Side.EAST: "→", Side.SOUTH: "↓", Side.WEST: "←"}

_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)
"""The digits 0 to 9 in pixels, for tiles so large that ordinary text would look tiny."""
_DIGIT_PITCH = 4
_LARGE_SCREEN = 30
"""A screen with fewer lines than this always gets ordinary text."""
_COVER = ((2, 0, 4), (8, 16, 32), (2048, 512, 64))


@dataclass
class CellTray:
    """The board's measures. `across` and `down` are the cells from one tile to the next."""

    size: int
    across: int
    down: int
    left: int = 0
    top: int = 0

    @classmethod
    def within(cls, width: int, height: int, size: int) -> "CellTray":
        widest = max(2, (width - 1) // size)
        down = max(1, min((height - 2) // size, (widest - 1) // 2, TALLEST_PITCH))
        tray = cls(size, min(widest, max(2 * down + 2, 6)), down)
        return tray if tray.width <= width else cls(size, max(2, tray.across - 1), down)

    @property
    def gap(self) -> int:
        return 2 if self.down > 2 else 1

    @property
    def width(self) -> int:
        return self.size * self.across + self.gap

    @property
    def height(self) -> int:
        return self.size * self.down + 1 + self.down % 2

    def corner(self, tile: Sprite) -> tuple[int, int]:
        """The top left cell of the whole lines that a tile covers."""
        x = self.left + self.gap + round(tile.x * self.across)
        return x, self.top + 1 + (self.down % 2 and self.down > 1) + round(tile.y * self.down)

    def draw(self, cells: Cells, tiles: list[Sprite], theme: Theme) -> None:
        # Greys, because the theme's own shades look the same in a terminal with 256 colours.
        frame, hollow = ((48,) * 3, (68,) * 3) if theme.is_dark else ((178,) * 3, (208,) * 3)
        cells.fill(self.left, self.top, self.width, self.height, frame)
        for x in range(self.size):
            for y in range(self.size):
                self._draw_tile(cells, Sprite(0, x, y), hollow, theme.muted)
        for tile in tiles:
            fill, ink = look.colors(tile.value)
            # Cells cannot swell, so a new tile fades in and a merged one flashes.
            glow = mix(hollow, fill, tile.scale) if tile.scale < 1 else fill
            glow = mix(glow, look.LIGHT_INK, 3 * max(0, tile.scale - 1))
            self._draw_tile(cells, tile, glow, ink)

    def _draw_tile(self, cells: Cells, tile: Sprite, fill: Color, ink: Color) -> None:
        """A tile fills an odd number of lines, to centre its text, and maybe two half lines."""
        x, y = self.corner(tile)
        width, lines = self.across - self.gap, max(1, self.down - 1 - self.down % 2)
        has_halves = self.down % 2 == 1 and self.down > 1
        is_boxed = not cells.has_color and self.down > 2
        cells.fill(x, y, width, lines, fill)
        if cells.has_color and has_halves:
            cells.lower_halves(x, y - 1, width, fill)
            cells.text(x, y + lines, "▀" * width, fill)
        elif is_boxed and tile.value:
            cells.box(x - 1, y - has_halves, width + 2, lines + 2 * has_halves, ink)
        digits = str(tile.value)
        is_large = cells.height >= _LARGE_SCREEN and lines >= len(_DIGITS)
        if tile.value and is_large and width > _DIGIT_PITCH * max(3, len(digits)):
            _draw_digits(cells, (x, y, width, lines), digits, fill, ink)
        elif tile.value:
            words = look.label(tile.value, width).center(width)
            lit = not (cells.has_color or is_boxed)
            cells.text(x, y + lines // 2, words, ink, fill, bold=True, reverse=lit)
        elif self.down == 1 or not cells.has_color:
            cells.text(x + (width - 1) // 2, y + lines // 2, "·", ink)


def _draw_digits(
    cells: Cells, area: tuple[int, int, int, int], digits: str, fill: Color, ink: Color
) -> None:
    """Draws a number in the middle of a tile, at twice the size if there is room."""
    x, y, width, lines = area
    rows = [".".join(row.split()[int(digit)] for digit in digits) for row in _DIGITS]
    scale = 2 if 2 * len(rows[0]) < width - 1 and lines >= 7 else 1
    picture = [
        [ink if dot == "#" else fill for dot in row for _ in range(scale)]
        for row in rows
        for _ in range(scale)
    ]
    blank = [[fill] * len(picture[0])]
    above = lines - (len(picture) + 1) // 2
    cells.pixels(x + (width - len(picture[0])) // 2, y, blank * above + picture + blank, dark=fill)


class Twenty48Screen(TerminalView[Twenty48State, Side, TiltControls]):
    _tray = CellTray(2, 2, 1)

    def draw(
        self,
        cells: Cells,
        scene: Scene[Twenty48State, Side],
        theme: Theme,
        controls: TiltControls | None,
    ) -> None:
        size = scene.state.grid.size
        has_panel = cells.width - PANEL_WIDTH > 4 * size
        width = cells.width - PANEL_WIDTH * has_panel
        self._tray = tray = CellTray.within(width, cells.height - (not has_panel), size)
        space = min(4, 2 + max(0, width - tray.width)) * has_panel
        tray.left = max(0, (width - tray.width - space + 2 * has_panel) // 2)
        tray.top = max(not has_panel, (cells.height - tray.height + 1) // 2)
        tray.draw(cells, sprites(scene), theme)
        if not cells.has_color:
            cells.box(tray.left, tray.top, tray.width, tray.height, theme.line)
        if has_panel:
            top = max(0, min(tray.top, (cells.height - 17) // 2))
            _draw_panel(cells, tray.left + tray.width + space, top, scene, theme)
        else:
            words = f"Score {look.figure(scene.state.scores[0])}  {_hint(scene)}"
            cells.text(tray.left, tray.top - 1, words, theme.text, bold=True)

    def preview(self, cells: Cells, scene: Scene[Twenty48State, Side], theme: Theme) -> None:
        tray = CellTray.within(cells.width, cells.height, scene.state.grid.size)
        tray.left, tray.top = (cells.width - tray.width) // 2, (cells.height - tray.height) // 2
        tray.draw(cells, sprites(scene), theme)

    def locate(self, point: tuple[int, int]) -> tuple[float, float]:
        tray = self._tray
        return (point[0] - tray.left) / tray.width, (point[1] - tray.top) / tray.height


def _hint(scene: Scene[Twenty48State, Side]) -> str:
    return "" if scene.hint is None else f" {scene.hint_word} {ARROWS[scene.hint]} {scene.hint} "


def _draw_panel(
    cells: Cells, x: int, y: int, scene: Scene[Twenty48State, Side], theme: Theme
) -> None:
    word, tile = look.target(scene.state)
    cells.text(x, y, "2048", theme.accent, bold=True)
    cells.text(x + 5, y, scene.state.game.rule_set.caption, theme.muted)
    if points := gain(scene):
        cells.text(x + 6, y + 2, f"+{look.figure(points)}", theme.accent)
    for name, figure in (*look.scores(scene), (word, look.label(tile, 8))):
        cells.text(x, y + 2, name, theme.muted)
        cells.text(x, y + 3, figure, theme.text, bold=True)
        y += 3
    cells.text(x - 1, y + 2, _hint(scene), theme.accent, theme.on_accent, bold=True, reverse=True)


def view(game: Game) -> TerminalView[Twenty48State, Side, TiltControls]:
    return Twenty48Screen(game)


def cover(cells: Cells, theme: Theme) -> None:
    tray = CellTray(len(_COVER), 5, 2)
    tray.left, tray.top = (cells.width - tray.width) // 2, (cells.height - tray.height) // 2
    tiles = [Sprite(value, x, y) for y, row in enumerate(_COVER) for x, value in enumerate(row)]
    tray.draw(cells, [tile for tile in tiles if tile.value], theme)


PART = TerminalPart(view, cover)
