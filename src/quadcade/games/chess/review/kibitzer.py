"""The engine as an onlooker: it thinks about whatever position is on the board."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import quadcade
from quadcade.games.chess import Board, Move
from quadcade.games.chess.bots.engine import Engine, Limits
from quadcade.games.chess.review.wording import line_text, score_text

LINES = 3
NODES = 6_000_000 if quadcade.COMPILED else 60_000
"""After so many it rests."""

_PLIES_SHOWN = 10


class EngineLine(NamedTuple):
    move: Move
    score: str
    text: str
    depth: int


class Kibitzer:
    """`lines` holds its best few, each with another first move, and improves by itself."""

    def __init__(self) -> None:
        self.lines: tuple[EngineLine, ...] = ()
        self._engine = Engine()
        self._thread = ThreadPoolExecutor(1, "kibitzer")
        self._work: Future[None] | None = None
        self._board: Board | None = None
        self._changing = threading.Lock()

    @property
    def is_thinking(self) -> bool:
        return self._work is not None and not self._work.done()

    def look_at(self, board: Board | None) -> None:
        """Drops the last position for this one, or for none."""
        with self._changing:
            self._board, self.lines = board and board.copy(), ()
            self._engine.stop()
        self._work = self._thread.submit(self._think, self._board) if self._board else None

    def close(self) -> None:
        self.look_at(None)
        self._thread.shutdown()

    def _think(self, board: Board) -> None:
        with self._changing:  # so that a stop cannot slip in between the check and the start
            if board is not self._board or not board.to_move:
                return
            thoughts = self._engine.analyse(board, Limits(nodes=NODES, multipv=LINES))
        for thought in thoughts:
            lines = tuple(
                EngineLine(
                    each.move,
                    score_text(each, board),
                    line_text(board, each.line[:_PLIES_SHOWN]),
                    each.depth,
                )
                for each in (thought, *thought.others)
            )
            with self._changing:
                if board is not self._board:
                    return
                self.lines = lines
