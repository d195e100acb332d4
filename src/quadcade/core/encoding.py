# cython: auto_pickle=False
"""One game as a learning program sees it: numbered actions in, an observation and a mask out.

An `EncodedGame` holds the game's own compiled rules, so that a batch can step thousands of them
without calling Python. Each game's `encoding` subclasses it. Two kinds of number stand for moves:

- An *action* is what an agent chooses. It may be illegal, and its meaning may depend on the
  position, as Black's do in chess.
- A *code* is a legal move packed into a number, and means the same in every position. Opponents
  play codes, and an episode is remembered as its seed and its codes.

Seats always choose one at a time here. Where the rules move them at once, a choice stays hidden
until the last seat has chosen.
"""

from __future__ import annotations

from typing import Any

import cython

from quadcade.core.errors import IllegalMoveError, RuleError

if not cython.compiled:  # compiled, these names come from this module's .pxd
    from quadcade.core.native import f64, flag, i32, i64, popcount, u64
    from quadcade.core.pointers import Bytes, address_of
    from quadcade.core.rng import Rng

# What `decode` gives for an action that changes nothing, and for one that loses the game.
NO_MOVE_MADE = -1
ILLEGAL_ACTION = -2


class EncodedGame:
    """A subclass sets the sizes once, and keeps these true:

    - `mover`, the seat that chooses next, and `over`;
    - `standing`, a bit for each seat that is still in. At the end, the winner or all who draw;
    - `mid_turn`, whether some seats have chosen for a turn that is not yet played.
    """

    def __init__(self, actions: i64, observation_bytes: i64, seats: i32) -> None:
        self.actions = self.mask_bytes = actions
        self.observation_bytes = observation_bytes
        self.seats = seats
        self.mover = 0
        self.standing = (1 << seats) - 1
        self.over = self.simultaneous = self.mid_turn = False

    def load(self, state: Any) -> None:
        """Takes on a copy of a state of this game, with the same future."""
        raise NotImplementedError

    def pack(self, move: Any) -> int:
        """The code of a move that a state has read."""
        raise NotImplementedError

    def unpack(self, code: int) -> Any:
        """The move that a code stands for."""
        raise NotImplementedError

    def reset(self, seed: u64) -> cython.void:
        """Starts the game that `game.new(seed)` starts."""

    def reset_to(self, start: EncodedGame, seed: u64) -> cython.void:
        """Starts `game.new(seed, position)`, given a game that has loaded that position."""

    def copy_from(self, other: EncodedGame) -> cython.void:
        """Takes on the position and the luck of a game of the same kind."""

    def fetch(self) -> cython.void:
        """May `prefetch` what the next step reads. A large batch does not fit the cache."""

    def decode(self, action: i64) -> i32:
        """The code that an action in range comes to, legal or not, in a game that is not over."""
        return NO_MOVE_MADE

    def encode(self, code: i32) -> i64:
        """The action for a code that is allowed, or the nearest if it has none, or else -1."""
        return code

    def allows(self, code: i32) -> flag:
        """Whether any number is a code that can be played, in a game that is not over."""
        return 0 <= code < self.actions and self.decode(code) == code

    def play(self, code: i32) -> f64:
        """Plays a code that is allowed, and gives the mover's reward, apart from any `result`."""
        return 0

    def retire(self) -> cython.void:
        """The mover forfeits, in a game with several seats."""

    def gain(self, seat: i32) -> f64:
        """What the last `play` would have given to another seat."""
        return 0

    def result(self, seat: i32) -> f64:
        """-1 for a seat that has lost, 1 for one that has won, and else 0."""
        if not self.standing >> seat & 1:
            return -1
        return self.seats > 1 and popcount(self.standing) == 1

    def score(self, seat: i32) -> f64:
        """The seat's entry in the state's `scores`, if the game ended now."""
        return (self.result(seat) + 1) / 2

    def ending(self) -> i32:
        """Why the game is over, as an index into the `reasons` of its environment's spec."""
        return 0

    def observe(self, seat: i32, out: Bytes) -> cython.void:
        """Writes every one of the `observation_bytes`, which hold rubbish before."""

    def mask(self, seat: i32, out: Bytes) -> cython.void:
        """Writes 1 or 0 for every action; all 0 if the seat is not to move or the game is over."""

    def afterstate(self, action: i32, out: Bytes) -> f64:
        """Observes the game after an action and before its luck, and gives the action's reward."""
        return 0

    def random_action(self, luck: u64) -> i64:
        """A legal action, chosen evenly by 64 random bits; any action if none is legal."""
        return 0

    def random_move(self, rng: Rng) -> i32:
        """The code of `rng.choice(state.legal_moves())`, in a game that is not over."""
        return NO_MOVE_MADE


class Mind:
    """Compiled levels. A mind is made for one encoded game, and plays one seat of it at a time."""

    def __init__(self) -> None:
        self.rng = Rng(0)

    def begin(self, level: i32, seed: u64) -> cython.void:
        """Forgets all, and becomes the bot that this one of its levels makes from the seed."""
        self.rng.state = seed

    def choose(self, seat: i32, needs_action: flag) -> i32:
        """The code of the mover's move. With `needs_action`, one that an action stands for."""
        return ILLEGAL_ACTION

    def copy_from(self, other: Mind) -> cython.void:
        """Takes on the level, the luck and the memory of a mind of the same kind."""
        self.rng.state = other.rng.state


class RandomMind(Mind):
    """The level `random`."""

    def __init__(self, encoded: EncodedGame) -> None:
        Mind.__init__(self)
        self.encoded = encoded

    def choose(self, seat: i32, needs_action: flag) -> i32:
        return self.encoded.random_move(self.rng)


def look(encoded: EncodedGame, seat: i32, observation: Any, mask: Any) -> None:
    """`observe` and `mask`, for Python, into two arrays."""
    if observation.nbytes != encoded.observation_bytes or mask.nbytes != encoded.mask_bytes:
        raise RuleError("the arrays do not fit this game")
    if not 0 <= seat < encoded.seats:
        raise RuleError(f"there is no seat {seat}")
    encoded.observe(seat, address_of(observation))
    encoded.mask(seat, address_of(mask))


def move_for(encoded: EncodedGame, action: i64) -> Any:
    """`decode`, for Python: the move that an action plays now, or `None` if it plays none."""
    if encoded.over or not 0 <= action < encoded.actions:
        raise IllegalMoveError("the game is over" if encoded.over else f"no action is {action}")
    code: i32 = encoded.decode(action)
    return encoded.unpack(code) if code >= 0 else None


def action_for(encoded: EncodedGame, move: Any) -> int:
    """`encode`, for Python."""
    code: i32 = encoded.pack(move)
    if encoded.over or not encoded.allows(code):
        raise IllegalMoveError(f"{move} cannot be played now")
    return encoded.encode(code)
