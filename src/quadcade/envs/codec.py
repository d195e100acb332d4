"""States and moves in the terms of an environment, without one: for data sets and for bots."""

import functools
import threading
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quadcade.core.encoding import EncodedGame, action_for, look, move_for
from quadcade.core.errors import IllegalMoveError, OptionError, one_of, quoted
from quadcade.core.game import Game
from quadcade.core.state import State
from quadcade.envs.lineup import read_seat
from quadcade.envs.spec import EnvsPart
from quadcade.envs.task import Task, keywords_of


def observe(
    states: State[Any] | Iterable[State[Any]],
    env: str | None = None,
    seat: int | None = None,
    **extras: Any,
) -> tuple[NDArray[Any], NDArray[np.int8]]:
    """The observation and the mask of a state, or a stack of each for several states.

    They are for the seat to move, unless one is given. `extras` are such keywords as `history`.
    """
    if not isinstance(states, Iterable) or isinstance(states, State | str):
        task, encoded = _load(states, env, extras)
        space = task.spec.observation
        observation, mask = np.empty(space.shape, space.dtype), np.empty(task.mask_size, np.int8)
        look(encoded, encoded.mover if seat is None else read_seat(task, seat), observation, mask)
        return observation, mask
    pairs = [observe(_checked(each), env, seat, **extras) for each in states]
    if len({observation.shape for observation, _ in pairs}) != 1:
        raise OptionError("observe takes one state or more, all of one game and size")
    return np.stack([each[0] for each in pairs]), np.stack([each[1] for each in pairs])


def action_of(state: State[Any], move: Any, env: str | None = None) -> Any:
    """The action that plays a legal move, or its text, in this state."""
    task, encoded = _load(state, env, {})
    read = state.read_move(move, encoded.mover)
    number = action_for(encoded, read)
    if number < 0 or move_for(encoded, number) != read:
        raise IllegalMoveError(f"no action of this environment plays {read}")
    action = task.give_actions(np.array([number]))[0]
    return action if task.dials else int(action)


def move_of(state: State[Any], action: Any, env: str | None = None) -> Any:
    """The move that an action plays in this state. It is refused if it plays none."""
    task, encoded = _load(state, env, {})
    move = move_for(encoded, task.read_action(action))
    if move is None:
        raise IllegalMoveError(f"action {action} is masked")
    return move


def _checked(state: object) -> State[Any]:
    if not isinstance(state, State):
        raise OptionError(
            f"{quoted(state)} is not a state, as `game.new()` and `env.unwrapped.state` give"
        )
    return state


def _load(state: object, env: str | None, extras: dict[str, Any]) -> tuple[Task, EncodedGame]:
    task, encoded = _coder(_checked(state).game, env, tuple(extras.items()), threading.get_ident())
    encoded.load(state)
    return task, encoded


@functools.lru_cache(maxsize=64)
def _coder(
    game: Game, env: str | None, extras: tuple[tuple[str, Any], ...], thread: int
) -> tuple[Task, EncodedGame]:
    """An encoded game to load states into. Each thread has its own.

    The options are those of `game`. The id `env` gives only its extras, such as a version.
    """
    keywords = keywords_of(env or game.name)
    if keywords.get("game") != game.name:
        ids = one_of(game.title.environments or ["none"])
        raise OptionError(f"{quoted(env)} is no environment of {game.name}; choose {ids}")
    part = EnvsPart.of(game.title)
    own = {key: keywords[key] for key in (part.extras if part else ()) if key in keywords}
    options = {**game.options, **own, **dict(extras)}
    task = Task(game.name, game.rules, rules_version=game.rules_version, **options)
    return task, task.spec.make()
