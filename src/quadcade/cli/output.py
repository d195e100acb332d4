"""How the commands print tables and warnings."""

import sys
from collections.abc import Iterable, Sequence

import quadcade
from quadcade.bots.players import Player


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console  # slow to import
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))  # as text, so that names are no markup
    console = Console()
    console.width = console.width if console.is_terminal else 400
    with console.capture() as captured:
        console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def warn(message: str) -> None:
    print(f"quadcade: {message}", file=sys.stderr)


def warn_if_uncompiled() -> None:
    """pip hides what the build prints, so this may be the first that a user hears of it."""
    if not quadcade.COMPILED:
        warn("this install is not compiled, so the built-in bots are slow and weak")


def warn_if_unwalled(players: Iterable[Player] | None = None) -> None:
    """Says so if a bot file among these players, or any, would run outside a sandbox."""
    if players is None or any(player.is_file for player in players):
        from quadcade.sandbox import walls

        if notice := walls.notice():
            warn(notice)
