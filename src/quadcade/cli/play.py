"""`quadcade play` and `resume`."""

from typing import Annotated

import typer

from quadcade.cli import flags, front
from quadcade.cli.lists import open_library
from quadcade.cli.output import warn, warn_if_unwalled
from quadcade.cli.status import FAILURE
from quadcade.core.errors import FileError
from quadcade.matches.table import new_table
from quadcade.plain.game import read_line
from quadcade.storage.formats import check_new_record

commands = typer.Typer()


@commands.command(
    epilog=flags.examples(
        "quadcade play snake",
        "quadcade play chess human hard --clock 5+3",
        "quadcade play chess --rules course --ui plain",
        "quadcade play 2048 best --set size=5",
        "quadcade play worms human human --record battle.json",
    )
)
def play(
    game: flags.GameName,
    players: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PLAYER",
            help=f"One for each seat: human, {flags.COMPUTERS}. "
            "Seats that are left get the usual players.",
        ),
    ] = None,
    rules: flags.Rules = "standard",
    sets: flags.Sets = None,
    seed: flags.Seed = None,
    start: flags.Start = None,
    seconds: flags.Seconds = None,
    max_moves: flags.MaxMoves = None,
    clock: Annotated[
        str | None,
        typer.Option(
            metavar="TIME", help="Minutes+increment, as in 5+3, or seconds for each turn."
        ),
    ] = None,
    ui: flags.UiChoice = None,
    record: flags.Record = None,
) -> None:
    """Play a game, or watch bots play it."""
    table = new_table(
        flags.load_game(game, rules, sets),
        players or (),
        seed=seed,
        start=start,
        clock=clock,
        seconds=seconds,
        max_moves=max_moves,
    )
    warn_if_unwalled(table.players)
    if record:
        check_new_record(record)
        table.record_path = record
    front.show(table, ui)
    if table.record_path != record:
        warn(f"{record} was taken meanwhile, so the record is {table.record_path}")
    elif record and not record.exists():
        raise typer.Exit(FAILURE)  # the front end has said why


@commands.command(epilog=flags.examples("quadcade resume", "quadcade resume 12 --ui terminal"))
def resume(
    number: Annotated[
        int | None, typer.Argument(metavar="NUMBER", help="A game from `quadcade games`.")
    ] = None,
    ui: flags.UiChoice = None,
) -> None:
    """Go on with the last unfinished game."""
    with open_library() as library:
        if number is None:
            unfinished = library.games(unfinished=True, strict=True)
            if not unfinished:
                print("There is no unfinished game. `quadcade play GAME` starts one.")
                return
            number = unfinished[0].number
        saved = library.reopen(number)
    if saved.match.state.outcome:
        raise FileError(f"game {number} is over; `quadcade games` lists the others")
    if saved.question and (read_line(f"{saved.question} [y/N] ") or "").lower() not in ("y", "yes"):
        return
    front.show(saved.table(), ui)
