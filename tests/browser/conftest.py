import pytest

from tests.browser.table import SIZE, Table


@pytest.fixture
def page(browser):
    with browser.page(viewport=SIZE, has_touch=True) as page:
        yield page
        page.evaluate("window.board?.destroy(), window.board = undefined")
        if page.viewport_size != SIZE:
            page.set_viewport_size(SIZE)


@pytest.fixture
def table(page):
    """Opens a board: `table("chess", seats=[0], start=...)`."""
    return lambda *arguments, **keywords: Table(page, *arguments, **keywords)
