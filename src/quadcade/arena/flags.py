"""What a teacher should look at before giving a mark. A flag changes no result."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping

from quadcade.arena.entrants import BOT, Lineup
from quadcade.bots.players import bots_of
from quadcade.classroom.likeness import (
    BUILT_IN,
    STARTER,
    copy_flags,
    fingerprint,
    imported_by,
    parse,
    program_of,
)
from quadcade.core.game import Game

CHANGED = "was changed after its seeds were published"

_WAYS_TO_A_LEVEL = re.compile(r"quadcade(\.games\.\w+)?\.bots(\..*)?")


def flags_of(
    lineup: Lineup, game: Game, seen_using: Collection[str] = (), changed: Collection[str] = ()
) -> dict[str, list[str]]:
    """Each student's flags, by player. Those `seen_using` a built-in player did so in a game."""
    programs = {
        name: program_of(each.modules[BOT.file])
        for name, each in lineup.students.items()
        if not each.problem
    }
    starter = fingerprint({"bot": bots_of(game.title).starter.read_text("utf-8")})
    prints = [fingerprint(program) for program in programs.values()]
    copies = copy_flags([lineup.shown(name) for name in programs], prints)
    flags: dict[str, list[str]] = {}
    for name, own, copy in zip(programs, prints, copies, strict=True):
        flags[name] = [BUILT_IN] if name in seen_using or _calls_on_a_level(programs[name]) else []
        flags[name] += [STARTER] if own == starter else copy
        flags[name] += [CHANGED] if name in changed else []
    return flags


def _calls_on_a_level(program: Mapping[str, str]) -> bool:
    """Whether its code could use a built-in player, even if it did not in any game so far."""
    if not any(re.search("play_match|bots", code) for code in program.values()):
        return False
    trees = [tree for code in program.values() if (tree := parse(code))]
    return any(
        "play_match" in _names_in(part) or any(map(_WAYS_TO_A_LEVEL.fullmatch, imported_by(part)))
        for part in _parts_that_run(trees)
    )


def _parts_that_run(trees: list[ast.Module]) -> Iterator[ast.stmt]:
    """Leaves out a student's own trials: `if __name__ == "__main__"`, and what only that calls."""
    definitions, waiting = {}, []
    for statement in (each for tree in trees for each in tree.body):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef) and statement.name != BOT.defines:
            definitions[statement.name] = statement
        elif not (isinstance(statement, ast.If) and "__name__" in _names_in(statement.test)):
            waiting.append(statement)
    while waiting:
        yield (part := waiting.pop())
        waiting += [definitions.pop(name) for name in _names_in(part) if name in definitions]


def _names_in(tree: ast.AST) -> set[str]:
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute)]
    return {node.id if isinstance(node, ast.Name) else node.attr for node in nodes}
