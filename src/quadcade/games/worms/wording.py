"""How a battle's moves are put to people.

The text of a move counts its angle anticlockwise from the right. People aim by raising a weapon
on the side that the worm faces, so wherever they read an angle, it is that elevation and side.
"""

from quadcade.games.worms.rules.moves import Move, named_numbers
from quadcade.games.worms.rules.weapons import WEAPONS


def angle_words(degrees: int) -> str:
    """`80° left` for a move's 100, and `-15° right` for its 345."""
    turned = (degrees + 90) % 360 - 90
    if turned in (90, -90):
        return f"{turned}°"
    return f"{turned}° right" if turned < 90 else f"{180 - turned}° left"


def number_words(move: Move, has_power: bool = True) -> str:
    """What a move is aimed with: `80° left, power 48, fuse 3 s`. A place is drawn, not written."""
    given = named_numbers(move)
    parts = [
        angle_words(given["angle"]) if "angle" in given and "x" not in given else "",
        f"power {given['power']}" if "power" in given and has_power else "",
        f"fuse {given['fuse']} s" if "fuse" in given else "",
    ]
    return ", ".join(filter(None, parts))


def move_words(move: Move) -> str:
    """`Rocket 80° left, power 48`, `Jump 60° right` or `Walk left 3`."""
    if move.action in WEAPONS:
        return f"{WEAPONS[move.action].label} {number_words(move)}".strip()
    if move.action == "jump":
        return f"Jump {number_words(move)}"
    return "End the turn" if move.action == "end" else str(move).capitalize()
