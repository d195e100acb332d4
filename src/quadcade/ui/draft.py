"""A draft is a game that is being set up: its rules, options, players and clock, and presets."""

import contextlib
from typing import Any

import msgspec

from quadcade.bots.players import default_players
from quadcade.core.errors import OptionError
from quadcade.core.game import Game, Options, Title
from quadcade.core.options import Option, Text
from quadcade.storage.progress import LAST_USED, Choices, Progress

NO_CLOCK = "none"
USUAL, OWN = "Usual", "Your own"


class Draft:
    """The choices on a game's set-up page. Each rule set's are remembered from last time."""

    def __init__(self, title: Title, progress: Progress) -> None:
        self._title = title
        self._progress = progress
        self._last_preset = ""
        setups = progress.setups(title.name)
        # A copy, so that presets work even while nothing can be stored.
        self._kept = {(each.rules, name): each for name, each in setups}
        used = [each.rules for name, each in setups if name == LAST_USED]
        wanted = (*used, "standard", *title.rule_names)
        self._load(next(name for name in wanted if name in title.rule_names))

    def choose_rules(self, name: str) -> None:
        self._load(name)
        self._keep(LAST_USED)

    def set_option(self, option: Option[Any], value: object) -> None:
        self._use({**self.game.options, option.name: value})

    def remember(self) -> None:
        """Stores the choices for next time, if they have changed."""
        if self._choices() != self._remembered:
            self._keep(LAST_USED)

    # Presets

    def presets(self) -> dict[str, Choices]:
        """The rule set's own, which leave the players and the names alone, and then a person's."""
        now, rule_set = self._choices(), self.game.rule_set
        texts = {option.name for option in rule_set.options if isinstance(option, Text)}
        names = {name: value for name, value in now.options.items() if name in texts}
        built_in = {
            name: msgspec.structs.replace(now, options={**names, **options})
            for name, options in {USUAL: {}, **rule_set.presets}.items()
        }
        return built_in | self.own_presets()

    def own_presets(self) -> dict[str, Choices]:
        names = sorted(name for rules, name in self._kept if rules == self.game.rules)
        return {name: self._kept[self.game.rules, name] for name in names if name != LAST_USED}

    @property
    def preset(self) -> str:
        """The name of the choices as they stand. If several fit, it is the one chosen last."""
        now = self._choices()
        fitting = [name for name, each in self.presets().items() if each == now]
        return self._last_preset if self._last_preset in fitting else next(reversed(fitting), OWN)

    def choose_preset(self, name: str) -> None:
        self._last_preset = name
        self._adopt(self.presets()[name])

    def keep_preset(self, name: str) -> None:
        self._last_preset = name
        self._keep(name)

    def forget_preset(self, name: str) -> None:
        del self._kept[self.game.rules, name]
        self._progress.forget_setup(self._title.name, self.game.rules, name)

    # To and from what is stored

    def _load(self, rules: str) -> None:
        self.game = Game(self._title, self._title.rule_set(rules), {})
        self.players = default_players(self.game)
        self.clock = NO_CLOCK
        self.file_names: dict[str, str] = {}
        """For an option that holds a file's content, such as a map, the name of that file."""
        if last := self._kept.get((rules, LAST_USED)):
            self._adopt(last)
        self._remembered = self._choices()

    def _keep(self, name: str) -> None:
        self._remembered = self._kept[self.game.rules, name] = self._choices()
        self._progress.keep_setup(self._title.name, name, self._remembered)

    def _choices(self) -> Choices:
        game = self.game
        changed = {
            option.name: game.options[option.name]
            for option in game.rule_set.options
            if game.options[option.name] != option.default
        }
        return Choices(game.rules, changed, list(self.players), self.clock, dict(self.file_names))

    def _adopt(self, choices: Choices) -> None:
        """Takes on all of them that still make sense."""
        rule_set, options = self.game.rule_set, {}
        for option in rule_set.options:
            with contextlib.suppress(KeyError, OptionError):
                options[option.name] = option.read_stored(choices.options[option.name])
        self.players, self.file_names = list(choices.players), dict(choices.file_names)
        is_offered = rule_set.clocks and choices.clock in rule_set.clocks.presets
        self.clock = choices.clock if is_offered else NO_CLOCK
        self._use(options)

    def _use(self, options: Options) -> None:
        """An option may change the number of seats. New ones get the usual players."""
        self.game = game = Game(self._title, self.game.rule_set, options)
        usual = default_players(game)
        self.players = [*self.players, *usual[len(self.players) :]][: len(game.seats)]
