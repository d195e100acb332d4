"""A *case* is a few lines of Python that use a student's code, with what they must give.

Only the lines go to the student's process. What is expected stays here, and so does the verdict.
Answers come back as plain data: a tuple as a list, and any other object as text, `<a Tile>`.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

Answers: TypeAlias = Mapping[str, Any]
"""What each earlier line of a case gave, by its code."""


class Expectation(ABC):
    @abstractmethod
    def accepts(self, answer: Any, earlier: Answers) -> bool:
        """Whether the answer is right. It may raise for an answer of the wrong shape."""

    def show(self, answer: Any) -> str:
        return literal(answer)

    @abstractmethod
    def __str__(self) -> str:
        """What is expected, for the student."""


def literal(value: Any) -> str:
    """A value as Python writes it, with each pair of numbers as a tuple."""
    if isinstance(value, list | tuple):
        is_pair = len(value) == 2 and all(type(each) in (int, float) for each in value)
        items = ", ".join(map(literal, value))
        return f"({items})" if is_pair else f"[{items}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {literal(each)}" for key, each in value.items()) + "}"
    if isinstance(value, float) and not math.isfinite(value):
        return {math.inf: "inf", -math.inf: "-inf"}.get(value, "nan")
    return value if isinstance(value, str) and value.startswith("<") else repr(value)


def plain(value: Any) -> Any:
    """A value as it would come back from the student's process."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


@dataclass(frozen=True)
class Equal(Expectation):
    value: Any
    draw: Callable[[Any], str] = literal
    """How this value and the student's are shown, such as a board."""

    def accepts(self, answer: Any, earlier: Answers) -> bool:
        return bool(answer == plain(self.value))

    def show(self, answer: Any) -> str:
        return self.draw(answer)

    def __str__(self) -> str:
        return self.draw(self.value)


@dataclass(frozen=True)
class Near(Expectation):
    """A number, or a pair of them, within 0.01% or 1e-9."""

    value: float | tuple[float, float]

    def accepts(self, answer: Any, earlier: Answers) -> bool:
        wanted = self.value
        pairs = (
            zip(wanted, answer, strict=True) if isinstance(wanted, tuple) else [(wanted, answer)]
        )
        return all(math.isclose(a, b, rel_tol=1e-4, abs_tol=1e-9) for a, b in pairs)

    def __str__(self) -> str:
        return literal(self.value)


@dataclass(frozen=True)
class Satisfies(Expectation):
    """For where several answers are right."""

    description: str
    test: Callable[[Any], bool]
    draw: Callable[[Any], str] = literal

    def accepts(self, answer: Any, earlier: Answers) -> bool:
        return self.test(answer)

    def show(self, answer: Any) -> str:
        return self.draw(answer)

    def __str__(self) -> str:
        return self.description


@dataclass(frozen=True)
class Raises:
    """The line must raise an error of this class, or of a subclass."""

    error: str

    def __str__(self) -> str:
        return f"it raises {self.error}"


@dataclass(frozen=True)
class Line:
    code: str
    expected: Expectation | Raises | None = None
    """With none, the line only has to run."""
    is_aside: bool = False
    """Whether the student sees it only if it fails, since later lines make sense without it."""
    is_premise: bool = False
    """Whether it runs another part's code. If it raises, that part loses marks, and not this."""
    shown: str = ""
    """What the student reads in place of the code."""


def ask(code: str, expected: Any) -> Line:
    """A line with an answer. A plain value must come back equal."""
    return Line(code, expected if isinstance(expected, Expectation | Raises) else Equal(expected))


def look(code: str, expected: Any) -> Line:
    """Like `ask`, for a line that changes nothing."""
    return Line(code, ask(code, expected).expected, is_aside=True)


class Case:
    """Lines to run in turn. `size` orders a check's cases, so that the smallest fails first."""

    def __init__(self, *lines: str | Line, picture: str = "", size: float = 0) -> None:
        self.lines = [Line(line) if isinstance(line, str) else line for line in lines]
        self.picture = picture
        self.size = size
