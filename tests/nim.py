"""The game in `examples/nim`, as a plugin."""

import shutil
import tomllib
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "nim"


def install_nim(site):
    """Lays the package out in a folder, as an installer would, with only the files it declares."""
    settings = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))
    for pattern in ["*.py", *settings["tool"]["setuptools"]["package-data"]["*"]]:
        for file in (EXAMPLE / "quadcade_nim").rglob(pattern):
            copy = site / file.relative_to(EXAMPLE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
    title = settings["project"]["entry-points"]["quadcade.games"]["nim"]
    (info := site / "quadcade_nim-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: quadcade-nim\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[quadcade.games]\nnim = {title}")
    return site
