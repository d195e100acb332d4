"""Reads a class's hand-ins, and copies each, so that a later change to them changes nothing."""

import contextlib
import errno
import hashlib
import os
import tempfile
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from quadcade.classroom.files import safe_name, write_files
from quadcade.classroom.hand_ins import choice
from quadcade.classroom.hand_ins.choice import Choice, Module
from quadcade.classroom.hand_ins.entries import LARGEST, DiskEntry, HandInError, Kind
from quadcade.classroom.hand_ins.exports import Export, Pile
from quadcade.classroom.hand_ins.hand_in import HandIn, Student
from quadcade.classroom.hand_ins.listing import File, Listing, Upload
from quadcade.classroom.wording import MOST_NAMED, some_of
from quadcade.core.errors import FileError
from quadcade.core.text import printable, unused_name


@dataclass(frozen=True)
class Reading:
    hand_ins: list[HandIn]
    """One for each student, in order of label, whether or not it can be used."""
    left_out: list[str]
    """What lay among them and is nobody's, such as the teacher's own notes."""


def read_class(
    paths: Sequence[Path], modules: Sequence[Module], copies: Path, ignored: Collection[Path] = ()
) -> Reading:
    """Reads folders, zips and files, and copies each hand-in to a new folder inside `copies`.

    The first of the `modules` is the main one. No hand-in raises an error: it has a `problem`.
    """
    for path in paths:
        if not os.path.lexists(path):
            raise FileError(f"there is no folder or file {path}")
    hand_ins, labels, identities = [], set[str](), set[str]()
    with contextlib.ExitStack() as closing:
        ignored = {path.resolve() for path in ignored}
        export = Export(modules[0], ignored, closing)
        for pile in export.piles(paths):
            hand_in = _read(pile, modules, copies, ignored)
            label = unused_name(hand_in.label, labels)
            identity = unused_name(hand_in.identity, identities)
            hand_ins.append(replace(hand_in, label=label, identity=identity))
            labels.add(label)
            identities.add(identity)
    return Reading(sorted(hand_ins, key=lambda each: each.label), export.left_out)


def read_one(path: Path, modules: Sequence[Module], copies: Path) -> HandIn:
    """Like `read_class`, for a folder, zip or file that is known to be one student's."""
    entry = DiskEntry(Path(os.path.realpath(path)))
    upload = Upload(entry, "" if entry.kind is Kind.FOLDER else entry.name)
    return _read(Pile(_label(upload), Student(_label(upload)), [upload]), modules, copies)


