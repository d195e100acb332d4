"""Help for a bot's author: a starter file, a check before handing in, and a run for a debugger."""

import importlib.resources
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from quadcade.bots.files.player import BotFile, BotProcess, find_source
from quadcade.bots.players import Player, find_player, levels
from quadcade.core import registry
from quadcade.core.errors import OptionError
from quadcade.core.game import Game, Title
from quadcade.matches.files import FileError, check_new_file, write_atomically
from quadcade.matches.match import Match
from quadcade.matches.runner import play_match, rotations
from quadcade.matches.seats import bot_seed, forfeits


def write_starter(title: Title, path: Path) -> None:
    """The game's own starter if it brings one, or else one that suits any game."""
    if path.suffix.lower() != ".py":
        raise FileError(f"a bot's file name ends in .py, as in {path.stem or 'my_bot'}.py")
    part = registry.part(title, "bots")
    folders = [part.__name__] * hasattr(part, "__path__") if part else []
    starters = (
        importlib.resources.files(each) / "starter.py" for each in [*folders, "quadcade.bots"]
    )
    content = next(each for each in starters if each.is_file()).read_bytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    check_new_file(path)
    write_atomically(path, content)


@dataclass
class Trial:
    """A bot's games against one level or, in a solo game, that level's on the same seeds."""

    level: str
    scores: list[float] = field(default_factory=list)
    level_scores: list[float] = field(default_factory=list)


class Check:
    """Plays a bot file as a tournament would, and gathers what its author should know."""

    def __init__(
        self,
        game: Game,
        path: Path,
        seconds: float | None,
        max_moves: int | None,
        start: str | None,
    ) -> None:
        self.game = game
        self.failure: tuple[Match, str] | None = None
        self.times: list[float] = []
        self.output = ""
        self._limits: dict[str, Any] = {"seconds": seconds, "max_moves": max_moves, "start": start}
        self._bot = Player(str(path), BotFile(find_source(path), on_close=self._gather))

    @property
    def levels(self) -> list[str]:
        """`best` takes its full time for every move, which is too long for a quick check."""
        return [level for level in levels(self.game) if level != "best"]

    def trials(self, games: int, seed: int) -> Iterator[Trial]:
        """One for each level. They stop at the bot's first forfeit."""
        seats, own_scores = len(self.game.seats), []
        if seats == 1:
            own_scores = [
                self._score([self._bot], 0, each) for each, _ in rotations(1, games, seed)
            ]
        for level in self.levels:
            if self.failure:
                return
            other, trial = find_player(level, self.game), Trial(level, list(own_scores))
            for game_seed, order in rotations(seats, games, seed):
                if seats == 1:
                    trial.level_scores.append(self._score([other], 0, game_seed))
                else:
                    players = [other if index else self._bot for index in order]
                    trial.scores.append(self._score(players, order.index(0), game_seed))
            if not self.failure:
                yield trial

    def time_report(self) -> str:
        given = self._limits["seconds"] or self.game.seconds
        late = sum(took > given for took in self.times)
        return (
            f"Time a move: {statistics.fmean(self.times) * 1000:.1f} ms on average, "
            f"{max(self.times) * 1000:.1f} ms at most, of {given * 1000:g} ms"
            f" ({late:,} of {len(self.times):,} moves took longer)."
        )

    def _score(self, players: list[Player], seat: int, seed: int) -> float:
        if self.failure:
            return 0
        match = play_match(self.game, players, seed=seed, **self._limits)
        if players[seat] is self._bot and seat in forfeits(match):
            self.failure = match, forfeits(match)[seat]
        return match.state.scores[seat]

    def _gather(self, process: BotProcess) -> None:
        self.times += process.times
        self.output = process.output or self.output


@dataclass(frozen=True)
class Moment:
    """A position of a recorded game, exactly as a bot was given it."""

    state: Any
    seat: int
    seed: int
    number: int


def moment_of(match: Match, move: int | None, seat: int | None) -> Moment:
    """The position before a move, counted from 1; by default the last that needed one."""
    lost = forfeits(match)
    cut_short = [each for each in match.interruptions if each.seat in lost or each.seat is None]
    last = max(1, cut_short[0].after + 1 if lost else len(match.moves) + bool(match.state.to_move))
    number = last if move is None else move
    if not 1 <= number <= max(last, len(match.moves)):
        raise OptionError(f"this game has moves 1 to {max(last, len(match.moves))}, not {number}")
    before = match.branch(number - 1, match.players)
    movers = before.state.to_move
    if seat is None:
        seat = next((each for each in movers if each in lost), movers[0] if movers else 0)
    if seat not in movers:
        raise OptionError(f"seat {seat} is not to move at move {number}")
    return Moment(before.state_for_bot(seat), seat, bot_seed(match, seat), number)
