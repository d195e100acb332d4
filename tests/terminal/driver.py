"""Runs the real terminal front end under Textual's pilot."""

import asyncio
import contextlib
import functools
import time

from textual import events

import quadcade
from quadcade.matches.table import new_table
from quadcade.terminal.app import TerminalApp
from quadcade.ui.screens import Question


def piloted(test):
    """Lets pytest run an `async def` test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Terminal:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.shell = app, pilot, app.shell

    @property
    def match(self):
        return self.shell.stage.match

    @property
    def state(self):
        return self.match.state

    @property
    def text(self):
        return str(self.app.grid.cells)

    async def press(self, *keys):
        """The pilot waits for an idle processor, up to a second a key. Only a text box needs it."""
        for key in keys:
            if isinstance(self.shell.top, Question):
                await self.pilot.press(key)
            else:
                await self.app.on_event(events.Key(key, None))
                await self.pilot.pause(0)

    async def click(self, position):
        await self.mouse("MouseDown", position)
        await self.mouse("MouseUp", position)

    async def mouse(self, kind, position, button=1):
        """The pilot's own clicks go straight to a widget; these arrive as a terminal's do."""
        x, y = position
        event = getattr(events, kind)(None, x, y, 0, 0, button, False, False, False, x, y)
        await self.app.on_event(event)

    def find(self, words):
        """Where the screen first shows these words."""
        lines = self.text.splitlines()
        return next((line.index(words), y) for y, line in enumerate(lines) if words in line)

    async def until(self, condition, patience=60):
        """Winds the game's time on until `condition()` holds, and draws every fourth step."""
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, f"it never happened:\n{self.text}"
            for _ in range(4):
                self.shell.update(0.05)
                if condition():
                    break
            await self.mouse("MouseMove", (-1, -1), 0)
            await asyncio.sleep(0.001)


@contextlib.asynccontextmanager
async def terminal(game=None, *players, rules="standard", options=None, size=(80, 24), **match):
    """The terminal at the menu or, given a game, playing it. The seed is 1 by default."""
    app = TerminalApp()
    if game:
        loaded = quadcade.load(game, rules, **(options or {}))
        app.shell.begin(new_table(loaded, players, **{"seed": 1, **match}))
    try:
        async with app.run_test(size=size) as pilot:
            driver = Terminal(app, pilot)
            await driver.until(lambda: driver.text.strip())
            yield driver
    finally:
        app.shell.close()
