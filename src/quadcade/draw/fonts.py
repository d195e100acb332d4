"""Which font draws which letters. All of them come with pygame_gui.

Noto Sans has Latin, Greek and Cyrillic. Signs and other scripts go to the first of the other fonts
that has them, and what none has is spelt in Latin letters.
"""

import functools
import importlib.util
import itertools
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.font


class Face(NamedTuple):
    """The files of a font, with `{}` for its weight."""

    file: str
    script: str = ""
    """The code of its script, if that is written from right to left."""


USUAL = Face("NotoSans-{}.ttf")
FACES = (
    USUAL,
    Face("NotoSansArabic-{}.ttf", "Arab"),
    Face("NotoSansHebrew-{}.ttf", "Hebr"),
    Face("NotoSansGeorgian-{}.ttf"),
    Face("NotoSansSC-{}.otf"),
    Face("NotoSansJP-{}.otf"),
    Face("NotoSansKR-{}.ttf"),
    Face("FiraCode-Regular.ttf"),
)

_NO_LETTER = "\uffff"
_FIGURINES = dict(zip("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNP" * 2, strict=True))


def runs(words: str, size: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    """The text in stretches that one font can draw. There is at least one."""
    words = words.replace("\0", "")
    if words.isascii():
        return [(font(USUAL, size, bold), words)]
    letters = "".join(each if _face_of(each) else _stand_in(each) for each in words)
    faces = [_face_of(each) or USUAL for each in letters]
    for index in range(1, len(letters) - 1):
        # A space must not split a name that is read from the right, or its words would swap.
        if letters[index] == " " and faces[index - 1] == faces[index + 1]:
            faces[index] = faces[index - 1]
    groups = itertools.groupby(zip(faces, letters, strict=True), key=lambda pair: pair[0])
    found = [(font(face, size, bold), "".join(each for _, each in run)) for face, run in groups]
    return found or [(font(USUAL, size, bold), "")]


def path(face: Face, bold: bool = False) -> Path:
    spec = importlib.util.find_spec("pygame_gui")  # finding it is far quicker than importing it
    assert spec and spec.origin
    return Path(spec.origin).parent / "data" / face.file.format("Bold" if bold else "Regular")


@functools.lru_cache(maxsize=128)
def font(face: Face, size: int, bold: bool = False) -> pygame.Font:
    pygame.font.init()
    opened = pygame.Font(path(face, bold), max(4, size))
    if face.script:
        opened.set_script(face.script)
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@functools.lru_cache(maxsize=4096)
def _face_of(letter: str) -> Face | None:
    """pygame does not say whether a font has a letter, but one that it lacks is drawn as a box."""
    if letter.isascii():
        return USUAL
    return next((face for face in FACES if _shape(face, letter) != _shape(face, _NO_LETTER)), None)


def _shape(face: Face, letter: str) -> bytes:
    # The space gives a width to a letter that has none, which pygame would refuse to draw.
    return pygame.image.tobytes(font(face, 16).render(f" {letter}", True, "white"), "RGBA")


def _stand_in(letter: str) -> str:
    from anyascii import anyascii  # seldom needed

    return _FIGURINES.get(letter) or anyascii(letter)
