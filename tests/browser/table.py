"""A game's board in a page, with the test as its server: nothing is answered until it says so."""

import json
import time
from urllib.parse import urlsplit

import quadcade
from quadcade.browser import assets
from quadcade.browser.feed import Feed
from quadcade.core import registry
from quadcade.matches.match import Match

SIZE = {"width": 900, "height": 600}

_ADDRESS = "http://127.0.0.1/"
"""Playwright answers for it, and nothing is sent."""
_PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">"""

_OPEN = """async (text) => {
  const { setup, frame, seats, lag } = JSON.parse(text);
  const { openBoard } = await import("/quadcade/browser/stage.js");
  const { mount } = await import(`/${setup.module}`);
  window.board?.destroy();
  localStorage.clear();
  document.body.innerHTML = '<div id="board" style="height: 100vh"></div>';
  Object.assign(window, { sent: [], said: [] });
  window.board = openBoard(document.getElementById("board"), mount, setup, {
    send: (...move) => sent.push(move),
    say: (words) => said.push(words),
    lag: () => lag,
    keys: document,
  });
  board.setSeats(seats);
  board.show(frame);
}"""


def wait_for_a_frame(page):
    """After it, the page has heard all input so far, and has drawn what it knows."""
    page.evaluate("new Promise(requestAnimationFrame)")


def draw_seldom(page):
    """With no graphics card, a battle at sixty frames a second takes a whole core."""
    page.evaluate("() => { window.requestAnimationFrame = (draw) => setTimeout(draw, 200) }")


def flick(page, *points):
    """Drags a finger through these points, and lifts it. However slow the machine is, the events
    say that they are 8 ms apart.
    """
    session, began = page.context.new_cdp_session(page), time.time()
    kinds = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
    for number, kind in enumerate(kinds):
        touches = [{"x": x, "y": y} for x, y in points[number : number + 1]]
        event = {"type": kind, "touchPoints": touches, "timestamp": began + 0.008 * number}
        session.send("Input.dispatchTouchEvent", event)
        wait_for_a_frame(page)  # or the browser may merge two moves into one
    session.detach()


class Table:
    def __init__(self, page, name, *, seats=(0,), start=None, lag=0, **options):
        game = quadcade.load(name, **options)
        self.page = page
        self.match = Match(game, ["human"] * len(game.seats), seed=1, start=start)
        self.feed = Feed(self.match)
        self.match.listeners.append(self._tell)
        if page.url != _ADDRESS:  # or else it has the modules already
            page.route(f"{_ADDRESS}**", _serve)
            page.goto(_ADDRESS)
        self.setup = assets.setup_of(self.match.game) | {"look": assets.look_of(self.match.game)}
        opening = {"setup": self.setup, "frame": self.feed.frame, "seats": seats, "lag": lag}
        page.evaluate(_OPEN, json.dumps(opening))
        wait_for_a_frame(page)

    def sent(self):
        """The moves sent since the last call, each as `[seat, move, number]`."""
        wait_for_a_frame(self.page)
        return self.page.evaluate("sent.splice(0)")

    def answer(self):
        """Plays the moves that were sent, and returns their texts."""
        moves = self.sent()
        for seat, move, number in moves:
            assert number == len(self.match.moves)
            self.match.play({seat: move})
        return [move for _, move, _ in moves]

    def _tell(self, change):
        update = json.dumps(self.feed.update(change))
        self.page.evaluate("(text) => board.update(JSON.parse(text))", update)
        wait_for_a_frame(self.page)


def _serve(route):
    if path := urlsplit(route.request.url).path.lstrip("/"):
        modules = assets.modules(*map(registry.title, registry.BUILT_IN))
        route.fulfill(body=modules.get(path, ""), content_type="text/javascript")
    else:
        route.fulfill(body=_PAGE, content_type="text/html")
