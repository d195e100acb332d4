"""A folder of bots, and the tournament command on it."""

import contextlib
import csv
import io

from quadcade.cli.command import run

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


def quickly(*arguments, out, status=0):
    """Runs `tournament` in this process, which saves its start. Gives all that it printed."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        ended = run(["tournament", *map(str, arguments), "--out", str(out)])
    assert ended == status, printed.getvalue()
    return printed.getvalue()


def standings(out):
    return {line["player"]: line for line in rows(out / "standings.csv")}


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
