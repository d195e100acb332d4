"""Boards for tests, in few words."""

import quadcade

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
THERE_AND_BACK = "Nf3 Nf6 Ng1 Ng8 "


def board_after(moves="", start=None, **options):
    board = quadcade.load("chess", **options).new(seed=0, start=start)
    for move in moves.split():
        board.play(move)
    return board


def texts(board):
    return {str(move) for move in board.legal_moves()}
