"""Options, declared as data. The command line, the menus and the docs are made from them."""

import base64
import binascii
import math
import numbers
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Generic, NoReturn, TypeAlias, TypeVar

from quadcade.core.errors import OptionError, one_of, quoted

Value: TypeAlias = int | float | str
ValueT = TypeVar("ValueT", bound=Value)

# Not `isprintable`: that differs between Pythons, and a record must open on them all.
_NOT_IN_A_LINE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")


@dataclass(frozen=True)
class Option(ABC, Generic[ValueT]):
    """One thing that can be chosen about a rule set."""

    name: str
    default: ValueT
    help: str
    _: KW_ONLY
    label: str = ""
    """What players call it, where its name is a programmer's."""
    words: Mapping[Any, str] = field(default_factory=dict, hash=False)
    """What players call some of its values."""
    spell: Callable[[Any], str] = "{}".format
    """Writes any other value for players, with its unit."""

    @property
    def caption(self) -> str:
        """Its heading on a set-up page."""
        return self.label or self.name.replace("_", " ").capitalize()

    def say(self, value: ValueT) -> str:
        """A value on a set-up page."""
        return self.words.get(value) or self.spell(value)

    @property
    @abstractmethod
    def accepts(self) -> str:
        """The allowed values, in words."""

    @abstractmethod
    def read(self, given: object) -> ValueT:
        """The value that `given`, a value or its text, stands for. Raises `OptionError`."""

    def read_stored(self, given: object) -> ValueT:
        """Like `read`, for a value out of a record. That must never make us open a file."""
        return self.read(given)

    def _refuse(self, given: object) -> NoReturn:
        raise OptionError(f"{self.name} takes {self.accepts}, not {quoted(given)}")


@dataclass(frozen=True)
class Whole(Option[int]):
    """A whole number in a range. Menus change it by `step`, or halve it if it `doubles`."""

    low: int
    high: int
    step: int = 1
    doubles: bool = False

    @property
    def accepts(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def read(self, given: object) -> int:
        number = _number(given)
        if not (self.low <= number <= self.high and number == int(number)):
            self._refuse(given)
        return int(number)


@dataclass(frozen=True)
class Real(Option[float]):
    """A number in a range. Menus change it by `step`."""

    low: float
    high: float
    step: float = 0.05

    @property
    def accepts(self) -> str:
        return f"a number from {self.low:g} to {self.high:g}"

    def read(self, given: object) -> float:
        number = _number(given)
        if not self.low <= number <= self.high:
            self._refuse(given)
        return number


@dataclass(frozen=True)
class Choice(Option[str]):
    """One of a few lower-case words."""

    choices: tuple[str, ...]

    @property
    def accepts(self) -> str:
        return one_of(self.choices)

    def read(self, given: object) -> str:
        word = given.strip().lower() if isinstance(given, str) else None
        if word is None or word not in self.choices:
            self._refuse(given)
        return word


@dataclass(frozen=True)
class Text(Option[str]):
    """A line of text."""

    longest: int = 1000

    @property
    def accepts(self) -> str:
        return f"a line of up to {self.longest} characters"

    def read(self, given: object) -> str:
        if not isinstance(given, str) or len(given) > self.longest or _NOT_IN_A_LINE.search(given):
            self._refuse(given)
        return given.strip()


@dataclass(frozen=True)
class Attachment(Option[str]):
    """A file, given by its path and kept by its content, so that a record needs nothing else.

    The value is a `data:` address, or empty for no file.
    """

    media_type: str
    largest: int

    @property
    def accepts(self) -> str:
        return f"a file ({self.media_type}) of up to {self.largest / 2**20:g} MiB"

    def read(self, given: object) -> str:
        if not isinstance(given, str | os.PathLike):
            self._refuse(given)
        text = str(given).strip()
        if not text or text.startswith(self._prefix):
            return self.read_stored(text)
        try:
            with Path(text).expanduser().open("rb") as file:
                content = file.read(self.largest + 1)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or "not a usable path"
            raise OptionError(f"{self.name}: cannot read {quoted(text)}: {cause}") from None
        return self.read_stored(self._prefix + base64.b64encode(content).decode())

    def read_stored(self, given: object) -> str:
        if not isinstance(given, str) or (given and not given.startswith(self._prefix)):
            raise OptionError(f"{self.name} must hold the file itself, not {quoted(given)}")
        if len(self.content(given)) > self.largest:
            raise OptionError(f"{self.name} is too large: it takes {self.accepts}")
        return given

    def content(self, value: str) -> bytes:
        """The file that a value holds."""
        try:
            return base64.b64decode(value.removeprefix(self._prefix), validate=True)
        except (binascii.Error, ValueError):
            raise OptionError(f"{self.name} holds a damaged file") from None

    @property
    def _prefix(self) -> str:
        return f"data:{self.media_type};base64,"


def per_cent(chance: float) -> str:
    return f"{100 * chance:.4g}%"


def _number(given: Any) -> float:
    """The number that this is or spells, or else NaN, which lies in no range."""
    if isinstance(given, bool) or not isinstance(given, str | numbers.Real):
        return math.nan
    try:
        return float(given)
    except (ValueError, OverflowError):
        return math.nan
