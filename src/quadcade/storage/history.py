"""A person's finished games of one title, for the page of their progress."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from quadcade.bots.players import HUMAN, LEVELS, RATED, RATING_STEP, bots_of, rating_of
from quadcade.core.game import Title
from quadcade.storage.library import SavedGame, Summary
from quadcade.storage.scores import board_text, has_result, marks_text, own_score

TOP = 10
DISCOURAGING = 3
"""After so many losses in a row against one opponent, a weaker one is suggested."""


@dataclass(frozen=True)
class Series:
    """The games whose results can be compared: of one rule set and, if played alone, one board."""

    title: Title
    rules: str
    board: str
    games: Sequence[SavedGame]
    """The earliest first."""

    @property
    def is_solo(self) -> bool:
        return len(self.games[0].summary.players) == 1

    def top_ten(self) -> list[SavedGame]:
        """The highest scores, or else the quickest wins over the strongest. Unaided ones lead."""

        def merit(game: SavedGame) -> tuple[float, ...]:
            summary = game.summary
            worth = (own_score(summary), self._opposition(summary), -summary.moves)
            return (not marks_text(summary), *worth)

        worthy = (each for each in self.games if self.is_solo or own_score(each.summary) == 1)
        return sorted(worthy, key=merit, reverse=True)[:TOP]

    def next_opponent(self) -> str:
        """A step up from an unaided win, or a step down after some losses in a row.

        It is a rating if the last opponent had one, and otherwise a level.
        """
        bots, last = bots_of(self.title), self.games[-1].summary
        rating = max(filter(None, map(rating_of, last.players)), default=None)
        if bots.rated and rating:
            rating += RATING_STEP * (_is_unaided_win(last) - self._keeps_losing(f"{RATED}{rating}"))
            return f"{RATED}{max(bots.rated.lowest, min(bots.rated.highest, rating))}"
        wins = (each.summary for each in self.games if _is_unaided_win(each.summary))
        beaten, levels = max(map(self._opposition, wins), default=-1), list(bots.levels)
        level = next((each for each in levels if self._strength(each) > beaten), levels[-1])
        return levels[max(0, levels.index(level) - self._keeps_losing(level))]

    def _keeps_losing(self, opponent: str) -> bool:
        latest = (each.summary for each in self.games[-DISCOURAGING:])
        losses = sum(opponent in each.players and not own_score(each) for each in latest)
        return losses == DISCOURAGING

    def _opposition(self, summary: Summary) -> float:
        return max(map(self._strength, summary.players))

    def _strength(self, player: str) -> float:
        """A level's place in `LEVELS`. Ratings lie evenly from `random` to `hard`, others below."""
        rated, rating = bots_of(self.title).rated, rating_of(player)
        if rated and rating:
            return LEVELS.index("hard") * (rating - rated.lowest) / (rated.highest - rated.lowest)
        return LEVELS.index(player) if player in LEVELS else -1


def series_of(title: Title, games: Iterable[SavedGame]) -> list[Series]:
    """Given the latest game first, the series that was played last comes first."""
    groups: dict[tuple[str, str], list[SavedGame]] = defaultdict(list)
    for game in games:
        summary = game.summary
        # A game between two people is nobody's in particular.
        if summary.game == title.name and has_result(summary) and summary.players.count(HUMAN) == 1:
            groups[summary.rules, board_text(summary)].append(game)
    return [Series(title, *key, group[::-1]) for key, group in groups.items()]


def _is_unaided_win(summary: Summary) -> bool:
    return own_score(summary) == 1 and not marks_text(summary)
