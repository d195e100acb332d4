"""Shows how far a long job has come. Rich is imported only when a bar is shown."""

import contextlib
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress_bar(total: int, label: str) -> Iterator[Callable[..., None]]:
    """A bar with the time left, on standard error and only on a terminal.

    It gives a function that counts one step, and takes a new label if there is one.
    """
    if total <= 1 or not sys.stderr.isatty():
        yield lambda label=None: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda label=None: bar.update(task, advance=1, description=label)
