"""Snake alone: how `best` fills boards, and how the score rises from level to level.

Game n has seed n. Every move goes through the public API, on a reseeded copy, as in a match.
"""

import time
from collections.abc import Callable
from typing import Any

import quadcade
from benchmarks import measure
from quadcade.bots.protocol import Bot
from quadcade.core.seeds import derive_seed
from quadcade.games.snake import Dir, SoloState
from quadcade.games.snake.bots import LEVELS


def play(state: Any, bot: Bot, until: Callable[[SoloState], bool] = lambda state: False) -> Any:
    game = state.game
    while state.outcome is None and state.ticks < game.max_moves and not until(state):
        state.play(bot(state.copy(seed=state.ticks), 0, game.seconds))
    return state


def games(game: quadcade.Game, level: str, count: int) -> list[SoloState]:
    return [play(game.new(seed), LEVELS[level](game, derive_seed(seed))) for seed in range(count)]


def filled(states: list[SoloState]) -> str:
    wins = sum(state.outcome == quadcade.Outcome((0,), "full") for state in states)
    return measure.share(wins, len(states))


def fixed_tour(state: SoloState, seat: int, seconds: float) -> Dir:
    """The classic perfect player, for 30 × 30: along the rows, and back down the left column."""
    y, x = divmod(state.kernel.board.body(0)[0], state.width)
    if x == 0:
        return Dir.SOUTH if y < state.height - 1 else Dir.EAST
    if y % 2:
        return Dir.EAST if x < state.width - 1 else Dir.NORTH
    return Dir.WEST if x > 1 or y == 0 else Dir.NORTH


def large_board(count: int) -> None:
    game = quadcade.load("snake", width=30, height=30)
    began = time.process_time()
    states = games(game, "best", count)
    speed = sum(state.ticks for state in states) / (time.process_time() - began)
    steps = [state.ticks for state in states]
    measure.report("best, 30 × 30: fills the board", filled(states))
    measure.report("  steps", measure.mean(steps))
    measure.report("  steps a second of processor time", f"{speed:,.0f}")
    tours = [play(game.new(seed), fixed_tour).ticks for seed in range(max(2, count // 25))]
    ratio = (sum(tours) / len(tours)) / (sum(steps) / len(steps))
    measure.report(
        f"  a fixed Hamiltonian cycle, {len(tours)} games", f"{measure.mean(tours)} ({ratio:.1f} ×)"
    )


def other_boards(count: int) -> None:
    for options in ({}, {"walls": "wrap"}, {"apples": 5}, {"width": 16}):
        states = games(
            quadcade.load("snake", **options), "best", count if not options else count // 5
        )
        steps = measure.mean([state.ticks for state in states])
        measure.report(f"best, {options or '17 × 15'}: fills", f"{filled(states)}, {steps} steps")


def takeovers(count: int) -> None:
    """`hard` stands in for the person. Games that it loses before the handover do not count."""
    game = quadcade.load("snake")
    for length in (25, 75, 125):
        states = []
        for seed in range(count):
            bots = [LEVELS[level](game, derive_seed(seed)) for level in ("hard", "best")]
            state = play(game.new(seed), bots[0], lambda now, n=length: now.scores[0] + 3 >= n)
            if state.outcome is None:
                states.append(play(state, bots[1]))
        measure.report(f"best takes over at length {length}: fills", filled(states))


def ladder(rules: str, count: int) -> None:
    for level in LEVELS:
        states = games(quadcade.load("snake", rules), level, count)
        deaths = sum(not state.alive[0] for state in states)
        scores = measure.mean([state.scores[0] for state in states])
        measure.report(f"{rules}, {level}: score", f"{scores}, died in {deaths} of {count}")


def main() -> None:
    full = measure.parser(__doc__).parse_args().full
    print("Seeds count up from 0.")
    large_board(100 if full else 3)
    other_boards(100 if full else 10)
    takeovers(40 if full else 8)
    ladder("standard", 50 if full else 8)
    ladder("course", 20 if full else 2)


if __name__ == "__main__":
    main()
