"""The menu and the pages behind it: past games, scores and settings."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from quadcade.core import registry
from quadcade.core.errors import FileError, OptionError, one_of
from quadcade.core.game import Title
from quadcade.core.text import plural
from quadcade.matches import wording
from quadcade.storage import captions
from quadcade.storage.formats import Listing, other_formats, read_games
from quadcade.storage.library import SavedGame
from quadcade.storage.scores import score_lines
from quadcade.ui.challenge_list import ChallengesPage
from quadcade.ui.game_list import GameList
from quadcade.ui.key_settings import KeysPage
from quadcade.ui.navigator import Navigator
from quadcade.ui.progress_page import ProgressPage
from quadcade.ui.screens import Home, Page, Row
from quadcade.ui.setup import SetupPage


class Menus:
    def __init__(self, shell: Navigator) -> None:
        self._shell = shell
        self._titles = list(self._drawable_titles())

    def home(self) -> Home:
        return Home(self._titles, self._home_rows)

    def _drawable_titles(self) -> Iterator[Title]:
        for name in registry.names():
            try:
                title = registry.title(name)
            except OptionError as error:
                self._shell.say(str(error))
                continue
            if self._shell.device.can_show(title):
                yield title

    def _home_rows(self) -> list[Row]:
        shell = self._shell
        shown = {title.name for title in self._titles}
        unfinished = [
            saved for saved in shell.library.games(unfinished=True) if saved.summary.game in shown
        ]
        latest = {saved.summary.game: saved for saved in reversed(unfinished)}
        columns = [
            self._column(title, str(number), latest.get(title.name))
            for number, title in enumerate(self._titles, 1)
        ]
        rows = [row for line in zip(*columns, strict=True) for row in line]
        for saved in unfinished[:1]:
            label = f"Continue {wording.game_label(saved.summary.game, saved.summary.rules)}"
            rows.append(
                Row(label, partial(self.resume, saved.number), keys=("c",), is_primary=True)
            )
        return [
            *rows,
            Row("Past games", self._open_past_games, keys=("g",)),
            Row("Scores", self._open_scores, keys=("b",)),
            Row("Settings", self.open_settings, keys=("s",)),
            Row("Quit", shell.quit, keys=("q",)),
        ]

    def _column(self, title: Title, key: str, saved: SavedGame | None) -> list[Row]:
        """A game's card, which continues it if it is unfinished, and the links under that."""
        shell = self._shell

        def opener(page: Callable[[Navigator, Title], Page]) -> Callable[[], None]:
            return lambda: shell.push(page(shell, title))

        card = Row(title.label, opener(SetupPage), help=title.summary, keys=(key,))
        if saved:
            about = f"Go on with {captions.saved_title(saved)}, from {captions.saved_date(saved)}."
            value = f"Continue, move {wording.move_number(title.name, saved.summary.moves + 1):,}"
            card = replace(
                card, activate=partial(self.resume, saved.number), value=value, help=about
            )
        stars = sum(each.stars for each in shell.progress.results(title.name).values())
        return [
            card,
            Row("New game", opener(SetupPage), help="Choose the rules and the players."),
            Row(
                "Challenges",
                opener(ChallengesPage),
                help="Set tasks, and a new one every day.",
                stars=stars or None,
            ),
            Row("Progress", opener(ProgressPage), help="Your top ten, and what to try next."),
        ]

    def resume(self, number: int) -> None:
        saved = self._shell.library.reopen(number)
        if saved.question:
            self._shell.confirm(saved.question, lambda: self._shell.begin(saved.table()))
        else:
            self._shell.begin(saved.table())

    def _open_past_games(self) -> None:
        shell = self._shell
        kinds = ["a record", *(f"a {each.name} file" for each in other_formats())]

        def rows() -> list[Row]:
            return [
                Row(f"Open {one_of(kinds)}…", partial(shell.ask_file, "Open", shell.open_file)),
                *(
                    Row(
                        captions.saved_title(saved),
                        partial(self._open_saved, saved),
                        captions.saved_result(saved),
                        help=f"Game {saved.number}, {captions.saved_date(saved)}",
                    )
                    for saved in shell.library.games()
                ),
            ]

        shell.push(Page("Past games", rows, wide=True))

    def _open_saved(self, saved: SavedGame) -> None:
        shell = self._shell

        def watch() -> None:
            shell.replay(shell.library.reopen(saved.number).match)

        if saved.summary.outcome:
            watch()
            return
        resume = Row("Continue", partial(self.resume, saved.number), is_primary=True)
        rows = [resume, Row("Watch the replay", watch)]
        shell.push(Page(captions.saved_title(saved), lambda: rows, text=captions.saved_date(saved)))

    def open_games(self, path: Path) -> None:
        """Shows a file's only game, or lists its games."""
        games = read_games(path)
        first = list(itertools.islice(games, 2))
        if not first:
            raise FileError(f"{path} holds no game")
        if len(first) == 1:
            self._open_listing(first[0])
        else:
            self._shell.push(GameList(path.name, itertools.chain(first, games), self._open_listing))

    def _open_listing(self, listing: Listing) -> None:
        self._shell.replay(listing.open())
        if listing.problem:
            self._shell.say(listing.problem)

    def _open_scores(self) -> None:
        rows = [
            Row(
                ", ".join(filter(None, [wording.game_label(line.game, line.rules), line.detail])),
                value=line.result,
                help=f"{line.games} finished {plural('game', line.games)}",
            )
            for line in score_lines(self._shell.library.games())
        ]
        text = "" if rows else "Finish a game, and its result appears here."
        self._shell.push(Page("Scores", lambda: rows, text=text, wide=True))

    def open_settings(self) -> None:
        shell, settings = self._shell, self._shell.settings

        def rows() -> list[Row]:
            sound = "on" if settings.sound else "off"
            return [
                Row("Sound", value=sound, adjust=lambda by: shell.toggle_sound(quietly=True)),
                Row("Colours", value=settings.theme, adjust=lambda by: shell.toggle_theme()),
                *(
                    Row(f"Keys of {title.label}", partial(self._open_keys, title), "…")
                    for title in self._titles
                ),
            ]

        shell.push(Page("Settings", rows))

    def _open_keys(self, title: Title) -> None:
        self._shell.push(KeysPage(self._shell, title))
