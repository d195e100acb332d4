import io
from pathlib import Path

import chess.pgn
import pytest

import quadcade
from quadcade.games.chess import Move, pgn

ANNOTATED = """\
[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ada"]
[Black "?"]
[Result "0-1"]
[ECO "A00"]

{ Start } 1. f3 $2 { [%clk 0:01:00] } 1... e5 2. g4 ( { Or } 2. e4 -- 3. d4 )
2... Qh4# 0-1
"""


def ours(line):
    """Every ply with its glyphs, its comment and the lines in its place."""
    return [
        (
            str(move),
            set(line.glyphs.get(ply, ())),
            " ".join(line.comments.get(ply, ())).split(),
            sorted(branch for each in line.variations.get(ply, ()) for branch in branches(each)),
        )
        for ply, move in enumerate(line.moves, 1)
    ]


def branches(line):
    """A variation on a variation's first move is just one more way to go on."""
    yield [str(move) for move in line.moves]
    for each in line.variations.get(1, ()):
        yield from branches(each)


def theirs(game):
    return [
        (
            node.move.uci(),
            node.nags,
            " ".join(node.comments).split(),
            sorted(
                [move.uci() for move in (other.move, *other.mainline_moves())]
                for other in node.parent.variations[1:]
            ),
        )
        for node in game.mainline()
    ]


def test_a_game_is_written_in_export_format():
    (game,) = pgn.parse(
        '[ECO "A00"][White "Ada"]{Start}1.f3?{[%clk 0:01:00]}e5 2.g4({Or}e4 Z0 d4)d8h4 0-1'
    )
    assert str(game) == ANNOTATED


@pytest.mark.parametrize("rules", ["standard", "chess960", "course"])
def test_a_played_game_reads_back_with_its_rules_and_result(rules):
    board, rng = quadcade.load("chess", rules=rules).new(seed=5), quadcade.Rng(5)
    for _ in range(30):
        board.play(rng.choice(board.legal_moves()))
    board.retire(0, "resignation")
    text = str(pgn.Game.from_board(board))
    (game,) = pgn.parse(text)
    assert (game.end().position(), game.result) == (board.position(), "0-1")
    assert game.start().game.rules == rules
    if rules != "course":
        assert chess.pgn.read_game(io.StringIO(text)).end().board().fen() == board.position()


def test_names_and_comments_stay_text():
    game = pgn.Game([Move("e2e4")], {1: ["a} 1... e5 {b\n" + "% " * 60]}, tags={"White": '"]\n\\'})
    (again,) = pgn.parse(str(game))
    assert (again.tags["White"], again.moves, again.errors) == ('"] \\', game.moves, [])
    assert again.comments[1][0].count("%") == 60
    assert not any(line.startswith("%") for line in str(game).splitlines())


def test_a_file_can_be_rewritten_while_it_streams(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 *\n1. d4 *\n")
    pgn.write(path, pgn.read(path))
    assert [game.moves for game in pgn.read(path)] == [[Move("e2e4")], [Move("d2d4")]]


@pytest.mark.parametrize("game", [pgn.Game([Move("e2e5")]), pgn.Game(tags={"a b": ""})])
def test_a_game_that_cannot_be_written_leaves_the_file_alone(tmp_path, game):
    path = tmp_path / "games.pgn"
    path.write_text("old")
    with pytest.raises(quadcade.RuleError):
        pgn.write(path, game)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_an_error_names_the_file_that_is_at_fault(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"games\.pgn"):
        pgn.write(tmp_path / "no folder" / "games.pgn", pgn.Game())
    with pytest.raises(FileNotFoundError, match=r"source\.txt"):
        pgn.write(tmp_path / "games.pgn", map(Path.read_text, [tmp_path / "source.txt"]))
    assert not list(tmp_path.iterdir())


def test_python_chess_reads_our_notes():
    (game,) = pgn.parse(ANNOTATED)
    assert theirs(chess.pgn.read_game(io.StringIO(str(game)))) == ours(game)


@pytest.mark.compiled
def test_python_chess_and_we_read_what_we_write_of_other_programs_games(shared_data):
    for path in sorted((shared_data / "chess" / "pgn").glob("*.pgn")):
        game = next(pgn.read(path))
        if not game.errors and len(game.moves) < 1000:
            (again,) = pgn.parse(str(game))
            peer = chess.pgn.read_game(io.StringIO(str(game)))
            assert (peer.errors, theirs(peer), ours(again)) == ([], ours(game), ours(game)), path
