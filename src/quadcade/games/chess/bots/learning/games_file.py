"""A file of training games: a line of JSON for each, with the fields of `TrainingGame` in order."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import msgspec

from quadcade.games.chess.bots.learning.selfplay import TrainingGame


def read_games(path: Path) -> list[TrainingGame]:
    games = []
    for number, line in enumerate(_whole_lines(path).splitlines(), 1):
        try:
            games.append(msgspec.json.decode(line, type=TrainingGame))
        except msgspec.DecodeError as error:
            raise ValueError(f"line {number} of {path} is not a game: {error}") from None
    return games


def add_games(
    path: Path, play: Callable[[int], TrainingGame], numbers: Iterable[int], jobs: int = 1
) -> Iterator[TrainingGame]:
    """Plays a game for each number, in `jobs` processes, and stores each as soon as it is over."""
    with path.open("ab", buffering=0) as file:
        file.truncate(len(_whole_lines(path)))
        for game in _played(play, numbers, jobs):
            file.write(msgspec.json.encode(game) + b"\n")
            yield game


def _played(
    play: Callable[[int], TrainingGame], numbers: Iterable[int], jobs: int
) -> Iterator[TrainingGame]:
    if jobs == 1:
        yield from map(play, numbers)
        return
    # Only this process hears Ctrl-C, and it then ends the others.
    deaf = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        yield from pool.imap(play, numbers)


def _whole_lines(path: Path) -> bytes:
    """The file, less a last game that was being written when its program was killed."""
    text = path.read_bytes()
    whole, end, last = text.rpartition(b"\n")
    return whole + end if last.startswith(b'["') else text
