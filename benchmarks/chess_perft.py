"""The speed of the move generator, beside Stockfish and python-chess.

Both sides count the last ply in bulk, on one thread and with no hashing.
"""

import subprocess
from functools import partial

import chess

import quadcade
from benchmarks.measure import best_seconds, parser, report
from quadcade.games.chess import Board
from quadcade.games.chess.bots.conversation import find_program

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
# Each with its depth for the built-in perft, and for the one written in Python.
POSITIONS = {"start": (START, 6, 4), "Kiwipete": (KIWIPETE, 5, 3)}


def our_perft(board: Board, depth: int) -> int:
    moves = board.legal_moves()
    if depth == 1:
        return len(moves)
    count = 0
    for move in moves:
        board.play(move)
        count += our_perft(board, depth - 1)
        board.undo()
    return count


def python_chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += python_chess_perft(board, depth - 1)
        board.pop()
    return count


def stockfish_perft(stockfish: subprocess.Popen[str], fen: str, depth: int) -> int:
    print(f"position fen {fen}\ngo perft {depth}", file=stockfish.stdin, flush=True)
    total = next(line for line in stockfish.stdout if line.startswith("Nodes searched"))
    return int(total.split()[-1])


def compare(work: str, ours: partial[int], peer: partial[int], repeats: int) -> None:
    nodes = ours()
    if nodes != peer():
        raise SystemExit(f"{work}: the counts differ")
    our_time, peer_time = best_seconds(ours, peer, repeats=repeats)
    rates = f"{nodes / our_time / 1e6:.1f} against {nodes / peer_time / 1e6:.2f} M nodes/s"
    report(work, f"{rates}: {peer_time / our_time:.2f} ×")


def main() -> None:
    repeats = 9 if parser(__doc__).parse_args().full else 3
    game = quadcade.load("chess", draws="never")
    for name, (fen, _, depth) in POSITIONS.items():
        ours = partial(our_perft, game.new(start=fen), depth)
        peer = partial(python_chess_perft, chess.Board(fen), depth)
        compare(f"perft {depth} in Python, {name}, python-chess", ours, peer, repeats)
    program = find_program("stockfish")
    if program is None:
        report("perft beside Stockfish", "skipped: it is not installed")
        return
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as stockfish:
        for name, (fen, depth, _) in POSITIONS.items():
            ours = partial(game.new(start=fen).perft, depth)
            peer = partial(stockfish_perft, stockfish, fen, depth)
            compare(f"perft {depth}, {name}, Stockfish", ours, peer, repeats)


if __name__ == "__main__":
    main()
