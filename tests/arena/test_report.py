import base64
import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from quadcade.arena.report import pages
from tests.arena.classroom import quickly, rows, write_class

LONG = "Maximiliana Featherstonehaugh-Cholmondly"
NAMES = ["Zoë Müller", "<b>bold", "=1+1", "<!--<script>", LONG]
SECRETS = ["Müller", "M\\u00fcller", "bold", "1+1", "Featherstone", "private", "whisper"]
DUEL = ("snake", "--rules", "duel", "--games", "1", "--max-moves", "3", "--seed", "1")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    bots = dict.fromkeys(NAMES, "return 'west' if state.snakes[seat].head.x > 5 else 'east'")
    bots["=1+1"] = "raise ValueError('<i>private</i>')"
    bots[LONG] = "print('whisper', 100 - state.healths[seat]); return 'north'"
    quickly(*DUEL, write_class(folder / "class", bots), "--aliases", out=folder / "out")
    return folder / "out"


def page_of(out, name):
    return out / next(
        r["feedback"] for r in rows(out / "aliases.csv") if r["player"].lstrip("'") == name
    )


def all_text(path):
    """With whatever it holds in base 64, but for the player's own code."""
    text = re.sub(r"<script( type=.module.)?>.*?</script>", "", path.read_text("utf-8"), flags=re.S)
    for packed in re.findall(r'(?:"|base64,)((?:H4sI|ewog)[\w+/=]+)"', text):
        content = base64.b64decode(packed)
        text += (gzip.decompress(content) if packed[0] == "H" else content).decode()
    return text


def test_the_old_columns_come_first_and_names_stay_text(out):
    lines = rows(out / "standings.csv")
    assert list(lines[0])[-5:] == ["forfeits", "student", "id", "status", "flags"]
    assert {line["player"] for line in lines} == {*NAMES, "'=1+1"} - {"=1+1"}
    assert len(list((out / "logs").iterdir())) == len(list((out / "feedback").iterdir())) == 5


def test_what_is_to_be_published_has_nothing_of_any_student_but_an_alias(out):
    text = "".join(map(all_text, [out / "index.html", *(out / "replays").iterdir()]))
    assert [word for word in SECRETS if word in text] == []
    assert "updates" in text
    assert all(row["alias"] in text for row in rows(out / "aliases.csv"))


def test_a_students_page_has_nothing_of_a_classmates_but_an_alias(out):
    for name, own in (("=1+1", ["1+1", "private"]), (LONG, ["Featherstone", "whisper"])):
        text = all_text(page_of(out, name))
        assert [word for word in SECRETS if word in text] == own


def test_aliases_stay_and_so_does_the_choice_to_use_them(out):
    before = (out / "aliases.csv").read_bytes()
    quickly(*DUEL, out.parent / "class", out=out)
    assert (out / "aliases.csv").read_bytes() == before
    assert "Featherstone" not in all_text(out / "index.html")


def test_a_page_that_is_full_keeps_the_worst_games(unrun_bots, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "LARGEST_FEEDBACK", 1)
    folder = write_class(tmp_path / "class", {"ann": "pass"})
    quickly("2048", folder, "--games", "3", "--max-moves", "20", "--seed", "1", out=tmp_path)
    text = (tmp_path / "feedback" / "ann.html").read_text("utf-8")
    (kept,) = json.loads(re.search(r'application/json">(.*?)</script>', text)[1])["own"]
    scores = [int(game["score_0"]) for game in rows(tmp_path / "games.csv")]
    assert scores[int(kept)] == min(scores) < max(scores)


def test_the_report_says_if_there_was_no_sandbox(tmp_path, monkeypatch):
    monkeypatch.setattr("quadcade.sandbox.walls.notice", lambda: "there is no sandbox")
    folder = write_class(tmp_path / "class", {"ann": "pass"})
    printed = quickly("2048", folder, "--games", "1", "--max-moves", "1", out=tmp_path)
    assert printed.count("there is no sandbox") == 1
    assert "there is no sandbox" in (tmp_path / "index.html").read_text("utf-8")


@pytest.fixture
def tab(browser):
    with browser.page() as page:
        size = page.viewport_size
        yield page
        page.goto("about:blank")
        page.set_viewport_size(size)


@pytest.mark.parametrize(("width", "media"), [(1366, "screen"), (360, "screen"), (700, "print")])
def test_the_standings_fit_with_long_names(tab, out, width, media):
    tab.set_viewport_size({"width": width, "height": 768})
    tab.emulate_media(media=media)
    tab.goto((out / "private.html").as_uri())
    expect(tab.locator("#games tbody tr")).to_have_count(10)
    expect(tab.locator("#standings")).to_contain_text("<b>bold")
    expect(tab.locator("#forfeits")).to_contain_text("ValueError: <i>private</i>")
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    rating = tab.locator("#standings tbody b").first.bounding_box()
    assert rating["x"] + rating["width"] < width
    tab.emulate_media(media="screen")


def test_a_game_has_a_link_and_ends_with_the_winners_name(tab, out):
    tab.set_viewport_size({"width": 360, "height": 640})
    game = next(each for each in rows(out / "games.csv") if each["reason"].startswith("forfeit"))
    tab.goto(f"{(out / 'private.html').as_uri()}#game-{game['record'][8:-5]}")
    expect(tab.locator("quadcade-replay .bar strong")).to_have_text(f"{game['winner']} wins")
    close = tab.get_by_role("button", name="Close")
    expect(close).to_be_in_viewport(ratio=1)
    close.click()
    expect(tab.locator("#viewer")).to_be_hidden()


def test_a_students_page_stands_alone_and_shows_the_output_beside_its_move(tab, out, tmp_path):
    (tmp_path / "mine.html").write_bytes(page_of(out, LONG).read_bytes())
    tab.set_viewport_size({"width": 1366, "height": 768})
    tab.goto((tmp_path / "mine.html").as_uri())
    longest = tab.locator("#games tr").filter(has_not_text="forfeited").get_by_role("link")
    longest.first.click()
    expect(tab.locator(".note")).to_contain_text("whisper 0")
    tab.keyboard.press("ArrowRight")
    expect(tab.locator(".note")).to_contain_text("whisper 1")
    tab.go_back()
    expect(tab.locator("#viewer")).to_be_hidden()
