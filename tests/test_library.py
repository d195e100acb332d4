"""The package as a programmer first meets it: by `help`, completion and an editor's types."""

import pydoc
import tracemalloc

import pytest

import quadcade
from quadcade.core import registry
from quadcade.games.chess import Board
from quadcade.matches import record
from quadcade.matches.match import Match


def test_dir_and_help_find_everything():
    assert set(quadcade.__all__) <= set(dir(quadcade))
    assert "play_match(" in pydoc.plain(pydoc.render_doc(quadcade))
    text = pydoc.plain(pydoc.render_doc(Board))
    assert all(f"{name}(self, " in text for name in ("attackers", "is_pinned", "san", "epd"))


@pytest.mark.parametrize("name", registry.BUILT_IN)
def test_a_legal_moves_text_is_in_the_legal_moves(name):
    moves = quadcade.load(name).new(1).legal_moves()
    assert all(str(move) in moves and move in moves for move in moves)
    assert "nonsense" not in moves


def test_a_match_takes_a_games_name_and_refuses_a_negative_limit():
    assert len(quadcade.play_match("chess", ["random"] * 2, max_moves=3).moves) == 3
    with pytest.raises(quadcade.RuleError, match="max_moves"):
        quadcade.play_match("chess", ["random"] * 2, max_moves=-1)


@pytest.mark.compiled
def test_a_long_game_takes_memory_in_proportion():
    match = Match(quadcade.load("chess", draws="never"), ["a", "b"])
    tracemalloc.start()
    for _ in range(10_000):
        for move in ("g1f3", "g8f6", "f3g1", "f6g8"):
            match.play(move)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6
    assert len(match.state_at(12_345).moves) == 12_345


def test_a_record_of_countless_empty_turns_is_refused_before_it_is_read():
    with pytest.raises(record.RecordError, match="at most"):
        record.decode('{"format": 1, "moves": [' + "{}," * record.MOST_OBJECTS + "{}]}")
