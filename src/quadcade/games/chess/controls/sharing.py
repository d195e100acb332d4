"""Positions and games, in and out by the clipboard and by files."""

import itertools
import re
from pathlib import Path

from quadcade.core import registry
from quadcade.core.errors import RuleError
from quadcade.games.chess import pgn
from quadcade.games.chess.formats import PgnMatch
from quadcade.matches.match import Match
from quadcade.storage.files import read_text, write_atomically
from quadcade.storage.formats import other_format
from quadcade.ui.controls import Host

_LARGEST_FEN_FILE = 64 * 2**20
_POSITION_SUFFIXES = (".fen", ".epd")
# In EPD, operations such as `bm Qd8;` stand where a FEN has its counters.
_FEN = re.compile(r"""["']?((?:\w+/){2,}\w+(?:[ \t]+[\w-]+){0,3}(?:[ \t]+\d+){0,2})""")


def save(game: pgn.Game, position: str, host: Host, path: Path) -> None:
    """Writes the game or, to a `.fen` file, the position."""
    is_position = path.suffix.lower() in _POSITION_SUFFIXES
    write_atomically(path, (f"{position}\n" if is_position else str(game)).encode())
    host.say(f"Saved {path}")


def open_file(match: Match, host: Host, path: Path) -> None:
    if other_format(path) or path.suffix.lower() == ".json":
        host.open_file(path)
    else:
        open_text(match, host, read_text(path, _LARGEST_FEN_FILE))


def open_text(match: Match, host: Host, text: str) -> None:
    """A FEN starts a game from there with the same players, and PGN opens in the replay viewer."""
    if fen := _FEN.match(text.lstrip("\ufeff \t\r\n")):
        host.play(_match_from(match, fen[1]))
        return
    games = list(itertools.islice(pgn.parse(text), 2))
    if not games:
        raise RuleError("that is neither a FEN nor a game in PGN")
    host.replay(PgnMatch(games[0]))
    if games[0].errors:
        host.say(str(games[0].errors[0]))
    elif len(games) > 1:
        host.say("This is the first of several games. Open them as a .pgn file to see the list.")


def _match_from(old: Match, fen: str) -> Match:
    game = old.game
    if game.rules == "standard" and re.match(r"\S+\s+\S\s+[KQkq]*[A-Ha-h]", fen):
        game = registry.load("chess", "chess960", **game.options)
    clock = old.clock.control if old.clock else None
    return Match(game, old.players, start=fen, clock=clock, max_moves=old.max_moves)
