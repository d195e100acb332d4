"""Who takes part in a tournament: the bots in a folder, and any other players."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from quadcade.bots.files.player import BotFile
from quadcade.bots.files.source import FOLDER_BOT, LARGEST_SOURCE, Source, folder_bot
from quadcade.bots.players import find_player, levels
from quadcade.bots.protocol import PlayerError
from quadcade.core.game import Game
from quadcade.core.text import decode, printable

LARGEST_BOT = 256 * 2**20


@dataclass(frozen=True)
class Entrant:
    name: str
    source: Source | None = None
    """A bot file's. Any other player is found by its name."""
    digest: str = ""
    """Of the bot's files: its games count for as long as this stays the same."""
    is_reference: bool = False


def gather(
    arguments: Sequence[str],
    references: Sequence[str],
    game: Game,
    left_out: Callable[[Path], None],
) -> list[Entrant]:
    """Everyone that these arguments name, in order of name.

    `left_out` hears of whatever lies in a class's folder and is no bot.
    """
    named = [
        (player, is_reference)
        for is_reference, group in ((True, references), (False, arguments))
        for argument in group
        for player in _named(argument, game, left_out)
    ]
    roots = {player.root for player, _ in named if isinstance(player, Source)}
    shared = {folder for root in roots for folder in root.parents}
    found: dict[str, Entrant] = {}
    for player, is_reference in named:
        source = player if isinstance(player, Source) else None
        if source and source.root in shared:
            source = Source(source.path, has_folder=False)  # as in `class/*.py`: see `_bots_in`
        name = printable(source.name if source else str(player))
        if name not in found:
            found[name] = Entrant(name, source, _digest(source) if source else "", is_reference)
        elif (other := found[name].source) != source:  # else it is only named twice
            paths = " and ".join(str(each.path) if each else "a level" for each in (other, source))
            raise PlayerError(f"two players are called {name} ({paths}); rename one")
    if all(each.is_reference for each in found.values()):
        raise PlayerError("there is nobody to rank but the reference players")
    return [found[name] for name in sorted(found)]


def files_of(source: Source) -> dict[str, Path]:
    """A bot's files by their names inside it. Caches, hidden files and links do not count."""
    if not source.has_folder:
        return {source.path.name: source.path}
    inside = {path.relative_to(source.root): path for path in sorted(source.root.rglob("*"))}
    return {
        name.as_posix(): path
        for name, path in inside.items()
        if path.is_file()
        and not path.is_symlink()
        and not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def _named(argument: str, game: Game, left_out: Callable[[Path], None]) -> Sequence[Source | str]:
    word = argument.strip().lower()
    if word and word not in levels(game) and os.path.isdir(argument):  # noqa: PTH112  (never raises)
        folder = Path(argument).resolve()
        if (whole := folder_bot(folder)) and _is_one_bot(whole):
            return [whole]
        bots = list(_bots_in(folder, left_out))
        if not bots:
            raise PlayerError(f"{argument} holds no bot: no name.py, and no name/{FOLDER_BOT}")
        return bots
    player = find_player(argument, game)
    if player.is_human:
        raise PlayerError("a tournament is between bots; people play with `quadcade play`")
    return [player.make.source if isinstance(player.make, BotFile) else player.name]


def _bots_in(folder: Path, left_out: Callable[[Path], None]) -> Iterator[Source]:
    """A `bot.py` that lies loose among the others is a file like them, and sees only itself."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        if path.is_file() and path.suffix.lower() == ".py":
            yield Source(path, has_folder=False)
        elif source := folder_bot(path):
            yield source
        else:
            left_out(path)


def _is_one_bot(whole: Source) -> bool:
    """A folder with a `bot.py` is a class if it holds another `choose` that is not imported."""

    def code(source: Source) -> str:
        with source.path.open("rb") as file:
            return decode(file.read(LARGEST_SOURCE))

    own = code(whole)
    return all(
        other.path == whole.path
        or not re.search(r"\bchoose\b", code(other))
        or re.search(rf"^\s*(from|import) +{re.escape(other.name)}\b", own, re.MULTILINE)
        for other in _bots_in(whole.root, lambda path: None)
    )


def _digest(source: Source) -> str:
    files, whole = files_of(source), hashlib.sha256()
    if sum(path.stat().st_size for path in files.values()) > LARGEST_BOT:
        raise PlayerError(f"{source.root} is larger than the limit of {LARGEST_BOT // 2**20} MiB")
    for name, path in files.items():
        whole.update(ascii(name).encode() + hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest()
