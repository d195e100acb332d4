"""Drives the real window with key and mouse events, on a clock that the test winds."""

import time

import pygame

import quadcade
from quadcade.matches.table import new_table
from quadcade.ui.keymap import Key
from quadcade.ui.screens import Page
from quadcade.window.app import App

FRAME = 1 / 60
CODES = {"enter": pygame.K_RETURN}


class Driver:
    """The `window` fixture makes one. Keys are named as in `ui/controls.py`."""

    def __init__(self, size=(960, 600)):
        self.app = App(size)
        self.shell = self.app.shell
        self.wait(0)

    def play(self, game, *players, rules="standard", seed=1, options=None, **match):
        """Starts a game. `match` takes `start`, `clock`, `seconds` and `max_moves`."""
        loaded = quadcade.load(game, rules, **(options or {}))
        self.shell.begin(new_table(loaded, players, seed=seed, **match))
        self.wait(0)

    @property
    def match(self):
        return self.shell.stage.match

    @property
    def state(self):
        return self.match.state

    @property
    def viewer(self):
        return self.shell.stage.viewer

    @property
    def controls(self):
        return self.shell.stage.controls

    @property
    def view(self):
        return self.app.view

    @property
    def page(self):
        """The title of the page on top, if there is one."""
        return self.shell.top.title if isinstance(self.shell.top, Page) else None

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, details))
        self.wait(0)

    def key_down(self, name, place=None):
        self.send(pygame.KEYDOWN, **_key(name, place))

    def key_up(self, name, place=None):
        self.send(pygame.KEYUP, **_key(name, place))

    def press(self, *names, place=None):
        for name in names:
            self.app.handle(pygame.Event(pygame.KEYDOWN, _key(name, place)))
            self.key_up(name, place)

    def answer(self, text):
        """Types into the open question, over any text that it suggests, and presses Enter."""
        self.send(pygame.TEXTINPUT, text=text)
        self.press("enter")

    def choose(self, label):
        """Walks down the page to a row, and presses Enter."""
        self.focus(label)
        self.press("enter")

    def focus(self, label):
        page = self.shell.top
        index = next(i for i, row in enumerate(page.rows) if row.label.startswith(label))
        while page.focus != index:
            self.shell.key(Key("tab"))  # with no frame for each step
        self.wait(0)

    def mouse_down(self, position, button=1):
        self.move(position)
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=button)

    def mouse_up(self, position, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def move(self, position):
        self.send(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))

    def click(self, position, button=1):
        self.mouse_down(position, button)
        self.mouse_up(position, button)

    def drag(self, origin, target, button=1):
        self.mouse_down(origin, button)
        self.move(target)
        self.mouse_up(target, button)

    def wheel(self, notches):
        self.send(pygame.MOUSEWHEEL, x=0, y=notches)

    def wait(self, seconds):
        """Lets so much time pass in frames of 1/60 s, and draws the last of them."""
        while seconds > FRAME:
            self.shell.update(FRAME)
            seconds -= FRAME
        self.app.frame(seconds)

    def until(self, condition, patience=60):
        """Lets frames pass until `condition()` holds. Bots think in real time meanwhile."""
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.shell.update(FRAME)
            time.sleep(0.0002)
        self.wait(0)

    def screenshot(self, path):
        pygame.image.save(self.app.canvas, path)


def _key(name, place):
    mod = pygame.KMOD_LCTRL if name.startswith("ctrl+") else 0
    name = name.removeprefix("ctrl+")
    code = ord(name) if len(name) == 1 else CODES.get(name) or getattr(pygame, f"K_{name.upper()}")
    scancode = getattr(pygame, f"KSCAN_{(place or name).upper()}", 0)
    return {"key": code, "scancode": scancode, "mod": mod, "unicode": name * (len(name) == 1)}
