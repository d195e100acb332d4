"""The message for a part of Quadcade that is not installed."""

import contextlib
from collections.abc import Iterator


class MissingExtraError(ImportError):
    """An optional dependency is missing. The message gives the command that installs it."""


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs {error.name}, from the extra `{extra}`: "
            f'in Quadcade\'s folder, run pip install ".[{extra}]"'
        ) from None
