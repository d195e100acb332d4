"""`quadcade review`: a game's review as text, and for chess as PGN."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from quadcade.cli import flags
from quadcade.cli.output import print_table, warn
from quadcade.cli.replay import games_from
from quadcade.core.errors import OptionError, RuleError
from quadcade.core.text import printable
from quadcade.matches import wording
from quadcade.matches.match import Match
from quadcade.matches.scene import player_label
from quadcade.review.judge import ReviewPart, story_of
from quadcade.review.report import Findings
from quadcade.review.review import Review
from quadcade.review.store import open_review, save_review
from quadcade.review.verdicts import Grade
from quadcade.storage.files import check_new_file, write_new
from quadcade.storage.home import data_folder

commands = typer.Typer()

_GRAPH_COLUMNS = 72


@commands.command(
    epilog=flags.examples(
        "quadcade review game.json",
        "quadcade review games.pgn --game 3 --pgn annotated.pgn",
    )
)
def review(
    file: flags.GamesFile,
    game: flags.GameNumber = None,
    pgn: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Writes chess with its marks and better lines."),
    ] = None,
) -> None:
    """Find the mistakes in a game, and the better moves."""
    if pgn:
        check_new_file(pgn)
    written = []
    for index, listing in enumerate(games_from(file, game or 1)):
        if listing.problem:
            warn(printable(f"{listing.problem}; the game is reviewed up to there"))
        try:
            match = listing.open()
        except RuleError:
            if game or not listing.problem:
                raise
            continue
        part = ReviewPart.of(match.game.title)
        if pgn and not (part and part.annotated):
            raise OptionError("only chess can be written as PGN; leave out --pgn")
        done = _reviewed(match)
        print("\n" * bool(index), end="")
        _print_findings(match, Findings(done))
        if pgn and part and part.annotated:
            written.append(part.annotated(match, done.verdicts))
        if game:
            break
    if pgn:
        path = write_new(pgn, "\n".join(written).encode())
        print(f"\nWrote {path}")


def _reviewed(match: Match) -> Review:
    """What has been done is stored even after Ctrl-C."""
    opened = open_review(match, data_folder())
    try:
        opened.fill()
    finally:
        try:
            save_review(opened, data_folder())
        except OSError as error:
            warn(f"the review is not stored: {error.filename}: {error.strerror}")
    return opened


def _print_findings(match: Match, findings: Findings) -> None:
    print(f"{wording.game_label(match.game.name, match.game.rules)}. {wording.result_line(match)}")
    for name, value, detail in story_of(match):
        print(printable(f"{name}: {value}" + f" ({detail})" * bool(detail)))
    print(f"\n{findings.graph_title}\n{_sparkline(findings)}\n")
    is_rated = any(each.accuracy is not None for each in findings.showings)
    print_table(
        ["Side", "Player", *["Accuracy"] * is_rated, "Inaccuracies", "Mistakes", "Blunders"],
        (
            [
                each.name,
                player_label(match, each.seat),
                *["" if each.accuracy is None else f"{each.accuracy:.0f}%"] * is_rated,
                *(each.marks[grade] for grade in Grade),
            ]
            for each in findings.showings
        ),
    )
    print()
    for verdict in findings.marked:
        print(findings.heading(verdict), printable(verdict.advice))
    print("No mistake was found.\n" * (not findings.marked), end="", flush=True)


def _sparkline(findings: Findings) -> str:
    """The graph in one line: in blocks, or in digits from 0 to 9 where there are none."""
    levels = "▁▂▃▄▅▆▇█" if "utf" in (sys.stdout.encoding or "").lower() else "0123456789"
    values = (value for value in findings.graph(_GRAPH_COLUMNS) if value is not None)
    return "".join(levels[round(value * (len(levels) - 1))] for value in values)
