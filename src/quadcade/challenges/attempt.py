"""One try at a challenge: it keeps the measures, ends the match, and awards the stars."""

from collections.abc import Callable, Iterable
from typing import Any

from quadcade.bots.players import HUMAN, Player, find_player
from quadcade.bots.protocol import Bot
from quadcade.challenges.challenge import IDLE, Challenge, challenges_of
from quadcade.challenges.measures import Condition
from quadcade.core.errors import RuleError
from quadcade.core.game import Game
from quadcade.core.state import State
from quadcade.matches.changes import Change, Step
from quadcade.matches.match import Match
from quadcade.matches.seats import seat_bots
from quadcade.matches.table import Table

MET, MISSED = "challenge met", "challenge missed"
"""The reasons with which an attempt ends its match."""


class Attempt:
    """A try and its match. Make `follow` the match's last listener, since it may end the match."""

    def __init__(self, challenge: Challenge, tries: int = 1) -> None:
        self.challenge = challenge
        seats = range(len(challenge.game.seats))
        players = tuple(
            Player(HUMAN) if seat == challenge.seat else _opponent(challenge) for seat in seats
        )
        names = [player.name for player in players]
        self.match = Match(challenge.game, names, seed=challenge.seed, start=challenge.start)
        self.table = Table(self.match, players, is_kept=False)
        every = (*challenge.goal, *challenge.limit, *challenge.two_stars, *challenge.three_stars)
        self.measures = {each.name: each.measure for each in every}
        self.counts = dict.fromkeys([*self.measures, "right", "wrong"], 0) | {"tries": tries}
        self.is_met = False
        self.broken: Condition | None = None
        """The limit that ended it, if one did."""
        self._read_levels()

    @property
    def stars(self) -> int:
        """Help, such as a hint, leaves one star at most."""
        if not self.is_met or self.challenge.is_practice:
            return 0
        if self.match.marks or not self._meets(self.challenge.two_stars):
            return 1
        return 3 if self._meets(self.challenge.three_stars) else 2

    def follow(self, change: Change) -> None:
        if not isinstance(change, Step):
            return
        challenge, counts = self.challenge, self.counts
        for name, measure in self.measures.items():
            counts[name] += measure.gain(change, challenge.seat) if measure.gain else 0
        if challenge.seat in change.moves:
            counts["right" if self._is_right(change) else "wrong"] += 1
        self._read_levels()
        self.broken = next((each for each in challenge.limit if not each.holds(counts)), None)
        self.is_met = not self.broken and self._meets(challenge.goal)
        if not (self.is_met or self.broken):
            self.broken = next((each for each in challenge.limit if each.is_used_up(counts)), None)
        if (self.is_met or self.broken) and self.match.state.outcome is None:
            self._end_match()

    def play_out(self, choose: Callable[[Any], Any]) -> "Attempt":
        """Plays with no screen, until the end or until `choose(state)` gives `None`."""
        match, seat = self.match, self.challenge.seat
        bots = seat_bots(match, self.table.players)
        match.listeners.append(self.follow)
        while movers := match.state.to_move:
            moves = {seat: choose(match.state)} if seat in movers else {}
            if None in moves.values():
                break
            others = (each for each in movers if each != seat)
            match.play(moves | {each: bots[each].ask(match.game.seconds).move for each in others})
        match.listeners.remove(self.follow)
        return self

    def _end_match(self) -> None:
        seat, reason = self.challenge.seat, MET if self.is_met else MISSED
        if challenges_of(self.match.game.title).concedes:
            self.match.retire(1 - seat if self.is_met else seat, reason)
        else:
            self.match.halt(reason)

    def _meets(self, conditions: Iterable[Condition]) -> bool:
        return all(each.holds(self.counts) for each in conditions)

    def _read_levels(self) -> None:
        for name, measure in self.measures.items():
            if measure.level:
                self.counts[name] = int(measure.level(self.match.state, self.challenge.seat))

    def _is_right(self, step: Step[Any, Any]) -> bool:
        seat, outcome = self.challenge.seat, self.match.state.outcome
        if outcome and seat in outcome.winners:
            return True
        due = self.challenge.solution[self.counts["right"] :][:1]
        return any(_legal(step.before, text, seat) == step.moves[seat] for text in due)


def replay_solution(challenge: Challenge) -> Attempt:
    """Raises `RuleError` if a move of the solution cannot be played."""
    moves = iter(challenge.solution)
    return Attempt(challenge).play_out(lambda state: next(moves, None))


def _opponent(challenge: Challenge) -> Player:
    idle_move = challenges_of(challenge.game.title).idle_move
    level = None if challenge.opponent == IDLE else find_player(challenge.opponent, challenge.game)

    def make(game: Game, seed: int) -> Bot:
        replies = iter(challenge.replies)
        bot = level.make(game, seed) if level and level.make else lambda *arguments: idle_move

        def choose(state: State[Any], seat: int, seconds: float) -> Any:
            reply = _legal(state, next(replies, ""), seat)
            return bot(state, seat, seconds) if reply is None else reply

        return choose

    return Player(challenge.opponent, make)


def _legal(state: State[Any], text: str, seat: int) -> Any:
    """The move that this text stands for here, or `None`."""
    try:
        return state.read_move(text, seat)
    except RuleError:
        return None
