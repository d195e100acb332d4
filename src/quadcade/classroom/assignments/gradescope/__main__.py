"""What `run_autograder` runs: it marks `submission/`, and writes `results/results.json`."""

import json
import os
import stat
import sys
from pathlib import Path

from quadcade.bots.files import built_ins
from quadcade.classroom.assignments.grades import Graded, PartMark, marks_for, total
from quadcade.classroom.assignments.gradescope import SEED_FILE
from quadcade.classroom.assignments.settings import read_assignment
from quadcade.classroom.assignments.write_a_bot import BotAssignment
from quadcade.classroom.files import scratch_folder
from quadcade.classroom.hand_ins import read_one
from quadcade.core import registry
from quadcade.sandbox import installed

NOBODY = 65534

_FOR_TEACHERS = {"score": 0, "max_score": 0, "status": "failed", "visibility": "hidden"}


def main(root: Path) -> None:
    source, results = root / "source", root / "results"
    assignment = read_assignment(source)
    results.mkdir(exist_ok=True)
    private = [source]
    if isinstance(assignment, BotAssignment):  # a bot imports the rules
        players = built_ins.modules(registry.title(assignment.game).package)
        private = [source / SEED_FILE, *filter(None, map(installed.location, players))]
    _keep_from_students([results, *private])
    with scratch_folder() as copies:
        hand_in = read_one(root / "submission", assignment.modules(), copies)
        seed = int((source / SEED_FILE).read_text())
        graded = assignment.grade_with_flags(hand_in.folder, seed) if hand_in.folder else Graded({})
    parts = marks_for(assignment.weights(), graded.grades)
    tests = [_test(part) for part in parts]
    if graded.flags:
        tests.append({"name": "Flags", "output": "\n".join(graded.flags), **_FOR_TEACHERS})
    news = hand_in.status_with(graded.problem).remarks
    report = {"score": total(parts)[0], "output": "\n".join(news), "tests": tests}
    (results / "results.json").write_text(json.dumps(report, indent=2))


def _keep_from_students(paths: list[Path]) -> None:
    """Gradescope runs us as root, perhaps with no sandbox. A student's code then runs as nobody,
    who must be able to read Python: the one from `setup.sh` can be, but not one in root's home.
    """
    folders = {each for python in (sys.prefix, sys.base_prefix) for each in Path(python).parents}
    if os.getuid() == 0 and all(each.stat().st_mode & stat.S_IXOTH for each in folders):
        os.environ["QUADCADE_UNWALLED_USER"] = str(NOBODY)
        for path in paths:
            path.chmod(0o700)


def _test(part: PartMark) -> dict[str, object]:
    return {
        "name": f"{part.number}. {part.title}",
        "score": part.mark,
        "max_score": part.out_of,
        "status": "passed" if part.grade.share == 1 else "failed",
        "output": part.details(),
        "visibility": "visible",
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]))
