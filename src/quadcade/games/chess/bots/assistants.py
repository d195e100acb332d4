"""More threads for one search, in the way that is called Lazy SMP.

The work is not divided at all. Each thread searches the same position, and they share only the
transposition table. They soon drift apart, and each finds there what the others have worked out.
"""

import threading
from collections.abc import Callable

from quadcade.games.chess.bots.context import SearchContext
from quadcade.games.chess.bots.search import search_root
from quadcade.games.chess.bots.sizes import DEEPEST

SHALLOWEST = 5  # a round before this is over sooner than a thread starts


class Assistants:
    """The contexts of the other threads. `make` makes one, when it is first needed."""

    def __init__(self, leader: SearchContext, make: Callable[[], SearchContext]) -> None:
        self._leader, self._make = leader, make
        self._contexts: list[SearchContext] = []
        self.nodes = 0

    def search(self, count: int, depth: int, expected: int) -> int:
        """The leader's `search_root`, with that many assistants. None outlasts it."""
        if not count or depth < SHALLOWEST:
            return search_root(self._leader, depth, expected)
        self._contexts += [self._make() for _ in range(count - len(self._contexts))]
        running: dict[threading.Thread, SearchContext] = {}
        try:
            for context in self._contexts[:count]:
                context.assist(self._leader)
                thread = threading.Thread(
                    target=_deepen, args=(context, depth, expected), daemon=True
                )
                thread.start()
                running[thread] = context
            return search_root(self._leader, depth, expected)
        finally:
            for context in running.values():
                context.stopped = True
            for thread, context in running.items():
                thread.join()
                self.nodes += context.nodes


def _deepen(context: SearchContext, first: int, expected: int) -> None:
    for depth in range(first, DEEPEST + 1):
        search_root(context, depth, expected)
        if context.stopped:
            return
        expected = context.best_score
