"""How a match and its result are put to people, in every front end."""

import contextlib
import math
from collections.abc import Sequence

from quadcade.bots.players import HUMAN
from quadcade.core import registry
from quadcade.core.errors import OptionError
from quadcade.core.game import Title
from quadcade.core.state import OUT_OF_TIME
from quadcade.core.text import plural, printable
from quadcade.matches.changes import Interruption
from quadcade.matches.match import ABANDONED, AGREEMENT, Match
from quadcade.matches.scene import player_label

_ENDINGS = {OUT_OF_TIME: "Time is up", AGREEMENT: "Agreed by both sides"}


def headline(match: Match) -> str:
    """The result in a few words: `You win!`, `White wins`, `Draw` or `Game over`."""
    outcome = match.state.outcome
    if outcome is None:
        return "Unfinished"
    if not outcome.winners:
        is_draw = len(match.players) > 1 and outcome.reason != ABANDONED
        return "Draw" if is_draw else "Game over"
    if match.players.count(HUMAN) == 1 and match.players.index(HUMAN) in outcome.winners:
        return "You win!"
    names = " and ".join(printable(match.game.seats[seat]) for seat in outcome.winners)
    return f"{names} {'wins' if len(outcome.winners) == 1 else 'win'}"


def explanation(match: Match) -> str:
    """Why the game ended, and the score if it has only one."""
    outcome = match.state.outcome
    parts = [reason_words(match.game.title, outcome.reason) if outcome else ""]
    if len(match.players) == 1:
        parts.append(f"Score {match.state.scores[0]:,}")
    return " ".join(part.rstrip(".") + "." for part in parts if part)


def reason_words(title: Title, reason: str) -> str:
    """An outcome's reason as people are told it, such as `Hit the wall` for `wall`."""
    words = printable({**_ENDINGS, **title.endings}.get(reason, reason))
    return words[:1].upper() + words[1:]


def result_line(match: Match) -> str:
    first = headline(match)
    return f"{first}{'' if first.endswith('!') else '.'} {explanation(match)}".strip()


def tally(match: Match, points: Sequence[float]) -> str:
    """How a run of rematches stands: `So far: You 1½, Computer (easy) ½.`"""
    if not points:
        return ""
    labels = [player_label(match, seat) for seat in range(len(points))]
    # People change seats, so they are known by the side that they have just played.
    is_clear = len(set(labels)) == len(labels) and match.players.count(HUMAN) < 2
    names = labels if is_clear else map(printable, match.game.seats)
    halves = ("½" if each == 0.5 else f"{each:g}".replace(".5", "½") for each in points)
    return f"So far: {', '.join(map(' '.join, zip(names, halves, strict=True)))}."


def length(match: Match) -> str:
    count = len(match.moves)
    return f"{count:,} {plural('move', count)}"


def retirement(match: Match, interruption: Interruption) -> str:
    """Tells of a seat that has left a game which goes on."""
    if interruption.seat is None:
        return ""
    return printable(f"{match.game.seats[interruption.seat]} is out: {interruption.reason}")


def move_number(name: str, count: int) -> int:
    """The number that this game gives to the last of so many moves."""
    try:
        return math.ceil(count / registry.title(name).moves_a_number)
    except OptionError:
        return count


def game_label(name: str, rules: str) -> str:
    """`Snake` for the standard rules. Others are added as a set-up page names them: `Snake (duel)`.

    A stored game may name a game or rules that are no longer installed.
    """
    label, caption = name, rules
    with contextlib.suppress(OptionError):
        title = registry.title(name)
        label = title.label
        caption = title.rule_set(rules).caption.lower()
    return printable(label if rules == "standard" else f"{label} ({caption})")
