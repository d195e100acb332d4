"""The board, with a panel of figures to its right."""

import textwrap

from quadcade.core.game import Game
from quadcade.games.snake import Dir, Pos, SnakeState
from quadcade.games.snake.controls import status
from quadcade.games.snake.controls.steering import SnakeControls
from quadcade.games.snake.terminal.boards import ARROWS, LetterBoard, PixelBoard
from quadcade.games.snake.terminal.canvas import SKINS
from quadcade.matches.scene import Scene, player_label
from quadcade.terminal.cells import Cells
from quadcade.terminal.view import TerminalView
from quadcade.ui.theme import Theme

PANEL = 24
MARGIN = 3
HEALTH_BAR = 10


class SnakeScreen(TerminalView[SnakeState, Dir, SnakeControls]):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._board: PixelBoard | LetterBoard | None = None
        self._corner = (0, 0)

    def draw(
        self,
        cells: Cells,
        scene: Scene[SnakeState, Dir],
        theme: Theme,
        controls: SnakeControls | None,
    ) -> None:
        panel = min(PANEL, cells.width // 3)
        room = cells.width - panel - MARGIN, cells.height
        board = self._draw_board(cells, room, scene, theme)
        left, top = self._corner

        x, y = left + board.width + MARGIN, max(0, min(top + 1, cells.height // 2 - 8))
        write = _write_figures if len(self.game.seats) == 1 else _write_duellists
        y = write(cells, x, y, panel, scene, theme)
        hint = (
            ""
            if scene.hint is None
            else f"{scene.hint_word}: {ARROWS[scene.hint.index]} {scene.hint}"
        )
        notes = [*textwrap.wrap(status.prompt(scene, controls), max(1, panel)), hint]
        for line, note in enumerate(notes, y):
            cells.text(x, line, note, theme.accent, bold=True)

    def preview(self, cells: Cells, scene: Scene[SnakeState, Dir], theme: Theme) -> None:
        self._draw_board(cells, (cells.width, cells.height), scene, theme)

    def _draw_board(
        self, cells: Cells, room: tuple[int, int], scene: Scene[SnakeState, Dir], theme: Theme
    ) -> PixelBoard | LetterBoard:
        board: PixelBoard | LetterBoard = LetterBoard(scene.state)
        if cells.has_color or board.width > room[0] or board.height > room[1]:
            board = PixelBoard(scene, room)
        left, top = (room[0] - board.width) // 2, (room[1] - board.height) // 2
        self._board, self._corner = board, (left, top)
        board.draw(cells, left, top, scene, theme)
        return board

    def locate(self, point: tuple[int, int]) -> Pos | None:
        board, x, y = self._board, point[0] - self._corner[0], point[1] - self._corner[1]
        if board is None or not (0 <= x < board.width and 0 <= y < board.height):
            return None
        return board.cell_at(x, y)


def _write_figures(
    cells: Cells, x: int, y: int, width: int, scene: Scene[SnakeState, Dir], theme: Theme
) -> int:
    """Writes the figures of a solo game, and gives the first free line after them."""
    for name, value in status.figures(scene):
        cells.text(x, y, name, theme.muted, width=width)
        cells.text(x, y + 1, value, theme.text, bold=True, width=width)
        y += 3
    return y


def _write_duellists(
    cells: Cells, x: int, y: int, width: int, scene: Scene[SnakeState, Dir], theme: Theme
) -> int:
    state = scene.state
    for seat, death in enumerate(state.deaths):
        skin = SKINS[seat]
        badge = f" {seat + 1} " if cells.has_color else f"{seat + 1}{skin.letters}"
        after = 1 + cells.text(x, y, badge, (255, 255, 255), skin.head, bold=True)
        name, room = player_label(scene.match, seat), x + width - after
        cells.text(after, y, name, theme.muted if death else theme.text, bold=True, width=room)
        if death:
            cells.text(after, y + 1, status.fate(scene.match, death), theme.bad, width=room)
        else:
            health = status.health(state, seat)
            full = -(-health * HEALTH_BAR // 100)
            ink = theme.good if health > status.HUNGRY else theme.bad
            cells.text(after, y + 1, "━" * full + "·" * (HEALTH_BAR - full), ink)
            length = f"{status.length(state, seat)} long"
            cells.text(after + HEALTH_BAR + 1, y + 1, length, theme.muted)
        y += 3
    return y
