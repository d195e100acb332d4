"""More threads for one search, in the way that is called Lazy SMP.

The work is not divided at all. Each thread searches the same position, and they share only the
transposition table. They soon drift apart, and each finds there what the others have worked out.
"""

import threading
from collections.abc import Callable

from quadcade.games.chess.bots.context import SearchContext
from quadcade.games.chess.bots.search import search_root
from quadcade.games.chess.bots.sizes import DEEPEST

SHALLOWEST = 3  # a round before this is over sooner than a thread starts
FARTHEST_AHEAD = 3  # an assistant rests beyond this, so it soon ends if its search is abandoned


class Assistants:
    """The other threads of the leader's search. `make` makes a context when one is needed."""

    def __init__(self, leader: SearchContext, make: Callable[[], SearchContext]) -> None:
        self._leader, self._make = leader, make
        self._contexts: list[SearchContext] = []
        self._threads: dict[SearchContext, threading.Thread] = {}
        self._depth = self._expected = 0

    @property
    def nodes(self) -> int:
        return sum(context.nodes for context in self._threads)

    def keep_up(self, count: int, depth: int, expected: int) -> None:
        """Has that many at work on the round that the leader now begins, or on later ones."""
        self._depth, self._expected = depth, expected
        if not count or depth < SHALLOWEST:
            return
        self._contexts += [self._make() for _ in range(count - len(self._contexts))]
        for context in self._contexts[:count]:
            if context not in self._threads:
                context.assist(self._leader)
            elif self._threads[context].is_alive():
                continue
            thread = threading.Thread(target=self._deepen, args=(context,), daemon=True)
            thread.start()
            self._threads[context] = thread

    def stop(self) -> None:
        """Any thread may call this."""
        for context in self._contexts:
            context.stopped = True

    def dismiss(self) -> None:
        """Ends their searches, and waits for that."""
        self.stop()
        while self._threads:
            self._threads.popitem()[1].join()

    def _deepen(self, context: SearchContext) -> None:
        depth, expected = self._depth, self._expected
        while depth <= min(self._depth + FARTHEST_AHEAD, DEEPEST) and not context.stopped:
            search_root(context, depth, expected)
            depth, expected = max(depth + 1, self._depth), context.best_score
