"""Tells whether two programs are the same apart from names, comments and layout."""

import ast
import hashlib
import os
import threading
import warnings
from collections import ChainMap, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from quadcade.classroom.wording import some_of
from quadcade.core.text import decode

BUILT_IN = "uses a built-in player"
STARTER = "is the unchanged starter"
"""Flags that a bot may get, in a tournament or an assignment."""

LARGEST_PARSED = 2**20
"""A syntax tree takes a hundred times the memory of its text. A longer file is compared as text."""

_PARSING = threading.Lock()
"""Python 3.11 raises `SystemError` if two threads parse at once, as a Dask worker's would."""
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = (*_FUNCTIONS, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_NO_MEANING = {"annotation", "returns", "type_comment", "kind", "ctx", "simple", "asname"}


def parse(code: str) -> ast.Module | None:
    """The syntax tree of a student's code, if it has one."""
    try:
        with _PARSING, warnings.catch_warnings(action="ignore"):
            return ast.parse(code) if len(code) <= LARGEST_PARSED else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def program_of(*files: Path) -> dict[str, str]:
    """The text of these files, and of those beside them that they import, by module."""
    waiting = [(file.stem, file) for file in files]
    program: dict[str, str] = {}
    while waiting:
        module, file = waiting.pop(0)
        if module in program:
            continue
        program[module] = decode(file.read_bytes())
        for name in imported_by(parse(program[module])):
            for folder in dict.fromkeys((files[0].parent, file.parent)):
                base = folder.joinpath(*name.split(".")[:8])
                places = (base.with_name(f"{base.name}.py"), base / "__init__.py")
                waiting += [(name, path) for path in filter(os.path.isfile, places)]
    return program


def imported_by(tree: ast.AST | None) -> Iterator[str]:
    """The full name of all that is imported, and of each module that it is imported from."""
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from filter(None, [node.module])
            yield from (f"{node.module or ''}.{each.name}".lstrip(".") for each in node.names)


def fingerprint(program: dict[str, str]) -> str:
    """Equal for two programs, each given as its modules' texts, if they are the same."""
    trees = {module: parse(code) for module, code in program.items()}
    own = {part for module in program for part in module.split(".")}
    try:
        own |= {name for tree in trees.values() if tree for name in _members(tree)}
        shapes = [
            " ".join(_Shape(own).of(tree)) if tree else program[module]
            for module, tree in trees.items()
        ]
    except RecursionError:
        shapes = list(program.values())
    return hashlib.sha256(ascii(sorted(shapes)).encode()).hexdigest()


def copy_flags(students: Sequence[str], fingerprints: Sequence[str]) -> Iterator[list[str]]:
    """For each student, a flag if classmates have the same fingerprint, and it is not empty."""
    alike = defaultdict(list)
    for number, each in enumerate(fingerprints):
        alike[each].append(number)
    for number, each in enumerate(fingerprints):
        others = [students[other] for other in alike[each] if other != number] if each else []
        yield [f"is the same as {some_of(others)} apart from names and comments"] if others else []


def _members(tree: ast.Module) -> Iterator[str]:
    """The names that the author chose, and that can be met after a dot or in a call."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef):
            yield from _bound_in(node)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr


def _bound_in(scope: ast.AST) -> Iterator[str]:
    """The names that are given a value in this scope itself."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, (*_DEFINITIONS, ast.ExceptHandler, ast.MatchAs)) and node.name:
            yield node.name
        if not isinstance(node, (*_SCOPES, ast.ClassDef)):
            yield from _bound_in(node)


class _Shape:
    """Writes a syntax tree out as words, with a number for each name that its author chose."""

    def __init__(self, own: Collection[str]) -> None:
        self._own = own
        self._variables: ChainMap[str, str] = ChainMap()
        self._keywords: set[str] = set()

    def of(self, tree: ast.Module) -> Iterator[str]:
        self._keywords = {
            each.arg
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef)
            for each in (*node.args.args, *node.args.kwonlyargs)
        }
        for node in ast.walk(tree):
            if isinstance(node, ast.alias):  # `import numpy as np` is the author's name for it
                self._variables[node.asname or node.name] = self._member(node.name)
        return self._words(tree)

    def _words(self, node: object) -> Iterator[str]:
        if isinstance(node, list):
            yield from ["[", *(word for each in node for word in self._words(each)), "]"]
        elif not isinstance(node, ast.AST):
            yield hex(node) if isinstance(node, int) else ascii(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return  # a docstring
        elif isinstance(node, ast.AnnAssign) and node.value:
            yield from self._words(ast.Assign([node.target], node.value))
        elif isinstance(node, (ast.Module, *_SCOPES)):
            names = dict.fromkeys(_bound_in(node))
            depth = len(self._variables.maps)
            numbered = {name: f"{depth}.{number}" for number, name in enumerate(names)}
            self._variables = self._variables.new_child(numbered)
            yield from self._fields(node)
            self._variables = self._variables.parents
        else:
            yield from self._fields(node)

    def _fields(self, node: ast.AST) -> Iterator[str]:
        yield type(node).__name__
        for field, value in ast.iter_fields(node):
            if field in _NO_MEANING:
                continue
            if isinstance(node, ast.Global | ast.Nonlocal):
                yield str(len(value))
            elif isinstance(value, str) and not isinstance(node, ast.Constant):
                yield self._name(node, value)
            else:
                yield from self._words(value)

    def _name(self, node: ast.AST, name: str) -> str:
        is_parameter = isinstance(node, ast.keyword) and name in self._keywords
        if is_parameter or isinstance(node, _DEFINITIONS):
            return "own"
        if isinstance(node, ast.Name | ast.arg | ast.ExceptHandler | ast.MatchAs):
            return self._variables.get(name) or self._member(name)
        return self._member(name)

    def _member(self, name: str) -> str:
        parts: Iterable[str] = name.split(".")
        return ".".join("own" if part in self._own else part for part in parts)
