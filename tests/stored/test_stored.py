"""Files that the first release wrote, and that every later one must open.

They are never written again: if a test here fails, the code is wrong. A new rule set, version of
the rules or format adds files beside them.
"""

import contextlib
import csv
import shutil
from pathlib import Path

import pytest

import quadcade
from quadcade.cli.command import run
from quadcade.core import registry
from quadcade.matches.changes import Interruption
from quadcade.matches.match import Match
from quadcade.storage.library import Library
from quadcade.storage.scores import best_score, score_lines
from quadcade.storage.settings import SettingsFile
from tests.arena.classroom import quickly, standings, write_class
from tests.classroom.exports import write
from tests.rule_sets import ALL

HERE = Path(__file__).parent

# The number of moves, the scores, and the winners with the reason. The digest covers the position.
RECORDS = {
    "2048-course": (20, (132,), ((0,), "goal")),
    "2048-standard": (47, (400,), ((), "no moves")),
    "chess-chess960": (6, (0, 1), ((1,), "time")),
    "chess-course": (5, (1, 0), ((0,), "king captured")),
    "chess-standard": (10, (0.5, 0.5), ((), "agreement")),
    "snake-course": (22, (270,), ((), "time")),
    "snake-duel": (10, (0.5, 0, 0.5), ((), "move limit")),
    "snake-duel-start": (3, (0, 0), None),
    "snake-standard": (20, (6,), None),
    "worms-course": (7, (0,), ((), "ended")),
    "worms-standard": (8, (0, 0), None),
    "worms-standard-cavern": (6, (0, 0, 0), None),
    "worms-standard-map": (10, (0, 1), ((1,), "resignation")),
    "worms-standard-start": (4, (0, 0), None),
}


def stored(name):
    return quadcade.load_record(HERE / "records-1" / f"{name}.json")


