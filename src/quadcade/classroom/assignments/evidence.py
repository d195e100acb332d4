"""Judges what the lines of a case gave, and shows a student the line that went wrong."""

import textwrap
from collections.abc import Sequence
from typing import Any

from quadcade.classroom.assignments.cases import Case, Expectation, Line, Raises, literal
from quadcade.classroom.assignments.student_code import (
    Effect,
    Files,
    Mistake,
    line_at,
    name_of,
    quote,
)
from quadcade.core.text import printable, printable_lines

NOT_WRITTEN = "Not written yet:"

_LONGEST_ANSWER = 1500
_WRONG_SHAPE = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)
"""What an expectation may raise for an answer that is nothing like the right one."""


def first_wrong(case: Case, effects: Sequence[Effect]) -> int | None:
    """The index of the first line that did not do what it should."""
    earlier: dict[str, Any] = {}
    for index, (line, effect) in enumerate(zip(case.lines, effects, strict=False)):
        if effect.error and line.is_premise:
            return None
        if not _is_right(line, effect, earlier):
            return index
        earlier[line.code] = effect.value
    return None


def _is_right(line: Line, effect: Effect, earlier: dict[str, Any]) -> bool:
    if isinstance(line.expected, Raises):
        return effect.error is not None and line.expected.error in effect.error.kinds
    try:
        return not effect.error and (
            not line.expected or line.expected.accepts(effect.value, earlier)
        )
    except _WRONG_SHAPE:
        return False


def evidence(case: Case, effects: Sequence[Effect], files: Files, output: str = "") -> str:
    """What a student reads of a failed case. The effects end with that of the wrong line."""
    *before, wrong = case.lines[: len(effects)]
    code = [each.shown or each.code for each in (*(e for e in before if not e.is_aside), wrong)]
    effect, places = effects[-1], [each.place for each in effects if each.place]
    place = effect.error.place if effect.error else places[-1] if places else None
    got = _shown(wrong.expected, effect)
    if got == "None" and effect.place and "return" not in line_at(files, effect.place):
        got += "; is a `return` missing?"
    return _table(
        ("", case.picture),
        ("", "\n".join(f">>> {each}" for each in code)),
        ("Expected:", str(wrong.expected or "")),
        ("Got:", got),
        ("Your code:", quote(files, place) if place else ""),
        ("It printed:", "\n".join(output.splitlines()[-8:])),
    )


def describe(mistake: Mistake, files: Files) -> str:
    """A mistake with its line, for where there is no case to show, as while loading."""
    if mistake.is_unwritten and mistake.place:
        return f"{NOT_WRITTEN} {name_of(mistake.place)}"
    where = quote(files, mistake.place) if mistake.place else ""
    return f"{printable(mistake.text[:300])}\n{where}".rstrip()


def _shown(expected: Expectation | Raises | None, effect: Effect) -> str:
    if effect.error:
        return printable(effect.error.text[:300])
    if not isinstance(expected, Expectation):
        return "no error"
    if effect.value is None:
        return "None"
    try:
        text = expected.show(effect.value)
    except _WRONG_SHAPE:
        text = literal(effect.value)
    return printable_lines(text[:_LONGEST_ANSWER]) + "..." * (len(text) > _LONGEST_ANSWER)


def _table(*rows: tuple[str, str]) -> str:
    """Labels with their texts beside them. A text with no label starts at the margin."""
    width = max(len(label) for label, text in rows if text) + 1
    return "\n".join(
        label.ljust(width) + textwrap.indent(text, " " * width)[width:] if label else text
        for label, text in rows
        if text
    )
