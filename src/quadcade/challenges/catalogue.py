"""Where a game's challenges come from: the package, a teacher's folder, and a person's blunders."""

import functools
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from quadcade.challenges.challenge import MOST_STARS, Challenge, challenges_of
from quadcade.challenges.files import is_challenge_file, parse_challenge, read_challenge
from quadcade.core.errors import FileError
from quadcade.core.game import Title
from quadcade.review.store import own_blunders
from quadcade.storage.progress import Result

_LATEST_BLUNDERS = 30


@functools.cache
def built_in(title: Title) -> Sequence[Challenge]:
    """The game's own challenges, the easiest first. `03-maze.toml` has the name `maze`."""
    part = challenges_of(title)
    files = sorted(part.folder.iterdir(), key=lambda file: file.name) if part.folder else []
    written = (
        parse_challenge(file.read_text("utf-8"), file.name.partition("-")[2].removesuffix(".toml"))
        for file in files
        if file.name.endswith(".toml")
    )
    return (*written, *(each for each in part.puzzles() if not each.is_practice))


def warm_ups(title: Title) -> Sequence[Challenge]:
    """The game's own challenges that are only practice."""
    return [each for each in challenges_of(title).puzzles() if each.is_practice]


def added(title: Title, home: Path, warn: Callable[[str], None]) -> Iterator[Challenge]:
    """This game's challenges in the folder `challenges` of the data folder."""
    for path in sorted(filter(is_challenge_file, (home / "challenges").glob("[!.]*"))):
        try:
            challenge = read_challenge(path)
        except FileError as error:
            warn(str(error))
            continue
        if challenge.game.name == title.name:
            yield challenge


def from_blunders(title: Title, home: Path) -> list[Challenge]:
    """Puzzles from the latest blunders in a person's reviewed games."""
    blunders = itertools.islice(own_blunders(title.name, home), _LATEST_BLUNDERS)
    make = challenges_of(title).from_blunder
    puzzles = filter(None, map(make, blunders)) if make else ()
    return list({each.name: each for each in puzzles}.values())


def next_to_try(challenges: Sequence[Challenge], results: Mapping[str, Result]) -> Challenge | None:
    """The first challenge not yet met, or else the first that lacks a star."""
    tried = [(each, results.get(each.name, Result())) for each in challenges]
    unmet = (each for each, result in tried if not result.is_met)
    lacking = (each for each, result in tried if not each.is_practice and result.stars < MOST_STARS)
    return next(itertools.chain(unmet, lacking), None)
