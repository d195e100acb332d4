"""`quadcade replay`."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from quadcade.cli import flags, front
from quadcade.cli.output import warn
from quadcade.core.errors import FileError
from quadcade.core.text import plural, printable
from quadcade.matches import wording
from quadcade.storage.files import check_new_file
from quadcade.storage.formats import Listing, other_format, read_games

commands = typer.Typer()


@commands.command(
    epilog=flags.examples(
        "quadcade replay game.json",
        "quadcade replay game.json --check",
        "quadcade replay games.pgn --game 3 --gif third.gif",
    )
)
def replay(
    file: flags.GamesFile,
    check: Annotated[
        bool, typer.Option("--check", help="Only verifies it; needs no display.")
    ] = False,
    gif: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Writes a GIF; needs no display.")
    ] = None,
    game: flags.GameNumber = None,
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
        warn(printable(f"{first.problem}; the game is shown up to there"))
    if gif:
        from quadcade.draw.gif import write_gif

        written = write_gif(first.open(), gif)
        if written != gif:
            warn(f"{gif} was taken meanwhile, and is kept")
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
            warn(printable(listing.problem))
    if bad:
        raise FileError(f"{file}: errors in {bad} of {count} {plural('game', count)}")
    if count > 1:
        print(f"{file}: all {count} games replay.")
    else:
        match = first.open()
        print(f"{file} replays: {wording.length(match)}. {wording.result_line(match)}")
