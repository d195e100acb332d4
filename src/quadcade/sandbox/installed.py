"""Where Python and its libraries are, so that a sandbox can show them and nothing else."""

import functools
import importlib.util
import os
import pkgutil
import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from quadcade.core.text import decode

_SYSTEM = ("/usr/lib", "/usr/lib64", "/usr/local/lib", "/lib", "/lib64", "/etc/ld.so.cache")


def python() -> str:
    return os.path.realpath(sys.executable)


def python_files() -> list[str]:
    """What Python needs to run. Its whole prefix would be too much: that may be all of `/usr`."""
    libraries = (sysconfig.get_path("stdlib"), f"{sys.base_prefix}/{sys.platlibdir}")
    return [*_SYSTEM, python(), *(str(Path(each).resolve()) for each in libraries)]


def site_folders() -> list[str]:
    """Where libraries are installed: Python's own folders, and any that a `.pth` file or
    `PYTHONPATH` adds. The working folder never counts, since it may hold a class's work.
    """
    user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    usual = [*user, *site.getsitepackages()]
    added = [Path(each).resolve() for each in sys.path if each not in usual]
    added = [each for each in added if not Path.cwd().is_relative_to(each)]
    return [*usual, *(str(each) for each in added if any(each.glob("*.dist-info")))]


def copies_of(package: str) -> list[Path]:
    """Where a package is installed: here, and in the Python behind a virtual environment."""
    behind = [Path(each).resolve() for each in site.getsitepackages([sys.base_prefix])]
    shown = [each for each in behind if any(map(each.is_relative_to, python_files()))]
    copies = (folder / package for folder in [*map(Path, site_folders()), *shown])
    return [each for each in dict.fromkeys(copies) if each.is_dir()]


def location(name: str) -> Path | None:
    """The folder of a package, or the file of a module. Only the packages above it are imported."""
    try:
        spec = importlib.util.find_spec(name)
    except (ImportError, ValueError):
        return None
    places = [*(spec.submodule_search_locations or ()), spec.origin] if spec else []
    return next((Path(each).resolve() for each in places if each and Path(each).exists()), None)


@functools.cache
def editable() -> dict[str, Path]:
    """The packages and modules that were installed with `pip install -e`, by their file names.

    Only the packages count: the rest of a teacher's project may hold anything.
    """
    names = {name for folder in site_folders() for name in _editable_names(Path(folder))}
    places = {name: location(name) for name in sorted(names) if name.isidentifier()}
    return {name if at.is_dir() else at.name: at for name, at in places.items() if at}


def _editable_names(folder: Path) -> Iterator[str]:
    for origin in folder.glob("*.dist-info/direct_url.json"):
        if b'"editable"' in origin.read_bytes():
            yield origin.parent.name.partition("-")[0].lower()
            for listing in origin.parent.glob("top_level.txt"):
                yield from decode(listing.read_bytes()).split()
    for listing in folder.glob("*.pth"):
        paths = [str(folder / line) for line in decode(listing.read_bytes()).splitlines() if line]
        modules = pkgutil.iter_modules([each for each in paths if os.path.isdir(each)])  # noqa: PTH112
        yield from (each.name for each in modules if each.ispkg)
