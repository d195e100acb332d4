"""The miner keeps a line only if each of its moves is the only good one."""

import pytest

import quadcade
from quadcade.games.chess.bots.engine import Engine
from quadcade.games.chess.challenges.mining import mine_mates
from quadcade.games.chess.challenges.tactics import winning_line

pytestmark = pytest.mark.compiled


def line(fen):
    return " ".join(map(str, winning_line(Engine(1), quadcade.load("chess").new(start=fen), 8000)))


def test_a_mate_is_followed_to_its_end():
    assert line("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1") == "e2e8 d8e8 e1e8"


def test_two_ways_to_win_or_none_make_no_puzzle():
    assert line("6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1") == ""
    assert line("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1") == ""


def test_what_is_mined_is_a_blunder_and_a_mate():
    seeds = range(51, 250)  # the first gives one today; the rest are for a changed engine
    puzzle = next(each for seed in seeds for each in mine_mates(seed))
    _, fen, moves = puzzle.split(";")
    board = quadcade.load("chess").new(start=fen)
    for move in moves.split():
        board.play(move)
    assert board.outcome.reason == "checkmate"
