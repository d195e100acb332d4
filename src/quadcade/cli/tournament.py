"""`quadcade tournament`."""

import contextlib
import os
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from quadcade.classroom.wording import count
from quadcade.cli import classes, flags
from quadcade.cli.output import print_table, warn, warn_if_uncompiled
from quadcade.core.game import Game
from quadcade.core.progress import progress_bar

if TYPE_CHECKING:
    from quadcade.arena.entrants import Lineup
    from quadcade.arena.plan import Plan
    from quadcade.arena.pools import Pool
    from quadcade.arena.standings import Standing
    from quadcade.arena.tournament import Tournament
    from quadcade.classroom.out_folder import OutFolder

commands = typer.Typer()

_MOST_REMARKS = 50


@commands.command(
    epilog=flags.examples(
        "quadcade tournament chess class/ --out results --jobs 4",
        "quadcade tournament chess submissions.zip --roster roster.csv --dry-run",
        "quadcade tournament snake class/ --rules duel --swiss 9 --games 10 --out results",
        "quadcade tournament chess class/ --against easy --against medium --games 20 --out marks",
        "quadcade tournament 2048 class/ easy medium --out results",
    )
)
def tournament(
    game: flags.GameName,
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND_INS|PLAYER",
            help="A class's hand-ins, as a folder or a zip, and any other players.",
        ),
    ],
    out: classes.Out = None,
    roster: classes.Roster = None,
    dry_run: classes.DryRun = False,
    aliases: Annotated[
        bool, typer.Option("--aliases", help="Keeps names out of index.html, to publish it.")
    ] = False,
    reseed: Annotated[
        bool, typer.Option("--reseed", help="Plays everything again, on new secret seeds.")
    ] = False,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=1_000_000,
            help="Games a pairing (2, and 6 in a duel), or a bot in a solo game (10).",
        ),
    ] = None,
    swiss: Annotated[
        int | None,
        typer.Option(metavar="ROUNDS", min=1, help="Swiss rounds, in place of a round robin."),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="PLAYER", help="Everyone meets only these. May be repeated."),
    ] = None,
    jobs: classes.Jobs = 1,
    dask: classes.Dask = None,
    rules: flags.Rules = "standard",
    sets: flags.Sets = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The key to all luck. By default a secret one is stored."),
    ] = None,
    start: flags.Start = None,
    seconds: flags.Seconds = None,
    max_moves: flags.MaxMoves = None,
    bank: flags.Bank = None,
    startup: flags.Startup = None,
    memory: flags.Memory = None,
) -> None:
    """Rank a class's bots, with a report and feedback."""
    from quadcade.arena.entrants import gather
    from quadcade.arena.plan import Plan
    from quadcade.arena.report.writer import OUTPUTS
    from quadcade.arena.results import FILE_NAME, ResultsFile
    from quadcade.arena.tournament import Tournament
    from quadcade.classroom.files import scratch_folder
    from quadcade.classroom.out_folder import OutFolder
    from quadcade.classroom.roster import read_roster

    classes.check_out(out, dry_run)
    loaded = flags.load_game(game, rules, sets)
    loaded = loaded if start is None else loaded.new(0, start).game
    students = read_roster(roster) if roster else []
    with contextlib.ExitStack() as stack:
        copies = stack.enter_context(scratch_folder())
        ours = [path for path in (out, roster) if path]
        lineup = gather(players, against or (), loaded, copies, students, ours)
        classes.warn_of_left_out(lineup.left_out)
        if dry_run or out is None:
            _show_hand_ins(lineup, loaded)
            return
        plan = Plan(
            game=loaded,
            lineup=lineup,
            games=games,
            swiss_rounds=swiss or 0,
            seed=seed,
            reseed=reseed,
            start=start,
            seconds=seconds or loaded.seconds,
            max_moves=max_moves or loaded.max_moves,
            limits=flags.limits_of(bank, startup, memory),
        )
        warn_if_uncompiled()
        pool = stack.enter_context(contextlib.closing(classes.open_pool(jobs, dask)))
        folder = OutFolder(out, FILE_NAME, OUTPUTS)
        running = Tournament(plan, stack.enter_context(contextlib.closing(ResultsFile(out))))
        _tell_of_hand_ins(running)
        _run(running, pool, folder, aliases, is_local=dask is None)


