"""Makes the skeleton and the stand-ins from the model solution, so that they always agree with it.

A *gap* is a class or function that students write. The *skeleton* is the model solution with its
gaps emptied. A *stand-in* is the model's code for one gap, to replace a student's in a check.
"""

import ast
import copy
import functools
from collections.abc import Iterator
from typing import TypeAlias

from quadcade.classroom.assignments.exercises import AssignmentPart, Exercise
from quadcade.classroom.likeness import parse
from quadcade.core.text import plural

Definition: TypeAlias = ast.FunctionDef | ast.ClassDef

_MODEL = "_model_"
"""Goes before the names that a stand-in brings along, to keep them apart from the student's."""


@functools.cache
def skeleton(assignment: AssignmentPart, file: str) -> str:
    """One file of the skeleton. It lacks the private code that only the gaps used.

    A file in which no exercise names a gap is one gap: only its imports and constants are left.
    """
    source = assignment.solved[file]
    parts: dict[str, list[int]] = {}
    for number, exercise in enumerate(assignment.exercises, 1):
        for gap in exercise.gaps if exercise.file == file else ():
            parts.setdefault(gap, []).append(number)
    lines = source.splitlines()
    for name, node in reversed(list(definitions(_tree_of(source)))):
        if name in parts:
            _empty(lines, node, parts[name], assignment.keeps_docstrings)
        elif not parts:
            _remove(lines, node)
    while unused := _unused(_tree_of("\n".join(lines)), keep=set(parts)):
        _remove(lines, unused)
    ending = "" if parts else "\n\n# TODO: all of this file"
    return "\n".join(lines).rstrip() + f"{ending}\n"


@functools.cache
def given_code(assignment: AssignmentPart) -> list[str]:
    """The functions and members that the skeleton has finished."""
    gaps = {gap for exercise in assignment.exercises for gap in exercise.gaps}
    trees = (_tree_of(skeleton(assignment, file)) for file in assignment.landmarks)
    return [name for tree in trees for name, _ in definitions(tree) if name not in gaps]


def untouched_gap(
    assignment: AssignmentPart, exercise: Exercise, source: str
) -> tuple[str, Definition] | None:
    """The exercise's first gap in a student's file, if all its gaps are still the skeleton's."""

    def gaps_in(text: str) -> list[tuple[str, Definition]]:
        tree = parse(text)
        return [each for each in definitions(tree) if each[0] in exercise.gaps] if tree else []

    def words_of(text: str, gaps: list[tuple[str, Definition]]) -> list[list[str]]:
        lines = text.splitlines()
        return [" ".join(lines[node.lineno - 1 : node.end_lineno]).split() for _, node in gaps]

    own, blank = gaps_in(source), skeleton(assignment, exercise.file)
    return own[0] if own and words_of(source, own) == words_of(blank, gaps_in(blank)) else None


def definitions(tree: ast.Module) -> Iterator[tuple[str, Definition]]:
    """Each class, member and function from the top down, with its name, such as `Board.tile`."""
    for node in tree.body:
        if isinstance(node, Definition):
            yield node.name, node
        if isinstance(node, ast.ClassDef):
            members = [each for each in node.body if isinstance(each, ast.FunctionDef)]
            yield from ((f"{node.name}.{member.name}", member) for member in members)


def _tree_of(source: str) -> ast.Module:
    tree = parse(source)
    assert tree, "a model solution is valid Python"
    return tree


def _empty(lines: list[str], node: Definition, parts: list[int], keeps_docstring: bool) -> None:
    is_class, first = isinstance(node, ast.ClassDef), node.body[0]
    is_kept = ast.get_docstring(node) and (keeps_docstring or is_class)
    start = first.end_lineno if is_kept else _first_line(first) - 1
    body = [f"# TODO: {plural('part', len(parts))} {', '.join(map(str, parts))}"]
    is_hook = _is_private(node.name)  # given code calls it, and must work before it is written
    if not (is_class or is_hook):
        body.append("raise NotImplementedError")
    gap = [" " * first.col_offset + line for line in body]
    lines[start : node.end_lineno] = ["", *gap] if is_class else gap


def _remove(lines: list[str], node: Definition) -> None:
    start = _first_line(node) - 1
    while not lines[start - 1]:
        start -= 1
    del lines[start : node.end_lineno]


def _first_line(node: ast.stmt) -> int:
    decorators = node.decorator_list if isinstance(node, Definition) else []
    return decorators[0].lineno if decorators else node.lineno


def _unused(tree: ast.Module, keep: set[str]) -> Definition | None:
    used = _names_in(tree) | {
        each.attr for each in ast.walk(tree) if isinstance(each, ast.Attribute)
    }
    private = (node for name, node in definitions(tree) if name not in keep)
    return next(
        (each for each in private if _is_private(each.name) and each.name not in used), None
    )


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


@functools.cache
def stand_in(source: str, name: str) -> str:
    """Code that puts the model's class or member in place of a student's.

    It brings the imports, functions and constants that it needs. Other classes are the student's.
    """
    tree = _tree_of(source)
    wanted = copy.deepcopy(dict(definitions(tree))[name])
    needed, brought, renamed = _names_in(wanted), list[ast.stmt](), set[str]()
    while helpers := [each for each in tree.body if _binds(each) & needed and each not in brought]:
        brought += helpers
        needed = needed.union(*map(_names_in, helpers))
    statements = [*(each for each in tree.body if each in brought), wanted]
    owner, _, member = name.rpartition(".")
    for each in statements:
        if isinstance(each, ast.Assign | ast.FunctionDef):
            renamed |= _binds(each)
    for node in ast.walk(ast.Module(statements, [])):
        if isinstance(node, ast.Name) and node.id in renamed:
            node.id = _MODEL + node.id
        elif isinstance(node, ast.FunctionDef) and node in statements:
            node.name = _MODEL + node.name
    ending = f"\n{owner}.{member} = {_MODEL}{member}" if owner else ""
    return "\n".join(map(ast.unparse, statements)) + ending


def _binds(statement: ast.stmt) -> set[str]:
    """The names that an import, a function or a constant defines."""
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {each.asname or each.name for each in statement.names}
    if isinstance(statement, ast.Assign):
        return _names_in(statement.targets[0])
    return {statement.name} if isinstance(statement, ast.FunctionDef) else set()
