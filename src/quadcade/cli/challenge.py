"""`quadcade challenge`."""

import contextlib
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from quadcade.challenges import catalogue, daily, wording
from quadcade.challenges.attempt import replay_solution
from quadcade.challenges.challenge import MOST_STARS, Challenge
from quadcade.challenges.files import read_challenge
from quadcade.cli import flags, front
from quadcade.cli.output import print_table, warn
from quadcade.core import registry
from quadcade.core.errors import FileError, OptionError, RuleError, quoted
from quadcade.core.game import Title
from quadcade.storage.home import data_folder
from quadcade.storage.progress import Progress, Result

commands = typer.Typer()


@commands.command(
    epilog=flags.examples(
        "quadcade challenge snake",
        "quadcade challenge worms 3",
        "quadcade challenge chess daily",
        "quadcade challenge homework.toml --check",
    )
)
def challenge(
    source: Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game, or a .toml file.")],
    which: Annotated[
        str | None, typer.Argument(metavar="NUMBER|daily", help="Without it, they are listed.")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only replays its solution; needs no display.")
    ] = False,
    ui: flags.UiChoice = None,
) -> None:
    """List a game's challenges, or play one."""
    if which:
        chosen = _find(registry.title(source), which.strip().lower())
    elif source.strip().lower() not in registry.names() and (Path(source).suffix or check):
        chosen = read_challenge(Path(source))
    elif check:
        raise OptionError("--check needs a file, or a game and a number")
    else:
        _list(registry.title(source))
        return
    if check:
        _check(chosen)
    else:
        front.show(chosen, ui)


def _all_of(title: Title) -> list[Challenge]:
    return [*catalogue.built_in(title), *catalogue.warm_ups(title)]


def _find(title: Title, which: str) -> Challenge:
    if which == "daily":
        return daily.daily_challenge(title, date.today())
    numbered = {str(number): each for number, each in enumerate(_all_of(title), 1)}
    if which not in numbered:
        raise OptionError(
            f"{title.name} has no challenge {quoted(which)}; choose daily, "
            f"or one of the {len(numbered)} that `quadcade challenge {title.name}` lists"
        )
    return numbered[which]


def _list(title: Title) -> None:
    with contextlib.closing(Progress(data_folder(), warn)) as progress:
        results = progress.results(title.name)
    rows = [
        (number, each.title, *_standing(each, results.get(each.name, Result())))
        for number, each in enumerate(_all_of(title), 1)
    ]
    print_table(("Number", "Challenge", "Stars", "For one star"), rows)
    if results.get(daily.daily_name(date.today()), Result()).stars:
        print(daily.share_line(title, date.today(), results))


def _standing(listed: Challenge, result: Result) -> tuple[int | str, str]:
    if listed.is_practice:
        return "solved" * result.is_met, "None: it is a warm-up"
    return result.stars, wording.terms(listed)[0]


def _check(chosen: Challenge) -> None:
    if not chosen.solution:
        print(f"{chosen.title}: it can be played. It has no solution to replay.")
        return
    try:
        attempt = replay_solution(chosen)
    except RuleError as error:
        raise FileError(f"{chosen.title}: its solution cannot be played: {error}") from None
    if chosen.is_practice and attempt.is_met:
        print(f"{chosen.title}: its solution is right. {wording.PRACTICE}")
        return
    report = f"{chosen.title}: its solution earns {attempt.stars} of {MOST_STARS} stars"
    if attempt.stars < MOST_STARS:
        raise FileError(f"{report}. {wording.explanation(attempt)} {wording.standing(attempt)}")
    print(f"{report}. {wording.standing(attempt)}")
