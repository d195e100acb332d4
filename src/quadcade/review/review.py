"""The review of one match, which fills in from its end to its start."""

import contextlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from quadcade.core.errors import RuleError
from quadcade.core.seeds import derive_seed
from quadcade.matches.match import Match
from quadcade.matches.scene import Correction
from quadcade.review.judge import Judge, judge_of
from quadcade.review.verdicts import Verdict, losing_move

_DECIMALS = 4
_BEHIND = 0.45
"""In a contest, a seat whose value is below this is in trouble."""


class Decision(NamedTuple):
    """The moves from `number` up to `end`, as one seat chose them."""

    number: int
    end: int
    seat: int


Judging: TypeAlias = Callable[[Match, Sequence[Decision]], Iterable[Verdict]]
"""It gives the verdicts on these decisions in their order, but may stop early."""


def judge_here(match: Match, decisions: Iterable[Decision]) -> Iterator[Verdict]:
    """The `Judging` that works in the caller's thread."""
    judge = judge_of(match.game)(match.game)
    for decision in decisions:
        # This luck owes nothing to the match's seed, so no verdict can depend on what was to come.
        state = match.state_at(decision.number).copy(derive_seed(0, "review", *decision))
        seen = judge.appraise(state, decision.seat, moves_of(match, *decision))
        best, played = (round(value, _DECIMALS) for value in (seen.best, seen.played))
        label = seen.label if judge.has_own_numbers else f"{decision.end:,}. {seen.label}"
        yield Verdict(*decision, best, played, label, tuple(map(str, seen.better)), seen.advice)


class Review:
    """One thread may `fill` it while another reads it. The match must not change meanwhile."""

    def __init__(self, match: Match, known: Iterable[Verdict] = ()) -> None:
        self.match = match
        self.judge = judge_of(match.game)
        self._found = {Decision(each.number, each.end, each.seat): each for each in known}
        self._decisions: list[Decision] | None = None

    @property
    def verdicts(self) -> list[Verdict]:
        """The verdicts so far, in the order of the game."""
        return list(filter(None, map(self._found.get, self._decisions or ())))

    @property
    def progress(self) -> float:
        """From 0 to 1, which means that it is complete."""
        if self._decisions is None:
            return 0.0
        return len(self._found) / len(self._decisions) if self._decisions else 1.0

    @property
    def losing_moves(self) -> list[Verdict]:
        """The move to blame for each seat's loss, or for the end of a solo game."""
        verdicts, state = self.verdicts, self.match.state
        if state.outcome is None:
            return []
        if len(state.scores) == 1:  # alone, any ground that is lost for good brings the end nearer
            found = [] if self.match.interruptions else [losing_move(verdicts, trouble=1.0)]
        else:
            found = [
                losing_move([each for each in verdicts if each.seat == seat], _BEHIND)
                for seat, score in enumerate(state.scores)
                if not score
            ]
        return [verdict for verdict in found if verdict]

    def correction(self, verdict: Verdict) -> Correction[Any] | None:
        """The moves to draw. There are none if no choice was better, or a stored one is illegal."""
        played = moves_of(self.match, verdict.number, verdict.end, verdict.seat)
        with contextlib.suppress(RuleError):
            if verdict.better:
                made, better = (self._read_line(verdict, each) for each in (played, verdict.better))
                return Correction(verdict.seat, made, better)
        return None

    def fill(self, judging: Judging = judge_here) -> None:
        """Judges every decision that has no verdict yet.

        It starts at the end, where games are lost. A search that remembers what came of a move
        also sees further when it reaches that move.
        """
        decisions = list(_decisions(self.match, self.judge))
        self._found = {each: self._found[each] for each in decisions if each in self._found}
        self._decisions = decisions
        if due := [each for each in reversed(decisions) if each not in self._found]:
            for verdict in judging(self.match, due):
                self._found[Decision(verdict.number, verdict.end, verdict.seat)] = verdict

    def _read_line(self, verdict: Verdict, texts: Sequence[str]) -> tuple[Any, ...]:
        state = self.match.state_at(verdict.number)
        moves = [state.read_move(texts[0], verdict.seat)]
        for text in texts[1:]:
            state.play(moves[-1])
            moves.append(state.read_move(text))
        return tuple(moves)


def moves_of(match: Match, number: int, end: int, seat: int) -> list[str]:
    """A seat's share of these moves of a match."""
    return [turn if isinstance(turn, str) else turn[seat] for turn in match.moves[number:end]]


def _decisions(match: Match, judge: type[Judge[Any, Any]]) -> Iterator[Decision]:
    first = 0
    seats: tuple[int, ...] = ()
    turn: Hashable | None = None
    for number, state in enumerate(match.states()):
        now = judge.turn_of(state)
        if now is None or now != turn or number == len(match.moves):
            yield from (Decision(first, number, seat) for seat in seats)
            first, seats, turn = number, state.to_move, now
