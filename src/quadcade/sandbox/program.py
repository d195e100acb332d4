"""What is run in a sandbox, what it may see, and how it talks to us."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol


@dataclass(frozen=True)
class Program:
    """A module of ours that will run somebody's code. It has a function `main(channel)`.

    It sees Python, the installed libraries but Quadcade, and what is named here, all read-only.
    """

    module: str
    """The module's name. It is imported once, and each run is a fresh fork of that process."""
    library: tuple[Path, ...]
    """Files and packages that it can import by their own names. `module` is in one of them."""
    own: Path
    """The author's folder, where a run starts, or their one file. See `walls.seen_from_inside`."""
    preload: tuple[str, ...] = ()
    """More modules to import before the fork."""
    hidden: tuple[Path, ...] = ()
    """Folders within the library that look empty."""


class Channel(Protocol):
    """What `main` is given. Standard input is empty, and standard output is only kept as text."""

    def receive(self) -> Any:
        """The next request, which came as a pickle. When there are no more, the run ends."""

    def send(self, answer: object) -> None:
        """Answers a request, once. It goes as JSON, which holds no code."""
