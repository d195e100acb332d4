import io
import json
import pickle
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quadcade.games.chess import NULL_MOVE, Board, pgn
from quadcade.games.chess.pgn import reader, source
from quadcade.games.chess.pgn.runs import play_run

CASTLES = '[FEN "r3k3/7P/8/8/8/8/8/4K2R w Kq - 0 1"]\n\n'


def one(text):
    (game,) = pgn.parse(text)
    return game


def uci(line):
    return " ".join(map(str, line.moves))


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 *",
        "1.e4 e5 2.Nf3",
        "1 e4 e5 2 Nf3",
        "1. e4 1... e5 2. Nf3",
        "1. e4 1. ... e5 2.\nNf3",
        "1. e4 1…e5 2. ♘f3",
        "e2e4 e7e5 g1f3",
        "1. e2-e4 e7–e5 2. Ng1-f3",
        "1. E4 E5 2. nf3",
        "\t 1.\u00a0e4, e5. 2. Nf3 + }\r\n",
        "\ufeff%escaped d4\r1. e4\r\re5 ; d4\r2. Nf3\r\x1a",
    ],
)
def test_moves_are_read_however_they_are_spelled(text):
    game = one(text)
    assert (uci(game), game.errors) == ("e2e4 e7e5 g1f3", [])


@pytest.mark.parametrize("crown", ["h8=Q +/=", "h8Q+=", "h8(Q)⩲", "h8=q $14", "h8/Q+/="])
def test_castling_with_zeros_and_evaluation_signs_are_read(crown):
    game = one(f"{CASTLES}1. 0-0 0-0-0 2. {crown} *")
    assert (uci(game), game.glyphs, game.errors) == ("e1g1 e8c8 h7h8q", {3: [14]}, [])
    assert game.end().position() == "2kr3Q/8/8/8/8/8/8/5RK1 b - - 0 2"


@pytest.mark.parametrize("capture", ["exd6 e.p.", "exd6e.p.", "exd6ep", "ed6 (e.p.)", "e5:d6 ep"])
def test_en_passant_may_be_marked(capture):
    game = one(f"1. e4 a6 2. e5 d5 3. {capture} a5")
    assert (uci(game)[-9:], game.errors) == ("e5d6 a6a5", [])


def test_notes_belong_to_the_ply_that_they_follow():
    game = one("{Start} 1. e4!? {One (\n two} $18 e5 ({Or} 1... c5 (1... e6) 2. c3) 1-0 {Resigned}")
    assert game.comments == {0: ["Start"], 1: ["One ( two"], 2: ["Resigned"]}
    assert game.glyphs == {1: [5, 18]}
    (sicilian,) = game.variations[2]
    assert (uci(sicilian), sicilian.comments) == ("c7c5 c2c3", {0: ["Or"]})
    assert uci(sicilian.variations[1][0]) == "e7e6"
    assert (uci(game), game.result) == ("e2e4 e7e5", "1-0")


@pytest.mark.parametrize("null", ["--", "Z0", "0000"])
def test_a_null_move_is_a_ply_that_can_be_stepped_through(null):
    game = one(f"1. e4 {null} 2. d4 *")
    assert game.moves[1] == NULL_MOVE
    assert game.end().position().startswith("rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b")


