"""State and events become pixels. There is no event loop, so GIFs and environments use it too."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
