# cython: auto_pickle=False
"""Snake as numbers, for training: actions, observations and rewards.

An observation is a stack of *planes*, each with one number for each cell: a body plane and a head
plane for each snake, then the apples and, under the course rules, the time. The rules are not
repeated here: an encoded game plays on the same kernel as any other.
"""

from __future__ import annotations

import functools
from typing import Any

import cython

from quadcade.core.errors import OptionError, RuleError
from quadcade.core.game import Game
from quadcade.games.snake.rules.duel import MOST_HEALTH
from quadcade.games.snake.rules.grid import DIRS

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.encoding import EncodedGame
    from quadcade.core.native import f64, flag, i32, i64, lsb, u64
    from quadcade.core.pointers import (
        Bytes,
        Words,
        as_words,
        clear,
        one_of_four,
        prefetch,
        skip,
        write_four,
    )
    from quadcade.core.rng import Rng
    from quadcade.games.snake.rules.board import SnakeBoard, checked
    from quadcade.games.snake.rules.duel import ALIVE, NOBODY, RETIRED, Duel
    from quadcade.games.snake.rules.solo import PLAYING, SELF, WALL, Solo

LARGEST_VALUE = 65_535  # the most that two bytes hold
THOUSANDTHS = 1000  # the time plane holds the share of the time that is left, out of this


def plane_limits(game: Game) -> list[int]:
    """The largest value in each plane."""
    area = game.options["width"] * game.options["height"]
    if game.rules == "duel":  # stacked segments can outnumber the cells
        return [min(2 * area, LARGEST_VALUE), MOST_HEALTH] * len(game.seats) + [1]
    return [min(area, LARGEST_VALUE), 1, 1] + [THOUSANDTHS] * (game.rules == "course")


def _is_wide(game: Game) -> bool:
    """Whether a value takes two bytes. With one, twice as many games fit a processor's cache."""
    return max(plane_limits(game)) > 255


def _observation_bytes(game: Game) -> int:
    values = len(plane_limits(game)) * game.options["width"] * game.options["height"]
    return int(values * (2 if _is_wide(game) else 1))


@functools.lru_cache(maxsize=8)
def _first_state(game: Game) -> Any:
    """The state that encoded games start from. It is cached, so that they share one board."""
    try:
        return game.new(0)
    except OptionError:  # a board this small is played only from a position, which is loaded later
        width = game.options["width"]
        stacks = [f"{seat % width},{seat // width} " * 2 for seat in range(len(game.seats))]
        return game.new(0, " / ".join(stacks) if game.rules == "duel" else "1,0 0,0")


def _kernel_of(state: Any, game: Any, kind: Any) -> Any:
    """A copy of a state's kernel, which is sure to fit the planes of this game."""
    if getattr(state, "game", None) != game or not isinstance(getattr(state, "kernel", None), kind):
        raise RuleError(f"the state is not one of {game!r}")
    return state.kernel.copy()


# These two are inlined, for speed. A .pxd cannot say that of a function, so decorators do.
@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def put(out: Bytes, is_wide: flag, index: i32, value: i32) -> cython.void:
    """Writes one value of an observation, in one byte or in two."""
    if is_wide:
        as_words(out)[index] = min(value, LARGEST_VALUE)
    else:
        out[index] = value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def draw_snake(
    board: SnakeBoard, snake: i32, on_head: i32, out: Bytes, is_wide: flag
) -> cython.void:
    """Fills a snake's body plane and its head plane.

    The body counts up from 1 at the tip. Where segments share a cell, the highest stays.
    """
    # This is `board.segment` from the tip to the head, written out: every step of a batch comes
    # here, and a call into another module for each segment would slow it.
    ring: i32 = snake * board.capacity
    last_place: i32 = board.capacity - 1
    end: i32 = board.first[snake] + board.length[snake]
    outside: i32 = board.outside
    cell: i32 = outside
    order: i32
    for order in range(1, board.length[snake] + 1):
        cell = board.rings[ring + ((end - order) & last_place)]
        if cell != outside:
            put(out, is_wide, cell, order)
    if cell != outside:
        put(out, is_wide, board.area + cell, on_head)


def draw_apples(board: SnakeBoard, out: Bytes, is_wide: flag) -> cython.void:
    """Fills the plane after those of the snakes."""
    index: i32
    for index in range(board.apple_count):
        cell: i32 = board.apples[index]
        put(out, is_wide, 2 * board.snakes * board.area + cell, 1)


