"""Files that are named after students or written by them, on any system."""

import contextlib
import hashlib
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

_LONGEST_NAME = 60
# Windows forbids these signs, and takes a name such as `con.py` or `aux.html` for a device.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))', re.IGNORECASE)


def safe_name(name: str) -> str:
    return _FORBIDDEN.sub("_", name)


def file_names(labels: Iterable[str]) -> dict[str, str]:
    """A safe file name for each label, with no ending. No two differ only in letter case."""
    names, taken = {}, set[str]()
    for label in labels:
        safe = safe_name(label)[:_LONGEST_NAME]
        if safe != label or safe.casefold() in taken:
            safe += "-" + hashlib.sha256(label.encode()).hexdigest()[:6]
        names[label] = safe
        taken.add(safe.casefold())
    return names


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder. It is no error if Windows cannot delete a file that is still open."""
    with tempfile.TemporaryDirectory(prefix="quadcade-", ignore_cleanup_errors=True) as folder:
        Path(folder).chmod(0o755)  # a student's code may run as another user
        yield Path(folder)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
