"""The page on which a game is set up. It is made from the rule set's declared options."""

from functools import partial
from pathlib import Path
from typing import Any

from quadcade.bots.players import HUMAN, RATED, RATING_STEP, bots_of, find_player, levels, rating_of
from quadcade.core.errors import RuleError, one_of
from quadcade.core.game import Title
from quadcade.core.options import Attachment, Choice, Option, Real, Text, Whole
from quadcade.core.seeds import fresh_seed
from quadcade.matches.match import Match
from quadcade.matches.table import new_table
from quadcade.ui.draft import NO_CLOCK, Draft
from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Aside, Page, Row, cycle

_PRESET_NAME = Text("a name", "", "", longest=24)


class SetupPage(Page):
    def __init__(self, shell: Navigator, title: Title) -> None:
        self._shell = shell
        self._title = title
        self._draft = Draft(title, shell.progress)
        self._start: Match | None = None
        self._reshuffle()
        super().__init__(title.label, self._rows, text=title.summary, aside=self._aside)

    def refresh(self) -> None:
        self._draft.remember()
        super().refresh()

    def _aside(self) -> Aside:
        """The very start that Play will lead to. It is made anew only when a choice changes."""
        game, players, start = self._draft.game, tuple(self._draft.players), self._start
        if not start or (start.game, start.seed, start.players) != (game, self._seed, players):
            try:
                self._start = Match(game, players, seed=self._seed)
            except RuleError as error:
                return Aside(text=f"This cannot be played: {error}.")
        return Aside(self._start, game.rule_set.summary)

    def _rows(self) -> list[Row]:
        draft, rule_set = self._draft, self._draft.game.rule_set
        about = "Left and right choose one. Enter keeps this set-up under a name of your own."
        captions = [self._title.rule_set(name).caption for name in self._title.rule_names]
        choices = f"Left and right choose {one_of(captions)}."
        rows = [
            Row("Play", self._play, help="Starts the game in the picture.", is_primary=True),
            Row("Rules", value=rule_set.caption, adjust=self._change_rules, help=choices),
            Row("Preset", self._ask_preset_name, draft.preset, self._change_preset, about),
        ]
        if rule_set.drawn_start:
            rows.append(Row(f"Another {rule_set.drawn_start}", self._reshuffle, keys=("r",)))
        for seat, label in enumerate(draft.game.seats):
            rows += self._seat_rows(seat, label)
        if rule_set.clocks:
            per_turn = rule_set.clocks.expiry_move
            about = "Seconds a turn." if per_turn else "Minutes a side + seconds added each move."
            rows.append(Row("Clock", value=draft.clock, adjust=self._change_clock, help=about))
        return rows + [self._option_row(option) for option in rule_set.options]

    def _play(self) -> None:
        draft = self._draft
        clock = None if draft.clock == NO_CLOCK else draft.clock
        self._shell.begin(new_table(draft.game, draft.players, seed=self._seed, clock=clock))

    def _reshuffle(self) -> None:
        self._seed = fresh_seed(bits=32)

    def _change_rules(self, by: int) -> None:
        self._draft.choose_rules(cycle(self._title.rule_names, self._draft.game.rules, by))

    def _change_clock(self, by: int) -> None:
        draft, clocks = self._draft, self._draft.game.rule_set.clocks
        draft.clock = cycle([NO_CLOCK, *(clocks.presets if clocks else ())], draft.clock, by)

    # Presets

    def _change_preset(self, by: int) -> None:
        draft = self._draft
        draft.choose_preset(cycle(list(draft.presets()), draft.preset, by))

    def _ask_preset_name(self) -> None:
        draft, old = self._draft, self._draft.preset
        is_own = old in draft.own_presets()

        def name_it(text: str) -> None:
            if name := _PRESET_NAME.read(text):
                draft.keep_preset(name)
            elif is_own:
                draft.forget_preset(old)

        question = "Its name (clear it to delete it)" if is_own else "A name for this set-up"
        self._shell.ask_text(question, name_it, old if is_own else "")

    # Players

    def _seat_rows(self, seat: int, label: str) -> list[Row]:
        """All ratings are one choice among the players, with a row of its own for the number."""
        name, ask = self._draft.players[seat], self._shell.ask_text
        choose, rated = partial(self._choose_player, seat), bots_of(self._title).rated
        kinds = "a level or a rating" if rated else "a level"
        example = f" such as {RATED}{rated.usual}" if rated else ""
        rows = [
            Row(
                label,
                partial(ask, f"human, {kinds}{example}, or a bot file", choose, name),
                name,
                partial(self._change_player, seat),
                f"A person, or the computer at {kinds}. Enter names a bot file.",
            )
        ]
        if rated and (rating := rating_of(name)):
            question = f"A rating from {rated.lowest} to {rated.highest}"
            rows.append(
                Row(
                    f"{label}'s rating",
                    partial(ask, question, lambda text: choose(RATED + text), str(rating)),
                    str(rating),
                    partial(self._change_rating, seat, rating),
                    "A rough guide to its strength. If you win three games in four, go up 200.",
                )
            )
        return rows

    def _choose_player(self, seat: int, name: str) -> None:
        self._draft.players[seat] = find_player(name, self._draft.game).name

    def _change_player(self, seat: int, by: int) -> None:
        now, choices = self._draft.players[seat], [HUMAN, *levels(self._draft.game)]
        if rated := bots_of(self._title).rated:
            choices.append(f"{RATED}{rating_of(now) or rated.usual}")
        self._draft.players[seat] = cycle(choices, now, by)

    def _change_rating(self, seat: int, rating: int, by: int) -> None:
        if rated := bots_of(self._title).rated:
            rating = max(rated.lowest, min(rated.highest, rating + by * RATING_STEP))
            self._draft.players[seat] = f"{RATED}{rating}"

    # Options

    def _option_row(self, option: Option[Any]) -> Row:
        label, value = option.caption, self._draft.game.options[option.name]
        set_it = partial(self._draft.set_option, option)
        ask = partial(self._shell.ask_text, f"{label}: {option.accepts}", set_it)
        if isinstance(option, Choice):
            return Row(label, None, option.say(value), partial(self._step, option), option.help)
        if isinstance(option, Whole | Real):
            type_it = partial(ask, f"{value:g}" if isinstance(option, Real) else str(value))
            return Row(label, type_it, option.say(value), partial(self._step, option), option.help)
        if isinstance(option, Attachment):
            choose = partial(self._shell.ask_file, label, partial(self._attach, option))
            name = self._draft.file_names.get(option.name, "") if value else "none"
            return Row(label, choose, name, lambda by: set_it(""), option.help)
        return Row(label, partial(ask, value), value or "…", help=option.help)

    def _step(self, option: Choice | Whole | Real, by: int) -> None:
        value = self._draft.game.options[option.name]
        if isinstance(option, Choice):
            self._draft.set_option(option, cycle(option.choices, value, by))
            return
        if isinstance(option, Whole) and option.doubles:
            value = value * 2 if by > 0 else value // 2
        else:
            value = round(value + by * option.step, 9)
        self._draft.set_option(option, max(option.low, min(option.high, value)))

    def _attach(self, option: Attachment, path: Path) -> None:
        self._draft.set_option(option, str(path))
        self._draft.file_names[option.name] = path.name
