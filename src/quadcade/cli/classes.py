"""What `tournament` and `assignment mark` share, since both take a class's hand-ins."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quadcade.classroom.wording import count
from quadcade.cli.output import print_table, warn
from quadcade.core.errors import OptionError
from quadcade.core.text import printable

if TYPE_CHECKING:
    from quadcade.arena.pools import Pool
    from quadcade.classroom.hand_ins import HandIn

Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="For the results. The same command resumes.")
]
Roster = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The class as CSV: adds those who handed in nothing."),
]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Shows who handed in what, and runs nothing.")
]
Jobs = Annotated[
    int, typer.Option(metavar="N", min=1, max=256, help="How many of this machine's cores to use.")
]
Dask = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Runs on this Dask scheduler's workers.")
]


def check_out(out: Path | None, dry_run: bool) -> None:
    if out is None and not dry_run:
        raise OptionError("name a folder for the results, with --out DIR")


def open_pool(jobs: int, dask: str | None) -> "Pool":
    from quadcade.arena.pools import Pool, Processes
    from quadcade.sandbox.cores import our_cores

    if dask is None:
        if jobs > (cores := len(our_cores())):
            warn(f"with more jobs than cores ({cores}), students' code may run out of time")
        return Processes(jobs) if jobs > 1 else Pool()
    if jobs > 1:
        raise OptionError("--jobs is for this machine; with --dask, start more workers instead")
    from quadcade.arena.cluster import Cluster

    cluster = Cluster(dask)
    if not cluster.threads:
        warn(f"waiting for workers; start them with `dask worker {dask}`")
    return cluster


def warn_of_left_out(names: Sequence[str]) -> None:
    if names:
        warn(f"left out, as nobody's hand-in: {printable(', '.join(names))}")


def show_hand_ins(hand_ins: "Sequence[HandIn]", verb: str) -> None:
    """The table of `--dry-run`."""
    rows = [
        [each.student.name, each.student.id, ", ".join(each.found.values()), str(each.status)]
        for each in sorted(hand_ins, key=lambda each: each.student.name.casefold())
    ]
    print_table(["Student", "Id", "File", "Status"], rows)
    usable = sum(not each.problem for each in hand_ins)
    print(f"{count(len(rows), 'student')}: {usable} can {verb}. Nothing was run.")
