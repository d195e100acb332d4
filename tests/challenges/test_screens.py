"""Challenges, set-ups and progress, through the real window and terminal."""

import threading
from datetime import date, timedelta

import pytest

import quadcade
from quadcade.challenges import daily
from quadcade.challenges.catalogue import built_in
from quadcade.challenges.daily import daily_name, share_line, streak
from quadcade.core import registry
from quadcade.games.twenty48.controls import look
from quadcade.matches.match import Mark, Match
from quadcade.review.store import open_review, save_review
from quadcade.storage.progress import Result
from tests.challenges.test_files import EXAMPLE
from tests.review.games import quick_judge  # noqa: F401
from tests.terminal.driver import piloted, terminal
from tests.window.driver import Driver

GAMES = list(registry.BUILT_IN)
LINKS = ["card", "New game", "Challenges", "Progress"]


def follow(window, game, link):
    window.shell.go_home()
    window.shell.top.move_to(GAMES.index(game))
    window.press(*["down"] * LINKS.index(link), "enter")


def rows(window):
    return {row.label: row.value or row.stars for row in window.shell.top.rows}


def play(window, moves):
    for move in moves:
        window.until(lambda: window.viewer.human_to_move is not None)
        window.viewer.play(move)
    window.until(lambda: window.page)


@pytest.fixture
def restarted():
    """Starts the program again."""
    drivers = []

    def start():
        drivers.append(Driver())
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.close()


def test_stars_are_kept_and_a_try_is_no_saved_game(window, restarted):
    follow(window, "2048", "Challenges")
    window.press("enter", "enter")
    play(window, window.shell.stage.challenge.solution)
    assert (window.page, window.shell.notice) == ("Perfect!", "262144 is a win!")
    window.press("enter")
    assert window.page == "Never up"
    again = restarted()
    follow(again, "2048", "Challenges")
    assert (rows(again)["1. Dominoes"], again.shell.library.games()) == (3, [])
    assert again.shell.top.rows[again.shell.top.focus].label == "2. Never up"


def test_a_challenge_has_no_undo_and_no_autopilot(window):
    follow(window, "2048", "Challenges")
    window.press("enter", "enter")
    assert window.shell.stage.banner == "Dominoes · Tile 131072 of 262144 · Moves 0 of 22"
    window.press("right", "u", "o")
    assert (len(window.match.moves), window.match.marks) == (1, set())


def test_a_puzzle_offers_no_draw(window):
    follow(window, "chess", "Challenges")
    window.choose("1. ")
    window.press("x", "r")
    assert window.shell.top is window.shell.stage and not window.shell.notice


def test_a_puzzle_is_lost_by_a_wrong_move_and_then_worth_two_stars(window):
    follow(window, "chess", "Challenges")
    window.choose("1. ")
    window.until(lambda: window.match.moves)
    solution = window.shell.stage.challenge.solution
    play(window, [next(each for each in window.state.legal_moves() if str(each) != solution[0])])
    assert window.shell.top.text == "That is not the move."
    window.press("enter")
    play(window, solution)
    assert window.shell.stage.attempt.stars == 2


def test_a_reviewed_blunder_becomes_a_puzzle(window, home):
    match = Match(quadcade.load("chess"), ["human", "easy"])
    for move in ("e4", "e5", "Nf3", "Qh4", "a3", "Qxe4+"):
        match.play(move)
    review = open_review(match, home)
    review.fill()
    save_review(review, home)
    follow(window, "chess", "Challenges")
    window.press("b")
    window.until(lambda: window.page == "Your blunders")
    window.press("enter")
    play(window, ["Nxh4"])
    assert window.page == "Solved"


def test_a_warm_up_is_ticked_off_and_earns_no_star(window):
    follow(window, "chess", "Progress")
    window.choose("Next challenge")
    first = window.shell.stage.challenge
    follow(window, "chess", "Challenges")
    assert window.shell.top.aside().picture.start == first.start
    window.press("enter", "enter")  # a newcomer's list opens on the warm-ups
    assert window.shell.stage.challenge == first
    play(window, window.shell.stage.challenge.solution)
    window.choose("Leave")
    assert window.shell.top.text.startswith("1 of ") and window.shell.top.rows[0].value == "solved"
    assert [each.stars for each in window.shell.progress.results("chess").values()] == [0]


