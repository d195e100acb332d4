"""Finds mates in two by a tree search that steps a whole layer of the tree at once.

    pip install ".[train]" matplotlib
    python examples/search_chess.py [--puzzles mates.epd]

The search knows nothing of chess. It needs only a batch's masks and rewards, and `snapshot` and
`restore` to give each child a copy of its parent. Put a network's values in place of the zeros at
the leaves, and it becomes the search of a learning player.

Without a file, the puzzles come from games between two levels, and the engine confirms each.
"""

import argparse
import itertools
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

import quadcade
import quadcade.envs
from quadcade.bots.chess import Engine, Limits

GAMES_AT_ONCE = 256
CHESS = quadcade.load("chess")


class Search:
    """Negamax: a move is worth its reward, less what the best reply is worth to the other side."""

    def __init__(self) -> None:
        self.batch = gymnasium.make_vec(
            "quadcade/Chess-v0", GAMES_AT_ONCE, opponent=None, autoreset_mode="Disabled"
        )
        self.nodes = 0

    def best_action(self, position: str, plies: int) -> tuple[int, float]:
        """The best action and its value, which is 1 if it forces mate within so many plies."""
        _, info = self.batch.reset(seed=0, options={"start": position})
        _, actions, values = self.expand(self.batch.snapshot([0]), info["action_mask"][:1], plies)
        return int(actions[values.argmax()]), float(values.max())

    def expand(self, nodes: Any, masks: NDArray[np.int8], plies: int) -> tuple[NDArray[Any], ...]:
        """For every legal move of these nodes: its node, its action and its value."""
        parents, actions = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
        values = [
            self.values_of(nodes[parents[part]], actions[part], plies)
            for part in np.array_split(np.arange(len(actions)), len(actions) // GAMES_AT_ONCE + 1)
        ]
        return parents, actions, np.concatenate(values)

    def values_of(self, parents: Any, actions: NDArray[Any], plies: int) -> NDArray[np.float32]:
        """Plays each action in a copy of its parent, and searches on where the game goes on."""
        self.nodes += len(actions)
        in_use = np.arange(GAMES_AT_ONCE) < len(actions)
        self.batch.restore(parents, in_use)
        _, values, ended, _, info = self.batch.step(np.resize(actions, GAMES_AT_ONCE), where=in_use)
        goes_on = in_use & ~ended
        if plies > 1 and goes_on.any():
            children = self.batch.snapshot(goes_on)
            owners, _, replies = self.expand(children, info["action_mask"][goes_on], plies - 1)
            best = np.full(len(children), -np.inf, np.float32)
            np.maximum.at(best, owners, replies)
            values[goes_on] = -best
        return values[in_use]


def mate_in(board: Any) -> int | None:
    """In how many moves the built-in engine sees a mate."""
    return Engine(megabytes=1).think(board, Limits(depth=8, nodes=100_000, mate=1)).mate


def played_puzzles() -> Iterator[str]:
    """Positions from three plies before the end of a game, where those are mates in two."""
    for seed in itertools.count():
        moves = quadcade.play_match(CHESS, ["medium", "easy"], seed=seed).moves
        board = CHESS.new()
        for move in moves[:-3]:
            board.play(move)
        if mate_in(board) == 2:
            yield board.position()


def read_puzzles(path: Path) -> Iterator[str]:
    """The mates in two of an EPD file, which says `dm 2;` of them."""
    lines = path.read_text("utf-8").splitlines()
    return (" ".join(line.split()[:4]) for line in lines if "dm 2;" in line)


def is_solved(position: str, action: int) -> bool:
    """Whether the plain rules agree that, after this action, every reply allows a mate."""

    def after(board: Any, move: Any) -> Any:
        board = board.copy()
        board.play(move)
        return board

    def is_mate(board: Any) -> bool:
        return board.outcome is not None and board.outcome.reason == "checkmate"

    board = CHESS.new(start=position)
    board.play(quadcade.envs.move_of(board, action))
    replies = [after(board, move) for move in board.legal_moves()]
    is_lost = all(any(is_mate(after(it, move)) for move in it.legal_moves()) for it in replies)
    return is_lost if replies else is_mate(board)


def main() -> None:
    flags = argparse.ArgumentParser(description="Finds mates in two by a batched tree search.")
    flags.add_argument("--puzzles", type=Path, help="an EPD file of mates in two")
    flags.add_argument("--count", type=int, default=100, help="puzzles to solve")
    flags.add_argument("--plot", type=Path, default=Path("chess.png"), help="the picture to save")
    given = flags.parse_args()
    source = read_puzzles(given.puzzles) if given.puzzles else played_puzzles()
    puzzles = list(
        track(itertools.islice(source, given.count), "Gathering", given.count, transient=True)
    )
    search, costs, began = Search(), [], time.process_time()
    for position in track(puzzles, "Solving"):
        before = search.nodes
        action, value = search.best_action(position, plies=3)
        if value == 1 and is_solved(position, action):
            costs.append(search.nodes - before)
    seconds = time.process_time() - began
    print(f"Solved {len(costs)} of {len(puzzles)}, with {search.nodes:,} nodes in {seconds:.1f} s.")
    plt.step(sorted(costs), range(1, len(costs) + 1), where="post")
    plt.gca().set(xlabel="nodes for a puzzle", ylabel="puzzles solved", title="Mates in two")
    plt.savefig(given.plot, bbox_inches="tight")
    print(f"The plot is in {given.plot}.")


if __name__ == "__main__":
    main()
