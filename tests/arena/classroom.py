"""A folder of bots, and the tournament command on it."""

import csv

from tests.processes import run

STEADY = """import random
def choose(state, seat, seconds):
    {}
    return random.choice(state.legal_moves(seat))
"""


def write_class(folder, bots):
    """Each bot does one thing, given as a line of code, and then plays at random."""
    folder.mkdir(exist_ok=True)
    for name, line in bots.items():
        path = folder / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(STEADY.format(line), encoding="utf-8")
    return folder


def tournament(*arguments, out):
    done = run("tournament", *arguments, "--out", out)
    assert done.returncode == 0, done.stderr
    return done


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
