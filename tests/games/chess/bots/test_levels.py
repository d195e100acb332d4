import zlib

import pytest

import quadcade
from quadcade.bots.protocol import DrawJudge, Stoppable
from quadcade.games.chess import CLAIM_DRAW, Move
from quadcade.games.chess.bots import LEVELS, starter
from quadcade.matches.runner import play_match
from tests.games.chess.boards import KIWIPETE, board_after

RULES = ["standard", "chess960", "course"]
A_QUEEN_UP = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 9"


def choice(level, board, seed=0):
    return LEVELS[level](board.game, seed)(board, board.to_move[0], 0.02)


@pytest.mark.compiled
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("player", [*LEVELS, starter.choose])
def test_each_level_and_the_starter_beat_random(rules, player):
    match = play_match(
        quadcade.load("chess", rules=rules), [player, "random"], seed=1, seconds=0.01
    )
    assert match.state.outcome.winners == (0,)
    assert match.state.outcome.reason in ("checkmate", "king captured")


@pytest.mark.compiled
def test_levels_with_a_budget_repeat_whatever_their_time():
    def moves(seconds):
        game = quadcade.load("chess")
        return play_match(game, ["hard", "easy"], seed=5, seconds=seconds, max_moves=30).state.moves

    assert moves(0.001) == moves(10)


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("rules", "checksums"),
    [
        ("standard", [1655579972, 580039953]),
        ("chess960", [1540921068, 2303413312]),
        ("course", [3705072148, 482547201]),
    ],
)
def test_levels_with_a_budget_keep_their_moves_from_release_to_release(rules, checksums):
    game = quadcade.load("chess", rules=rules)
    for level, checksum in zip(("easy", "hard"), checksums, strict=True):
        moves = play_match(game, [level, "medium"], seed=3, max_moves=60).state.moves
        assert zlib.crc32(" ".join(map(str, moves)).encode()) == checksum


@pytest.mark.parametrize("rules", RULES)
def test_openings_vary_with_the_seed(rules):
    assert len({choice("best", board_after(rules=rules), seed) for seed in range(12)}) > 1


@pytest.mark.compiled
def test_easy_sometimes_overlooks_a_threat_and_hard_never_does():
    board = board_after(start="r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 9")

    def allows_mate(level, seed):
        trial = board.copy()
        trial.play(choice(level, board, seed))
        return any(trial.san(move).endswith("#") for move in trial.legal_moves())

    assert 2 <= sum(allows_mate("easy", seed) for seed in range(30)) <= 20
    assert not any(allows_mate("hard", seed) for seed in range(10))


def test_easy_takes_a_queen_that_is_given_away():
    board = board_after("e4 e5 Nf3 Qg5")
    assert {choice("easy", board, seed) for seed in range(8)} == {Move("f3g5")}


@pytest.mark.compiled
def test_a_draw_is_accepted_only_by_the_side_that_needs_it():
    bot = LEVELS["easy"](quadcade.load("chess"), 0)
    assert isinstance(bot, DrawJudge) and isinstance(bot, Stoppable)
    assert [bot.accepts_draw(board_after(start=A_QUEEN_UP), seat) for seat in (0, 1)] == [
        False,
        True,
    ]
    assert not bot.accepts_draw(board_after(), 1)
    assert bot.accepts_draw(board_after(start="r5k1/8/8/8/8/8/8/1R4K1 w - - 0 60"), 1)


def test_a_draw_is_claimed_only_by_the_side_that_needs_it():
    board = board_after(2 * "Nf3 Nf6 Ng1 Ng8 ", A_QUEEN_UP, draws="claim")
    assert choice("medium", board) != CLAIM_DRAW
    board.play("Nf3")
    assert choice("medium", board) == CLAIM_DRAW


def test_the_starter_leaves_its_board_as_it_was():
    board = board_after(start=KIWIPETE)
    assert starter.choose(board, 0, 1) in board.legal_moves()
    assert board.position() == KIWIPETE
