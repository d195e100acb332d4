"""Finds games by name: the built-in ones, and those that other packages register."""

import copyreg
import functools
import pkgutil
from typing import Any

from quadcade.core.errors import OptionError, one_of, quoted
from quadcade.core.game import Game, Title
from quadcade.core.state import State

BUILT_IN = {
    "snake": "quadcade.games.snake:TITLE",
    "chess": "quadcade.games.chess:TITLE",
    "worms": "quadcade.games.worms:TITLE",
    "2048": "quadcade.games.twenty48:TITLE",
}
ENTRY_POINTS = "quadcade.games"


def load(
    name: str, /, rules: str = "standard", rules_version: int | None = None, **options: Any
) -> Game[State[Any]]:
    """The game of that name, with these rules and options."""
    found = title(name)
    return Game(found, found.rule_set(rules, rules_version), options)


@functools.lru_cache(maxsize=32)
def reload(where: str, rules: str, version: int, options: tuple[tuple[str, Any], ...]) -> Game:
    """Unpickles a `Game` by its address, since a sandbox may not see the entry points."""
    found: Title = pkgutil.resolve_name(where)
    return Game(found, found.rule_set(rules, version), dict(options))


def _pickled(game: Game) -> tuple[Any, ...]:
    where = address(game.name)
    return reload, (where, game.rules, game.rules_version, tuple(game.options.items()))


copyreg.pickle(Game, _pickled)


def names() -> list[str]:
    """The name of every game, the built-in ones first."""
    return list(dict.fromkeys([*BUILT_IN, *_installed()]))


def address(name: object) -> str:
    """Where the game of that name, in any letter case, is defined."""
    wanted = str(name).strip().lower()
    where = BUILT_IN.get(wanted) or _installed().get(wanted)
    if where is None:
        raise OptionError(f"there is no game {quoted(name)}; choose {one_of(names())}")
    return where


def title(name: object) -> Title:
    where = address(name)
    try:
        found: Title = pkgutil.resolve_name(where)
    except Exception as error:
        if where in BUILT_IN.values():
            raise
        raise OptionError(f"the game {name} ({where}) does not load: {error}") from error
    return found


@functools.cache
def _installed() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    return {point.name.lower(): point.value for point in entry_points(group=ENTRY_POINTS)}
