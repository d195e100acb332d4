"""Best scores and results, worked out from the finished games in the library."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from quadcade.bots.players import HUMAN
from quadcade.core import registry
from quadcade.core.errors import OptionError
from quadcade.core.text import printable
from quadcade.matches.match import ABANDONED, Match
from quadcade.storage.library import SavedGame, Summary, board_of


@dataclass(frozen=True)
class ScoreLine:
    """The games of one rule set and size, against the same opponents."""

    game: str
    rules: str
    detail: str
    """The size, or the opponents."""
    games: int
    result: str


def score_lines(games: Iterable[SavedGame]) -> list[ScoreLine]:
    groups: dict[tuple[str, str, str], list[Summary]] = defaultdict(list)
    for summary in _counted(games):
        detail = [board_text(summary), company(summary) if len(summary.players) > 1 else ""]
        groups[summary.game, summary.rules, ", ".join(filter(None, detail))].append(summary)
    return [
        ScoreLine(
            *key, len(group), _best(group) if len(group[0].players) == 1 else results_text(group)
        )
        for key, group in sorted(groups.items())
    ]


def best_score(games: Iterable[SavedGame], match: Match) -> float | None:
    """The best score with the rules and size of this solo match."""
    key = (match.game.name, match.game.rules, board_of(match), 1)
    scores = (
        each.scores[0]
        for each in _counted(games)
        if (each.game, each.rules, each.board, len(each.players)) == key
    )
    return max(scores, default=None)


def unaided(games: Iterable[SavedGame]) -> Iterable[SavedGame]:
    return (each for each in games if not marks_text(each.summary))


def marks_text(summary: Summary) -> str:
    """The help that a game had, in brackets: ` (undo, hints)`, or nothing."""
    marks = [*summary.marks, *["set position"] * summary.from_position]
    return f" ({', '.join(marks)})" if marks else ""


def company(summary: Summary) -> str:
    opponents = [printable(name) for name in summary.players if name != HUMAN]
    return f"against {', '.join(opponents)}" if opponents else "between people"


def own_score(summary: Summary) -> float:
    """The score of the first person at the table."""
    return summary.scores[summary.players.index(HUMAN)]


def board_text(summary: Summary) -> str:
    """The size, and any other option that is not the usual one: `17 × 15, apples 5`."""
    texts = dict(part.partition(" ")[::2] for part in summary.board.split(", ") if part)
    try:
        game = registry.load(summary.game, summary.rules)
        options = [each for each in game.rule_set.options if each.name in texts]
        values = {each: each.read(texts[each.name]) for each in options}
    except OptionError:  # its package has been removed, or has changed
        return summary.board
    sides = [each for each in options if each.name in game.rule_set.size_options]
    size = [str(values[each]) if len(sides) > 1 else each.say(values[each]) for each in sides]
    unusual = (each for each in options if each not in sides and values[each] != each.default)
    others = [f"{each.caption.lower()} {each.say(values[each])}" for each in unusual]
    return ", ".join(filter(None, [" × ".join(size), *others]))


def has_result(summary: Summary) -> bool:
    """An abandoned solo score stands; an abandoned contest has no result."""
    outcome = summary.outcome
    return outcome is not None and (len(summary.players) == 1 or outcome.reason != ABANDONED)


def _counted(games: Iterable[SavedGame]) -> Iterable[Summary]:
    return filter(has_result, (game.summary for game in games))


def _best(group: list[Summary]) -> str:
    best = max(group, key=lambda each: (each.scores[0], not marks_text(each)))
    text = f"best {best.scores[0]:,}{marks_text(best)}"
    plain = [each.scores[0] for each in group if not marks_text(each)]
    return f"{text}, {max(plain):,} unaided" if marks_text(best) and plain else text


def results_text(group: list[Summary]) -> str:
    """Wins, draws and losses of the first person at the table."""
    scores = [own_score(each) for each in group]
    won, lost = scores.count(1), scores.count(0)
    text = f"won {won}, drew {len(scores) - won - lost}, lost {lost}"
    marked = sum(bool(marks_text(each)) for each in group)
    return f"{text} ({marked} aided)" if marked else text
