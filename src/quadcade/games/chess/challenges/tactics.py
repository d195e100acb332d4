"""Finds out whether a position is a puzzle: a line in which each move is the only good one."""

from collections.abc import Sequence

from quadcade.games.chess import Board, Move
from quadcade.games.chess.bots.engine import Engine, Limits, Thought, fixed_engine
from quadcade.games.chess.review.story import lead_on

WINNING = 280  # centipawns that the right move must be worth
NOT_WINNING = 150  # and that no other move may be worth
LEAST_GAP = 280  # between the two
LONGEST_LINE = 5  # moves of the solver
LEAST_ODDS = 25_000  # against random play finding a line, if that line is to earn stars


def best_two(engine: Engine, board: Board, nodes: int) -> tuple[Thought, Thought | None]:
    """The best move, and the best of the others if there are any."""
    best = engine.think(board, Limits(nodes=nodes))
    others = [move for move in board.legal_moves() if move != best.move]
    return best, engine.think(board, Limits(nodes=nodes, moves=others)) if others else None


def only_win(engine: Engine, board: Board, nodes: int) -> Thought | None:
    """The move that wins, if no other does; or that mates, if no other mates as soon."""
    if mates := [move for move in board.legal_moves() if board.san(move).endswith("#")]:
        return engine.think(board, Limits(depth=2, moves=mates)) if len(mates) == 1 else None
    best, second = best_two(engine, board, nodes)
    if second is None or best.score < WINNING:
        return None
    if best.mate:
        return None if 0 < (second.mate or 0) <= best.mate else best
    return best if second.score <= min(NOT_WINNING, best.score - LEAST_GAP) else None


def winning_line(engine: Engine, start: Board, nodes: int) -> list[Move]:
    """The only wins in turn, with the best replies between. Empty if the line proves nothing.

    It proves something if it mates, or ends with the solver a clear two pawns better off.
    """
    board, line = start.copy(), list[Move]()
    while board.to_move and len(line) < 2 * LONGEST_LINE:
        found = only_win(engine, board, nodes)
        if found is None:
            break
        board.play(found.move)
        line.append(found.move)
        if board.outcome:
            return line if board.outcome.winners else []
        line.append(engine.think(board, Limits(nodes=nodes // 4)).move)
        board.play(line[-1])
    # Where a mate is left unfinished, the solver would not see the point.
    if not line or not board.to_move or engine.think(board, Limits(nodes=nodes // 4)).mate:
        return []
    return line[:-1] if lead_on(board, start.turn) - lead_on(start, start.turn) >= 2 else []


def difficulty(start: Board, line: Sequence[Move]) -> int:
    """Rises with the line's length, its quiet moves, and the depth at which its start is seen."""
    thoughts = fixed_engine().analyse(start, Limits(depth=10, nodes=50_000))
    blind = [each.depth for each in thoughts if each.move != line[0] or each.score < WINNING]
    board, points = start.copy(), max(blind, default=0)
    for number, move in enumerate(line):
        if number % 2 == 0:
            is_forcing = any(sign in board.san(move) for sign in "x+#=")
            points += 2 if is_forcing else 4
        board.play(move)
    return points


def odds_against(start: Board, line: Sequence[Move | str]) -> int:
    """Random play finds the first move of this line, and every other one, once in so many tries."""
    board, odds = start.copy(), 1
    for number, move in enumerate(line):
        odds *= 1 if number % 2 else len(board.legal_moves())
        board.play(move)
    return odds
