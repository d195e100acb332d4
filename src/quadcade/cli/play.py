"""`quadcade play`, `resume` and `replay`."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from quadcade.cli import flags, front
from quadcade.cli.lists import open_library
from quadcade.cli.status import FAILURE
from quadcade.core.errors import FileError
from quadcade.core.text import plural, printable
from quadcade.matches import wording
from quadcade.matches.table import new_table
from quadcade.plain.game import read_line
from quadcade.storage.files import check_new_file
from quadcade.storage.formats import Listing, check_new_record, other_format, read_games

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
            metavar="[PLAYER]...",
            help="One a seat: human, random, easy, medium, hard, best, elo:N, a .py file, "
            "uci:COMMAND or a Battlesnake server's URL. Seats that are left get the usual players.",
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
        typer.Option(metavar="TIME", help="Minutes+increment, as in 5+3, or seconds a turn."),
    ] = None,
    ui: flags.UiChoice = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Writes the game's record to a new file.")
    ] = None,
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
    flags.warn_if_unwalled(table.players)
    if record:
        check_new_record(record)
        table.record_path = record
    front.show(table, ui)
    if table.record_path != record:
        flags.warn(f"{record} was taken meanwhile, so the record is {table.record_path}")
    elif record and not record.exists():
        raise typer.Exit(FAILURE)  # the front end has said why


@commands.command(epilog=flags.examples("quadcade resume", "quadcade resume 12 --ui terminal"))
def resume(
    number: Annotated[
        int | None, typer.Argument(metavar="[NUMBER]", help="A game from `quadcade games`.")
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


@commands.command(
    epilog=flags.examples(
        "quadcade replay game.json",
        "quadcade replay game.json --check",
        "quadcade replay games.pgn --game 3 --gif third.gif",
    )
)
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or a PGN file.")],
    check: Annotated[
        bool, typer.Option("--check", help="Only verifies it; needs no display.")
    ] = False,
    gif: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Writes a GIF; needs no display.")
    ] = None,
    game: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Which game of a PGN file.")
    ] = None,
    ui: flags.UiChoice = None,
) -> None:
    """Step through a record or a PGN file."""
    if gif:
        check_new_file(gif)
    listings = games_from(file, game or 1)
    first = next(listings)  # an unusable file is refused before a window opens
    if check:
        _check(file, first, () if game else listings)
    elif first.problem and (gif or game):
        flags.warn(printable(f"{first.problem}; the game is shown up to there"))
    if gif:
        from quadcade.draw.gif import write_gif

        written = write_gif(first.open(), gif)
        if written != gif:
            flags.warn(f"{gif} was taken meanwhile, and is kept")
        print(f"Wrote {written}")
    elif not check:
        front.show(file if other_format(file) and not game else first.open(), ui)


def games_from(file: Path, first: int) -> Iterator[Listing]:
    """A file's games from that number on. There is at least one."""
    count = 0
    for count, listing in enumerate(read_games(file), 1):
        if count >= first:
            yield listing
    if not count:
        raise FileError(f"{file} holds no game")
    if count < first:
        raise FileError(f"{file} holds {count} {plural('game', count)}, so it has no game {first}")


def _check(file: Path, first: Listing, others: Iterable[Listing]) -> None:
    count = bad = 0
    for listing in itertools.chain([first], others):
        count += 1
        if listing.problem:
            bad += 1
            flags.warn(printable(listing.problem))
    if bad:
        raise FileError(f"{file}: errors in {bad} of {count} {plural('game', count)}")
    if count > 1:
        print(f"{file}: all {count} games replay.")
    else:
        match = first.open()
        print(f"{file} replays: {wording.length(match)}. {wording.result_line(match)}")
