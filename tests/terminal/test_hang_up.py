"""Closing the terminal ends the program, even in the middle of a frame."""

import os
import sys

import pytest
from textual.drivers._writer_thread import WriterThread

from quadcade.terminal.hang_up import forgiving_output


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_textuals_writer_outlives_the_terminal(monkeypatch):
    emulator, terminal = os.openpty()
    os.close(emulator)
    with os.fdopen(terminal, "w") as closed:
        monkeypatch.setattr(sys, "__stderr__", closed)
        with forgiving_output():
            writer = WriterThread(sys.__stderr__)
            writer.write("a frame" * 10_000)
            writer.write("another")
            writer._queue.put(None)
            writer.run()
        assert writer._queue.empty() and sys.__stderr__ is closed
