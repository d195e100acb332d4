"""`quadcade scores`, `games` and `rules`."""

import contextlib
from typing import Annotated

import typer

from quadcade.cli import flags
from quadcade.cli.output import print_table, warn
from quadcade.core import registry
from quadcade.core.errors import FileError, OptionError
from quadcade.matches import wording
from quadcade.storage import captions
from quadcade.storage.formats import check_new_record
from quadcade.storage.home import data_folder
from quadcade.storage.library import Library
from quadcade.storage.records import save_new_record
from quadcade.storage.scores import score_lines

commands = typer.Typer()

OneGame = Annotated[str | None, typer.Argument(metavar="GAME", help="Only this game.")]


def open_library() -> contextlib.closing[Library]:
    return contextlib.closing(Library(data_folder(), warn))


@commands.command(epilog=flags.examples("quadcade scores", "quadcade scores 2048"))
def scores(game: OneGame = None) -> None:
    """Show best scores and results."""
    name = game and registry.title(game).name
    with open_library() as library:
        saved = library.games(strict=True)
    rows = [
        (wording.game_label(line.game, line.rules), line.detail, line.games, line.result)
        for line in score_lines(saved)
        if not name or line.game == name
    ]
    if rows:
        print_table(("Game", "Set-up", "Played", "Result"), rows)
    else:
        print("No game has been finished yet.")


@commands.command(epilog=flags.examples("quadcade games", "quadcade games 12 --record game.json"))
def games(
    number: Annotated[
        int | None, typer.Argument(metavar="NUMBER", help="Only this saved game.")
    ] = None,
    record: flags.Record = None,
) -> None:
    """List the saved games, or write one out as a record."""
    if record:
        if number is None:
            raise OptionError("--record needs the number of a game; `quadcade games` lists them")
        check_new_record(record)
        with open_library() as library:
            print(f"Wrote {save_new_record(library.reopen(number).match, record)}")
        return
    with open_library() as library:
        saved = library.games(strict=True)
    rows = [
        (
            each.number,
            captions.saved_date(each),
            captions.saved_title(each),
            captions.saved_result(each),
        )
        for each in saved
        if number in (None, each.number)
    ]
    if rows:
        print_table(("Number", "Date", "Game", "Result"), rows)
    elif number is None:
        print("There are no saved games yet.")
    else:
        raise FileError(f"there is no saved game {number}; `quadcade games` lists them")


@commands.command(epilog=flags.examples("quadcade rules", "quadcade rules snake"))
def rules(game: OneGame = None) -> None:
    """List the rule sets, and a game's options."""
    for title in map(registry.title, [game] if game else registry.names()):
        for rule_set in map(title.rule_set, title.rule_names):
            print(f"{title.name} --rules {rule_set.name}: {rule_set.summary}")
            if game and rule_set.options:
                rows = [(o.name, o.default, o.accepts, o.help) for o in rule_set.options]
                print_table(("Option", "Default", "Takes", "Meaning"), rows)
                print()
        if game:
            print(title.move_help)
