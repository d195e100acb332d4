"""Who takes part in a tournament: the bots in a folder, and any other players."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from quadcade.bots.files.player import find_source
from quadcade.bots.files.source import FOLDER_BOT, Source
from quadcade.bots.players import find_player, levels
from quadcade.bots.protocol import PlayerError
from quadcade.core.game import Game
from quadcade.core.text import printable

LARGEST_BOT = 256 * 2**20


@dataclass(frozen=True)
class Entrant:
    name: str
    source: Source | None = None
    """A bot file's. Any other player is found by its name."""
    digest: str = ""
    """Of the bot's files: its games count for as long as this stays the same."""
    is_reference: bool = False


def gather(arguments: Sequence[str], references: Sequence[str], game: Game) -> list[Entrant]:
    """Everyone that these arguments name, in order of name."""
    found: dict[str, Entrant] = {}
    for is_reference, group in ((True, references), (False, arguments)):
        for argument in group:
            for name, source in _named(argument, game):
                name = printable(name)
                if name in found and found[name].source == source:
                    continue  # named twice, such as a reference that lies in the class's folder
                if name in found:
                    other = found[name].source
                    paths = " and ".join(
                        str(each.path) if each else "a level" for each in (other, source)
                    )
                    raise PlayerError(f"two players are called {name} ({paths}); rename one")
                found[name] = Entrant(name, source, _digest(source) if source else "", is_reference)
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


def _named(argument: str, game: Game) -> Iterator[tuple[str, Source | None]]:
    path = Path(argument)
    is_level = argument.strip().lower() in levels(game)
    if not is_level and path.is_dir():
        bots = list(_bots_in(path.resolve()))
        if not bots:
            raise PlayerError(f"{path} holds no bot: no name.py, and no name/{FOLDER_BOT}")
        yield from bots
    elif argument.strip().lower().endswith(".py") and not argument.lower().startswith("uci:"):
        source = find_source(Path(argument.strip()))
        yield source.root.name if source.has_folder else source.path.stem, source
    else:
        player = find_player(argument, game)
        if player.is_human:
            raise PlayerError("a tournament is between bots; people play with `quadcade play`")
        yield player.name, None


def _bots_in(folder: Path) -> Iterator[tuple[str, Source]]:
    """A `bot.py` that lies loose among the others is a file like them, and sees only itself."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        if path.is_file() and path.suffix.lower() == ".py":
            yield path.stem, Source(path, has_folder=False)
        elif (path / FOLDER_BOT).is_file():
            yield path.name, Source(path / FOLDER_BOT, has_folder=True)


def _digest(source: Source) -> str:
    files, whole = files_of(source), hashlib.sha256()
    if sum(path.stat().st_size for path in files.values()) > LARGEST_BOT:
        raise PlayerError(f"{source.root} is larger than the limit of {LARGEST_BOT // 2**20} MiB")
    for name, path in files.items():
        whole.update(ascii(name).encode() + hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest()
