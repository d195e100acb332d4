"""The pages of the manual, and the examples in them."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    """Each fenced block, as its language and its text."""
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def examples(page, language):
    return [text for kind, text in blocks(page) if kind == language]


def every_example(language, is_wanted=bool):
    """Runs a test for each such block of the manual, which it gets as `example`."""
    found = [
        pytest.param(text, id=f"{page.name}-{number}")
        for page in PAGES
        for number, text in enumerate(examples(page, language), 1)
        if is_wanted(text)
    ]
    assert found
    return pytest.mark.parametrize("example", found)
