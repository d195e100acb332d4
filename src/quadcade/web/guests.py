"""The computer players that a room may seat: the levels, and the *guests* of the command line.

A browser knows a guest only by its label, so nothing that it sends can name a file, a command or
an address.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from quadcade.bots.players import LEVELS, Player, computers, find_player, is_built_in
from quadcade.bots.protocol import PlayerError
from quadcade.core import registry
from quadcade.core.errors import quoted
from quadcade.core.game import Game
from quadcade.core.text import printable

YOU, FRIEND = "you", "friend"
"""The two choices for a seat that are not the computer."""


class Computers:
    def __init__(self, names: Iterable[str] = ()) -> None:
        """A name is a player as in `quadcade play`, with `GAME=` in front to keep it to one game.

        Raises `PlayerError` for one that can play no game.
        """
        self._guests: dict[tuple[str, str], dict[str, Player]] = {}
        self.guests: list[Player] = []
        for name in dict.fromkeys(names):
            self._invite(name)

    def of(self, game: Game) -> dict[str, Player]:
        """Those that can play this game, by label."""
        built_in = {name: find_player(name, game) for name in computers(game)}
        return built_in | self._guests.get((game.name, game.rules), {})

    def _invite(self, text: str) -> None:
        only, _, rest = text.partition("=")
        titles, name = ([only], rest) if only in registry.names() else (registry.names(), text)
        if is_built_in(name):
            raise PlayerError(
                f"--bots need not name {quoted(name)}: levels and ratings are always offered"
            )
        found, errors = {}, []
        for game in _every_rule_set(titles):
            try:
                found[game.name, game.rules] = find_player(name, game)
            except PlayerError as error:
                errors.append(str(error))
        if not found:
            # A game that knows this kind of player says what is wrong with it.
            raise PlayerError(min(errors, key=lambda error: error.count(" has no player ")))
        label = self._free_label(next(iter(found.values())))
        for key, player in found.items():
            self._guests.setdefault(key, {})[label] = replace(player, name=label)
        self.guests.append(replace(player, name=label))

    def _free_label(self, player: Player) -> str:
        taken = {YOU, FRIEND, *LEVELS, *(guest.name for guest in self.guests)}
        label = first = printable(_short_name(player))
        while label in taken:
            label = f"{first} {len(self.guests) + 1}" if label == first else f"{label}+"
        return label


def _every_rule_set(titles: Iterable[str]) -> Iterator[Game]:
    for name in titles:
        yield from (registry.load(name, rules) for rules in registry.title(name).rule_names)


def _short_name(player: Player) -> str:
    """With no folder, argument or password in it."""
    if player.is_file:
        return Path(player.address).stem
    if "://" in player.name:
        return urlsplit(player.name).netloc.rpartition("@")[2]
    program = re.split(r"\s+-", player.name.partition(":")[2].strip())[0]
    return Path(program.strip("\"'")).stem or "engine"
