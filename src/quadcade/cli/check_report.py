"""What `quadcade bot check` tells a bot's author."""

import re
import statistics
from pathlib import Path

from quadcade.arena.workshop import Check, Trial
from quadcade.bots.files.source import Source
from quadcade.cli.output import warn
from quadcade.cli.shells import command_line
from quadcade.matches.match import Match
from quadcade.storage.files import unused_path
from quadcade.storage.home import data_folder
from quadcade.storage.records import save_record


def trial_line(trial: Trial) -> str:
    if trial.level_scores:
        own, other = statistics.fmean(trial.scores), statistics.fmean(trial.level_scores)
        return f"Mean score {own:,.1f}; {trial.level} gets {other:,.1f} on the same seeds."
    won, lost = trial.scores.count(1), trial.scores.count(0)
    return f"Against {trial.level}: won {won}, drew {len(trial.scores) - won - lost}, lost {lost}."


def print_findings(checked: Check, file: Path, source: Source, seconds: float | None) -> None:
    """The bot's times, output, lost games and forfeit. The games are saved, to be looked at."""
    if checked.times:
        print(checked.time_report())
    if checked.output:
        print("The end of what it printed:", *checked.output.splitlines()[-20:], sep="\n  ")
    if checked.losses:
        _report_losses(checked, file, seconds)
    if checked.failure:
        _report_failure(*checked.failure, file, source, seconds)


def _report_losses(checked: Check, file: Path, seconds: float | None) -> None:
    print("The games that it lost:")
    for loss in checked.losses:
        match, seat = loss.match, loss.seat
        rivals = " and ".join(dict.fromkeys(match.players[:seat] + match.players[seat + 1 :]))
        setting = f"Scoring {match.state.scores[seat]:,}"
        if rivals:
            setting = f"As {match.game.seats[seat]} against {rivals}"
        print(f"  {setting}, {loss.how}.")
        if record := _keep(match, "losses"):
            print(f"    {record}")
    if record:
        print(f"To watch one: {command_line('replay', record)}")
        print(f"To ask the bot again: {_debug_command(file, record, seconds)}")


def _report_failure(
    match: Match, seat: int, file: Path, source: Source, seconds: float | None
) -> None:
    forfeit = match.forfeits[seat]
    print(f"Unfit: {forfeit.reason} (seed {match.seed}, move {forfeit.after + 1}).")
    if advice := _advice(source, forfeit.reason):
        print(advice)
    if record := _keep(match, "forfeits"):
        print(f"To see why: {_debug_command(file, record, seconds)}")


def _advice(source: Source, reason: str) -> str:
    if missing := re.search(r"ModuleNotFoundError: No module named '(\w+)'", reason):
        name, folder = missing[1], source.path.parent
        if not any((folder / each).exists() for each in (name, f"{name}.py")):
            return (
                f"{name} is not installed. A bot can import only what is installed with Quadcade."
            )
    if not source.has_folder and (missing or "FileNotFoundError" in reason):
        return "A bot sees only its own file. For several, make a folder with a bot.py in it."
    return ""


def _keep(match: Match, folder: str) -> Path | None:
    record = unused_path(data_folder() / folder / f"{match.game.name}-{match.seed}.json")
    try:
        record.parent.mkdir(parents=True, exist_ok=True)
        save_record(match, record)
    except OSError as error:
        warn(f"the game's record cannot be saved: {error.strerror}")
        return None
    return record


def _debug_command(file: Path, record: Path, seconds: float | None) -> str:
    timing = ["--seconds", f"{seconds:g}"] if seconds else []
    return command_line("bot", "debug", file, record, *timing)
