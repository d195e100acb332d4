"""`quadcade assignment new`, `check`, `play`, `mark` and `gradescope`."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quadcade.classroom.wording import count
from quadcade.cli import classes, flags
from quadcade.cli.output import warn, warn_if_uncompiled
from quadcade.cli.shells import command_line
from quadcade.cli.status import FAILURE
from quadcade.core import registry
from quadcade.core.errors import FileError, OptionError
from quadcade.core.progress import progress_bar

if TYPE_CHECKING:
    from quadcade.classroom.assignments.marking import Marking
    from quadcade.classroom.assignments.write_a_bot import BotAssignment
    from quadcade.classroom.assignments.write_classes import ClassesAssignment

commands = typer.Typer()
assignment = typer.Typer(help="Set an assignment, solve it, and mark a class.")
commands.add_typer(assignment, name="assignment")


def _folder_of(path: Path) -> Path:
    from quadcade.classroom.assignments.settings import folder_of

    return folder_of(path)


Folder = Annotated[
    Path, typer.Argument(metavar="DIR", callback=_folder_of, help="The assignment's folder.")
]

CHECK_SEED = 0
"""A student gets the same cases every time, so a mended case is seen to pass."""


@assignment.command(
    epilog=flags.examples(
        "quadcade assignment new 2048 lab1",
        "quadcade assignment new 2048 answers --solved",
        "quadcade assignment new chess lab5 --bot",
    )
)
def new(
    game: flags.GameName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the hand-out goes.")],
    solved: Annotated[
        bool, typer.Option("--solved", help="The model solution, in place of the skeleton.")
    ] = False,
    bot: Annotated[bool, typer.Option("--bot", help="The task is to write a bot.")] = False,
) -> None:
    """Write a hand-out: the task, a skeleton and some tests."""
    from quadcade.classroom.assignments.settings import write_hand_out
    from quadcade.classroom.assignments.write_a_bot import BotAssignment
    from quadcade.classroom.assignments.write_classes import ClassesAssignment

    chosen = (BotAssignment if bot else ClassesAssignment).default(registry.title(game))
    print(f"Wrote {folder}: {', '.join(write_hand_out(chosen, folder, solved))}.")
    print(f"Read TASK.md, and try: {command_line('assignment', 'check', folder)}")


@assignment.command(
    epilog=flags.examples("quadcade assignment check", "quadcade assignment check lab1")
)
def check(
    folder: Folder = Path(),
    as_json: Annotated[bool, typer.Option("--json", help="Prints the marks as JSON.")] = False,
) -> None:
    """Show the marks for each part, and what fails. Exits with 0 only for full marks."""
    from quadcade.classroom.assignments import printout
    from quadcade.classroom.assignments.grades import marks_for, total
    from quadcade.classroom.assignments.settings import read_assignment
    from quadcade.classroom.assignments.write_a_bot import BotAssignment

    task = read_assignment(folder)
    if isinstance(task, BotAssignment):
        warn_if_uncompiled()
        with progress_bar(task.total_games, "Playing") as advance:
            graded = task.grade(folder, CHECK_SEED, advance)
    else:
        graded = task.grade(folder, CHECK_SEED)
    parts = marks_for(task.weights(), graded.grades)
    print(printout.as_json(parts) if as_json else printout.as_text(parts, graded.problem))
    mark, out_of = total(parts)
    if mark < out_of:
        raise typer.Exit(FAILURE)


@assignment.command(
    epilog=flags.examples("quadcade assignment play", "quadcade assignment play --ui plain")
)
def play(folder: Folder = Path(), ui: flags.UiChoice = None) -> None:
    """Play the game on your own code. Chess plays in the console too, with --ui plain."""
    from quadcade.classroom.assignments.settings import read_assignment
    from quadcade.classroom.assignments.write_a_bot import BotAssignment
    from quadcade.classroom.assignments.write_classes import ClassesAssignment

    task = read_assignment(folder)
    if isinstance(task, BotAssignment):
        _watch_bot(task, folder, ui)
    elif isinstance(task, ClassesAssignment):
        _play_classes(task, folder, ui)


def _watch_bot(task: "BotAssignment", folder: Path, ui: flags.Ui | None) -> None:
    from quadcade.bots.files.source import FOLDER_BOT
    from quadcade.cli.play import play as play_game

    game, limits = task.load_game(), task.limits
    others = [str(task.parts[0].against)] * (len(game.seats) - 1)
    sets = [f"{name}={value}" for name, value in task.options.items()]
    players = [str(folder / FOLDER_BOT), *others]
    play_game(task.game, players, task.rules, sets, seconds=limits.seconds, ui=ui)


def _play_classes(task: "ClassesAssignment", folder: Path, ui: flags.Ui | None) -> None:
    from quadcade.classroom.assignments import playground
    from quadcade.storage.home import data_folder
    from quadcade.storage.settings import SettingsFile
    from quadcade.ui.theme import THEMES
    from quadcade.window.display import has_display
    from quadcade.window.rehearsal import RehearsalWindow

    part = playground.PlaygroundPart.of(registry.title(task.game))
    if part is None:
        raise OptionError(f"the {task.game} assignment cannot be played")
    if ui in (None, flags.Ui.WINDOW) and has_display(allow_chosen=bool(ui or not part.console)):
        theme = THEMES[SettingsFile(data_folder(), warn).values.theme]
        with contextlib.closing(playground.Rehearsal(task, part.playground, folder)) as rehearsal:
            RehearsalWindow(rehearsal, theme).run()
    elif part.console and ui is not flags.Ui.WINDOW:
        try:
            with playground.linked(task, folder) as link:
                part.console(link)
        except playground.MistakeError as error:
            print(error)
            raise typer.Exit(FAILURE) from None
    elif ui in (None, flags.Ui.WINDOW):
        raise OptionError("there is no display for a window; run this on a desktop")
    else:
        raise OptionError(f"the {task.game} assignment is played in a window; leave out --ui")


@assignment.command(
    epilog=flags.examples(
        "quadcade assignment mark lab1 submissions.zip --roster roster.csv --dry-run",
        "quadcade assignment mark lab1 submissions.zip --roster roster.csv --out marks --jobs 2",
    )
)
def mark(
    folder: Folder,
    hand_ins: Annotated[
        list[Path],
        typer.Argument(metavar="HAND_INS", help="A folder or a zip, from Moodle, Canvas or git."),
    ],
    out: classes.Out = None,
    roster: classes.Roster = None,
    dry_run: classes.DryRun = False,
    jobs: classes.Jobs = 1,
    dask: classes.Dask = None,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Marks even where there is no sandbox.")
    ] = False,
) -> None:
    """Mark a class, with gradebook files and feedback."""
    from quadcade.classroom.assignments.marking import FILE_NAME, Marking, require_sandbox
    from quadcade.classroom.assignments.report import OUTPUTS, median_mark, write_results
    from quadcade.classroom.assignments.settings import read_assignment
    from quadcade.classroom.files import scratch_folder
    from quadcade.classroom.hand_ins import read_class
    from quadcade.classroom.out_folder import OutFolder
    from quadcade.classroom.roster import read_roster, with_roster

    classes.check_out(out, dry_run)
    task, students = read_assignment(folder), read_roster(roster) if roster else None
    with scratch_folder() as copies:
        ours = [each for each in (folder, out, roster) if each and each not in hand_ins]
        reading = read_class(hand_ins, task.modules(), copies, ours)
        if not reading.hand_ins:
            raise FileError(f"there are no hand-ins in {hand_ins[0]}")
        classes.warn_of_left_out(reading.left_out)
        everyone = with_roster(reading.hand_ins, students) if students else reading.hand_ins
        if dry_run or out is None:
            classes.show_hand_ins(everyone, "be marked")
            return
        if all(each.problem for each in everyone):  # a gradebook file full of zeros would do harm
            first = everyone[0]
            raise FileError(
                f"nothing can be marked, so are these the hand-ins for {task.title}? "
                f"{first.student.name}: {first.problem}. --dry-run shows all"
            )
        if not (no_sandbox or dask):
            require_sandbox()
        if task.kind == "bot":
            warn_if_uncompiled()
        results = OutFolder(out, FILE_NAME, OUTPUTS)
        with contextlib.closing(Marking(task, everyone, out)) as marking:
            _grade_all(marking, jobs, dask, needs_sandbox=not no_sandbox)
            rows = marking.results()
    write_results(task.title, rows, results)
    for row in rows:
        if remarks := row.status.remarks + row.flags:
            print(f"{row.hand_in.student.name} ({row.mark:g}): {'; '.join(remarks)}")
    results.check_up_to_date()
    print(
        f"Of those who could be marked, the median is {median_mark(rows):g} of {rows[0].out_of:g}"
    )
    print(f"Each student's own page is in {out / 'feedback'}")
    print(f"The marks are in {out / 'marks.csv'}, and the class's page is {out / 'index.html'}")


def _grade_all(marking: "Marking", jobs: int, dask: str | None, needs_sandbox: bool) -> None:
    from quadcade.classroom.assignments.marking import do_job

    waiting, students = marking.waiting(), count(len(marking.hand_ins), "student")
    print(f"{students}: {len(waiting)} to mark.", flush=True)
    work = (marking.job(each, needs_sandbox) for each in waiting)
    try:
        with (
            contextlib.closing(classes.open_pool(jobs, dask)) as pool,
            progress_bar(len(waiting), "Marking") as advance,
        ):
            for key, graded in pool.run_all(do_job, work):
                marking.add(key, graded)
                advance()
    except KeyboardInterrupt:
        warn("stopped; the grades so far are kept, and the same command goes on")
        raise


@assignment.command(epilog=flags.examples("quadcade assignment gradescope lab1 autograder.zip"))
def gradescope(
    folder: Folder,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new zip, to upload.")],
) -> None:
    """Write an autograder for Gradescope."""
    from quadcade.classroom.assignments.gradescope import write_autograder

    write_autograder(folder, file)
    print(f"Wrote {file}. Keep it from students: it has the seed of the cases.")