def test_a_game_plays_on_past_a_repetition():
    game = one("1. Nc3 Nc6 2. Nb1 Nb8 3. Nc3 Nc6 4. Nb1 Nb8 5. d4 *")
    board = game.end()
    assert (len(game.moves), board.is_repetition()) == (9, False)
    board.undo()
    assert board.is_repetition()


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        (r'[Event "A \"B\" \\ C"]', r'A "B" \ C'),
        (r'[Event "A \"] B"]', 'A "] B'),
        (r'[Event "Cup \"]', "Cup \\"),
        (r'[Event "C:\games"]', r"C:\games"),
        ('[Event "The "Big" One"]', 'The "Big" One'),
        ('  [ event  "A" ] [Site "B"]', "A"),
        ("[Event “A”]", "A"),
        ("[Event A]", "A"),
    ],
)
def test_tags_are_read_with_or_without_proper_quoting(tag, value):
    game = one(f"{tag}\n1. e4 *")
    assert (game.tags["Event"], uci(game), game.errors) == (value, "e2e4", [])


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ('[Event "A"]\n\n[White "W"]\n\n1. c4 e5 *', [("A", "c2c4 e7e5")]),
        ('[Event "A"]\n1. c4 *\n[Event "B"]\n1. b3 *', [("A", "c2c4"), ("B", "b2b3")]),
        ('[Event "A"] 1. c4 [Event "B"] 1. b3', [("A", "c2c4"), ("B", "b2b3")]),
        ('[Event "A"]\n\n[Event "B"]\n1. b3', [("A", ""), ("B", "b2b3")]),
        ("1. c4 1-0 1. b3 0-1", [(None, "c2c4"), (None, "b2b3")]),
        ("1. c4 e5\n\n1. b3", [(None, "c2c4 e7e5"), (None, "b2b3")]),
        ('My games\n-----\n[Event "A"]\n1. c4 * The end\nSent from my phone', [("A", "c2c4")]),
        ('[Event "A"]\n1. c4 {see\n[Event "B"]\n} e5', [("A", "c2c4 e7e5")]),
        ("Not chess at all.", []),
        ("", []),
    ],
)
def test_games_are_told_apart(text, games):
    read = list(pgn.parse(text))
    assert [(game.tags.get("Event"), uci(game)) for game in read] == games
    assert not any(game.errors for game in read)


@pytest.mark.parametrize("result", ["1/2-1/2", "½-½", "½–½", "1/2", "0.5-0.5"])
def test_the_result_after_the_moves_fills_in_a_missing_tag(result):
    assert one(f"1. e4 {result}").result == "1/2-1/2"


@pytest.mark.parametrize(
    "tags",
    [
        '[Variant "Chess960"] [FEN "1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1"]',
        '[Variant "fischerandom"] [FEN "1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1"]',
        '[FEN "1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1"]',
    ],
)
def test_chess960_is_known_by_its_variant_or_its_fen(tags):
    assert uci(one(f"{tags} 1. O-O")) == "g1h1"


def test_a_bad_move_is_reported_with_its_game_line_and_move_and_the_rest_is_kept():
    _, bad, last = pgn.parse('1. d4 *\n\n[Event "B"]\n1. e4\nKe7 {Oops} 2. d4 (2. c4) 1-0\n1. c4')
    (error,) = bad.errors
    assert (error.game, error.line, error.move) == (2, 5, "1... Ke7")
    assert str(error) == "game 2, line 5, move 1... Ke7: 'Ke7' is not a legal move here"
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
    assert (uci(bad), bad.result) == ("e2e4", "1-0")
    assert bad.comments == {1: ["Not read: Ke7 Oops d4 ( c4 )"]}
    assert (uci(last), last.errors) == ("c2c4", [])


def test_a_bad_move_in_a_variation_leaves_the_main_line_whole():
    game = one("1. e4 (1. d4 Qh4 (1... d5) 2. c4) e5 *")
    assert (uci(game), uci(game.variations[1][0]), len(game.errors)) == ("e2e4 e7e5", "d2d4", 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. Sf3", "not a move"),
        ("1. e4 (1. d4 *", "never closed"),
        ("1. e4 {so 1-0", "never closed"),
        ("1. e4 ) e5", "never opened"),
        ("(1. d4) 1. e4", "must follow"),
        ("1. e4 $999", "not a glyph"),
        ('[Site "cut', "not a tag"),
        ('[Site "?"] stray words\n[Round "1"]\n1. e4', "not a tag"),
        ('Stray words\n[Site "?"]\n1. e4', "not a tag"),
        ('[FEN "8/8"]\n1. e4 (1. d4', "not a FEN"),
        ('[Variant "Atomic"]\n1. e4', "variant 'Atomic'"),
    ],
)
def test_a_damaged_game_does_not_take_the_next_with_it(text, cause):
    bad, good = pgn.parse(f'[Event "A"]\n{text}\n\n[Event "B"]\n1. b3 *')
    assert cause in str(bad.errors[0])
    assert (good.tags, uci(good), good.errors) == ({"Event": "B"}, "b2b3", [])


