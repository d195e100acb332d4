"""Plays one game of a tournament. This runs wherever the work is sent."""

import time
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import msgspec

from quadcade.arena.entrants import Entrant
from quadcade.arena.fixtures import Fixture
from quadcade.arena.replays import packed_replay
from quadcade.bots.files.player import BotFile, BotLimits, BotProcess
from quadcade.bots.players import Player, find_player
from quadcade.core.game import Game
from quadcade.matches import record
from quadcade.matches.match import Match
from quadcade.matches.runner import play_match
from quadcade.sandbox import walls

Printed: TypeAlias = dict[int, str]
"""What a bot printed, by how many moves had been played."""


@dataclass(frozen=True)
class Job:
    game: Game
    fixture: Fixture
    start: str | None
    seconds: float
    max_moves: int
    limits: BotLimits


class GameResult(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A game's row in the results."""

    key: str
    players: tuple[str, ...]
    seed: int
    scores: tuple[int | float, ...]
    winners: tuple[int, ...]
    reason: str
    forfeits: dict[int, str]
    moves: int
    seconds: float
    places: tuple[int, ...] = ()
    """With more than two seats, where each finished, from 1. Equals share a place."""
    used_built_in: tuple[int, ...] = ()
    """The seats whose bots used a built-in player."""

    def cause(self, seat: int) -> str:
        """Why this seat forfeited. The results keep it in the words of an outcome's reason."""
        return self.forfeits[seat].removeprefix("forfeit: ")

    def share(self, seat: int, other: int) -> float:
        """1 if the seat finished ahead of the other, 0.5 if level with it, and 0 if behind."""
        if not self.places:
            return self.scores[seat]
        ours, theirs = self.places[seat], self.places[other]
        return 0.5 if ours == theirs else int(ours < theirs)

    def points(self, seat: int) -> float:
        """The score of a solo game, or else the mean share against the others."""
        others = [other for other in range(len(self.players)) if other != seat]
        if not others:
            return self.scores[seat]
        if seat in self.forfeits and (self.scores[seat] or not self.places):
            return 0  # if all who are left forfeit it is a draw, but none has earned anything
        return sum(self.share(seat, other) for other in others) / len(others)


@dataclass(frozen=True)
class Result:
    summary: GameResult
    record: bytes
    replay: str
    """For the report's pages. It is made here, where many jobs share the work."""
    printed: dict[int, Printed]
    """By seat."""
    notice: str
    """A warning, if the machine that played it has no sandbox."""


def play(job: Job) -> Result:
    began = time.perf_counter()
    processes: dict[int, BotProcess] = {}

    def player(seat: int, entrant: Entrant) -> Player:
        if entrant.source is None:
            return find_player(entrant.name, job.game)
        keep = partial(processes.__setitem__, seat)
        return Player(entrant.name, BotFile(entrant.source, job.limits, keep))

    match = play_match(
        job.game,
        [player(seat, entrant) for seat, entrant in enumerate(job.fixture.seats)],
        seed=job.fixture.seed,
        start=job.start,
        seconds=job.seconds,
        max_moves=job.max_moves,
    )
    state, kept = match.state, record.record_of(match)
    assert state.outcome
    replay = packed_replay(kept)
    summary = GameResult(
        key=job.fixture.key,
        players=match.players,
        seed=job.fixture.seed,
        scores=state.scores,
        winners=state.outcome.winners,
        reason=state.outcome.reason,
        forfeits={seat: each.reason for seat, each in match.forfeits.items()},
        moves=len(match.moves),
        seconds=round(time.perf_counter() - began, 3),
        places=places(match) if len(match.players) > 2 else (),
        used_built_in=tuple(sorted(seat for seat in processes if processes[seat].used_built_in)),
    )
    printed = {
        seat: _by_move(match, seat, each.printed)
        for seat, each in sorted(processes.items())
        if each.printed
    }
    return Result(
        summary, record.encode(kept), replay, printed, walls.notice() if processes else ""
    )


def places(match: Match) -> tuple[int, ...]:
    """By score, and then by how long each seat stayed in the game."""
    stayed = [0] * len(match.players)
    for state in match.states():
        ended = state.copy()
        if ended.outcome is None:
            ended.halt("")  # the seats that are still in share the draw
        stayed = [moves + (score > 0) for moves, score in zip(stayed, ended.scores, strict=True)]
    merits = list(zip(match.state.scores, stayed, strict=True))
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def _by_move(match: Match, seat: int, by_turn: dict[int, str]) -> Printed:
    """Files a bot's output by the game's moves. `by_turn` has its loading at 0, its first at 1."""
    asked = [0, *(number for number, state in enumerate(match.states()) if seat in state.to_move)]
    last = match.forfeits[seat].after if seat in match.forfeits else len(match.moves)
    printed: Printed = {}
    for turn, text in sorted(by_turn.items()):
        number = asked[turn] if turn < len(asked) else last
        printed[number] = f"{printed[number]}\n{text}" if number in printed else text
    return printed
