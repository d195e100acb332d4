"""A person at a browser. Each has a context of their own, and so their own secret."""

import json

from playwright.sync_api import expect

from tests.browser.table import flick, wait_for_a_frame

DESKTOP = {"viewport": {"width": 900, "height": 620}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_FORGET = """() => {
  Storage.prototype.setItem = () => {};
  if (location.protocol.startsWith("http")) localStorage.clear();
}"""

# A pong to a later ping proves that the server has read all that was sent before.
_CATCH_UP = """() => new Promise((resolve) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const { sent } = JSON.parse(text);
    if (sent) this.onmessage ??= ({ data }) => JSON.parse(data).sent >= sent && resolve();
    send.call(this, text);
  };
})"""

_HURRY_UNTIL_OFFLINE = """() => {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  const timer = setInterval(() => {
    if (document.body.dataset.online === "true") skipped += 200;
    else clearInterval(timer);
  }, 20);
}"""


class Tab:
    def __init__(self, page, device):
        self.page, self.device = page, device

    def close(self):
        """Leaves the room, and forgets the secret and the name, for the page's next borrower."""
        for page in self.page.context.pages:
            page.evaluate(_FORGET)
        # After `goto` the blank page has no origin, and a late fetch of the icon fails as an error.
        with self.page.expect_navigation(url="about:blank"):
            self.page.evaluate("() => { location.href = 'about:blank'; }")

    def another(self):
        """A second tab of the same browser."""
        return Tab(self.page.context.new_page(), self.device)

    def take_over(self, person, url=None):
        """Opens a room with the secret of somebody who is in it, and who then leaves."""
        source = f"localStorage['quadcade secret'] = '{json.dumps(person.secret)}'"
        session = self.page.context.new_cdp_session(self.page)  # its script ends with it
        session.send("Page.enable")
        session.send("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        self.visit(f"{url or person.server.url}/room/{person.room_id}")
        session.detach()
        person.socket.close()
        return self

    def visit(self, link):
        self.page.goto(link)
        self.is_online()
        return self

    def set_up(self, url, game, rules=None, seats=(), name="Ann", **options):
        """Makes a room from the home page, and returns its invitation."""
        page = self.page
        page.goto(url)
        self.press(page.locator(".games").get_by_role("link", name=game))
        if rules:
            self.press(page.get_by_role("link", name=rules))
            page.wait_for_url("**/*rules=*")
        expect(page.locator("#play")).to_be_enabled()
        if options:
            self.press(page.locator("summary"))
        for option, value in options.items():
            field = page.locator(f"[name={option}], #{option}")
            is_list = field.evaluate("field => field.tagName") == "SELECT"
            field.select_option(str(value)) if is_list else field.fill(str(value))
        page.locator("#name").fill(name)
        for number, choice in enumerate(seats):
            page.locator("#seats select").nth(number).select_option(choice)
        self.press(page.locator("#play"))
        self.is_online()
        return page.locator("#link").input_value()

    def sit(self, name):
        self.page.locator("#name").fill(name)
        self.press(self.button("Sit here").first)

    def invite(self, friend):
        """The friend opens this room's link and sits down, and both say that they are ready."""
        friend.visit(self.page.locator("#link").input_value()).sit("Ben")
        for tab in (friend, self):
            tab.press("I'm ready")

    def button(self, words):
        return self.page.get_by_role("button", name=words, exact=True)

    def press(self, target):
        """With a finger on a phone, and else with the mouse. Words stand for their button."""
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.device is PHONE else target.click()

    def resign(self, words="Resign"):
        self.press(words)
        self.press("Yes")

    def square(self, name):
        cell = self.page.locator(f"[data-square={name}]")
        expect(cell).to_be_visible()
        wait_for_a_frame(self.page)  # Black's board turns round when it is next drawn
        box = cell.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def move(self, squares):
        """A chess move, as two taps or clicks."""
        touch = self.page.touchscreen.tap if self.device is PHONE else self.page.mouse.click
        for name in (squares[:2], squares[2:]):
            touch(*self.square(name))

    def drag(self, squares):
        self.page.mouse.move(*self.square(squares[:2]))
        self.page.mouse.down()
        self.page.mouse.move(*self.square(squares[2:]), steps=3)
        self.page.mouse.up()

    def swipe(self, across, down):
        expect(self.page.locator("#board .seated")).to_be_visible()
        flick(self.page, *((195 + across * far, 400 + down * far) for far in (0, 30, 70)))

    def catch_up(self):
        """In a game with a tick, waits until the server has all that this page has sent."""
        self.page.evaluate(_CATCH_UP)

    def hurry_until_offline(self):
        """The page's clock runs ten times too fast until it gives its socket up."""
        self.page.evaluate(_HURRY_UNTIL_OFFLINE)

    def is_online(self, is_so=True):
        expect(self.page.locator("body")).to_have_attribute("data-online", json.dumps(is_so))

    def is_at(self, number):
        """Waits until the board shows the position after so many moves."""
        expect(self.page.locator("#board .stage")).to_have_attribute("data-number", str(number))

    @property
    def number(self):
        return int(self.page.locator("#board .stage").get_attribute("data-number"))

    def says(self, words):
        expect(self.page.locator("#status")).to_contain_text(words)

    def sees(self, piece):
        expect(self.page.get_by_role("img", name=piece)).to_be_visible()

    def clock(self, seat):
        return self.page.locator(f"[slot=clock-{seat}]")
