"""What every board gets from the stage."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import flick

_ADD_BUTTON = """document.body.insertAdjacentHTML("beforeend", `<button
  style="position: fixed; top: 0; width: 90px; height: 60px" onclick="this.remove()">Again`)"""


@pytest.mark.parametrize("game", ["2048", "snake", "chess", "worms"])
def test_a_tap_just_after_a_flick_on_the_board_is_not_lost(page, table, game):
    table(game, seats=[0])
    page.evaluate(_ADD_BUTTON)
    flick(page, (300, 300), (340, 300), (400, 300))
    page.touchscreen.tap(40, 30)
    expect(page.get_by_role("button", name="Again")).to_have_count(0)
