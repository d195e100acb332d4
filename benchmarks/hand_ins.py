"""Reading a class: sorting it into students, choosing and copying their files, and the flags.

The classes repeat the messy one of the tests, with its zips, notebooks, litter and broken files.
"""

import itertools
import tempfile
from functools import partial
from pathlib import Path

import quadcade
from benchmarks.measure import best_seconds, parser, report
from quadcade.arena.entrants import gather
from quadcade.arena.flags import flags_of
from quadcade.classroom.roster import read_roster
from tests.arena.messy_class import PUPILS, SHAPES, Pupil, write_export, write_roster


def class_of(count: int) -> list[Pupil]:
    letters = map("".join, itertools.product("abcdefghijklmnop", repeat=3))
    pupils = itertools.islice(itertools.cycle(each for each in PUPILS if each.files), count)
    return [Pupil(f"{each.name} {next(letters)}", each.files) for each in pupils]


def read(export: Path, roster: Path, count: int) -> None:
    game = quadcade.load("snake", "duel")
    with tempfile.TemporaryDirectory() as copies:
        lineup = gather([str(export)], (), game, Path(copies), read_roster(roster))
        flags_of(lineup, game)
    assert len(lineup.hand_ins) == count


def main() -> None:
    repeats = 3 if parser(__doc__).parse_args().full else 1
    for shape in SHAPES:
        with tempfile.TemporaryDirectory() as scratch:
            jobs = []
            for count in (300, 3000):
                folder, pupils = Path(scratch, str(count)), class_of(count)
                files = write_export(folder, shape, pupils), write_roster(folder, pupils)
                jobs.append(partial(read, *files, count))
            few, many = best_seconds(*jobs, repeats=repeats)
        result = f"{few:.2f} s, {many:.1f} s: {many / few:.1f} ×"
        report(f"300 and 3,000 hand-ins from {shape}", result)


if __name__ == "__main__":
    main()