def digest_of(files: Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files, key=PurePosixPath):
        whole.update(ascii(name).encode() + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()


def _read(
    pile: Pile, modules: Sequence[Module], copies: Path, ignored: Collection[Path] = ()
) -> HandIn:
    uploads = pile.uploads
    if len(uploads) > 1:  # so that the files of two folders stay apart
        uploads = [replace(each, name=each.name or each.entry.name) for each in uploads]
    hand_in = HandIn(label=_label(uploads[-1]), identity=pile.identity, student=pile.student)
    notes = ["late"] * any(each.is_late for each in uploads)
    left_out: list[str] = []
    try:
        with contextlib.ExitStack() as closing:
            listing = Listing(uploads, ignored, closing)
            left_out = listing.left_out
            choices = _choose_all(modules, listing)
            main = next(iter(choices.values())).file
            origin, original = main.upload.entry.path, main.entry.path
            hand_in = replace(hand_in, label=_label(main.upload), origin=origin, original=original)
            hand_in = _copy(hand_in, choices, listing, copies)
        notes += _guesses(modules, choices)
    except HandInError as error:
        hand_in = replace(hand_in, problem=printable(str(error)))
    notes += list(dict.fromkeys(left_out))[:MOST_NAMED]
    return replace(hand_in, notes=tuple(map(printable, notes)))


def _label(upload: Upload) -> str:
    name = upload.entry.name
    return printable(name if upload.entry.kind is Kind.FOLDER else choice.without_ending(name))


def _choose_all(modules: Sequence[Module], listing: Listing) -> dict[Module, Choice]:
    code = [file for file in listing.files if choice.is_code(file.name.name)]
    _check_size([file for file in code if file.entry.size <= choice.LARGEST_CODE])
    sources: dict[File, bytes] = {}
    for file in code:
        try:
            sources[file] = choice.code_of(file)
        except HandInError as error:
            listing.left_out.insert(0, str(error))
    choices = {module: found for module in modules if (found := choice.choose(module, sources))}
    if choices:
        return choices
    if len(listing.files) == 1 and sources and code[0].entry is code[0].upload.entry:
        return {modules[0]: Choice(code[0], sources[code[0]], [])}  # it can be nothing else
    if listing.left_out and not sources:
        raise HandInError(listing.left_out.pop(0))
    if not listing.files:
        raise HandInError("it is empty")
    lacking = f"no file defines {modules[0].defines}" if sources else "it has no Python file"
    raise HandInError(f"{lacking} (found {_some(list(sources) or listing.files)})")


def _guesses(modules: Sequence[Module], choices: Mapping[Module, Choice]) -> list[str]:
    missing = [f"{module.file} is missing" for module in modules if module not in choices]
    return missing + [
        f"guessed {each.file.name}, and not {_some(each.rivals)}"
        for each in choices.values()
        if each.rivals
    ]


def _some(files: Sequence[File]) -> str:
    return some_of([file.name for file in files])


def _copy(
    hand_in: HandIn, choices: Mapping[Module, Choice], listing: Listing, copies: Path
) -> HandIn:
    main = next(iter(choices.values())).file
    chosen = {each.file for each in choices.values()}
    beside = [
        file
        for file in listing.files
        if file.archive == main.archive and main.name.parent in file.name.parents
    ]
    _check_size(beside)
    names = {module: _name_in_copy(module, each.file) for module, each in choices.items()}
    taken = {name.casefold() for name in names.values()}  # Windows and macOS ignore letter case
    content = {names[module]: each.code for module, each in choices.items()} | {
        name: file.entry.read()
        for name, file in _names_in_copy(beside, main.name.parent).items()
        if file not in chosen and name.casefold() not in taken
    }
    folder = Path(tempfile.mkdtemp(prefix="", dir=copies))
    folder.chmod(0o755)
    for name, data in content.items():
        try:
            _write(folder, name, data)
        except HandInError as error:
            if name in names.values():
                raise
            listing.left_out.append(str(error))
    return replace(
        hand_in,
        folder=folder,
        modules={module.file: folder / name for module, name in names.items()},
        found={module.file: printable(str(each.file.name)) for module, each in choices.items()},
        digest=digest_of(content),
    )


def _name_in_copy(module: Module, file: File) -> str:
    own_name = safe_name(f"{choice.without_ending(file.name.name)}.py")
    return module.file if module.is_imported else own_name


def _names_in_copy(files: Sequence[File], root: PurePosixPath) -> dict[str, File]:
    """The newest `helper (2).py` becomes `helper.py`, which is what the student's code imports.

    Canvas numbers data files too. Those keep both names, since `level-2.txt` may be meant.
    """
    versions = defaultdict(list)
    for file in files:
        name = file.name.relative_to(root)
        is_python = choice.is_code(name.name) and name.suffix.lower() != ".ipynb"
        is_numbered = file.upload.number and not file.archive and not choice.is_code(name.name)
        if is_python or is_numbered:
            versions[str(name.parent / choice.plain_name(name.name))].append(file)
        if not is_python:
            versions[str(name)].append(file)
    return {name: choice.newest(each) for name, each in versions.items()}


def _check_size(files: Sequence[File]) -> None:
    if sum(file.entry.size for file in files) > LARGEST:
        largest = max(files, key=lambda file: file.entry.size).name
        raise HandInError(f"it is larger than the limit of {LARGEST // 2**20} MiB (see {largest})")


def _write(folder: Path, name: str, content: bytes) -> None:
    try:
        if not (folder / name).is_relative_to(folder):  # as `C:x` would not be, on Windows
            raise ValueError(name)
        write_files(folder, {name: content})
        (folder / name).chmod(0o755)  # it may be a program that the student's code starts
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            raise  # that is not the student's fault
        raise HandInError(f"no file can have the name {name[:60]} on this system") from None
