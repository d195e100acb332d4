"""A *plan* is what the set-up page sends: the game that a room is for."""

import dataclasses
from typing import Any

import msgspec

from quadcade.core import registry
from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.core.game import Game, Title
from quadcade.core.options import Option, Value, Whole
from quadcade.matches.clock import Clock
from quadcade.web import limits


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    game: str
    rules: str = "standard"
    rules_version: int | None = None
    options: dict[str, Value] = {}
    clock: str | None = None
    is_public: bool = False
    """Whether the page of games in play lists it."""


def game_of(plan: Plan) -> Game:
    """Raises `RuleError`. It may take a while, as it opens whatever is attached."""
    title = registry.title(plan.game)
    rule_set = title.rule_set(plan.rules, plan.rules_version)
    declared = {option.name: option for option in offered_options(title, rule_set.options)}
    values = {}
    for name, given in plan.options.items():
        if name not in declared:
            way_out = f"choose {one_of(declared)}" if declared else "it has none"
            raise OptionError(f"this game has no option {quoted(name)}; {way_out}")
        values[name] = declared[name].read_stored(given)  # `read` would open a file by its name
    game = Game(title, rule_set, values)
    if plan.clock is not None:
        Clock(plan.clock, game)
    return game


def offered_options(title: Title, options: tuple[Option[Any], ...]) -> list[Option[Any]]:
    """The options, with the board no larger than the server allows."""
    sides = {name for rule_set in title.rule_sets for name in rule_set.size_options}
    return [
        dataclasses.replace(option, high=min(option.high, limits.BOARD_SIDE))
        if isinstance(option, Whole) and option.name in sides
        else option
        for option in options
    ]
