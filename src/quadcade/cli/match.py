"""`quadcade match`: bots at play, with no display."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from quadcade.bots.players import find_player
from quadcade.cli import flags
from quadcade.cli.output import print_table, warn_if_uncompiled, warn_if_unwalled
from quadcade.core.progress import progress_bar
from quadcade.core.text import printable
from quadcade.matches import wording
from quadcade.matches.match import Match
from quadcade.matches.record import score_text
from quadcade.matches.runner import play_match, rotations
from quadcade.storage.files import check_folder
from quadcade.storage.records import save_new_record

commands = typer.Typer()


@commands.command(
    epilog=flags.examples(
        "quadcade match 2048 random --games 10 --seed 1",
        "quadcade match chess my_bot.py medium --games 20 --record games",
        "quadcade match snake easy hard --rules duel --json",
    )
)
def match(
    game: flags.GameName,
    players: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER", help=f"One for each seat: {flags.COMPUTERS}."),
    ],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many games in all. The seats rotate.")
    ] = 1,
    rules: flags.Rules = "standard",
    sets: flags.Sets = None,
    seed: flags.Seed = None,
    start: flags.Start = None,
    seconds: flags.Seconds = None,
    max_moves: flags.MaxMoves = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Writes each game's record to this folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Prints each game as JSON.")] = False,
) -> None:
    """Let bots play each other, with no display."""
    loaded = flags.load_game(game, rules, sets)
    found = [find_player(name, loaded) for name in players]
    if record:
        check_folder(record)
    warn_if_unwalled(found)
    warn_if_uncompiled()
    totals, wins = [0.0] * len(found), [0] * len(found)
    with progress_bar(games, "Playing") as advance:
        for number, (game_seed, order) in enumerate(rotations(len(found), games, seed), 1):
            began = time.perf_counter()
            played = play_match(
                loaded,
                [found[index] for index in order],
                seed=game_seed,
                start=start,
                seconds=seconds,
                max_moves=max_moves,
            )
            took = time.perf_counter() - began
            if record:
                record.mkdir(parents=True, exist_ok=True)
                save_new_record(played, record / f"{loaded.name}-{number:04}.json")
            print(_json_line(played, took) if as_json else _text_line(played), flush=True)
            for seat, index in enumerate(order):
                totals[index] += played.state.scores[seat]
                wins[index] += bool(played.state.outcome and seat in played.state.outcome.winners)
            advance()
    if games > 1 and not as_json:
        rows = [
            (printable(player.name), won, score_text(total), f"{total / games:,.2f}")
            for player, won, total in zip(found, wins, totals, strict=True)
        ]
        print_table(("Player", "Wins", "Total score", "Mean"), rows)


def _json_line(played: Match, seconds: float) -> str:
    state = played.state
    assert state.outcome
    return json.dumps(
        {
            "seed": played.seed,
            "players": played.players,
            "scores": state.scores,
            "winners": state.outcome.winners,
            "reason": state.outcome.reason,
            "moves": len(played.moves),
            "position": state.position(),
            "seconds": round(seconds, 4),
        }
    )


def _text_line(played: Match) -> str:
    state = played.state
    assert state.outcome
    pairs = zip(played.players, state.scores, strict=True)
    scores = ", ".join(f"{name} {score_text(score)}" for name, score in pairs)
    return printable(
        f"seed {played.seed}: {scores} ({state.outcome.reason}; {wording.length(played)})"
    )
