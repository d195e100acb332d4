"""A chess network in format 1, and training games, which every later release must read."""

from pathlib import Path

from quadcade.games.chess import Board
from quadcade.games.chess.bots.learning.games_file import read_games
from quadcade.games.chess.bots.network import NetworkEvaluator
from quadcade.games.chess.bots.network_file import read_network
from tests.games.chess.boards import KIWIPETE, START

HERE = Path(__file__).parent


def test_a_network_gives_the_scores_that_it_gave():
    evaluator = NetworkEvaluator(read_network(HERE / "network-1.nnue"))
    assert [evaluator.score(Board(fen)) for fen in (START, KIWIPETE)] == [14, -21]


def test_training_games_read():
    assert [len(game.moves) for game in read_games(HERE / "training-games.jsonl")] == [240, 106]
