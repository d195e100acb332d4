"""Duels, and games with more than two seats."""

import itertools

import pytest

import quadcade
from quadcade.arena.jobs import places
from quadcade.games.snake import Dir
from quadcade.matches.match import Match
from tests.arena.classroom import quickly, rows, standings, write_class


def greedy(ways):
    def choose(state, seat, seconds):
        taken = {cell for snake in state.snakes for cell in snake.body}

        def merit(way):
            cell = state.snakes[seat].head + way
            far = min((abs(cell.x - a.x) + abs(cell.y - a.y) for a in state.apples), default=0)
            return cell.is_inside(state.width, state.height) and cell not in taken, -far

        return max(ways, key=merit)

    return choose


def test_two_simple_bots_seldom_draw_from_a_tournaments_starts():
    duel, bots = quadcade.load("snake", "duel"), [greedy(list(Dir)), greedy(list(Dir)[::-1])]

    def draws(start_of):
        games = (quadcade.play_match(duel, bots, seed=n, start=start_of(n)) for n in range(20))
        return sum(not game.state.outcome.winners for game in games)

    assert draws(lambda seed: None) >= 10
    assert draws(lambda seed: duel.rule_set.opening(duel, seed)) <= 3


@pytest.mark.parametrize(("snakes", "side"), list(itertools.product([2, 3, 4], [5, 6, 11])))
def test_every_duel_that_can_start_has_openings(snakes, side):
    duel = quadcade.load("snake", "duel", snakes=snakes, width=side, height=side)
    for seed in range(20):
        assert duel.new(0, duel.rule_set.opening(duel, seed)).to_move == tuple(range(snakes))


@pytest.mark.parametrize(
    ("game", "start"),
    [
        (quadcade.load("snake", "duel", snakes=4), "1,5 1,5 / 3,5 3,5 / 5,5 5,5 / 7,5 7,5"),
        (quadcade.load("worms", teams=4), None),
    ],
)
def test_a_seat_that_stays_in_longer_finishes_higher(game, start):
    match = Match(game, "abcd", seed=1, start=start)
    for seat in (2, 0):
        match.play({each: match.state.legal_moves(each)[0] for each in match.state.to_move})
        match.retire(seat, "resignation")
    match.halt("move limit")
    assert places(match) == (3, 1, 4, 1)


@pytest.mark.parametrize("form", [(), ("--swiss", "2"), ("--against", "random")])
def test_a_tournament_of_three_seats_ranks_by_place(tmp_path, form):
    folder = write_class(tmp_path / "class", {"crash": "1 / 0"})
    arguments = ("snake", "--rules", "duel", "--set", "snakes=3", "--games", "3", "--seed", "1")
    quickly(*arguments, folder, "easy", "medium", "--max-moves", "30", *form, out=tmp_path)
    lines, games = standings(tmp_path), rows(tmp_path / "games.csv")
    assert (lines["crash"]["rank"], lines["crash"]["points"]) == ("3", "0")
    assert lines["crash"]["status"].startswith("forfeited every game: crashed: ZeroDivisionError")
    seats = [(g, n) for g in games for n in range(3) if g[f"player_{n}"] == "crash"]
    assert {(n, game[f"place_{n}"]) for game, n in seats} == {(0, "3"), (1, "3"), (2, "3")}


def test_worms_seats_four(unrun_bots, tmp_path):
    folder = write_class(tmp_path / "class", dict.fromkeys("abc", "pass"))
    quickly("worms", folder, "random", "--set", "teams=4", "--max-moves", "2", out=tmp_path)
    assert {line["games"] for line in standings(tmp_path).values()} == {"4"}
