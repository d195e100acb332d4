"""Takes the picture of serving.md from a real server, in Chromium."""

import contextlib
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from docs.pictures import save
from tests.web.pages import DESKTOP, PHONE, Tab
from tests.web.serving import Served

GAP = 8


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Served(Path(folder), "--url", "https://example.org")) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        screen = {"width": 1100, "height": 844}
        ann = Tab(browser.new_page(viewport=screen, color_scheme="dark"), DESKTOP)
        ben = Tab(browser.new_page(**PHONE), PHONE)
        ann.set_up(server.url, "Chess", clock="5+3")
        ben.visit(ann.page.url).sit("Ben")
        for tab in (ann, ben):
            tab.press("I'm ready")
        for number, move in enumerate(["e2e4", "e7e5", "g1f3", "b8c6", "f1b5"]):
            (ann, ben)[number % 2].is_at(number)
            (ann, ben)[number % 2].move(move)
        ben.says("Your move")
        ann.press("Room")
        ann.page.wait_for_timeout(500)
        left, right = (Image.open(io.BytesIO(tab.page.screenshot())) for tab in (ann, ben))
    sheet = Image.new("RGB", (left.width + GAP + right.width, left.height), "white")
    sheet.paste(left)
    sheet.paste(right, (left.width + GAP, 0))
    save(sheet, "serving")


if __name__ == "__main__":
    main()