def _show_hand_ins(lineup: "Lineup", game: Game) -> None:
    from quadcade.arena.flags import flags_of

    found = flags_of(lineup, game)
    flagged = [
        replace(each, notes=(*each.notes, *found.get(name, ())))
        for name, each in lineup.students.items()
    ]
    classes.show_hand_ins(flagged, "play")


def _tell_of_hand_ins(running: "Tournament") -> None:
    """Before the games, while there is still time to stop and put something right."""
    remarks = [
        f"{each.student.name}: {'; '.join(each.status.remarks)}"
        for each in running.plan.lineup.hand_ins.values()
        if each.status.remarks
    ]
    for remark in remarks[:_MOST_REMARKS]:
        warn(remark)
    if len(remarks) > _MOST_REMARKS:
        warn(f"and {len(remarks) - _MOST_REMARKS} more such remarks; --dry-run shows all")
    if running.gone:
        warn(f"no longer here, so their games do not count: {', '.join(running.gone)}")


def _run(
    running: "Tournament", pool: "Pool", folder: "OutFolder", aliases: bool, is_local: bool
) -> None:
    from quadcade.arena.report.writer import PRIVATE_PAGE, PUBLIC_PAGE, Report
    from quadcade.sandbox import walls

    lineup, out = running.plan.lineup, folder.path
    report, notices = Report(running, folder, aliases), {""}

    def warn_once(notice: str) -> None:
        if notice not in notices:
            notices.add(notice)
            warn(notice)

    missing = _announce(running, pool)
    if missing and is_local and any(each.source for each in lineup.entrants):
        warn_once(walls.notice())
    try:
        with progress_bar(missing, "Playing") as advance:
            for result in running.play(pool):
                report.add(result)
                warn_once(result.notice)
                advance()
    except KeyboardInterrupt:
        report.write(with_feedback=False)
        warn(f"stopped; {out} has the games so far, and the same command goes on")
        raise
    except OSError:
        with contextlib.suppress(OSError):
            report.write(with_feedback=False)
        raise
    _show_standings(report.write(), running.plan)
    for each in lineup.hand_ins.values():
        if each.original and not os.path.lexists(each.original):
            warn(f"{each.student.name}: deleted during the run, and played as it was before")
    if report.has_aliases:
        print(f"To publish: {out / PUBLIC_PAGE}, with {out / 'replays'} beside it")
    if lineup.students:
        print(f"Each student's own page is in {out / 'feedback'}")
    print(f"The report is {out / (PRIVATE_PAGE if report.has_aliases else PUBLIC_PAGE)}")
    folder.check_up_to_date()


def _announce(running: "Tournament", pool: "Pool") -> int:
    """Says how many games are missing, and gives that number."""
    played = running.games()
    missing = running.total - len(played)
    players = count(len(running.plan.lineup.entrants), "player")
    news = f"{players}, {count(running.total, 'game')}: {missing:,} to play"
    if missing:
        least, most = map(_duration, running.estimate(played, pool.size))
        news += f", in about {least}" + f" to {most}" * (most != least)
    print(f"{news}.", flush=True)
    return missing


def _show_standings(standings: "list[Standing]", plan: "Plan") -> None:
    """A terminal has no room for the remarks in the table, so they follow it."""
    from quadcade.arena.report.tables import standing_rows

    headings, *rows = standing_rows(standings, plan)
    columns = [n for n in range(headings.index("student")) if headings[n] != "scheduled"]
    for row, line in zip(rows, standings, strict=True):
        row[headings.index("player")] = plan.lineup.shown(line.player)
    titles = [str(headings[n]).replace("_", " ").capitalize() for n in columns]
    print_table(titles, [[row[n] for n in columns] for row in rows])
    for line in standings:
        if remarks := (line.status.remarks if line.status.problem else []) + line.flags:
            print(f"{plan.lineup.shown(line.player)}: {'; '.join(remarks)}")


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
