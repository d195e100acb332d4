"""Challenges as a teacher writes them, and the stars that an attempt earns."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from quadcade.challenges.attempt import Attempt, replay_solution
from quadcade.challenges.files import parse_challenge, read_challenge
from quadcade.cli.command import run
from quadcade.core.errors import FileError
from quadcade.matches.match import Mark

MANUAL = (Path(__file__).parents[2] / "docs" / "challenges.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
WORMS = 'game = "worms"\ntitle = "T"\ngoal = "damage >= 1"\nstart = "{}"'


def written(tmp_path, text):
    (tmp_path / "task.toml").write_text(text, "utf-8")
    return tmp_path / "task.toml"


def played(moves):
    return replay_solution(replace(parse_challenge(EXAMPLE), solution=tuple(moves.split())))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_windows_saves_it(tmp_path, encoding):
    text = EXAMPLE.replace("Two apples", "Zwei Äpfel – süß")
    path = tmp_path / "Task.TOML.txt"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_challenge(path) == read_challenge(written(tmp_path, text))
    assert read_challenge(path).title == "Zwei Äpfel – süß"


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("goal", "gaol", "unknown field `gaol`"),
        ('title = "Two apples"', "", "missing required field `title`"),
        ('"Two apples"', "Two apples", "line 3 is not TOML (Invalid value): 'title = Two apples'"),
        ('"Two apples"', "“Two apples”", "write straight quotes"),
        ('"Two apples"', r'"maps\castle.png"', "write / for each backslash"),
        ("title = ", "title =\xa0", "a no-break space"),
        ('"east*4', '"""east*4', "at end of document"),
        ("Two apples", " ", "its title is empty"),
        ("apples >= 2", "pears >= 2", "no measure 'pears'; choose moves"),
        ("apples >= 2", "lots", "write one like"),
        ("apples >= 2", "", "its goal is empty"),
        ("7,6", "70,6", "off the 10 × 8 board"),
        ("width", "wdth", "has no option 'wdth'"),
        ("game =", "format = 2\ngame =", "newer release"),
        ("game =", "seat = 1\ngame =", "no seat 1"),
        ("game =", "seed = -1\ngame =", "a seed is"),
        ("game =", 'opponent = "bot.py"\ngame =', "no opponent 'bot.py'"),
    ],
)
def test_a_slip_is_named_with_its_file(tmp_path, old, new, cause):
    with pytest.raises(FileError, match=f"task.toml.*{re.escape(cause)}"):
        read_challenge(written(tmp_path, EXAMPLE.replace(old, new, 1)))


@pytest.mark.parametrize(
    "start, cause",
    [
        ("hill 9 0 3 5", "from left to right"),
        ("rock 1 2 nan 4 1", "write rock X0"),
        ("hill 0 5 9 5; worm 0 20 ground", "no ground beneath"),
        ("hill 0 5 9 5; only sword", "no weapon 'sword'"),
    ],
)
def test_a_slip_in_the_scenery_is_named(tmp_path, start, cause):
    with pytest.raises(FileError, match=cause):
        read_challenge(written(tmp_path, WORMS.format(start)))


def test_scenery_puts_worms_on_the_roof_or_the_floor_with_only_their_weapons():
    start = "hill 0 9 40 9; cave 5 5 30 5 1; worm 0 10 ground; worm 4 20 floor; only rifle mine=3"
    battle = Attempt(parse_challenge(WORMS.format(start))).match.state
    assert [worm.y for worm in battle.worms] == [9.3, 4.3]
    stock = {name: count for name, count in battle.ammunition[0].items() if count != 0}
    assert stock == {"rifle": None, "mine": 3}


def test_stars_follow_the_conditions_and_a_broken_limit_ends_the_match():
    loop = "east south west north "
    assert played("east " * 4 + "south " * 4).stars == 3
    assert played(loop + "east " * 4 + "south " * 4).stars == 2
    assert played(loop * 2 + "east " * 4 + "south " * 4).stars == 1
    wrong_turn, dawdling = played("east north east"), played(loop * 9)
    assert (wrong_turn.stars, len(wrong_turn.match.moves)) == (0, 2)
    assert (dawdling.stars, len(dawdling.match.moves)) == (0, 30)


def test_a_hint_leaves_one_star():
    attempt = played("east " * 4 + "south " * 4)
    attempt.match.marks.add(Mark.HINTS)
    assert attempt.stars == 1


def test_check_passes_only_a_solution_for_three_stars(tmp_path, capsys):
    assert run(["challenge", str(written(tmp_path, EXAMPLE)), "--check"]) == 0
    strict = written(tmp_path, EXAMPLE.replace("moves <= 8", "moves <= 7"))
    assert run(["challenge", str(strict), "--check"]) == 2
    assert "earns 2 of 3 stars" in capsys.readouterr().err
