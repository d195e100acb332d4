import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table import Table
from tests.web.serving import PATIENCE

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser(chromium):
    # Playwright runs an event loop, which must be gone before other tests start theirs.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def context(browser):
    return browser.new_context(viewport={"width": 900, "height": 600}, has_touch=True)


@pytest.fixture
def page(context):
    """A tab. An error in any of its scripts fails the test."""
    page, errors = context.new_page(), []
    page.set_default_timeout(1000 * PATIENCE)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def table(page):
    """Opens a board: `table("chess", seats=[0], start=...)`."""
    return lambda *arguments, **keywords: Table(page, *arguments, **keywords)
