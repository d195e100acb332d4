import numpy as np
import pytest

import quadcade
from quadcade.games.chess import Board, Kind
from quadcade.games.chess.bots.evaluation import TUNED
from quadcade.games.chess.bots.network import Network, NetworkEvaluator
from quadcade.games.chess.bots.network_file import SHIPPED, network_bytes, read_network
from tests.games.chess.boards import KIWIPETE

NEURONS = 64
LUCK = np.random.default_rng(1)
ROWS, OUTPUTS = LUCK.integers(-40, 50, (785, NEURONS)), LUCK.integers(-60, 61, (25, 2, NEURONS))
WEIGHTS = TUNED, ROWS.ravel().tolist(), OUTPUTS.ravel().tolist()
NETWORK, HAND_MADE = Network(*WEIGHTS), Network(TUNED, [], [])


def wander(rules, plies):
    """One board, as it is played at random and now and then taken back."""
    board, luck = quadcade.load("chess", rules=rules).new(seed=2), quadcade.Rng(2)
    for _ in range(plies):
        if board.moves and (not board.to_move or luck.below(4) == 0):
            board.undo()
        else:
            board.play(luck.choice(board.legal_moves()))
        yield board


def plain_output(board, phase):
    """The network as its file's first lines describe it."""
    pieces = [(number, board.piece_at(square)) for number, square in enumerate(SQUARES)]
    pieces = [(number, piece) for number, piece in pieces if piece]
    total = 0
    for viewer in (0, 1):
        own = [(at, piece) for at, piece in pieces if piece.color.value == viewer]
        king = next(at for at, piece in own if piece.kind == Kind.KING)
        flip = 56 * viewer + 7 * (king % 8 > 3)
        inputs = [
            384 * (piece.color.value != viewer) + 64 * KINDS.index(piece.kind) + (at ^ flip)
            for at, piece in pieces
        ]
        activations = (ROWS[784] + 8 + ROWS[inputs].sum(axis=0)).clip(0, 255) ** 2
        total += activations @ OUTPUTS[phase, int((viewer,) != board.to_move)]
    return int(2 * total / 255**2)


SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]
KINDS = [Kind.PAWN, Kind.KNIGHT, Kind.BISHOP, Kind.ROOK, Kind.QUEEN, Kind.KING]


@pytest.mark.parametrize("turn", "wb")
def test_the_output_is_added_to_the_hand_made_evaluation(turn):
    rows = ROWS.copy()
    rows[768:784] = 0  # the summaries
    network = Network(TUNED, rows.ravel().tolist(), WEIGHTS[2])
    board = Board(KIWIPETE.replace(" w ", f" {turn} "))
    added = NetworkEvaluator(network).score(board) - NetworkEvaluator(HAND_MADE).score(board)
    assert added == plain_output(board, phase=24) != 0


@pytest.mark.parametrize("rules", ["standard", "chess960"])
def test_updates_agree_with_a_fresh_start_with_avx2_and_without(rules):
    wide, narrow = NetworkEvaluator(NETWORK), NetworkEvaluator(NETWORK)
    narrow.may_use_avx2 = False
    for board in wander(rules, 600 if quadcade.COMPILED else 20):
        assert wide.score(board) == narrow.score(board) == NetworkEvaluator(NETWORK).score(board)


def test_both_colours_and_both_wings_are_judged_alike():
    ranks = KIWIPETE.split()[0].split("/")
    boards = [
        f"{'/'.join(ranks)} w",
        f"{'/'.join(reversed(ranks)).swapcase()} b",
        f"{'/'.join(rank[::-1] for rank in ranks)} w",
    ]
    assert len({NetworkEvaluator(NETWORK).score(Board(f"{fen} - -")) for fen in boards}) == 1


def test_a_dead_draw_stays_one():
    assert NetworkEvaluator(NETWORK).score(Board("7k/8/8/8/8/8/8/KNN5 w - -")) == 0


def test_a_file_reads_back_and_the_shipped_one_is_small(tmp_path):
    (tmp_path / "net").write_bytes(network_bytes(*WEIGHTS))
    read, board = read_network(tmp_path / "net"), Board(KIWIPETE)
    assert NetworkEvaluator(read).score(board) == NetworkEvaluator(NETWORK).score(board)
    assert read_network(SHIPPED).neurons > 0
    assert len(SHIPPED.read_bytes()) < 10**6


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "not a network"),
        (lambda data: data[:19], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data.replace(b"network 1", b"network 2", 1), "format 2; update"),
        (lambda data: data[:-2] + b"\xff\x7f", "beyond"),
    ],
)
def test_a_spoilt_file_is_refused(tmp_path, spoil, message):
    (tmp_path / "net").write_bytes(spoil(network_bytes(*WEIGHTS)))
    with pytest.raises(ValueError, match=message):
        read_network(tmp_path / "net")


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Network(TUNED, [0] * 786, []),
        lambda: Network(TUNED, [0] * 785 * 288, [0] * 50 * 288),
        lambda: NetworkEvaluator(None),
        lambda: NetworkEvaluator(Network.__new__(Network)),
        lambda: NetworkEvaluator.__new__(NetworkEvaluator).score(Board()),
        lambda: NetworkEvaluator(NETWORK).score(quadcade.load("chess", rules="course").new(1)),
    ],
)
def test_a_misused_network_raises(misuse):
    with pytest.raises((ValueError, TypeError, AttributeError)):
        misuse()
