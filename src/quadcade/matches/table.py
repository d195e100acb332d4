"""A match with its players seated: what a front end is handed to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from quadcade.bots.players import Player, default_players, find_player
from quadcade.core.game import Game
from quadcade.matches.match import Match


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

    @property
    def has_people(self) -> bool:
        return any(player.is_human for player in self.players)

    def again(self) -> "Table":
        """The same game and players, from the start and with other luck."""
        old = self.match
        control = old.clock.control if old.clock else None
        match = Match(
            old.game, old.players, start=old.start, clock=control, max_moves=old.max_moves
        )
        return Table(match, self.players, self.seconds)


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
