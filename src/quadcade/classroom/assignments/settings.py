"""A hand-out on disk: writing a new one, and reading its `assignment.toml`."""

import os
from pathlib import Path

import msgspec

from quadcade.classroom.assignments.assignment import SETTINGS_FILE, Assignment
from quadcade.classroom.assignments.write_a_bot import BotAssignment
from quadcade.classroom.assignments.write_classes import ClassesAssignment
from quadcade.core.errors import FileError, RuleError, one_of
from quadcade.storage.files import check_folder, parse_toml, read_text, write_atomically

LARGEST_SETTINGS = 2**20


def write_hand_out(assignment: Assignment, folder: Path, is_solved: bool = False) -> list[str]:
    """Writes all its files or, if any is there already, none. Gives their names."""
    files = assignment.hand_out(is_solved)
    check_folder(folder)
    for name in files:
        if os.path.lexists(folder / name):
            raise FileError(f"{folder / name} exists already; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        write_atomically(folder / name, text.encode(), durable=False)
    return list(files)


def folder_of(path: Path) -> Path:
    """A student may well name their file, and not its folder. Any other file would be ignored."""
    if not path.is_file():
        return path
    if not (path.parent / SETTINGS_FILE).is_file():
        raise FileError(
            f"{path} is a file; name the assignment's folder, which has {SETTINGS_FILE}"
        )
    used = [SETTINGS_FILE, *(each.file for each in read_assignment(path.parent).modules())]
    if path.name not in used:
        raise FileError(f"{path.name} is not {one_of(used)}; rename it, or name its folder")
    return path.parent


def read_assignment(folder: Path) -> Assignment:
    path = folder / SETTINGS_FILE
    if not path.is_file():
        raise FileError(
            f"there is no {path}; name the assignment's folder, or make one with "
            "`quadcade assignment new GAME DIR`"
        )
    try:
        settings = parse_toml(read_text(path, LARGEST_SETTINGS))
        if isinstance(format := settings.get("format"), int) and format > 1:
            raise FileError(f"{path} is from a newer release; upgrade Quadcade to use it")
        if settings.get("kind") not in ("classes", "bot"):
            raise FileError(f'{path} needs the line `kind = "classes"` or `kind = "bot"`')
        assignment: Assignment = msgspec.convert(settings, ClassesAssignment | BotAssignment)
        assignment.weights()
    except (msgspec.ValidationError, RuleError) as error:
        cause = str(error).removeprefix("Object ").replace("`$.", "`")  # msgspec's own words
        raise FileError(f"{path}: {cause}") from None
    return assignment
