from pathlib import Path

import quadcade
from quadcade.draw import gif
from quadcade.games.chess import pgn
from tests.review.games import played, quick_judge  # noqa: F401

FOOLS_MATE = '[White "Ada"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'


def test_a_record_is_reviewed_in_words(cli):
    start = "512 256 64 2/256 64 16 4/64 32 4 4/2 4 2 16"
    quadcade.save_record(played("2048", "west", start=start), "game.json")
    status, out, _ = cli("review game.json")
    assert status == 0 and "Largest tile: 512" in out
    assert "1. Tilt west?? This lost the game. After a tilt east" in out
    assert "only chess" in cli("review game.json --pgn out.pgn").err
    assert not Path("out.pgn").exists()


def test_pgn_is_written_with_marks_and_better_lines_for_every_game_that_can_be_read(cli):
    Path("games.pgn").write_text(f'{FOOLS_MATE}[FEN "nonsense"]\n\n1. e4 *\n\n1. e4 Ke3 *')
    status, out, err = cli("review games.pgn --pgn out.pgn")
    assert (status, len(err.splitlines())) == (0, 2)
    assert "Accuracy" in out and "White: 2. g4?? This lost the game." in out
    assert "2. g4??" in Path("out.pgn").read_text()
    first, _ = pgn.read("out.pgn")
    assert first.tags["White"] == "Ada" and first.variations[3][0].moves
    assert "exists already" in cli("review games.pgn --pgn out.pgn").err
    assert cli("review games.pgn --game 1").out.count("Accuracy") == 1


def test_rules_with_nothing_to_win_are_refused(cli):
    quadcade.save_record(played("worms", [], "course"), "field.json")
    assert cli("review field.json")[::2] == (
        2,
        "quadcade: a game of Worms (practice field) cannot be reviewed\n",
    )


def test_a_gif_does_not_overwrite_a_file_that_appears_while_it_is_made(cli, monkeypatch):
    def encode(frames, holds):
        Path("out.gif").write_text("precious")
        return b"GIF"

    monkeypatch.setattr(gif, "_encode", encode)
    quadcade.save_record(played("2048", "west"), "game.json")
    assert cli("replay game.json --gif out.gif").out == "Wrote out-2.gif\n"
    assert (Path("out.gif").read_text(), Path("out-2.gif").read_text()) == ("precious", "GIF")
