"""A game with its options, its spaces and its starts: what every environment is made from."""

import functools
import math
import operator
from collections.abc import Iterable, Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from quadcade.core import registry
from quadcade.core.errors import IllegalMoveError, OptionError, quoted
from quadcade.core.game import Game
from quadcade.core.options import Real, Whole
from quadcade.core.state import State
from quadcade.envs.batch import first_wrong
from quadcade.envs.dials import Dials
from quadcade.envs.episode import Starts
from quadcade.envs.spec import EnvsPart

MAX_MOVES = Whole("max_moves", 1, "Where an episode is truncated.", 1, 2**53)
_SECONDS = Real("seconds", 1.0, "An opponent's time a move.", 0.001, 86_400)
_KEYWORDS = (
    "An environment also takes {}. Those from Gymnasium take opponent, seat and seconds, "
    "and only a batch takes threads, records and autoreset_mode."
)


def keywords_of(game: str) -> dict[str, Any]:
    """The keywords that an environment's id stands for. A game's name stands for itself."""
    if not isinstance(game, str | int):  # 2048 may come as a number
        raise OptionError(f"give an id such as 'quadcade/Chess-v0', not {quoted(game)}")
    if "/" not in str(game):
        return {"game": game}
    try:
        return dict(gymnasium.spec(game.rpartition(":")[2]).kwargs)
    except gymnasium.error.Error as error:
        raise OptionError(f"there is no environment {quoted(game)}: {error}") from None


def as_array(given: Any) -> NDArray[Any]:
    """Anything as an array, for its shape and type to be checked. A ragged list fits no shape."""
    try:
        return np.asarray(given)
    except ValueError:
        return np.asarray(None)