@pytest.mark.parametrize(("depth", "errors"), [(100, 0), (101, 1), (5000, 1)])
def test_variations_nest_a_hundred_deep_and_no_more(depth, errors):
    game = one("1. e4 " + "(1. d4 " * depth + ")" * depth + " e5")
    assert (uci(game), len(game.errors)) == ("e2e4 e7e5", errors)
    assert one(str(game)).variations == game.variations


@pytest.mark.parametrize("filler", ["x" * 300, "x\n" * 900])
def test_an_overlong_line_or_game_is_refused_and_the_next_is_read(monkeypatch, filler):
    monkeypatch.setattr(source, "LONGEST_LINE", 200)
    monkeypatch.setattr(reader, "LONGEST_GAME", 1000)
    bad, good = pgn.parse(f'1. e4 {{\n{filler}}} e5\n[Event "B"]\n1. b3')
    assert "longer than" in str(bad.errors[0])
    assert uci(good) == "b2b3"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end_reads_the_same(tmp_path, encoding, newline):
    text = '[White "Réti – Žák"]\n\n1. Nf3 {très\nbien} *\n'
    (tmp_path / "a.pgn").write_text(text, encoding, newline=newline)
    assert list(pgn.read(tmp_path / "a.pgn")) == [one(text)]


def test_a_file_joined_from_games_in_different_encodings_reads_right(tmp_path):
    text = '[White "Åsa Ødegård"]\n\n1. e4 {½ – très bien} *\n\n'
    encodings = ["utf-8-sig", "cp1252", "utf-8", "cp1252", "utf-8-sig"]
    (tmp_path / "a.pgn").write_bytes(b"".join(map(text.encode, encodings)))
    assert [str(game) for game in pgn.read(tmp_path / "a.pgn")] == [str(one(text))] * 5


def test_games_stream_without_being_kept():
    def peak(gather):
        file = io.StringIO('[Event "A"]\n\n1. e4 {A comment} *\n\n' * 1000)
        tracemalloc.start()
        gather(pgn.read(file))
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(list) > 4 * peak(lambda games: sum(1 for _ in games))


WORDS = 'e4 e5 d4 Nf3 O-O -- 1. 2... ( ) { } ; $1 ! * 1-0 + \n \n\n ♘ % [ ] " \\'.split(" ")  # noqa: SIM905


@given(st.lists(st.sampled_from([*WORDS, '[Event "A"]']) | st.text(max_size=3), max_size=30))
def test_any_text_gives_games_that_can_be_written_and_read_again(words):
    for game in pgn.parse("1. e4 " + " ".join(words)):
        assert one(str(game)).moves == game.moves


def test_the_compiled_loop_refuses_bad_arguments():
    board = pgn.Game().start()
    for arguments in [
        (None, "e4", 0, [], {}),
        (board, None, 0, [], {}),
        (board, "e4", -1, [], {}),
        (board, "e4", 3, [], {}),
        (board, "e4", 0, None, {}),
    ]:
        with pytest.raises((ValueError, TypeError)):
            play_run(*arguments)
    with pytest.raises((ValueError, AttributeError)):
        play_run(Board.__new__(Board), "e4", 0, [], {})


@pytest.mark.compiled
def test_every_file_from_other_programs_gives_the_expected_counts(shared_data):
    folder = shared_data / "chess" / "pgn"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        games = list(pgn.read(folder / name))
        counts = {
            "games": len(games),
            "plies": sum(len(game.moves) for game in games),
            "games_with_errors": sum(bool(game.errors) for game in games),
        }
        assert expected.items() <= counts.items(), name
