"""Nim in the browser: the JSON that board.js draws."""

from typing import Any

from quadcade.plugin import Presenter, WebPart
from quadcade_nim.rules import Nim


class NimPresenter(Presenter[Nim, int]):
    def state(self, state: Nim, number: int) -> dict[str, Any]:
        return {"sticks": state.sticks, "moves": state.legal_moves()}

    def seconds(self, step: object) -> float:
        return 0.8


PART = WebPart(NimPresenter)
