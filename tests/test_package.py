"""A wheel has all that a clone has."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
CODE_AND_BUILT = {".py", ".pyc", ".so", ".pyd"}


def test_every_kind_of_file_in_the_package_is_declared_as_its_data():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = settings["tool"]["setuptools"]["package-data"]["*"]
    source = ROOT / "src" / "quadcade"
    data = [
        path.relative_to(source)
        for path in source.rglob("*")
        if path.is_file() and path.suffix not in CODE_AND_BUILT
        if path.parent.name != "__pycache__" and path.name != ".DS_Store"
    ]
    assert len(data) > 200
    assert [path for path in data if not any(map(path.match, patterns))] == []
    # setuptools passes over a folder with a dot in its name, and a file that starts with one.
    assert [path for path in data if "." in f"{path.name[0]}{''.join(path.parts[:-1])}"] == []
