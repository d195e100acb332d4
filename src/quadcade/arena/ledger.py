"""What a tournament remembers besides its games: its defaults, its keys and its bots.

All luck comes from a secret *key*, and `--reseed` takes a new one. A report publishes the seeds
that were played, and a bot that came after it could hold their best moves. So such a bot belongs to
a later *edition*, which gives its games seeds of their own.
"""

import hashlib
import math
import secrets
from typing import Annotated, Self

import msgspec

from quadcade.arena.fixtures import Fixture, Pairing
from quadcade.arena.plan import Plan
from quadcade.core.errors import OptionError
from quadcade.core.seeds import derive_seed

SOLO_GAMES = 10


class Version(msgspec.Struct):
    """One state of one player's files."""

    edition: int
    stored_as: str
    """The digest by which its games are stored."""


class Ledger(msgspec.Struct, kw_only=True):
    games: int
    """The default of `--games` when the tournament began, which later releases keep to."""
    has_openings: bool
    """Whether games start from varied positions. That too stays as it began."""
    keys: Annotated[list[str], msgspec.Meta(min_length=1)]
    """The last is in use."""
    is_finished: bool = False
    """Whether a run with that key has reached its end."""
    edition: int = 0
    """The first edition whose seeds are still secret."""
    versions: dict[str, dict[str, Version]] = {}
    """By identity and then digest, oldest first."""
    players: list[str] = []
    """The identities of those who played in the last run."""

    @classmethod
    def new(cls, plan: Plan) -> Self:
        games = math.ceil(plan.game.rule_set.pairing_games / plan.seats) * plan.seats
        games = SOLO_GAMES if plan.is_solo else games
        return cls(games=games, has_openings=True, keys=[_key(plan.seed)])

    def choose_key(self, plan: Plan) -> None:
        """Takes a new key for `--reseed`, unless this run only goes on with an interrupted one."""
        is_known = plan.seed is None or str(plan.seed) in self.keys
        if not (is_known or plan.reseed):
            raise OptionError("another --seed; use another --out, or --reseed")
        if plan.reseed and (self.is_finished or len(self.keys) == 1 or not is_known):
            self.keys.append(_key(None if is_known else plan.seed))
            self.is_finished, self.edition, self.versions = False, 0, {}

    def enter(self, plan: Plan) -> None:
        """Takes note of each bot whose files are new."""
        self.players = [plan.lineup.identity(each.name) for each in plan.lineup.entrants]
        for identity, entrant in zip(self.players, plan.lineup.entrants, strict=True):
            first = Version(self.edition if entrant.source else 0, entrant.digest)
            self.versions.setdefault(identity, {}).setdefault(entrant.digest, first)

    def publish(self) -> None:
        editions = (each.edition for own in self.versions.values() for each in own.values())
        self.edition = max(editions, default=0) + 1

    def was_changed(self, identity: str, digest: str) -> bool:
        """Whether these files replaced others after the seeds of those were published."""
        own = self.versions[identity]
        return own[digest].edition > min(each.edition for each in own.values())

    def fixture(self, plan: Plan, seats: Pairing, deal: int) -> Fixture:
        versions = [self.versions[plan.lineup.identity(e.name)][e.digest] for e in seats]
        edition, reseeds = max(each.edition for each in versions), len(self.keys) - 1
        seed = derive_seed(self.keys[-1], deal, *([edition] if edition else []))
        bots = [(each.name, own.stored_as) for each, own in zip(seats, versions, strict=True)]
        name = ascii((bots, deal, *([reseeds] if reseeds else [])))
        return Fixture(seats, seed, hashlib.sha256(name.encode()).hexdigest()[:16])


def _key(seed: int | None) -> str:
    """A drawn key has 128 bits, so a bot cannot try keys until one fits its game's luck."""
    return secrets.token_hex(16) if seed is None else str(seed)