def test_the_window_goes_on_while_the_daily_challenge_is_made(window, monkeypatch):
    made, is_due = built_in(registry.title("2048"))[0], threading.Event()
    monkeypatch.setattr(daily, "daily_challenge", lambda *arguments: is_due.wait(60) and made)
    follow(window, "2048", "Challenges")
    window.press("d", "escape", "d")
    assert window.page == "One moment" and window.shell.is_waiting
    is_due.set()
    window.until(lambda: window.page == made.title)
    assert len(window.shell.stack) == 4  # the menu, the list, the game and its briefing


def test_the_daily_challenge_gives_a_line_to_share(window, monkeypatch):
    copied = []
    monkeypatch.setattr(window.app, "copy", copied.append)
    follow(window, "2048", "Challenges")
    window.press("d")
    window.until(lambda: window.shell.stage)
    window.press("enter")
    solution = window.shell.stage.challenge.solution
    play(window, solution)
    window.choose("Share")
    assert copied[0].endswith(f"★★★ moves {len(solution)}, try 1, streak 1 day")


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = [date(2027, 2, 27) + timedelta(each) for each in range(5)]
    results = {daily_name(day): Result(2, "moves 9", 4, 5) for day in days[:3]}
    assert [streak(results, day) for day in days] == [1, 2, 3, 3, 0]
    line = share_line(registry.title("snake"), days[2], results)
    assert line == "Quadcade Snake 2027-03-01 ★★☆ moves 9, try 4, streak 3 days"


def test_a_teachers_files_are_listed_and_a_bad_one_is_named(window, home):
    (home / "challenges").mkdir(parents=True)
    (home / "challenges" / "good.toml").write_text(EXAMPLE)
    (home / "challenges" / "bad.toml").write_text("game")
    follow(window, "snake", "Challenges")
    assert "bad.toml" in window.shell.notice
    window.press("a")
    assert rows(window) == {"1. Two apples": 0}


def test_each_card_continues_its_own_game(window):
    for game, move in (("2048", "west"), ("chess", "e2e4")):
        window.play(game, "human", *["human"] * (game == "chess"))
        window.viewer.play(move)
    follow(window, "2048", "card")
    assert window.match.moves == ["west"]
    window.shell.go_home()
    assert window.shell.top.rows[GAMES.index("chess")].value == "Continue, move 1"
    follow(window, "chess", "card")
    assert window.match.moves == ["e2e4"]


def test_a_set_up_is_remembered_and_the_preview_is_the_map_that_is_played(window, restarted):
    follow(window, "worms", "New game")
    window.choose("Team names")
    window.answer("Ädas, Bobs")
    window.focus("Preset")
    window.press("right")
    again = restarted()
    follow(again, "worms", "New game")
    assert (rows(again)["Preset"], rows(again)["Ädas"]) == ("Skirmish", "human")
    first = again.shell.top.aside().picture.state.position()
    again.press("r")
    second = again.shell.top.aside().picture.state.position()
    again.choose("Play")
    assert first != second == again.state.position()


def test_a_rating_is_chosen_in_a_row_of_its_own_and_stops_at_the_end_of_its_scale(window):
    follow(window, "chess", "New game")
    window.focus("Black")
    window.press(*["right"] * 3)
    assert (rows(window)["Black"], rows(window)["Black's rating"]) == ("elo:1200", "1200")
    window.press("down", "enter")
    assert window.shell.top.question == "A rating from 600 to 2600"
    window.answer("650")
    assert rows(window)["Black"] == "elo:650"
    window.press("left", "right")
    window.choose("Play")
    assert window.match.players == ("human", "elo:700")


