"""`quadcade.bot` gives a level as a function, and `quadcade.evaluate` measures a player."""

import warnings
from dataclasses import dataclass

from quadcade.arena.ratings import mean_score, mean_share
from quadcade.bots.players import find_player, levels, rating_of
from quadcade.bots.protocol import Bot, PlayerError
from quadcade.core.errors import one_of, quoted
from quadcade.core.game import Game
from quadcade.core.options import Whole
from quadcade.core.registry import load
from quadcade.core.seeds import SEEDS, check_seed
from quadcade.matches.runner import play_match

_GAMES = Whole("games", 100, "How many games are played.", 2, 10**9)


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
    """Plays a game for each seed from `seed` on. The player takes each seat in turn.

    The first game with a forfeit gives a warning that has its cause.
    """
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
        for seat, forfeit in () if forfeits else match.forfeits.items():  # only the first game's
            news = f"{match.players[seat]} is out with seed {match.seed}: {forfeit.reason}"
            warnings.warn(news, stacklevel=2)
        forfeits += bool(match.forfeits)
    mean = mean_score(scores) if seats == 1 else mean_share(scores)
    assert mean.low is not None and mean.high is not None
    against = None if seats == 1 else match.players[own - 1]
    return Evaluation(mean.value, mean.low, mean.high, tuple(scores), forfeits, against)
