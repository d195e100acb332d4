"""`quadcade serve`."""

from pathlib import Path
from typing import Annotated

import typer

from quadcade.cli import flags
from quadcade.cli.output import warn, warn_if_uncompiled, warn_if_unwalled
from quadcade.core.errors import OptionError, quoted
from quadcade.storage.home import data_folder

commands = typer.Typer()

_PORT = 8000


@commands.command(
    epilog=flags.examples(
        "quadcade serve --lan",
        "quadcade serve --bots snake=my_bot.py uci:stockfish",
        "quadcade serve --url https://example.org/games",
    )
)
def serve(
    more_bots: Annotated[list[str] | None, typer.Argument(metavar="PLAYER", hidden=True)] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = _PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Lets other machines connect.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listens on this address alone.")
    ] = None,
    url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where people find it behind a proxy.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[GAME=]PLAYER...",
            help="Bot files, UCI engines and Battlesnake servers that rooms may seat.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keeps the rooms here, and not in the data folder."),
    ] = None,
) -> None:
    """Play with others, in any browser."""
    if more_bots and not bots:
        raise OptionError(f"serve takes no {quoted(more_bots[0])}; name a bot with --bots")
    if lan and host:
        raise OptionError("--lan listens on every address, and --host on one; choose either")
    # The server is slow to import.
    from quadcade.web.address import read_public_url
    from quadcade.web.guests import Computers
    from quadcade.web.server import Server

    computers = Computers([*(bots or ()), *(more_bots or ())])
    warn_if_unwalled(computers.guests)
    warn_if_uncompiled()
    server = Server(
        host or ("0.0.0.0" if lan else "127.0.0.1"),
        port,
        read_public_url(url) if url else None,
        data or data_folder(),
        computers,
        warn,
    )
    server.run(on_ready=lambda: print(server.welcome(), flush=True))
