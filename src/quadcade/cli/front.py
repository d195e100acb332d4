"""Chooses a front end, and opens it. Each is imported only when it is needed."""

import contextlib
import io
import logging
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from quadcade.challenges.challenge import Challenge
from quadcade.cli.flags import Ui
from quadcade.cli.lists import open_library
from quadcade.cli.output import warn, warn_if_uncompiled
from quadcade.core.errors import OptionError
from quadcade.core.parts import Part
from quadcade.matches.match import Match
from quadcade.matches.table import Table
from quadcade.plain.dialogue import dialogue_of
from quadcade.storage.formats import read_games
from quadcade.ui.shell import Opening, Shell


def show(opening: Opening, ui: Ui | None) -> None:
    ui = ui or _first_that_works(opening)
    if ui is not Ui.PLAIN:  # what plain text prints may be compared word for word
        warn_if_uncompiled()
    if ui is Ui.WINDOW:
        _show_window(opening)
    elif ui is Ui.TERMINAL:
        _show_terminal(opening)
    else:
        _show_plain(opening)


def has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout)
    return all(each and each.isatty() for each in streams) and os.environ.get("TERM") != "dumb"


def _first_that_works(opening: Opening) -> Ui:
    from quadcade.draw.view import DrawPart
    from quadcade.terminal.view import TerminalPart
    from quadcade.window.display import has_display

    def has_part(kind: type[Part]) -> bool:
        match = opening.match if isinstance(opening, Table) else opening
        return not isinstance(match, Match) or kind.of(match.game.title) is not None

    if has_part(DrawPart) and has_display():
        return Ui.WINDOW
    return Ui.TERMINAL if has_terminal() and has_part(TerminalPart) else Ui.PLAIN


def _show_window(opening: Opening) -> None:
    from quadcade.window.app import App
    from quadcade.window.display import has_display

    if not has_display(allow_chosen=True):
        raise OptionError("there is no display for a window; use --ui terminal or --ui plain")
    _print_seed(opening)
    app = App()
    app.shell.on_begin = lambda match: _print_console_line(match, at_end=False)
    app.shell.on_end = lambda match: _print_console_line(match, at_end=True)
    try:
        app.shell.open(opening)
        app.run()
    finally:
        app.close()
        _repeat_warnings(app.shell)


def _show_terminal(opening: Opening) -> None:
    if not has_terminal():
        raise OptionError("there is no terminal to draw on; use --ui plain")
    from quadcade.terminal.app import TerminalApp
    from quadcade.terminal.hang_up import forgiving_output

    _print_seed(opening)
    app = TerminalApp()
    lines: list[tuple[Match, bool]] = []
    app.shell.on_begin = lambda match: lines.append((match, False))
    app.shell.on_end = lambda match: lines.append((match, True))
    try:
        with _log_held_back(), forgiving_output():
            app.shell.open(opening)
            app.run()
    finally:
        app.shell.close()
        _repeat_warnings(app.shell)
    for match, at_end in lines:
        _print_console_line(match, at_end)
    if app.return_code:
        raise SystemExit(app.return_code)


def _show_plain(opening: Opening) -> None:
    from quadcade.plain import game, menu, replay

    if isinstance(opening, Challenge):
        raise OptionError("a challenge needs the window or the terminal")
    with open_library() as library:
        opening = opening or menu.choose_game()
        if isinstance(opening, Table):
            game.play(opening, library)
        elif isinstance(opening, Match):
            replay.print_match(opening)
        elif isinstance(opening, Path):
            for listing in read_games(opening):
                replay.print_listing(listing)


@contextlib.contextmanager
def _log_held_back() -> Iterator[None]:
    """What bots print would spoil the full screen, so it comes afterwards."""
    logger, lines = logging.getLogger("quadcade"), io.StringIO()
    handler = logging.StreamHandler(lines)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        print(lines.getvalue(), end="", file=sys.stderr)


def _print_seed(opening: Opening) -> None:
    """The console gets the seed of a new game, as it does in plain text."""
    if isinstance(opening, Table) and not opening.saved_as:
        words = dialogue_of(opening.match)
        if not words.is_always_printed and (welcome := words.welcome(in_window=True)):
            print(welcome, flush=True)


def _print_console_line(match: Match, at_end: bool) -> None:
    words = dialogue_of(match)
    if words.is_always_printed:
        print(words.closing() if at_end else words.welcome(in_window=True), flush=True)


def _repeat_warnings(shell: Shell) -> None:
    for warning in shell.notices.warnings:
        warn(warning)
