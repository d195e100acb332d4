"""The Snake kernels as lanes: they play by the game's own rules, and add the planes and rewards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cython

from quadcade.core.errors import OptionError, RuleError
from quadcade.core.game import Game
from quadcade.games.snake.duel import MOST_HEALTH
from quadcade.games.snake.grid import DIRS

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, i32, i64, u64
    from quadcade.envs.lane import Lane
    from quadcade.envs.native import Bytes, Words, as_words, clear
    from quadcade.games.snake.board import Board, checked
    from quadcade.games.snake.duel import ALIVE, Duel
    from quadcade.games.snake.solo import PLAYING, SELF, WALL, Solo

LARGEST_VALUE = 65_535
THOUSANDTHS = 1000


def plane_limits(game: Game) -> list[int]:
    """The largest value in each plane."""
    area = game.options["width"] * game.options["height"]
    if game.rules == "duel":  # stacked segments can outnumber the cells
        return [min(2 * area, LARGEST_VALUE), MOST_HEALTH] * len(game.seats) + [1]
    return [min(area, LARGEST_VALUE), 1, 1] + [THOUSANDTHS] * (game.rules == "course")


def _observation_bytes(game: Game) -> int:
    return int(2 * len(plane_limits(game)) * game.options["width"] * game.options["height"])


def _kernel_of(state: Any, game: Any, kind: Any) -> Any:
    """A copy of a state's kernel, which is sure to fit the planes of this game."""
    if getattr(state, "game", None) != game or not isinstance(getattr(state, "kernel", None), kind):
        raise RuleError(f"the state is not one of {game!r}")
    return state.kernel.copy()


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def draw_snake(board: Board, snake: i32, head_value: i32, out: Words, plane: i32) -> cython.void:
    """Fills two planes. Where segments share a cell, the one nearest the head counts."""
    order: i32
    cell: i32 = board.outside
    for order in range(1, board.length[snake] + 1):
        cell = board.segment(snake, board.length[snake] - order)
        if cell != board.outside:
            out[plane * board.area + cell] = min(order, LARGEST_VALUE)
    if cell != board.outside:
        out[(plane + 1) * board.area + cell] = head_value


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def draw_apples(board: Board, out: Words, plane: i32) -> cython.void:
    index: i32
    for index in range(board.apple_count):
        cell: i32 = board.apples[index]
        out[plane * board.area + cell] = 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def write_mask(ways: i32, out: Bytes) -> cython.void:
    way: i32
    for way in range(4):
        out[way] = ways >> way & 1


@cython.auto_pickle(False)
@cython.cclass
class SoloLane(Lane):
    """The reward is 1 for an apple and -1 for dying. An action that is masked goes straight on."""

    def __cinit__(self, game: Game) -> None:
        self.game = game
        self.actions = len(DIRS)
        self.observation_bytes = _observation_bytes(game)
        try:
            self.load(game.new(0))
        except OptionError:  # a board this small is played only from a position, loaded later
            self.load(game.new(0, "1,0 0,0"))

    def __init__(self, game: Game) -> None:
        if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
            self.mover = 0
            self.__cinit__(game)

    def load(self, state: Any) -> None:
        self.solo: Solo = _kernel_of(state, self.game, Solo)
        self.over = state.outcome is not None

    def moves(self, state: Any, seat: int, action: Any) -> Sequence[Any]:
        way = DIRS[checked(action, 0, 3)]
        return [way if way in state.legal_moves(seat) else state.headings[seat]]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def reset(self, seed: u64) -> cython.void:
        self.solo.reset(seed)
        self.over = False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def step(self, action: i32) -> f64:
        eaten: i32 = self.solo.eaten
        self.solo.step(action)
        self.over = self.solo.ending != PLAYING
        return self.solo.eaten - eaten - (self.solo.ending == WALL) - (self.solo.ending == SELF)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def observe(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.observation_bytes)
        planes: Words = as_words(out)
        draw_snake(self.solo.board, 0, 1, planes, 0)
        draw_apples(self.solo.board, planes, 2)
        if self.solo.course:
            index: i32
            left: i64 = max(0, self.solo.limit_ms - self.solo.elapsed_ms)
            share: i64 = THOUSANDTHS * left // max(1, self.solo.limit_ms)
            for index in range(3 * self.solo.board.area, 4 * self.solo.board.area):
                planes[index] = share

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def mask(self, seat: i32, out: Bytes) -> cython.void:
        write_mask(0 if self.over else self.solo.legal_ways(), out)


@cython.auto_pickle(False)
@cython.cclass
class DuelLane(Lane):
    """Shows a duel from any seat. A snake that is out is not shown, since it blocks nobody."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.duel: Any = None
        Lane.__init__(self, len(DIRS), _observation_bytes(game))

    def load(self, state: Any) -> None:
        self.duel = _kernel_of(state, self.game, Duel)
        self.over = state.outcome is not None

    def moves(self, state: Any, seat: int, action: Any) -> Sequence[Any]:
        return [DIRS[checked(action, 0, 3)]]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def observe(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.observation_bytes)
        if self.duel is None or seat < 0:
            return
        place: i32
        planes: Words = as_words(out)
        for place in range(self.duel.snakes):
            snake: i32 = (seat % self.duel.snakes + place) % self.duel.snakes
            if self.duel.cause[snake] == ALIVE:
                draw_snake(self.duel.board, snake, self.duel.health[snake], planes, 2 * place)
        draw_apples(self.duel.board, planes, 2 * self.duel.snakes)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def mask(self, seat: i32, out: Bytes) -> cython.void:
        ways: i32 = 0
        if self.duel is not None and not self.over and 0 <= seat < self.duel.snakes:
            ways = self.duel.legal_ways(seat)
        write_mask(ways, out)
