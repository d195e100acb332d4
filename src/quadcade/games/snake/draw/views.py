"""The whole picture: a row of cards, the board beneath it, and any prompt or hint."""

import math
from abc import abstractmethod
from collections.abc import Iterable

import pygame

from quadcade.core.game import Game
from quadcade.draw import paint
from quadcade.draw.blocks import BLOCK_SIZE, Blocks
from quadcade.draw.sound import Cue
from quadcade.draw.view import View
from quadcade.games.snake import Dir, Pos, SnakeState
from quadcade.games.snake.controls import status
from quadcade.games.snake.controls.steering import SnakeControls
from quadcade.games.snake.draw import cards, colors, sounds
from quadcade.games.snake.draw.body import draw_body, draw_thin
from quadcade.games.snake.draw.head import draw_head
from quadcade.games.snake.draw.lawn import Lawn, draw_arrow, draw_edge, draw_lying_apple, grass
from quadcade.games.snake.draw.motion import Motion
from quadcade.games.snake.draw.shapes import disc
from quadcade.matches.changes import Step
from quadcade.matches.scene import Scene, player_label
from quadcade.ui.theme import Theme

FADING_TICKS = 5
"""How long a fallen snake is seen while a duel goes on."""


class SnakeView(View[SnakeState, Dir, SnakeControls]):
    """The layout that all three rule sets share. Its lengths are in hundredths of the canvas."""

    picture_size = (520, 520)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._board = pygame.Rect()
        self._lawn = Lawn(game.options["width"], game.options["height"], 1)

    def draw(
        self,
        canvas: pygame.Surface,
        scene: Scene[SnakeState, Dir],
        theme: Theme,
        controls: SnakeControls | None,
    ) -> None:
        unit = min(canvas.width, canvas.height) / 100
        row = self._lay_out(canvas.get_rect(), unit, scene.state)
        canvas.fill(theme.ground)
        is_solo = len(self.game.seats) == 1
        (cards.draw_figures if is_solo else cards.draw_duellists)(canvas, row, scene, theme)
        self._draw_edge(canvas, round(1.8 * unit), theme)
        board = canvas.subsurface(self._board.clip(canvas.get_rect()))
        self._draw_board(board, scene)
        self._draw_hint(board, scene)
        if words := status.prompt(scene, controls):
            self._draw_prompt(canvas, words, unit, scene)

    def locate(self, point: tuple[int, int]) -> Pos | None:
        if not self._board.collidepoint(point):
            return None
        x, y = point[0] - self._board.left, point[1] - self._board.top
        return Pos(int(x / self._lawn.cell), int(y / self._lawn.cell))

    def cues(self, step: Step[SnakeState, Dir]) -> Iterable[Cue]:
        return sounds.cues(step)

    @abstractmethod
    def _draw_edge(self, canvas: pygame.Surface, width: int, theme: Theme) -> None: ...

    @abstractmethod
    def _draw_board(self, board: pygame.Surface, scene: Scene[SnakeState, Dir]) -> None: ...

    def _fit(self, state: SnakeState, room: tuple[int, int]) -> Lawn:
        return Lawn.fit(state.width, state.height, room, state.wraps)

    def _lay_out(self, whole: pygame.Rect, unit: float, state: SnakeState) -> pygame.Rect:
        """Places the board, and returns the place of the cards."""
        room = pygame.Rect(4 * unit, 13.5 * unit, whole.width - 8 * unit, whole.height - 17 * unit)
        self._lawn = self._fit(state, (max(1, room.width), max(1, room.height)))
        self._board = pygame.Rect((0, 0), self._lawn.size)
        self._board.center = room.center
        wanted = max(self._board.width + 3.6 * unit, 66 * unit, 32 * unit * len(self.game.seats))
        row = pygame.Rect(0, 0, min(wanted, whole.width - 4 * unit), 8 * unit)
        row.midbottom = self._board.centerx, round(self._board.top - 3.2 * unit)
        return row

    def _draw_hint(self, board: pygame.Surface, scene: Scene[SnakeState, Dir]) -> None:
        if (place := status.hinted_cell(scene)) and scene.hint is not None:
            centre, size = self._lawn.pixel(complex(*place)), max(self._lawn.cell, 16)
            draw_arrow(board, centre, scene.hint.index, size)

    def _draw_prompt(
        self, canvas: pygame.Surface, words: str, unit: float, scene: Scene[SnakeState, Dir]
    ) -> None:
        board, state = self._board, scene.state
        heads = {seat: self._lawn.pixel(complex(*state.snakes[seat].head)) for seat in scene.humans}
        # The prompt goes wherever it is furthest from the heads that people must watch.
        heights = (share * board.height for share in (0.34, 0.66))
        y = max(
            heights, key=lambda y: round(min(abs(y - h.imag) for h in heads.values()) / unit / 9)
        )
        cards.draw_label(
            canvas, words, (3 if len(heads) == 1 else 2.3) * unit, (board.centerx, board.top + y)
        )
        for seat, head in heads.items():
            if len(self.game.seats) > 1 and state.alive[seat]:
                place = (
                    board.left + head.real,
                    board.top + head.imag - self._lawn.cell / 2 - 2 * unit,
                )
                cards.draw_label(canvas, player_label(scene.match, seat), 1.9 * unit, place)


