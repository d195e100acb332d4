"""Who takes part in a tournament: the bots that a class handed in, and any other players."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from quadcade.bots.files.source import FOLDER_BOT, Source
from quadcade.bots.players import find_player, levels
from quadcade.bots.protocol import PlayerError
from quadcade.classroom.hand_ins import HandIn, Module, Student, read_class
from quadcade.classroom.roster import with_roster
from quadcade.core.errors import quoted
from quadcade.core.game import Game
from quadcade.core.text import printable, unused_name

BOT = Module(FOLDER_BOT, defines="choose", is_imported=False)


@dataclass(frozen=True)
class Entrant:
    name: str
    source: Source | None = None
    """A student's bot, in the copy of their hand-in. Any other player is found by its name."""
    digest: str = ""
    """Of the bot's files: its games count for as long as this stays the same."""
    is_reference: bool = False


@dataclass
class Lineup:
    entrants: list[Entrant] = field(default_factory=list)
    """Those who play, in order of name."""
    hand_ins: dict[str, HandIn] = field(default_factory=dict)
    """By the player's name, and with those who cannot play."""
    left_out: list[str] = field(default_factory=list)
    """What lay among the hand-ins and is nobody's."""

    @property
    def names(self) -> list[str]:
        """Of everyone who gets a row."""
        return sorted({*self.hand_ins, *(each.name for each in self.entrants)})

    @property
    def references(self) -> set[str]:
        return {each.name for each in self.entrants if each.is_reference}

    @property
    def students(self) -> dict[str, HandIn]:
        references = self.references
        return {name: each for name, each in self.hand_ins.items() if name not in references}

    def shown(self, name: str) -> str:
        """A player as a person reads it: the student's name, and not that of their folder."""
        return self.hand_ins[name].student.name if name in self.hand_ins else name

    def identity(self, name: str) -> str:
        """What a player is known by from one run to the next."""
        return self.hand_ins[name].identity if name in self.hand_ins else name


def gather(
    players: Sequence[str],
    references: Sequence[str],
    game: Game,
    copies: Path,
    roster: Sequence[Student] = (),
    ignored: Collection[Path] = (),
) -> Lineup:
    """Everyone that these arguments name. Their files are copied into `copies`."""
    lineup = Lineup()
    entrants = {
        name: Entrant(name, is_reference=is_reference)
        for is_reference, group in ((False, players), (True, references))
        for name in _other_players(group, game)
    }
    theirs = _read(references, game, copies, ignored, lineup.left_out)
    known = {(each.label, each.origin) for each in theirs}
    hand_ins = [
        each
        for each in _read(players, game, copies, ignored, lineup.left_out)
        if (each.label, each.origin) not in known  # a reference player may lie among the class
    ]
    if broken := next((each for each in theirs if each.problem), None):
        raise PlayerError(f"the reference player {broken.label} cannot play: {broken.problem}")
    taken = set(entrants)
    for number, hand_in in enumerate(
        theirs + (with_roster(hand_ins, roster) if roster else hand_ins)
    ):
        name, identity = (unused_name(each, taken) for each in (hand_in.label, hand_in.identity))
        taken |= {name, identity}
        lineup.hand_ins[name] = replace(hand_in, identity=identity)
        if not hand_in.problem:
            entrants[name] = Entrant(name, _source(hand_in), hand_in.digest, number < len(theirs))
    lineup.entrants = [entrants[name] for name in sorted(entrants)]
    if not set(lineup.names) - lineup.references:
        raise PlayerError("there is nobody to rank but the reference players")
    return lineup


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


def _path(argument: str, game: Game) -> Path | None:
    """What the argument names on the disk. A level is a level even beside a folder of its name."""
    word, path = argument.strip().lower(), os.path.expanduser(argument)  # noqa: PTH111  (never raises)
    is_there = os.path.lexists(path) or word.endswith(".zip")
    return Path(path) if word and word not in levels(game) and is_there else None


def _other_players(arguments: Sequence[str], game: Game) -> Iterator[str]:
    for argument in arguments:
        if _path(argument, game) is None:
            try:
                player = find_player(argument, game)
            except PlayerError:
                if ":" in argument[2:] or argument.lower().endswith(".py"):
                    raise  # its message is about that address, rating or file
                known = f"the levels are {', '.join(levels(game))}"
                raise PlayerError(
                    f"there is no folder or level {quoted(argument)}; {known}"
                ) from None
            if player.is_human:
                raise PlayerError("a tournament is between bots; people play with `quadcade play`")
            if player.is_file:
                raise PlayerError(f"there is no bot file {argument!r}")
            yield printable(player.name)


def _read(
    arguments: Sequence[str],
    game: Game,
    copies: Path,
    ignored: Collection[Path],
    left_out: list[str],
) -> list[HandIn]:
    paths = [path for argument in arguments if (path := _path(argument, game))]
    reading = read_class(paths, [BOT], copies, ignored)
    if paths and not reading.hand_ins:
        raise PlayerError(f"{paths[0]} holds no bot: no Python file, folder or zip")
    left_out += reading.left_out
    return reading.hand_ins


def _source(hand_in: HandIn) -> Source:
    """A lone file's folder is not put on the import path: a `random.py` would hide Python's own."""
    path = hand_in.modules[BOT.file]
    return Source(path, has_folder=path.name == BOT.file or len(list(path.parent.iterdir())) > 1)
