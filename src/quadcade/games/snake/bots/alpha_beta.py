"""The search of the duel: minimax with alpha-beta pruning and iterative deepening.

Snakes move at once, but minimax needs players that take turns. So the search is *paranoid*: it
supposes that the rivals see its move before they choose theirs, and all gang up on it. Their joint
choice is a *reply*. Turns are played by the real rules, but no new apples appear, and `Territory`
evaluates the positions at the end.

`alpha` is the value that I am sure of already, and `beta` the value that the rivals can hold me to.
A line outside them will not be played, so the rest of it is skipped. That saves most when good
moves come first, so each level starts with the move that did best there last time.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import inf
from typing import Any

import cython

from quadcade.core.errors import RuleError

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from time import perf_counter

    from quadcade.core.encoding import Mind
    from quadcade.core.native import I64s, f64, flag, i32, i64, lsb, popcount, u64
    from quadcade.core.rng import Rng
    from quadcade.games.snake.bots.geometry import apple_cost, is_open, steps_between
    from quadcade.games.snake.bots.territory import RIVAL, Territory
    from quadcade.games.snake.rules.board import checked
    from quadcade.games.snake.rules.duel import ALIVE, Duel

WIN = 1 << 28  # less the turns until it comes; far above any value of `Territory`
SURE_WIN = WIN // 2  # any value above this is a forced win
DRAW = -WIN // 2  # better than losing, and worse than playing on
INFINITE = 2 * WIN
DEEPEST = 40  # turns
CELLS_OF_MEMORY = 1 << 18  # on a large board, the search keeps fewer turns
CELLS_PER_CLOCK_READ = 4000  # the clock is slow, so it is read once in about this much flood fill
TIME_SHARE = 0.9  # of its time; the rest is for handing the move back

if not cython.compiled:
    MOST_REPLIES = 64  # four ways for each of three rivals


def open_ways(game: Duel, snake: i32) -> i32:
    """One bit for each way that leads into no wall and no body, or else for straight on."""
    way: i32
    other: i32
    ways: i32 = 0
    for way in range(4):
        cell: i32 = game.board.ahead(snake, way)
        staying: i32 = game.board.covered[cell]
        if staying == 1:  # a lone segment is no obstacle if it is a tip, for that moves on
            for other in range(game.snakes):
                staying -= game.cause[other] == ALIVE and game.board.tip(other) == cell
        if staying == 0 and cell != game.board.outside:
            ways |= 1 << way
    return ways if ways else 1 << game.heading[snake]


def roomiest_way(game: Duel, snake: i32, ways: i32) -> i32:
    """Of these ways, the one to the cell with the most empty neighbours."""
    way: i32
    onward: i32
    best: i32 = lsb(ways)
    most: i32 = 0
    for way in range(4):
        if not ways >> way & 1:
            continue
        cell: i32 = game.board.ahead(snake, way)
        room: i32 = 0
        for onward in range(4):
            room += is_open(game.board, game.board.neighbour(cell, onward))
        if room > most:
            best, most = way, room
    return best


class Turn:
    """One level of the search: a position, and the moves that did best there last time.

    A reply is packed into one number: the way of snake `n` is `reply >> 2 * n & 3`. Every level is
    made in advance, so that the search allocates no memory.
    """

    def __cinit__(self, game: Duel, number: i32, last: i32) -> None:
        self.game: Duel = game.copy()
        self.number: i32 = checked(number, 0, DEEPEST)
        self.following: Any = Turn(game, number + 1, last) if number < last else None
        self.best_way: i32 = 0
        self.best_reply: i32 = 0
        if not cython.compiled:  # compiled, the .pxd declares the arrays, which start as zeros
            self.replies = [0] * MOST_REPLIES
        self.reply_count: i32 = 0

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def forget(self) -> cython.void:
        """Forgets which moves did best, here and at every later level."""
        self.best_way = self.best_reply = 0
        if self.following is not None:
            self.following.forget()

    def learn_from(self, other: Turn) -> cython.void:
        """Copies which moves did best, here and at every later level."""
        self.best_way, self.best_reply = other.best_way, other.best_reply
        if self.following is not None:
            self.following.learn_from(other.following)


class AlphaBeta:
    """Searches `budget` positions a move, or for as long as it has time if that is `None`.

    Any budget lets it see one turn ahead, except 0, with which it just makes for an apple.
    """

    def __cinit__(self, game: Duel, seed: object, budget: object) -> None:
        checked(game.snakes, 2, 4)
        self.is_timed: flag = budget is None
        self.budget: i64 = 2**60 if budget is None else checked(budget, 0, 2**60)
        self.deepest: i32 = min(DEEPEST, CELLS_OF_MEMORY // game.board.area)
        self.clock_interval: i64 = (
            1 + CELLS_PER_CLOCK_READ // game.board.area if cython.compiled else 1
        )
        self.root: Turn = Turn(game, 0, self.deepest)
        self.territory: Territory = Territory(game)
        self.rng: Rng = Rng(seed)
        self.me: i32 = 0
        self.depth: i32 = 0
        self.nodes: i64 = 0
        self.deadline: f64 = 0
        self.gave_up: flag = False
        self.stopped: flag = False

    if not cython.compiled:  # compiled, `__cinit__` runs exactly once, and cannot be skipped
        __init__ = __cinit__

    def choose(self, game: Duel, seat: object, seconds: f64) -> int:
        """The way to go. Setting `stopped` from another thread cuts the search short."""
        way: i32
        self.begin(game, seat)
        self.deadline = perf_counter() + TIME_SHARE * seconds
        with cython.nogil:
            way = self.decide(game)
        return way

    def leads(self, game: Duel, seat: object) -> list[float]:
        """How far ahead each way leaves the snake, at the greatest depth that the budget allows.

        It is infinity for a forced win, and minus infinity if the rivals can kill the snake.
        """
        self.begin(game, seat)
        self.root.game.copy_from(game)
        self.deadline, self.nodes, self.depth, self.gave_up = inf, 0, 0, False
        leads = [-inf] * 4
        depth: i32
        way: i32
        for depth in range(1, self.deepest + 1):
            deeper = [-inf] * 4
            self.list_replies(self.root, depth)
            for way in range(4):
                if open_ways(game, self.me) >> way & 1:
                    with cython.nogil:
                        value: i32 = self.min_value(self.root, way, depth, -INFINITE, INFINITE)
                    is_decided: flag = not DRAW // 2 < value <= SURE_WIN
                    deeper[way] = value * inf if is_decided else value + RIVAL * game.living
            if self.gave_up:
                break
            leads, self.depth = deeper, depth
        return leads

    def begin(self, game: Duel, seat: object) -> None:
        """Checks the position and the seat of a new search."""
        if not self.root.game.board.fits(game.board):
            raise RuleError("this bot was made for another game")
        self.me = checked(seat, 0, game.snakes - 1)
        if not game.legal_ways(self.me):
            raise RuleError(f"seat {seat} is not to move")
        self.stopped = False

    def decide(self, game: Duel) -> i32:
        self.root.game.copy_from(game)
        return self.deepen() if self.budget else self.towards_apple(game)

    def towards_apple(self, game: Duel) -> i32:
        """With no search: the open way that leads nearest to an apple."""
        way: i32
        ways: i32 = open_ways(game, self.me)
        best: i32 = lsb(ways)
        least: i32 = WIN
        for way in range(4):
            if ways >> way & 1:
                cost: i32 = apple_cost(game.board, game.board.ahead(self.me, way), self.rng)
                if cost < least:
                    best, least = way, cost
        return best

    def deepen(self) -> i32:
        """Iterative deepening: one turn deeper each time, until out of budget or sure to win."""
        depth: i32
        ways: i32 = open_ways(self.root.game, self.me)
        self.nodes = 0
        self.depth = 0
        self.gave_up = False
        self.root.best_way = self.rng.next_below(4)
        while not ways >> self.root.best_way & 1:
            self.root.best_way = (self.root.best_way + 1) & 3
        if popcount(ways) == 1:
            return self.root.best_way
        for depth in range(1, self.deepest + 1):
            hopeful: i32 = self.root.best_way
            value: i32 = self.max_value(self.root, depth, -INFINITE, INFINITE)
            if value < DRAW and depth > 1 and not self.gave_up:
                return hopeful  # all is lost if the rivals play well, so hope that they do not
            if self.gave_up or value > SURE_WIN:
                break
            self.depth = depth
        return self.root.best_way

    def max_value(self, turn: Turn, depth: i32, alpha: i32, beta: i32) -> i32:
        """The value of my best way, which is left in `best_way`."""
        offset: i32
        ways: i32 = open_ways(turn.game, self.me)
        first: i32 = turn.best_way
        best: i32 = -INFINITE
        self.list_replies(turn, depth)
        for offset in range(4):
            way: i32 = (first + offset) & 3
            if not ways >> way & 1:
                continue
            value: i32 = self.min_value(turn, way, depth, max(alpha, best), beta)
            if self.gave_up:
                break
            if value > best:
                best, turn.best_way = value, way
            if best >= beta:
                break
        return best

    def min_value(self, turn: Turn, way: i32, depth: i32, alpha: i32, beta: i32) -> i32:
        """The value of one of my ways, against the rivals' best reply."""
        index: i32
        snake: i32
        worst: i32 = INFINITE
        for index in range(turn.reply_count):
            reply: i32 = turn.replies[index]
            turn.following.game.copy_from(turn.game)
            for snake in range(turn.game.snakes):
                turn.following.game.steer(
                    snake, way if snake == self.me else reply >> 2 * snake & 3
                )
            turn.following.game.advance()
            value: i32 = self.node_value(turn.following, depth - 1, alpha, min(beta, worst))
            if value < worst:
                worst, turn.best_reply = value, reply
                turn.replies[0], turn.replies[index] = reply, turn.replies[0]
            if worst <= alpha or self.gave_up:
                break
        return worst

    def list_replies(self, turn: Turn, depth: i32) -> cython.void:
        """Lists the replies. Of several rivals, one too far away to reach me gets only one way."""
        snake: i32
        index: i32
        way: i32
        head: i32 = turn.game.board.head(self.me)
        turn.replies[0] = 0
        turn.reply_count = 1
        for snake in range(turn.game.snakes):
            if snake == self.me or turn.game.cause[snake] != ALIVE:
                continue
            ways: i32 = open_ways(turn.game, snake)
            distance: i32 = steps_between(turn.game.board, head, turn.game.board.head(snake))
            if turn.game.living > 2 and distance > 2 * depth:
                ways = 1 << roomiest_way(turn.game, snake, ways)
            # Each reply so far takes this rival's first way, and a copy of it takes each other way.
            known: i32 = turn.reply_count
            for index in range(known):
                for way in range(lsb(ways) + 1, 4):
                    if ways >> way & 1:
                        turn.replies[turn.reply_count] = turn.replies[index] | way << 2 * snake
                        turn.reply_count += 1
                turn.replies[index] |= lsb(ways) << 2 * snake
        for index in range(turn.reply_count):  # the last best reply goes first
            if turn.replies[index] == turn.best_reply:
                turn.replies[0], turn.replies[index] = turn.replies[index], turn.replies[0]

    def node_value(self, turn: Turn, depth: i32, alpha: i32, beta: i32) -> i32:
        """The value of a position. A win is better soon, and a loss late."""
        self.count_node()
        if turn.game.cause[self.me] != ALIVE:
            return (-WIN if turn.game.living else DRAW) + turn.number
        if turn.game.living == 1:
            return WIN - turn.number
        if depth == 0:
            return self.territory.evaluate(turn.game, self.me)
        return self.max_value(turn, depth, alpha, beta)

    def count_node(self) -> cython.void:
        """Counts a position, and gives up if the budget or the time is spent."""
        self.nodes += 1
        if self.stopped or (self.depth > 0 and self.nodes >= self.budget):
            self.gave_up = True
        elif self.is_timed and self.nodes % self.clock_interval == 0:
            self.gave_up = perf_counter() > self.deadline


class DuelMind(Mind):
    """`AlphaBeta` for a batch of environments to ask without Python. A level is a budget."""

    def __init__(self, game: Duel, budgets: Sequence[int]) -> None:
        self.game = game
        self.budgets: I64s = array("q", budgets)
        self.search = AlphaBeta(game, 0, 0)
        self.rng = self.search.rng

    def begin(self, level: i32, seed: u64) -> cython.void:
        self.rng.state = seed
        self.search.budget = self.budgets[level]
        self.search.root.forget()

    def choose(self, seat: i32, needs_action: flag) -> i32:
        self.search.me = seat
        way: i32 = self.search.decide(self.game)
        return way

    def copy_from(self, other: Mind) -> cython.void:
        self.rng.state = other.rng.state
        self.search.budget = cython.cast(DuelMind, other).search.budget
        self.search.root.learn_from(cython.cast(DuelMind, other).search.root)
