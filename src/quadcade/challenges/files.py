"""A challenge as a TOML file. See `docs/challenges.md`."""

import hashlib
import re
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from quadcade.bots.players import levels
from quadcade.challenges.attempt import Attempt
from quadcade.challenges.challenge import IDLE, Challenge, challenges_of, conditions
from quadcade.core import registry
from quadcade.core.errors import FileError, OptionError, RuleError, one_of, quoted
from quadcade.core.game import Game
from quadcade.core.options import Attachment
from quadcade.core.text import printable
from quadcade.storage.files import parse_toml, read_text

FORMAT = 1
SUFFIXES = (".toml", ".toml.txt")  # Notepad adds the second unasked
LARGEST_FILE = 8 * 2**20

Items: TypeAlias = str | list[str]
"""A list, or one text with commas or line breaks between its items."""


class ChallengeFile(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    game: str | int
    rules: str = "standard"
    rules_version: int = 1
    options: dict[str, int | float | str] = {}
    title: str
    text: str = ""
    seed: int = 0
    start: str | None = None
    seat: int = 0
    opponent: str = ""
    replies: Items = ""
    goal: Items
    limit: Items = ""
    two_stars: Items = ""
    three_stars: Items = ""
    solution: Items = ""


def is_challenge_file(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIXES)


def read_challenge(path: Path) -> Challenge:
    """A teacher's file, checked. Its result is stored under what it says, whatever its name."""
    text = read_text(path, LARGEST_FILE)
    try:
        challenge = parse_challenge(text, folder=path.parent)
        if Attempt(challenge).match.state.outcome:
            raise OptionError("the game is over at its start")
    except (msgspec.ValidationError, RuleError, RecursionError) as error:
        cause = str(error).removeprefix("Object ").replace("`$.", "`")  # msgspec's own words
        raise FileError(f"{path} is not a usable challenge: {cause}") from None
    return challenge


def parse_challenge(text: str, name: str = "", folder: Path = Path()) -> Challenge:
    """`folder` is where a file that an option names, such as a map, is looked for."""
    fields = {key.lower(): value for key, value in parse_toml(text).items()}
    if msgspec.convert(fields.get("format", FORMAT), int, strict=False) > FORMAT:
        raise OptionError("it is from a newer release; upgrade Quadcade to play it")
    given = msgspec.convert(fields, ChallengeFile, strict=False)
    game = _game(given, folder)
    part = challenges_of(game.title)
    opponents = [*levels(game), *[IDLE] * (part.idle_move is not None)]
    opponent = given.opponent.strip().lower() or next(
        each for each in (IDLE, "hard", "random") if each in opponents
    )
    if opponent not in opponents:
        raise OptionError(f"there is no opponent {quoted(opponent)}; choose {one_of(opponents)}")
    if given.seat not in range(len(game.seats)):
        raise OptionError(f"there is no seat {given.seat}; choose {one_of(range(len(game.seats)))}")
    for field, value in (("title", given.title), ("goal", given.goal)):
        if not _items(value):
            raise OptionError(f"its {field} is empty")
    return Challenge(
        name=name or f"file-{hashlib.sha256(msgspec.json.encode(given)).hexdigest()[:16]}",
        title=printable(given.title),
        text=printable(" ".join(given.text.split())),
        game=game,
        seed=given.seed,
        start=None if given.start is None else part.read_start(given.start),
        seat=given.seat,
        opponent=opponent,
        replies=_moves(given.replies),
        goal=conditions(_items(given.goal), part.measures),
        limit=conditions(_items(given.limit), part.measures),
        two_stars=conditions(_items(given.two_stars), part.measures),
        three_stars=conditions(_items(given.three_stars), part.measures),
        solution=_moves(given.solution),
    )


def _game(given: ChallengeFile, folder: Path) -> Game:
    title = registry.title(given.game)
    rule_set = title.rule_set(given.rules, given.rules_version)
    files = {option.name for option in rule_set.options if isinstance(option, Attachment)}
    options: dict[str, Any] = {
        name: folder / str(value) if name.lower() in files and value else value
        for name, value in given.options.items()
    }
    return Game(title, rule_set, options)


def _items(given: Items) -> list[str]:
    items = re.split(r"[,\n]", given) if isinstance(given, str) else given
    return list(filter(None, map(str.strip, items)))


def _moves(given: Items) -> tuple[str, ...]:
    """`east*3` is that move three times."""
    moves: list[str] = []
    for item in _items(given):
        repeated = re.fullmatch(r"(.*?) *\* *([0-9]{1,3})", item)
        moves += [repeated[1]] * int(repeated[2]) if repeated else [item]
    return tuple(moves)
