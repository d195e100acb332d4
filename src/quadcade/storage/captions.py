"""How a saved game is put to people, in a list of past games."""

import time

from quadcade.bots.players import HUMAN
from quadcade.core.text import printable
from quadcade.matches.match import ABANDONED
from quadcade.matches.wording import game_label, move_number
from quadcade.storage.library import SavedGame
from quadcade.storage.scores import marks_text, own_score


def saved_title(saved: SavedGame) -> str:
    summary = saved.summary
    others = ", ".join(printable(name) for name in summary.players if name != HUMAN)
    return game_label(summary.game, summary.rules) + (f" against {others}" if others else "")


def saved_result(saved: SavedGame) -> str:
    summary = saved.summary
    if summary.outcome is None:
        result = f"unfinished, move {move_number(summary.game, summary.moves + 1):,}"
    elif len(summary.players) == 1:
        result = f"score {summary.scores[0]:,}"
    elif summary.outcome.reason == ABANDONED:
        result = ABANDONED
    else:
        score = own_score(summary)
        verdict = "won" if score == 1 else "lost" if score == 0 else "drawn"
        result = f"{verdict}, {printable(summary.outcome.reason)}"
    return result + marks_text(summary)


def saved_date(saved: SavedGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.updated))
