"""`quadcade bot new`, `check` and `debug`."""

import time
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quadcade.bots.protocol import Bot, BotError
from quadcade.cli import flags
from quadcade.cli.output import warn_if_uncompiled, warn_if_unwalled
from quadcade.cli.shells import command_line
from quadcade.cli.status import FAILURE
from quadcade.core import registry
from quadcade.core.errors import RuleError, one_of
from quadcade.core.progress import progress_bar
from quadcade.core.seeds import check_seed, fresh_seed
from quadcade.storage.records import load_record

if TYPE_CHECKING:
    from quadcade.arena.debugging import Decision
    from quadcade.matches.match import Match

commands = typer.Typer()
bot = typer.Typer(help="Write, check and debug a bot.")
commands.add_typer(bot, name="bot")

BotPath = Annotated[Path, typer.Argument(metavar="FILE", help="The bot's file, or its folder.")]


@bot.command(epilog=flags.examples("quadcade bot new snake my_bot.py"))
def new(
    game: flags.GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .py file.")],
) -> None:
    """Write a short bot that already plays."""
    from quadcade.arena.workshop import write_starter

    title = registry.title(game)
    write_starter(title, file)
    print(f"Wrote {file}. Try it: {command_line('bot', 'check', title.name, file)}")


@bot.command(
    epilog=flags.examples(
        "quadcade bot check chess my_bot.py", "quadcade bot check snake my_bot.py --rules duel"
    )
)
def check(
    game: flags.GameName,
    file: BotPath,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games against each level.")] = 4,
    rules: flags.Rules = "standard",
    sets: flags.Sets = None,
    seed: flags.Seed = None,
    start: flags.Start = None,
    seconds: flags.Seconds = None,
    max_moves: flags.MaxMoves = None,
    bank: flags.Bank = None,
    startup: flags.Startup = None,
    memory: flags.Memory = None,
) -> None:
    """Try a bot before handing it in. Exits with 1 if it would forfeit."""
    from quadcade.arena.workshop import Check
    from quadcade.bots.files.player import BotFile, find_source
    from quadcade.cli import check_report

    loaded, source = flags.load_game(game, rules, sets), find_source(file)
    limits = flags.limits_of(bank, startup, memory)
    checked = Check(loaded, BotFile(source, limits), seconds, max_moves, start)
    seed = fresh_seed(bits=32) if seed is None else check_seed(seed)
    warn_if_unwalled()
    warn_if_uncompiled()
    print(f"Checking {file} at {checked.game.rules} {checked.game.name}, from seed {seed}.")
    with progress_bar(checked.total(games), "Playing") as advance:
        for trial in checked.trials(games, seed, advance):
            print(check_report.trial_line(trial), flush=True)
    check_report.print_findings(checked, file, source, seconds)
    if checked.failure:
        raise typer.Exit(FAILURE)
    tried = " ".join([checked.game.rules, checked.game.name, *(f"({each})" for each in sets or ())])
    print(f"Fit to hand in for {tried}: no errors, no illegal moves, and never out of time.")
    if others := sorted({each.name for each in loaded.title.rule_sets} - {loaded.rules}):
        print(f"It was not tried under other rules: for that, add --rules {one_of(others)}.")


@bot.command(
    epilog=flags.examples(
        "quadcade bot debug my_bot.py game.json --move 42 --pdb",
        "python -m pdb -m quadcade bot debug my_bot.py game.json",
    )
)
def debug(
    file: BotPath,
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="A recorded game.")],
    move: Annotated[
        int | None,
        typer.Option(metavar="N", help="Which move. By default the bot's forfeit, or its last."),
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Which seat, from 0. By default the bot's.")
    ] = None,
    seconds: flags.Seconds = None,
    use_pdb: Annotated[bool, typer.Option("--pdb", help="Stops in the debugger.")] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Does not replay the bot's earlier moves first.")
    ] = False,
) -> None:
    """Ask a bot again for a move of a recorded game. It runs with your rights."""
    import bdb
    import pdb

    from quadcade.arena import debugging
    from quadcade.bots.files.player import find_source
    from quadcade.bots.files.source import move_text

    source, match = find_source(file), load_record(record)
    moment = debugging.decision_of(match, source, move, seat)
    seconds = seconds or match.game.seconds
    try:
        with debugging.loaded(source, match, moment.seat) as choose:
            if not fresh:
                _replay(choose, match, moment, seconds)
            print(f"{moment.state}\nMove {moment.number}, seat {moment.seat}.", flush=True)
            arguments = (moment.state.copy(), moment.seat, seconds)
            began = time.perf_counter()
            answer = pdb.runcall(choose, *arguments) if use_pdb else choose(*arguments)
        if answer is None and use_pdb:
            return  # the debugger was quit
        print(f"It answers after {(time.perf_counter() - began) * 1000:,.1f} ms.")
        text = move_text(answer)
    except BotError as error:
        print(error)
        raise typer.Exit(FAILURE) from None
    except bdb.BdbQuit:
        return
    except BaseException as error:  # with Ctrl-C, which shows where a bot hangs
        traceback.print_exception(type(error), error, source.own_frames(error))
        raise typer.Exit(FAILURE) from None
    try:
        print(f"It plays {moment.state.read_move(text, moment.seat)}.")
    except RuleError as error:
        print(f"It answers with an illegal move: {error}")
        raise typer.Exit(FAILURE) from None


def _replay(choose: Bot, match: "Match", moment: "Decision", seconds: float) -> None:
    """Asks the bot for its earlier moves, so that its memory is as it was."""
    from quadcade.arena.debugging import earlier_decisions, repeats

    differing, total = [], sum(1 for _ in earlier_decisions(match, moment))
    with progress_bar(total, "Replaying (--fresh skips this)") as advance:
        for earlier in earlier_decisions(match, moment):
            try:
                if not repeats(choose, match, earlier, seconds):
                    differing.append(earlier.number)
            except BaseException:
                print(f"{earlier.state}\nIt gets no further than move {earlier.number}.")
                raise
            advance()
    if differing:
        print(
            f"At move {differing[0]} it no longer plays as it did, so its memory may differ. "
            "It has changed, or minds the clock, or needs PYTHONHASHSEED=0, as it had in the game."
        )
