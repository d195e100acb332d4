"""Reads the name of a player: `human`, a level, a rating, a bot file, or a game's own address."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from quadcade.bots.protocol import Bot, BotMaker, BotsPart, PlayerError
from quadcade.core.errors import one_of, quoted
from quadcade.core.game import Game, Title
from quadcade.core.rng import Rng
from quadcade.core.state import State

HUMAN = "human"
LEVELS = ("random", "easy", "medium", "hard", "best")
RATED = "elo:"
RATING_STEP = 100


@dataclass(frozen=True)
class Player:
    """Whoever takes a seat. `make` makes the bot for one game, and a person has none."""

    name: str
    make: BotMaker | None = None
    address: str = ""
    """Set for a player that starts a program or contacts a server: how to find it again."""
    is_file: bool = False

    @property
    def is_human(self) -> bool:
        return self.make is None


def make_random(game: Game, seed: int) -> Bot:
    """A bot that plays any legal move, in any game."""
    rng = Rng(seed)

    def choose(state: State[Any], seat: int, seconds: float) -> Any:
        return rng.choice(state.legal_moves(seat))

    return choose


def bots_of(title: Title) -> BotsPart:
    return BotsPart.of(title) or BotsPart()


def levels(game: Game) -> dict[str, BotMaker]:
    """The built-in bots of a game, weakest first."""
    return {"random": make_random, **bots_of(game.title).levels}


def strongest_level(game: Game) -> BotMaker:
    return list(levels(game).values())[-1]


def rating_of(name: str) -> int | None:
    """The N of a player called `elo:N`."""
    found = re.fullmatch(rf"{RATED} *([0-9]{{1,9}})", name)
    return int(found[1]) if found else None


def computers(game: Game) -> list[str]:
    """The names that a menu offers: the levels, and then the round ratings."""
    rated = bots_of(game.title).rated
    ratings = range(rated.lowest, rated.highest + 1, RATING_STEP) if rated else ()
    return [*levels(game), *(f"{RATED}{rating}" for rating in ratings)]


def is_computer(name: str) -> bool:
    """Whether a name, as a match has it, is a level or a rating."""
    return name in LEVELS or rating_of(name) is not None


def is_built_in(name: str) -> bool:
    """Whether this player can be seated without starting a program or contacting a server."""
    word = name.strip().lower()
    return word == HUMAN or is_computer(word)


def find_player(name: str, game: Game) -> Player:
    """The player that a name stands for. Nothing is started until a game needs it."""
    name = name.strip()
    word = name.lower()
    if word == HUMAN:
        return Player(HUMAN)
    if word in levels(game):
        return Player(word, levels(game)[word])
    adapters, rated = bots_of(game.title).adapters, bots_of(game.title).rated
    if rated and word.startswith(RATED):
        rating = rating_of(word)
        if rating is None or not rated.lowest <= rating <= rated.highest:
            span = f"{RATED}{rated.lowest} to {RATED}{rated.highest}"
            raise PlayerError(f"there is no player {quoted(name)}; ratings go from {span}")
        return Player(f"{RATED}{rating}", rated.at(rating))
    for prefix, adapter in adapters.items():
        if word.startswith(prefix):
            return Player(name, adapter(prefix + name[len(prefix) :], game), name)
    if word.endswith(".py") or (name and os.path.isdir(name)):  # noqa: PTH112  (it never raises)
        from quadcade.bots.files.player import BotFile, find_source  # slow to import

        source = find_source(Path(name))
        return Player(name, BotFile(source), str(source.path), is_file=True)
    known = [HUMAN, *levels(game), *[f"{RATED}N"] * bool(rated), "a .py file"]
    known += [f"{prefix}..." for prefix in adapters]
    raise PlayerError(f"{game.name} has no player {quoted(name)}; choose {one_of(known)}")


def default_players(game: Game) -> list[str]:
    """A person in the first seat, and the rule set's usual opponent in the others."""
    opponent = game.rule_set.opponent
    if opponent != HUMAN and opponent not in levels(game):
        opponent = "random"
    return [HUMAN] + [opponent] * (len(game.seats) - 1)
