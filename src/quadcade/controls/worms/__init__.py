"""What keys and clicks mean in Worms."""

from quadcade.controls.base import Controls
from quadcade.controls.worms.course import FieldControls
from quadcade.core.game import Game


def controls(game: Game) -> type[Controls]:
    return FieldControls
