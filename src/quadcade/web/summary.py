"""What pages are told of a room, apart from its board. It holds no key and no seed."""

from collections.abc import Iterable

import msgspec

from quadcade.browser.presenter import Json
from quadcade.core.game import Game
from quadcade.matches import wording
from quadcade.matches.match import Match
from quadcade.matches.scene import player_name
from quadcade.web.audience import Audience
from quadcade.web.live import LiveGame
from quadcade.web.seating import Seat, Seating


def of_room(
    seating: Seating,
    game: Game,
    live: LiveGame | None,
    audience: Audience,
    computers: Iterable[str],
) -> Json:
    present = audience.present_seats()
    return {
        "seats": [
            {"label": label, "is_present": number in present, **_of_seat(seat)}
            for number, (label, seat) in enumerate(zip(game.seats, seating.seats, strict=True))
        ],
        "spectators": audience.spectators,
        "computers": {name: player_name(name) for name in computers},
        "past": seating.past,
        "play": _of_play(live) if live and seating.is_playing else None,
        "result": _of_result(live.match) if live and not seating.is_playing else None,
    }


def gist(seating: Seating, live: LiveGame | None, audience: Audience) -> object:
    """A value that changes whenever pages need a new summary, and is cheaper to make than one."""
    seats = msgspec.json.encode(seating.seats), seating.game_id, audience.present_seats()
    if not (live and seating.is_playing):
        return seats
    referee = live.referee
    missing = referee.attendance.missing(live.match.state.to_move)
    return seats, referee.paused, missing, repr(referee.offer), len(live.match.interruptions)


def headline(match: Match) -> str:
    """As the window puts it, with the winner's own name."""
    outcome = match.state.outcome
    if outcome and len(outcome.winners) == 1:
        return f"{player_name(match.players[outcome.winners[0]])} wins"
    return wording.headline(match)


def result_line(match: Match) -> str:
    return f"{headline(match)}. {wording.explanation(match)}"


def _of_seat(seat: Seat) -> Json:
    return {
        "name": player_name(seat.name),
        "kind": "computer" if seat.computer else "person" if seat.key else "free",
        "is_ready": seat.is_ready,
        "tally": seat.tally,
    }


def _of_play(live: LiveGame) -> Json:
    referee, match = live.referee, live.match
    offer, rule_set = referee.offer, match.game.rule_set
    return {
        "is_real_time": referee.is_real_time,
        "is_paused": referee.paused,
        "missing": referee.attendance.missing(match.state.to_move),
        "countdown": round(referee.countdown, 3),
        "clocks": live.clocks(),
        "offer": offer and {"proposal": offer.proposal, "by": offer.by},
        "can_draw": rule_set.can_agree_draw,
        "can_take_back": rule_set.can_undo,
        "retired": [each.seat for each in match.interruptions],
    }


def _of_result(match: Match) -> Json:
    outcome = match.state.outcome
    return {
        "headline": headline(match),
        "explanation": wording.explanation(match),
        "winners": outcome.winners if outcome else (),
    }
