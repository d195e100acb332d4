"""How far each 2048 level gets. `--full` takes most of an hour."""

import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

import quadcade
from benchmarks.measure import mean, parser, report, share
from quadcade.bots.players import levels
from quadcade.bots.protocol import BotMaker
from quadcade.games.twenty48.bots import starter


class Result(NamedTuple):
    score: float
    largest: int
    thoughts: list[float]
    """The seconds that each move took."""


def play(game: quadcade.Game, make: BotMaker, games: int, seconds: float) -> Iterator[Result]:
    for seed in range(games):
        state, bot, thoughts = game.new(seed), make(game, seed), []
        while state.to_move:
            view = state.copy(seed=0)
            began = time.perf_counter()
            move = bot(view, 0, seconds)
            thoughts.append(time.perf_counter() - began)
            state.play(move)
        yield Result(state.scores[0], state.grid.largest, thoughts)


def reached(results: list[Result], tile: int) -> str:
    return share(sum(result.largest >= tile for result in results), len(results))


def compare_levels(size: int, games: int, names: list[str]) -> None:
    game = quadcade.load("2048", size=size)
    makers = {**levels(game), "starter": lambda game, seed: starter.choose}
    for name in names:
        results = list(play(game, makers[name], games, 0.005))
        scores = mean([result.score for result in results])
        work = f"{name}, {size} × {size}, seeds 0 to {games - 1}"
        report(work, f"score {scores}; 2048 in {reached(results, 2048)}")


def measure_best(rules: str, games: int, seconds: float, tiles: list[int]) -> None:
    game = quadcade.load("2048", rules)
    results = []
    for seed, result in enumerate(play(game, levels(game)["best"], games, seconds)):
        print(f"seed {seed}: {result.score:,} points, tile {result.largest}", file=sys.stderr)
        results.append(result)
    work = f"best, {rules}, {seconds * 1000:g} ms, seeds 0 to {games - 1}"
    report(f"{work}: score", mean([result.score for result in results]))
    for tile in tiles:
        report(f"{work}: reaches {tile}", reached(results, tile))
    times = [thought for result in results for thought in result.thoughts]
    late = sum(thought > seconds for thought in times) / len(times)
    report(f"{work}: time a move", f"{1000 * sum(times) / len(times):.2f} ms; {late:.2%} late")


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--only", choices=["levels", "standard", "course"], help="run one part")
    given = flags.parse_args()
    full = given.full
    if given.only in (None, "levels"):
        compare_levels(4, 40 if full else 4, ["random", "starter", "easy", "medium", "hard"])
        compare_levels(3, 40 if full else 4, ["random", "easy", "medium", "hard", "best"])
    if given.only in (None, "course"):
        measure_best("course", 100 if full else 3, 0.001, [2048])
    if given.only in (None, "standard"):
        tiles = [2048, 8192, 16384, 32768]
        measure_best("standard", 40 if full else 1, 0.005 if full else 0.002, tiles)


if __name__ == "__main__":
    main()
