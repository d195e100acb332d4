"""What the teams and their worms are called."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from quadcade.core.errors import OptionError, RuleError, quoted
from quadcade.core.options import Text
from quadcade.games.worms.rules.worm import check_name

LONGEST_NAME = 24
TEAMS = ("Red", "Blue", "Green", "Gold")
WORMS = (
    ("Pepper", "Ember", "Rusty", "Chili", "Ruby", "Brick"),
    ("Splash", "Indigo", "Frosty", "Misty", "Denim", "Puddle"),
    ("Sprout", "Basil", "Pickle", "Moss", "Olive", "Fern"),
    ("Nugget", "Honey", "Waffle", "Sunny", "Custard", "Amber"),
)


@dataclass(frozen=True)
class Names(Text):
    """Names with commas between them. One left blank or left out keeps its default."""

    of_worms: bool = False

    def read(self, given: object) -> str:
        text = super().read(given)
        for name in filter(None, _split(text)):
            if len(name) > LONGEST_NAME:
                raise OptionError(f"{self.name}: {quoted(name)} is over {LONGEST_NAME} characters")
            try:
                if self.of_worms:
                    check_name(name)
            except RuleError as error:
                raise OptionError(f"{self.name}: {error}") from None
        return text


def team_names(text: str, teams: int) -> tuple[str, ...]:
    given = _split(text)
    return tuple(next(given, "") or default for default in TEAMS[:teams])


@functools.lru_cache(maxsize=16)
def worm_names(text: str, teams: int, worms: int) -> tuple[str, ...]:
    """A name for each worm's id."""
    given = _split(text)
    return tuple(next(given, "") or default for team in WORMS[:teams] for default in team[:worms])


def shifted(text: str, count: int, by: int) -> str:
    """The text of `count` names, with the first `by` of them moved to the end."""
    given = _split(text)
    names = [next(given, "") for _ in range(count)]
    return ",".join(names[by:] + names[:by]).rstrip(",")


def _split(text: str) -> Iterator[str]:
    return map(str.strip, text.split(","))
