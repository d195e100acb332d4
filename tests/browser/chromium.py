"""One Chromium for a whole run of the tests. Opening a window is dear, so tests borrow them."""

import asyncio
import contextlib
from collections import defaultdict

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000
"""Nothing takes that long, but the machine may be busy."""

_UNWANTED = [
    # These double the cost of a window, or of a navigation.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("RenderDocument", "ProactivelySwapBrowsingInstance", "BackForwardCache"),
    # Our flag replaces Playwright's own, which has these. They swallow input, or go on line.
    *("PaintHolding", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
]


class Chromium:
    """Use it only while it is `awake`."""

    def __init__(self, path):
        expect.set_options(timeout=PATIENCE_MS)
        self._idle_pages = defaultdict(list)
        self._playwright = sync_playwright().start()
        self._loop = asyncio.get_running_loop()
        flags = ["--disable-gpu", f"--disable-features={','.join(_UNWANTED)}"]
        with self.awake():
            self._browser = self._playwright.chromium.launch(executable_path=path, args=flags)

    @contextlib.contextmanager
    def awake(self):
        """Playwright leaves its event loop marked as running, and no other test could run one."""
        asyncio._set_running_loop(self._loop)
        try:
            yield self
        finally:
            asyncio._set_running_loop(None)

    @contextlib.contextmanager
    def page(self, **settings):
        """A page in a context of its own, as the last borrower with these settings left it.

        An error in a script of that context fails the test, and so does one on the console.
        """
        idle, errors = self._idle_pages[repr(settings)], []
        page = idle.pop() if idle else self._browser.new_context(**settings).new_page()
        context = page.context
        context.set_default_timeout(PATIENCE_MS)
        listeners = {
            "weberror": lambda event: errors.append(event.error),
            "console": lambda line: _is_our_error(line) and errors.append(line.text),
        }
        for event, listener in listeners.items():
            context.on(event, listener)
        yield page
        for other in set(context.pages) - {page}:
            other.close()
        for event, listener in listeners.items():
            context.remove_listener(event, listener)
        idle.append(page)
        assert not errors, errors

    def close(self):
        with self.awake():
            self._browser.close()
            self._playwright.stop()


def _is_our_error(line):
    """Tests cut the network on purpose, and Chromium then complains."""
    is_outage = line.text.startswith(("WebSocket connection to", "Failed to load resource: net::"))
    return line.type == "error" and not is_outage
