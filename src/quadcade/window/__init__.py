"""The window, in pygame. `BlockWindow` is for block games of your own."""

from quadcade.window.block_window import BlockWindow

__all__ = ["BlockWindow"]
