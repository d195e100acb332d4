"""Iterative deepening and time management: search one ply deeper each round, until a limit.

The early rounds are not wasted. They leave a move to play whenever time runs out, and what they
put into the tables orders the moves of the next round.
"""

import math
import time
import warnings
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from quadcade.core.errors import IllegalMoveError, RuleError
from quadcade.core.rng import COMPILED
from quadcade.games.chess import CLAIM_DRAW, Board, Move
from quadcade.games.chess.bots.assistants import Assistants
from quadcade.games.chess.bots.context import SearchContext
from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.network import Network
from quadcade.games.chess.bots.network_file import shipped_network
from quadcade.games.chess.bots.scores import MATE, SURE_MATE
from quadcade.games.chess.bots.search import search_root
from quadcade.games.chess.bots.sizes import DEEPEST

Weights: TypeAlias = Sequence[tuple[int, int]]
Thoughts: TypeAlias = tuple["Thought", ...]

MOST_THREADS, MOST_LINES = 256, 256

ONLY_MOVE_DEPTH = 4  # on a clock, a forced move is searched just enough to have a score
DEPTH_PER_MATE_MOVE = 6  # on a clock, a mate in n is played once the depth is n times this

HANDOVER_SECONDS = 0.002  # kept back from a move's time, for the answer to reach the referee
EXPECTED_MOVES_LEFT = 22
INCREMENT_SHARE = 0.75  # how much of the increment a move spends
MOST_FAIR_SHARES = 3  # a hard move may take this many times its share of the clock
AIM_SHARE = 0.6  # a round that starts later than this part of the share would overrun it
# The aim is stretched for a new best move, and shrinks for each round that it stays the best.
MOST_PATIENCE, PATIENCE_LOST_A_ROUND, LEAST_PATIENCE = 1.6, 0.15, 0.7


@dataclass(frozen=True)
class Limits:
    """When a search ends. With none set, it runs until it is stopped or can go no deeper."""

    depth: int = DEEPEST
    nodes: int = 2**62
    """Those of the first thread."""
    seconds: float = math.inf
    """Never longer than this."""
    aim: float = math.inf
    """No new round starts after about this long: sooner if the choice is clear, later if not."""
    mate: int = 0
    """A mate in at most this many moves is enough."""
    moves: Collection[Move | str] = ()
    """If any are legal, only these are considered."""
    threads: int = 1
    """With more than one, the same search may end differently each time."""
    multipv: int = 1
    """How many lines to find, each with another first move."""

    def __post_init__(self) -> None:
        for name, most in (("threads", MOST_THREADS), ("multipv", MOST_LINES)):
            if getattr(self, name) not in range(1, most + 1):
                raise ValueError(f"{name} is from 1 to {most}, not {getattr(self, name)!r}")


def share_of_clock(left: float, increment: float, moves_to_go: int) -> tuple[float, float]:
    """The `seconds` and the `aim` for one move. `moves_to_go` is 0 if no more time will come."""
    moves = min(moves_to_go or EXPECTED_MOVES_LEFT, EXPECTED_MOVES_LEFT)
    fair = left / moves + INCREMENT_SHARE * increment
    most = min(MOST_FAIR_SHARES * fair, (0.8 if moves == 1 else 0.5) * left)
    return most, AIM_SHARE * min(fair, most)


@dataclass(frozen=True)
class Thought:
    """What the engine believes after a round."""

    line: list[Move]
    score: int
    """In hundredths of a pawn, for the side to move."""
    depth: int
    farthest: int
    """The longest line that was looked at, in plies: UCI's `seldepth`."""
    nodes: int
    seconds: float
    others: Thoughts = ()
    """The next best lines, if `multipv` asked for more than one."""

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def mate(self) -> int | None:
        """In how many moves the side to move mates or, if negative, is mated."""
        if abs(self.score) < SURE_MATE:
            return None
        moves = (MATE - abs(self.score) + 1) // 2
        return moves if self.score > 0 else -moves


def one_for_each_move(lines: Iterable[Thought]) -> list[Thought]:
    """Of the lines that begin with the same move, only the first."""
    by_move: dict[Move, Thought] = {}
    for each in lines:
        by_move.setdefault(each.move, each)
    return list(by_move.values())


class Searcher(ABC):
    """What our engine and an outside one both offer. Each runs one search at a time."""

    _searches = 0

    def think(self, board: Board, limits: Limits) -> Thought:
        """The last thought of a search."""
        *_, last = self.analyse(board, limits)
        return last

    @abstractmethod
    def analyse(self, board: Board, limits: Limits) -> Iterator[Thought]: ...

    @abstractmethod
    def stop(self) -> None: ...

    def _as_only_search(self, thoughts: Iterator[Thought]) -> Iterator[Thought]:
        """The same thoughts, which are refused once another search has begun."""
        self._searches += 1
        number = self._searches

        def guarded() -> Iterator[Thought]:
            while number == self._searches:
                if (thought := next(thoughts, None)) is None:
                    return
                yield thought
            raise RuleError("this engine has begun another search since; use an engine for each")

        return guarded()