def copy(name, folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(HERE / name, folder / name)


@pytest.fixture
def library(home):
    copy("games.sqlite3", home)
    with contextlib.closing(Library(home, pytest.fail)) as opened:
        yield opened


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_replays_to_its_result(name):
    match = stored(name)
    moves, scores, outcome = RECORDS[name]
    assert (len(match.moves), match.state.scores) == (moves, scores)
    assert match.state.outcome == (outcome and quadcade.Outcome(*outcome))


def test_every_built_in_rule_set_has_a_record():
    games = [stored(name).game for name in RECORDS]
    built_in = {each for each in ALL if each[0] in registry.BUILT_IN}
    assert {(game.name, game.rules, game.rules_version) for game in games} == built_in


def test_simultaneous_moves_a_retirement_and_the_largest_seed():
    match = stored("snake-duel")
    assert (match.players, match.seed) == (("Zoë.py", "easy", "hard"), 2**64 - 1)
    assert [list(turn) for turn in match.moves] == [[0, 1, 2]] * 4 + [[0, 2]] * 6
    assert match.interruptions[0] == Interruption(4, 1, "forfeit: out of time")


def test_an_agreed_draw_with_clocks_and_marks():
    match = stored("chess-standard")
    assert match.state.position() == "rNbq1rk1/pp2bppp/4pn2/8/8/8/PPPP1PPP/RNBQKBNR w KQ - 1 6"
    assert (match.clock.control, match.clock.left) == ("5+3", [302.5, 314.75])
    assert (match.marks, stored("snake-standard").marks) == ({"undo", "hints"}, {"autopilot"})


def test_a_worms_map_with_names_and_a_turn_clock():
    match = stored("worms-standard-map")
    assert match.game.options["map"].startswith("data:image/png;base64,iVBOR")
    assert (match.game.seats, match.clock.allowance) == (("Écureuils", "Šime’s"), 45)


def test_saved_games_are_listed_and_replay(library):
    games = library.games()
    assert [each.number for each in games] == [6, 5, 4, 3, 2, 1]
    assert [each.number for each in library.games(unfinished=True)] == [6, 5]
    assert games[-1].updated == 1_790_000_000
    assert [len(library.reopen(each.number).match.moves) for each in games] == [2, 3, 4, 2, 60, 35]
    assert library.reopen(5).question == "This game runs or contacts /bots/é/my bot.py. Go on?"


def test_scores_stand_and_count_for_new_games(library):
    assert [(line.game, line.games, line.result) for line in score_lines(library.games())] == [
        ("2048", 2, "best 504 (hints), 208 unaided"),
        ("chess", 1, "won 1, drew 0, lost 0"),
        ("snake", 1, "best 4"),
    ]
    games = quadcade.load("2048", size=3), quadcade.load("snake", "course")
    assert [best_score(library.games(), Match(game, ["human"])) for game in games] == [504, 4]


def test_an_unfinished_game_goes_on_with_its_clocks_and_opponent(library):
    table = library.reopen(6).table()
    assert ([player.name for player in table.players], table.seconds) == (["human", "hard"], 2)
    assert (table.match.clock.left, table.match.max_moves) == ([283, 303], 200)
    table.match.play("Nf3")
    assert library.save(table, kept=2)
    assert library.reopen(6).match.moves == ["e2e4", "c7c5", "g1f3"]


def test_settings_apply(home):
    copy("settings.json", home)
    values = SettingsFile(home, pytest.fail).values
    assert (values.sound, values.theme) == (False, "light")
    assert values.keys == {"snake": {"north": ["i"]}, "2048": {"undo": ["ctrl+b"]}}


@pytest.mark.parametrize("name", ["results.sqlite3", "results-2.sqlite3"])
def test_a_tournament_is_reported_again_with_no_game_to_play(tmp_path, capsys, name):
    shutil.copyfile(HERE / name, tmp_path / "results.sqlite3")
    line = "tournament chess random easy --games 2 --max-moves 4 --seed 1 --out"
    assert run([*line.split(), str(tmp_path)]) == 0
    assert "2 games: 0 to play" in capsys.readouterr().out
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["player_0"], row["score_0"], row["reason"]) for row in rows] == [
        ("easy", "0.5", "move limit"),
        ("random", "0.5", "move limit"),
    ]
    match = quadcade.load_record(tmp_path / rows[0]["record"])
    assert (match.seed, len(match.moves)) == (7801779542103465520, 4)


@pytest.fixture
def old_duels(tmp_path):
    """A Swiss tournament in schema 1, with the defaults of its day, and its class."""
    (tmp_path / "out").mkdir()
    copy("results-1-swiss-duel.sqlite3", tmp_path)
    (tmp_path / "results-1-swiss-duel.sqlite3").rename(tmp_path / "out" / "results.sqlite3")
    bots = {"ann": "print('hello')", "ben/bot": "pass", "cai": "1 / 0"}
    folder = write(write_class(tmp_path / "class", bots), {"ben/venv/notes.txt": "litter"})
    return folder, lambda: quickly(
        *["snake", "--rules", "duel", "--swiss", "2"], folder, out=tmp_path / "out"
    )


def test_a_tournament_of_schema_1_keeps_its_defaults_and_plays_nothing_again(old_duels, tmp_path):
    folder, resume = old_duels
    assert "4 games: 0 to play" in resume()
    assert "hello" in (tmp_path / "out" / "logs" / "ann.log").read_text()
    assert "changed" not in (tmp_path / "out" / "standings.csv").read_text()
    write_class(folder, {"dee": "pass"})
    assert "8 games: 4 to play" in resume()
    records = (tmp_path / "out" / "records").iterdir()
    assert [quadcade.load_record(path).start for path in records] == [None] * 8


def test_a_bot_that_changed_since_schema_1_is_flagged(old_duels, tmp_path):
    folder, resume = old_duels
    write_class(folder, {"cai": "print('new')"})
    resume()
    flagged = [name for name, line in standings(tmp_path / "out").items() if line["flags"]]
    assert flagged == ["cai"]
