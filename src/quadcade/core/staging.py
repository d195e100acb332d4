"""A file is written whole or not at all by writing it under another name, and then renaming it."""

import contextlib
import os
import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path


@contextlib.contextmanager
def staged(path: Path, chunks: Iterable[bytes], durable: bool = True) -> Iterator[Path]:
    """A hidden file beside `path` that holds the chunks, and is gone afterwards unless renamed.

    If it is `durable`, it outlasts a power cut. An error in writing it names `path`.
    """
    hidden = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with hidden.open("xb") as file:
            file.writelines(chunks)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        yield hidden
    except OSError as error:
        if error.errno and error.filename in (None, str(hidden)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise  # the chunks were coming from another file, which failed
    finally:
        with contextlib.suppress(OSError):
            hidden.unlink()
