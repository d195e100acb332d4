"""How well the assignments' checks notice mistakes.

Each model solution is first held against its engine on the cases of many seeds. Then every small
change that this tool knows is made to the code that students write, one at a time. Such a *mutant*
is caught if it loses marks in a part that the changed code belongs to. Those that survive are
listed, and all count against the checks, even the ones that behave just like the model.
"""

import ast
import copy
import os
import signal
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from benchmarks import measure
from quadcade.classroom.assignments.evidence import first_wrong
from quadcade.classroom.assignments.exercises import AssignmentPart, Exercise, assignment_of
from quadcade.classroom.assignments.skeleton import definitions, given_code
from quadcade.classroom.assignments.student_code import Desk, Effect
from quadcade.classroom.assignments.worker import Bench, Output
from quadcade.core import registry

SWAPS: dict[object, list[object]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Eq: [ast.NotEq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    "any": ["all"],
    "all": ["any"],
    "min": ["max"],
    "max": ["min"],
    "round": ["int"],
    "sin": ["cos"],
    "cos": ["sin"],
    "ceil": ["floor"],
    "floor": ["ceil"],
    "reversed": ["list"],
}


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """The node, with one change to it and none to its children."""

    def changed(**fields: object) -> ast.AST:
        twin = copy.copy(node)
        vars(twin).update(fields)
        return twin

    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield from (
                    changed(ops=[*ops[:at], new(), *ops[at + 1 :]]) for new in SWAPS[type(op)]
                )
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (changed(op=new()) for new in SWAPS.get(type(op), ()))
        case ast.UnaryOp(operand=inner) | ast.Call(func=ast.Name("abs"), args=[inner]):
            yield inner
        case ast.Constant(bool(value)):
            yield changed(value=not value)
        case ast.Constant(int(value) | float(value)):
            yield from (changed(value=value + step) for step in (1, -1))
        case ast.Name(id=name):
            yield from (changed(id=new) for new in SWAPS.get(name, ()))
        case ast.Attribute(attr=name):
            yield from (changed(attr=new) for new in SWAPS.get(name, ()))
    if isinstance(node, ast.BoolOp):
        yield from (changed(values=[e for e in node.values if e is not out]) for out in node.values)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    simple = ast.Expr | ast.Assign | ast.AugAssign | ast.Return | ast.Raise | ast.Assert
    if isinstance(node, simple | ast.Continue) and not is_docstring:
        yield ast.Pass()


def mutate(node: ast.AST) -> Iterator[str]:
    """Makes each change below this node in turn, in place, and says what it is."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "decorator_list", "msg", "exc"):
            continue
        for at, child in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(child, ast.AST):
                holder, key = (value, at) if isinstance(value, list) else (vars(node), field)
                for holder[key] in variants(child):
                    yield f"line {child.lineno}: {ast.unparse(child)} -> {ast.unparse(holder[key])}"
                holder[key] = child
                yield from mutate(child)


def owners(part: AssignmentPart, file: str, tree: ast.Module, name: str) -> set[Exercise]:
    """The parts that a function belongs to. A helper belongs to those of its callers."""
    gaps = {name, name.partition(".")[0]}
    found = {each for each in part.exercises if each.file == file and gaps & set(each.gaps)}
    short = name.rpartition(".")[2]
    for other, node in () if found else definitions(tree):
        words = {vars(each).get("id") or vars(each).get("attr") for each in ast.walk(node)}
        if isinstance(node, ast.FunctionDef) and other != name and short in words:
            found |= owners(part, file, tree, other)
    return found


def passes(exercises: Iterable[Exercise], seeds: Iterable[int]) -> bool:
    """Whether the files in the current folder pass. They run in a fork, in case they loop."""
    drawn = [(each, each.draw_cases(seed)) for seed in seeds for each in exercises]
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        sys.stdout, bench = Output(), Bench([])
        for exercise, checks in drawn:
            signal.setitimer(signal.ITIMER_VIRTUAL, 2)
            bench.load(exercise.modules, {})
            for case in (case for cases in checks.values() for case in cases):
                bench.forget()
                effects = msgspec.convert(
                    [bench.run(each.code) for each in case.lines], list[Effect]
                )
                assert first_wrong(case, effects) is None
        os._exit(0)
    finally:
        os._exit(1)


def examine(game: str, seeds: range) -> None:
    part = assignment_of(registry.title(game))
    exercises = [each for each in part.exercises if each.gaps]
    Desk(part, {file: part.solved[file] for file in part.landmarks}, Path.cwd())
    cases = sum(len(c) for seed in seeds for e in exercises for c in e.draw_cases(seed).values())
    agrees = "agrees" if passes(exercises, seeds) else "DISAGREES"
    measure.report(f"{game}: the model and the engine", f"{agrees} on {cases:,} cases")
    count = caught = 0
    for file in dict.fromkeys(each.file for each in exercises):
        tree = ast.parse(part.solved[file])
        for name, node in definitions(tree):
            if isinstance(node, ast.FunctionDef) and name not in given_code(part):
                own = sorted(owners(part, file, tree, name), key=exercises.index)
                for change in mutate(node):
                    Path(file).write_text(ast.unparse(tree), "utf-8")
                    count += 1
                    if passes(own, [0]):
                        print(f"  survives in {name}, {change[:150]}", flush=True)
                    else:
                        caught += 1
        Path(file).write_text(part.solved[file], "utf-8")
    measure.report(f"{game}: mutants caught in the right part", measure.share(caught, count))


if __name__ == "__main__":
    flags = measure.parser(__doc__)
    flags.add_argument("games", nargs="*", default=list(registry.BUILT_IN))
    options = flags.parse_args()
    sys.dont_write_bytecode = True
    for each in options.games:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            sys.path.insert(0, folder)
            examine(each, range(50 if options.full else 8))
