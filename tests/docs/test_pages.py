"""The manual's tables match the code, its links lead somewhere, and no example goes untested."""

import re

from docs import tables
from tests.docs.pages import PAGES, ROOT, blocks, every_page

TESTED_IN = {
    "sh": "test_commands.py",
    "python": "test_programs.py",
    "pycon": "test_programs.py",
    "toml": "tests/challenges/test_files.py",
    "nginx": "tests/web/test_nginx.py",
    "text": "none: it is what a command prints",
}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))


@every_page
def test_the_tables_are_those_of_the_code(page):
    text = page.read_text("utf-8")
    assert tables.with_tables(text) == text, "run `make docs`"


@every_page
def test_links_lead_somewhere(page):
    for target, heading in links(page):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert heading in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in titles
            ]


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) <= {ROOT / target for target, _ in links(readme)}


@every_page
def test_every_example_is_in_a_language_that_has_tests(page):
    assert {language for language, _ in blocks(page)} <= TESTED_IN.keys()
