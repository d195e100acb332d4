"""Mines puzzles from games of the engine against itself, and prints one a line.

    python -m quadcade.games.chess.challenges.mining --games 1000 > new.txt

Every search is limited by nodes, so the same games give the same puzzles on any machine.
"""

import argparse
from collections.abc import Iterator

from quadcade.core.registry import load
from quadcade.core.rng import Rng
from quadcade.games.chess import NULL_MOVE, Board, Move
from quadcade.games.chess.bots.engine import Engine, Limits, fixed_engine
from quadcade.games.chess.bots.levels import Strength
from quadcade.games.chess.challenges.tactics import (
    LEAST_ODDS,
    LONGEST_LINE,
    WINNING,
    difficulty,
    odds_against,
    winning_line,
)
from quadcade.games.chess.review.story import lead_on
from quadcade.games.chess.rules.openings import main_line_start

PLAYER = Strength(Limits(nodes=1500), noise=50)
"""Loose play leads to sharp positions."""
QUICK_PLAYER = Strength(Limits(depth=3, nodes=400), noise=40)
GLANCE, LOOK = Limits(depth=1), Limits(depth=4, nodes=400)
SIFTING_NODES, PROVING_NODES, MATE_NODES = 8000, 120_000, 40_000
OPENING, LONGEST_GAME = 24, 110  # plies
PUZZLES_APART = 12  # plies, so that no game gives one idea twice
LEVEL_ENOUGH = 130  # centipawns, at most, that the solver seems to be ahead at a glance
DECIDED = 900
MOST_THREATS = 4  # that are looked into in one game
MOST_LEAD = 8  # pawns; a mate with more material to spare is no feat
SHORTEST_MATE = 3  # moves; luck finds a mate in two too often
LOOK_FOR_MATE = Limits(depth=6, nodes=1000, mate=SHORTEST_MATE)


def mine(seed: int) -> Iterator[str]:
    """Plays a game, and looks in each position for a natural move that a combination punishes.

    A puzzle is its difficulty, a FEN, and that move with the line after it.
    """
    luck, game = Rng(seed), load("chess")
    board = Board(game, 0, main_line_start(game, luck.bits()))
    engine, player, next_ply = fixed_engine(), PLAYER(game, luck.bits()), OPENING
    for ply in range(LONGEST_GAME):
        if board.outcome or abs(score := engine.think(board, LOOK).score) > DECIDED:
            return
        if ply >= next_ply and -score <= LEVEL_ENOUGH:
            puzzles = (
                _puzzle(board.position(), move, PROVING_NODES) for move in _traps(engine, board)
            )
            if puzzle := next(filter(None, puzzles), None):
                next_ply = ply + PUZZLES_APART
                yield puzzle
        board.play(player(board, board.to_move[0], 0.0))


def mine_mates(seed: int) -> Iterator[str]:
    """Plays a quick game, and looks only where a mate is threatened, which costs far less."""
    luck, game = Rng(seed), load("chess")
    board = Board(game, 0, main_line_start(game, luck.bits()))
    engine, player, tried = fixed_engine(), QUICK_PLAYER(game, luck.bits()), 0
    for _ in range(LONGEST_GAME):
        if board.outcome or abs(lead_on(board, board.turn)) > MOST_LEAD or tried == MOST_THREATS:
            return
        if not board.is_check() and _mate_after(engine, board, NULL_MOVE, LOOK) > 1:
            tried += 1
            moves = [
                move
                for move in board.legal_moves()
                if SHORTEST_MATE <= _mate_after(engine, board, move, LOOK_FOR_MATE) <= LONGEST_LINE
            ]
            natural = engine.think(board, Limits(depth=1, moves=moves)).move
            if moves and (puzzle := _puzzle(board.position(), natural, MATE_NODES)):
                yield puzzle
                return
        board.play(player(board, board.to_move[0], 0.0))


def _mate_after(engine: Engine, board: Board, move: Move, limits: Limits) -> int:
    """In how many moves the opponent is seen to mate after this one. It is 0 or less if not."""
    after = board.copy()
    after.step(move)
    return (engine.think(after, limits).mate or 0) if after.to_move else 0


def _traps(engine: Engine, board: Board) -> Iterator[Move]:
    """The moves that seem safe at a glance, and lose on a closer look."""
    for move in board.legal_moves():
        after = board.copy()
        after.play(move)
        seems_safe = after.to_move and engine.think(after, GLANCE).score <= LEVEL_ENOUGH
        if seems_safe and (thought := engine.think(after, LOOK)).score >= WINNING:
            # A shallow search skips quiet defences, except at its root: so ask the defender too.
            after.play(thought.move)
            if after.to_move and -engine.think(after, LOOK).score >= WINNING:
                yield move


def _puzzle(position: str, blunder: Move, proving_nodes: int) -> str | None:
    board = Board(load("chess"), 0, position)
    board.play(blunder)
    for nodes in (SIFTING_NODES, proving_nodes):
        line = winning_line(fixed_engine(), board, nodes)
        if odds_against(board, line) < LEAST_ODDS:
            return None
    return f"{difficulty(board, line):02};{position};{' '.join(map(str, [blunder, *line]))}"


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--games", type=int, default=100, help="how many to play")
    flags.add_argument("--seed", type=int, default=0, help="that of the first game")
    flags.add_argument("--mates", action="store_true", help="look only for mates")
    given = flags.parse_args()
    for seed in range(given.seed, given.seed + given.games):
        for puzzle in (mine_mates if given.mates else mine)(seed):
            print(puzzle, flush=True)


if __name__ == "__main__":
    main()
