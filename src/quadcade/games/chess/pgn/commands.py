"""The values that programs keep inside comments, such as `[%clk 0:04:58]`."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from quadcade.core.errors import RuleError, quoted
from quadcade.games.chess.rules.arrows import COLORS, Arrow

CLOCK = re.compile(r"\[%clk\s+(?:(\d{1,6}):)?(\d{1,6}):(\d{1,2}(?:\.\d*)?)\s*\]")
EVALUATION = re.compile(
    r"\[%eval\s+(?:#([-+]?\d{1,4})|([-+]?(?:\d{1,6}\.?\d*|\.\d+)))(?:,(\d{1,4}))?\s*\]"
)
ARROWS = re.compile(r"\[%c[as]l\s([^\[\]]*)\]")
ANY_COMMAND = re.compile(r"\[%[^\[\]]*\]")

_ARROW = re.compile(r"([GRYB])([a-h][1-8])([a-h][1-8])?")
_COLOR_OF_LETTER = {color[0].upper(): color for color in COLORS}


@dataclass(frozen=True)
class Evaluation:
    """An engine's verdict, from White's side: either `centipawns`, or a `mate` in so many moves."""

    centipawns: int | None = None
    mate: int | None = None
    depth: int | None = None

    def __post_init__(self) -> None:
        given = [each for each in (self.centipawns, self.mate) if each is not None]
        if len(given) != 1 or not isinstance(given[0], int):
            raise RuleError("an evaluation has either centipawns or mate, as a whole number")


def read_clock(comment: str) -> float | None:
    found = CLOCK.search(comment)
    return found and 3600 * int(found[1] or 0) + 60 * int(found[2]) + float(found[3])


def write_clock(seconds: float) -> str:
    if not isinstance(seconds, int | float) or not (math.isfinite(seconds) and seconds >= 0):
        raise RuleError(f"a clock is the seconds that are left, not {quoted(seconds)}")
    whole, thousandths = divmod(round(1000 * seconds), 1000)
    fraction = f".{thousandths:03}".rstrip(".0")
    return f"[%clk {whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}{fraction}]"


def read_evaluation(comment: str) -> Evaluation | None:
    found = EVALUATION.search(comment)
    if found is None:
        return None
    depth = int(found[3]) if found[3] else None
    if found[1]:
        return Evaluation(mate=int(found[1]), depth=depth)
    return Evaluation(round(100 * float(found[2])), depth=depth)


def write_evaluation(evaluation: Evaluation) -> str:
    if not isinstance(evaluation, Evaluation):
        raise RuleError(f"give an Evaluation, such as Evaluation(35), not {quoted(evaluation)}")
    pawns = evaluation.centipawns
    value = f"#{evaluation.mate}" if pawns is None else f"{pawns / 100:.2f}"
    return f"[%eval {value}{'' if evaluation.depth is None else f',{evaluation.depth}'}]"


def read_arrows(comment: str) -> list[Arrow]:
    return [
        Arrow(origin, target or origin, _COLOR_OF_LETTER[letter])
        for listed in ARROWS.findall(comment)
        for letter, origin, target in _ARROW.findall(listed)
    ]


def write_arrows(arrows: Iterable[Arrow]) -> str:
    """Rings go in `[%csl]`, and the arrows proper in `[%cal]`."""
    lists: dict[str, list[str]] = {"csl": [], "cal": []}
    for arrow in arrows:
        target = "" if arrow.is_ring else arrow.target
        lists["cal" if target else "csl"].append(arrow.color[0].upper() + arrow.origin + target)
    return " ".join(f"[%{name} {','.join(each)}]" for name, each in lists.items() if each)


def prose(comment: str) -> str:
    """Its words, without the commands."""
    return " ".join(ANY_COMMAND.sub(" ", comment).split())
