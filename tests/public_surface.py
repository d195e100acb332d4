"""Lists what programs may rely on, and compares it with `public_surface.txt`.

`python -m tests.public_surface` adds what is new to that list, and never takes anything away.
Each line is a name. That of a callable goes on with its parameters, `=` marking a default.
"""

import argparse
import contextlib
import dataclasses
import enum
import importlib
import inspect
import runpy
from pathlib import Path
from unittest import mock

import gymnasium

import quadcade
from quadcade import envs
from quadcade.cli.command import root_command

LIST = Path(__file__).with_name("public_surface.txt")
GAMES = ("snake", "chess", "worms", "2048")
MODULES = """quadcade quadcade.plugin quadcade.envs quadcade.envs.worms quadcade.window
quadcade.bots.chess quadcade.games.snake quadcade.games.chess quadcade.games.chess.pgn
quadcade.games.worms quadcade.games.worms.events quadcade.games.twenty48""".split()  # noqa: SIM905
MATCH_MEMBERS = ("players", "moves", "state")
STATE_HOOKS = ("_legal_moves", "_read_move", "_play", "_retire", "_halt", "_copy")
"""What a game in another package overrides."""


def parameters(function):
    """Such as `(name, /, rules=, **options)`, or nothing where compiled code does not tell."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return ""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
        if each.name != "self"
    ]
    return str(inspect.Signature(bare)).replace("=0", "=")


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("quadcade")


def members(name, thing):
    """Those of a class, or of an object with the attributes that it was given."""
    cls = thing if inspect.isclass(thing) else type(thing)
    names = {each for base in cls.__mro__ if is_ours(base) for each in vars(base)}
    names |= set(getattr(thing, "__dict__", ()))
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    for each in names:
        if not each.startswith("_") or (cls is quadcade.State and each in STATE_HOOKS):
            member = getattr(cls, each, None)
            yield f"{name}.{each}{parameters(member) if inspect.isroutine(member) else ''}"
    for each in names & {"__len__", "__iter__", "__getitem__", "__contains__", "__enter__"}:
        yield f"{name}.{each}"


def modules():
    for path in MODULES:
        module = importlib.import_module(path)
        is_listed = hasattr(module, "__all__")
        for each in module.__all__ if is_listed else dir(module):
            name, thing = f"{path}.{each}", getattr(module, each)
            if not is_listed and not (inspect.isclass(thing) and issubclass(thing, module.Event)):
                continue
            is_call = callable(thing) and not isinstance(thing, enum.EnumType)
            yield name + (parameters(thing) if is_call else "")
            if inspect.isclass(thing):
                yield from members(name, thing)


def games():
    for name in GAMES:
        title = quadcade.load(name).title
        for rule_set in title.rule_sets:
            rules = f"game {name} rules {rule_set.name} {rule_set.version}"
            yield rules
            yield from (f"{rules} option {option.name}" for option in rule_set.options)
        yield from members(f"state of {name}", quadcade.load(name).new(seed=1))
    game = quadcade.load("2048")
    yield from members("quadcade.Game", game)
    match = quadcade.play_match(game, ["random"], seed=1, max_moves=1)
    yield from (f"Match.{each}" for each in MATCH_MEMBERS if hasattr(match, each))


def environments():
    yield from (f"environment {each}" for each in gymnasium.registry if "quadcade/" in each)
    made = {
        "single environment": gymnasium.make("quadcade/Snake-v0").unwrapped,
        "batch environment": gymnasium.make_vec("quadcade/Snake-v0", 2).unwrapped,
        "aec environment": envs.aec("chess"),
        "parallel environment": envs.parallel("snake", rules="duel"),
    }
    for name, environment in made.items():
        environment.reset(seed=1)
        yield name + parameters(type(environment))
        yield from members(name, environment)
        environment.close()


def commands(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    words = [each.name + "=" * (not each.required) for each in arguments] + ["/"] * bool(arguments)
    if required := [
        each.name for each in command.params if each.required and each not in arguments
    ]:
        words += ["*", *required]
    yield f"$ {name}({', '.join(words)})"
    for each in command.params:
        if each not in arguments:
            for flag in (*each.opts, *each.secondary_opts):
                yield f"$ {name} {flag}{'' if each.is_flag else ' VALUE'}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def programs():
    yield from commands("quadcade", root_command())
    if callable(runpy.run_module("quadcade.bots.chess.uci").get("serve")):
        yield "$ python -m quadcade.bots.chess.uci"
    for module in ("quadcade.bots.chess.tuner", "quadcade.bots.chess.trainer"):
        yield from module_words(module)


def module_words(module):
    stop = mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True)
    with stop as parse, contextlib.suppress(SystemExit):
        parse.side_effect = SystemExit
        runpy.run_module(module, run_name="__main__")
    return parser_words(f"$ python -m {module}", parse.call_args.args[0])


def parser_words(command, parser):
    for action in parser._actions:
        for word in action.option_strings or action.choices or [action.dest.upper()]:
            yield f"{command} {word}"
            if isinstance(action.choices, dict):
                yield from parser_words(f"{command} {word}", action.choices[word])


def today():
    return {*modules(), *games(), *environments(), *programs()}


def _read(text):
    """The parameters that a line lists, as a signature."""
    return inspect.signature(eval(f"lambda {text[:-1].replace('=', '=0')}: 0"))


def takes_every_call(old, new):
    """Whether each call that fits the old parameters means the same with the new."""
    before, after = _read(old).parameters, _read(new).parameters
    now = list(after.values())
    kept = set()
    for place, was in enumerate(before.values()):
        if was.kind in (was.VAR_POSITIONAL, was.VAR_KEYWORD):
            found = next((each for each in now if each.kind == was.kind), None)
        elif was.kind == was.KEYWORD_ONLY:
            found = after.get(was.name)
        else:
            found = now[place] if place < len(now) else None
        if found is None or found.kind not in (was.kind, was.POSITIONAL_OR_KEYWORD):
            return False
        if was.kind == was.POSITIONAL_OR_KEYWORD and found.name != was.name:
            return False
        if was.default is not was.empty and found.default is was.empty:
            return False
        kept.add(found.name)
    return all(
        each.name in kept
        or each.default is not each.empty
        or each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        for each in now
    )


def broken(promised, offered):
    """The promised lines that are gone, or whose calls no longer fit."""
    found = dict(line.partition("(")[::2] for line in sorted(offered))
    lost = []
    for line in promised:
        name, _, old = line.partition("(")
        new = found.get(name)
        if name.startswith("$") and new is not None and "*" not in new:
            old = old.partition(", *")[0].removesuffix(")") + ")" * bool(old)  # no flag is required
        if new is None or (old and not (new and takes_every_call(old, new))):
            lost.append(line if new is None else f"{line} is now {name}({new}")
    return lost


if __name__ == "__main__":
    lines = {*(LIST.read_text().splitlines() if LIST.exists() else ()), *today()}
    LIST.write_text("".join(f"{line}\n" for line in sorted(lines)))
