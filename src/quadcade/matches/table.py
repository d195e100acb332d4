"""A match with its players seated: what a front end is handed to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from pathlib import Path

from quadcade.bots.players import Player, default_players, find_player
from quadcade.core.game import Game
from quadcade.matches.match import ABANDONED, Match


@dataclass
class Table:
    match: Match
    players: tuple[Player, ...]
    seconds: float | None = None
    """A bot's time a move, if it was chosen."""
    record_path: Path | None = None
    """Where the record is written when the game is left; afterwards, where it went."""
    saved_as: tuple[int, int] | None = None
    """The number and revision of the saved game that this one goes on from."""
    is_kept: bool = True
    """Whether it belongs among the saved games and scores. A try at a challenge does not."""
    earlier_points: tuple[float, ...] = ()
    """What each seat's player has scored in the games that led to this rematch."""

    @property
    def has_people(self) -> bool:
        return any(player.is_human for player in self.players)

    @property
    def tally(self) -> tuple[float, ...]:
        """Each seat's points over a run of rematches, with this game's. A first game has none."""
        return self._points() if self.earlier_points else ()

    def again(self) -> "Table":
        """The same game and players, from the start and with other luck."""
        return self._anew(self.match.game, self.earlier_points, shift=0)

    def rematch(self) -> "Table":
        """Like `again`. But after a contest, its result is tallied and the players change seats."""
        game = self.match.game
        if len(self.players) == 1 or not self._has_result():
            return self.again()
        # People who move at the same time have their own keys, which go with their seats.
        people = sum(player.is_human for player in self.players)
        if people > 1 and len(game.new(0, self.match.start).to_move) > 1:
            return self._anew(game, self._points(), shift=0)
        return self._anew(with_seats_shifted(game), self._points(), shift=1)

    def _has_result(self) -> bool:
        outcome = self.match.state.outcome
        return outcome is not None and outcome.reason != ABANDONED

    def _points(self) -> tuple[float, ...]:
        earlier = self.earlier_points or (0,) * len(self.players)
        return tuple(map(add, earlier, self.match.state.scores)) if self._has_result() else earlier

    def _anew(self, game: Game, points: tuple[float, ...], shift: int) -> "Table":
        """Each player sits `shift` seats earlier, and whoever sat first goes to the end."""
        old = self.match
        names = old.players[shift:] + old.players[:shift]
        players = self.players[shift:] + self.players[:shift]
        control = old.clock.control if old.clock else None
        match = Match(game, names, start=old.start, clock=control, max_moves=old.max_moves)
        return Table(match, players, self.seconds, earlier_points=points[shift:] + points[:shift])


def with_seats_shifted(game: Game) -> Game:
    """The game of a rematch, in which such options as the teams' names follow their players."""
    shifted = game.rule_set.shifted_options(game.options)
    return Game(game.title, game.rule_set, {**game.options, **shifted})


def new_table(
    game: Game,
    names: Sequence[str] = (),
    *,
    seed: int | None = None,
    start: str | None = None,
    clock: str | None = None,
    seconds: float | None = None,
    max_moves: int | None = None,
) -> Table:
    """Seats the named players, and the usual ones in any seats that are left."""
    game = game if start is None else game.new(0, start).game
    usual = default_players(game)
    players = tuple(find_player(name, game) for name in [*names, *usual[len(names) :]])
    if max_moves is None and not any(player.is_human for player in players):
        max_moves = game.max_moves
    names = [player.name for player in players]
    match = Match(game, names, seed=seed, start=start, clock=clock, max_moves=max_moves)
    return Table(match, players, seconds)
