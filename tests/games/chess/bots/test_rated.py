from itertools import pairwise

import pytest

import quadcade
from quadcade.bots.players import find_player
from quadcade.bots.protocol import PlayerError
from quadcade.games.chess.bots.rated import strength_of

CHESS = quadcade.load("chess")


def test_every_fault_fades_as_the_rating_rises():
    for weaker, stronger in pairwise(map(strength_of, range(600, 2601, 50))):
        assert weaker.limits.nodes < stronger.limits.nodes
        assert weaker.noise >= stronger.noise >= 0
        assert weaker.carelessness >= stronger.carelessness >= 0


def test_a_rating_is_a_built_in_player_however_it_is_typed():
    player = find_player(" ELO: 1234", CHESS)
    assert (player.name, player.address) == ("elo:1234", "")
    board = CHESS.new(seed=1)
    assert quadcade.bot("elo:1234", CHESS)(board, 0, 1) in board.legal_moves()


@pytest.mark.parametrize("name", ["elo:599", "elo:2601", "elo:", "elo:strong", "elo:-900"])
def test_a_rating_off_the_scale_is_told_its_ends(name):
    with pytest.raises(PlayerError, match="elo:600 to elo:2600"):
        find_player(name, CHESS)


def test_a_game_without_ratings_has_no_such_player():
    with pytest.raises(PlayerError, match="has no player"):
        find_player("elo:1200", quadcade.load("worms"))


@pytest.mark.compiled
@pytest.mark.parametrize("rules", ["standard", "chess960", "course"])
def test_a_far_higher_rating_wins_and_the_game_repeats(rules):
    game, players = quadcade.load("chess", rules=rules), ["elo:600", "elo:1800"]
    first, again = (quadcade.play_match(game, players, seed=1).state for _ in range(2))
    assert (first.outcome.winners, first.moves) == ((1,), again.moves)
