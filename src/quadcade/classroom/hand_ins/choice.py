"""Finds the file that was asked for among a student's files, whatever they called it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from quadcade.classroom.hand_ins.entries import HandInError
from quadcade.classroom.hand_ins.listing import File
from quadcade.classroom.hand_ins.notebooks import notebook_code
from quadcade.core.text import decode

LARGEST_CODE = 16 * 2**20

_CODE_ENDING = re.compile(r"(\.py)+(\.txt)?$|\.ipynb$", re.IGNORECASE)
# Browsers save a second `bot.py` as `bot (1).py`, and Canvas as `bot-1.py`.
_COPY_NUMBER = re.compile(r"(?: ?\((\d{1,3})\)|-(\d{1,3}))+(?=(\.\w+)*$)")
_SET_ASIDE = re.compile(r"(?<![a-z])(old|backup|bak|orig|original|draft|tests?)(?![a-z])")
_SAME_TIME = 60
"""Files saved within so many seconds were unpacked or cloned together: neither is the newer."""


@dataclass(frozen=True)
class Module:
    """A Python file that a hand-in should hold."""

    file: str
    """What it should be called, such as `model.py`."""
    defines: str
    """A function or class by which it is known under another name, such as `Model`."""
    is_imported: bool = True
    """Whether the copy must give it the right name. If not, it keeps the student's."""

    def is_named(self, name: str) -> bool:
        return plain_name(name).lower() == self.file.lower()

    def is_defined(self, code: str) -> bool:
        name = re.escape(self.defines)
        ways = rf"(def|class) +{name}\b|{name} *[:=]"
        if not self.is_imported:  # else the files that import it only use it, as tests do
            ways += rf"|from +\S+ +import (\([\w\s,]*|.*)\b{name}\b"
        return self.defines in code and bool(re.search(rf"^[ \t]*({ways})", code, re.MULTILINE))


@dataclass(frozen=True)
class Choice:
    file: File
    code: bytes
    rivals: list[File]
    """The other files that it might have been."""


def is_code(name: str) -> bool:
    return bool(_CODE_ENDING.search(name))


def without_ending(name: str) -> str:
    return _CODE_ENDING.sub("", name) if is_code(name) else PurePosixPath(name).stem


def plain_name(name: str) -> str:
    """`bot.py` for `bot (1).py`, `bot-2.py`, `bot.py.txt` and `bot.ipynb`."""
    return _CODE_ENDING.sub(".py", _COPY_NUMBER.sub("", name))


def is_set_aside(name: str) -> bool:
    """Whether its name says that this is not the work itself, as `bot_old.py` does."""
    return bool(_SET_ASIDE.search(name.lower()))


def module_name(name: str) -> str:
    return without_ending(plain_name(name))


def imports(code: str) -> set[str]:
    """Every name on a line that imports. This needs no syntax tree, so broken code has some too."""
    lines = re.findall(r"^[ \t]*(?:from|import) (.*)", code, re.MULTILINE)
    return {name for line in lines for name in re.findall(r"\w+", line.partition("#")[0])}


def code_of(file: File) -> bytes:
    if file.entry.size > LARGEST_CODE:
        raise HandInError(f"{file.name} is larger than {LARGEST_CODE // 2**20} MiB")
    content = file.entry.read()
    if file.name.suffix.lower() == ".ipynb":
        return notebook_code(decode(content), str(file.name)).encode(errors="replace")
    return content


def choose(module: Module, sources: dict[File, bytes]) -> Choice | None:
    """The likeliest of the files that define the module or, failing that, have its name."""
    texts = {file: decode(code) for file, code in sources.items()}
    named = dict.fromkeys(file for file in texts if module.is_named(file.name.name))
    found = [
        file
        for file, text in texts.items()
        if module.is_defined(text) or (file in named and (module.is_imported or "import *" in text))
    ] or list(named)
    if not found:
        return None

    imported = {file: imports(texts[file]) for file in found}
    helpers = {
        name for each in found if not is_set_aside(str(each.name)) for name in imported[each]
    }
    rivals = _best(found, lambda file: file in named or module_name(file.name.name) not in helpers)
    found = _best(rivals, lambda file: not is_set_aside(str(file.name)))
    found = _best(found, lambda file: (file.upload.is_late, file in named, file.upload.number))
    found = _best(found, lambda file: file.name.suffix.lower() != ".ipynb")
    chosen = newest(_best(found, _nearness))
    others = [
        file
        for file in rivals
        if sources[file] != sources[chosen] and module_name(chosen.name.name) not in imported[file]
    ]
    return Choice(chosen, sources[chosen], others)


def newest(versions: Sequence[File]) -> File:
    versions = _best(versions, lambda file: file.upload.number)
    latest = max(file.entry.saved for file in versions)
    versions = [file for file in versions if file.entry.saved > latest - _SAME_TIME]
    return max(
        versions, key=lambda file: (_copy_number(file), file.name.suffix == ".py", file.name)
    )


def _nearness(file: File) -> int:
    """Higher for a file nearer the top. One in a zip counts as there: it may be a later hand-in."""
    return 0 if file.archive else 1 - len(file.name.parts)


def _copy_number(file: File) -> int:
    numbers = (_COPY_NUMBER.search(part) for part in file.name.parts)
    return max((int(found[1] or found[2]) for found in numbers if found), default=0)


def _best(files: Sequence[File], merit: Callable[[File], int | tuple[int, ...]]) -> list[File]:
    merits = [merit(file) for file in files]
    top = max(merits)
    return [file for file, each in zip(files, merits, strict=True) if each == top]
