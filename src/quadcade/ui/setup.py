"""The page on which a game is set up. It is made from the rule set's declared options."""

import contextlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from quadcade.bots.players import (
    HUMAN,
    RATED,
    RATING_STEP,
    bots_of,
    default_players,
    find_player,
    levels,
    rating_of,
)
from quadcade.core.errors import OptionError, RuleError
from quadcade.core.game import Game, Options, Title
from quadcade.core.options import Attachment, Choice, Option, Real, Text, Whole
from quadcade.core.seeds import fresh_seed
from quadcade.matches.match import Match
from quadcade.matches.table import new_table
from quadcade.storage.progress import LAST_USED, Choices
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Aside, Page, Row

T = TypeVar("T")

NO_CLOCK = "none"
USUAL, OWN = "Usual", "Your own"
_PRESET_NAME = Text("a name", "", "", longest=24)


def cycle(choices: Sequence[T], current: T, by: int) -> T:
    """The choice before or after the current one, going round."""
    return (
        choices[(choices.index(current) + by) % len(choices)] if current in choices else choices[0]
    )


class SetupPage(Page):
    """It opens as it was last left, and each rule set remembers its own choices."""

    def __init__(self, shell: Navigator, title: Title) -> None:
        self._shell = shell
        self._title = title
        self._seed = fresh_seed(bits=32)
        self._chosen = ""
        self._preview: Aside | None = None
        self._kept = shell.progress.setups(title.name)
        used = [choices.rules for name, choices in self._kept if name == LAST_USED]
        wanted = (*used, "standard", *title.rule_names)
        self._choose_rules(next(name for name in wanted if name in title.rule_names))
        super().__init__(title.label, self._rows, text=title.summary, aside=self._aside)

    def refresh(self) -> None:
        """Whatever has changed is stored at once."""
        if self._choices() != self._stored:
            self._keep(LAST_USED)
        super().refresh()

    def _choose_rules(self, name: str) -> None:
        self._game = Game(self._title, self._title.rule_set(name), {})
        self._players = default_players(self._game)
        self._clock = NO_CLOCK
        self._file_names: dict[str, str] = {}
        if last := self._named().get(LAST_USED):
            self._adopt(last)
        self._stored = self._choices()

    def _named(self) -> dict[str, Choices]:
        """What is stored for these rules."""
        return {name: each for name, each in self._kept if each.rules == self._game.rules}

    def _choices(self) -> Choices:
        game = self._game
        changed = {
            option.name: game.options[option.name]
            for option in game.rule_set.options
            if game.options[option.name] != option.default
        }
        return Choices(game.rules, changed, list(self._players), self._clock, {**self._file_names})

    def _adopt(self, choices: Choices) -> None:
        """Takes on all of them that still make sense."""
        rule_set, options = self._game.rule_set, {}
        for option in rule_set.options:
            with contextlib.suppress(KeyError, OptionError):
                options[option.name] = option.read_stored(choices.options[option.name])
        self._players, self._file_names = list(choices.players), dict(choices.file_names)
        is_offered = rule_set.clocks and choices.clock in rule_set.clocks.presets
        self._clock = choices.clock if is_offered else NO_CLOCK
        self._use(options)

    def _keep(self, name: str) -> None:
        self._stored = self._choices()
        self._shell.progress.keep_setup(self._title.name, name, self._stored)
        others = (
            each for each in self._kept if (each[0], each[1].rules) != (name, self._game.rules)
        )
        self._kept = [(name, self._stored), *others]

    def _presets(self) -> dict[str, Choices]:
        """The rule set's own, which leave the players and the names alone, and then a person's."""
        now, rule_set = self._choices(), self._game.rule_set
        texts = {option.name for option in rule_set.options if isinstance(option, Text)}
        names = {name: value for name, value in now.options.items() if name in texts}
        presets = {
            name: msgspec.structs.replace(now, options={**names, **options})
            for name, options in {USUAL: {}, **rule_set.presets}.items()
        }
        return presets | {name: each for name, each in sorted(self._named().items()) if name}

    def _preset(self) -> str:
        """The name of the choices as they stand. Of several, the last one chosen is meant."""
        now = self._choices()
        fitting = [name for name, each in self._presets().items() if each == now]
        return self._chosen if self._chosen in fitting else next(reversed(fitting), OWN)

    def _change_preset(self, by: int) -> None:
        presets = self._presets()
        self._chosen = cycle(list(presets), self._preset(), by)
        self._adopt(presets[self._chosen])

    def _ask_preset_name(self) -> None:
        old = self._preset()

        def name_it(text: str) -> None:
            name = _PRESET_NAME.read(text)
            if name:
                self._keep(name)
                self._chosen = name
            elif old in self._named():
                self._shell.progress.forget_setup(self._title.name, self._game.rules, old)
                self._kept = self._shell.progress.setups(self._title.name)

        is_own = old in self._named()
        question = "Its name; none forgets it" if is_own else "A name for this set-up"
        self._shell.ask_text(question, name_it, old * is_own)

    def _aside(self) -> Aside:
        """The very start that Play will lead to."""
        game, shown = self._game, self._preview and self._preview.picture
        wanted = game, self._seed, tuple(self._players)
        if not isinstance(shown, Match) or (shown.game, shown.seed, shown.players) != wanted:
            try:
                self._preview = Aside(
                    Match(game, self._players, seed=self._seed), game.rule_set.summary
                )
            except RuleError as error:
                return Aside(text=f"This cannot be played: {error}.")
        assert self._preview is not None
        return self._preview

    def _reshuffle(self) -> None:
        self._seed = fresh_seed(bits=32)

    def _rows(self) -> list[Row]:
        game, rule_set = self._game, self._game.rule_set
        about = "Left and right choose one. Enter keeps this set-up under a name of your own."
        rows = [
            Row("Play", self._play, help="Starts the game in the picture.", is_primary=True),
            Row("Rules", value=rule_set.caption, adjust=self._change_rules, help=rule_set.summary),
            Row("Preset", self._ask_preset_name, self._preset(), self._change_preset, about),
        ]
        if rule_set.drawn_start:
            rows.append(Row(f"Another {rule_set.drawn_start}", self._reshuffle, keys=("r",)))
        for seat, label in enumerate(game.seats):
            rows.append(
                Row(
                    label,
                    partial(self._ask_player, seat),
                    self._players[seat],
                    partial(self._change_player, seat),
                    "A person, or a level of the computer. Press Enter to name a bot file.",
                )
            )
            if rating := rating_of(self._players[seat]):
                about = "A rough guide to its strength. If you win three games in four, go up 200."
                adjust = partial(self._change_rating, seat, rating)
                rows.append(Row(f"{label}'s rating", value=str(rating), adjust=adjust, help=about))
        if rule_set.clocks:
            per_turn = rule_set.clocks.expiry_move
            about = "Seconds a turn." if per_turn else "Minutes a side + seconds added each move."
            rows.append(Row("Clock", value=self._clock, adjust=self._change_clock, help=about))
        return rows + [self._option_row(option) for option in rule_set.options]

    def _option_row(self, option: Option[Any]) -> Row:
        label = option.caption
        value = self._game.options[option.name]
        ask = partial(
            self._shell.ask_text, f"{label}: {option.accepts}", partial(self._set, option)
        )
        if isinstance(option, Choice):
            return Row(label, None, option.say(value), partial(self._step, option), option.help)
        if isinstance(option, Whole | Real):
            text = f"{value:g}" if isinstance(option, Real) else str(value)
            return Row(
                label,
                partial(ask, text),
                option.say(value),
                partial(self._step, option),
                option.help,
            )
        if isinstance(option, Attachment):
            choose = partial(self._shell.ask_file, label, partial(self._attach, option))
            name = self._file_names.get(option.name, "") if value else "none"
            return Row(label, choose, name, lambda by: self._set(option, ""), option.help)
        return Row(label, partial(ask, value), value or "…", help=option.help)

    def _step(self, option: Choice | Whole | Real, by: int) -> None:
        value = self._game.options[option.name]
        if isinstance(option, Choice):
            self._set(option, cycle(option.choices, value, by))
            return
        if isinstance(option, Whole) and option.doubles:
            value = value * 2 if by > 0 else value // 2
        else:
            value = round(value + by * option.step, 9)
        self._set(option, max(option.low, min(option.high, value)))

    def _attach(self, option: Attachment, path: Path) -> None:
        self._file_names[option.name] = path.name
        self._set(option, str(path))

    def _set(self, option: Option[Any], value: object) -> None:
        self._use({**self._game.options, option.name: value})
        self.refresh()

    def _use(self, options: Options) -> None:
        self._game = game = Game(self._title, self._game.rule_set, options)
        usual = default_players(game)
        self._players = [*self._players, *usual[len(self._players) :]][: len(game.seats)]

    def _change_rules(self, by: int) -> None:
        self._choose_rules(cycle(self._title.rule_names, self._game.rules, by))
        self._keep(LAST_USED)

    def _change_player(self, seat: int, by: int) -> None:
        """All ratings are one choice, with a row of its own for the number."""
        now, choices = self._players[seat], [HUMAN, *levels(self._game)]
        if rated := bots_of(self._title).rated:
            choices.append(f"{RATED}{rating_of(now) or rated.usual}")
        self._players[seat] = cycle(choices, now, by)

    def _change_rating(self, seat: int, rating: int, by: int) -> None:
        if rated := bots_of(self._title).rated:
            rating = max(rated.lowest, min(rated.highest, rating + by * RATING_STEP))
            self._players[seat] = f"{RATED}{rating}"

    def _ask_player(self, seat: int) -> None:
        def choose(name: str) -> None:
            self._players[seat] = find_player(name, self._game).name
            self.refresh()

        self._shell.ask_text(
            "human, a level, or the path of a bot file", choose, self._players[seat]
        )

    def _change_clock(self, by: int) -> None:
        clocks = self._game.rule_set.clocks
        self._clock = cycle([NO_CLOCK, *(clocks.presets if clocks else ())], self._clock, by)

    def _play(self) -> None:
        clock = None if self._clock == NO_CLOCK else self._clock
        self._shell.begin(new_table(self._game, self._players, seed=self._seed, clock=clock))