def moves_to_search(board: Board, limits: Limits) -> list[Move]:
    legal = board.legal_moves()
    if not legal:
        raise IllegalMoveError("the game is over")
    wanted = set()
    for move in limits.moves.split() if isinstance(limits.moves, str) else limits.moves:
        try:
            wanted.add(board.read_move(move))
        except RuleError as error:
            warnings.warn(f"a move of the limits is left out: {error}", stacklevel=3)
    return [move for move in legal if move in wanted] or legal


class Engine(Searcher):
    """Finds good moves under any of the rule sets. It remembers from one search to the next.

    By default it is at its strongest. Given the `weights` of a hand-made evaluation, it runs the
    fixed search of the levels, as it does under the course rules and in plain Python.
    """

    def __init__(self, megabytes: int = 16, weights: Weights | Network | None = None) -> None:
        if weights is None:
            weights = shipped_network() if COMPILED else TUNED
        evaluation = (TUNED, weights) if isinstance(weights, Network) else (weights, None)
        self.context = SearchContext(megabytes, *evaluation)
        self._assistants = Assistants(self.context, lambda: SearchContext(1, *evaluation))

    def analyse(self, board: Board, limits: Limits) -> Iterator[Thought]:
        """One thought a round, and at least one. `stop` counts from this call on."""
        began = time.perf_counter()
        moves = moves_to_search(board, limits)
        self._assistants.dismiss()
        self.context.begin(board, set(board.legal_moves()) - set(moves))
        self.context.node_limit = min(limits.nodes, Limits.nodes)
        self.context.allow(limits.seconds - (time.perf_counter() - began))
        return self._as_only_search(self._deepen(moves, limits, began))

    def stop(self) -> None:
        """Ends the search at once. Any thread may call this."""
        self.context.stopped = True
        self._assistants.stop()

    def _deepen(self, moves: list[Move], limits: Limits, began: float) -> Iterator[Thought]:
        on_board = [move for move in moves if move != CLAIM_DRAW]
        lines = [Thought([move], 0, 0, 0, 0, 0) for move in on_board[: int(limits.multipv)]]
        steady, deepest = 0, min(max(limits.depth, 1), DEEPEST)
        for depth in range(1, deepest + 1):
            self._assistants.keep_up(int(limits.threads) - 1, depth, lines[0].score)
            found = self._search_round(depth, lines, began)
            steady = steady + 1 if found and found[0].move == lines[0].move else 0
            # If this round was cut short, the last one fills the gaps.
            best, *others = lines = one_for_each_move(found + lines)[: len(lines)]
            searched = tuple(each for each in others if each.depth)
            thought = self._thought(best.line, best.score, best.depth, began, searched)
            forced = len(moves) == 1 and limits.seconds < math.inf and depth >= ONLY_MOVE_DEPTH
            yield thought
            if self.context.stopped or forced or _is_enough(thought, limits, steady):
                break
        self._assistants.dismiss()

    def _search_round(self, depth: int, earlier: list[Thought], began: float) -> list[Thought]:
        """The best lines. Each is the best that is left once the others' first moves are barred."""
        context, found = self.context, list[Thought]()
        for guess in earlier:
            if earlier[1:]:  # the table remembers only the move of the last line
                taken = {each.move for each in found}
                context.suggest(next(each.move for each in earlier if each.move not in taken))
            if not search_root(context, depth, guess.score):
                break
            found.append(self._thought(context.best_line(), context.best_score, depth, began))
            context.set_barred(found[-1].move, True)
        for each in found:
            context.set_barred(each.move, False)
        return sorted(found, key=lambda each: -each.score)

    def _thought(
        self, line: list[Move], score: int, depth: int, began: float, others: Thoughts = ()
    ) -> Thought:
        """With the nodes and the time that the search has taken so far."""
        nodes, seconds = self.context.nodes + self._assistants.nodes, time.perf_counter() - began
        return Thought(line, score, depth, self.context.farthest, nodes, seconds, others)


def fixed_engine(megabytes: int = 1) -> Engine:
    """One that gives the same result for the same nodes in every release."""
    return Engine(megabytes, TUNED)


def _is_enough(thought: Thought, limits: Limits, steady: int) -> bool:
    """Whether to play now, with the same move having been best for `steady` rounds."""
    if thought.mate is not None:
        if 0 < thought.mate <= limits.mate:
            return True
        # The search is selective, so a quicker mate can still turn up for some rounds.
        if limits.seconds < math.inf and thought.depth >= DEPTH_PER_MATE_MOVE * abs(thought.mate):
            return True
    patience = max(MOST_PATIENCE - PATIENCE_LOST_A_ROUND * steady, LEAST_PATIENCE)
    return thought.seconds >= limits.aim * patience