class Task:
    """Checks an environment's keywords, and later the actions that it is given.

    `options` are those of `quadcade.load`, and the game's `extras`, such as `history`. Where an
    action is several numbers, `dials` has their bounds, and the kernels get them joined into one.
    """

    def __init__(
        self,
        game: str,
        rules: str = "standard",
        start: str | None = None,
        starts: Iterable[str] | None = None,
        max_moves: int | None = None,
        **options: Any,
    ) -> None:
        part = EnvsPart.of(registry.title(game))
        if part is None:
            raise OptionError(f"{game} has no environment")
        if start is not None and starts is not None:
            raise OptionError("give either start or starts")
        self.positions = read_positions(start if starts is None else starts)
        self._remake = functools.partial(
            Task, game, rules, None, self.positions, max_moves, **options
        )
        self.extras = {key: options.pop(key, default) for key, default in part.extras.items()}
        rule_set = registry.title(game).rule_set(rules, options.get("rules_version"))
        declared = {"rules_version", *(option.name for option in rule_set.options)}
        # `seconds` is an opponent's time a move, unless the rules have an option of that name.
        seconds = None if "seconds" in declared else options.pop("seconds", None)
        self.seconds = rule_set.seconds if seconds is None else _SECONDS.read(seconds)
        try:
            self.game: Game = registry.load(game, rules, **options)
        except OptionError as error:
            if options.keys() <= declared:
                raise
            shared = ", ".join([*self.extras, "rules, start, starts, max_moves and render_mode"])
            raise OptionError(f"{error}. {_KEYWORDS.format(shared)}") from None
        if self.positions:  # a position may set options, such as the size
            self.game = self.game.new(0, self.positions[0]).game
        self.spec = part.spec(self.game, **self.extras)
        self.max_moves = self.game.max_moves if max_moves is None else MAX_MOVES.read(max_moves)
        action = self.spec.action
        self.dials = tuple(action.nvec.tolist()) if isinstance(action, Dials) else ()
        self.actions = math.prod(self.dials) if isinstance(action, Dials) else int(action.n)
        self.mask_size = sum(self.dials) or self.actions

    def __reduce__(self) -> tuple[Any, ...]:
        return self._remake, ()

    def starts(self, positions: Iterable[str] | str | None, weights: Any = None) -> Starts:
        """These positions, checked and loaded. Without weights, each is as likely."""
        positions = read_positions(positions)
        games = [self.spec.make() for _ in positions]
        for encoded, position in zip(games, positions, strict=True):
            state = self.game.new(0, position)
            if state.game != self.game:
                raise OptionError(
                    f"the start {quoted(position)} is one of {state.game!r}, "
                    f"and the environment plays {self.game!r}"
                )
            if state.outcome:
                raise OptionError(
                    f"the start {quoted(position)} is over already: {state.outcome.reason}"
                )
            encoded.load(state)
        return Starts(positions, _read_weights(weights, len(positions)), games)

    def check_usual_start(self) -> None:
        """Raises if the options, such as a tiny board, allow a game only from a given position.

        A kernel cannot raise, so this is asked before one is left to start a game by itself.
        """
        self.game.new(0)

    def read_action(self, action: Any) -> int:
        """The action as one `int`, if it is one of this game's, whether legal now or not."""
        if self.dials:
            is_zero = isinstance(action, int | np.integer) and action == 0
            try:
                return 0 if is_zero else int(self.read_actions([action], 1)[0])
            except IllegalMoveError:
                raise self._refusal(action) from None
        try:
            number = -1 if isinstance(action, bool) else operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self.actions:
            raise self._refusal(action)
        return number

    def read_actions(self, actions: Any, count: int, where: Any = None) -> NDArray[np.int64]:
        """`count` actions as one number each, in a new array; -1 where `where` is false."""
        given = as_array(actions)
        shape = (count, len(self.dials)) if self.dials else (count,)
        if given.shape != shape or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"the actions must be whole numbers in an array of shape {shape}, "
                f"not {given.dtype} of shape {given.shape}"
            )
        numbers = given.astype(np.int64)  # a copy, which no other thread can change
        if where is not None:
            numbers[~where] = 0
        if self.dials:
            numbers = self._join(numbers)
        elif (wrong := first_wrong(numbers, self.actions)) >= 0:
            raise self._refusal(int(given[wrong]))
        if where is not None:
            numbers[~where] = -1
        return numbers

    def give_actions(self, numbers: NDArray[np.int64]) -> NDArray[np.int64]:
        """The opposite of `read_actions`."""
        return np.stack(np.unravel_index(numbers, self.dials), -1) if self.dials else numbers

    def _join(self, rows: NDArray[np.int64]) -> NDArray[np.int64]:
        is_wrong = ((rows < 0) | (rows >= self.dials)).any(axis=1)
        if is_wrong.any():
            raise self._refusal(rows[is_wrong][0].tolist())
        return np.asarray(np.ravel_multi_index(tuple(rows.T), self.dials), np.int64)

    def _refusal(self, action: object) -> IllegalMoveError:
        wanted = f"a whole number from 0 to {self.actions - 1}"
        if self.dials:
            wanted = f"{len(self.dials)} whole numbers from 0 up, which stay below {self.dials}"
        return IllegalMoveError(f"an action is {wanted}, not {quoted(action)}")


def read_positions(positions: Any) -> tuple[str, ...]:
    """No position, one, or a list of them, as a tuple."""
    if positions is None or isinstance(positions, str):
        return () if positions is None else (positions,)
    is_list = isinstance(positions, Iterable) and not isinstance(positions, Mapping | State)
    listed = tuple(positions) if is_list else (positions,)
    for each in listed:
        if not isinstance(each, str):
            raise OptionError(f"a start is text, as `state.position()` gives, not {quoted(each)}")
    return tuple(map(str, listed))


def _read_weights(weights: Any, count: int) -> list[float]:
    try:
        numbers = np.ones(count) if weights is None else np.asarray(weights, np.float64)
    except (TypeError, ValueError):
        numbers = np.asarray(np.nan)
    if numbers.shape != (count,) or (count and not (numbers.min() >= 0 < numbers.sum() < np.inf)):
        raise OptionError(f"the weights are {count} numbers, none negative and not all 0")
    return list(numbers.tolist())
