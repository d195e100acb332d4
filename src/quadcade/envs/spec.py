"""What a game tells the environments about itself."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gymnasium import spaces

from quadcade.core.encoding import EncodedGame, Mind
from quadcade.core.parts import Part
from quadcade.envs.dials import Dials


@dataclass(frozen=True)
class Minds:
    """The players of a game that run inside a compiled step, besides `random`."""

    levels: tuple[str, ...]
    make: Callable[[Any], Mind]
    """Takes the encoded game that the mind will play. `Mind.begin` gets an index into `levels`."""


@dataclass(frozen=True)
class Spec:
    """The spaces of one game with its options, and how to make what plays it."""

    observation: spaces.Box
    action: "spaces.Discrete[Any] | Dials"
    make: Callable[[], EncodedGame]
    """Makes an encoded game, which is reset or loaded before anything else."""
    reasons: Sequence[str]
    """The outcome's reason for each `EncodedGame.ending`."""
    minds: Minds | None = None
    has_afterstates: bool = False


@dataclass(frozen=True)
class EnvsPart(Part):
    module = "envs"

    spec: Callable[..., Spec]
    """Takes the game and then, by keyword, the `extras`."""

    @property
    def extras(self) -> dict[str, Any]:
        """The keywords that are not options of the rules, such as a reward, with their defaults."""
        _, *parameters = inspect.signature(self.spec).parameters.values()
        return {each.name: each.default for each in parameters}
