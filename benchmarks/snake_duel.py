"""The Snake duel: each level against the one below, and whether `best` keeps to its time.

Game n has seed n, and the levels change seats from game to game.
"""

import itertools
import time

import quadcade
from benchmarks import measure
from quadcade.games.snake.bots import LEVELS
from quadcade.matches.runner import play_match


def pairing(stronger: str, weaker: str, snakes: int, count: int, seconds: float) -> None:
    game = quadcade.load("snake", "duel", snakes=snakes)
    wins = decided = 0
    for seed in range(count):
        seat = seed % snakes
        players = [stronger if each == seat else weaker for each in range(snakes)]
        outcome = play_match(game, players, seed=seed, seconds=seconds).state.outcome
        assert outcome is not None
        decided += bool(outcome.winners)
        wins += seat in outcome.winners
    result = f"{measure.share(wins, decided)} decided, {count - decided} drawn"
    measure.report(f"{stronger} against {snakes - 1} × {weaker}", result)


def thinking_time(side: int, seconds: float) -> None:
    game = quadcade.load("snake", "duel", snakes=4, width=side, height=side)
    state, bot, times = game.new(0), LEVELS["best"](game, 0), []
    for _ in range(5):
        moves = {}
        for seat in state.to_move:
            began = time.perf_counter()
            moves[seat] = bot(state.copy(seed=0), seat, seconds)
            times.append(1000 * (time.perf_counter() - began))
        state.play(moves)
    result = f"{measure.mean(times)} ms, longest {max(times):.0f}"
    measure.report(f"best, {side} × {side}, given {1000 * seconds:g} ms", result)


def main() -> None:
    flags = measure.parser(__doc__)
    flags.add_argument("--seconds", type=float, default=0.01, help="the time a move of `best`")
    arguments = flags.parse_args()
    print(f"Seeds count up from 0; best has {1000 * arguments.seconds:g} ms a move.")
    count = 100 if arguments.full else 8
    for weaker, stronger in itertools.pairwise(["random", *LEVELS]):
        pairing(stronger, weaker, 2, count, arguments.seconds)
    pairing("hard", "medium", 4, count // 2, arguments.seconds)
    for side in (11, 256):
        thinking_time(side, 0.1)


if __name__ == "__main__":
    main()