class BlockView(SnakeView):
    """The course rules: what a student draws in a `BlockWindow`, as large as there is room for."""

    picture_size = (44 * BLOCK_SIZE, 37 * BLOCK_SIZE)

    def _fit(self, state: SnakeState, room: tuple[int, int]) -> Lawn:
        return Lawn(state.width, state.height, max(1, int(super()._fit(state, room).cell)))

    def _draw_edge(self, canvas: pygame.Surface, width: int, theme: Theme) -> None:
        paint.rounded(canvas, self._board.inflate(2 * width, 2 * width), theme.line, width * 1.2)

    def _draw_board(self, board: pygame.Surface, scene: Scene[SnakeState, Dir]) -> None:
        blocks, snake = Blocks(board, int(self._lawn.cell)), scene.state.snakes[0]
        blocks.clear()
        for x, y in snake.tail:
            blocks.draw_block(x, y, colors.BLOCK_TAIL)
        for x, y in scene.state.apples:
            blocks.draw_block(x, y, colors.BLOCK_APPLE)
        blocks.draw_block(snake.head.x, snake.head.y, colors.BLOCK_HEAD)


class LawnView(SnakeView):
    """The standard rules and the duel, with motion between the ticks."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._shown: tuple[object, ...] = ()
        self._motions: list[Motion] = []
        self._fallen: dict[int, tuple[int, Motion]] = {}
        """The move with which each snake fell, and how."""

    def _draw_edge(self, canvas: pygame.Surface, width: int, theme: Theme) -> None:
        draw_edge(canvas, self._board, self._lawn, width)

    def _draw_board(self, board: pygame.Surface, scene: Scene[SnakeState, Dir]) -> None:
        self._follow(scene)
        tick = scene.state.delay_ms / 1000
        ticks = scene.elapsed / tick if scene.progress < 1 else math.inf
        board.blit(grass(self._lawn))
        apples = self._draw_apples(board, scene, min(1.0, ticks))
        if self._lawn.is_detailed:
            self._draw_snakes(board, scene, apples, ticks)
            return
        snakes = [(motion.track, skin) for motion, skin, _ in self._snakes_shown(scene, ticks)]
        draw_thin(board, self._lawn, snakes)
        for track, skin in snakes:
            head = self._lawn.pixel(complex(*track.cells[0]))
            board.fblits([disc(head, 5.5, skin.tail), disc(head, 2.5, colors.WHITE)])

    def _follow(self, scene: Scene[SnakeState, Dir]) -> None:
        """Works out the tracks once a move, and not once a frame."""
        state, deaths = scene.state, scene.state.deaths
        shown = scene.step, state, state.ticks, deaths
        if shown == self._shown:
            return
        self._shown = shown
        self._motions = [Motion.of(*each, state, scene.step) for each in enumerate(deaths)]
        for seat, motion in enumerate(self._motions):
            if motion.death and (scene.step is None or seat in scene.step.moves):
                self._fallen[seat] = scene.number, motion

    def _snakes_shown(
        self, scene: Scene[SnakeState, Dir], ticks: float
    ) -> list[tuple[Motion, colors.Skin, float]]:
        """The snakes to draw, the fallen ones first, each with how far into its motion it is."""
        cast = []
        for seat, motion in enumerate(self._motions):
            number, fall = self._fallen.get(seat, (-FADING_TICKS, motion))
            age = scene.number - number
            if not motion.death:
                cast.append((motion, colors.SKINS[seat], ticks))
            elif scene.step is None and scene.state.outcome is None:
                continue
            elif 0 <= age < FADING_TICKS:
                skin = colors.SKINS[seat].faded(age / FADING_TICKS)
                cast.insert(0, (fall, skin, age + ticks))
        return cast

    def _draw_apples(
        self, board: pygame.Surface, scene: Scene[SnakeState, Dir], progress: float
    ) -> list[complex]:
        """New apples swell up and eaten ones shrink. Returns those that are worth looking at."""
        now = scene.state.apples
        old = scene.step.before.apples if scene.step and progress < 1 else now
        pulse = 1.04 + 0.06 * math.sin((scene.number + progress) * 0.9)
        for apple in {*old, *now}:
            if apple not in now:
                scale = 1 - paint.ease_in_out(progress * 1.6 - 0.5)
            else:
                scale = 1 if apple in old else paint.ease_out(progress)
            draw_lying_apple(board, self._lawn, complex(*apple), scale * pulse)
        return [complex(*apple) for apple in old]

    def _draw_snakes(
        self,
        board: pygame.Surface,
        scene: Scene[SnakeState, Dir],
        apples: list[complex],
        ticks: float,
    ) -> None:
        tick, clock = scene.state.delay_ms / 1000, scene.number + min(1.0, ticks)
        cast = self._snakes_shown(scene, ticks)
        spines = [motion.spine(age, tick) for motion, _, age in cast]
        for spine, (_, skin, _) in zip(spines, cast, strict=True):
            draw_body(board, self._lawn, spine, skin)
        for index, (spine, (motion, skin, age)) in enumerate(zip(spines, cast, strict=True)):
            face = motion.face(spine, apples, clock + 7 * index, age)
            draw_head(board, self._lawn, spine, skin, face)
