"""Reading and writing files so that nothing is lost, however they were saved."""

import os
import secrets
from pathlib import Path

from quadcade.core.text import decode


class FileError(ValueError):
    """A file that the user named cannot be used. The message names it, and the cause."""


def read_text(path: Path, largest: int) -> str:
    """A file's text, from UTF-8 or UTF-16 with or without a byte order mark, or Latin-1."""
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > largest
            content = b"" if too_large else file.read(largest + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from None
    if too_large or len(content) > largest:
        raise FileError(f"{path} is larger than the limit of {largest // 2**20} MiB")
    return decode(content)


def write_atomically(path: Path, content: bytes, durable: bool = True) -> None:
    """Writes a file whole or not at all. If it is `durable`, it outlasts a power cut too."""
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def check_new_file(path: Path) -> None:
    """Refuses a path that would overwrite something or cannot be written, before work begins."""
    if os.path.lexists(path):
        raise FileError(f"{path} exists already; choose another name")
    if not path.parent.is_dir():
        raise FileError(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path.parent, os.W_OK):
        raise FileError(f"cannot write {path}: its folder is read-only")


def unused_path(path: Path) -> Path:
    """The path itself if it is free, or else the first free one of `name-2`, `name-3`, ..."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
