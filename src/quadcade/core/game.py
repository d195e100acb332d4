"""How a game describes itself.

A *title* is a game as the menu lists it. It has one or more *rule sets*, such as `standard` and
`course`. A rule set with its options chosen is a `Game`, from which states are started.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Generic, TypeAlias

from typing_extensions import TypeVar

from quadcade.core.errors import OptionError, PositionError, one_of, quoted
from quadcade.core.options import Option
from quadcade.core.seeds import check_seed, fresh_seed

Options: TypeAlias = Mapping[str, Any]
StateT = TypeVar("StateT", covariant=True, default=Any)
"""The game's own subclass of `State`."""

LONGEST_POSITION = 8_000_000


@dataclass(frozen=True)
class Clocks:
    """The clocks that suit a rule set. A match runs them; a state never sees one."""

    presets: tuple[str, ...]
    """What menus offer: `minutes+increment` for a whole game, or seconds for a turn."""
    expiry_move: str | None = None
    """Set if the clock times people's turns: the move that is played when it runs out."""


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[StateT]):
    """One way to play a game. A change in behaviour is a new `version`, and the old one stays."""

    name: str
    summary: str
    new: Callable[[Game, int, str | None], StateT]
    """Makes the first state from the game, a seed and an optional position."""
    label: str = ""
    """What players call it, where its name does not say enough."""
    version: int = 1
    options: tuple[Option[Any], ...] = ()
    presets: Mapping[str, Options] = field(default_factory=dict, hash=False)
    """Some choices of options that are worth a name."""
    seats: Callable[[Options], tuple[str, ...]] = lambda options: ("Player",)
    """The name of each seat."""
    seconds: float = 0.1
    """A bot's time for each move, by default."""
    max_moves: Callable[[Options], int] = lambda options: 10_000
    """Where a game between bots is stopped, by default."""
    opponent: str = "medium"
    """Who takes the seats after the first, when no players are named."""
    drawn_start: str = ""
    """The word for what the seed draws at the start, such as `map`, if a player may choose it."""
    clocks: Clocks | None = None
    can_undo: bool = False
    """Whether a person may take a move back."""
    can_agree_draw: bool = False
    score_options: tuple[str, ...] = ()
    """The options that give a game a list of best scores of its own, such as its size."""
    size_options: tuple[str, ...] = ()
    """Those of them that are the size of the board, which a list of scores always names."""
    opening: Callable[[Game, int], str] | None = None
    """A varied, fair start for a seed, where tournament games would otherwise all begin alike."""
    pairing_games: int = 2
    """The games of a tournament's pairing, by default: more where luck has more to say."""
    shifted_options: Callable[[Options], Options] = lambda options: {}
    """The options to change for a rematch, in which each player moves one seat back."""

    @property
    def caption(self) -> str:
        """Its name on a set-up page."""
        return self.label or self.name.capitalize()


@dataclass(frozen=True, kw_only=True)
class Title:
    """A game as the menu lists it. This is what a game registers."""

    name: str
    label: str
    summary: str
    package: str
    """The name of the game's package, from which its optional parts are found."""
    rule_sets: tuple[RuleSet, ...]
    move_help: str = ""
    """How a move is typed, with examples."""
    endings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """How an outcome's reason is put to people, where the reason itself is too terse."""
    environments: Mapping[str, Options] = field(default_factory=dict, hash=False)
    """The game's ids in Gymnasium, each with the keywords that it stands for."""
    moves_a_number: int = 1
    """How many moves share a number, as White's and Black's do in chess."""

    @property
    def rule_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rules.name for rules in self.rule_sets))

    def rule_set(self, name: object, version: object = None) -> RuleSet:
        """The rule set of that name; by default, its newest version."""
        wanted = str(name).strip().lower()
        versions = {rules.version: rules for rules in self.rule_sets if rules.name == wanted}
        if not versions:
            raise OptionError(
                f"{self.name} has no rules {quoted(name)}; choose {one_of(self.rule_names)}"
            )
        if version is None:
            return versions[max(versions)]
        if not isinstance(version, int) or version not in versions:
            raise OptionError(
                f"the {wanted} rules of {self.name} have no version {quoted(version)} in this "
                f"release, only {one_of(sorted(versions))}"
            )
        return versions[version]


class Game(Generic[StateT]):
    """A rule set with its options chosen. It never changes; `new` starts a state."""

    def __init__(self, title: Title, rule_set: RuleSet[StateT], options: Options) -> None:
        declared = {option.name: option for option in rule_set.options}
        values = {name: option.default for name, option in declared.items()}
        for given, value in options.items():
            name = given.strip().lower().replace("-", "_")
            if name not in declared:
                way_out = f"choose {one_of(declared)}" if declared else "it has none"
                raise OptionError(
                    f"{rule_set.name} {title.name} has no option {quoted(given)}; {way_out}"
                )
            values[name] = declared[name].read(value)
        self.title = title
        self.rule_set = rule_set
        self.name = title.name
        self.rules = rule_set.name
        self.rules_version = rule_set.version
        self.options: Options = MappingProxyType(values)
        self.seats = rule_set.seats(self.options)
        self.seconds = rule_set.seconds
        self.max_moves = rule_set.max_moves(self.options)

    def new(self, seed: int | None = None, start: str | None = None) -> StateT:
        """A fresh state: the same for the same seed, and from the position `start` if given."""
        if start is not None:
            if not isinstance(start, str) or len(start) > LONGEST_POSITION:
                raise PositionError(
                    f"a position is text of up to {LONGEST_POSITION:,} characters, "
                    f"not {quoted(start)}"
                )
            start = start.removeprefix("\ufeff").strip()
        return self.rule_set.new(self, fresh_seed() if seed is None else check_seed(seed), start)

    @property
    def _key(self) -> tuple[str, str, int, tuple[tuple[str, Any], ...]]:
        return self.name, self.rules, self.rules_version, tuple(self.options.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        changed = "".join(
            f", {option.name}={self.options[option.name]!r}"
            for option in self.rule_set.options
            if self.options[option.name] != option.default
        )
        return f"quadcade.load({self.name!r}, rules={self.rules!r}{changed})"
