"""`quadcade tournament`."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quadcade.cli import flags
from quadcade.cli.output import print_table, progress_bar
from quadcade.core.errors import OptionError
from quadcade.core.text import plural, printable

if TYPE_CHECKING:
    from quadcade.arena.pools import Pool
    from quadcade.arena.tournament import Tournament

commands = typer.Typer()

SOLO_GAMES = 10
PAIRING_GAMES = 2


@commands.command(
    epilog=flags.examples(
        "quadcade tournament chess class/ --out results --jobs 4",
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
            metavar="PLAYER_OR_FOLDER...",
            help="Folders of bots (name.py or name/bot.py), and any other players.",
        ),
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="For the results. The same command resumes.")
    ],
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=1_000_000,
            help=f"Games a pairing ({PAIRING_GAMES}), or a bot in a solo game ({SOLO_GAMES}).",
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
    jobs: Annotated[
        int, typer.Option(metavar="N", min=1, max=256, help="Games at once on this machine.")
    ] = 1,
    dask: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Plays on this Dask scheduler's workers.")
    ] = None,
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
    """Rank many bots."""
    from quadcade.arena.entrants import gather
    from quadcade.arena.report import claim_folder
    from quadcade.arena.tournament import Plan, Tournament

    loaded = flags.load_game(game, rules, sets)
    loaded = loaded if start is None else loaded.new(0, start).game
    left_out: list[Path] = []
    plan = Plan(
        game=loaded,
        entrants=gather(players, against or (), loaded, left_out.append),
        games=games or (SOLO_GAMES if len(loaded.seats) == 1 else PAIRING_GAMES),
        swiss_rounds=swiss or 0,
        seed=seed,
        start=start,
        seconds=seconds or loaded.seconds,
        max_moves=max_moves or loaded.max_moves,
        limits=flags.limits_of(bank, startup, memory),
    )
    if names := [printable(path.name) for path in left_out if path != out.resolve()]:
        flags.warn(f"left out, being neither name.py nor name/bot.py: {', '.join(names)}")
    flags.warn_if_uncompiled()
    with contextlib.closing(_pool(jobs, dask)) as pool:
        claim_folder(out)
        running = Tournament(plan, out)
        with contextlib.closing(running.results):
            _run(running, pool, out)


def _pool(jobs: int, dask: str | None) -> "Pool":
    from quadcade.arena.pools import OneAtATime, Processes

    if dask is None:
        return Processes(jobs) if jobs > 1 else OneAtATime()
    if jobs > 1:
        raise OptionError("--jobs is for this machine; with --dask, start more workers instead")
    from quadcade.arena.cluster import Cluster

    cluster = Cluster(dask)
    if not cluster.threads:
        flags.warn(f"waiting for workers; start them with `dask worker {dask}`")
    return cluster


def _run(running: "Tournament", pool: "Pool", out: Path) -> None:
    from quadcade.arena.report import standing_rows, write_report

    played = running.games()
    missing = running.total - len(played)
    players, games = _count(len(running.plan.entrants), "player"), _count(running.total, "game")
    news = f"{players}, {games}: {missing:,} to play"
    if missing:
        least, most = map(_duration, running.estimate(played, pool.size))
        news += f", in about {least}" + f" to {most}" * (most != least)
    print(f"{news}.", flush=True)
    del played
    notices = {""}
    try:
        with progress_bar(missing, "Playing") as advance:
            for result in running.play(pool):
                if result.notice not in notices:
                    notices.add(result.notice)
                    flags.warn(result.notice)
                advance()
    except KeyboardInterrupt:
        write_report(running, out)
        flags.warn(f"stopped; {out} has the games so far, and the same command goes on")
        raise
    except OSError:
        with contextlib.suppress(OSError):
            write_report(running, out)
        raise
    headings, *rows = standing_rows(write_report(running, out), running.plan.is_solo)
    print_table([str(each).replace("_", " ").capitalize() for each in headings], rows)
    print(f"The report is {out / 'index.html'}")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {plural(noun, number)}"


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
