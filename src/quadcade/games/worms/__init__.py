"""Worms: one worm's physics, a field to try it out in, and the battle."""

from quadcade.core.game import Title
from quadcade.games.worms.worm import Worm

TITLE = Title(
    name="worms",
    label="Worms",
    summary="Teams of worms take turns to blow up the landscape, and each other.",
    package=__name__,
    rule_sets=(),
)

__all__ = ["TITLE", "Worm"]
