import statistics

import pytest

import quadcade


def test_a_level_is_a_function_whose_luck_follows_from_its_seed():
    board = quadcade.load("chess").new()
    moves = [quadcade.bot("Random", "chess", seed)(board, 0, 1) for seed in (1, 1, 3)]
    assert moves[0] == moves[1] != moves[2]


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="no level 'grand'; choose random, easy"):
        quadcade.bot("grand", "chess")


def test_a_solo_result_is_the_mean_score_of_its_seeds():
    game = quadcade.load("2048", size=2)
    scores = [quadcade.play_match(game, ["random"], seed=n).state.scores[0] for n in range(5, 10)]
    result = quadcade.evaluate("random", game, games=5, seed=5)
    assert (list(result.scores), result.mean) == (scores, statistics.fmean(scores))
    half = 2.776 * statistics.stdev(scores) / 5**0.5
    assert (result.low, result.high) == pytest.approx((result.mean - half, result.mean + half))


def test_a_player_takes_each_seat_and_a_perfect_score_keeps_an_interval():
    seats = []

    def steady(state, seat, seconds):
        seats.append(seat)
        return "north"

    game = quadcade.load("snake", "duel")
    with pytest.warns(match="<lambda> is out with seed 0: forfeit: illegal move") as caught:
        result = quadcade.evaluate(steady, game, lambda state, seat, seconds: "away", games=10)
    assert len(caught) == 1
    assert seats == [0, 1] * 5
    assert str(result) == (
        "100.0% (72.2% to 100.0%) against <lambda> in 10 games: "
        "10 won, 0 drawn, 0 lost, 10 with a forfeit"
    )
