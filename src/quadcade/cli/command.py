"""Puts the commands together, and turns every failure into a line and an exit status."""

import io
import os
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer.core import TyperGroup

import quadcade
from quadcade.bots.protocol import PlayerError
from quadcade.cli import (
    assignment,
    bot,
    challenge,
    flags,
    front,
    lists,
    match,
    play,
    replay,
    review,
    serve,
    tournament,
)
from quadcade.cli.games import game_commands
from quadcade.cli.output import warn
from quadcade.cli.shells import expand_wildcards, is_closed_pipe
from quadcade.cli.status import FAILURE, INTERRUPTED, WRONG_CALL
from quadcade.core.errors import FileError, OptionError, RuleError
from quadcade.core.extras import MissingExtraError
from quadcade.core.text import printable

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=flags.examples(
        "quadcade                                       # the menu",
        "quadcade play chess                            # against the computer",
        "quadcade serve --lan                           # with friends, in browsers",
        "quadcade bot new snake my_bot.py               # a bot to start from",
        "quadcade tournament 2048 class/ --out results  # rank a class's bots",
        "quadcade assignment new 2048 lab1              # a task for a class",
    ),
)
for module in (play, challenge, replay, review, lists, match, bot, tournament, assignment, serve):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    ui: flags.UiChoice = None,
    version: Annotated[bool, typer.Option("--version", help="Shows the version.")] = False,
) -> None:
    """Snake, Chess, Worms and 2048. With no command, the menu opens."""
    if version:
        print(f"quadcade {quadcade.__version__} ({'' if quadcade.COMPILED else 'not '}compiled)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        front.show(None, ui)
    elif ui:
        raise OptionError(f"--ui goes after the command, as in `quadcade play snake --ui {ui}`")


def prepare_process() -> None:
    """Makes printing safe in any encoding, and a request to stop as orderly as Ctrl-C."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, Path(os.devnull).open("w", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # As the stack unwinds, games are saved and bots are ended.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def root_command(first_word: str = "") -> TyperGroup:
    """The whole command line. The games are slow to import, so their commands are left out if the
    first word is one of the others.
    """
    root = typer.main.get_group(app)
    if first_word not in root.commands:
        extra = typer.Typer(rich_markup_mode=None)
        for function in game_commands():
            extra.command(epilog=flags.examples(f"quadcade {function.__name__}"))(function)
        root.commands.update(typer.main.get_group(extra).commands)
    return root


def run(arguments: list[str]) -> int:
    """Runs a command line, and gives its exit status."""
    command = root_command(*arguments[:1])
    try:
        with command.make_context("quadcade", expand_wildcards(arguments)) as context:
            command.invoke(context)
        sys.stdout.flush()
    except typer.Exit as done:
        return done.exit_code
    except typer.TyperException as error:
        where = getattr(getattr(error, "ctx", None), "command_path", "quadcade")
        warn(f"{printable(error.format_message())}\nSee `{where} --help`.")
        return WRONG_CALL
    except (RuleError, FileError, PlayerError) as error:
        warn(printable(str(error)))
        return WRONG_CALL
    except MissingExtraError as error:
        warn(str(error))
        return FAILURE
    except OSError as error:
        if is_closed_pipe(error):
            # The reader has what it wanted. Python would complain when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        warn(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        return FAILURE
    except (KeyboardInterrupt, typer.Abort):
        print(file=sys.stderr)
        return INTERRUPTED
    return 0
