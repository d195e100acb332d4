"""Reading and writing files so that nothing is lost, however they were saved."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

from quadcade.core.errors import FileError, OptionError, quoted
from quadcade.core.staging import staged
from quadcade.core.text import decode


def read_text(path: Path, largest: int) -> str:
    """A file's text, in any encoding that `decode` knows."""
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > largest
            content = b"" if too_large else file.read(largest + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from None
    if too_large or len(content) > largest:
        raise FileError(f"{path} is larger than the limit of {largest // 2**20} MiB")
    return decode(content)


def parse_toml(text: str) -> dict[str, Any]:
    """A slip is an `OptionError` that shows its line."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        if found is None:
            raise OptionError(f"it is not TOML: {error}") from None
        cause, line = found[1], text.split("\n")[int(found[2]) - 1].strip()
        if re.search("= *[“”„‘’]", line):
            cause = 'write straight quotes, ", and not curly ones'
        elif "\xa0" in line:
            cause = "it has a no-break space, as text from a web page may; type that space again"
        elif "\\" in line:
            cause += "; in a path, write / for each backslash"
        raise OptionError(f"line {found[2]} is not TOML ({cause}): {quoted(line)}") from None


def write_atomically(path: Path, content: bytes, durable: bool = True) -> None:
    """Writes a file whole or not at all. If it is `durable`, it outlasts a power cut too."""
    with staged(path, [content], durable) as hidden:
        hidden.replace(path)


def write_new(path: Path, content: bytes) -> Path:
    """Like `write_atomically`, but it takes another name if this one is taken, and gives that."""
    with staged(path, [content]) as hidden:
        while True:
            free = unused_path(path)
            try:
                free.hardlink_to(hidden)
            except FileExistsError:
                continue  # another program was quicker
            except OSError:
                hidden.replace(free)  # a file system with no links
            return free


def check_new_file(path: Path) -> None:
    """Refuses a path that would overwrite something or cannot be written, before work begins."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        if not path.parent.is_dir():
            raise FileError(f"cannot write {path}: there is no folder {path.parent}") from None
        if not os.access(path.parent, os.W_OK):
            raise FileError(f"cannot write {path}: its folder is read-only") from None
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from None
    else:
        raise FileError(f"{path} exists already; choose another name")


def check_folder(path: Path) -> None:
    """Refuses a folder that can neither be written to nor made, before work begins."""
    nearest = next((each for each in (path, *path.parents) if os.path.lexists(each)), Path())
    if not nearest.is_dir():
        raise FileError(f"cannot write to {path}: {nearest} is a file, not a folder")
    if not os.access(nearest, os.W_OK):
        raise FileError(f"cannot write to {path}: the folder is read-only")


def unused_path(path: Path) -> Path:
    """The path itself if it is free, or else the first free one of `name-2`, `name-3`, ..."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
