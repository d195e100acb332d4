"""Turns a trained policy into a bot."""

from typing import Any

from quadcade.bots.protocol import Bot, BotError
from quadcade.core.errors import IllegalMoveError, OptionError, quoted
from quadcade.core.state import State
from quadcade.envs.codec import move_of, observe
from quadcade.envs.lineup import Policy


def as_bot(policy: Policy, env: str | None = None, **extras: Any) -> Bot:
    """A bot that shows `policy(observation, mask)` what the game's environment would.

    In a bot file, `choose = as_bot(policy)` is all that it takes.
    """
    if not callable(policy):
        raise OptionError(
            f"a policy is a function of an observation and a mask, not {quoted(policy)}"
        )

    def choose(state: State[Any], seat: int, seconds: float) -> Any:
        action = policy(*observe(state, env, seat, **extras))
        try:
            return move_of(state, action, env)
        except IllegalMoveError as error:
            raise BotError(f"illegal move: the policy's action is refused: {error}") from None

    return choose
