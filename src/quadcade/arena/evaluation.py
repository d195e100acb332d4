"""A level as a function, and how well a player does: what a training run is measured with."""

import math
from dataclasses import dataclass

from quadcade.arena.ratings import mean_score
from quadcade.bots.players import find_player, levels, rating_of
from quadcade.bots.protocol import Bot, PlayerError
from quadcade.core.errors import one_of, quoted
from quadcade.core.game import Game
from quadcade.core.options import Whole
from quadcade.core.registry import load
from quadcade.core.seeds import SEEDS, check_seed
from quadcade.matches.runner import play_match

_GAMES = Whole("games", 100, "How many games are played.", 2, 10**9)
_Z = 1.96


@dataclass(frozen=True)
class Evaluation:
    """A mean score with its 95% interval. Against an opponent, a win scores 1 and a draw 0.5."""

    mean: float
    low: float
    high: float
    scores: tuple[float, ...]
    """The score of each game."""
    forfeits: int
    """In how many games the player, or its opponent, crashed or gave an illegal move."""
    opponent: str | None = None

    def __str__(self) -> str:
        games = f"{len(self.scores):,} games"
        forfeits = f", {self.forfeits} with a forfeit" if self.forfeits else ""
        if self.opponent is None:
            return f"{self.mean:,.1f} ({self.low:,.1f} to {self.high:,.1f}) in {games}{forfeits}"
        won, drawn, lost = (self.scores.count(score) for score in (1, 0.5, 0))
        return (
            f"{self.mean:.1%} ({self.low:.1%} to {self.high:.1%}) against {self.opponent} in "
            f"{games}: {won} won, {drawn} drawn, {lost} lost{forfeits}"
        )


def bot(level: str, game: Game | str, seed: int = 0) -> Bot:
    """A built-in level, or `elo:N`, as a function `choose(state, seat, seconds)`."""
    game = game if isinstance(game, Game) else load(game)
    word = str(level).strip().lower()
    make = find_player(word, game).make if word in levels(game) or rating_of(word) else None
    if make is None:
        raise PlayerError(
            f"{game.name} has no level {quoted(level)}; choose {one_of(levels(game))}"
        )
    return make(game, check_seed(seed))


def evaluate(
    player: str | Bot,
    game: Game | str,
    opponent: str | Bot = "random",
    *,
    games: int = _GAMES.default,
    seed: int = 0,
    seconds: float | None = None,
    max_moves: int | None = None,
) -> Evaluation:
    """Plays a game for each seed from `seed` on. The player takes each seat in turn."""
    game = game if isinstance(game, Game) else load(game)
    seats, first = len(game.seats), check_seed(seed)
    scores, forfeits = [], 0
    for number in range(_GAMES.read(games)):
        own = number % seats
        players = [player if seat == own else opponent for seat in range(seats)]
        match = play_match(
            game, players, seed=(first + number) % SEEDS, seconds=seconds, max_moves=max_moves
        )
        scores.append(match.state.scores[own])
        forfeits += bool(match.forfeits)
    mean = mean_score(scores)
    assert mean.low is not None and mean.high is not None
    if seats == 1:
        return Evaluation(mean.value, mean.low, mean.high, tuple(scores), forfeits)
    low, high = _wilson(mean.value, len(scores))
    return Evaluation(mean.value, low, high, tuple(scores), forfeits, match.players[own - 1])


def _wilson(share: float, count: int) -> tuple[float, float]:
    """Wilson's interval, which stays wide for a perfect score. Draws make it a little too wide."""
    spread = _Z * _Z / count
    half = math.sqrt(spread * share * (1 - share) + spread * spread / 4)
    low, high = ((share + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)
