"""How long `assignment check` takes, and marking a class on two cores.

Each student has the model solution with a comment of their own, so that none is marked for another.
Every second one has a mistake too, which makes the marker try the parts that lean on it again.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import measure
from quadcade.classroom.assignments.settings import write_hand_out
from quadcade.classroom.assignments.write_classes import ClassesAssignment
from quadcade.core import registry

MISTAKES = {
    "snake": ("self.body[:-1]", "self.body[1:]"),
    "chess": ("in range(1, steps)", "in range(1, steps + 1)"),
    "worms": ("DENSITY = 1062", "DENSITY = 1000"),
    "2048": ("is None for col", "is not None for col"),
}


def seconds(*words: object) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "quadcade", "assignment", *map(str, words)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def time_game(game: str, students: int, folder: Path) -> None:
    task, lab = ClassesAssignment.default(registry.title(game)), folder / "lab"
    write_hand_out(task, lab, is_solved=True)
    measure.report(f"{game}: check", f"{seconds('check', lab):.1f} s")
    for number in range(students):
        (own := folder / "class" / f"student {number}").mkdir(parents=True)
        for file in task.part.landmarks:
            text = task.part.solved[file] + f"# {number}\n"
            (own / file).write_text(text.replace(*MISTAKES[game]) if number % 2 else text, "utf-8")
    took = seconds("mark", lab, folder / "class", "--out", folder / "out", "--jobs", 2)
    measure.report(f"{game}: marking {students} students", f"{took:.0f} s")


if __name__ == "__main__":
    flags = measure.parser(__doc__)
    flags.add_argument("games", nargs="*", default=list(MISTAKES))
    options = flags.parse_args()
    for each in options.games:
        with tempfile.TemporaryDirectory() as scratch:
            time_game(each, 100 if options.full else 10, Path(scratch))
