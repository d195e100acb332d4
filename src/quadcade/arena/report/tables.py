"""The rows of the CSV files. The first of each has the headings."""

from collections.abc import Iterator, Sequence

from quadcade.arena.jobs import GameResult
from quadcade.arena.plan import Plan
from quadcade.arena.standings import Standing


def standing_rows(standings: Sequence[Standing], plan: Plan) -> list[list[object]]:
    is_solo = plan.is_solo
    value, total = ("mean_score", "best_score") if is_solo else ("rating", "points")
    headings: list[object] = ["rank", "player", value, "low", "high", "games", "scheduled", "wins"]
    rows = [[*headings, total, "forfeits", "student", "id", "status", "flags"]]
    for line in standings:
        found, hand_in = line.estimate, plan.lineup.hand_ins.get(line.player)
        figures = (found.value, found.low, found.high) if found else (None, None, None)
        rounded = ["" if each is None else round(each, 1 if is_solo else None) for each in figures]
        counts = [line.games, line.scheduled, line.wins, total_of(line, is_solo), line.forfeits]
        student = (hand_in.student.name, hand_in.student.id) if hand_in else ("", "")
        remarks = (str(line.status), "; ".join(line.flags))
        rows.append([line.rank or "", line.player, *rounded, *counts, *student, *remarks])
    return rows


def total_of(line: Standing, is_solo: bool) -> float:
    """The best score of a solo game, or else the points."""
    total = max(line.scores, default=0) if is_solo else line.points
    return total if total % 1 else int(total)


def game_rows(games: Sequence[GameResult], seats: int) -> Iterator[list[object]]:
    kinds = ("player", "score", "place") if seats > 2 else ("player", "score")
    per_seat = [f"{kind}_{seat}" for kind in kinds for seat in range(seats)]
    yield ["game", *per_seat, "winner", "reason", "moves", "seed", "record"]
    for number, game in enumerate(games, 1):
        winner = game.players[game.winners[0]] if game.winners else ""
        details = [winner, game.reason, game.moves, game.seed, f"records/{game.key}.json"]
        yield [number, *game.players, *game.scores, *game.places, *details]