class EncodedSnakes(EncodedGame):
    """What all the rule sets share. A way is both an action and a code."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.is_wide = _is_wide(game)
        first = _first_state(game)
        EncodedGame.__init__(self, len(DIRS), _observation_bytes(game), len(game.seats))
        self.load(first)

    def pack(self, move: Any) -> int:
        return DIRS.index(move)

    def unpack(self, code: int) -> Any:
        return DIRS[checked(code, 0, 3)]


class EncodedSolo(EncodedSnakes):
    """The reward is 1 for an apple and -1 for dying. An illegal action goes straight on."""

    def load(self, state: Any) -> None:
        self.solo: Solo = _kernel_of(state, self.game, Solo)
        self.over = state.outcome is not None
        self.ways = 0 if self.over else self.solo.legal_ways()

    def reset(self, seed: u64) -> cython.void:
        self.reset_to(self, seed)

    def reset_to(self, start: EncodedGame, seed: u64) -> cython.void:
        self.solo.reset_like(cython.cast(EncodedSolo, start).solo, seed)
        self.refresh()

    def copy_from(self, other: EncodedGame) -> cython.void:
        self.solo.copy_from(cython.cast(EncodedSolo, other).solo)
        self.refresh()

    def refresh(self) -> cython.void:
        self.ways = self.solo.legal_ways()
        self.over = self.solo.ending != PLAYING

    def fetch(self) -> cython.void:
        head: i32 = self.solo.board.heads[0]
        prefetch(self.solo.board.covered[head])
        prefetch(self.solo.board.has_apple[head])
        prefetch(self.solo.board.rings[self.solo.board.first[0]])
        prefetch(self.solo.board.apples[0])

    def decode(self, action: i64) -> i32:
        return action if self.ways >> action & 1 else self.solo.heading

    def play(self, code: i32) -> f64:
        eaten: i32 = self.solo.eaten
        self.solo.step(code)
        self.refresh()
        return self.solo.eaten - eaten - (self.solo.ending == WALL) - (self.solo.ending == SELF)

    def score(self, seat: i32) -> f64:
        return self.solo.score

    def ending(self) -> i32:
        return self.solo.ending

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.observation_bytes)
        draw_snake(self.solo.board, 0, 1, out, self.is_wide)
        draw_apples(self.solo.board, out, self.is_wide)
        if self.solo.course:
            index: i32
            planes: Words = as_words(out)
            left: i64 = max(0, self.solo.limit_ms - self.solo.elapsed_ms)
            share: i64 = THOUSANDTHS * left // max(1, self.solo.limit_ms)
            for index in range(3 * self.solo.board.area, 4 * self.solo.board.area):
                planes[index] = share

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        write_four(out, self.ways)

    def random_action(self, luck: u64) -> i64:
        return one_of_four(self.ways, luck)


class EncodedDuel(EncodedSnakes):
    """Shows a duel from any seat. A snake that is out is not shown, since it blocks nobody.

    The living snakes choose in the order of their seats, into `chosen`, two bits each.
    """

    def load(self, state: Any) -> None:
        self.duel: Duel = _kernel_of(state, self.game, Duel)
        self.simultaneous = True
        self.begin_turn()
        self.over = state.outcome is not None

    def reset(self, seed: u64) -> cython.void:
        self.reset_to(self, seed)

    def reset_to(self, start: EncodedGame, seed: u64) -> cython.void:
        self.duel.reset_like(cython.cast(EncodedDuel, start).duel, seed)
        self.begin_turn()

    def copy_from(self, other: EncodedGame) -> cython.void:
        self.duel.copy_from(cython.cast(EncodedDuel, other).duel)
        self.chosen: i32 = cython.cast(EncodedDuel, other).chosen
        self.mover, self.standing = other.mover, other.standing
        self.over, self.mid_turn = other.over, other.mid_turn

    def decode(self, action: i64) -> i32:
        return action

    def play(self, code: i32) -> f64:
        self.chosen |= code << 2 * self.mover
        self.mid_turn = True
        self.pass_on()
        return 0

    def retire(self) -> cython.void:
        self.duel.blame(self.mover, RETIRED, NOBODY)
        self.duel.remove_dead()
        self.standing ^= 1 << self.mover
        if self.duel.living > 1:
            self.pass_on()
        else:
            self.begin_turn()

    def pass_on(self) -> cython.void:
        """Lets the next snake choose or, after the last, plays the turn."""
        later: i32 = self.standing >> (self.mover + 1)
        if later:
            self.mover += 1 + lsb(later)
            return
        snake: i32
        for snake in range(self.duel.snakes):
            self.duel.steer(snake, self.chosen >> 2 * snake & 3)
        self.duel.step()
        self.begin_turn()

    def begin_turn(self) -> cython.void:
        snake: i32
        living: i32 = 0
        for snake in range(self.duel.snakes):
            living |= (self.duel.cause[snake] == ALIVE) << snake
        if living:  # or else those who died together share a draw
            self.standing, self.mover = living, lsb(living)
        self.chosen = 0
        self.mid_turn = False
        self.over = self.duel.living < 2

    def ending(self) -> i32:
        return self.duel.living

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        clear(out, self.observation_bytes)
        place: i32
        snake: i32 = seat
        plane_bytes: i64 = self.duel.board.area * (2 if self.is_wide else 1)
        for place in range(self.duel.snakes):
            if self.duel.cause[snake] == ALIVE:
                planes: Bytes = skip(out, 2 * place * plane_bytes)
                draw_snake(self.duel.board, snake, self.duel.health[snake], planes, self.is_wide)
            snake = snake + 1 if snake + 1 < self.duel.snakes else 0
        draw_apples(self.duel.board, out, self.is_wide)

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        write_four(out, 0 if self.over else self.duel.legal_ways(seat))

    def random_action(self, luck: u64) -> i64:
        return luck >> 62

    def random_move(self, rng: Rng) -> i32:
        return rng.next_below(4)