def test_a_preset_of_ones_own_is_named_chosen_and_forgotten(window):
    follow(window, "2048", "New game")
    window.focus("Board")
    window.press("right", "right")
    window.choose("Preset")
    window.answer("Huge")
    window.press("right")
    assert rows(window)["Board"] == "4 × 4"
    window.press("left")
    assert (rows(window)["Preset"], rows(window)["Board"]) == ("Huge", "6 × 6")
    window.press("enter")
    window.shell.answer("")
    assert rows(window)["Preset"] == "Your own"


@pytest.mark.parametrize("name", GAMES)
def test_every_preset_can_be_played(name):
    for rule_set in registry.title(name).rule_sets:
        for options in rule_set.presets.values():
            assert quadcade.load(name, rule_set.name, **options).new(1).to_move


def test_a_score_with_help_is_never_the_best(window):
    window.play("2048", options={"size": 2})
    window.match.marks.add(Mark.AUTOPILOT)
    while window.state.to_move:
        window.viewer.play(window.state.legal_moves()[0])
    window.until(lambda: window.page)
    assert window.state.scores[0] > 0 == window.viewer.scene().record
    assert "best" not in window.shell.top.text
    window.press("enter")
    assert window.viewer.best is None


def test_there_is_no_best_score_in_a_challenge_or_for_a_bot(window):
    follow(window, "2048", "Challenges")
    window.press("enter", "enter")
    assert "Best" not in dict(look.scores(window.viewer.scene()))
    window.play("snake", "random")
    assert window.viewer.best is None


def finish(window, level, loser, marks=()):
    window.play("chess", "human", level)
    window.viewer.play("e4")
    window.match.marks.update(marks)
    window.match.retire(loser, "resignation")
    follow(window, "chess", "Progress")
    return rows(window)["Next level"]


def test_the_next_level_rises_with_unaided_wins_and_falls_after_three_losses(window):
    assert finish(window, "easy", loser=1) == "medium"
    assert finish(window, "medium", loser=1, marks=[Mark.HINTS]) == "medium"
    assert [finish(window, "medium", loser=0) for _ in range(3)] == ["medium", "medium", "easy"]
    assert list(rows(window))[-2:] == [
        "#1  Beat easy in 1 move",
        "#2  Beat medium in 1 move (hints)",
    ]
    assert window.shell.top.aside().picture.values == [1, 2, 1, 0, -1]


def test_the_next_rating_follows_the_last_game_and_its_wins_count_for_the_levels(window):
    assert finish(window, "elo:1500", loser=1) == "elo:1600"
    losses = [finish(window, "elo:1600", loser=0) for _ in range(3)]
    assert losses == ["elo:1600", "elo:1600", "elo:1500"]
    assert finish(window, "random", loser=1) == "medium"
    assert finish(window, "elo:2600", loser=1) == "elo:2600"
    assert [label.split()[2] for label in [*rows(window)][-3:]] == [
        "elo:2600",
        "elo:1500",
        "random",
    ]


def test_a_key_that_is_taken_is_moved_only_by_choice(window):
    window.press("s")
    window.choose("Keys of 2048")
    before = rows(window)
    window.choose("Tilt west")
    window.press("u")
    assert "Take back a move" in window.shell.top.text
    window.press("enter")
    assert rows(window) == before
    window.press("enter", "u")
    window.choose("Swap")
    assert rows(window)["Tilt west"] == "U"
    assert rows(window)["Take back a move"] == f"Ctrl+Z  {before['Tilt west']}"


@piloted
async def test_typing_in_the_file_picker_begins_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "T.toml").write_text(EXAMPLE)
    async with terminal() as screen:
        await screen.press("g", "enter", *"T.toml", "enter")
        await screen.until(lambda: "never turn left" in screen.text)


@pytest.mark.parametrize("size", [(80, 24), (30, 8)])
@piloted
async def test_every_page_of_every_game_is_drawn_in_the_terminal(size):
    async with terminal(size=size) as screen:
        home = screen.shell.top
        for link in range(len(GAMES), home.first_button):
            home.activate(link)
            await screen.until(lambda: screen.shell.top.title in screen.text)
            screen.shell.pop()
            await screen.until(lambda: "Q U A D" in screen.text)
