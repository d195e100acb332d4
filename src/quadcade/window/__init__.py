"""The window, in pygame. `BlockWindow` is for block games of your own."""

import quadcade.draw  # noqa: F401  (it quiets pygame, so it must come first)
from quadcade.window.block_window import BlockWindow

__all__ = ["BlockWindow"]
