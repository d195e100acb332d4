"""Writes games to a PGN file. `export.py` makes their text."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from quadcade.core.staging import staged
from quadcade.games.chess.pgn.game import Game


def write(target: str | os.PathLike[str] | TextIO, games: Game | Iterable[Game]) -> None:
    """Writes games to an open text file, or to a path as UTF-8, whole or not at all.

    The games may be streaming from the same path. An illegal move raises `RuleError`.
    """
    texts = (f"{game}\n" for game in ([games] if isinstance(games, Game) else games))
    if isinstance(target, str | os.PathLike):
        path = Path(target).resolve()
        with staged(path, map(str.encode, texts)) as hidden:
            hidden.replace(path)
    else:
        for text in texts:
            target.write(text)
