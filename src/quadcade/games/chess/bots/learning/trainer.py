"""Trains the engine's network on games that the engine plays against itself.

Each command can be stopped with Ctrl-C, and goes on from there when it is given again.
"""

import argparse
import contextlib
import functools
import math
import os
import sys
from collections.abc import Generator, Sequence
from pathlib import Path

from quadcade.core.errors import RuleError
from quadcade.core.progress import progress_bar
from quadcade.core.rng import COMPILED
from quadcade.games.chess.bots.conversation import EngineError
from quadcade.games.chess.bots.engine import Engine, Limits, Searcher
from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.learning.games_file import add_games, read_games
from quadcade.games.chess.bots.learning.recipe import fit_network
from quadcade.games.chess.bots.learning.selfplay import TrainingGame, play_training_game
from quadcade.games.chess.bots.learning.sprt import SequentialTest
from quadcade.games.chess.bots.network import Network
from quadcade.games.chess.bots.network_file import read_network, shipped_network
from quadcade.games.chess.bots.sizes import LANES, MOST_NEURONS
from quadcade.games.chess.bots.uci_engine import UciEngine

SHIPPED, HAND_MADE = "shipped", "hand-made"
ENGINES = f"a network's file, {SHIPPED}, {HAND_MADE} or uci:COMMAND"


@functools.cache
def network_named(name: str) -> Network:
    if name == HAND_MADE:
        return Network(TUNED, [], [])
    return shipped_network() if name == SHIPPED else read_network(Path(name))


def engine_named(name: str) -> contextlib.AbstractContextManager[Searcher]:
    if name.startswith("uci:"):
        return UciEngine(name.removeprefix("uci:"))
    return contextlib.nullcontext(Engine(1, network_named(name)))


def own_game(network: str, limits: Limits, seed: int) -> TrainingGame:
    engine = Engine(1, network_named(network))
    return play_training_game(seed, limits, engine, engine, whole_rounds=True)


def match_game(new: str, old: str, limits: Limits, seed: int, number: int) -> TrainingGame:
    """The new engine is White in the even games. Each start is played twice."""
    white, black = (old, new) if number % 2 else (new, old)
    with engine_named(white) as first, engine_named(black) as second:
        return play_training_game(seed + number // 2, limits, first, second)


def play(flags: argparse.Namespace) -> None:
    network_named(flags.network)
    done = len(read_games(flags.file)) if flags.file.exists() else 0
    game = functools.partial(own_game, flags.network, Limits(nodes=flags.nodes))
    seeds = range(flags.seed + done, flags.seed + flags.games)
    with progress_bar(len(seeds), "Playing") as advance:
        for _ in add_games(flags.file, game, seeds, flags.jobs):
            advance()
    print(f"{flags.file} has {done + len(seeds):,} games.")


def fit(flags: argparse.Namespace) -> None:
    games = [game for path in flags.files for game in read_games(path)]
    fit_network(games, flags.out, flags.neurons, flags.epochs)


def compare(flags: argparse.Namespace) -> None:
    for name in (flags.new, flags.old):
        with engine_named(name):  # so that a wrong name is told before the first game
            pass
    limits = Limits(seconds=flags.seconds) if flags.seconds else Limits(nodes=flags.nodes)
    game = functools.partial(match_game, flags.new, flags.old, limits, flags.seed)
    earlier = read_games(flags.file) if flags.file.exists() else []

    def games() -> Generator[TrainingGame]:
        yield from earlier
        yield from add_games(flags.file, game, range(len(earlier), flags.games), flags.jobs)

    test, played = SequentialTest(flags.gain), games()
    try:
        with contextlib.closing(played), progress_bar(flags.games // 2, "Playing") as advance:
            for as_white, as_black in zip(played, played, strict=False):
                test.pairs.append((as_white.points + 1 - as_black.points) / 2)
                advance(str(test))
                if test.verdict:
                    break
    finally:
        print(f"{flags.new} against {flags.old}: {test}: {test.verdict or 'undecided'}.")


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError(text)
    return float(text)


def count(text: str) -> int:
    return int(positive(str(int(text))))


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m quadcade.bots.chess.trainer", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(run: object, name: str, about: str) -> argparse.ArgumentParser:
        flags = commands.add_parser(
            name, help=about, formatter_class=argparse.ArgumentDefaultsHelpFormatter
        )
        flags.set_defaults(run=run)
        return flags

    playing = command(play, "play", "fills a file with games of the engine against itself")
    fitting = command(fit, "fit", "fits a new network to files of games")
    comparing = command(compare, "compare", "plays a match until its result is clear")
    for flags, nodes, seed in ((playing, 500, 0), (comparing, 5000, 10**9)):
        flags.add_argument("file", type=Path, help="where the games are kept")
        flags.add_argument("--games", type=count, default=20_000, help="the most, in all")
        flags.add_argument("--nodes", type=count, default=nodes, help="for each move")
        flags.add_argument("--seed", type=int, default=seed, help="of the first game")
        flags.add_argument("--jobs", type=count, default=os.cpu_count() or 1, help="games at once")
    playing.add_argument("--network", default=SHIPPED, help=f"a file, {SHIPPED} or {HAND_MADE}")
    fitting.add_argument("files", type=Path, nargs="+", help="of games")
    fitting.add_argument("--out", type=Path, default=Path("new.nnue"), help="the network's file")
    sizes = range(LANES, MOST_NEURONS + 1, LANES)
    about = f"a multiple of {LANES}"
    fitting.add_argument("--neurons", type=int, choices=sizes, default=64, metavar="N", help=about)
    fitting.add_argument("--epochs", type=count, default=10, help="passes over the games")
    comparing.add_argument("--new", default="new.nnue", help=ENGINES)
    comparing.add_argument("--old", default=SHIPPED, help=ENGINES)
    comparing.add_argument("--seconds", type=positive, help="for each move, in place of nodes")
    comparing.add_argument("--gain", type=positive, default=15, help="the Elo that is hoped for")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = make_parser()
    flags = parser.parse_args(arguments)
    if not COMPILED:
        print("Quadcade is not compiled, so this will be very slow.", file=sys.stderr)
    try:
        flags.run(flags)
    except (OSError, ValueError, RuleError, EngineError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. Give the same command again to go on.\n")
