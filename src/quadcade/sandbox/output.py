"""Keeps what a run prints, up to a cap, and knows which request each piece belongs to."""

import os
import threading
from collections import deque
from collections.abc import Callable

from quadcade.core.text import printable_lines

OUTPUT_CAP = 32 * 1024
"""The bytes of a run's output that are kept: half from its start, and half from its end."""

_GAP = b"\n[output left out]\n"
_DIVIDER = b"\xff"
"""We write this into the pipe between two requests. No UTF-8 text has it."""
_PIPE_BYTES = 65536
_REST = 0.005


class Output:
    """A pipe, and a thread that empties it. Read the result once it is closed."""

    def __init__(self, on_print: Callable[[bytes], None] | None = None) -> None:
        reading_end, self.writing_end = os.pipe()
        self._on_print = on_print
        self._request = 0
        self._head: list[tuple[int, bytes]] = []
        self._tail: deque[tuple[int, bytes]] = deque()
        self._room = self._tail_room = OUTPUT_CAP // 2
        self._has_gap = False
        self._closed = threading.Event()
        self._reader = threading.Thread(target=self._read, args=(reading_end,), daemon=True)
        self._reader.start()

    def next_request(self) -> None:
        os.write(self.writing_end, _DIVIDER)

    def close(self) -> None:
        os.close(self.writing_end)
        self._closed.set()
        self._reader.join(1.0)

    def text(self) -> str:
        return _readable(b"".join(piece for _, piece in self._pieces()))

    def by_request(self) -> dict[int, str]:
        """What was printed, by the request's number from 0. Silent requests are left out."""
        joined: dict[int, bytes] = {}
        for request, piece in self._pieces():
            joined[request] = joined.get(request, b"") + piece
        return {request: _readable(content) for request, content in joined.items()}

    def _pieces(self) -> list[tuple[int, bytes]]:
        gap = [(self._head[-1][0], _GAP)] if self._has_gap else []
        return [*self._head, *gap, *self._tail]

    def _read(self, descriptor: int) -> None:
        with os.fdopen(descriptor, "rb", buffering=0) as stream:
            while chunk := stream.read(_PIPE_BYTES):
                if self._on_print:
                    self._on_print(chunk)
                pieces = chunk.split(_DIVIDER)
                for request, piece in enumerate(pieces, self._request):
                    if piece:
                        self._keep(request, piece)
                self._request += len(pieces) - 1
                if not any(pieces):
                    self._closed.wait(_REST)  # waking for each divider would slow every request

    def _keep(self, request: int, piece: bytes) -> None:
        first, rest = piece[: self._room], piece[self._room :]
        if first:
            self._head.append((request, first))
            self._room -= len(first)
        if rest:
            self._tail.append((request, rest))
            self._tail_room -= len(rest)
        while self._tail_room < 0:
            self._has_gap = True
            earlier, oldest = self._tail.popleft()
            if kept := oldest[-self._tail_room :]:
                self._tail.appendleft((earlier, kept))
            self._tail_room += len(oldest) - len(kept)


def _readable(content: bytes) -> str:
    return printable_lines(content.decode(errors="replace"))
