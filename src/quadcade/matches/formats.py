"""Opens a file of games: a record, or a format that a game brings, such as PGN.

A game's `matches` part may offer `SUFFIX` and `read_games(path) -> Iterator[Listing]`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from quadcade.core import registry
from quadcade.matches.match import Match
from quadcade.matches.record import load_record


@dataclass(frozen=True)
class Listing:
    """One game of a file or of the saved games. It is replayed only when it is opened."""

    title: str
    open: Callable[[], Match]
    detail: str = ""
    problem: str = ""
    """What is wrong with the game, if anything. It may still open, up to that point."""


def read_games(path: Path) -> Iterator[Listing]:
    """The games in a file, one at a time. An unusable file raises `FileError`."""
    if path.suffix.lower() != ".json":
        for name in registry.BUILT_IN:
            part = registry.part(registry.title(name), "matches")
            if part and path.suffix.lower() == part.SUFFIX:
                yield from part.read_games(path)
                return
    match = load_record(path)
    yield Listing(f"{match.game.title.label} ({match.game.rules})", lambda: match)
